"""A fast way to cut a PGN file into games, for those that are laid out as programs write them.

A plain game has one simple tag on each line, a blank line, moves with comments but no variations,
and the result that its tag has. Then come a blank line and the next game's first tag. Of such text
the general reader would doubt nothing. All other text is left to it, until it has finished a game.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import TypeVar

from plyboard.core.tables import Table
from plyboard.records.decoding import has_stray_bytes
from plyboard.records.text_window import TextWindow

G = TypeVar("G")
MakeGame = Callable[[tuple[str, ...], list[str], str, int], G]
"""Takes the names and the values of a game's tags, its moves without the result, and its line."""

_LONGEST_GAME = 50_000  # This keeps a plain game within every limit of a record.
_EMPTIED_HEADER = re.compile(r'\[\w+ "\](?:\n\[\w+ "\])*', re.ASCII)
_GAP_BEFORE_GAME = re.compile(r'\n{2,9}+(?=\[\w++ "[^"\\\n]*+"\]\n)')
_GAP_AT_END = re.compile(r"\n{1,9}+\Z")
_RESULTS = frozenset(("1-0", "0-1", "1/2-1/2", "*"))
_FIRST_MOVES = tuple(number + letter for number in ("1. ", "1.") for letter in "abcdefghN")
# Outside a comment, each of these could be part of a result, a tag, a variation or markup.
_SIGNS = b'{}:*/["();<`'
_ALL_BUT_SIGNS = bytes(set(range(128)).difference(_SIGNS))
_COMMENTS_ALONE = re.compile(rb"(?:\{[^}]*+\})*+")
_DASH_OF_RESULT = re.compile(r"-(?:(?<=[015]-)|(?<=[015] -))")
# What could be a blank line, an escape, quoted mail or prose, in moves that take several lines.
_DOUBTFUL_LINE = re.compile(r"\n(?:[^!-~]|[%>]|[A-Za-z]{4,}+(?!\d))")


def _tag_names(emptied_header: str) -> tuple[str, ...]:
    """The names in a header that has `"` for each value. There are none unless it is plain."""
    names = tuple(re.findall(r"\w+", emptied_header))
    is_plain = _EMPTIED_HEADER.fullmatch(emptied_header) and len(set(names)) == len(names)
    return names if is_plain and "Result" in names else ()


def _are_all_in_comments(signs: bytes) -> bool:
    return _COMMENTS_ALONE.fullmatch(signs) is not None


# Once their values and their moves are left out, the games of a file are much alike. So looking
# the rest up is quicker than running a pattern over all of a game.
_TAG_NAMES = Table(_tag_names, limit=256)
_ARE_ALL_IN_COMMENTS = Table(_are_all_in_comments, limit=1024)


def plain_games(window: TextWindow, make_game: MakeGame[G]) -> Iterator[list[G]]:
    """Take the plain games that come next, some at a time. A game must start at the window."""
    while True:
        yield _plain_games_in_view(window, make_game)
        text, at = window.text, window.at
        lacks_end_of_game = len(text) - at < _LONGEST_GAME and text.find("\n\n[", at) < 0
        if window.has_all or not lacks_end_of_game:
            return
        window.extend()


def _plain_games_in_view(window: TextWindow, make_game: MakeGame[G]) -> list[G]:
    """Reading tags alone is little more than this loop, so its steps are not functions."""
    text, start, line, games = window.text, window.at, window.line, []
    while (header_end := text.find("\n\n", start, start + _LONGEST_GAME)) > 0:
        header = text[start:header_end]
        pieces = header.split('"')
        names, values = _TAG_NAMES['"'.join(pieces[::2])], pieces[1::2]
        if not len(names) == len(values) == header.count("\n") + 1 or "\\" in header:
            break
        if not header.isascii() and has_stray_bytes(header):
            break

        moves_start = header_end + 2
        end = text.find("\n", moves_start)
        is_wrapped = not (gap := _GAP_BEFORE_GAME.match(text, end))
        if is_wrapped:
            end, gap = _end_of_paragraph(window, moves_start)
        if not gap or end - start > _LONGEST_GAME:
            break
        result = values[names.index("Result")]
        moves_end = end - len(result)
        if result not in _RESULTS or text[moves_end:end] != result:
            break

        moves = text[moves_start:moves_end]
        has_moves = moves.startswith(_FIRST_MOVES) and moves[-1] in " \n"
        if not (has_moves or moves == " ") or not moves.isascii():
            break
        if not _ARE_ALL_IN_COMMENTS[moves.encode().translate(None, _ALL_BUT_SIGNS)]:
            break
        dash = moves.find("-")
        while dash > 0 and moves[dash - 1] == "O":  # A pattern is slow to pass over castling.
            dash = moves.find("-", dash + 1)
        if dash > 0 and _DASH_OF_RESULT.search(moves, dash):
            break
        if is_wrapped and ('"' in moves or _DOUBTFUL_LINE.search(moves)):
            break

        games.append(make_game(names, values, moves, line))
        start = gap.end()
        line += len(names) + 1 + (moves.count("\n") if is_wrapped else 0) + start - end
    window.at, window.line = start, line
    return games


def _end_of_paragraph(window: TextWindow, start: int) -> tuple[int, re.Match[str] | None]:
    """Where the lines from a place on end, and the gap after them if a game or nothing follows."""
    text = window.text
    if (end := text.find("\n\n", start)) < 0:
        end = len(text) - 1
    at_end_of_file = _GAP_AT_END.match(text, end) if window.has_all else None
    return end, at_end_of_file or _GAP_BEFORE_GAME.match(text, end)
