import bz2
import copy
import gzip
import io
import lzma
import pickle
import random
import tracemalloc

import chess.pgn
import pytest

import plyboard
from plyboard import OptionError, ParseError, Record

ANNOTATED = """[Event "Café \\"Zürich\\""]
[White "Lékó"]
[Annotator "A"]

{Opening words} 1. e4 $1 {[%clk 0:03:00] Best.} e5 (1... c5!? {Sharp} 2. Nf3 (2. c3 d5) 2... d6)
({Or} 1... e6) 2. Nf3 ; to the line's end }
% an escape line
Nc6 3. Bb5 -- 4. Bxc6 1-0
"""


def read(text, **options):
    return list(
        plyboard.read(io.BytesIO(text) if isinstance(text, bytes) else io.StringIO(text), **options)
    )


def outline(record):
    return [
        (n.move, n.comment, n.comment_before, n.nags, len(n.children)) for n in record.root.walk()
    ]


def test_the_tree():
    (record,) = read(ANNOTATED)
    assert record.tags == {
        "Event": 'Café "Zürich"',
        "White": "Lékó",
        "Annotator": "A",
        "Result": "1-0",
    }
    e4 = record.main_line()[0]
    assert (record.root.comment, e4.nags, e4.comment) == (
        "Opening words",
        (1,),
        "[%clk 0:03:00] Best.",
    )
    e5, c5, e6 = e4.children
    assert (c5.nags, c5.comment, e6.comment_before, e6.line) == ((5,), "Sharp", "Or", 6)
    assert c5.children[1].children[0].game().movetext() == "1. e4 c5 2. c3 d5"
    assert e5.children[0].comment == "to the line's end }"
    assert record.game().movetext() == "1. e4 e5 2. Nf3 Nc6 3. Bb5 -- 4. Bxc6"


def test_read_then_written_loses_nothing():
    (record,) = read(ANNOTATED)
    (again,) = read(record.to_text())
    assert outline(again) == outline(record)
    assert record.tags.items() <= again.tags.items()


def test_random_trees_pass_to_python_chess_and_back():
    rng, record = random.Random(1), Record.from_game(plyboard.new("chess"))
    nodes = [record.root]
    for number in range(150):
        parent = rng.choice(nodes[-8:])
        nodes.append(
            parent.add(
                rng.choice(parent.position.legal_moves()), comment=f"c{number}" * (number % 2)
            )
        )
    theirs = chess.pgn.read_game(io.StringIO(record.to_text()))
    assert not theirs.errors
    assert outline(read(str(theirs))[0]) == outline(record)
    assert max(map(len, record.to_text().splitlines())) < 80


