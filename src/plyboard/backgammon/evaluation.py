"""What a position is worth, in pips, and the chance of winning it."""

from __future__ import annotations

import math
from dataclasses import dataclass, fields
from functools import reduce
from itertools import product
from operator import or_
from typing import NamedTuple

from plyboard.backgammon.moves import FACES
from plyboard.backgammon.sides import (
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
from plyboard.backgammon.variants import Variant
from plyboard.core import checks
from plyboard.core.tables import Table
from plyboard.errors import OptionError

MAX_WEIGHT = 100_000
"""The largest size of a weight."""

_MADE_POINTS = (1.5, 3, 4, 5.2, 5.8, 4.6, *[2.2] * 6, *[0.6] * 6, 5, 7.5, 7.5, 5, 5, 5)
_PIPS_PER_LOGIT = 22


@dataclass(frozen=True)
class Weights:
    """The terms of the evaluation, in pips. Pass your own to `best_move` or `evaluate`.

    >>> Weights(blot=2).blot, Weights().blot
    (2, 1.15)
    """

    win: float = 1000
    """A finished game."""
    roll: float = 4
    """The opponent's having the next roll."""
    borne_off: float = 1.6
    """Each checker more that is off, in a race."""
    made_points: tuple[float, ...] = _MADE_POINTS
    """Holding each of one's points 1 to 24."""
    prime: float = 1.8
    """Times (length - 2) squared, for the longest run of made points up to 12."""
    stack: float = 1.4
    """Each checker beyond four on a point."""
    blot: float = 1.15
    """Times the chance that one's blot is hit, times what that would cost."""
    blot_tempo: float = 7
    """That cost beyond the pips lost."""
    blot_board: float = 1.2
    """And its increase for each point of the opponent's home board."""
    threat: float = 0.45
    """Times the chance of hitting an opposing blot, times what that would gain."""
    threat_tempo: float = 4
    """That gain beyond the pips."""
    bar: float = 8
    """Each of one's checkers that has to enter."""
    bar_board: float = 1.4
    """Its increase for each point of the home board that it must enter."""
    their_bar: float = 0.8
    """The share of those two that an opposing checker's entry is worth."""
    static: float = 0.15
    """The share of a play's own score that is added to its look-ahead."""

    def __post_init__(self) -> None:
        points = tuple(checks.collection("made_points", self.made_points))
        if len(points) != 24:
            raise OptionError(f"made_points needs 24 numbers, not {len(points)}")
        object.__setattr__(self, "made_points", points)
        for each in fields(self):
            for value in points if each.name == "made_points" else [getattr(self, each.name)]:
                checks.number(each.name, value, -MAX_WEIGHT, MAX_WEIGHT)


_USUAL = Weights()


class _Shape(NamedTuple):
    """All that the evaluation asks of one side alone."""

    pips: int
    rear: int
    structure: float
    home_points: int
    waiting: int
    blots: list[int]
    shooters: int
    """A bit for each point from which it can hit."""


def _rolls_reaching(distance: int) -> int:
    """A bit for each of the 36 rolls that can move one checker so far."""
    return sum(
        1 << number
        for number, (a, b) in enumerate(product(FACES, repeat=2))
        if distance in ((a, 2 * a, 3 * a, 4 * a) if a == b else (a, b, a + b))
    )


def _shot_chance(distances: int) -> float:
    """The share of the rolls that hit from some distances, given as bits."""
    rolls = [_REACH[n] for n in range(1, distances.bit_length()) if distances >> n & 1]
    return reduce(or_, rolls, 0).bit_count() / 36


_REACH = Table(_rolls_reaching)
_SHOTS = Table(_shot_chance, limit=50_000)


class Judge:
    """Scores boards. Most plays leave one side as it was, so it remembers the shape of each."""

    doubt = math.inf
    """How far below the best a play may score and still be worth a second look."""

    def __init__(self, variant: Variant, weights: Weights | None = None) -> None:
        self.variant = variant
        self.weights = _USUAL if weights is None else checks.instance("weights", weights, Weights)
        self.static = self.weights.static
        self._sign = -1 if variant.goal == "last-off" else 1
        self._opposite = [variant.opposite(point) for point in range(BAR)]
        self._shapes: dict[Side, _Shape] = {}

    def score(self, mine: Side, theirs: Side) -> float:
        """The lead of the side that has just moved."""
        w, shapes = self.weights, self._shapes
        we, they = shapes.get(mine) or self._shape(mine), shapes.get(theirs) or self._shape(theirs)
        if not (we.rear and they.rear):
            return self._sign * (-w.win if we.rear else w.win)
        value = they.pips - we.pips - w.roll
        if we.rear + they.rear <= 25 and self.variant.direction == "opposed":
            return self._sign * (value + w.borne_off * (mine[OFF] - theirs[OFF]))
        value += we.structure
        value -= w.blot * self._risk(we, they, w.blot_tempo + w.blot_board * they.home_points)
        value += w.threat * self._risk(they, we, w.threat_tempo)
        value -= we.waiting * (w.bar + w.bar_board * they.home_points)
        value += they.waiting * (w.bar + w.bar_board * we.home_points) * w.their_bar
        return self._sign * value

    score_on_roll = score  # The weights take no account of who rolls next, but for a constant.

    def chance_on_roll(self, mine: Side, theirs: Side) -> float:
        """The chance that the side about to roll wins."""
        if has_contact(self.variant, mine, theirs):
            return 0.5 - math.tanh(self.score(theirs, mine) / _PIPS_PER_LOGIT / 2) / 2
        # The lead is near to normal: the roll is worth four pips, and each pip to go adds about
        # two to the variance.
        ours, others = keith_count(mine, False), keith_count(theirs, False)
        lead = (others - ours + 4) / math.sqrt(2 * max(ours + others - 16, 1))
        return 0.5 + self._sign * math.erf(lead / math.sqrt(2)) / 2

    def _risk(self, victim: _Shape, shooter: _Shape, tempo: float) -> float:
        """What the blots of one side stand to lose."""
        total, opposite, shooters = 0.0, self._opposite, shooter.shooters
        nearest = BAR - HOME if shooter.waiting else 0
        for point in victim.blots:
            if (target := opposite[point]) >= nearest:
                total += _SHOTS[shooters >> target] * (BAR - point + tempo)
        return total

    def _shape(self, side: Side) -> _Shape:
        w = self.weights
        structure, blots, shooters, home_points, run, longest = 0.0, [], 0, 0, 0, 0
        for point in range(1, BAR):
            if not (count := side[point]):
                run = 0
                continue
            shooters |= 1 << point
            if count == 1:
                blots.append(point)
                run = 0
                continue
            structure += w.made_points[point - 1] - (w.stack * (count - 4) if count > 4 else 0)
            home_points += point <= HOME
            if point <= 12 and (run := run + 1) > longest:
                longest = run
        structure += w.prime * max(longest - 2, 0) ** 2
        if entering := waiting(side):
            shooters = 1 << BAR
        shape = self._shapes[side] = _Shape(
            pips(side), rearmost(side), structure, home_points, entering, blots, shooters
        )
        return shape
