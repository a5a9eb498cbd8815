"""Tags and movetext in the export format of PGN, which PDN and PGN4 share."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import accumulate

from plyboard.core import checks
from plyboard.errors import OptionError
from plyboard.records.format import MAX_NESTING, MAX_NODES, MAX_RECORD_SIZE
from plyboard.records.node import Node
from plyboard.records.sections import MAX_LINES, MAX_TAGS
from plyboard.records.tagged_reader import BRACE_IN_COMMENT

Written = Callable[[Node], tuple[str, str]]
"""Gives a move's number and its text."""

_WIDTH = 79
_LONGEST_WORD = _WIDTH - len(" ({})")  # This leaves room for the signs around a comment.
_LARGEST_NAG = 999
_NAME_IN_A_FILE = re.compile(r'[^\s"\[\]%]+')
_STANDARD_NAME = re.compile(r"[A-Z][A-Za-z0-9_]*")
_UNKNOWN_VALUES = ("", "?", "*", "????.??.??")
_LINE_BREAK_OR_TAB = re.compile(r"\r\n|[\t-\r\x1c-\x1e\x85\u2028\u2029]")
# Unicode has a picture of each control character, such as ␛, which other programs take as text.
_CONTROL_PICTURES = {code: ord("␀") + code for code in range(ord(" "))} | {0x7F: ord("␡")}
# A command such as `[%clk 0:03:00]` counts as one word, so that no line break falls inside it.
_COMMENT_WORD = re.compile(r"(?:\[%[^\[\]]*\]|\S)+")
_BETWEEN_COMMANDS = re.compile(r"(?<=\])(?=\[%)")
_LIKE_ESCAPE_OR_TAG = re.compile(r"%|\[(?!%)")


def with_standard_names(tags: Mapping[str, str], known: Iterable[str]) -> dict[str, str]:
    """The tags under names that the standard allows, with the `known` ones in their usual case."""
    usual_case = {name.lower(): name for name in known}
    standard: dict[str, str] = {}
    for name, value in tags.items():
        new_name = usual_case.get(name.lower()) or _standard_name(name)
        if standard.get(new_name, value) in (value, *_UNKNOWN_VALUES):
            standard[new_name] = value
        elif value not in _UNKNOWN_VALUES:
            raise OptionError(
                f"{checks.brief(name)} and another tag would both be written as"
                f" {checks.brief(new_name)}; rename one"
            )
    return standard


def _standard_name(name: str) -> str:
    """A name with a capital first, without accents, and with `_` for any other sign."""
    letters = (
        each for each in unicodedata.normalize("NFD", name) if not unicodedata.combining(each)
    )
    standard = re.sub(r"\W", "_", "".join(letters))
    standard = standard[:1].upper() + standard[1:]
    if not (_NAME_IN_A_FILE.fullmatch(name) and _STANDARD_NAME.fullmatch(standard)):
        raise OptionError(
            f"{checks.brief(name)} cannot be the name of a tag, which is a Latin letter and then"
            " letters, digits and _"
        )
    return standard


def game_text(tags: Mapping[str, str], words: Iterable[str]) -> str:
    """A game's tags, a blank line and its movetext. It is refused if a reader would refuse it."""
    _within_limit(len(tags), MAX_TAGS, "tags")
    header = "".join(_tag_line(*tag) for tag in tags.items())
    text = f"{header}\n{_wrapped(words)}\n".lstrip("\n")
    # A reader counts the blank line before the next game too.
    _within_limit(len(text) + 1, MAX_RECORD_SIZE, "characters")
    _within_limit(text.count("\n") + 1, MAX_LINES, "lines")
    return text


def _within_limit(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise OptionError(
            f"the record is over the limit of {limit:,} {what}, and could not be read"
        )


def _tag_line(name: str, value: str) -> str:
    one_line = _LINE_BREAK_OR_TAB.sub(" ", value).translate(_CONTROL_PICTURES)
    escaped = one_line.replace("\\", "\\\\").replace('"', '\\"')
    return f'[{_standard_name(name)} "{escaped}"]\n'


def movetext_words(root: Node, written: Written) -> list[str]:
    """The movetext, in the pieces between which a line may break."""
    items = list(_in_written_order(root))
    _within_limit(sum(isinstance(item, Node) for item in items), MAX_NODES, "moves")
    depths = accumulate((item == "(") - (item == ")") for item in items)
    _within_limit(max(depths, default=0), MAX_NESTING, "variations within one another")
    # The standard has no NAG before the first move, so such a one goes into the comment there.
    words = _comment(" ".join([*_nags(root), checks.instance("a comment", root.comment, str)]))
    needs_number, opens_variation = True, False
    for item in items:
        if isinstance(item, Node):
            move_words = _move_words(item, written, needs_number)
            if opens_variation:
                move_words[0] = "(" + move_words[0]
            words += move_words
            needs_number, opens_variation = bool(item.comment), False
        elif item == "(":
            needs_number = opens_variation = True
        else:
            words += [words.pop() + ")"] if len(words[-1]) < _WIDTH - 1 else [")"]
            needs_number = True
    return words


def _in_written_order(root: Node) -> Iterator[Node | str]:
    """The nodes after the root, with each variation in brackets after the move that it replaces.

    A stack stands in for recursion, so what comes later is pushed first.
    """
    stack: list[Node | str] = [*root.children[:1]]
    while stack:
        item = stack.pop()
        yield item
        if isinstance(item, Node) and item.parent:
            stack += item.children[:1]
            main, *variations = item.parent.children
            if item is main:
                for variation in reversed(variations):
                    stack += (")", variation, "(")


def _move_words(node: Node, written: Written, needs_number: bool) -> list[str]:
    """A move with its number and all that is said before and after it."""
    number, text = written(node)
    before = _comment(node.comment_before)
    if needs_number or before or not number.endswith("..."):
        text = f"{number} {text}".lstrip()
    return [*before, text, *_nags(node), *_comment(node.comment)]


def _nags(node: Node) -> list[str]:
    if node.nags == ():
        return []
    nags = checks.collection("nags", node.nags)
    return [f"${checks.whole_number('a NAG', nag, 0, _LARGEST_NAG)}" for nag in nags]


def _comment(text: str) -> list[str]:
    """A comment's words, in braces."""
    if not checks.instance("a comment", text, str):
        return []
    text = " ".join(text.split()).translate(_CONTROL_PICTURES).replace("}", BRACE_IN_COMMENT)
    words = [piece for word in _COMMENT_WORD.findall(text) for piece in _short_pieces(word)]
    if words:
        words[0] = "{" + words[0]
        words[-1] += "}"
    return words


def _short_pieces(word: str) -> list[str]:
    """A run of commands that no line can hold breaks at its spaces, or else between commands."""
    if len(word) <= _LONGEST_WORD:
        return [word]
    pieces: list[str] = []
    for piece in word.split():
        pieces += [piece] if len(piece) <= _LONGEST_WORD else _BETWEEN_COMMANDS.split(piece)
    return pieces


def _wrapped(words: Iterable[str]) -> str:
    """Lines of at most 79 characters, unless one word is longer. A word may end its line.

    A line of a comment is indented if it would be taken for an escape or a tag.
    """
    lines = [""]
    for word in filter(None, words):
        text, *rest = word.split("\n")
        if not lines[-1]:
            lines[-1] = text
        elif len(lines[-1]) + len(" ") + len(text) <= _WIDTH:
            lines[-1] += f" {text}"
        else:
            lines.append(f" {text}" if _LIKE_ESCAPE_OR_TAG.match(text) else text)
        lines += rest
    return "\n".join(lines)
