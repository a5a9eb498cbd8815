"""The five puzzles: their boards, starting code and checks.

The task and the solution of each are in `docs/core.md`, where the page takes them from.
"""

from collections.abc import Callable
from dataclasses import dataclass

from . import rules


class Case:
    """A map, as `read_map` reads it, and the arguments that follow the board in the call."""

    def __init__(self, text: str, *arguments: str | int) -> None:
        self.text, self.arguments = text, arguments


@dataclass(frozen=True)
class Puzzle:
    starter: str
    check: Callable[..., None]
    cases: tuple[Case, ...]  # The page shows the first.
    returns_squares: bool = True
    is_route: bool = False


ADVANCE = Puzzle(
    starter="""\
from plyboard import step_coord

def advance(board, direction):
    print(board.items())
    # Find the knight, and move it.
""",
    check=rules.check_advance,
    cases=(
        Case("T..... ..N... ....#. .T....", "right"),
        Case("#.... ..... ...N. .T...", "top_left"),
        Case("..... .N... .T... ....#", "bottom"),
        Case("...#. N.... ..T..", "left"),
        Case("T._.. ..N.. ....#", "top"),
        Case("N#. #.. ...", "bottom_right"),
        Case(".T... ...N# .....", "right"),
    ),
    returns_squares=False,
)
IN_SIGHT = Puzzle(
    starter="""\
from itertools import takewhile
from plyboard import DIRECTIONS, Movement

def in_sight(board, tower):
    # This looks one way, and through trees.
    return board.ray(tower, "right")
""",
    check=rules.check_in_sight,
    cases=(
        Case("....... .T..... ..R..T. ....... .._.#..", "2|2"),
        Case("R...T.. ....... #...... ..._... .......", "0|0"),
        Case("..... .TTT. .TRT. .TTT. .....", "2|2"),
        Case("............ .T........_. ...........R", "2|11"),
    ),
)
SCOUT_RANGE = Puzzle(
    starter="""\
def scout_range(board, start, steps):
    # This scout will not enter a tree's square.
    return board.reachable(start, steps=steps)
""",
    check=rules.check_scout_range,
    cases=(
        Case("..#.... .S#.T.. ..T.#.. #.#.#.. ....T..", "1|1", 4),
        Case("S#... T#.#. .TT#.", "0|0", 7),
        Case("..... .TST. ..#..", "1|2", 0),
        Case("..#.. .#S#. ..#..", "1|2", 3),
        Case("T._... .._.#. ST..T.", "2|0", 5),
    ),
)
CHEAPEST_ROUTE = Puzzle(
    starter="""\
def cheapest_route(board, start, goal):
    # This miner digs as fast as it walks.
    def anywhere(coord, came_from):
        return True

    return board.find_path(start, goal, can_enter=anywhere)
""",
    check=rules.check_cheapest_route,
    cases=(
        Case("M##..#. .##.##G ....##. .##.##. .##....", "0|0", "1|6"),
        Case("M#G .#. .#. ...", "0|0", "0|2"),
        Case("...... M####G ######", "1|0", "1|5"),
        Case("M.#... ..#.## ..#.#G", "0|0", "2|5"),
        Case("G._.M .._.. .##.. ..#..", "0|4", "0|0"),
        # A route by another price than 3 for a wall fails on one of these.
        Case("M##G .##. .##. ....", "0|0", "0|3"),
        Case("M###G .###. .###. .###. .....", "0|0", "0|4"),
        Case("M###G .###. .....", "0|0", "0|4"),
    ),
    is_route=True,
)
WEAK_SPOTS = Puzzle(
    starter="""\
from plyboard import Item

def weak_spots(board):
    caves = board.regions(lambda item, coord: item is None)
    print(len(caves), "cave(s)")
    # Try a wall on each empty square.
    return []
""",
    check=rules.check_weak_spots,
    cases=(
        Case("..##... .....#. ..##... #.##### #....##"),
        Case("..... .###. ....."),
        Case("..#.... ..###.# ###.#.."),
        Case("..#.. ..#.. ##.## ....#"),
        Case("......"),
    ),
)

# Each puzzle is known by the name of the function that it asks for.
PUZZLES = {
    "advance": ADVANCE,
    "in_sight": IN_SIGHT,
    "scout_range": SCOUT_RANGE,
    "cheapest_route": CHEAPEST_ROUTE,
    "weak_spots": WEAK_SPOTS,
}
