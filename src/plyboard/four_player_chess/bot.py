"""The computer player: that of fairy chess, which here also counts the points."""

from collections.abc import Sequence

from plyboard.fairy_chess.bot import evaluation
from plyboard.fairy_chess.bot.search import Search
from plyboard.fairy_chess.engine.move import FairyChessMove
from plyboard.four_player_chess.engine.referees import referee_of
from plyboard.four_player_chess.engine.state import State, is_walking, living
from plyboard.search import Effort
from plyboard.search.findings import Findings, at_random

_POINT = 100  # A point of free-for-all counts as much as a pawn.


class _SearchWithPoints(Search[State]):
    scale = 890

    def living(self, state: State) -> Sequence[int]:
        return living(state)

    def worth(self, state: State, seat: int) -> float:
        return evaluate(state, seat)


def evaluate(state: State, seat: int) -> float:
    """A player's material and placement, and their lead in points over the others' mean."""
    points = state.ledger.points
    mean_of_others = (sum(points) - points[seat]) / (len(points) - 1)
    return evaluation.evaluate(state, seat) + _POINT * (points[seat] - mean_of_others)


def search(state: State, moves: Sequence[FairyChessMove], effort: Effort) -> Findings:
    """Rank some legal moves. A walking king has no player, and moves at random."""
    if is_walking(state, state.seat):
        return at_random(moves, effort.random)
    return _SearchWithPoints(state, referee_of(state), effort).search(moves)
