"""The strong player's judgement: a small neural network that learned by playing against itself.

It has four inputs for each slot of both sides, one hidden layer of rectifiers, and three outputs:
the chances that the side that has just moved wins, wins a gammon and loses one.
`scripts/train_backgammon.py` makes its weights, which are in `network.json`.
"""

from __future__ import annotations

import json
from functools import cache
from importlib.resources import files
from operator import add, attrgetter, mul
from typing import TypedDict

from plyboard.backgammon.bot.evaluation import logistic
from plyboard.backgammon.engine.sides import OFF, RESERVE, SLOTS, Side, Sides
from plyboard.backgammon.variants import VARIANTS, Variant
from plyboard.core.tables import Table

SCALE = 100
"""The file holds each weight as a whole number, which is so many times its value."""

_GAMMON_WORTH = 0.5  # To win one gains half of what a win gains over a loss.
_movement_of = attrgetter("checkers", "doubles", "direction", "goal", "landing", "hold_below")


class _Layers(TypedDict):
    """The contents of `network.json`."""

    inputs: list[list[int]]
    """For each input, its weight in each hidden unit."""
    hidden: list[int]
    """The bias of each hidden unit."""
    outputs: list[list[int]]
    """For each output, the weight of each hidden unit."""
    biases: list[int]
    """The bias of each output."""


def slot_inputs(count: int) -> tuple[float, ...]:
    """The inputs for the checkers in one slot: a blot, a point, a spare, and the rest."""
    return count == 1, count >= 2, count >= 3, max(count - 3, 0) / 4


def is_trained_for(variant: Variant, sides: Sides) -> bool:
    """Whether the game goes on from here as in the games that the network learned from."""
    is_usual = _movement_of(variant) == _movement_of(VARIANTS["backgammon"])
    return is_usual and not any(side[RESERVE] for side in sides)


class Network:
    """Scores boards. The hidden layer is a sum over the two sides, so each side's part is kept."""

    margin = 0.03
    """A play that scores further than this below the best is not worth a second look."""
    static_share = 0.0
    """The share of a play's own score that is added to its look-ahead."""

    def __init__(self, variant: Variant, *, counts_gammons: bool) -> None:
        self.variant = variant
        self._counts_gammons = counts_gammons
        self._my_parts = Table(_my_part)
        self._their_parts = Table(_their_part)

    def score(self, mine: Side, theirs: Side) -> float:
        """The chance that the side that has just moved wins, with what gammons add or cost."""
        if mine[OFF] == self.variant.checkers:
            return 1 + _GAMMON_WORTH if self._counts_gammons and not theirs[OFF] else 1
        sums = map(add, self._my_parts[mine], self._their_parts[theirs])
        hidden = [each if each > 0.0 else 0.0 for each in sums]  # This is faster than `max`.
        wins, wins_gammon, loses_gammon = _outputs()
        chance = _chance(hidden, *wins)
        if not self._counts_gammons:
            return chance
        # A side that has borne a checker off can lose no gammon.
        gammon = 0.0 if theirs[OFF] else _chance(hidden, *wins_gammon)
        gammon_loss = 0.0 if mine[OFF] else _chance(hidden, *loses_gammon)
        return chance + _GAMMON_WORTH * (gammon - gammon_loss)

    def score_on_roll(self, mine: Side, theirs: Side) -> float:
        """The same for the side that is about to roll."""
        return 1 - self.score(theirs, mine)

    chance_on_roll = score_on_roll


@cache
def _layers() -> _Layers:
    layers: _Layers = json.loads(files(__package__).joinpath("network.json").read_text("ascii"))
    return layers


@cache
def _outputs() -> list[tuple[list[int], int]]:
    """The weights and the bias of each output."""
    return list(zip(_layers()["outputs"], _layers()["biases"], strict=True))


def _chance(hidden: list[float], weights: list[int], bias: int) -> float:
    """One output. The weights of both layers are scaled, so the scale is taken out twice."""
    return logistic((sum(map(mul, hidden, weights)) / SCALE + bias) / SCALE)


def _stack_part(stack: tuple[int, int]) -> list[float]:
    """What a count in one slot adds to each hidden unit. The opponent's slots follow my own."""
    slot, count = stack
    inputs = slot_inputs(count)
    first = slot * len(inputs)
    rows = _layers()["inputs"][first : first + len(inputs)]
    return [float(sum(map(mul, inputs, column))) for column in zip(*rows, strict=True)]


_STACK_PARTS = Table(_stack_part)


def _my_part(side: Side) -> list[float]:
    """What the side that has just moved adds to each hidden unit, with the unit's bias."""
    parts = [_STACK_PARTS[slot, count] for slot, count in enumerate(side) if count]
    return list(map(sum, zip(*parts, _layers()["hidden"], strict=True)))


def _their_part(side: Side) -> list[float]:
    """What the other side adds to each hidden unit."""
    parts = [_STACK_PARTS[slot, count] for slot, count in enumerate(side, SLOTS) if count]
    return list(map(sum, zip(*parts, strict=True)))
