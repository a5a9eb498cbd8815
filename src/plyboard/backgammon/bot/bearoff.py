"""What is exact in a race: the chances in the last rolls, and a lead that cannot be made up."""

from __future__ import annotations

import math
from collections import Counter
from functools import partial

from plyboard.backgammon.engine.dice import WAYS_TO_ROLL
from plyboard.backgammon.engine.generation import generate
from plyboard.backgammon.engine.sides import HOME, OFF, Side, make_side, pips, rearmost
from plyboard.backgammon.engine.steps import apply
from plyboard.backgammon.variants import VARIANTS
from plyboard.core.tables import Table

# A side is in its last rolls with no more than so many pips, or so many checkers.
_MOST_PIPS, _MOST_CHECKERS = 12, 3
_USUAL = VARIANTS["backgammon"]
_NOBODY = make_side({})
_THROWS = 36


def is_in_last_rolls(side: Side) -> bool:
    """Whether a side is bearing off, can lose no gammon, and has few enough moves to try all."""
    if not side[OFF] or rearmost(side) > HOME:
        return False
    return pips(side) <= _MOST_PIPS or _on_board(side) <= _MOST_CHECKERS


def chance_in_last_rolls(mine: Side, theirs: Side) -> float:
    """The chance of the side on roll, if both sides are in their last rolls and play perfectly."""
    return _CHANCES[mine][theirs]


def perfect_plays(mine: Side, theirs: Side) -> list[tuple[float, Side]]:
    """Where the side on roll then stands after each kind of roll, with the chance of that roll."""
    their_chance = _CHANCES[theirs].__getitem__
    choices = _CHOICES[mine].items()
    return [(ways / _THROWS, min(boards, key=their_chance)) for boards, ways in choices]


def most_rolls(side: Side) -> int:
    """The most rolls that a side can need in a race.

    Every roll moves two pips. It also takes three from the sum of the pips and the checkers, since
    the larger die either moves two pips or bears a checker off.
    """
    to_go = pips(side)
    return min(math.ceil(to_go / 2), math.ceil((to_go + _on_board(side)) / 3))


def fewest_rolls(side: Side) -> int:
    """The rolls that a side needs at least, which are those that it needs with double sixes."""
    return max(math.ceil(_on_board(side) / 4), math.ceil(pips(side) / 24))


def _on_board(side: Side) -> int:
    return sum(side) - side[OFF]


def _choices(side: Side) -> Counter[tuple[Side, ...]]:
    """Each choice of boards that a roll can offer, with the number of throws that offer it."""
    choices: Counter[tuple[Side, ...]] = Counter()
    for roll, ways in WAYS_TO_ROLL[_USUAL.dice].items():
        plays = generate(_USUAL, side, _NOBODY, roll)
        boards = (apply(_USUAL, side, _NOBODY, play)[0] for play in plays)
        choices[tuple(sorted(boards))] += ways
    return choices


def _chance(mine: Side, theirs: Side) -> float:
    if not _on_board(theirs):
        return 0.0
    their_chance = _CHANCES[theirs].__getitem__
    losses = sum([ways * min(map(their_chance, boards)) for boards, ways in _CHOICES[mine].items()])
    return 1 - losses / _THROWS


_CHOICES = Table(_choices)
_CHANCES: Table[Side, Table[Side, float]] = Table(lambda mine: Table(partial(_chance, mine)))
