"""The searches of a board whose class has rules of its own, and callbacks that are none."""

import pytest

import plyboard
from plyboard import Board, CoordError, FrozenBoard, OptionError
from plyboard.drawing import Grid, board_text

PRICED = pytest.mark.parametrize("cost", [None, lambda coord, came_from: 1])


@PRICED
@pytest.mark.parametrize("base", [Board, FrozenBoard])
def test_a_subclass_says_what_is_empty(base, cost):
    class Swamp(base):
        def is_empty(self, coord):
            return coord != "0|1"  # So the grass on 1|1 is no obstacle.

    board = Swamp(2, 3, items={"1|1": "grass"})
    assert board.find_path("0|0", "0|2", cost=cost) == ["1|0", "1|1", "1|2", "0|2"]
    assert board.find_path("0|0", "0|1", cost=cost) is None
    assert board.reachable("0|0", steps=2, cost=cost) == {"0|0": 0, "1|0": 1, "1|1": 2}
    assert board.find_path("0|0", "0|2", can_enter=lambda *step: True) == ["0|1", "0|2"]


class Conveyor(Board):
    """Leads only to the right, and from the end back to the start or off the board."""

    def neighbors(self, coord):
        row, col = plyboard.parse_coord(coord)
        return [f"{row}|{col + 1}", f"{row}|{(col + 1) % self.cols}"]


@PRICED
def test_a_subclass_says_what_is_near(cost):
    board = Conveyor(2, 4)
    assert board.find_path("0|2", "0|1", cost=cost) == ["0|3", "0|0", "0|1"]
    assert board.find_path("0|2", "0|1", cost=cost, steps=2) is None
    assert board.find_path("0|0", "1|0", cost=cost) is None
    board["0|1"] = "crate"
    assert board.reachable("0|2", cost=cost) == {"0|2": 0, "0|3": 1, "0|0": 2}


def test_regions_follow_a_subclass_and_diagonals_reach_it():
    class Walled(Board):
        def neighbors(self, coord, diagonal=False):
            around = super().neighbors(coord, diagonal)
            return [near for near in around if (near[-1] == "0") == (coord[-1] == "0")]

    board = Walled(2, 3)
    assert list(map(len, board.regions(lambda item, coord: True))) == [2, 4]
    assert board.find_path("0|1", "1|2", diagonal=True) == ["1|2"]


@pytest.mark.parametrize(
    ("name", "call"),
    [
        ("can_enter", lambda board: board.find_path("0|0", "0|1", can_enter=True)),
        ("cost", lambda board: board.reachable("0|0", cost=2)),
        ("predicate", lambda board: board.regions("x")),
        ("predicate", lambda board: board.find_coord("x")),
        ("predicate", lambda board: board.count_items("x")),
        ("to_char", lambda board: board.to_rows({})),
        ("to_item", lambda board: board.load_rows(["ab"], {"a": 1})),
        ("symbol", lambda board: board_text(board, "x")),
        ("empty", lambda board: board_text(board, empty=".")),
        ("shade", lambda board: Grid(board, {}).squares("light")),
    ],
)
def test_a_callback_must_be_a_function(name, call):
    board = Board(1, 2, items={"0|0": "x"})
    with pytest.raises(OptionError, match=f"{name} must be a function"):
        call(board)
    assert board.items() == [("0|0", "x")]


@pytest.mark.parametrize(("name", "square"), [("chess", "e2"), ("go", "Q16"), ("checkers", "32")])
def test_a_square_name_in_place_of_a_coord_points_to_piece_at(name, square):
    with pytest.raises(CoordError, match=rf"game\.piece_at\('{square}'\)"):
        plyboard.new(name).board[square]
