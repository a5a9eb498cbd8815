"""Levels as text: three to start with, and the files that people share."""

import re
from itertools import groupby

from plyboard import FrozenBoard, Item, ParseError, parse_coord

from .position import WALL, Sokoban

MAX_SIDE = 100
"""The most rows, and the most columns, that a level may have."""

# A row of a level begins and ends with a wall, or with a box on a goal that serves as one.
# Any other line is a title or a comment. A typing slip inside a row is caught by `read_level`.
ROW = re.compile(r"[ \t_-]*[#*](?!.*[^\W\d_]{2})(.*[#*])?[ _-]*")
SYMBOLS = "#@+$*. -_"

LEVELS = """
; 1. Round the back
######
#    #
# $@ #
#  #.#
######

; 2. Two lanes
  #####
###   #
#  $  ##
# # #  #
# @$ ..#
##     #
 #######

; 3. The loading bay
 ########
 #   #  #
## $    #
#  #$## ##
# @$ ... #
###   #  #
  ########
"""


def split_levels(text: str) -> list[str]:
    """The text of each level in a file, without the titles, comments and blank lines between."""
    lines = [line.partition(";")[0].rstrip() for line in text.removeprefix("\ufeff").splitlines()]
    blocks = groupby(lines, key=lambda line: ROW.fullmatch(line) is not None)
    levels = ["\n".join(block) for is_level, block in blocks if is_level]
    return [level for level in levels if re.search("[@+$.]", level)]  # Not a line of ######.


def read_level(text: str) -> Sokoban:
    """The starting position of one level. Its rows may be ragged."""
    rows = text.splitlines()
    if not 0 < len(rows) <= MAX_SIDE or not 0 < max(map(len, rows)) <= MAX_SIDE:
        raise ParseError(f"a level has 1 to {MAX_SIDE} rows and columns")
    chars = FrozenBoard[str].from_rows(rows, lambda char, _: char)
    if bad := chars.find_coord(lambda char, _: char not in SYMBOLS):
        row, col = parse_coord(bad)
        where = f"row {row + 1}, column {col + 1} of the level"
        raise ParseError(f"{chars[bad]!r} in {where} is none of {SYMBOLS!r}")

    def find(symbols: str) -> frozenset[str]:
        return frozenset(chars.find_coords(lambda char, _: char in symbols))

    walls, players, boxes, goals = find("#"), find("@+"), find("$*"), find(".*+")
    if len(players) != 1:
        raise ParseError(f"a level needs one player, and this has {len(players)}")
    if not boxes or len(boxes) != len(goals):
        counts = f"{len(boxes)} and {len(goals)}"
        raise ParseError(f"a level needs boxes and as many goals, and this has {counts}")
    inside = chars.reachable(players, can_enter=lambda at, _: at not in walls)
    if any(map(chars.is_edge, inside)):
        raise ParseError("the walls of the level do not close the player in")
    outside = set(chars) - {*inside, *walls, *boxes, *goals}
    board = FrozenBoard[Item](
        chars.rows, chars.cols, holes=outside, items=dict.fromkeys(walls, WALL)
    )
    return Sokoban(board, goals, boxes, *players)
