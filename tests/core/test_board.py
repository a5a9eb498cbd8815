import copy
import pickle
from dataclasses import dataclass

import pytest

from plyboard import (
    ANGULAR_DIRECTIONS,
    Board,
    CoordError,
    Direction,
    FrozenBoard,
    Item,
    Movement,
    OptionError,
    ParseError,
    manhattan,
    parse_coord,
    step_coord,
    to_coord,
)
from plyboard.core.tables import Table


def test_geometry_of_an_empty_board():
    board = Board(3, 3)
    assert board.neighbors("1|1") == ["0|1", "2|1", "1|0", "1|2"]
    assert board.neighbors("0|2", diagonal=True) == ["1|2", "0|1", "1|1"]
    assert board.ray("0|0", "right") == ["0|1", "0|2"]
    assert board.ray("0|0", Direction.BOTTOM, 1) == ["1|0"]
    assert board.direction("0|0", "2|2") == "bottom_right"
    assert board.direction("0|0", "2|1") is board.direction("0|0", "0|0") is None
    assert board.distance("0|0", "2|1")._asdict() == {"rows": 2, "cols": 1}
    assert board.between("2|0", "0|2") == ["1|1"]
    assert [at for at in board if not board.is_edge(at)] == ["1|1"]
    slide = Movement(ANGULAR_DIRECTIONS, steps=None)
    assert (
        board.lines("0|0", slide)["bottom_right"] == board.targets("0|0", slide) == ["1|1", "2|2"]
    )


def test_holes_do_not_exist():
    board = Board(1, 4, holes=["0|2"])
    assert list(board) == ["0|0", "0|1", "0|3"]
    assert board.ray("0|0", "right") == ["0|1"]
    assert board.between("0|0", "0|3") == []
    with pytest.raises(CoordError, match="hole"):
        board["0|2"] = "x"


@pytest.mark.parametrize("off", ["3|0", "0|3", "-1|0", "0|-1", "99999|1"])
def test_reading_off_the_board_is_safe_and_writing_is_not(off):
    board = Board(3, 3, items={"0|0": "a"})
    assert board.get_item(off) is board.direction(off, "0|0") is board.distance("0|0", off) is None
    assert not any([board.is_empty(off), board.has_coord(off), board.is_edge(off), off in board])
    assert board.neighbors(off, diagonal=True) == board.ray(off, "right") == []
    for write in (board.move_item, board.switch_items):
        with pytest.raises(CoordError, match="off the 3x3"):
            write("0|0", off)
    assert board.items() == [("0|0", "a")]


@pytest.mark.parametrize("text", ["3,4", "", "1|", "01|1", " 1|1", "١|١", None, (1, 1), ["1|1"]])
def test_what_is_no_coord_is_refused(text):
    board = Board(3, 3)
    for use in (board.get_item, board.neighbors, board.remove_item, parse_coord):
        with pytest.raises(CoordError, match="not a coord"):
            use(text)


@pytest.mark.parametrize("rows", [0, 1025, 2.0, True, "3"])
def test_sizes_are_limited(rows):
    with pytest.raises(OptionError, match="1 to 1024"):
        Board(rows, 3)


def test_writing():
    board = Board(2, 2, items={"0|0": "a", "1|1": "b"})
    assert board.move_item("0|0", "1|1") == "b"
    assert board.move_item("1|1", "1|1") is None
    board.switch_items("1|1", "0|1")
    assert board.matrix() == [[None, "a"], [None, None]]
    with pytest.raises(CoordError, match=r"nothing on 0\|0"):
        board.move_item("0|0", "1|0")
    with pytest.raises(CoordError):
        board.load_matrix([[1, 2, 3]])
    assert board.remove_item("0|1") == "a"
    board.load_matrix([[0], [None, 2]])
    assert board.find_coords() == ["0|0", "1|1"]
    assert board.find_coord(lambda item, coord: item > 1) == "1|1"
    assert board.count_items(lambda item, coord: coord < "1") == 1
    assert board.squares()[3] == ("1|1", 1, 1, 2)
    del board["0|0"]
    assert board.count_items() == 1


