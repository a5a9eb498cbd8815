"""The checkers player: principal variation search that plays every capture out."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress

from plyboard.checkers.evaluation import JUDGES
from plyboard.checkers.move import CheckersMove, Route
from plyboard.checkers.moves import generate
from plyboard.checkers.position import CheckersPosition
from plyboard.errors import PlyboardError
from plyboard.search import Effort, Exhausted, Limits

LEVELS = {
    "easy": Limits(1_000, depth=1),
    "medium": Limits(6_000, depth=4),
    "strong": Limits(70_000),
}
_EASY_BLUR = 60  # `easy` misjudges each move by up to this much, so it varies and can be beaten.
_WIN = 100_000
_SURE = _WIN - 1_000
_TABLE_SIZE = 400_000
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
        self.table: dict[object, tuple[int, int, int, Route | None]] = {}
        self.history: dict[Route, int] = {}

    def best(self, legal: Sequence[CheckersMove]) -> CheckersMove:
        """Search one ply deeper at a time, until the effort is spent or the end is certain."""
        effort, deepest = self.effort, self.effort.limit(LEVELS)
        moves = effort.random.sample(list(legal), len(legal))
        blur = _EASY_BLUR if effort.level == "easy" else 0
        bias = {move: effort.random.randint(0, blur) for move in moves}
        with suppress(Exhausted, PlyboardError):  # The latter is a position past the limits.
            for depth in range(1, deepest + 1):
                alpha = -2 * _WIN
                for count, move in enumerate(moves.copy()):
                    child, bar = self.root._make(move), alpha - bias[move]
                    if count and -self._value(child, depth - 1, 1, -bar - 1, -bar) <= bar:
                        continue
                    value = -self._value(child, depth - 1, 1, -2 * _WIN, -bar)
                    value += bias[move] * (abs(value) < _SURE)
                    if value > alpha:  # Moved up at once, so an unfinished round still counts.
                        alpha = value
                        moves.insert(0, moves.pop(count))
                if _WIN - abs(alpha) <= depth:
                    break
        return moves[0]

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
            return ply - _WIN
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
        if depth >= 2 and beta - alpha == 1 and not must_capture and abs(beta) < _SURE:
            # Far enough ahead, a much shallower search is trusted.
            bar = beta + 20 + 8 * depth
            if self.evaluate(position) >= bar:
                value = self._value(position, depth * 2 // 5, ply, bar - 1, bar)
                if value >= bar:
                    return value - (bar - beta) * (value < _SURE)

        self.line.add(key)
        best, hint = self._try_moves(position, moves, depth, ply, alpha, beta, hint)
        self.line.discard(key)
        if len(self.table) >= _TABLE_SIZE:
            self.table.clear()
        # A win's value depends on the ply, so it is kept only as "winning" or "losing".
        low = min(best, _SURE) if best > max(alpha, -_SURE) else -2 * _WIN
        high = max(best, -_SURE) if best < min(beta, _SURE) else 2 * _WIN
        self.table[key] = depth, low, high, hint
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
        history, best = self.history, -2 * _WIN
        may_reduce = depth >= 3 and not moves[0]._taken
        ordered = sorted(
            moves, key=lambda m: -_WIN if m._route == hint else history.get(m._route, 0)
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
