"""The base of PGN, PDN and PGN4: records from the shared grammar, and back to text."""

from __future__ import annotations

import re
from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain
from typing import Any, ClassVar

from plyboard.core.checks import brief
from plyboard.core.tables import Table
from plyboard.errors import OptionError, ParseError
from plyboard.game import Game
from plyboard.records import move_numbers, results
from plyboard.records.annotation import Annotation
from plyboard.records.charset import CANDIDATES, Decoded
from plyboard.records.chinese import chinese_encoding
from plyboard.records.commands import evaluation_text
from plyboard.records.decoding import Source
from plyboard.records.endings import TERMINATIONS, stated_ending
from plyboard.records.format import MAX_RECORD_SIZE, Format
from plyboard.records.header import Tags
from plyboard.records.move_numbers import Numbers
from plyboard.records.node import Node
from plyboard.records.notes import Evaluation
from plyboard.records.record import Record, refuse
from plyboard.records.results import UNKNOWN
from plyboard.records.sections import Section
from plyboard.records.tagged_reader import Grammar
from plyboard.records.tagged_writer import game_text, movetext_words, with_standard_names
from plyboard.records.timing import Timing, add_clocks, date_tags, time_control_tags
from plyboard.records.typography import plain, plain_outside_comments
from plyboard.rules import Status

ROSTER = {
    "Event": "?",
    "Site": "?",
    "Date": "????.??.??",
    "Round": "?",
    "White": "?",
    "Black": "?",
    "Result": "*",
}
"""The seven tags that every exported game has, with their values for "unknown"."""

_USUAL_RESULTS = frozenset(("1-0", "0-1", results.DRAW, UNKNOWN))
# The key in a record's options of a Result tag that its file had, and that is no result.
_ODD_RESULT = "odd result"


