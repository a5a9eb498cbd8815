"""Alpha-beta with iterative deepening and a transposition table, on any `Position`."""

from __future__ import annotations

import math
from collections.abc import Collection, Hashable, Mapping, Sequence
from contextlib import suppress
from typing import Any, ClassVar, Generic, TypeVar

from plyboard.rules import CHANCE, Position
from plyboard.search.effort import MAX_DEPTH, Effort, Exhausted, Limits

P = TypeVar("P", bound=Position[Any])

WIN = 1e9
_SURE = WIN - 1000  # Beyond this a value is a forced ending, less the plies that lead to it.
_CHANCE_SAMPLES = 6
_TABLE_SIZE = 200_000


class AlphaBeta(Generic[P]):
    """A search for the player to move, who assumes that everyone but its `allies` is against it.

    That makes it serve any number of players, and several moves in a row. A game tunes it by
    overriding `levels`, `ordered`, `forcing`, `may_stand`, `child` and `evaluate`.
    """

    levels: ClassVar[Mapping[str, Limits]] = {
        "easy": Limits(2_000, depth=1),
        "medium": Limits(5_000, depth=3),
        "strong": Limits(30_000),
    }

    def __init__(
        self,
        root: P,
        effort: Effort,
        *,
        allies: Collection[str] = (),
        drawn: Collection[Hashable] = (),
    ) -> None:
        """`drawn` has the keys of positions that count as a draw if they come again."""
        self.root = root
        self.effort = effort
        self.player = root.turn
        self.team = {root.turn, *allies}
        self.drawn = drawn
        self._table: dict[Hashable, tuple[int, float, float, Any]] = {}
        self._cutoffs: dict[Any, int] = {}
        self._met_horizon = False

    def evaluate(self, position: P) -> float:
        """The worth of an unfinished position to the searching player."""
        return position.evaluate(self.player)

    def child(self, position: P, move: Any) -> P:
        """The position after a legal move."""
        return position.after(move)

    def ordered(self, position: P, moves: Sequence[Any]) -> Sequence[Any]:
        """The moves with the likeliest first: by default those that refuted most elsewhere."""
        cutoffs = self._cutoffs
        return sorted(moves, key=lambda move: -cutoffs.get(move, 0))

    def forcing(self, position: P) -> Sequence[Any]:
        """The moves, such as captures, that are followed past the horizon."""
        return ()

    def may_stand(self, position: P) -> bool:
        """Whether the player to move may decline all of the `forcing` moves."""
        return True

    def best(self, moves: Sequence[Any]) -> Any:
        """The best of some legal moves of the root. Equal ones are told apart at random."""
        deepest = self.effort.limit(self.levels)
        moves = list(self.ordered(self.root, self.effort.random.sample(list(moves), len(moves))))
        with suppress(Exhausted):
            for depth in range(1, deepest + 1):
                self._met_horizon = False
                alpha = -math.inf
                for move in moves.copy():
                    value = self._value(self.child(self.root, move), depth - 1, 1, alpha, math.inf)
                    if value > alpha:  # Moved up at once, so an unfinished round still counts.
                        alpha = value
                        moves.insert(0, moves.pop(moves.index(move)))
                if abs(alpha) > _SURE or not self._met_horizon:
                    break
        return moves[0]

    def _value(self, position: P, depth: int, ply: int, alpha: float, beta: float) -> float:
        """The worth of a position to the searching player; exact if between alpha and beta."""
        self.effort.spend()
        status = position.status()
        if status.is_over:
            if status.state == "draw":
                return 0
            return WIN - ply if self.player in status.winners else ply - WIN
        if self.drawn and position.key in self.drawn:
            return 0
        if depth <= 0:
            self._met_horizon = True
            return self._quiet_value(position, ply, alpha, beta)
        if position.turn == CHANCE:
            rolls = [position.draw(self.effort.dice) for _ in range(_CHANCE_SAMPLES)]
            worth = {
                roll: self._value(position.after(roll), depth - 1, ply + 1, -math.inf, math.inf)
                for roll in dict.fromkeys(rolls)
            }
            return sum(worth[roll] for roll in rolls) / len(rolls)
        return self._search(position, depth, ply, alpha, beta)

    def _search(self, position: P, depth: int, ply: int, alpha: float, beta: float) -> float:
        key = position.key
        known_depth, low, high, best_move = self._table.get(key, (0, -math.inf, math.inf, None))
        if known_depth >= depth and (low >= beta or high <= alpha or low == high):
            self._met_horizon = True  # Whether that search did is not kept, so assume it.
            return low if low >= beta else high
        moves = self.ordered(position, position.legal_moves())
        if known_depth and best_move in moves:
            moves = [best_move, *(move for move in moves if move != best_move)]
        ours = position.turn in self.team
        best = -math.inf if ours else math.inf
        floor, ceiling = alpha, beta
        for move in moves:
            value = self._value(self.child(position, move), depth - 1, ply + 1, floor, ceiling)
            if value > best if ours else value < best:
                best, best_move = value, move
                floor, ceiling = (max(floor, value), beta) if ours else (alpha, min(ceiling, value))
                if floor >= ceiling:
                    self._cutoffs[move] = self._cutoffs.get(move, 0) + depth * depth
                    break
        if len(self._table) >= _TABLE_SIZE:
            self._table.clear()
        sure = abs(best) > _SURE  # Such a value depends on the ply, so only its move is kept.
        low = -math.inf if sure or best <= alpha else best
        high = math.inf if sure or best >= beta else best
        self._table[key] = depth, low, high, best_move
        return best

    def _quiet_value(self, position: P, ply: int, alpha: float, beta: float) -> float:
        moves = self.forcing(position) if ply < 2 * MAX_DEPTH else ()
        if not moves:
            return self.evaluate(position)
        ours = position.turn in self.team
        best = (
            self.evaluate(position) if self.may_stand(position) else -math.inf if ours else math.inf
        )
        for move in moves:
            alpha, beta = (max(alpha, best), beta) if ours else (alpha, min(beta, best))
            if alpha >= beta:
                break
            value = self._value(self.child(position, move), 0, ply + 1, alpha, beta)
            best = max(best, value) if ours else min(best, value)
        return best
