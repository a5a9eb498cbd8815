"""The layout of a `.mat` file: tags, headings, and rows with a cell for each player."""

from __future__ import annotations

import re
from itertools import pairwise

from plyboard.backgammon.engine.sides import PLAYERS
from plyboard.backgammon.formats.transcript import Lines, game_of, new_node, remarks, set_comments
from plyboard.core.checks import brief
from plyboard.core.text import printable
from plyboard.errors import OptionError, ParseError
from plyboard.records import Node, Record

_FLAGS = re.ASCII | re.IGNORECASE
_CUBE_WORDS = "doubles|takes|accepts|drops|passes|rejects|beavers|raccoons"
CELLS = re.compile(
    r"(?P<dice>\d\d):(?P<play>.*)"
    rf"|(?P<cube>{_CUBE_WORDS})(?: ?=> ?(?P<value>\d{{1,9}}))?"
    r"|(?P<ends>wins|losses|loses) (?P<points>\d{1,9}) points?(?: and the match)?\.?",
    _FLAGS,
)
"""What a cell may hold."""

_CELL_START = re.compile(rf"(?<![^\s)])(?:\d\d:|(?:{_CUBE_WORDS}|wins|losses|loses)\b)", _FLAGS)
_TAG = re.compile(r';\s*+\[(?P<name>[^"]+) "(?P<value>.*)"\]')
_LENGTH = re.compile(r"(?P<points>\d{1,9}) points? match\b.*", _FLAGS)
_HEADING = re.compile(r"game \d+", _FLAGS)
_SCORES = re.compile(
    r"(?>(?P<left_name>.*?) ?: ?(?P<left_score>\d{1,9}) )"
    r"(?P<right_name>.*?) ?: ?(?P<right_score>\d{1,9})",
    re.ASCII,
)
_ROW_NUMBER = re.compile(r"(\d+\))?", re.ASCII)
_FIRST_ROW = re.compile(r"1\) ?\d\d:")
_NAME_TAGS = ("Player 1", "Player 2")
_LONGEST_NAME = 28
_LAST_LEFT_COLUMN = 15
"""A cell alone in its row is the left one if it starts no later than in this column."""
_RIGHT_COLUMN = 38
"""The right cells are written from this column on."""


def _plain(line: str) -> str:
    """A line with single spaces between its words, and none around them."""
    return " ".join(line.split())


def is_header(line: str) -> bool:
    """Whether a line is a tag or the length of a match."""
    return bool(_TAG.fullmatch(line.strip()) or _LENGTH.fullmatch(_plain(line)))


def read_header(lines: Lines) -> dict[str, str]:
    """The tags, with the length, and the players' names from the first score if no tag has them."""
    tags: dict[str, str] = {}
    for place, (_, line) in enumerate(lines):
        if tag := _TAG.fullmatch(line.strip()):
            tags[tag["name"]] = tag["value"]
        elif length := _LENGTH.fullmatch(_plain(line)):
            tags["Length"] = length["points"]
        elif _HEADING.fullmatch(_plain(line)):
            _, following = lines[place + 1] if place + 1 < len(lines) else (0, "")
            if scores := _SCORES.fullmatch(_plain(following)):
                names = scores.group("left_name", "right_name")
                tags = dict(zip(_NAME_TAGS, names, strict=True)) | tags
            break
    if "Length" not in tags:
        raise ParseError("there is no line such as '7 point match'")
    return tags


def fill(lines: Lines, record: Record, node: Node) -> None:
    """Hang the headings and the cells under a root. Other text before the games is its comment."""
    comments = []
    for number, line in lines:
        text = _plain(line)
        if not game_of(node) and is_header(line):
            continue
        if text.startswith((";", "#")):
            comments.append((node, text[1:]))
        elif _awaits_score(node):
            if not (scores := _SCORES.fullmatch(text)):
                raise ParseError(f"expected the names and the score, not {brief(text)}", number)
            written = scores.group("left_score", "right_score")
            node.properties["score"] = [str(int(each)) for each in written]
        elif _HEADING.fullmatch(text):
            node = new_node(node, text, number, opens=True)
            node.properties["score"] = []
        elif game_of(node) or _FIRST_ROW.match(text):
            for player, cell in _cells(line.expandtabs(), number):
                node = new_node(node, cell, number)
                node.properties["player"] = [player]
        else:
            comments.append((node, text))
    set_comments(comments)
    if _awaits_score(node):
        raise ParseError("the file ends before the names and the score", node.line)


def _awaits_score(node: Node) -> bool:
    """Whether a node is a heading whose line of names and scores has yet to be read."""
    return node.properties.get("score") == []


def _cells(row: str, number: int) -> list[tuple[str, str]]:
    """The cells of a row, each after its player."""
    row = re.sub(r"\s", " ", row)
    starts = [found.start() for found in _CELL_START.finditer(row)]
    before_cells = row[: starts[0]] if starts else row
    if len(starts) > len(PLAYERS) or not _ROW_NUMBER.fullmatch(before_cells.strip()):
        raise ParseError(f"cannot read the row {brief(_plain(row))}", number)
    cells = [_plain(row[start:end]) for start, end in pairwise([*starts, len(row)])]
    if len(starts) == 1 and starts[0] > _LAST_LEFT_COLUMN:
        return [("black", cells[0])]
    return list(zip(PLAYERS, cells, strict=False))


def lay_out(record: Record, nodes: list[Node]) -> str:
    """The text of a record whose main line is `nodes`."""
    tags = {name: printable(value) for name, value in record.tags.items()}
    length = tags.pop("Length")
    for name in tags:
        if not name or '"' in name or not name.isprintable():
            raise OptionError(f"{brief(name)} cannot be the name of a tag")
    names = [
        _name(tags.get(tag, ""), player) for tag, player in zip(_NAME_TAGS, PLAYERS, strict=True)
    ]
    lines = [f'; [{name} "{value}"]' for name, value in tags.items()]
    lines += [*_remarks(record.root), "", f" {length} point match"]
    row_number, is_right_free = 0, False
    for node in nodes:
        entry = _plain(str(node.move))
        if "score" in node.properties:
            left, right = map(" {} : {}".format, names, node.properties["score"])
            lines += ["", f" {entry}", left.ljust(_RIGHT_COLUMN - 1) + right]
            row_number, is_right_free = 0, False
        else:
            is_left = node.properties["player"] == ["white"]
            if is_left or not is_right_free:
                if "point" in entry.lower():  # A row that begins with a result has no number.
                    lines.append("     ")
                else:
                    row_number += 1
                    lines.append(f"{row_number:3}) ")
            if not is_left:
                lines[-1] = lines[-1].ljust(_RIGHT_COLUMN - 1) + " "
            lines[-1] += entry if entry[0].isdigit() else f" {entry}"
            is_right_free = is_left and not node.comment
        lines += _remarks(node)
    return "\n".join(lines) + "\n"


def _name(given: str, player: str) -> str:
    """A name as a heading can hold it. The tag keeps it whole."""
    return _plain(given.replace(":", " ")).lstrip(";# ")[:_LONGEST_NAME] or player.title()


def _remarks(node: Node) -> list[str]:
    """A comment as lines that begin with `;`, or with `#` where `;` would make one a tag."""
    return [f"#{line[1:]}" if is_header(line) else line for line in remarks(node.comment, ";")]
