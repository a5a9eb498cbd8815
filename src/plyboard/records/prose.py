"""Telling the moves of PGN, PDN and PGN4 from the text that people put around a game.

Moves are known by a loose shape that a mistyped one has too, so that it is refused as a move and
not skipped as a title. Every function here takes text that `typography.plain` has been over.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass

from plyboard.core.checks import brief

_FORUM_TAGS = "pgn4?|pdn|code|quote|pre|spoiler"
_FENCE_OR_FORUM_TAG = (
    r"(?:```++|~~~++)(?:[ ]?[a-z]++4?\s*+$)?"
    rf"|(?i:\[/?(?:{_FORUM_TAGS})(?:(?: \w++)?=[^\[\]]*+)?\]|</?(?:{_FORUM_TAGS})\b[^<>]*+>)"
)
MARKUP = re.compile(rf"{_FENCE_OR_FORUM_TAG}|`")
"""What sets a game off in Markdown, a forum or a web page."""
QUOTE_MARKS = re.compile(r"\s*+(?:>(?!=)\s?)++")
"""What starts a line of quoted mail."""

_END_OF_PROSE = re.compile(rf'{_FENCE_OR_FORUM_TAG}|\[[A-Z]\w*+ "[^"]*+"\]\s*+(?:$|[\[\d])')
_MAIL_HEADER = re.compile(r"(?:Subject|From|To|Cc|Date|Re|Fwd?): ", re.IGNORECASE)
_RULE = re.compile(r"[-=_*#~]{2,}+\s*+$")  # A line across the page, or above a signature.
_HEADING = re.compile(r'#++ \w|\d{4}[-./]\d|\[\w[^"]*\]$')  # Or a date, or a title in brackets.
_PAIRING = re.compile(r", | - | vs?\b")

_MOVE = (
    r"(?:[RBYG]:)?(?:"  # Vortex says whose move it is.
    r"[^\s\d.(]?[a-n]?\d{0,2}[-x:]?[KQRBN]?[a-z]\d{1,2}(?:[-x:][a-n]\d{1,2})*+(?:=?[A-Z])?"
    r"|[KQRBN]?[a-z]{1,3}\d{1,2}|[A-H][1-8]"  # A letter too many, or a capital.
    r"|[KQRBN][a-h]?x?[a-h]|[a-h]x[a-h]"  # No rank.
    r"|(?![012][-:][012]\b)\d\d?(?:-\d\d?|(?:[x:]\d\d?)++)"  # Checkers, unless it is a result.
    r"|[O0o]-[O0o](?:-[O0o])?|--|Z0|/FEN|(?<=:)resign"
    r")[+#!?*]*+(?![^\s(){;$])"
)
_RESULT = r"(?:\*|[01](?:-[01]){3}|[012½][-:][012½]|1/2(?:-1/2)?)"
_NUMBER = r"\d{1,3}+ ?[.…][.… ]*+"
_SURELY_MOVES = re.compile(rf"{_NUMBER}{_MOVE}\s*+(?:[{{($.*]|{_MOVE}|{_RESULT}(?!\S))")
_NUMBERED = re.compile(rf"{_NUMBER}(?!\d++\.|\d{{4}})")  # A date is no move number.
_FIRST_NUMBER = re.compile(r"\s*+0?1(?: ?\.(?!\s*+[.…])| ++(?=\w++[-x]?\d))")
_FIRST_MOVE = re.compile(rf"(?<![^\s:])1\. ?{_MOVE}")
_RESULT_AT_END = re.compile(rf"(?<!\S){_RESULT}$")
_LETTER = r"(?:[^\W\d_]|[\udc80-\udcff])"
_LONG_WORD = re.compile(rf"{_LETTER}{{4,}}+(?!\d)")
_TOKEN = re.compile(
    rf"\{{[^}}]*+|;.*|{_NUMBER}|(?P<move>{_MOVE})"
    rf"|(?P<word>{_LETTER}{{3}}(?![^\s,.:!?)])|[^\s{{(]*?{_LETTER}{{4}}(?!\d)\S*+)|[^\s{{(]++"
)
_ENOUGH = 200  # So many characters of a line show what it is.


@dataclass(slots=True)
class PassedOver:
    """Some lines of text before or after a game."""

    line: int
    last_line: int
    first_text: str
    is_after_start: bool = False

    def quoted(self) -> str:
        """Its start, for a message. Bytes that are not UTF-8 are not guessed at."""
        return brief(re.sub("[\ud800-\udfff]", "\ufffd", self.first_text.strip()))

    def warning(self) -> str:
        """The sentence that says what became of it."""
        text = self.quoted()
        if self.last_line == self.line:
            return f"{text} is not part of a game, and was skipped"
        return f"the text from {text} to line {self.last_line} is not a game, and was skipped"


def start_of_moves(
    line: str, start: int = 0, following: Iterable[str] = (), *, is_first: bool = False
) -> int | None:
    """Where a game's moves begin in the rest of a line, or `None` if that is prose.

    A line that has both words and moves is judged by its end, and by the lines that follow. If
    none follows and no game came before, its moves are what the file is for.

    >>> [start_of_moves(line) for line in ("1. e9 e5", "The Najdorf, 6. Bg5", "Try 1. e4 e5 *")]
    [0, None, 4]
    """
    if _SURELY_MOVES.match(line, start):
        return start
    window = line[start : start + _ENOUGH]
    end = end_of_prose(window, 0)
    text, markup_or_tag = window[:end].rstrip(), window[end:]
    if _MAIL_HEADER.match(text) or _RULE.match(text):
        return None
    kinds = _kinds_of_words(text)
    moves, words = kinds.count("move"), kinds.count("word")
    is_numbered = _NUMBERED.match(text) is not None
    if not moves and not is_numbered:
        return None
    if moves >= words and (is_numbered or not words or kinds[0] == "move"):
        return start
    ending = text if len(line) - start < _ENOUGH else line[-_ENOUGH:].rstrip()
    is_ended = ending.endswith(" *") or (moves > 1 and _RESULT_AT_END.search(ending))
    next_line = markup_or_tag or next(filter(str.strip, following), "")
    if not (is_ended or _goes_on(next_line) or (is_first and moves and not next_line)):
        return None
    first_move = _FIRST_MOVE.search(text)
    if first_move and "move" not in _kinds_of_words(text[: first_move.start()]):
        return start + first_move.start()
    return start if is_numbered or moves > words else None


def end_of_prose(line: str, start: int) -> int:
    """Where prose gives way to markup or a tag, or else the end of the line."""
    found = _END_OF_PROSE.search(line, start + 1)
    return found.start() if found else len(line)


def is_clearly_prose(line: str) -> bool:
    """Whether a line is prose even where a game could go on, so that it takes more to show it."""
    text = line.strip()
    if _NUMBERED.match(text) or start_of_moves(text) is not None:
        return False
    if _RULE.match(text) or _HEADING.match(text):
        return True
    ends_the_game = _RESULT_AT_END.search(text[-_ENOUGH:]) and not _PAIRING.search(text)
    has_words = "word" in _kinds_of_words(text[:_ENOUGH])
    return has_words and not (ends_the_game or text.startswith(("[", "(")))


starts_with_long_word = _LONG_WORD.match
"""A quick test that no line of moves passes."""
has_first_number = _FIRST_NUMBER.match
"""Whether a line starts as a game does, with `1.` and not `1...`."""


def moves_go_on(lines: Iterable[str]) -> bool:
    """Whether the first of some lines that is not prose continues a game, and starts no other."""
    for line in filter(str.strip, lines):
        text = line.strip()
        if _RESULT_AT_END.match(text):
            return True
        if text.startswith("[") or MARKUP.match(text) or start_of_moves(text) is not None:
            return _goes_on(text)
    return False


def _goes_on(line: str) -> bool:
    text = line.strip()
    return start_of_moves(text) == 0 and not has_first_number(text) and not text.startswith("[")


def _kinds_of_words(text: str) -> list[str]:
    """`move` or `word` for each that a text has outside comments. Numbers and signs are neither."""
    return [token.lastgroup for token in _TOKEN.finditer(text) if token.lastgroup]