def test_rows_of_text():
    def wall(char, coord):
        return Item("wall") if char == "#" else None

    board = Board.from_rows(["#.#", "#"], wall)
    assert board.to_rows(lambda item, coord: "#" if item else ".") == ["#.#", "#.."]
    board.load_rows([".#"], wall)
    assert str(board).splitlines() == ["0 . w .", "1 . . .", "  0 1 2"]


class Field(Board):
    pass


@pytest.mark.parametrize(
    "duplicate", [Board.clone, copy.copy, copy.deepcopy, lambda b: pickle.loads(pickle.dumps(b))]
)
def test_copies_keep_the_class_and_share_nothing(duplicate):
    board = Field(2, 2, holes=["1|1"], items={"0|0": Item("orc", data={"hp": 3})})
    twin = duplicate(board)
    assert (type(twin), twin) == (Field, board)
    twin["0|0"].data["hp"] = 1
    assert board["0|0"].data == {"hp": 3}


def test_a_snapshot_can_be_restored_again_and_again():
    board = Board(1, 2, items={"0|0": Item("orc", data={"hp": 3})})
    snapshot = board.snapshot()
    for _ in range(2):
        board["0|0"].data["hp"] = 0
        board.move_item("0|0", "0|1")
        board.restore(snapshot)
        assert board.items() == [("0|0", Item("orc", data={"hp": 3}))]
    with pytest.raises(OptionError, match="another shape"):
        Board(2, 2).restore(snapshot)


def test_frozen_boards():
    empty = FrozenBoard(2, 2)
    full = empty.with_items({"0|0": Item("a", data={})})
    assert empty.count_items() == 0
    assert len({empty, full, full.thaw().freeze(), full.with_items({"0|0": None})}) == 2
    with pytest.raises(TypeError):
        hash(full.thaw())


def test_json():
    rook = Item("rook", "white", Movement(["top"], None), {"moved": [1]})
    board = Board(2, 3, holes=["0|0"], items={"1|2": rook, "0|1": Item("wall")})
    assert Board.from_json(board.to_json()) == board
    with pytest.raises(OptionError, match=r"0\|0"):
        Board(1, 1, items={"0|0": Item("a", data={1: 2})}).to_json()
    for bad in ("[]", "{", '{"rows": 1}', '{"rows": 1, "cols": 1, "items": {"0|0": {}}}'):
        with pytest.raises(ParseError):
            Board.from_json(bad)


def test_items_can_be_subclassed():
    @dataclass(frozen=True)
    class Unit(Item):
        hp: int = 1

    assert Unit("orc").replace(hp=2) == Unit("orc", hp=2)


def test_coord_helpers():
    assert to_coord(*parse_coord("12|3")) == "12|3"
    assert step_coord("0|0", "top_left") == "-1|-1"
    assert manhattan("0|5", "2|1") == 6
    with pytest.raises(OptionError, match="top_left"):
        step_coord("0|0", "north")


def test_a_table_stays_within_its_limit():
    table = Table(str, limit=10)
    assert [table[n] for n in range(100)] == list(map(str, range(100)))
    assert len(table) <= 10


@pytest.mark.parametrize(
    ("items", "row"),
    [
        ([Item("king", "white"), Item("pawn", "black")], ["0", "wK", "bP"]),
        ([Item("disc", "player1"), Item("disc", "player2")], ["0", "1", "2"]),
    ],
)
def test_the_default_text_tells_the_sides_apart(items, row):
    board = Board(1, 2, items=dict(zip(["0|0", "0|1"], items, strict=True)))
    assert str(board).splitlines()[0].split() == row


def test_an_item_that_could_not_be_saved_is_refused():
    with pytest.raises(OptionError, match="owner must be text"):
        Item("disc", 1)
