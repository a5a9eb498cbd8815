"""The tables of docs/migrating.md are true: the cells of each row are run, and must agree.

A table is two programs, which run row by row. After each row the peer's state must equal ours.
A row that only asks a question must also have equal answers. Squares are compared as coords.
"""

import ast
import io
import os
import re
from pathlib import Path

import chess
import chess.engine
import chess.pgn
import chess.polyglot  # noqa: F401 (the cells of the page use it)
import chess.svg  # noqa: F401 (the cells of the page use it)
import chess.variant
import pytest
from sgfmill import boards, sgf

import plyboard
from plyboard.chess import ChessMove

PAGE = (Path(__file__).parents[1] / "docs" / "migrating.md").read_text("utf-8")
PLAYERS = {chess.WHITE: "white", chess.BLACK: "black"}


def section(heading):
    return re.search(rf"(?ms)^#+ {heading}\n(.*?)^#", PAGE)[1]


def rows(heading):
    """The code in the first two cells of each row of the table under a heading."""
    _titles, _rule, *lines = re.findall(r"(?m)^\|.*", section(heading))
    return [re.match(r"\| `(.+?)` \| `(.+?)` \|", line).groups() for line in lines]


def is_expression(cell):
    return isinstance(ast.parse(cell).body[0], ast.Expr)


def run(cell, names):
    return eval(cell, names) if is_expression(cell) else exec(cell, names)


def coord(square):
    return f"{7 - chess.square_rank(square)}|{chess.square_file(square)}"


def plain(value):
    """A value of python-chess's or of ours, in a form that both share."""
    match value:
        case chess.Move() | ChessMove():
            return str(value)
        case chess.Board() | plyboard.Game():
            return value.fen()
        case chess.Piece():
            return chess.piece_name(value.piece_type), PLAYERS[value.color]
        case plyboard.Item():
            return value.name, value.owner
        case chess.pgn.ChildNode():
            return value.san()
        case plyboard.Node():
            return value.move
        case dict():
            return {plain(key): plain(each) for key, each in value.items()}
        case list() | tuple() | set() | chess.pgn.Mainline():
            return [plain(each) for each in value]
    return value


def check_table(heading, theirs, ours, state, agree=None):
    """Run a table on the names of both sides.

    `state` returns the peer's state and ours. `agree` has a test of the two answers for each
    cell of the peer's whose answer is of another kind than ours.
    """
    table, agree = rows(heading), agree or {}
    assert agree.keys() <= dict(table).keys()
    ours.update(plyboard=plyboard, io=io)
    for their_cell, our_cell in table:
        before, _ = state(theirs, ours)
        their_answer, our_answer = run(their_cell, theirs), run(our_cell, ours)
        their_state, our_state = state(theirs, ours)
        assert their_state == our_state, our_cell
        if their_cell in agree:
            assert agree[their_cell](their_answer, our_answer), our_cell
        elif their_state == before:
            assert plain(their_answer) == plain(our_answer), our_cell


def same_square(square, ours):
    return coord(square) == ours


def same_squares(squares, ours):
    return sorted(map(coord, squares)) == sorted(ours)


def same_moves(moves, ours):
    return sorted(map(str, moves)) == sorted(map(str, ours))


def fens(theirs, ours):
    return theirs["board"].fen(), ours["game"].fen()


def after(line="", fen=chess.STARTING_FEN):
    """The names of both sides, after some moves."""
    board, game = chess.Board(fen), plyboard.new("chess", start=fen, draw_rules="fide")
    for san in line.split():
        board.push_san(san)
        game.play(san)
    return {"chess": chess, "board": board}, {"game": game, "position": game.position}


# White can castle, give check, and capture en passant, and each side has a pinned knight.
BUSY = "e4 e6 e5 Nc6 Nf3 Bb4 Nc3 a6 d3 b6 d4 h6 Bb5 d5"
IN_CHECK = "e4 f5 Qh5+"
ROOK_ENDING = "4k3/8/8/8/8/8/8/R3K3 w - - 12 40"


def test_starting_and_playing():
    theirs, ours = after()
    for names in (theirs, ours):
        names.update(fen=ROOK_ENDING, epd="7k/8/6K1/8/8/8/8/R7 w - - bm Ra8#;")
    agree = {"chess.svg.board(board)": lambda *pictures: all("</svg>" in svg for svg in pictures)}
    check_table("Start a game and play moves", theirs, ours, fens, agree)


