"""The computer's choice of a move at each level, and the values that an analysis shows."""

from __future__ import annotations

from collections.abc import Sequence

from plyboard.backgammon.bot.by_weights.cube import cube_action
from plyboard.backgammon.bot.by_weights.plays import best_play, scored_plays
from plyboard.backgammon.bot.decisions import Decision
from plyboard.backgammon.bot.evaluation import Evaluator
from plyboard.backgammon.bot.outcomes import chance_after, chance_to_win, chances_of, is_trained_for
from plyboard.backgammon.bot.weights import Weights
from plyboard.backgammon.engine.move import Move, Play
from plyboard.backgammon.engine.state import State
from plyboard.search import Effort, Limits
from plyboard.search.findings import Findings, Line, without_values

# Work is counted in the plays of the rolls looked at. A depth of 1 judges the board as it stands.
_LIMITS = {"easy": Limits(0, 1), "medium": Limits(0, 1), "strong": Limits(14_000, 2)}
_MOST_ROLLS = 2
_MEDIUMS_PLAYS = 3  # `medium` sees only so many of the plays that `easy` likes best.


def choose_by_weights(
    state: State, moves: Sequence[Move], effort: Effort, weights: Weights | None
) -> Move:
    """The choice among some legal moves without the networks."""
    scorer = Evaluator(state.variant, weights)
    if state.phase != "playing":
        action = cube_action(state, effort.level, scorer)
        return action if action in moves else moves[0]
    if effort.level == "random":
        return effort.random.choice(moves)
    return best_play(state, _plays(moves), effort, scorer)


def search(state: State, moves: Sequence[Move], effort: Effort) -> Findings:
    """Rank some legal moves. The values are the networks' at every level, where those apply."""
    is_trained = is_trained_for(state.variant)
    if effort.level == "easy" or not is_trained:
        seen: Sequence[Move] = [choose_by_weights(state, moves, effort, None)]
        if not effort.lines:
            return without_values(seen)
    elif state.phase != "playing":
        seen = moves  # They stay in order, so that the quieter of two equal actions is taken.
    elif effort.level == "medium":
        scores = scored_plays(state, _plays(moves), effort, Evaluator(state.variant))
        seen = list(scores)[:_MEDIUMS_PLAYS]
    else:
        seen = effort.random.sample(list(moves), len(moves))
    rolls = _rolls_ahead(state, effort) if is_trained else 0
    work = effort.work_left
    decision = Decision(state, seen, effort)
    decision.look_ahead(rolls, wants_values=effort.lines > 0)
    if not effort.lines:
        return without_values(decision.ranked[:1])
    effort.work_left = work  # The other lines get as much work again.
    decision.catch_up(moves, effort.lines)
    return _findings(state, decision)


def _plays(moves: Sequence[Move]) -> list[Play]:
    return [move for move in moves if isinstance(move, Play)]


def _rolls_ahead(state: State, effort: Effort) -> int:
    """`strong` looks one roll further at the cube, which has one board, and if it is given time."""
    rolls = effort.limit(_LIMITS) - 1
    has_time = state.phase != "playing" or effort.seconds is not None
    if effort.level == "strong" and effort.depth is None and has_time:
        rolls += 1
    return min(rolls, _MOST_ROLLS)


def _findings(state: State, decision: Decision) -> Findings:
    best = decision.valued[decision.ranked[0]]
    lines = []
    for move in decision.ranked:
        value, outcomes, _, answer = decision.valued[move]
        value = min(value, best.value)  # A shallower look, or a lower level, may put it higher.
        if state.match.rules.points:
            chance = min(max((1 + value) / 2, 0.0), 1.0)
        else:
            chance = chance_after(move, answer, chance_to_win(outcomes))
        moves = (move, answer) if answer else (move,)
        lines.append(Line(moves, chance, decision.stakes.equity(value)))
    return Findings(lines, "equity", best.rolls + 1, chances_of(best.outcomes))
