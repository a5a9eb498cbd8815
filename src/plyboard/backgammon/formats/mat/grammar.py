"""The kinds of line in a `.mat` file, and what a cell may hold."""

from __future__ import annotations

import re
from typing import NamedTuple

from plyboard.backgammon.formats.nodes import game_of
from plyboard.backgammon.formats.pasted import QUOTES, folded, single_spaced
from plyboard.records import Node

_FLAGS = re.ASCII | re.IGNORECASE
_CUBE_WORDS = "doubles|takes|accepts|drops|passes|rejects|beavers|raccoons"
CELLS = re.compile(
    r"(?P<dice>\d\d):(?P<play>.*)"
    rf"|(?P<cube>{_CUBE_WORDS})(?: ?=> ?(?P<value>\d{{1,9}}))?"
    r"|(?P<ends>wins|losses|loses) (?P<points>\d{1,9}) points?(?P<match> and the match)?\.?",
    _FLAGS,
)
CELL_START = re.compile(rf"(?<![^\s)])(?:\d\d:|(?:{_CUBE_WORDS}|wins|losses|loses)\b)", _FLAGS)
HEADING = re.compile(r"game (?P<number>\d{1,9})", _FLAGS)
SCORES = re.compile(
    r"(?>(?P<left_name>.*?) ?: ?(?P<left_score>\d{1,9}) )"
    r"(?P<right_name>.*?) ?: ?(?P<right_score>\d{1,9})",
    re.ASCII,
)
NAME_TAGS = ("Player 1", "Player 2")

_TAG = re.compile(r';\s*+\[(?P<name>[^"]+) "(?P<value>.*)"\]')
_PASTED_TAG = re.compile(rf";?\s*+\[(?P<name>[^{QUOTES}\]]++)[{QUOTES}](?P<value>.*)[{QUOTES}] ?\]")
_LENGTH = re.compile(r"(?P<points>\d{1,9})[ -]points? match\b(?P<rest>.*)", re.ASCII)


class Tag(NamedTuple):
    """A line such as `; [Site "Monte Carlo"]`."""

    name: str
    value: str


class Length(NamedTuple):
    """A line such as `7 point match`. One that is not bare has more words, and may be a title."""

    points: str
    is_bare: bool


class Result(NamedTuple):
    """A cell such as `Wins 2 points and the match`, or the loser's `Losses 2 point`."""

    is_win: bool
    points: int
    names_match: bool


def read_tag(line: str) -> Tag | None:
    """The tag that a line is, whatever its quotes."""
    found = _TAG.fullmatch(line.strip()) or _PASTED_TAG.fullmatch(single_spaced(line))
    return Tag(found["name"].strip(), found["value"]) if found and found["name"].strip() else None


def read_length(line: str) -> Length | None:
    """The length that a line gives."""
    text = folded(line)
    found = _LENGTH.fullmatch(text)
    if not found or SCORES.fullmatch(text):  # A player may have any name.
        return None
    return Length(found["points"], is_bare=not found["rest"])


def read_result(node: Node | None) -> Result | None:
    """The result that a node's cell gives."""
    cell = CELLS.fullmatch(node.move or "") if node else None
    if not cell or not cell["ends"]:
        return None
    return Result(cell["ends"].lower() == "wins", int(cell["points"]), bool(cell["match"]))


def last_play_tag(node: Node) -> str:
    """The name of the tag that holds the last play of a node's game, where no cell can."""
    return f"Last Play {game_of(node)}"
