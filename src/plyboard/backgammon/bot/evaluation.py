"""What a board is worth by `Weights`, in pips, and the chance of winning from it."""

from __future__ import annotations

import math
from itertools import product
from typing import NamedTuple

from plyboard.backgammon.bot.weights import Weights
from plyboard.backgammon.engine.dice import FACES
from plyboard.backgammon.engine.sides import (
    BAR,
    HOME,
    OFF,
    Side,
    has_contact,
    keith_count,
    pips,
    rearmost,
    waiting,
)
from plyboard.backgammon.engine.state import State
from plyboard.backgammon.variants import Variant
from plyboard.core import checks
from plyboard.core.tables import Table
from plyboard.search.chances import logistic

_USUAL = Weights()
_TALLEST_USEFUL_STACK = 4
_HIGHEST_PRIME_POINT = 12
_PIPS_PER_LOGIT = 22

# The lead in a race is near to normally distributed. The roll is worth four pips, and each pip to
# go, but for the last few, adds about two to the variance.
_PIPS_OF_THE_ROLL = 4
_VARIANCE_PER_PIP = 2
_PIPS_WITHOUT_VARIANCE = 16

_THROWS = tuple(product(FACES, repeat=2))


class _Features(NamedTuple):
    """All that the evaluation asks of one side alone."""

    pips: int
    rear: int
    structure: float
    """The worth of its made points and its prime, less the cost of its tall stacks."""
    home_points: int
    waiting: int
    blots: list[int]
    shooters: int
    """A bit for each point from which it can hit."""


def _throws_reaching(distance: int) -> frozenset[tuple[int, ...]]:
    """The throws of two dice that can move one checker so far."""
    return frozenset(throw for throw in _THROWS if distance in _distances(*throw))


def _distances(first: int, second: int) -> tuple[int, ...]:
    if first == second:
        return first, 2 * first, 3 * first, 4 * first
    return first, second, first + second


def _shot_chance(distance_bits: int) -> float:
    """The share of the throws that hit from some distances, where bit `n` stands for `n` pips."""
    hitting: set[tuple[int, ...]] = set()
    for distance in range(1, distance_bits.bit_length()):
        if distance_bits & (1 << distance):
            hitting |= _THROWS_REACHING[distance]
    return len(hitting) / len(_THROWS)


_THROWS_REACHING = Table(_throws_reaching)
_SHOT_CHANCES = Table(_shot_chance, limit=50_000)


class Evaluator:
    """Scores boards. Most plays leave one side as it was, so it remembers the features of each."""

    def __init__(self, variant: Variant, weights: Weights | None = None) -> None:
        self.variant = variant
        self.weights = _USUAL if weights is None else checks.instance("weights", weights, Weights)
        self._sign = -1 if variant.goal == "last-off" else 1
        self._opposite = [variant.opposite(point) for point in range(BAR)]
        self._known: dict[Side, _Features] = {}

    def score(self, mine: Side, theirs: Side) -> float:
        """The lead of the side that has just moved."""
        weights, known = self.weights, self._known
        we = known.get(mine) or self._features(mine)
        they = known.get(theirs) or self._features(theirs)
        if we.rear == OFF:
            return self._sign * weights.win
        if they.rear == OFF:
            return self._sign * -weights.win
        value = they.pips - we.pips - weights.roll
        # This is `has_contact`, on the rearmost checkers that are already known.
        if we.rear + they.rear <= BAR and self.variant.direction == "opposed":
            return self._sign * (value + weights.borne_off * (mine[OFF] - theirs[OFF]))
        value += we.structure
        tempo = weights.blot_tempo + weights.blot_board * they.home_points
        value -= weights.blot * self._risk(we, they, tempo)
        value += weights.threat * self._risk(they, we, weights.threat_tempo)
        our_entry = weights.bar + weights.bar_board * they.home_points
        their_entry = weights.bar + weights.bar_board * we.home_points
        value -= we.waiting * our_entry
        value += they.waiting * their_entry * weights.their_bar
        return self._sign * value

    def chance_on_roll(self, mine: Side, theirs: Side) -> float:
        """The chance that the side about to roll wins."""
        if has_contact(self.variant, mine, theirs):
            return logistic(-self.score(theirs, mine) / _PIPS_PER_LOGIT)
        my_count, their_count = (keith_count(side, on_roll=False) for side in (mine, theirs))
        lead = their_count - my_count + _PIPS_OF_THE_ROLL
        variance = _VARIANCE_PER_PIP * max(my_count + their_count - _PIPS_WITHOUT_VARIANCE, 1)
        return _normal_cdf(self._sign * lead / math.sqrt(variance))

    def _risk(self, victim: _Features, shooter: _Features, tempo: float) -> float:
        """What the blots of one side stand to lose: the pips that they have come, and `tempo`."""
        total, opposite, shooters = 0.0, self._opposite, shooter.shooters
        # A side that has to enter is taken to threaten only the points that it enters on.
        lowest_target = BAR - HOME if shooter.waiting else OFF
        for point in victim.blots:
            target = opposite[point]
            if target >= lowest_target:
                # The shift turns the shooters' points into their distances from the target.
                total += _SHOT_CHANCES[shooters >> target] * (BAR - point + tempo)
        return total

    def _features(self, side: Side) -> _Features:
        """Work out a side's features, in one pass over its points, and remember them."""
        weights = self.weights
        structure = 0.0
        blots = []
        shooters = home_points = prime = longest_prime = 0
        for point in range(1, BAR):
            count = side[point]
            if not count:
                prime = 0
                continue
            shooters |= 1 << point
            if count == 1:
                blots.append(point)
                prime = 0
                continue
            worth = weights.made_points[point - 1]
            if count > _TALLEST_USEFUL_STACK:
                worth -= weights.stack * (count - _TALLEST_USEFUL_STACK)
            structure += worth
            if point <= HOME:
                home_points += 1
            if point <= _HIGHEST_PRIME_POINT:
                prime += 1
                if prime > longest_prime:
                    longest_prime = prime
        structure += weights.prime * max(longest_prime - 2, 0) ** 2
        entering = waiting(side)
        if entering:
            shooters = 1 << BAR
        features = self._known[side] = _Features(
            pips(side), rearmost(side), structure, home_points, entering, blots, shooters
        )
        return features


def evaluate(state: State, seat: int, weights: Weights | None) -> float:
    """A side's lead in pips, as if it had just moved."""
    return Evaluator(state.variant, weights).score(state.sides[seat], state.sides[1 - seat])


def _normal_cdf(deviations: float) -> float:
    return 0.5 + math.erf(deviations / math.sqrt(2)) / 2