@pytest.mark.parametrize(
    ("line", "san"),
    [(BUSY, "O-O"), (BUSY, "exd6"), (BUSY, "Bxc6+"), (BUSY, "a3"), (IN_CHECK, "g6")],
)
def test_asking_about_moves(line, san):
    theirs, ours = after(line)
    theirs.update(san=san, move=theirs["board"].parse_san(san))
    ours.update(san=san, move=ours["position"].parse_move(san))
    agree = {
        "board.legal_moves": same_moves,
        "board.pseudo_legal_moves": same_moves,
        "move.from_square": same_square,
        "move.to_square": same_square,
    }
    check_table("Ask about moves", theirs, ours, fens, agree)


@pytest.mark.parametrize("color", chess.COLORS)
@pytest.mark.parametrize("square", [chess.C3, chess.C6, chess.D2, chess.E5, chess.H5])
def test_pieces_and_attacks(square, color):
    theirs, ours = after(f"{BUSY} exd6 Rb8")
    theirs.update(square=square, color=color)
    ours.update(square=coord(square), player=PLAYERS[color])

    def same_pieces(pieces, items):
        return plain({coord(at): piece for at, piece in pieces.items()}) == plain(items)

    agree = {
        "board.piece_map()": same_pieces,
        "board.pieces(chess.PAWN, color)": same_squares,
        "board.king(color)": same_square,
        'chess.parse_square("e4")': same_square,
        "board.attacks(square)": same_squares,
        "board.attackers(color, square)": same_squares,
    }
    check_table("Pieces and attacks", theirs, ours, fens, agree)


@pytest.mark.parametrize(
    ("line", "fen"),
    [
        (IN_CHECK, chess.STARTING_FEN),
        ("e4 f6 d4 g5 Qh5#", chess.STARTING_FEN),
        ("f3 e5 g4 Qh4#", chess.STARTING_FEN),
        ("Nf3 Nf6 Ng1 Ng8 " * 2, chess.STARTING_FEN),
        ("Nf3 Nf6 Ng1 Ng8 " * 4, chess.STARTING_FEN),
        ("Qf7", "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1"),
        ("Kxd2", "4k3/8/8/8/8/8/3r4/4K3 w - - 0 1"),
        ("Ra2", "4k3/8/8/8/8/8/8/R3K3 w - - 99 80"),
        ("Ra2", "4k3/8/8/8/8/8/8/R3K3 w - - 149 80"),
    ],
)
def test_the_end_of_a_game(line, fen):
    theirs, ours = after(line, fen)
    theirs["color"], ours["player"] = chess.BLACK, "black"
    check_table("The end of a game", theirs, ours, fens)


def test_python_chess_allows_a_claim_one_move_earlier():
    theirs, ours = after("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1")
    assert theirs["board"].can_claim_draw()
    assert not ours["game"].can_claim_draw()


PGN = """[White "Ada"]

1. d4 *

[White "Bo"]

1. e4 $1 {Best. [%csl Rd5] [%cal Gd2d4] [%eval 0.30] [%clk 0:03:00]} e5 (1... c5) 2. Nf3 *
"""


def tree_of(node):
    """All that python-chess finds in a game, however its comments are laid out."""
    arrows = sorted(arrow.pgn() for arrow in node.arrows())
    notes = node.clock(), node.eval(), arrows, sorted(node.nags)
    return node.move, notes, [tree_of(child) for child in node.variations]


def tree_in(text):
    return tree_of(chess.pgn.read_game(io.StringIO(text)))


def test_pgn():
    theirs, ours = after(IN_CHECK)
    theirs.update(file=io.StringIO(PGN), PovScore=chess.engine.PovScore, Cp=chess.engine.Cp)
    ours.update(records=plyboard.read(io.StringIO(PGN)))

    def trees(theirs, ours):
        if "pgn" not in theirs:
            return None, None
        return tree_of(theirs["pgn"]), tree_in(ours["record"].to_text())

    def same_arrows(arrows, ours):
        return [(coord(each.tail), coord(each.head), each.color) for each in arrows] == [*ours]

    def same_marks(arrows, ours):
        return [(coord(each.head), each.color) for each in arrows] == [mark[:2] for mark in ours]

    agree = {
        "[a for a in node.arrows() if a.tail != a.head]": same_arrows,
        "[a for a in node.arrows() if a.tail == a.head]": same_marks,
        "str(pgn)": lambda text, ours: tree_in(text) == tree_in(ours),
    }
    check_table("PGN", theirs, ours, trees, agree)


# Black is to move in both, so a score for White would have the other sign.
@pytest.mark.parametrize("line", ["e4 e5 Qh5 Nc6 Qxf7+ Kxf7 Nf3", "f3 e5 g4"])
def test_analysis(line, program, monkeypatch):
    monkeypatch.setenv("PATH", str(Path(program("stockfish")).parent), prepend=os.pathsep)
    theirs, ours = after(line)
    theirs.update(SimpleEngine=chess.engine.SimpleEngine, limit=chess.engine.Limit(depth=6))

    def same_line(moves, texts):
        board = theirs["board"].copy()
        return [board.push_san(text) for text in texts] == moves

    try:
        check_table("Analysis with an engine", theirs, ours, fens, {'info["pv"]': same_line})
    finally:
        for names in (theirs, ours):
            if "engine" in names:
                names["engine"].close()