class TaggedFormat(Format):
    """A format of tags and movetext. Writing replays every line, so only legal games get out."""

    holds_variations = True
    grammar: ClassVar[Grammar]
    known_tags: ClassVar[tuple[str, ...]] = (*ROSTER, "SetUp", "FEN", "Variant")
    """The tags that are written in this case, whichever they were given in."""
    result_pattern: ClassVar[str] = rf"{results.SCORE.pattern}|{results.DRAW}"
    """The results of a finished game, in their standard spelling."""
    repeats_result: ClassVar[bool] = False
    """Whether the moves end with the result. If not, a `*` after them says nothing about it."""
    moves_a_number: ClassVar[int | None] = 2
    """How many moves one number covers, or `None` if that varies."""

    @abstractmethod
    def written(self, node: Node) -> tuple[str, str]:
        """A move's number, such as `3.` or `3...`, and its text as the format writes it.

        A number that ends in `...` is left out where the line runs on unbroken.
        """

    def dialect_of(self, record: Record) -> TaggedFormat:
        return self

    def result_of(self, game: Game[Any]) -> str:
        """The result that a game has come to, or `*`. A record's own is held against it."""
        return UNKNOWN

    def result_order(self, game: Game[Any]) -> Sequence[str]:
        """The players in the order of a result's figures."""
        return game.players

    def why_won(self, game: Game[Any], result: str) -> str:
        """The reason for a win that neither the board nor a tag explains."""
        return "resignation"

    def why_drawn(self, game: Game[Any]) -> str:
        """The reason for a draw that neither the board nor a tag explains."""
        return "agreement"

    def termination(self, reason: str) -> str:
        """The value of the Termination tag for a reason why a game ended."""
        return TERMINATIONS.get(reason, reason.replace("-", " "))

    def standard_result(self, text: str) -> str | None:
        """A result in its standard spelling, or `None` if it is none."""
        result = results.respelled(text)
        return result if result == UNKNOWN or re.fullmatch(self.result_pattern, result) else None

    def is_set_up(self, record: Record, root: Node) -> bool:
        """Whether a record gives its own starting position."""
        return bool(tag_value(record, "FEN"))

    def may_start_anywhere(self, record: Record, root: Node) -> bool:
        """Whether a record's first move may have any number, and be any player's."""
        return self.is_set_up(record, root)

    def numbers_to_check(self, root: Node, numbers: Numbers) -> Numbers:
        """Those numbers of the main line that must fit its moves."""
        return numbers

    def ordered_tags(self, record: Record) -> Mapping[str, str]:
        """The tags to write, in order."""
        return self.standard_tags(record, record.tags)

    def standard_tags(self, record: Record, given_tags: Mapping[str, str]) -> dict[str, str]:
        """A record's tags with standard names, a standard result, and no `SetUp` that is untrue."""
        tags = with_standard_names(given_tags, self.known_tags)
        for name in ("FEN", "StartFen4") & tags.keys():
            tags[name] = plain(tags[name])
        if tags.get("SetUp") == "1" and not self.is_set_up(record, record.root):
            del tags["SetUp"]
        if (given := tags.get("Result")) is None:
            return tags
        if result := self.standard_result(given):
            return tags | {"Result": result}
        if given != record.options.get(_ODD_RESULT):
            raise OptionError(f"the tag Result is {brief(given)}, and not a result such as 1/2-1/2")
        return tags | {"Result": UNKNOWN, "OriginalResult": given}

    def end_marker(self, record: Record, result: str) -> str:
        """What follows the last move."""
        return result if self.repeats_result else UNKNOWN

    def note_missing_marker(self, record: Record, section: Section) -> None:
        """Warn that nothing marks the end of a game's text."""
        message = "no result or * ends the game, so it may be cut short; it was read as it stands"
        record.warn(message, section.last_movetext_line or None)

    def read(self, source: Source, options: Mapping[str, Any]) -> Iterator[Record]:
        for section in self.grammar.sections(source.lines(MAX_RECORD_SIZE)):
            yield self._record(section, source, options)

    def examine(self, record: Record, game: Game[Any]) -> None:
        result = self.standard_result(tag_value(record, "Result")) or UNKNOWN
        on_board = UNKNOWN if result == UNKNOWN else self.result_of(game)
        if on_board != UNKNOWN and not results.agree(result, on_board):
            record.warn(
                f"the moves end in {on_board} ({game.status().reason}), but the result is given"
                f" as {brief(result)}, which was kept",
                (record.main_line() or [record.root])[-1].line,
            )

    def status(self, record: Record, game: Game[Any]) -> Status:
        result = self.standard_result(tag_value(record, "Result")) or UNKNOWN
        if result == UNKNOWN or results.agree(result, self.result_of(game)):
            return game.status()
        termination = tag_value(record, "Termination")
        guess_reason = partial(self._guess_reason, game, result)
        return stated_ending(result, termination, self.result_order(game), guess_reason)

    def add_timing(self, record: Record, timing: Timing) -> None:
        record.tags |= date_tags("Date", timing) | time_control_tags(timing)
        if timing.status.is_over and timing.status.reason:
            record.tags.setdefault("Termination", self.termination(timing.status.reason))
        add_clocks(record, timing)

    def evaluation_text(self, node: Node, annotation: Annotation) -> str:
        """`[%eval]` in pawns or men, as lichess writes it, unless the comment has one."""
        if "[%eval" in node.comment:
            return ""
        if annotation.evaluation is None:
            return super().evaluation_text(node, annotation)
        evaluation = annotation.evaluation
        if evaluation.score is not None:
            evaluation = Evaluation(round(evaluation.score))
        return f"[%eval {evaluation_text(evaluation)}]"

    def dump(self, record: Record) -> str:
        words = movetext_words(record.root, self.written)
        tags = self.ordered_tags(record)
        return game_text(tags, [*words, self.end_marker(record, tags.get("Result", UNKNOWN))])

    def movetext(self, record: Record) -> str:
        """The moves on one line, with no end marker."""
        return " ".join(movetext_words(record.root, self.written))

    def record_of(
        self, tags: dict[str, str], movetext: str, line: int, options: Mapping[str, Any]
    ) -> Record:
        """The record of some tags, and of a movetext that starts on a line and is parsed later."""
        return Record(self, tags, partial(self._fill, movetext, line), options)

    def parse_moves(self, movetext: str, line: int, record: Record, root: Node) -> None:
        """Build the tree of a movetext that starts on a line, and check its numbers."""
        numbers = self.numbers_to_check(root, self.grammar.parse(movetext, line, record, root))
        if not self.is_set_up(record, root) and tag_value(record, "SetUp") == "1":
            record.warn(
                "the tag SetUp announces a FEN, and there is none; the usual start was used"
            )
        is_free = self.may_start_anywhere(record, root)
        for number_line, message in move_numbers.jumps(numbers, self.moves_a_number, is_free):
            record.warn(message, number_line)

    def settle_result(self, record: Record, marker: str | None, line: int | None) -> None:
        """Give the Result tag the standard spelling of what it and the marker say."""
        name = next((name for name in record.tags if name.lower() == "result"), "Result")
        given = record.tags.get(name, "")
        in_tag = self.standard_result(given)
        at_end = self.standard_result(marker or "") or UNKNOWN
        kept = in_tag if at_end == UNKNOWN else at_end
        if kept is None:
            record.options[_ODD_RESULT] = given
            record.warn(
                f"the tag Result is {brief(given)}, which is no result; it was kept as it is"
            )
            return
        if at_end == UNKNOWN:
            is_at_odds = self.repeats_result and marker is not None and in_tag != UNKNOWN
        elif in_tag is None or in_tag == UNKNOWN:
            is_at_odds = given.strip() not in ("", "?")
        else:
            is_at_odds = not results.agree(in_tag, at_end)
            kept = at_end if is_at_odds and self._moves_end_in(at_end, record) else in_tag
        if is_at_odds:
            message = f"the tag Result is {brief(given)}, but the moves end with {at_end}"
            record.warn(f"{message}; {brief(kept)} was kept", line)
        if kept != UNKNOWN:
            record.tags[name] = kept

    def _record(self, section: Section, source: Source, options: Mapping[str, Any]) -> Record:
        """The record of one game's text, whose moves are parsed when they are asked for."""
        tags, fault, decoded = section.header.tags, section.fault, None
        movetext = "".join(section.pieces)
        if not (movetext.isascii() and "".join(chain.from_iterable(tags)).isascii()):
            try:
                tags, movetext, decoded = _decoded(tags, movetext, source)
            except ParseError as error:
                fault = fault or error
        by_name, marker = dict(tags), section.marker
        if marker is None:
            movetext, marker = _without_score(movetext, by_name.get("Result", ""))
        if fault:
            record = Record(self, by_name, partial(refuse, fault), options)
        else:
            record = self.record_of(by_name, movetext, section.movetext_line, options)
        record.line, record.encoding = section.line, source.encoding or "utf-8"
        if decoded:
            record.note_decoding(decoded)
        if len(by_name) < len(tags):
            join_repeated_tags(record, tags)
        for text in section.passed_over:
            record.warn(text.warning(), text.line)
        if section.quoted_line:
            record.warn("the > of quoted mail was skipped on each line", section.quoted_line)
        if marker is None and not fault:
            self.note_missing_marker(record, section)
        if marker not in _USUAL_RESULTS or marker != by_name.get("Result"):
            last_line = section.last_movetext_line or None
            self.dialect_of(record).settle_result(record, marker, last_line)
        return record

    def _guess_reason(self, game: Game[Any], result: str, is_won: bool) -> str | None:
        """There is no guess where the board belies the result, or for a win without a move."""
        if game.status().is_over:
            return None
        if is_won:
            return self.why_won(game, result) if game.history else None
        return self.why_drawn(game)

    def _moves_end_in(self, result: str, record: Record) -> bool:
        """Whether the board bears a result out."""
        with suppress(ParseError):
            game = self.replay(record, [record.root, *record.main_line()])
            return results.agree(result, self.result_of(game))
        return False

    def _fill(self, movetext: str, line: int, record: Record, root: Node) -> None:
        self.dialect_of(record).parse_moves(movetext, line, record, root)


