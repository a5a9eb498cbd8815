"""Notes as commands in a comment, such as `[%clk 0:03:00]`. All formats but SGF hold them so."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from plyboard.core.checks import brief
from plyboard.core.coords import is_coord
from plyboard.core.markings import COLORS, Arrow, Mark
from plyboard.core.tables import Table
from plyboard.errors import CoordError, OptionError
from plyboard.records.notes import Evaluation, PlyNotes, Spelling
from plyboard.rules import Position

_COMMAND = re.compile(r"\[%(\w*+)\s*+([^\[\]]*+)\]")
_CLOCK_NAMES = ("clk", "clock")
_TIME = re.compile(r"(?:(\d{1,6}):)?(\d{1,4}):(\d\d?(?:\.\d{1,9})?)", re.ASCII)
# A score may have the search's depth after a comma.
_EVALUATION = re.compile(
    r"(?:#(?P<wins_in>[-+]?\d{1,6})|(?P<score>[-+]?(?:\d{1,6}(?:\.\d{0,20})?|\.\d{1,20})))"
    r"(?P<depth>, ?\d{1,4})?",
    re.ASCII,
)
_COLORS = {color[0].upper(): color for color in COLORS}
_USUAL_COLOR = "green"
_LONGEST_ENTRY = 24


class Commands(Spelling):
    """Of two commands of one kind the first counts, but all arrows and marks do."""

    def clock(self, node: Any) -> float | None:
        clocks = (_clock_of(node, value) for value in _values(node.comment, *_CLOCK_NAMES))
        return next((each for each in clocks if each is not None), None)

    def evaluation(self, node: Any) -> Evaluation | None:
        return next(filter(None, map(_read_evaluation, _values(node.comment, "eval"))), None)

    def arrows(self, node: Any) -> Iterator[Arrow]:
        entries = _entries(node.comment, "cal")
        return filter(None, (_read_arrow(entry, node.position) for entry in entries))

    def marks(self, node: Any) -> Iterator[Mark]:
        entries = _entries(node.comment, "csl")
        return filter(None, (_read_mark(entry, node.position) for entry in entries))

    def remark(self, node: Any) -> str:
        return without_commands(node.comment)

    def for_table(self, node: Any) -> PlyNotes:
        return _NOTES[node.comment] or super().for_table(node)

    def write_clock(self, node: Any, seconds: float | None) -> None:
        value = "" if seconds is None else _time_text(seconds)
        if for_both := _with_movers_time(node, value):
            node.comment = _with_command(node.comment, ("clock", "clk"), for_both)
        else:
            node.comment = _with_command(node.comment, _CLOCK_NAMES, value)

    def write_evaluation(self, node: Any, evaluation: Evaluation | None) -> None:
        value = "" if evaluation is None else evaluation_text(evaluation)
        node.comment = _with_command(node.comment, ("eval",), value)

    def write_arrows(self, node: Any, arrows: Sequence[Arrow]) -> None:
        entries = (_entry(node.position, color, *ends) for *ends, color in arrows)
        node.comment = _with_command(node.comment, ("cal",), ",".join(entries))

    def write_marks(self, node: Any, marks: Sequence[Mark]) -> None:
        for mark in marks:
            if mark.shape != "circle":
                raise OptionError(f"this format marks a square with a circle, not a {mark.shape}")
        entries = (_entry(node.position, mark.color, mark.square) for mark in marks)
        node.comment = _with_command(node.comment, ("csl",), ",".join(entries))

    def write_remark(self, node: Any, remark: str) -> None:
        if command := _COMMAND.search(remark):
            raise OptionError(f"{brief(command[0])} would be read as a command; put it in comment")
        commands = [found[0] for found in _COMMAND.finditer(node.comment)]
        node.comment = " ".join([*commands, remark]).strip()

    def unreadable(self, node: Any) -> Iterator[str]:
        if "[%" not in node.comment or _NOTES[node.comment]:
            return
        for name, value in _COMMAND.findall(node.comment):
            if (name in _CLOCK_NAMES and not _is_clock(value)) or (
                name == "eval" and not _read_evaluation(value)
            ):
                yield f"[%{name} {value}]"
        for name, read in (("cal", _read_arrow), ("csl", _read_mark)):
            for entry in _entries(node.comment, name):
                if not read(entry, node.position):
                    yield f"[%{name} {entry}]"


COMMANDS = Commands()


def notes_by_text_alone(comment: str) -> PlyNotes | None:
    """The notes of a comment, unless one needs a position or is damaged."""
    clock = evaluation = None
    for name, value in _COMMAND.findall(comment):
        if name == "clk" and clock is None:
            if (clock := _SECONDS[value]) is None:
                return None
        elif name == "eval" and evaluation is None:
            if (evaluation := _read_evaluation(value)) is None:
                return None
        elif name in (*_CLOCK_NAMES, "eval", "cal", "csl"):
            return None
    score, wins_in = evaluation or (None, None)
    return PlyNotes(clock, score, wins_in, without_commands(comment))


_NOTES = Table(notes_by_text_alone, limit=1 << 12)  # A comment that is a clock alone often recurs.


def _values(comment: str, *names: str) -> list[str]:
    """What follows the name, in each command that has one of these."""
    return [value for name, value in _COMMAND.findall(comment) if name in names]


def _entries(comment: str, name: str) -> list[str]:
    return ",".join(_values(comment, name)).replace(",", " ").split()


def without_commands(comment: str) -> str:
    """What a person wrote in a comment."""
    if "[%" not in comment:
        return comment
    lines = _COMMAND.sub(" ", comment).split("\n")
    return "\n".join(" ".join(line.split()) for line in lines).strip()


def _with_command(comment: str, names: Sequence[str], value: str) -> str:
    """A comment with a command of the first name in place of all that have any of these names.

    An empty value only removes them.
    """
    new = f"[%{names[0]} {value}]" if value else ""
    old = [each for each in _COMMAND.finditer(comment) if each[1] in names]
    if not old:
        return f"{comment} {new}".strip() if new else comment
    for later in reversed(old[1:]):
        comment = _replaced(comment, later, "")
    return _replaced(comment, old[0], new).strip()


def _replaced(comment: str, old: re.Match[str], new: str) -> str:
    before, after = comment[: old.start()], comment[old.end() :]
    return before + new + after if new else f"{before.rstrip(' ')} {after.lstrip(' ')}"


def _read_seconds(text: str) -> float | None:
    if not (time := _TIME.fullmatch(text.strip())):
        return None
    hours, minutes, seconds = time.groups("0")
    return round(3600 * int(hours) + 60 * int(minutes) + float(seconds), 9)


_SECONDS = Table(_read_seconds, limit=1 << 15)


def _times_by_colour(value: str) -> dict[str, float | None]:
    """The times of a clock that gives one for each side, as PDN's `w0:10:00 B0:09:30` does."""
    return {word[0].lower(): _SECONDS[word[1:]] for word in value.split() if word[0] in "wWbB"}