def test_opening_books(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    plyboard.Book([after(line)[1]["game"] for line in ("d4", "e4", "e4")]).write("book.bin")
    theirs, ours = after()
    agree = {"reader.weighted_choice(board).move": lambda *two: {*plain(two)} <= {"d2d4", "e2e4"}}
    check_table("Opening books", theirs, ours, fens, agree)
    theirs["reader"].close()


def test_variants():
    theirs, ours = after()
    theirs.update({cls.__name__: cls for cls in chess.variant.VARIANTS})
    for names in (theirs, ours):
        names["fen"] = "4k3/8/8/8/8/8/8/R3K3 w - - 2+3 0 9"
        names["zh_fen"] = "4k3/8/8/8/8/8/8/4K3[NNn] w - - 0 9"

    def variants_and_fens(theirs, ours):
        board, game = theirs["board"], ours["game"]
        as_read = chess.pgn.read_game(io.StringIO(game.pgn())).board()
        return (type(board), board.fen()), (type(as_read), game.fen())

    check_table("Variants", theirs, ours, variants_and_fens)


def test_sgfmill():
    data = b"(;SZ[9]KM[5.5]PB[Ada]RE[W+R];B[dg]C[Low.];W[cc])"
    theirs = {"sgf": sgf, "boards": boards, "data": data, "board": boards.Board(5)}
    ours = {"data": data, "game": plyboard.new("go", size=5)}
    players = {"b": "black", "w": "white"}

    def stones(theirs, ours):
        points = theirs["board"].list_occupied_points()
        return (
            {f"{8 - row}|{col}": players[colour] for colour, (row, col) in points},
            {at: stone.owner for at, stone in ours["game"].board.items()},
        )

    def moves_in(data):
        return [node.get_move() for node in sgf.Sgf_game.from_bytes(data).get_main_sequence()]

    agree = {
        "tree.get_winner()": lambda colour, player: players[colour] == player,
        "node.get_move()": lambda move, text: [move] == moves_in(f"(;SZ[9]{text})".encode()),
        "tree.serialise()": lambda data, text: moves_in(data) == moves_in(text.encode()),
        "board.get(2, 3)": lambda colour, stone: players[colour] == stone.owner,
    }
    check_table("sgfmill", theirs, ours, stones, agree)


def test_open_spiel():
    import pyspiel

    theirs = {"pyspiel": pyspiel, "state": pyspiel.load_game("chess").new_initial_state()}
    theirs["state"].apply_action(theirs["state"].string_to_action("d4"))
    _, ours = after("d4")  # The first row must then really start a new game.

    def placement(fen):
        return fen.split()[:3]  # OpenSpiel writes an en passant square after any double step.

    def placements(theirs, ours):
        return placement(str(theirs["state"])), placement(ours["game"].fen())

    def same_actions(actions, moves):
        texts = map(ours["game"].position.format_move, moves)
        return sorted(map(theirs["state"].action_to_string, actions)) == sorted(texts)

    agree = {
        "state.current_player()": lambda number, player: ("black", "white")[number] == player,
        "state.legal_actions()": same_actions,
        "state.child(action)": lambda state, at: placement(str(state)) == placement(at.to_text()),
        "state.clone()": lambda state, game: placement(str(state)) == placement(game.fen()),
    }
    check_table("OpenSpiel", theirs, ours, placements, agree)

    # The last two rows ask about the ending, so they are asked again of a game that White has won.
    for san in ("e4", "f6", "d4", "g5", "Qh5#"):
        theirs["state"].apply_action(theirs["state"].string_to_action(san))
        ours["game"].play(san)
    for their_cell, our_cell in rows("OpenSpiel")[-2:]:
        assert run(their_cell, theirs) is run(our_cell, ours) is True


def test_our_side_of_the_ymir_core_exists():
    names = {name: getattr(plyboard, name) for name in ("Board", "Item", "Movement")}
    names.update(LINEAR_DIRECTIONS=plyboard.LINEAR_DIRECTIONS, a="0|0", b="1|1")
    names.update(can_enter=lambda coord, came_from: True)
    for _, our_cell in rows("The core"):
        run(our_cell, names)
    methods, functions = re.findall(r"(?ms)^- (?:On a board|In `plyboard`):(.*?)\.$", PAGE)
    for owner, listed in ((plyboard.Board, methods), (plyboard, functions)):
        assert [name for name in re.findall(r"`(\w+)`", listed) if not hasattr(owner, name)] == []