def tag_value(record: Record, name: str) -> str:
    """What a tag says to the rules, whatever the case of its name; empty if there is none.

    Of several that differ in case alone the last one counts, with a warning.
    """
    name = name.lower()
    values = [str(record.tags[key]) for key in _KEYS_BY_NAME[tuple(record.tags)].get(name, ())]
    if not values:
        return ""
    if len(set(values)) > 1:
        record.warn(f"the tag {name} is given in several cases; {brief(values[-1])} was taken")
    return plain(values[-1]).strip()


def _keys_by_name(keys: tuple[str, ...]) -> dict[str, list[str]]:
    """For each name in lower case, the ways in which some tags spell it."""
    spellings: dict[str, list[str]] = {}
    for key in keys:
        spellings.setdefault(str(key).lower(), []).append(key)
    return spellings


_KEYS_BY_NAME = Table(_keys_by_name, limit=256)  # The games of a file mostly have the same tags.


def _decoded(tags: Tags, movetext: str, source: Source) -> tuple[Tags, str, Decoded]:
    """A game's tags and movetext in the one encoding that fits them all, and how that was found."""
    # Each name and value goes on a line of its own, as none of them holds a line break.
    header = "".join(f"{text}\n" for text in chain.from_iterable(tags))
    chinese = chinese_encoding(header + movetext, tags)
    # A stray dash would mislead the guess, and be garbled by it. In Chinese it is half a character.
    if source.encoding is None and not chinese:
        movetext = plain_outside_comments(movetext)
    decoded = source.decode(header + movetext, [chinese] if chinese else CANDIDATES)
    *texts, movetext = decoded.text.split("\n", 2 * len(tags))
    names, values = texts[::2], texts[1::2]
    return list(zip(names, values, strict=True)), plain_outside_comments(movetext), decoded


def _without_score(movetext: str, result: str) -> tuple[str, str | None]:
    """The moves, and the score that ends them if it repeats the Result tag.

    Such a score, as checkers' `4-6` or a double forfeit's `0-0`, would be taken for a move.
    """
    if results.SCORE.fullmatch(result) and movetext.rsplit(maxsplit=1)[-1:] == [result]:
        return movetext.rstrip().removesuffix(result), result
    return movetext, None


def join_repeated_tags(record: Record, tags: Tags) -> None:
    """Give a tag that is repeated all of its different values, joined by line breaks."""
    values: dict[str, list[str]] = {name: [] for name in record.tags}
    for name, value in tags:
        values[name].append(value)
    for name, each in values.items():
        if len(each) > 1:
            record.tags[name] = "\n".join(dict.fromkeys(each))
            kept = brief(record.tags[name])
            record.warn(f"the tag {brief(name)} comes {len(each)} times, and was read as {kept}")
