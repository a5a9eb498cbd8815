"""The checkers player: principal variation search that plays every capture out."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from plyboard.checkers.evaluation import JUDGES
from plyboard.checkers.move import CheckersMove, Route
from plyboard.checkers.moves import generate
from plyboard.checkers.position import CheckersPosition
from plyboard.errors import PlyboardError
from plyboard.search import Effort, Exhausted, Limits
from plyboard.search.negamax import ENDLESS, SURE, WIN, Bounds, deepen

LEVELS = {
    "easy": Limits(1_000, depth=1),
    "medium": Limits(6_000, depth=4),
    "strong": Limits(70_000),
}
_MAX_PLY = 100


class Search:
    """One search. A return to one of the game's `earlier` positions counts as a draw."""

    def __init__(
        self,
        root: CheckersPosition,
        effort: Effort,
        earlier: Iterable[CheckersPosition],
        draws_one_each: bool,
    ) -> None:
        self.root = root
        self.effort = effort
        self.draws_one_each = draws_one_each
        self.evaluate = JUDGES[root._side.layout].evaluate
        self.line = {position._fields() for position in (*earlier, root)}
        self.table = Bounds[Route | None]()
        self.history: dict[Route, int] = {}

    def best(self, legal: Sequence[CheckersMove]) -> CheckersMove:
        """The best of some legal moves."""
        effort = self.effort
        moves = effort.random.sample(list(legal), len(legal))
        children = {move: self.root._make(move) for move in moves}
        return deepen(children, self._root_value, effort, effort.limit(LEVELS))

    def _root_value(self, position: CheckersPosition, *bounds: int) -> int:
        try:
            return self._value(position, *bounds)
        except PlyboardError:  # It has met a position past the limits on captures.
            raise Exhausted from None

    def _value(
        self, position: CheckersPosition, depth: int, ply: int, alpha: int, beta: int
    ) -> int:
        """The worth of a position to its mover; exact if between alpha and beta."""
        self.effort.spend()
        if self.draws_one_each and position._us.bit_count() == 1 == position._them.bit_count():
            return 0
        key = position._side, position._us, position._them, position._kings
        if key in self.line:
            return 0
        moves = generate(position)
        if not moves:
            return ply - WIN
        must_capture = moves[0]._taken
        if must_capture and (count := must_capture.bit_count() + len(moves) // 8) > 6:
            self.effort.spend(1 << min(count, 14))  # About what it cost to find such long chains.
        if must_capture and len(moves) == 1:  # A forced capture costs no depth.
            return -self._value(position._make(moves[0]), depth, ply + 1, -beta, -alpha)
        # At the horizon, a mover whose piece is threatened has one more ply to show an answer.
        if not must_capture and (
            depth < 0 or ply >= _MAX_PLY or not (depth or _is_threatened(position))
        ):
            return self.evaluate(position)

        known_depth, low, high, hint = self.table.get(key) or (-_MAX_PLY, 0, 0, None)
        if known_depth >= depth and (low >= beta or high <= alpha):
            return low if low >= beta else high
        if depth >= 2 and beta - alpha == 1 and not must_capture and abs(beta) < SURE:
            # Far enough ahead, a much shallower search is trusted.
            bar = beta + 20 + 8 * depth
            if self.evaluate(position) >= bar:
                value = self._value(position, depth * 2 // 5, ply, bar - 1, bar)
                if value >= bar:
                    return value - (bar - beta) * (value < SURE)

        self.line.add(key)
        best, hint = self._try_moves(position, moves, depth, ply, alpha, beta, hint)
        self.line.discard(key)
        self.table.store(key, depth, best, alpha, beta, hint)
        return best

    def _try_moves(
        self,
        position: CheckersPosition,
        moves: Sequence[CheckersMove],
        depth: int,
        ply: int,
        alpha: int,
        beta: int,
        hint: Route | None,
    ) -> tuple[int, Route | None]:
        """The best value and route. Steps that come late in the order get a shallower search."""
        history, best = self.history, -ENDLESS
        may_reduce = depth >= 3 and not moves[0]._taken
        ordered = sorted(
            moves, key=lambda m: -WIN if m._route == hint else history.get(m._route, 0)
        )
        for count, move in enumerate(ordered):
            child = position._make(move)
            if not count:
                value = -self._value(child, depth - 1, ply + 1, -beta, -alpha)
            else:
                less = (count >= 2) + (count >= 5 and depth >= 5) if may_reduce else 0
                value = -self._value(child, depth - 1 - less, ply + 1, -alpha - 1, -alpha)
                if value > alpha and (less or value < beta):
                    value = -self._value(child, depth - 1, ply + 1, -beta, -alpha)
            if value > best:
                best = value
                if value > alpha:
                    alpha, hint = value, move._route
                    if value >= beta:
                        # Each route's running average of how seldom it refutes; low is good.
                        history[hint] = history.get(hint, 0) * 15 // 16 - 256
                        for failed in ordered[:count]:
                            history[failed._route] = history.get(failed._route, 0) * 15 // 16 + 256
                        break
        return best, hint


def _is_threatened(position: CheckersPosition) -> bool:
    """Whether the opponent, given the turn, could jump as a man does."""
    rival, us, them = position._side.other, position._us, position._them
    empty = rival.everywhere ^ us ^ them
    return bool(them * rival.here & us * rival.next & empty * rival.beyond)
