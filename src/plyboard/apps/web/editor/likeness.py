"""How much a text that no game reads looks like the text of one game's position."""

import math
import re
from collections import Counter
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

_LEAST_RANKS = 3
_COMPARED = 200  # So many characters are enough to tell what a text looks like.
_CELL = re.compile(r"(?P<empty>[0-9]{1,2})|[^\W\d]|[*?]")


class _Board(NamedTuple):
    ranks: int
    files: int
    letters: set[str]


def likeness(text: str, sample: str) -> float:
    """From 0 to 1. Boards are compared as boards, and other texts by their signs and characters."""
    ours, theirs = _board_in(text), _board_in(sample)
    if ours and theirs:
        known_letters = len(ours.letters & theirs.letters) / len(ours.letters or "?")
        return ((ours.ranks == theirs.ranks) + (ours.files == theirs.files) + known_letters) / 3
    if ours or theirs:
        return 0
    in_signs = SequenceMatcher(None, _signs(text), _signs(sample), autojunk=False).ratio()
    return (in_signs + _cosine(_characters(text), _characters(sample))) / 2


@lru_cache(maxsize=2)  # One text is compared with many samples in a row.
def _board_in(text: str) -> _Board | None:
    """The word that has ranks with slashes between them, if there is one."""
    word = max(text.split() or [""], key=lambda each: each.count("/"))
    ranks = word.split("/")
    if len(ranks) < _LEAST_RANKS:
        return None
    ((files, _),) = Counter(map(_width, ranks)).most_common(1)
    return _Board(len(ranks), files, set(filter(str.isalpha, word.lower())))


def _width(rank: str) -> int:
    """Where a rank has commas, they part its cells, and elsewhere each letter is one."""
    if "," in rank:
        return sum(int(cell[:2]) if cell.isdecimal() else 1 for cell in rank.split(","))
    return sum(int(cell["empty"] or 1) for cell in _CELL.finditer(rank))


@lru_cache(maxsize=2)
def _signs(text: str) -> str:
    """How a text is divided: each word is an `a`, and a list of words is like one of two."""
    words = re.sub(r"[\w+/]+", "a", text)
    return re.sub(r"(.a)\1+", r"\1", words)[:_COMPARED]


def _characters(text: str) -> Counter[str]:
    return Counter(re.sub(r"\d", "0", text))


def _cosine(ours: Counter[str], theirs: Counter[str]) -> float:
    lengths = math.hypot(*ours.values()) * math.hypot(*theirs.values())
    return sum(ours[each] * theirs[each] for each in ours) / (lengths or 1)
