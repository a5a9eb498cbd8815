"""The grammar that PGN, PDN and PGN4 share: `[Name "value"]` tags, then numbered moves."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from plyboard.core.checks import brief
from plyboard.errors import ParseError
from plyboard.records.format import MAX_NESTING, MAX_NODES, MAX_RECORD_SIZE
from plyboard.records.record import Node, Record

GLYPHS = {
    "!": 1, "?": 2, "!!": 3, "??": 4, "!?": 5, "?!": 6, "□": 7, "=": 10, "∞": 13,
    "+=": 14, "+/=": 14, "⩲": 14, "=+": 15, "=/+": 15, "⩱": 15, "+/-": 16, "±": 16,
    "-/+": 17, "∓": 17, "+-": 18, "+−": 18, "-+": 19, "−+": 19, "N": 146,
}  # fmt: skip
"""The annotation symbols that people write in place of `$1` and so on."""

MAX_TAGS = 10_000
"""The most tags that one game may have."""
MAX_LINES = 100_000
"""The most lines that one game may have."""

BLANK = " \t\f\v\xa0\ufeff\x1a\0"
# A value ends at the last quote before a bracket, since real files leave quotes and backslashes
# inside it unescaped.
_TAG = re.compile(r'\[[ \t]*([^\s"\[\]]+)\s*"(.*?)"[ \t]*\](?=\s*(?:\[|[^"]*$|[{;\d]))', re.S)
_PLAIN_TAG = re.compile(r'\[(\w+) "([^"\\]*)"\]')
_WHOLE_TAG = re.compile(r'\[[ \t]*([^\s"\[\]]+)\s*"((?:[^"\\]|\\.)*+)"[ \t]*\]', re.S)
_TAG_START = re.compile(r'\[[ \t]*[^\s"\[\]%]+[ \t]*"')
_ESCAPE = re.compile(r'\\(["\\])')
_LONGEST_TAG = 10_000


class Section(NamedTuple):
    """One game's text, cut from a file but not yet decoded or parsed."""

    line: int
    tags: list[tuple[str, str]]
    movetext: str
    movetext_line: int
    result: str | None
    fault: ParseError | None


class Grammar:
    """One format's dialect, as three patterns without groups of their own.

    `move` is one move, `result` the marker that ends a game, and `filler` what may be passed
    over between moves beside move numbers and dots.
    """

    def __init__(self, move: str, result: str, filler: str = "(?!)") -> None:
        self._move, self._filler = move, filler
        self._result = rf"(?<![^\s(){{}}.])(?:{result})(?![^\s(){{}};\[\x1a])"

    @cached_property
    def _landmarks(self) -> re.Pattern[str]:
        return re.compile(rf"[{{;()\[]|(?=[\d*½+-]){self._result}")

    @cached_property
    def _tokens(self) -> re.Pattern[str]:
        return re.compile(
            rf"(?:[{BLANK}]|{self._filler}|\d+[ \t]*[.…]+|[.…])*+(?:(?P<line>\n(?:%.*)?)"
            rf"|(?P<result>{self._result})|(?P<move>{self._move})"
            r"|(?P<comment>\{[^}]*\}|;.*)|(?P<glyph>\$\d{1,3}(?!\d)|[!?]{1,2}|\([!?]{1,2}\))"
            r"|(?P<open>\()|(?P<close>\))|(?P<other>[^\s(){};$]+|.)|\Z)"
        )

    def sections(self, lines: Iterable[str]) -> Iterator[Section]:
        """Cut a file into games. One ends after its result, or where the next one's tags start."""
        cutter = _Cutter(self._landmarks)
        first = 1  # The line on which the game before ended.
        for number, line in enumerate(lines, 1):
            cutter.feed(line, number)
            if number - first > MAX_LINES:
                raise ParseError(f"a record is over the limit of {MAX_LINES:,} lines", first)
            if cutter.done:
                first = number
                yield from cutter.done
                cutter.done.clear()
        cutter.finish()
        yield from cutter.done

    def parse(self, text: str, line: int, record: Record, root: Node) -> None:
        """Build the tree of a movetext that starts on `line` under `root`."""
        node, count = root, 0
        outer: list[Node] = []  # Where each open variation branched off.
        starting = False  # In a variation, before its first move.
        remarks: dict[Node | None, list[str]] = {}  # Under `None`, those before that first move.
        for match in self._tokens.finditer(text):
            kind = match.lastgroup
            if kind is None:
                continue
            token = match[kind]
            if kind == "move" and (count := count + 1) <= MAX_NODES:
                node = Node(record, node, token, line)
                if starting:
                    node.comment_before, starting = " ".join(remarks.pop(None, ())), False
            elif kind == "line":
                line += 1
            elif kind == "comment":
                line += token.count("\n")
                words = (token[1:-1] if token[0] == "{" else token[1:]).split()
                remarks.setdefault(None if starting else node, []).extend(words)
            elif kind == "glyph" or token in GLYPHS:
                nag = int(token[1:]) if token[0] == "$" else GLYPHS[token.strip("()")]
                if starting:
                    remarks.setdefault(None, []).append(f"${nag}")
                elif nag not in node.nags:
                    node.nags += (nag,)
            elif kind == "open" and node.parent and not starting and len(outer) < MAX_NESTING:
                outer.append(node)
                node, starting = node.parent, True
            elif kind == "close" and outer:
                node, starting = outer.pop(), False
                remarks.setdefault(node, []).extend(remarks.pop(None, ()))
            elif kind != "result":
                column = match.start(kind) - text.rfind("\n", 0, match.start(kind))
                raise ParseError(_complaint(token, len(outer), count), line, column)
        if outer:
            raise ParseError("a variation is never closed", outer[-1].line)
        for each, words in remarks.items():
            (each or node).comment = " ".join(words)


