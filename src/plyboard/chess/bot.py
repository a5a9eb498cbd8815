"""The chess player: principal variation search, with the pruning that suits chess."""

from __future__ import annotations

import math
from collections.abc import Hashable, Sequence

from plyboard.chess.bitboards import BIT
from plyboard.chess.evaluation import evaluate
from plyboard.chess.move import ChessMove
from plyboard.chess.moves import generate, in_danger
from plyboard.chess.position import ChessPosition
from plyboard.search import Effort, Limits
from plyboard.search.negamax import ENDLESS, SURE, WIN, Bounds, deepen

LEVELS = {
    "easy": Limits(1_000, depth=1),
    "medium": Limits(6_000, depth=3),
    "strong": Limits(30_000),
}
_MAX_PLY = 100
_WORTH = {"pawn": 100, "knight": 320, "bishop": 330, "rook": 500, "queen": 950, "king": 0}
_REDUCTION = [
    [int(0.6 + math.log(d + 1) * math.log(n + 1) / 2.6) for n in range(64)] for d in range(128)
]


class Search:
    """One search. `earlier` has the keys of the game's positions, a return to which is a draw."""

    def __init__(self, effort: Effort, earlier: set[Hashable]) -> None:
        self.effort = effort
        self.line = earlier
        self.table = Bounds[ChessMove | None]()
        self.killers: list[ChessMove | None] = [None] * (_MAX_PLY + 1)
        self.history: dict[str, dict[ChessMove, int]] = {"white": {}, "black": {}}

    def best(self, root: ChessPosition, legal: Sequence[ChessMove]) -> ChessMove:
        """The best of some legal moves."""
        effort = self.effort
        moves = self._ordered(root, effort.random.sample(list(legal), len(legal)), None, 0)
        self.line.add(root.key)
        children = {move: root._make(move) for move in moves}
        return deepen(children, self._value, effort, effort.limit(LEVELS))

    def _value(self, position: ChessPosition, depth: int, ply: int, alpha: int, beta: int) -> int:
        """The worth of a position to its mover; exact if between alpha and beta."""
        key = position.key
        if key in self.line:
            return 0
        check = in_danger(position, position._king)
        if position.halfmove_clock >= 100 > position.halfmove_clock - ply:
            return ply - WIN if check and not generate(position) else 0
        if check:
            depth = max(depth, 0) + 1
        if depth <= 0 or ply >= _MAX_PLY:
            return self._quiet_value(position, alpha, beta)
        self.effort.spend()

        known_depth, low, high, hint = self.table.get(key) or (0, 0, 0, None)
        if known_depth >= depth and (low >= beta or high <= alpha):
            return low if low >= beta else high
        if not known_depth and depth > 3:
            depth -= 1  # With no move to try first, a shallower search finds one more cheaply.

        hopeless = False
        if beta - alpha == 1 and not check and abs(beta) < SURE:
            standing = evaluate(position)
            has_pieces = position._us & ~position._pawns != BIT[position._king]
            if depth <= 4 and standing - 85 * depth >= beta and has_pieces:
                return standing
            if depth >= 2 and standing >= beta and has_pieces:  # So good that a pass would do?
                value = -self._value(
                    position._pass(), depth - 3 - depth // 4, ply + 1, -beta, -alpha
                )
                if value >= beta:
                    return min(value, SURE - 1)
            hopeless = depth <= 3 and standing + 40 + 90 * depth <= alpha

        self.line.add(key)
        best, hint = self._try_moves(position, depth, ply, alpha, beta, hint, check, hopeless)
        self.line.discard(key)
        self.table.store(key, depth, best, alpha, beta, hint)
        return best

    def _try_moves(
        self,
        position: ChessPosition,
        depth: int,
        ply: int,
        alpha: int,
        beta: int,
        hint: ChessMove | None,
        check: bool,
        hopeless: bool,
    ) -> tuple[int, ChessMove | None]:
        """The best value and move. Late quiet moves get a shallower search, or none."""
        moves = generate(position)
        if not moves:
            return ply - WIN if check else 0, None
        narrow, them, best = beta - alpha == 1, position._them, -ENDLESS
        most_tried = 5 + 3 * depth * depth if narrow and depth <= 3 else len(moves)
        history = self.history[position.turn]
        for count, move in enumerate(self._ordered(position, moves, hint, ply)):
            child = position._make(move)
            quiet = not (move._to & them or move.promotion)
            if not count:
                value = -self._value(child, depth - 1, ply + 1, -beta, -alpha)
            else:
                less = 0
                if quiet and not check and not in_danger(child, child._king):
                    if (hopeless or count >= most_tried) and best > -SURE:
                        continue
                    if depth >= 3 and count >= 3:
                        less = min(_REDUCTION[depth][min(count, 63)] - (not narrow), depth - 2)
                value = -self._value(child, depth - 1 - less, ply + 1, -alpha - 1, -alpha)
                if value > alpha and (less or value < beta):
                    value = -self._value(child, depth - 1, ply + 1, -beta, -alpha)
            best = max(best, value)
            if value > alpha:
                alpha, hint = value, move
                if value >= beta:
                    if quiet:
                        self.killers[ply] = move
                        history[move] = history.get(move, 0) + depth * depth
                    break
            elif quiet and depth > 1:
                history[move] = history.get(move, 0) - depth
        return best, hint

    def _quiet_value(self, position: ChessPosition, alpha: int, beta: int) -> int:
        """The worth once the captures that could matter are played out."""
        self.effort.spend()
        best = standing = evaluate(position)
        if best >= beta:
            return best
        them = position._them
        loud = [
            move
            for move in generate(position, them)
            if move._to & them or move.promotion == "queen"
        ]
        for merit, _, gain, move in sorted((_exchange(position, m) for m in loud), reverse=True):
            alpha = max(alpha, best)
            if merit < 0:
                break
            if standing + gain + 150 > alpha:
                child = position._make(move)
                if in_danger(child, child._king) and not generate(child):
                    return SURE - 1
                best = max(best, -self._quiet_value(child, -beta, -alpha))
                if best >= beta:
                    break
        return best

    def _ordered(
        self, position: ChessPosition, moves: list[ChessMove], hint: ChessMove | None, ply: int
    ) -> list[ChessMove]:
        """The hint, sound captures, the last refutation at this ply, then the rest by history."""
        them, killer, past = position._them, self.killers[ply], self.history[position.turn].get

        def promise(move: ChessMove) -> int:
            if move is hint:
                return 1 << 30
            if move._to & them or move.promotion == "queen":
                merit = _exchange(position, move)[0]
                return (1 << 28) + merit if merit >= 0 else 1 << 26
            return 1 << 27 if move is killer else past(move, 0)

        return sorted(moves, key=promise, reverse=True)


def _exchange(position: ChessPosition, move: ChessMove) -> tuple[int, str, int, ChessMove]:
    """A capture's merit, below 0 if it gives more than it takes; a tie-break; what it takes."""
    gain = _WORTH[position._piece(move._to)] + 850 * (move.promotion == "queen")
    risk = _WORTH[position._piece(move._from)]
    if risk > gain + 50 and in_danger(position, move._end, move._from, move._to):
        return gain - risk, move._uci, gain, move
    return 16 * gain - risk, move._uci, gain, move
