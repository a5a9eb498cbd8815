"""`count`, `find` and `attacks` tell what the board and `attackers` tell, and build no board."""

import random

import pytest

import plyboard
from plyboard import CoordError, OptionError
from plyboard.core.engine_boards import BoardMaker
from plyboard.game.catalog import BUILT_IN

GAMES = [
    *((entry.name, {}) for entry in BUILT_IN),
    ("checkers", {"variant": "turkish"}),
    ("go", {"size": 5}),
    ("match3", {"rows": 5, "cols": 9}),
    ("fairy_chess", {"variant": "shogi"}),
    ("fairy_chess", {"variant": "xiangqi"}),
    ("fairy_chess", {"variant": "crazyhouse"}),
]


def positions(name, options, plies=200, every=25):
    """Some positions of a random game, the last one included."""
    game, choose = plyboard.new(name, **options), random.Random(1).choice
    for ply in range(plies):
        if not (moves := game.legal_moves()):
            break
        if ply % every == 0:
            yield game.position
        game.play(choose(moves))
    yield game.position


@pytest.mark.parametrize(("name", "options"), GAMES)
def test_count_and_find_agree_with_the_squares(name, options):
    names = {None}
    for position in positions(name, options):
        board = position.to_board()
        items = [(coord, item) for coord in board if (item := position.piece_at(coord))]
        assert board.items() == items
        assert board == plyboard.FrozenBoard(
            board.rows, board.cols, holes=board.holes, items=dict(items)
        )
        names |= {item.name for _, item in items}
        for piece in names:
            for owner in (None, *position.players):
                expected = [
                    coord
                    for coord, item in items
                    if piece in (None, item.name) and owner in (None, item.owner)
                ]
                assert position.find(piece, owner) == expected
                assert position.count(name=piece, owner=owner) == len(expected)


@pytest.mark.parametrize(("name", "options"), GAMES)
def test_asking_builds_no_board(name, options, monkeypatch):
    position = plyboard.new(name, **options).position
    expected = position.to_board().find_coords()
    monkeypatch.delattr(BoardMaker, "of_cells")
    monkeypatch.setattr(plyboard.FrozenBoard, "__init__", None)
    assert (position.find(), position.count()) == (expected, len(expected))
    if hasattr(position, "attackers"):
        assert any(position.attacks(coord) for coord in expected)


@pytest.mark.parametrize(("name", "options"), GAMES)
@pytest.mark.parametrize("wrong", ["nonsense", "", 0, ["pawn"]])
def test_an_unknown_name_or_owner_is_refused(name, options, wrong):
    position = plyboard.new(name, **options).position
    for ask in (position.count, position.find):
        for arguments in ({"name": wrong}, {"owner": wrong}):
            with pytest.raises(OptionError, match=r"choose from|are text"):
                ask(**arguments)


@pytest.mark.parametrize(("name", "options"), [each for each in GAMES if each[0].endswith("chess")])
def test_attacks_is_the_converse_of_attackers(name, options):
    for position in positions(name, options, every=100):
        board = position.to_board()
        attacked = {coord: [] for coord in board}
        for target in board:
            for player in position.players:
                for origin in position.attackers(target, player):
                    attacked[origin].append(target)
        assert {coord: position.attacks(coord) for coord in board} == attacked
    with pytest.raises(CoordError):
        position.attacks("z99")


def test_attacks_and_find_agree_with_python_chess():
    chess = pytest.importorskip("chess")
    for position in positions("chess", {}, every=10):
        peer = chess.Board(position.to_text())

        def names(coords, position=position):
            return {position.to_square(coord) for coord in coords}

        for square, name in enumerate(chess.SQUARE_NAMES):
            assert names(position.attacks(name)) == set(
                map(chess.square_name, peer.attacks(square))
            )
        for kind in chess.PIECE_TYPES:
            found = position.find(chess.piece_name(kind), "black")
            assert names(found) == set(map(chess.square_name, peer.pieces(kind, chess.BLACK)))


def test_a_lion_attacks_all_squares_within_two_steps():
    position = plyboard.new("fairy_chess", variant="taikyoku").position
    lion = position.find("lion", position.turn)[0]
    row, col = plyboard.parse_coord(lion)
    around = [(row + down, col + across) for down in range(-2, 3) for across in range(-2, 3)]
    assert position.attacks(lion) == [f"{r}|{c}" for r, c in around if (r, c) != (row, col)]


@pytest.mark.parametrize(("name", "options"), GAMES)
def test_the_board_of_a_game_follows_its_moves(name, options):
    game = plyboard.new(name, **options)
    start = game.board
    assert game.board is start
    game.play(game.legal_moves()[0])
    assert game.board == game.position.to_board() != start
    game.copy().undo()
    assert game.board != start
    game.undo()
    assert game.board == start


def test_counts_follow_every_kind_of_chess_move():
    """The position has captures, en passant, castling, and promotions with and without capture."""

    def visit(position, depth):
        items = [item for _, item in position.to_board().items()]
        for item in {*items, plyboard.Item("queen", "white")}:
            assert position.count(item.name, item.owner) == items.count(item)
        assert position.count() == len(items)
        for move in position.legal_moves() if depth else ():
            visit(position.after(move), depth - 1)

    visit(plyboard.new("chess", start="r3k3/1P6/8/3pP3/8/8/6p1/R3K2R w KQq d6 0 1").position, 2)