@pytest.mark.parametrize("ends", ["\n", "\r\n", "\r", "\n\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("pack", [bytes, gzip.compress, bz2.compress, lzma.compress])
def test_files_as_people_save_them(pack, encoding, ends):
    (clean,) = read(ANNOTATED)
    records = read(pack((ANNOTATED * 2).replace("\n", ends).encode(encoding)))
    assert [(each.tags, outline(each)) for each in records] == [(clean.tags, outline(clean))] * 2


def test_joined_files_keep_their_own_encodings():
    records = read(
        b"".join(ANNOTATED.encode(name) for name in ("utf-8-sig", "cp1252", "utf-8-sig"))
    )
    assert [each.tags["White"] for each in records] == ["Lékó"] * 3


def test_a_named_encoding_is_obeyed_or_refused():
    data = '[White "Dvořák"] *'.encode("cp1250")
    assert read(data, encoding="cp1250")[0].tags["White"] == "Dvořák"
    with pytest.raises(ParseError, match="not valid utf-8"):
        read(data, encoding="utf-8")[0].game()
    with pytest.raises(OptionError, match="unknown encoding"):
        read(data, encoding="hex")


@pytest.mark.parametrize("encode", [str, str.encode])
def test_a_bom_hides_no_tag(encode):  # Pitfall C4
    (record,) = read(encode('\ufeff[Event "Ideas after 1. d4"]\n\n1. c4 *'))
    assert (record.tags, record.game().movetext()) == ({"Event": "Ideas after 1. d4"}, "1. c4")


def test_untidy_layout_with_black_first():  # Pitfall C5
    (record,) = read(
        '  [FEN "4k3/8/8/8/8/8/4P3/4K3 b - - 0 20"]\n{start} 20... Kd7 {only try} 21. e4 *'
    )
    assert record.game().fen() == "8/3k4/8/8/4P3/8/8/4K3 b - - 0 21"
    assert "{start} 20... Kd7 {only try} 21. e4 *" in record.to_text()


@pytest.mark.parametrize(
    ("bad", "complaint"),
    [
        ("1. d4 d5 2. Ke3 Nf6 *", "line 7: game 2: Ke3 is illegal: the king on e1"),  # Pitfall C6
        ("1. d4 d5 2. Sf3 *", "line 7: game 2: 'Sf3' is not a chess move"),
        ("1. d4 {never closed", "line 7, column 7: game 2: a comment is never closed"),
        ("1. d4 (1. e4 *", "never closed"),
        ("1. d4 ) *", "closes no variation"),
        ("(1. e4) 1. d4 *", "before any move"),
        ("1. d4 42 *", "'42' is not a move"),
        ('[White "x\n1. d4 *', "never closed"),
        ("[White x]\n1. d4 *", "not a tag"),
        ('[Variant "Atomic"] 1. d4 *', "'Atomic' is not supported"),
        ('[SetUp "1"] 1. d4 *', "FEN"),
        ("1. d4 " + "(1. e4 " * 10_001 + ")" * 10_001, "limit of 10,000"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_game_hides_no_other(bad, complaint):
    games = ["1. e4 e5 *", bad, "1. c4 *"]
    first, second, third = read(
        "".join(f'[Event "{n}"]\n\n{text}\n\n' for n, text in enumerate(games))
    )
    for _ in range(2):
        with pytest.raises(ParseError, match=complaint):
            second.game()
    assert (first.game().movetext(), third.game().movetext()) == ("1. e4 e5", "1. c4")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1.e4 e5 1-0 1.d4 0-1\n1.c4", ["1. e4 e5", "1. d4", "1. c4"]),
        ('[A "1"] 1.e4 [A "2"][B "3"] 1.d4', ["1. e4", "1. d4"]),
        ('1.e4 {see\n[Event "x"]\n1-0} e5 * {after}', ["1. e4 e5"]),
        (
            '[A "1"]\n[B "1"]\n\n[A "2"]\n1 e4 1. ... e5 2 Nf3+- Nc6 N = ½-½',
            ["", "1. e4 e5 2. Nf3 Nc6"],
        ),
        ('[A "ends in \\"]\n[B "a "nick" name"]\n1.e4 (1.d4 1-0) e5', ["1. e4 e5"]),
        ("", []),
    ],
)
def test_where_games_begin_and_end(text, expected):
    assert [record.game().movetext() for record in read(text, format="pgn")] == expected


def test_users_text_stays_text():
    record = Record.from_game(plyboard.new("chess"))
    record.tags["White"] = 'a"]\n[Black "b\\'
    comment = "x " * 38 + '% } 1-0 [Event "y"] 2. Qh5'
    record.root.add("e4", comment=comment).add("e5", comment=comment.replace("}", "{"))
    (again,) = read(record.to_text())
    assert (again.tags, outline(again)) == (record.tags, outline(record))


def test_editing():
    (record,) = read("1. e4 e5 (1... c5) 2. Nf3 *")
    e5, c5 = record.main_line()[0].children
    c5.promote()
    e5.remove()
    c5.add("c2c3")
    with pytest.raises(plyboard.IllegalMoveError):
        c5.add("Ke3")
    assert record.to_text().endswith("\n\n1. e4 c5 2. c3 *\n")


def test_deep_trees_never_recurse():
    (record,) = read("1. e4 " + "(1. d4 " * 3000 + ")" * 3000 + "*")
    (long,) = read("Nf3 Nf6 Ng1 Ng8 " * 1500, format="pgn")
    for each in (record, long):
        expected = outline(each)
        for twin in (
            copy.deepcopy(each),
            pickle.loads(pickle.dumps(each)),
            read(each.to_text())[0],
        ):
            assert outline(twin) == expected


@pytest.mark.parametrize("first", ["Event", "Date"])
def test_a_game_that_is_cut_off_anywhere_hides_no_other(first):
    whole = f'[{first} "a"]\n[Site "b"]\n[White "c"]\n\n1. e4 {{Good.}} (1. d4) e5 1-0'
    for end in range(whole.index("[Site") + 1, len(whole)):
        after = read(f'{whole[:end]}\n\n[{first} "d"]\n[Site "e"]\n\n1. c4 *')[-1]
        assert (after.tags, after.game().last_ply.text) == ({first: "d", "Site": "e"}, "c4")


def test_limits_and_damage():
    for data in (b"1. e4 " * 700_000, (b"1. e4 " * 100 + b"\n") * 7000):
        with pytest.raises(ParseError, match="limit"):
            read(gzip.compress(data, 1), format="pgn")
    with pytest.raises(ParseError, match="200 times its size"):
        read(bz2.compress(b"1. e4 {" + b"x" * 1_000_000 + b"} *\n") * 50, format="pgn")
    with pytest.raises(ParseError, match="10,000 tags"):
        read('[A "b"]' * 10_001)
    with pytest.raises(ParseError, match="100,000 lines"):
        read("1. e4" + "\n" * 100_002, format="pgn")
    assert len(read(("1. e4 *" + "\n" * 60_000) * 3, format="pgn")) == 3
    with pytest.raises(ParseError, match="200,000 moves"):
        read("-- " * 200_001, format="pgn")[0].game()
    with pytest.raises(ParseError, match="damaged"):
        read(gzip.compress(ANNOTATED.encode())[:-20])
    with pytest.raises(ParseError, match="cannot tell"):
        read("hello")
    with pytest.raises(OptionError, match="StringIO"):
        plyboard.read(ANNOTATED)


def test_memory_does_not_grow_with_the_file():
    def peak(copies):
        file = io.BytesIO(ANNOTATED.encode() * copies)
        tracemalloc.start()
        assert sum(1 for _ in plyboard.read(file)) == copies
        size = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return size

    assert peak(6000) < 1.5 * peak(600)


@pytest.mark.parametrize("name", ["a.pgn", "a.PGN.gz", "a.pgn.xz", "a.json", "a.txt"])
def test_writing_and_reading_a_path(tmp_path, name):
    game = plyboard.new("chess", variant="chess960", start=0)
    game.play("e4")
    game.resign()
    assert plyboard.write(game, tmp_path / name) == 1
    (record,) = plyboard.read(tmp_path / name)
    assert record.game().position == game.position
    assert record.tags.get("Result") == "1-0" or record.game().status() == game.status()


def test_a_failed_write_leaves_the_old_file(tmp_path):
    (path := tmp_path / "a.pgn").write_text("old")
    with pytest.raises(ParseError):
        plyboard.write(read("1. e4 * 1. e5 *"), path)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]
