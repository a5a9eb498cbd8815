"""From the lines of a Sugoroku file to its matches, their settings and their entries."""

from __future__ import annotations

import re
from difflib import get_close_matches
from typing import Any, NamedTuple

from plyboard.backgammon.formats.closing import take_unfinished_note
from plyboard.backgammon.formats.nodes import Lines, new_node, set_comments
from plyboard.backgammon.formats.pasted import QUOTES, folded, pass_over
from plyboard.backgammon.formats.transcript import Splitter
from plyboard.backgammon.variants import SWITCHES, VARIANTS
from plyboard.core.checks import brief, one_of
from plyboard.errors import OptionError, ParseError
from plyboard.records import Node, Record

FIRST_LINE = "sugoroku 1"
NUMBER = re.compile(r"[0-9]+")

_ANY_VERSION = re.compile(r"sugoroku [0-9.]+")
_SETTINGS = ("variant", "points", "cube_limit", "seed", *SWITCHES)
_MISSPELLING_LIKENESS = 0.85
_CODE_FENCES = ("```", "~~~")
_FIRST_WORDS = ("game", "open", "white", "black", "draw", "result")
_PLAYER = "(?P<player>white|black)"
_ENTRIES = {
    "game": r"game (?P<number>[0-9]{1,9})",
    "open": r"open (?P<white_die>[0-9]) (?P<black_die>[0-9])",
    "turn": rf"{_PLAYER} (?P<dice>[0-9]+) ?:(?P<play>.*)",
    "cube": rf"{_PLAYER} (?P<word>double|take|drop|beaver)s",
    "concede": rf"{_PLAYER} concedes (?P<kind>single|gammon|backgammon)",
    "draw": r"draw",
    "result": r"result (?P<result>\S+ \S+ \S+ \S+)",
}
"""The pattern of each kind of entry."""


class SugorokuSplitter(Splitter):
    """A match begins with its first line, or if that is lost, with a variant after a game."""

    def __init__(self) -> None:
        self.has_begun = self.has_game = False

    def glued_start(self, line: str) -> int:
        before = line.removesuffix(FIRST_LINE)
        is_in_match = self.has_begun or before == FIRST_LINE
        return len(before) if is_in_match and before != line and "#" not in before else 0

    def take(self, line: str) -> int:
        text = _content(line)
        words = text.split()
        is_variant_after_game = self.has_game and len(words) == 2 and words[0] == "variant"
        if _ANY_VERSION.fullmatch(text) or is_variant_after_game:
            is_another = self.has_begun
            self.has_begun, self.has_game = True, False
            return 1 if is_another else 0
        self.has_game = self.has_game or (self.has_begun and words[:1] == ["game"])
        return 0


class Parts(NamedTuple):
    """The lines of a match by what they hold. A line with only a comment is in none."""

    title: Lines
    settings: Lines
    entries: Lines
    postscript: Lines


def parts_of(lines: Lines) -> Parts:
    """Sort a match's lines. What stands above its first line or below its last entry is prose."""
    written = [(number, line.partition("#")[0].strip()) for number, line in lines]
    written = [(number, text) for number, text in written if text]
    if not written:
        raise ParseError("the record is empty")
    texts = [folded(text) for _, text in written]
    first = next((place for place, text in enumerate(texts) if _ANY_VERSION.fullmatch(text)), 0)
    if texts[first] != FIRST_LINE:
        raise ParseError(f"the first line must be {FIRST_LINE!r}", written[first][0])
    places, end = range(first + 1, len(texts)), len(texts)
    start = next((place for place in places if texts[place].split()[:1] == ["game"]), None)
    if start is None:
        start = end = next((at for at in places if texts[at].startswith(_CODE_FENCES)), end)
    else:
        while not _is_meant_as_entry(texts[end - 1]) and end > start + 1:
            end -= 1
    return Parts(written[:first], written[first + 1 : start], written[start:end], written[end:])


def _is_meant_as_entry(text: str) -> bool:
    return text.partition(" ")[0] in _FIRST_WORDS


def read_settings(parts: Parts) -> dict[str, str]:
    """The settings as they are written. Of two with one name, the last counts."""
    tags = {}
    for number, text in parts.settings:
        words = text.split()
        if len(words) != 2:
            raise ParseError(f"{brief(' '.join(words))} is not a setting and its value", number)
        name, value = words
        tags[name] = value
    return tags


def fill(lines: Lines, parts: Parts, record: Record, node: Node) -> None:
    """Hang the entries and the comments under a root, and warn of what is skipped."""
    pass_over(record, parts.title)
    pass_over(record, parts.postscript)
    _warn_of_settings(record, parts.settings)
    entries, comments = dict(parts.entries), []
    for number, line in lines:
        text, mark, comment = line.partition("#")
        if text.strip() == entries.get(number):
            node = new_node(node, text.strip(), number, opens=folded(text).startswith("game "))
        if mark:
            comments.append((node, comment))
    set_comments(comments)
    take_unfinished_note(node)


def _warn_of_settings(record: Record, settings: Lines) -> None:
    """Warn of a setting that has no effect. The format allows any name, so most others pass."""
    seen = set()
    for number, text in settings:
        name = _plain_word(text.split()[0])
        if name in seen:
            record.warn(f"the setting {brief(name)} is given twice; the last counts", number)
        elif name not in _SETTINGS and (
            meant := get_close_matches(name, _SETTINGS, 1, _MISSPELLING_LIKENESS)
        ):
            record.warn(f"{brief(name)} sets nothing; it may be meant as {meant[0]!r}", number)
        seen.add(name)


def options_of(record: Record) -> dict[str, Any]:
    """The game's options, from a record's settings."""
    written = {_plain_word(name): value for name, value in record.tags.items()}
    tags = {name: _plain_word(value) for name, value in written.items()}
    if "variant" not in tags:
        raise OptionError("the record names no variant")
    if "seed" in tags:
        tags["seed"] = written["seed"]  # Each character of a seed bears on the dice.
    options: dict[str, Any] = {"variant": one_of("variant", tags["variant"], VARIANTS)}
    for name in ("points", "cube_limit", "seed"):
        if name in tags:
            options[name] = int(tags[name]) if NUMBER.fullmatch(tags[name]) else tags[name]
    for name in SWITCHES:
        if name in tags:
            options[name] = one_of(name, tags[name], ("on", "off")) == "on"
    return options | {"chance": "auto" if "seed" in tags else "manual"}


def read_entry(entry: str) -> tuple[str, dict[str, str]]:
    """The kind of an entry, and its fields by name."""
    line = folded(entry)
    for kind, pattern in _ENTRIES.items():
        if found := re.fullmatch(pattern, line):
            return kind, found.groupdict()
    raise ParseError(f"unknown line {brief(entry)}")


def _content(line: str) -> str:
    """A line without its comment, to compare."""
    return folded(line.partition("#")[0])


def _plain_word(word: str) -> str:
    """A setting's name or value, without the quotes or the colon that a person may add."""
    return folded(word).strip(QUOTES + ":")
