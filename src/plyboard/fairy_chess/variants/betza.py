"""Betza notation, read into the legs that a piece's movement is made of."""

import re
from functools import lru_cache
from itertools import product
from typing import Literal, NamedTuple

from plyboard.core.checks import brief
from plyboard.errors import OptionError

MAX_SIDE = 36
"""The most files, and the most ranks, that a board may have."""
MAX_LEGS = 64
"""The most directions of movement that one Betza string may describe."""
MAX_BETZA = 100
"""The most characters that one Betza text may have."""

Way = Literal["ride", "lame", "hop", "hook", "vault", "sweep", "lion", "igui"]
"""How a leg deals with the pieces in its way. `engine/walks.py` explains all but the plain ride."""


class Leg(NamedTuple):
    """One direction of movement as its owner sees it: from `first` to `reach` equal steps."""

    right: int
    forward: int
    reach: int = 1
    way: Way = "ride"
    first: int = 1
    moves: bool = True
    captures: bool = True
    en_passant: bool = False
    initial: bool = False
    """Whether it is open only from a square on which such a piece starts."""
    far: bool = False
    """Whether it is open only from the far half of the board."""
    over: frozenset[str] = frozenset()
    """The letters of the pieces that a sweep may take."""


_LEAPS = {
    "W": (1, 0), "F": (1, 1), "D": (2, 0), "N": (2, 1), "A": (2, 2),
    "H": (3, 0), "C": (3, 1), "Z": (3, 2), "G": (3, 3),
}  # fmt: skip
# The leaps that each capital stands for.
_ATOMS = {**{atom: atom for atom in _LEAPS}, "R": "W", "B": "F", "Q": "WF", "K": "WF"}
_RIDERS = "RBQ"
_TERM = re.compile(r"(?P<prefix>[a-z]*)(?P<atom>[A-Z])(?P<doubled>(?P=atom)?)(?P<limit>[0-9]{0,2})")
_NO_DIRECTION = re.compile("[mceinp]")
# How the letters of direction pair up depends on the shape of the leap.
_STRAIGHT = re.compile("[fblrvs]")
_DIAGONAL = re.compile("[fb][lr]|[lr][fb]|[fblrvs]")
_OBLIQUE = re.compile("[fb][hs]|(?![fb][lr]|[lr][fb])[fblrvs]")


@lru_cache(maxsize=256)
def parse(text: str) -> tuple[Leg, ...]:
    """The legs of a Betza text.

    >>> [(leg.right, leg.forward) for leg in parse("ffN")]
    [(-1, 2), (1, 2)]
    """
    if len(text) > MAX_BETZA:
        raise OptionError(f"a Betza text has at most {MAX_BETZA} characters")
    found: list[Leg] = []
    at = 0
    while at < len(text):
        term = _TERM.match(text, at)
        if term is None or term["atom"] not in _ATOMS:
            raise OptionError(
                f"{brief(text)} is not Betza notation from {brief(text[at:])} on; "
                f"the atoms are {' '.join(_ATOMS)}"
            )
        for leap in _ATOMS[term["atom"]]:
            found += _legs(term, leap)
        at = term.end()
    legs = tuple(dict.fromkeys(found))
    if len(legs) > MAX_LEGS:
        raise OptionError(f"{brief(text)} has more than {MAX_LEGS} directions")
    return legs


def _legs(term: re.Match[str], leap: str) -> list[Leg]:
    """The legs that a term, such as `fmR2`, makes of one of its atom's leaps."""
    prefix, reach = term["prefix"], _reach(term)
    if "n" in prefix and (leap not in "ADN" or reach > 1 or "p" in prefix):
        raise OptionError(f"in {term.group()}, n fits only a single leap of A, D or N")
    if "p" in prefix and reach == 1:
        raise OptionError(f"in {term.group()}, p needs a rider, as in pR")
    if "e" in prefix and (reach > 1 or "n" in prefix):
        raise OptionError(f"in {term.group()}, e fits only a plain single leap")
    way: Way = "ride"
    if "n" in prefix:
        way = "lame"
    elif "p" in prefix:
        way = "hop"
    is_unrestricted = set(prefix).isdisjoint("mce")
    return [
        Leg(
            right,
            forward,
            reach,
            way,
            moves=is_unrestricted or "m" in prefix,
            captures=is_unrestricted or "c" in prefix,
            en_passant="e" in prefix,
            initial="i" in prefix,
        )
        for right, forward in _steps(term, leap)
    ]


def _reach(term: re.Match[str]) -> int:
    """The most steps that a term allows. A limit of 0, like a doubled atom, means any number."""
    if term["limit"]:
        return int(term["limit"]) or MAX_SIDE
    return MAX_SIDE if term["doubled"] or term["atom"] in _RIDERS else 1


def _steps(term: re.Match[str], leap: str) -> list[tuple[int, int]]:
    """The turns and reflections of a leap that lie in a term's directions, if it names any."""
    long, short = _LEAPS[leap]
    if short == 0:
        pattern = _STRAIGHT
    elif short == long:
        pattern = _DIAGONAL
    else:
        pattern = _OBLIQUE
    letters = _NO_DIRECTION.sub("", term["prefix"])
    if unknown := pattern.sub("", letters):
        message = f"in {term.group()}, the prefix {unknown[0]} has no meaning in that place"
        raise OptionError(message)
    steps = {*product((long, -long), (short, -short)), *product((short, -short), (long, -long))}
    directions = pattern.findall(letters)
    return [
        step
        for step in sorted(steps)
        if not directions or any(_lies_in(direction, *step) for direction in directions)
    ]


def _lies_in(direction: str, right: int, forward: int) -> bool:
    """Whether a step lies in a direction. A single letter takes the steps most that way."""
    tall, wide = abs(forward) >= abs(right), abs(right) >= abs(forward)
    fits = {"f": forward > 0, "b": forward < 0, "l": right < 0, "r": right > 0}
    fits |= {"v": tall, "s": wide, "h": True}
    if len(direction) == 2:
        return all(fits[letter] for letter in direction)
    return fits[direction] and (tall if direction in "fbv" else wide)
