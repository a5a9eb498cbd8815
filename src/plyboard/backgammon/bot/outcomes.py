"""How likely each ending of a game is from a board, if nobody turns the cube."""

from __future__ import annotations

import math
from dataclasses import dataclass
from operator import attrgetter

from plyboard.backgammon.bot.bearoff import (
    chance_in_last_rolls,
    fewest_rolls,
    is_in_last_rolls,
    most_rolls,
)
from plyboard.backgammon.bot.evaluation import Evaluator
from plyboard.backgammon.bot.network import NETWORKS
from plyboard.backgammon.bot.weights import Weights
from plyboard.backgammon.engine.ending import kind_of_loss
from plyboard.backgammon.engine.match import KINDS
from plyboard.backgammon.engine.sides import BAR, HOME, OFF, Side, has_contact, rearmost
from plyboard.backgammon.engine.state import State, roller_first
from plyboard.backgammon.variants import VARIANTS, Variant

POINTS = (-3, -2, -1, 1, 2, 3)
"""What a side scores by each outcome. The opponent sees them in the reverse order."""
Outcomes = tuple[float, ...]
"""The chance of each of `POINTS`."""

_movement_of = attrgetter("checkers", "doubles", "direction", "goal", "landing", "hold_below")
_TRAINED = {_movement_of(VARIANTS[name]) for name in ("backgammon", "hypergammon")}


@dataclass(frozen=True)
class Chances:
    """The details of a backgammon analysis: how the game ends for a player, without the cube.

    `win` includes the gammons, and those include the backgammons.
    """

    win: float
    gammon: float
    backgammon: float
    gammon_loss: float
    backgammon_loss: float

    def __str__(self) -> str:
        return (
            f"wins {self.win:.1%} (gammon {self.gammon:.1%}), "
            f"loses {1 - self.win:.1%} (gammon {self.gammon_loss:.1%})"
        )


def chances_of(outcomes: Outcomes) -> Chances:
    """The outcomes as players quote them."""
    backgammon_loss, gammon_loss, _, _, gammon, backgammon = outcomes
    return Chances(
        chance_to_win(outcomes),
        gammon + backgammon,
        backgammon,
        gammon_loss + backgammon_loss,
        backgammon_loss,
    )


def chance_to_win(outcomes: Outcomes) -> float:
    """The chance of any kind of win. It is exactly 0 or 1 where the other is impossible."""
    return sum(outcomes[len(KINDS) :]) / sum(outcomes)


def chance_after(move: object, answer: str | None, win: float) -> float:
    """The chance to win a game for money, where a drop by either side leaves nothing to chance."""
    return float(answer == "drop") if "drop" in (move, answer) else win


def is_trained_for(variant: Variant) -> bool:
    """Whether a variant moves as the games did that the networks learned from."""
    return _movement_of(variant) in _TRAINED


def is_exact(variant: Variant, mine: Side, theirs: Side) -> bool:
    """Whether both sides are in the last rolls of a bear-off."""
    return is_in_last_rolls(mine) and is_in_last_rolls(theirs) and is_trained_for(variant)


def final_outcomes(variant: Variant, loser: Side) -> Outcomes:
    """For the side that has just borne its last checker off."""
    points = KINDS.index(kind_of_loss(variant, loser)) + 1 if variant.goal == "first-off" else -1
    return tuple(float(each == points) for each in POINTS)


def outcomes_after_play(variant: Variant, mine: Side, theirs: Side) -> Outcomes:
    """For the side that has just moved. Where the networks do not apply, gammons are left out."""
    if mine[OFF] == variant.checkers:
        return final_outcomes(variant, theirs)
    if not is_trained_for(variant):
        return _single_games(1 - Evaluator(variant).chance_on_roll(theirs, mine))
    if has_contact(variant, mine, theirs):
        # A side that has borne a checker off can lose no gammon.
        most_lost, most_won = (1 if side[OFF] else len(KINDS) for side in (mine, theirs))
        return _by_network("contact", mine, theirs, most_lost, most_won)
    if is_in_last_rolls(mine) and is_in_last_rolls(theirs):
        return _single_games(1 - chance_in_last_rolls(theirs, mine))
    most_lost = 0 if most_rolls(mine) < fewest_rolls(theirs) else _most_lost_in_race(mine)
    most_won = 0 if most_rolls(theirs) <= fewest_rolls(mine) else _most_lost_in_race(theirs)
    return _by_network("race", mine, theirs, most_lost, most_won)


def win_chance(state: State, seat: int, weights: Weights | None) -> float:
    """A side's chance to win this game, whatever the dice show."""
    ending = state.match.ending
    if ending and ending.winner is not None:
        return 1.0 if ending.winner == seat else 0.0
    if ending or state.phase == "opening":
        return 0.5
    roller, other = roller_first(state)
    if weights is None:
        chance = 1 - chance_to_win(outcomes_after_play(state.variant, other, roller))
    else:
        chance = Evaluator(state.variant, weights).chance_on_roll(roller, other)
    return chance if seat == state.seat else 1 - chance


def _single_games(chance: float) -> Outcomes:
    return 0.0, 0.0, 1 - chance, chance, 0.0, 0.0


def _most_lost_in_race(side: Side) -> int:
    if side[OFF]:
        return 1
    return 3 if rearmost(side) >= BAR - HOME else 2


def _by_network(name: str, mine: Side, theirs: Side, most_lost: int, most_won: int) -> Outcomes:
    """The softmax of a network's outputs, over the outcomes that are still possible."""
    first, end = len(KINDS) - most_lost, len(KINDS) + most_won
    logits = NETWORKS[name].logits(mine, theirs)[first:end]
    highest = max(logits)
    odds = [math.exp(logit - highest) for logit in logits]
    total = sum(odds)
    return (0.0,) * first + tuple([each / total for each in odds]) + (0.0,) * (len(POINTS) - end)
