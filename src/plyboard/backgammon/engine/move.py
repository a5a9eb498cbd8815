"""Steps and plays, and their plain spelling."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from plyboard.backgammon.engine.sides import BAR, OFF


class Step(NamedTuple):
    """One checker moved by one die. Points are the mover's; 25 is the bar and 0 is off."""

    start: int
    end: int
    die: int
    hit: bool

    def __str__(self) -> str:
        return _write_chain([self])


Steps = tuple[Step, ...]


class Play(tuple[Step, ...]):
    """A whole turn, as its steps. One without any is written `-`, and its `bool` is true."""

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


def point_name(point: int) -> str:
    """A point as notation has it."""
    if point == BAR:
        return "bar"
    return "off" if point == OFF else str(point)


def write_steps(steps: Sequence[Step]) -> str:
    """The steps joined into chains such as `24/20*/14`, with repeats counted as in `13/11(2)`."""
    chains: list[list[Step]] = []
    for step in steps:
        if chain := next((each for each in chains if each[-1].end == step.start), None):
            chain.append(step)
        else:
            chains.append([step])
    # The highest start comes first, and among equal starts the longest way.
    ordered = sorted((-chain[0].start, chain[-1].end, _write_chain(chain)) for chain in chains)
    counts = Counter(text for _, _, text in ordered)
    words = (f"{text}({count})" if count > 1 else text for text, count in counts.items())
    return " ".join(words) or "-"


def _write_chain(chain: list[Step]) -> str:
    """The steps of one checker, with a star after each point on which it hits."""
    stops = (point_name(step.end) + ("*" if step.hit else "") for step in chain)
    return "/".join([point_name(chain[0].start), *stops])
