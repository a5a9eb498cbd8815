"""Betza notation, read into the legs that a piece's movement is made of."""

import re
from typing import Literal, NamedTuple

from plyboard.core.checks import brief
from plyboard.errors import OptionError

MAX_SIDE = 36
"""The most files, and the most ranks, that a board may have."""
MAX_LEGS = 64
"""The most directions of movement that one Betza text may add up to."""
MAX_BETZA = 100
"""The most characters that one Betza text may have."""

Way = Literal["ride", "lame", "hop", "hook", "vault", "sweep", "lion", "igui"]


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
    initial: bool = False  # Only from a square on which such a piece starts.
    far: bool = False  # Only from the far half of the board.
    over: frozenset[str] = frozenset()  # The letters of the pieces that a sweep may take.


_LEAPS = {
    "W": (1, 0), "F": (1, 1), "D": (2, 0), "N": (2, 1), "A": (2, 2),
    "H": (3, 0), "C": (3, 1), "Z": (3, 2), "G": (3, 3),
}  # fmt: skip
_ATOMS = {**{atom: atom for atom in _LEAPS}, "R": "W", "B": "F", "Q": "WF", "K": "WF"}
_TERM = re.compile(r"([a-z]*)([A-Z])(\2?)([0-9]{0,2})")
# How the letters of direction pair up depends on the shape of the leap.
_STRAIGHT = re.compile("[fblrvs]")
_DIAGONAL = re.compile("[fb][lr]|[lr][fb]|[fblrvs]")
_OBLIQUE = re.compile("[fb][hs]|(?![fb][lr]|[lr][fb])[fblrvs]")


def parse(text: str) -> tuple[Leg, ...]:
    """The legs of a Betza text.

    >>> [(leg.right, leg.forward) for leg in parse("ffN")]
    [(-1, 2), (1, 2)]
    """
    if len(text) > MAX_BETZA:
        raise OptionError(f"a Betza text has at most {MAX_BETZA} characters")
    legs: dict[Leg, None] = {}
    at = 0
    while at < len(text):
        term = _TERM.match(text, at)
        if term is None or term[2] not in _ATOMS:
            raise OptionError(
                f"{brief(text)} is not Betza notation from {brief(text[at:])} on; "
                f"the atoms are {' '.join(_ATOMS)}"
            )
        legs |= dict.fromkeys(leg for atom in _ATOMS[term[2]] for leg in _legs(term, atom))
        at = term.end()
    if len(legs) > MAX_LEGS:
        raise OptionError(f"{brief(text)} has more than {MAX_LEGS} directions")
    return tuple(legs)


def _legs(term: re.Match[str], atom: str) -> list[Leg]:
    prefix, written, doubled, limit = term.groups()
    reach = int(limit or 0) or (MAX_SIDE if doubled or limit or written in "RBQ" else 1)
    if "n" in prefix and (atom not in "ADN" or reach > 1 or "p" in prefix):
        raise OptionError(f"in {term[0]}, n fits only a single leap of A, D or N")
    if "p" in prefix and reach == 1:
        raise OptionError(f"in {term[0]}, p needs a rider, as in pR")
    if "e" in prefix and (reach > 1 or "n" in prefix):
        raise OptionError(f"in {term[0]}, e fits only a plain single leap")
    long, short = _LEAPS[atom]
    pattern = _STRAIGHT if not short else _DIAGONAL if long == short else _OBLIQUE
    letters = re.sub("[mceinp]", "", prefix)
    if unknown := pattern.sub("", letters):
        raise OptionError(f"in {term[0]}, the prefix {unknown[0]} has no meaning in that place")
    wanted = pattern.findall(letters)
    turned = ((long, short), (short, long))
    steps = sorted({(x * a, y * b) for a, b in turned for x in (1, -1) for y in (1, -1)})
    both = not set(prefix) & set("mce")
    leg = Leg(
        0,
        0,
        reach,
        "lame" if "n" in prefix else "hop" if "p" in prefix else "ride",
        moves=both or "m" in prefix,
        captures=both or "c" in prefix,
        en_passant="e" in prefix,
        initial="i" in prefix,
    )
    return [
        leg._replace(right=right, forward=forward)
        for right, forward in steps
        if not wanted or any(_points(direction, right, forward) for direction in wanted)
    ]


def _points(direction: str, right: int, forward: int) -> bool:
    """Whether a step lies in a direction. A single letter takes the steps most that way."""
    tall, wide = abs(forward) >= abs(right), abs(right) >= abs(forward)
    fits = {"f": forward > 0, "b": forward < 0, "l": right < 0, "r": right > 0}
    fits |= {"v": tall, "s": wide, "h": True}
    if len(direction) == 2:
        return all(map(fits.__getitem__, direction))
    return fits[direction] and (tall if direction in "fbv" else wide)
