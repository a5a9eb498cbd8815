"""The computer player: a look at each reply to its likeliest plays, and rules for the cube."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from itertools import product

from plyboard.backgammon.evaluation import Judge, Weights
from plyboard.backgammon.move import Move, Play
from plyboard.backgammon.moves import FACES, Dice, apply, generate
from plyboard.backgammon.network import Network, knows
from plyboard.backgammon.position import BackgammonPosition
from plyboard.backgammon.sides import OFF, Side, keith_count
from plyboard.core.tables import Table
from plyboard.search import Effort, Exhausted, Limits

Scorer = Judge | Network

# Work is counted in replies. Only the largest rolls of three dice come near these bounds.
_LIMITS = {"easy": Limits(0, 1), "medium": Limits(30_000, 2), "strong": Limits(60_000, 2)}
_CANDIDATES = {"easy": 2, "medium": 4, "strong": 10}
_DOUBLE_AT, _TAKE_AT = 0.7, 0.25
_ODDS: Table[int, Counter[Dice]] = Table(
    lambda count: Counter(tuple(sorted(d, reverse=True)) for d in product(FACES, repeat=count))
)


def choose(position: BackgammonPosition, effort: Effort, weights: Weights | None) -> Move:
    """The move of a player who has a choice."""
    scorer = _scorer(position, effort.level, weights)
    if position.phase == "before-roll":
        return "double" if _doubles(position, effort.level, scorer) else "roll"
    if position.phase != "playing":
        return "take" if _takes(position, effort.level, scorer) else "drop"
    if effort.level == "random":
        return effort.random.choice(position._plays())
    return _best_play(position, effort, scorer)


def _scorer(position: BackgammonPosition, level: str, weights: Weights | None) -> Scorer:
    if level != "strong" or weights is not None or not knows(position.variant, position._sides):
        return Judge(position.variant, weights)
    match = position._match
    is_decider = 0 < max(match.to_go(0), match.to_go(1)) <= match.cube
    return Network(position.variant, match.rules.gammons and not is_decider)


def _best_play(position: BackgammonPosition, effort: Effort, scorer: Scorer) -> Play:
    variant, (mine, theirs) = position.variant, position._own_first()
    plays = effort.random.sample(position._plays(), len(position._plays()))  # To break ties.
    results = {play: apply(variant, mine, theirs, play) for play in plays}
    scores = {play: scorer.score(*sides) for play, sides in results.items()}
    best, *others = sorted(plays, key=scores.__getitem__, reverse=True)[: _CANDIDATES[effort.level]]
    rivals = [play for play in others if scores[best] - scores[play] <= scorer.doubt]
    if effort.limit(_LIMITS) == 1 or not rivals or results[best][0][OFF] == variant.checkers:
        return best
    values: dict[Play, float] = {}
    with suppress(Exhausted):
        for play in (best, *rivals):
            values[play] = (
                _after_reply(scorer, *results[play], effort) + scorer.static * scores[play]
            )
    return max(values, key=values.__getitem__, default=best)


def _after_reply(scorer: Scorer, mine: Side, theirs: Side, effort: Effort) -> float:
    """My score after the reply that the opponent's own score favours, averaged over the rolls."""
    variant, score, total = scorer.variant, scorer.score, 0.0
    if mine[OFF] == variant.checkers:
        return score(mine, theirs)
    for roll, ways in _ODDS[variant.dice].items():
        effort.spend(len(replies := generate(variant, theirs, mine, roll)))
        results = [apply(variant, theirs, mine, reply) for reply in replies]
        moved, hit = max(results, key=lambda sides: score(*sides))
        total += ways * scorer.score_on_roll(hit, moved)
    return total / float(6**variant.dice)


def _minds_the_cube(position: BackgammonPosition, level: str) -> bool:
    """The thresholds are for two dice and opposed sides, and `easy` knows only those of a race."""
    if level == "random" or position.variant.dice != 2 or position.variant.direction == "same":
        return False
    return level != "easy" or not position.has_contact()


def _deficit(position: BackgammonPosition) -> int:
    """By how much the Keith count of the side on roll exceeds the other's."""
    mine, theirs = position._own_first()
    return keith_count(mine, True) - keith_count(theirs, False)


def _doubles(position: BackgammonPosition, level: str, scorer: Scorer) -> bool:
    match, seat = position._match, position._seat
    if not _minds_the_cube(position, level):
        return False
    if level == "strong" and match.rules.points:
        if match.cube >= match.to_go(seat):  # A double could only help the opponent.
            return False
        if match.cube >= match.to_go(1 - seat):  # A loss ends the match as it is.
            return True
    if position.has_contact():
        return scorer.chance_on_roll(*position._own_first()) >= _DOUBLE_AT
    return _deficit(position) <= (4 if match.owner is None else 3)


def _takes(position: BackgammonPosition, level: str, scorer: Scorer) -> bool:
    match = position._match
    if not _minds_the_cube(position, level):
        return True
    if level == "strong" and 0 < match.to_go(position._seat) <= match.cube:
        return True  # A drop would lose the match.
    chance = scorer.chance_on_roll(*position._own_first())
    if position.phase == "beaver-offered":
        return chance >= _TAKE_AT
    return 1 - chance >= _TAKE_AT if position.has_contact() else _deficit(position) >= 2