def _is_clock(value: str) -> bool:
    times = _times_by_colour(value).values() or [_SECONDS[value]]
    return None not in times


def _clock_of(node: Any, value: str) -> float | None:
    if (times := _times_by_colour(value)) and node.parent:
        return times.get(node.parent.position.turn[0])
    return _SECONDS[value]


def _with_movers_time(node: Any, time: str) -> str:
    """A clock that has the other side's time, with a new one for the mover; or else nothing."""
    words = " ".join(_values(node.comment, *_CLOCK_NAMES)).split()
    if not (node.parent and (coloured := [word for word in words if word[0] in "wWbB"])):
        return ""
    mover = node.parent.position.turn[0]
    others = [word for word in coloured if word[0].lower() != mover]
    if not others:
        return ""
    return f"{mover}{time} {others[0]}" if time else others[0]


def _time_text(seconds: float) -> str:
    """A time such as `0:02:59.5`, to the millisecond."""
    whole, milliseconds = divmod(round(seconds * 1000), 1000)
    fraction = f".{milliseconds:03}".rstrip("0") if milliseconds else ""
    return f"{whole // 3600}:{whole // 60 % 60:02}:{whole % 60:02}{fraction}"


def _read_evaluation(value: str) -> Evaluation | None:
    """A score is in pawns, but ChessBase writes a whole number of centipawns and a depth."""
    if not (found := _EVALUATION.fullmatch(value.strip())):
        return None
    if found["wins_in"]:
        return Evaluation(wins_in=int(found["wins_in"]))
    is_in_centipawns = found["depth"] and "." not in found["score"]
    return Evaluation(float(found["score"] if is_in_centipawns else found["score"] + "e2"))


def evaluation_text(evaluation: Evaluation) -> str:
    """The value of `[%eval]`, with two decimals as lichess writes it, or more if it needs them."""
    score, wins_in = evaluation
    if score is None:
        return f"#{wins_in}"
    pawns, _, decimals = f"{score / 100:z.8f}".partition(".")
    return f"{pawns}.{decimals.rstrip('0').ljust(2, '0')}"


def _entry(position: Position[Any], color: str | None, *coords: Any) -> str:
    """A colour's letter and some squares, as in `Ge2e4`. Numbered squares get equal widths."""
    names = [position.to_square(coord) for coord in coords]
    if all(map(str.isdigit, names)):
        names = [name.zfill(max(2, *map(len, names))) for name in names]
    separator = "-" if any(map(is_coord, names)) else ""
    return (color or _USUAL_COLOR)[0].upper() + separator.join(names)


def _read_mark(entry: str, position: Position[Any]) -> Mark | None:
    color, coord = _COLORS.get(entry[0]), _coord(entry[1:], position)
    return Mark(coord, color) if color and coord else None


def _read_arrow(entry: str, position: Position[Any]) -> Arrow | None:
    """Nothing need part the two squares, so they are cut apart as near the middle as can be."""
    color, squares = _COLORS.get(entry[0]), entry[1:]
    if not color or len(entry) > _LONGEST_ENTRY:
        return None
    for cut in sorted(range(1, len(squares)), key=lambda cut: abs(2 * cut - len(squares))):
        origin = _coord(squares[:cut], position)
        if origin and (target := _coord(squares[cut:].removeprefix("-"), position)):
            return Arrow(origin, target, color)
    return None


def _coord(name: str, position: Position[Any]) -> str | None:
    with suppress(CoordError):
        return position.from_square(name.lstrip("0") if name.isdigit() else name)
    return None
