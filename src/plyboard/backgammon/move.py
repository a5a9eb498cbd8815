"""Steps and plays, and how they are written."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from plyboard.backgammon.sides import BAR, OFF

if TYPE_CHECKING:
    from plyboard.backgammon.match import GameResult


class Step(NamedTuple):
    """One checker moved by one die. Points are the mover's; 25 is the bar and 0 is off."""

    start: int
    end: int
    die: int
    hit: bool

    def __str__(self) -> str:
        return f"{point_name(self.start)}/{point_name(self.end)}{'*' * self.hit}"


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


@dataclass(frozen=True, slots=True)
class BackgammonDetails:
    """What a move does.

    `kind` is `play`, `opening`, `dice`, or the move's own word. `hits` are coords, `cube` is the
    value afterwards, and `result` is there if the move ends a game.
    """

    kind: str
    player: str
    dice: tuple[int, ...]
    steps: tuple[Step, ...]
    hits: tuple[str, ...]
    borne_off: int
    cube: int
    result: GameResult | None


def point_name(point: int) -> str:
    """A point as notation has it."""
    return "bar" if point == BAR else "off" if point == OFF else str(point)


def write_steps(steps: Sequence[Step]) -> str:
    """The steps joined into chains such as `24/20*/14`, with repeats counted as in `13/11(2)`."""
    chains: list[list[Step]] = []
    for step in steps:
        if chain := next((each for each in chains if each[-1].end == step.start), None):
            chain.append(step)
        else:
            chains.append([step])
    texts = Counter(text for *_, text in sorted(map(_written, chains)))
    return " ".join(f"{text}({n})" if n > 1 else text for text, n in texts.items()) or "-"


def _written(chain: list[Step]) -> tuple[int, int, str]:
    """A chain's text, after what it is sorted by."""
    stops = (point_name(step.end) + "*" * step.hit for step in chain)
    return -chain[0].start, chain[-1].end, "/".join([point_name(chain[0].start), *stops])


def write_dice(dice: Sequence[int]) -> str:
    """Dice as one word, such as `52`."""
    return "".join(map(str, dice))
