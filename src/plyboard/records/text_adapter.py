"""A user's `TextFormat` as a `Format`: all that lies between one game's text and a file."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from plyboard.core import checks
from plyboard.errors import OptionError, ParseError, PlyboardError
from plyboard.game import Game
from plyboard.game.text_format import TextFormat
from plyboard.records.decoding import Source
from plyboard.records.format import MAX_RECORD_SIZE
from plyboard.records.main_line import MainLineFormat
from plyboard.records.node import Node
from plyboard.records.record import Record, refuse

# A BOM stands inside a file that was joined from several, and DOS ends a file with Ctrl-Z.
_FILE_MARKS = "\ufeff\x1a"


class _GameText(NamedTuple):
    line: int
    text: str


class TextAdapter(MainLineFormat):
    """A game is parsed as soon as it is read, since its tags come with it."""

    separator = ""

    def __init__(self, text_format: TextFormat[Any]) -> None:
        self.text_format = text_format
        self.name = text_format.name
        self.holds_many = type(text_format).starts_game is not TextFormat.starts_game

    def read(self, source: Source, options: Mapping[str, Any]) -> Iterator[Record]:
        for line, undecoded in self._game_texts(source.lines(MAX_RECORD_SIZE)):
            try:
                decoded = source.decode(undecoded)
                record = self.record_of(*self._parse(decoded.text, line))
                record.note_decoding(decoded)
            except ParseError as error:
                record = Record(self, {}, partial(refuse, error))
            record.line = line
            yield record

    def dump(self, record: Record) -> str:
        if any(map(_is_more_than_a_move, record.root.walk())):
            raise OptionError(
                f"{self.name} holds no comments, annotations or variations; "
                "remove them, or write record.game()"
            )
        text = self.text_format.dump(record.game(), dict(record.tags))
        checks.instance(f"what {self.name}'s dump returns", text, str)
        if not text.endswith("\n"):
            text += "\n"
        self._check_reads_back(text, record.tags)
        return text

    def _game_texts(self, lines: Iterable[str]) -> Iterator[_GameText]:
        """Cut a file into games. Blank lines are no game, unless the file holds just one."""
        for first, gathered in self._split(lines):
            filled = [place for place, line in enumerate(gathered) if line.strip()]
            if filled:
                start, end = filled[0], filled[-1] + 1
                yield _GameText(first + start, "\n".join(gathered[start:end]))
            elif not self.holds_many:
                yield _GameText(first, "")

    def _split(self, lines: Iterable[str]) -> Iterator[tuple[int, list[str]]]:
        """The lines from the start of each game to that of the next, with the first's number."""
        gathered: list[str] = []
        first, size = 1, 0
        for number, marked_line in enumerate(lines, 1):
            line = marked_line.strip(_FILE_MARKS)
            if gathered and self.text_format.starts_game(line.rstrip(), gathered[-1].rstrip()):
                yield first, gathered
                gathered, first, size = [], number, 0
            gathered.append(line)
            size += len(line) + 1
            if size > MAX_RECORD_SIZE:
                message = f"a record is over the limit of {MAX_RECORD_SIZE:,} characters"
                raise ParseError(message, first)
        yield first, gathered

    def _parse(self, text: str, first_line: int) -> tuple[Game[Any], Mapping[str, str]]:
        """The user's `parse`, with any failure as a `ParseError` whose line counts in the file."""
        try:
            parsed = self.text_format.parse(text)
        except ParseError as error:
            line = None if error.line is None else first_line + error.line - 1
            raise ParseError(error.message, line, error.column) from error
        except PlyboardError as error:
            raise ParseError(str(error)) from error
        except Exception as error:  # Plain parsing code meets bad text with a KeyError or the like.
            raise ParseError(f"not valid {self.name}: {checks.brief(error)}") from error
        match parsed:
            case (Game() as game, Mapping() as tags) if _is_all_text(tags):
                return game, tags
        wanted = "a game, and its tags as a mapping of text to text"
        raise OptionError(f"{self.name}'s parse must return {wanted}, not {checks.brief(parsed)}")

    def _check_reads_back(self, text: str, tags: Mapping[str, str]) -> None:
        """Refuse a text that would not be read as one game with these tags.

        Moves are not compared, since a format may leave out the forced ones, such as passes.
        """
        refusal = f"this game would not read back from {self.name}"
        # Two copies show whether the game would also be told apart from its neighbours in a file.
        copies = 2 if self.holds_many else 1
        try:
            found = list(self._game_texts(re.split(r"\r\n?|\n", text * copies)))
            if len(found) != copies or found[0].text != found[-1].text:
                raise OptionError(f"{refusal}: starts_game does not find exactly one game in it")
            _, tags_read = self._parse(found[0].text, found[0].line)
        except ParseError as error:
            raise OptionError(f"{refusal}: {error}") from error
        for name, value in tags.items():
            if tags_read.get(name) != value:
                raise OptionError(f"{refusal}: the tag {checks.brief(name)} is lost or changed")


def _is_all_text(tags: Mapping[object, object]) -> bool:
    return all(isinstance(name, str) and isinstance(value, str) for name, value in tags.items())


def _is_more_than_a_move(node: Node) -> bool:
    has_properties = any(name != "ply" for name in node.properties)
    is_annotated = bool(node.comment or node.comment_before or node.nags)
    return is_annotated or has_properties or len(node.children) > 1
