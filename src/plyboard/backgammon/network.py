"""The strong player's judgement: a small neural network that learned by playing against itself.

`scripts/train_backgammon.py` makes its weights, which are in `network.json`.
"""

from __future__ import annotations

import json
import math
from functools import cache
from importlib.resources import files
from operator import add, attrgetter, mul
from typing import Any

from plyboard.backgammon.sides import OFF, RESERVE, Side, Sides
from plyboard.backgammon.variants import VARIANTS, Variant
from plyboard.core.tables import Table

SCALE = 100
"""The weights are kept as whole numbers, so many times their value."""

_SLOTS = RESERVE + 1
_MOVEMENT = attrgetter("checkers", "doubles", "direction", "goal", "landing", "hold_below")


def units(count: int) -> tuple[float, ...]:
    """The inputs for the checkers in one slot: a blot, a point, a spare, and the rest."""
    return count == 1, count >= 2, count >= 3, max(count - 3, 0) / 4


def knows(variant: Variant, sides: Sides) -> bool:
    """Whether the game goes on from here as in the games that the network learned from."""
    is_usual = _MOVEMENT(variant) == _MOVEMENT(VARIANTS["backgammon"])
    return is_usual and not any(side[RESERVE] for side in sides)


@cache
def _weights() -> Any:
    return json.loads(files(__package__).joinpath("network.json").read_text("ascii"))


def _stack_row(key: tuple[int, int]) -> list[float]:
    """What a count in one slot adds to each hidden unit."""
    slot, count = key
    inputs = units(count)
    rows = _weights()["inputs"][slot * len(inputs) :][: len(inputs)]
    return [float(sum(map(mul, inputs, column))) for column in zip(*rows, strict=True)]


_ROWS = Table(_stack_row)


class Network:
    """Scores boards. The hidden layer is a sum over the two sides, so each side's part is kept."""

    doubt = 0.03
    """A play that scores further than this below the best is not worth a second look."""
    static = 0.0

    def __init__(self, variant: Variant, gammons: bool) -> None:
        self.variant = variant
        self._gammon_worth = 0.5 * gammons  # To win one gains half of what a win gains over a loss.
        self._mine = Table[Side, list[float]](lambda side: _part(side, 0, _weights()["hidden"]))
        self._theirs = Table[Side, list[float]](lambda side: _part(side, _SLOTS))

    def score(self, mine: Side, theirs: Side) -> float:
        """The chance that the side that has just moved wins, with what gammons add or cost."""
        worth = self._gammon_worth
        if mine[OFF] == self.variant.checkers:
            return 1 + worth * (not theirs[OFF])
        if not worth:
            return self._chances(mine, theirs, 1)[0]
        win, gammon, gammon_loss = self._chances(mine, theirs, 3)
        return win + worth * (gammon * (not theirs[OFF]) - gammon_loss * (not mine[OFF]))

    def score_on_roll(self, mine: Side, theirs: Side) -> float:
        """The same for the side that is about to roll."""
        return 1 - self.score(theirs, mine)

    chance_on_roll = score_on_roll

    def _chances(self, mine: Side, theirs: Side, wanted: int) -> list[float]:
        weights = _weights()
        hidden = [x if x > 0.0 else 0.0 for x in map(add, self._mine[mine], self._theirs[theirs])]
        return [
            0.5 + math.tanh((sum(map(mul, hidden, row)) / SCALE + bias) / SCALE / 2) / 2
            for row, bias in zip(weights["outputs"][:wanted], weights["biases"], strict=False)
        ]


def _part(side: Side, offset: int, *more: list[float]) -> list[float]:
    rows = [_ROWS[stack] for stack in enumerate(side, offset) if stack[1]]
    return list(map(sum, zip(*rows, *more, strict=True)))
