"""From the lines of one match to its tags, and to a node for each heading and cell."""

from __future__ import annotations

import re
from itertools import pairwise
from typing import NamedTuple

from plyboard.backgammon.engine.sides import PLAYERS
from plyboard.backgammon.formats.closing import take_unfinished_note
from plyboard.backgammon.formats.mat.grammar import (
    CELL_START,
    CELLS,
    HEADING,
    NAME_TAGS,
    SCORES,
    read_length,
    read_result,
    read_tag,
)
from plyboard.backgammon.formats.nodes import Lines, new_node, set_comments
from plyboard.backgammon.formats.pasted import folded, pass_over, single_spaced
from plyboard.core.checks import brief
from plyboard.errors import ParseError
from plyboard.records import Node, Record

_ROW_NUMBER = re.compile(r"(?<!\S)(\d{1,9})\)", re.ASCII)
_FIRST_ROW = re.compile(r"1\) ?\d\d:")
_UNNUMBERED_ROLL = re.compile(r"[1-6]{2}:(?: |$)")
_CUT_TAG = re.compile(r";\s*+\[[^\]]*+$")
_MEANT_AS_TAG = re.compile(r"; ?\[(?!Game \d)")  # `; [Game 1, Move 1: ...]` is a comment.
_COLUMN_GAP = re.compile(r"\S(?:\t|\s\s)")
_SET_UP = re.compile(r"; ?set pos=(?!-b----E-C---eE---c-e----B-)", re.IGNORECASE)
"""eXtreme Gammon's comment for a position other than the usual start."""

_FIRST_LEFT_COLUMN = 4
"""Left cells start no earlier than in this column, counting from that of the word `Game`."""
_LAST_LEFT_COLUMN = 15
"""A cell alone in its row is the left one if it starts no later than in this column."""


def header_and_games(lines: Lines) -> tuple[Lines, Lines]:
    """The lines before the first game, and the rest."""
    has_length = False
    for place, (_, line) in enumerate(lines):
        text = folded(line)
        has_length = has_length or read_length(line) is not None
        if has_length and (HEADING.fullmatch(text) or _FIRST_ROW.match(text)):
            return lines[:place], lines[place:]
    if not has_length:
        raise ParseError("there is no line such as '7 point match'")
    return lines, []


class Header(NamedTuple):
    """The tags, the lines that hold none, and the warnings, each of those after its line."""

    tags: dict[str, str]
    others: Lines
    warnings: list[tuple[int, str]]


def read_header(header: Lines, games: Lines) -> Header:
    """The tags, with the length, and the players' names from the first score if no tag has them."""
    length_line = max(number for number, line in header if read_length(line))
    tags: dict[str, str] = {}
    others, warnings = [], []
    for number, line in header:
        if tag := read_tag(line):
            if tags.get(tag.name, tag.value) != tag.value:
                warnings.append(
                    (number, f"the tag {brief(tag.name)} is given twice; the last counts")
                )
            tags[tag.name] = tag.value
        elif number == length_line and (length := read_length(line)):
            tags["Length"] = length.points
        else:
            others.append((number, line))
    number, line = games[1] if len(games) > 1 else (0, "")
    if scores := SCORES.fullmatch(single_spaced(line)):
        left, right = names = scores.group("left_name", "right_name")
        if left != right and [tags.get(tag) for tag in NAME_TAGS] == [right, left]:
            warnings.append(
                (number, "Player 1 has the right column; the players' tags were swapped")
            )
            tags = {_of_other_player(name): value for name, value in tags.items()}
        tags = dict(zip(NAME_TAGS, names, strict=True)) | tags
    return Header(tags, others, warnings)


def _of_other_player(name: str) -> str:
    """The name of a tag such as `Player 1 Elo` for the opponent. Any other name stays."""
    for own, other in (NAME_TAGS, NAME_TAGS[::-1]):
        if name.startswith(own):
            return other + name.removeprefix(own)
    return name


def fill(above: Lines, games: Lines, record: Record, root: Node) -> None:
    """Hang the headings and the cells under a root. Other text above the games is its comment."""
    reader = _Reader(root, has_columns=any(_COLUMN_GAP.search(line) for _, line in games))
    for number, line in above:
        reader.read_above_games(number, single_spaced(line))
    for number, line in games:
        reader.read(number, line.expandtabs())
    reader.finish()


