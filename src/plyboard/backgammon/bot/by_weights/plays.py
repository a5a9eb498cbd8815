"""The choice of a play by `Weights`. It looks at each reply to its likeliest plays."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from plyboard.backgammon.bot.evaluation import Evaluator
from plyboard.backgammon.engine.dice import WAYS_TO_ROLL
from plyboard.backgammon.engine.generation import generate
from plyboard.backgammon.engine.move import Play
from plyboard.backgammon.engine.plays import sides_after
from plyboard.backgammon.engine.sides import OFF, Side
from plyboard.backgammon.engine.state import State
from plyboard.backgammon.engine.steps import apply
from plyboard.search import Effort, Exhausted, Limits

# Work is counted in replies. Only the largest rolls of three dice come near these bounds.
_LIMITS = {"easy": Limits(0, 1), "medium": Limits(30_000, 2), "strong": Limits(60_000, 2)}
_MOST_CANDIDATES = {"easy": 2, "medium": 4, "strong": 10}


def scored_plays(
    state: State, plays: Sequence[Play], effort: Effort, scorer: Evaluator
) -> dict[Play, float]:
    """The score of each play as it stands, the best first. Equal ones come in a random order."""
    shuffled = effort.random.sample(list(plays), len(plays))
    scores = {play: scorer.score(*sides_after(state, play)) for play in shuffled}
    return dict(sorted(scores.items(), key=lambda scored: scored[1], reverse=True))


def best_play(state: State, plays: Sequence[Play], effort: Effort, scorer: Evaluator) -> Play:
    """The best of some legal plays."""
    scores = scored_plays(state, plays, effort, scorer)
    best, *rivals = list(scores)[: _MOST_CANDIDATES[effort.level]]
    depth = effort.limit(_LIMITS)
    mine_after_best, _ = sides_after(state, best)
    if depth == 1 or not rivals or mine_after_best[OFF] == state.variant.checkers:
        return best
    values: dict[Play, float] = {}
    with suppress(Exhausted):
        for play in (best, *rivals):
            look_ahead = _after_reply(scorer, *sides_after(state, play), effort)
            values[play] = look_ahead + scorer.weights.static * scores[play]
    return max(values, key=values.__getitem__, default=best)


def _after_reply(scorer: Evaluator, mine: Side, theirs: Side, effort: Effort) -> float:
    """My score after the reply that the opponent's own score favours, averaged over the rolls."""
    variant, score = scorer.variant, scorer.score
    if mine[OFF] == variant.checkers:
        return score(mine, theirs)
    ways_to_roll, total = WAYS_TO_ROLL[variant.dice], 0.0
    for roll, ways in ways_to_roll.items():
        replies = generate(variant, theirs, mine, roll)
        effort.spend(len(replies))
        results = [apply(variant, theirs, mine, reply) for reply in replies]
        theirs_after, mine_after = max(results, key=lambda sides: score(*sides))
        total += ways * score(mine_after, theirs_after)
    return total / ways_to_roll.total()