def _complaint(token: str, depth: int, count: int) -> str:
    if count > MAX_NODES:
        return f"the game is over the limit of {MAX_NODES:,} moves"
    if token == "(" and depth >= MAX_NESTING:
        return f"variations are nested past the limit of {MAX_NESTING:,}"
    return {
        "(": "a variation starts before any move that it could replace",
        ")": "a ) closes no variation",
        "{": "a comment is never closed",
    }.get(token, f"{brief(token)} is not a move")


class _Cutter:
    """Finds where games end, looking at as little of their moves as that takes."""

    def __init__(self, landmarks: re.Pattern[str]) -> None:
        self.landmarks = landmarks
        self.done: list[Section] = []
        self._begin()

    def _begin(self) -> None:
        self.line = self.body_line = self.tag_line = self.size = self.depth = 0
        self.tags: list[tuple[str, str]] = []
        self.names: set[str] = set()
        self.body: list[str] = []
        self.fault: ParseError | None = None
        self.open_tag = ""
        self.in_comment = self.has_moves = self.after_blank = False
        self.result: str | None = None

    def finish(self) -> None:
        if self.open_tag:
            self._fail("a tag is never closed", self.tag_line)
        if self.line:
            body = "\n".join(self.body), self.body_line
            self.done.append(Section(self.line, self.tags, *body, self.result, self.fault))
        self._begin()

    def feed(self, line: str, number: int) -> None:
        self.size += len(line) + 1
        if self.size > MAX_RECORD_SIZE:
            message = f"a record is over the limit of {MAX_RECORD_SIZE:,} characters"
            raise ParseError(message, self.line or number)
        if not self.body and not self.open_tag and (tag := _PLAIN_TAG.fullmatch(line)):
            self._add_tag(tag[1], tag[2], number)
            return
        text = line.strip(BLANK)
        if self.open_tag and _TAG_START.match(text):
            self.has_moves = "\n" in self.open_tag  # What it swallowed was this game's moves.
            self._fail("a tag is never closed", self.tag_line)
        if self.open_tag:
            text, self.open_tag = f"{self.open_tag}\n{text}".rstrip(), ""
        elif self.in_comment and self.after_blank and self._opens_a_game(text):
            self.in_comment = False  # The comment was never closed, and must not hide this game.
        elif not text or (line[0] == "%" and not self.in_comment):
            self.after_blank = True
            return
        text, at = text if text[0] == "[" else line, 0
        while at < len(text):  # By place, since slicing a long line again and again is slow.
            if (
                text[at] == "["
                and not self.in_comment
                and (_TAG_START.match(text, at) or not self.body)
            ):
                at = self._take_tag(text, at, number)
                while at < len(text) and text[at] in BLANK:
                    at += 1
            else:
                at = self._take_moves(text, at, number)
        self.after_blank = False

    def _opener(self) -> str:
        """The name of the tag that the next game is likely to start with."""
        return self.tags[0][0] if self.tags else "Event"

    def _opens_a_game(self, text: str) -> bool:
        return text.startswith(('[Event "', f'[{self._opener()} "'))

    def _take_tag(self, text: str, at: int, number: int) -> int:
        if self.has_moves or self.result:
            self.finish()
        if match := _WHOLE_TAG.match(text, at) or _TAG.match(text, at, at + _LONGEST_TAG):
            self._add_tag(match[1], _ESCAPE.sub(r"\1", match[2]).replace("\n", " "), number)
            return match.end()
        self.line, end, text = self.line or number, len(text), text[at:]
        if _TAG_START.match(text) and len(text) < _LONGEST_TAG and not text.endswith("]"):
            self.open_tag, self.tag_line = text, self.tag_line if "\n" in text else number
        else:
            self._fail(f'{brief(text)} is not a tag such as [Name "value"]', number)
        return end

    def _add_tag(self, name: str, value: str, number: int) -> None:
        if (self.fault or (self.after_blank and len(self.names) > 1)) and name == self._opener():
            self.finish()  # The game before had tags alone, or was cut off among them.
        self.line = self.line or number
        self.after_blank = False
        self.names.add(name)
        self.tags.append((name, value))
        if len(self.tags) > MAX_TAGS:
            raise ParseError(f"a game is over the limit of {MAX_TAGS:,} tags", self.line)

    def _take_moves(self, text: str, start: int, number: int) -> int:
        """Add what belongs to this game's movetext, and return where that ends."""
        at, end = start, len(text)
        while at < end:
            if self.in_comment:
                at = text.find("}", at) + 1 or end + 1
                self.in_comment = at > end
                continue
            mark = self.landmarks.search(text, at)
            stop = mark.start() if mark else end
            if (self.result or not self.has_moves) and text[at:stop].strip(BLANK):
                if self.result:
                    end = at
                    break
                self.has_moves = True
            if mark is None or mark[0] == ";":
                break
            at = mark.end()
            if mark[0] == "[" and _TAG_START.match(text, stop):
                end = stop
            elif mark[0] == "{":
                self.in_comment = True
            elif mark[0] in ("(", ")"):
                self.depth += 1 if mark[0] == "(" else -1
            elif mark[0] != "[" and self.depth <= 0:
                self.result = mark[0]
        self.line, self.body_line = self.line or number, self.body_line or number
        self.body += [""] * (number - self.body_line - len(self.body) + 1)
        self.body[-1] += text[start:end]
        if end < len(text) and self.result:
            self.finish()
        return end

    def _fail(self, message: str, number: int) -> None:
        self.fault, self.open_tag = self.fault or ParseError(message, number), ""
