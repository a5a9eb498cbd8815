"""The grammar that PGN, PDN and PGN4 share: `[Name "value"]` tags, then numbered moves."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from plyboard.core.checks import brief
from plyboard.errors import ParseError
from plyboard.records.commands import without_commands
from plyboard.records.format import MAX_NESTING, MAX_NODES, MAX_RECORD_SIZE
from plyboard.records.move_numbers import Numbers
from plyboard.records.node import Node
from plyboard.records.record import Record
from plyboard.records.sections import BLANK, Section, split_games
from plyboard.records.text_window import TextWindow

GLYPHS = {
    "!": 1, "?": 2, "!!": 3, "??": 4, "!?": 5, "?!": 6, "□": 7, "=": 10, "∞": 13,
    "+=": 14, "+/=": 14, "⩲": 14, "=+": 15, "=/+": 15, "⩱": 15, "+/-": 16, "±": 16,
    "-/+": 17, "∓": 17, "+-": 18, "-+": 19, "N": 146,
}  # fmt: skip
"""The annotation symbols that people write in place of `$1` and so on."""

BRACE_IN_COMMENT = "\N{MEDIUM RIGHT CURLY BRACKET ORNAMENT}"
"""What stands for `}` inside a comment in braces, for which the standard has no escape."""

_NUMBERED_MOVE = re.compile(r"\d{1,3}\.{1,3} ?(?:[A-Za-z]{0,4}\d|O-O)")
_STRAY_DELIMITERS = {
    "(": "a variation starts before any move that it could replace",
    ")": "a ) closes no variation",
    "{": "a comment is never closed",
}


class Grammar:
    """One format's dialect, as three patterns without groups of their own.

    `move` is one move, `result` the marker that ends a game, and `filler` what may be passed
    over between moves beside move numbers and dots. By default that matches nothing.
    """

    def __init__(self, move: str, result: str, filler: str = "(?!)") -> None:
        self._move, self._filler = move, filler
        # A result counts only as a word by itself, so that none is found inside a move.
        self._result = rf"(?<![^\s(){{}}.])(?:{result})(?![^\s(){{}};\[<`\x1a\0])"

    @cached_property
    def _delimiters(self) -> re.Pattern[str]:
        # Testing the first character spares most places the slower patterns.
        return re.compile(rf"(?=[{{;()\[<`012*½+-])(?:[{{;()\[<`]|{self._result})")

    @cached_property
    def _tokens(self) -> re.Pattern[str]:
        """One token, in a group that is named for its kind, after all that is skipped."""
        number = rf"\d++[ \t]*+[.…]|{self._filler}"
        # Of the move numbers before a token, the first one's digits are kept for checking.
        first_number = rf"(?=(?P<number>\d{{1,9}}))(?:{number})"
        gap = rf"[{BLANK}.…]*+"
        passed_over = rf"[{BLANK}]*+(?:{first_number})?{gap}(?:(?:{number}){gap})*+"
        kinds = {
            "line": r"\n(?:%.*)?",  # A line that starts with `%` is ignored.
            "result": rf"(?=[012*½+-]){self._result}",
            "move": self._move,
            "comment": r"\{[^}]*\}|;.*",
            "glyph": r"\$\d{1,3}(?!\d)|[!?]{1,2}|\([!?]{1,2}\)",
            "open": r"\(",
            "close": r"\)",
            "other": r"[^\s(){};$]+|.",
            "end": r"\Z",
        }
        token = "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in kinds.items())
        return re.compile(rf"{passed_over}(?:{token})")

    def sections(self, lines: Iterable[str]) -> Iterator[Section]:
        """Cut a file into games."""
        return split_games(lines, self._delimiters)

    def sections_up_to_clean_cut(self, window: TextWindow) -> Iterator[Section]:
        """Cut the next games from a file, as far as a place from which any reader can go on."""
        lines = window.lines(MAX_RECORD_SIZE)
        return split_games(lines, self._delimiters, window.line, window.put_back)

    def parse(self, text: str, line: int, record: Record, root: Node) -> Numbers:
        """Build the tree of a movetext that starts on `line`, and return its main line's numbers.

        Every move of a file passes through this loop, so its state is in local variables.
        """
        node, move_count, main_count = root, 0, 0
        numbers: Numbers = []
        replaced: list[Node] = []  # For each open variation, the move that it stands in for.
        comments: defaultdict[Node, list[str]] = defaultdict(list)
        # Between a `(` and the variation's first move, the words that go before that move.
        preface: list[str] | None = None
        for match in self._tokens.finditer(text):
            kind: str = match.lastgroup  # type: ignore[assignment]  # Every token has a group.
            token = match[kind]
            digits = match[1]  # This is the group `number`, which is quicker to get by its place.
            if digits and not replaced:
                numbers.append((main_count, digits, line))
            if kind == "move":
                move_count += 1
                if not replaced:
                    main_count += 1
                if move_count > MAX_NODES:
                    message = f"the game is over the limit of {MAX_NODES:,} moves"
                    raise ParseError(message, line, _column(match, kind))
                node = Node(record, node, token, line)
                if preface is not None:
                    node.comment_before, preface = " ".join(preface), None
            elif kind == "line":
                line += 1
            elif kind == "comment":
                if _may_hold_lost_moves(token, text[match.start(kind) - 1]):
                    record.warn(f"{brief(token)} was read as a comment, but may hold moves", line)
                line += token.count("\n")
                words = comments[node] if preface is None else preface
                words += _comment_words(token)
            elif kind == "glyph" or token in GLYPHS:
                nag = _nag(token)
                if preface is not None:
                    preface.append(f"${nag}")
                elif nag not in node.nags:
                    node.nags += (nag,)
            elif kind == "open" and len(replaced) >= MAX_NESTING:
                message = f"variations are nested past the limit of {MAX_NESTING:,}"
                raise ParseError(message, line, _column(match, kind))
            elif kind == "open" and node.parent and preface is None:
                replaced.append(node)
                node, preface = node.parent, []
            elif kind == "close" and replaced:
                node = replaced.pop()
                if preface:  # A variation without moves leaves its words to the move before it.
                    comments[node] += preface
                preface = None
            elif kind not in ("result", "end"):
                message = _STRAY_DELIMITERS.get(token, f"{brief(token)} is not a move")
                raise ParseError(message, line, _column(match, kind))
        if replaced:
            raise ParseError("a variation is never closed", replaced[-1].line)
        for commented, words in comments.items():
            commented.comment = " ".join(words)
        while numbers and numbers[-1][0] == main_count:  # No move follows these.
            numbers.pop()
        return numbers


def _may_hold_lost_moves(comment: str, sign_before: str) -> bool:
    """Whether a comment looks like one whose `}` is lost, or like moves after a `;` of prose."""
    if comment.startswith(";"):
        return sign_before.isalnum() and _NUMBERED_MOVE.match(comment[1:].lstrip()) is not None
    before_brace, inner_brace, _ = comment[1:].partition("{")
    # The number in a command such as `[%eval 1.25]` is no move of checkers.
    return bool(inner_brace and _NUMBERED_MOVE.search(without_commands(before_brace)))


def _comment_words(token: str) -> list[str]:
    """The words of a comment in braces, or of one that runs from `;` to the end of its line."""
    text = token[1:-1].replace(BRACE_IN_COMMENT, "}") if token.startswith("{") else token[1:]
    return text.split()


def _nag(token: str) -> int:
    """The number of an annotation such as `$1`, `!` or `(!)`."""
    return int(token[1:]) if token.startswith("$") else GLYPHS[token.strip("()")]


def _column(match: re.Match[str], kind: str) -> int:
    """Where in its line a token starts, from 1."""
    start = match.start(kind)
    return start - match.string.rfind("\n", 0, start)
