"""`Book`, from games, from tables of names and from Polyglot files."""

import io
import pickle
import random
import struct
from collections import Counter

import chess
import chess.polyglot
import pytest

import plyboard
from plyboard import Book, OptionError, ParseError

pytestmark = pytest.mark.filterwarnings("error")

GAMES = """
1. d4 Nf6 2. Nf3 g6 1-0
1. Nf3 Nf6 2. d4 g6 1/2-1/2
1. Nf3 Nf6 2. d4 e6 0-1
1. Nf3 d5 *
"""
NAMES = "eco\tname\tpgn\nA04\tRéti\t1. Nf3\nA46\tIndian: Knights, Main\t1. d4 Nf6 2. Nf3\n"
ECO = '{ Names }\n\n[ECO "A04"]\n[Opening "Réti"]\n\n1. Nf3 *\n\n'
ECO += '[ECO "A46"]\n[Opening "Indian"]\n[Variation "Knights, Main"]\n\n1. d4 Nf6 2. Nf3 *\n'


def after(moves, name="chess", **options):
    game = plyboard.new(name, **options)
    for move in moves.split() if isinstance(moves, str) else moves:
        game.play(move)
    return game


def listed(book, game):
    return [(m.text, m.weight, m.wins, m.draws, m.losses) for m in book.moves(game)]


def test_counts_and_results_merge_transpositions():
    book = pickle.loads(pickle.dumps(Book(io.StringIO(GAMES))))
    assert listed(book, after("")) == [("Nf3", 3, 0, 1, 1), ("d4", 1, 1, 0, 0)]
    game = after("d4 Nf6 Nf3")
    node = plyboard.Record.from_game(game).main_line()[-1]
    for place in (game, game.position, node):
        assert listed(book, place) == [("g6", 2, 0, 1, 1), ("e6", 1, 1, 0, 0)]
    assert game.play(book.moves(game)[0].move).text == "g6"
    assert (book.moves(game), book.choose(game), book.moves(after("", "go"))) == ([], None, [])
    assert not Book(io.StringIO(GAMES), plies=3).moves(node)


def test_choices_follow_the_weights():
    book, game = Book(io.StringIO(GAMES)), after("")
    chosen = Counter(str(book.choose(game, seed=seed)) for seed in range(400))
    assert chosen.keys() == {"g1f3", "d2d4"}
    assert 270 < chosen["g1f3"] < 330  # That is 300, give or take three and a half deviations.


@pytest.mark.parametrize("name", plyboard.games())
def test_a_book_of_any_game_leads_along_its_line(name):
    options = {"seed": 3} if "seed" in plyboard.games()[name].options else {}
    game, luck = plyboard.new(name, **options), random.Random(2)
    for _ in range(8):
        game.play(luck.choice(game.legal_moves()))
    book, again = Book(game), plyboard.new(name, **options)
    for _ in range(8):
        (entry,) = book.moves(again)
        again.play(entry.move)
    assert again.position == game.position


def test_each_game_of_a_match_counts_with_its_own_result():
    match = plyboard.new("backgammon", points=3, chance="manual")
    for loser, play in (("white", "8/5 6/5"), ("black", "6/5 8/5"), ("black", "24/23 13/10")):
        match.play("31")
        match.play(play)
        match.concede(loser, "single")
    expected = [("8/5 6/5", 2, 1, 0, 1), ("24/23 13/10", 1, 1, 0, 0)]
    assert listed(Book(match), after("31", "backgammon", chance="manual")) == expected


def test_a_bad_game_is_a_warning():
    with pytest.warns(UserWarning, match="game 2: Ke3 .* left out") as caught:
        book = Book(io.StringIO("1. e4 * 1. d4 d5 2. Ke3 *"))
    assert (len(book.moves(after(""))), caught[0].filename) == (1, __file__)


@pytest.mark.parametrize(
    ("file", "data"),
    [
        ("c.tsv", NAMES.encode()),
        ("c.tsv", f"Openings\n\n{NAMES}\t\t\n".replace("\n", "\r\n").encode("utf-16")),
        ("c.csv", NAMES.replace("\t", ";").encode("utf-8-sig")),
        ("eco.pgn", ECO.encode()),
    ],
)
def test_names(tmp_path, file, data):
    (path := tmp_path / file).write_bytes(data)
    named_games = Book(io.StringIO(GAMES), names=path)
    for book in (Book(path, plies=1), named_games):
        names = [book.name(after(moves)) for moves in ("", "Nf3 d5", "Nf3 Nf6 d4 a6", "d4")]
        assert names == [None, "Réti", "Indian: Knights, Main", None]
        assert book.eco(after("Nf3")) == "A04"
    assert [entry.weight for entry in named_games.moves(after(""))] == [3, 1]


