"""From a score to a chance: a logistic curve, whose scale is fitted on the results of games."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from plyboard.core.tables import Table
from plyboard.rules import CHANCE, Position, RandomSource, Status

# The scales that a fit tries, as multiples of the scores' root mean square: a 32nd to 8 times it.
_SCALE_FACTORS = [2 ** (step / 16) for step in range(-80, 49)]
_LEAST_CHANCE = 1e-9  # This keeps a surprise from costing without limit.
_RANDOM_PLIES = 3_000
_LONGEST_RANDOM_GAME = 300


class Sample(NamedTuple):
    """A player's score at some moment of a game, and the result that they went on to get."""

    score: float
    result: float


def logistic(logit: float) -> float:
    """1 / (1 + e^-logit), in a form that cannot overflow."""
    return 0.5 + math.tanh(logit / 2) / 2


def chance_of(score: float, scale: float, sides: int = 2) -> float:
    """The expected result. A score of 0 is an equal share, and `scale` multiplies the odds by e."""
    return logistic(score / scale - math.log(max(sides - 1, 1)))


def result_for(player: str, status: Status, sides: int = 2) -> float:
    """What a finished game gave a player: 1 for a win, 0 for a loss, and a share of a draw."""
    if status.state == "draw":
        return 1 / max(sides, 2)
    return 1.0 if player in status.winners else 0.0


def surprise(samples: Sequence[Sample], scale: float, sides: int = 2) -> float:
    """The mean cross-entropy of the results under a scale."""
    total = 0.0
    for score, result in samples:
        chance = min(max(chance_of(score, scale, sides), _LEAST_CHANCE), 1 - _LEAST_CHANCE)
        total -= result * math.log(chance) + (1 - result) * math.log(1 - chance)
    return total / len(samples)


def fitted_scale(samples: Sequence[Sample], sides: int = 2) -> float:
    """The scale under which the results are likeliest, to within 3%."""
    spread = _spread([sample.score for sample in samples])
    scales = (spread * factor for factor in _SCALE_FACTORS)
    return min(scales, key=lambda scale: surprise(samples, scale, sides))


def _spread(scores: Sequence[float]) -> float:
    """The root mean square, or 1 if there is none to speak of."""
    return math.hypot(*scores) / math.sqrt(len(scores)) if any(scores) else 1.0


def _scale_by_random_games(start: Position[Any]) -> float:
    """The scale of a game's own `evaluate`, which has no known unit.

    Where random games are all unfinished or drawn, they tell only how widely the scores spread.
    """
    choices, dice, sides = Random(0), RandomSource(0), len(start.players)
    scores: list[float] = []
    samples: list[Sample] = []
    plies = 0
    while plies < _RANDOM_PLIES:
        *passed, last = _random_game(start, choices, dice)
        plies += len(passed) + 1
        judged = [(each.turn, each.evaluate(each.turn)) for each in passed if each.turn != CHANCE]
        scores += [score for _, score in judged]
        if (status := last.status()).is_over:
            samples += [Sample(score, result_for(turn, status, sides)) for turn, score in judged]
    has_winners = any(sample.result == 1 for sample in samples)
    return fitted_scale(samples, sides) if has_winners else _spread(scores)


def _random_game(
    position: Position[Any], choices: Random, dice: RandomSource
) -> Iterator[Position[Any]]:
    for _ in range(_LONGEST_RANDOM_GAME):
        yield position
        if position.status().is_over or not (moves := position.legal_moves()):
            return
        move = position.draw(dice) if position.turn == CHANCE else choices.choice(moves)
        position = position.after(move)


SCALES_BY_START = Table(_scale_by_random_games, limit=64)
"""By a game's starting position, the scale of its `evaluate`."""
