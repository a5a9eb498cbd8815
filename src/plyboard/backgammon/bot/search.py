"""The computer's choice of a move. For a play, it looks at each reply to its likeliest ones."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from itertools import product

from plyboard.backgammon.bot import cube
from plyboard.backgammon.bot.evaluation import Evaluator
from plyboard.backgammon.bot.network import Network, is_trained_for
from plyboard.backgammon.bot.weights import Weights
from plyboard.backgammon.engine.dice import FACES, Dice, high_first
from plyboard.backgammon.engine.generation import generate
from plyboard.backgammon.engine.move import Move, Play
from plyboard.backgammon.engine.plays import legal_plays, sides_after
from plyboard.backgammon.engine.sides import OFF, Side
from plyboard.backgammon.engine.state import State
from plyboard.backgammon.engine.steps import apply
from plyboard.core.tables import Table
from plyboard.search import Effort, Exhausted, Limits

_Scorer = Evaluator | Network

# Work is counted in replies. Only the largest rolls of three dice come near these bounds.
_LIMITS = {"easy": Limits(0, 1), "medium": Limits(30_000, 2), "strong": Limits(60_000, 2)}
_MOST_CANDIDATES = {"easy": 2, "medium": 4, "strong": 10}


def choose(state: State, effort: Effort, weights: Weights | None) -> Move:
    """The move of a player who has a choice."""
    scorer = _scorer(state, effort.level, weights)
    if state.phase == "before-roll":
        return "double" if cube.doubles(state, effort.level, scorer) else "roll"
    if state.phase != "playing":
        return "take" if cube.takes(state, effort.level, scorer) else "drop"
    if effort.level == "random":
        return effort.random.choice(legal_plays(state))
    return _best_play(state, effort, scorer)


def _scorer(state: State, level: str, weights: Weights | None) -> _Scorer:
    if level != "strong" or weights is not None or not is_trained_for(state.variant, state.sides):
        return Evaluator(state.variant, weights)
    counts_gammons = state.match.rules.gammons and not state.match.is_deciding_game()
    return Network(state.variant, counts_gammons=counts_gammons)


def _best_play(state: State, effort: Effort, scorer: _Scorer) -> Play:
    plays = legal_plays(state)
    shuffled = effort.random.sample(plays, len(plays))  # The order breaks ties.
    results = {play: sides_after(state, play) for play in shuffled}
    scores = {play: scorer.score(*sides) for play, sides in results.items()}
    ranked = sorted(shuffled, key=scores.__getitem__, reverse=True)
    best, *others = ranked[: _MOST_CANDIDATES[effort.level]]
    rivals = [play for play in others if scores[best] - scores[play] <= scorer.margin]
    depth = effort.limit(_LIMITS)
    mine_after_best, _ = results[best]
    if depth == 1 or not rivals or mine_after_best[OFF] == state.variant.checkers:
        return best
    values: dict[Play, float] = {}
    with suppress(Exhausted):
        for play in (best, *rivals):
            look_ahead = _after_reply(scorer, *results[play], effort)
            values[play] = look_ahead + scorer.static_share * scores[play]
    return max(values, key=values.__getitem__, default=best)


def _after_reply(scorer: _Scorer, mine: Side, theirs: Side, effort: Effort) -> float:
    """My score after the reply that the opponent's own score favours, averaged over the rolls."""
    variant, score = scorer.variant, scorer.score
    if mine[OFF] == variant.checkers:
        return score(mine, theirs)
    ways_to_roll, total = _WAYS_TO_ROLL[variant.dice], 0.0
    for roll, ways in ways_to_roll.items():
        replies = generate(variant, theirs, mine, roll)
        effort.spend(len(replies))
        results = [apply(variant, theirs, mine, reply) for reply in replies]
        theirs_after, mine_after = max(results, key=lambda sides: score(*sides))
        total += ways * scorer.score_on_roll(mine_after, theirs_after)
    return total / ways_to_roll.total()


def _ways_to_roll(dice: int) -> Counter[Dice]:
    """For each roll of so many dice, the number of throws that give it."""
    return Counter(map(high_first, product(FACES, repeat=dice)))


_WAYS_TO_ROLL = Table(_ways_to_roll)