def test_a_named_line_may_end_in_mate_and_is_nobodys_win():
    book = Book(io.StringIO('[Opening "Fool"] 1. f3 e5 2. g4 Qh4# *'))
    assert book.name(after("f3 e5 g4 Qh4#")) == "Fool"
    assert listed(book, after("")) == [("f3", 1, 0, 0, 0)]


def test_the_opening_of_a_played_game_names_no_position():
    text = '[White "A"][Opening "Réti"] 1. Nf3 * [Opening "Réti"] 1. Nf3 1-0'
    assert Book(io.StringIO(text)).name(after("Nf3")) is None
    with pytest.raises(OptionError, match="no opening's name"):
        Book(names=io.StringIO(text))


def test_bad_tables_of_names(tmp_path):
    path = tmp_path / "c.tsv"
    path.write_text("a\tb\n")
    with pytest.raises(ParseError, match="needs a heading"):
        Book(path)
    path.write_text(f'{NAMES}C00\tFrench\nB00\t"King\nPawn"\t1. e4\n', "utf-8")
    with pytest.warns(UserWarning, match="line 4: .* lacks its name or its pgn"):
        assert Book(path).name(after("e4")) == "King Pawn"


# These have castling both ways, an under-promotion, and en passant that is legal and that is not.
LINES = [
    "e4 d5 Nf3 Nc6 Be2 Be6 O-O Qd7 e5 O-O-O d4 f5 exf6",
    "d4 d5 c4 e5 dxe5 d4 e3 Bb4+ Bd2 dxe3 Bxb4 exf2+ Ke2 fxg1=N+",
    "e4 e6 e5 Qe7 a3 a6 Ke2 Nc6 Ke3 Nd8 Ke4 d5+ Kd3",
    "e4 e5 d4 exd4 e5 Qe7 a3 d5 a4",
]


def test_a_polyglot_file_made_by_its_specification(tmp_path):
    entries = {}
    for line in LINES:
        board = chess.Board()
        for text in line.split():
            move = board.parse_san(text)
            target = move.to_square
            if board.is_castling(move):
                target = chess.square(7 if text == "O-O" else 0, chess.square_rank(target))
            code = target | move.from_square << 6 | ((move.promotion or 1) - 1) << 12
            entries[chess.polyglot.zobrist_hash(board), code] = 7
            board.push(move)
    entries[chess.polyglot.zobrist_hash(chess.Board()), chess.A4 | chess.A2 << 6] = 0
    packed = (struct.pack(">QHHI", *entry, weight, 0) for entry, weight in sorted(entries.items()))
    (path := tmp_path / "book.bin").write_bytes(b"".join(packed))
    book = Book(path)
    assert listed(book, after("")) == [("d4", 7, 0, 0, 0), ("e4", 7, 0, 0, 0)]
    for line in LINES:
        game = after("")
        for text in line.split():
            assert text in [entry.text for entry in book.moves(game)]
            game.play(text)
    assert not book.moves(after("", "checkers"))


def test_python_chess_reads_the_book_that_we_write(tmp_path):
    count = Book(list(map(after, LINES))).write(path := tmp_path / "book.bin")
    with chess.polyglot.open_reader(path) as reader:
        assert (
            len(reader)
            == count
            == len({tuple(line.split()[:n]) for line in LINES for n in range(1, 15)})
        )
        assert {str(e.move): e.weight for e in reader.find_all(chess.Board())} == {
            "e2e4": 3,
            "d2d4": 1,
        }
        for line in LINES:
            board = chess.Board()
            for text in line.split():
                assert board.parse_san(text) in [entry.move for entry in reader.find_all(board)]
                board.push_san(text)


def test_what_is_no_polyglot_book_is_refused(tmp_path):
    path = tmp_path / "book.bin"
    for data in (b"x" * 17, random.Random(0).randbytes(1600)):
        path.write_bytes(data)
        with pytest.raises(ParseError, match=r"book\.bin: it is no Polyglot book"):
            Book(path)
    for book, target in (
        (Book(after("D4", "go")), path),
        (Book(after("e4")), tmp_path / "b.bin.gz"),
    ):
        with pytest.raises(OptionError):
            book.write(target)
    assert list(tmp_path.iterdir()) == [path]
    with pytest.raises(ParseError, match="unpack it"):
        Book(path.rename(tmp_path / "book.bin.gz"))
