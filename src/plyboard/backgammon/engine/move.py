"""Steps and plays, and their plain spelling."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from plyboard.backgammon.engine.sides import BAR, OFF, POINTS_FALLING
from plyboard.core.tables import Table


class Step(NamedTuple):
    """One checker moved by one die.

    `start` and `end` are points in the mover's numbering, where 25 is the bar and 0 is off.
    """

    start: int
    end: int
    die: int
    hit: bool

    def __str__(self) -> str:
        return _write_chain((self,))


Steps = tuple[Step, ...]
Hop = tuple[int, int]
"""One checker's way from a point to another, by one die or several."""


class Play(tuple[Step, ...]):
    """All the checker movement of one turn, as a tuple of `Step`s.

    A play with no steps is written `-`. Unlike an empty tuple, it is truthy.
    """

    __slots__ = ()

    def __bool__(self) -> bool:
        return True

    def __str__(self) -> str:
        return write_steps(self)

    def __repr__(self) -> str:
        return f"<Play {self}>"


Move = Play | str
"""A play, a roll such as `"52"`, or one of `roll`, `double`, `take`, `drop` and `beaver`."""

ANSWERS = ("take", "drop", "beaver")
"""The moves that answer a double."""
WORDS = ("roll", "double", *ANSWERS)
"""The moves that are neither plays nor dice."""

_POINT_NAMES = {point: str(point) for point in POINTS_FALLING} | {BAR: "bar", OFF: "off"}


def point_name(point: int) -> str:
    """A point as notation has it."""
    return _POINT_NAMES.get(point) or str(point)


def write_steps(steps: Sequence[Step]) -> str:
    """The steps joined into chains such as `24/20*/14`, with repeats counted as in `13/11(2)`."""
    chains: list[Steps] = []
    for step in steps:
        for place, chain in enumerate(chains):
            if chain[-1].end == step.start:
                chains[place] = (*chain, step)
                break
        else:
            chains.append((step,))
    counts: dict[str, int] = {}
    for _, _, text in sorted(map(_RANKED_CHAINS.__getitem__, chains)):
        counts[text] = counts.get(text, 0) + 1
    words = [f"{text}({count})" if count > 1 else text for text, count in counts.items()]
    return " ".join(words) or "-"


def _rank_chain(chain: Steps) -> tuple[int, int, str]:
    """A chain's text, after what sorts it: the highest start first, and then the longest way."""
    return -chain[0].start, chain[-1].end, _write_chain(chain)


_RANKED_CHAINS = Table(_rank_chain, limit=4096)


def _write_chain(chain: Steps) -> str:
    """The steps of one checker, with a star after each point on which it hits."""
    stops = (point_name(step.end) + ("*" if step.hit else "") for step in chain)
    return "/".join([point_name(chain[0].start), *stops])