class _Reader:
    """Takes the lines of one match in order, and keeps count of its games and rows."""

    def __init__(self, root: Node, *, has_columns: bool) -> None:
        self.record, self.node = root.record, root
        self.has_columns = has_columns  # A web page shows each run of spaces as one.
        self.comments: list[tuple[Node, str]] = []
        self.prose: Lines = []  # The latest lines, while they are no part of the match.
        self.game_number = self.row_number = self.margin = 0
        self.last_line = (0, "")

    def read_above_games(self, number: int, text: str) -> None:
        """Take a line of the header that is neither a tag nor the length."""
        if _MEANT_AS_TAG.match(text):
            self.record.warn(f"{brief(text)} cannot be read as a tag, so it sets nothing", number)
        elif not text.startswith((";", "#")):
            self.prose.append((number, text))
        self.comments.append((self.node, text[1:] if text.startswith((";", "#")) else text))

    def read(self, number: int, line: str) -> None:
        """Take a line from the first game on."""
        text = single_spaced(line)
        self.last_line = number, text
        if _CUT_TAG.match(text):
            self.prose.append((number, text))
        elif text.startswith((";", "#")):
            self._comment(number, text)
        elif self._awaits_score():
            self._scores(number, text)
        elif heading := HEADING.fullmatch(folded(text)):
            self._heading(number, line, int(heading["number"]))
        elif self._is_row(text):
            self._end_prose()
            self._rows(number, line)
        else:
            self.prose.append((number, text))

    def finish(self) -> None:
        """Take the end of the match's text."""
        if self._awaits_score():
            raise ParseError("the file ends before the names and the score", self.node.line)
        if self.last_line[1] == ";":  # It is all that is left of the next match's first tag.
            self.prose.append(self.last_line)
        self._end_prose()
        set_comments(self.comments)
        take_unfinished_note(self.node)

    def _end_prose(self) -> None:
        pass_over(self.record, self.prose)
        self.prose = []

    def _comment(self, number: int, text: str) -> None:
        if _SET_UP.match(text):
            self.record.warn("a position is set up here; it was ignored", number)
        self.comments.append((self.node, text[1:]))

    def _awaits_score(self) -> bool:
        """Whether the latest node is a heading whose names and scores have yet to be read."""
        return self.node.properties.get("score") == []

    def _scores(self, number: int, text: str) -> None:
        if not (scores := SCORES.fullmatch(text)):
            raise ParseError(f"expected the names and the score, not {brief(text)}", number)
        written = scores.group("left_score", "right_score")
        self.node.properties["score"] = [str(int(each)) for each in written]

    def _heading(self, number: int, line: str, game_number: int) -> None:
        self._end_prose()
        if game_number != (due := self.game_number + 1):
            self.record.warn(f"game {game_number} stands where game {due} is due", number)
        self.game_number, self.row_number = game_number, 0
        self.margin = len(line) - len(line.lstrip())
        self.node = new_node(self.node, single_spaced(line), number, opens=True)
        self.node.properties["score"] = []

    def _is_row(self, text: str) -> bool:
        """Whether a line is meant as a row, so that a fault in it is an error and no prose."""
        cell_starts = [found.start() for found in CELL_START.finditer(text)]
        if row_number := _ROW_NUMBER.match(text):
            is_empty = row_number.end() == len(text)
            return is_empty or bool(cell_starts) or not read_result(self.node)
        if not cell_starts or cell_starts[0]:
            return False
        if text[0].isdigit():
            return _UNNUMBERED_ROLL.match(text) is not None
        first_cell = text[: cell_starts[1]] if len(cell_starts) > 1 else text
        return not read_result(self.node) or CELLS.fullmatch(first_cell.strip()) is not None

    def _rows(self, number: int, line: str) -> None:
        """Take a line's row. Galaxy may go on with a second, which has the same number."""
        line = re.sub(r"\s", " ", line)
        found = list(_ROW_NUMBER.finditer(line))
        if len(found) > 2:
            raise ParseError(f"cannot read the row {brief(single_spaced(line))}", number)
        for place, each in enumerate(found):
            row_number, due = int(each[1]), self.row_number + 1
            is_repeat = place > 0 and row_number == self.row_number
            if row_number != due and not is_repeat:
                self.record.warn(f"row {row_number} stands where row {due} is due", number)
            self.row_number = row_number
        later_rows = [each.start() for each in found[1:]]
        for start, end in pairwise([0, *later_rows, len(line)]):
            self._row(number, line[start:end], margin=0 if start else self.margin)

    def _row(self, number: int, row: str, margin: int) -> None:
        starts = [found.start() for found in CELL_START.finditer(row)]
        label = (row[: starts[0]] if starts else row).strip()
        if len(starts) > len(PLAYERS) or (label and not _ROW_NUMBER.fullmatch(label)):
            raise ParseError(f"cannot read the row {brief(single_spaced(row))}", number)
        for player, (start, end) in zip(PLAYERS, pairwise([*starts, len(row)]), strict=False):
            self.node = new_node(self.node, single_spaced(row[start:end]), number)
            self.node.properties["player"] = [player]
        if len(starts) == 1:
            self.node.properties["player"] = [self._lone_player(number, starts[0] - margin, label)]

    def _lone_player(self, number: int, column: int, label: str) -> str:
        """Whose the latest cell is, which is alone in its row."""
        if column > _LAST_LEFT_COLUMN:
            return "black"
        result, previous = read_result(self.node), self.node.parent
        if result and not self.has_columns:
            self.record.warn(
                "the columns are lost; this result was taken as the left one's", number
            )
        # Galaxy writes the right player's loss straight after a full row's line break.
        is_after_full_row = previous is not None and previous.properties.get("player") == ["black"]
        is_at_line_start = not label and column < _FIRST_LEFT_COLUMN
        is_loss = result is not None and not result.is_win
        return "black" if is_loss and is_at_line_start and is_after_full_row else "white"
