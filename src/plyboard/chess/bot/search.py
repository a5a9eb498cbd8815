"""Principal variation search, with the pruning that suits chess. Values are in centipawns."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

from plyboard.chess.bot.evaluation import evaluate
from plyboard.chess.engine.attacks import is_attacked, is_check
from plyboard.chess.engine.bitboards import BIT
from plyboard.chess.engine.generation import generate
from plyboard.chess.engine.making import make, make_null_move
from plyboard.chess.engine.move import ChessMove
from plyboard.chess.engine.state import Key, State, piece_on, repetition_key
from plyboard.chess.variants import FIFTY_MOVES
from plyboard.search import Effort, Limits
from plyboard.search.findings import Findings
from plyboard.search.negamax import SURE, WIN, Bounds, Negamax, try_moves

LEVELS = {
    "easy": Limits(1_000, depth=1),
    "medium": Limits(6_000, depth=3),
    "strong": Limits(30_000),
}
_CHANCE_SCALE = 235  # From `scripts/fit_chances.py`.
_MAX_PLY = 100
_WORTH = {"pawn": 100, "knight": 320, "bishop": 330, "rook": 500, "queen": 950, "king": 0}
_QUEENING_GAIN = _WORTH["queen"] - _WORTH["pawn"]
_EVEN_TRADE = 50  # Two pieces whose worth differs by no more than this are an even trade.
_DELTA_MARGIN = 150  # How much a capture may bring beyond the piece that it takes.

# The order in which moves are tried. Quiet moves come last, with a history that stays below these.
_HINT_RANK = 1 << 30
_SOUND_CAPTURE_RANK = 1 << 28
_KILLER_RANK = 1 << 27
_LOSING_CAPTURE_RANK = 1 << 26

_LATEST = 63  # Moves that come later in the order than this are reduced no further.
_REDUCTIONS = [
    [int(0.6 + math.log(depth + 1) * math.log(count + 1) / 2.6) for count in range(_LATEST + 1)]
    for depth in range(128)
]


def search(root: State, moves: Sequence[ChessMove], effort: Effort, earlier: set[Key]) -> Findings:
    """Rank some legal moves. A return to a position with one of the `earlier` keys is a draw."""
    return _Search(root, moves, effort, earlier).findings(effort.limit(LEVELS))


class _Search(Negamax[State, ChessMove]):
    def __init__(
        self, root: State, moves: Sequence[ChessMove], effort: Effort, earlier: set[Key]
    ) -> None:
        self.line = {*earlier, repetition_key(root)}
        self.table = Bounds[ChessMove | None]()
        self.killers: list[ChessMove | None] = [None] * (_MAX_PLY + 1)
        self.history: dict[str, dict[ChessMove, int]] = {"white": {}, "black": {}}
        ordered = self._ordered(root, effort.random.sample(list(moves), len(moves)), None, 0)
        super().__init__(effort, {move: make(root, move) for move in ordered}, _CHANCE_SCALE)

    def expected_moves(self, state: State) -> Iterator[ChessMove]:
        while move := self.table.hint(repetition_key(state)):
            yield move
            state = make(state, move)

    def value_of_state(self, state: State, depth: int, ply: int, alpha: int, beta: int) -> int:
        key = repetition_key(state)
        if key in self.line:
            return 0
        in_check = is_attacked(state, state.king)
        # The fifty moves must run out within the search. If the game went past them, it has no
        # such rule.
        if state.halfmove_clock - ply < FIFTY_MOVES <= state.halfmove_clock:
            return ply - WIN if in_check and not generate(state) else 0
        if in_check:
            depth = max(depth, 0) + 1
        if depth <= 0 or ply >= _MAX_PLY:
            return self._quiescence(state, alpha, beta)
        self.effort.spend()

        known_depth, low, high, hint = self.table.get(key) or (0, 0, 0, None)
        if known_depth >= depth and (low >= beta or high <= alpha):
            return low if low >= beta else high
        if not known_depth and depth > 3:
            depth -= 1  # With no move to try first, a shallower search finds one more cheaply.

        is_futile = False
        if beta - alpha == 1 and not in_check and abs(beta) < SURE:
            standing = evaluate(state)
            if (
                value := self._cutoff_without_moving(state, standing, depth, ply, beta)
            ) is not None:
                return value
            is_futile = depth <= 3 and standing + 40 + 90 * depth <= alpha

        self.line.add(key)
        try:
            best, hint = self._try_moves(state, depth, ply, alpha, beta, hint, in_check, is_futile)
        finally:  # The search goes on with other lines after one has used up its work.
            self.line.discard(key)
        self.table.store(key, depth, best, alpha, beta, hint)
        return best

    def _cutoff_without_moving(
        self, state: State, standing: int, depth: int, ply: int, beta: int
    ) -> int | None:
        """A value of at least beta, if the mover is far ahead or could even afford to pass."""
        if state.us & ~state.pawns == BIT[state.king]:
            return None  # With only pawns beside the king, having to move may lose.
        if depth <= 4 and standing - 85 * depth >= beta:
            return standing
        if depth >= 2 and standing >= beta:
            reduced = depth - 3 - depth // 4
            value = -self.value_of_state(make_null_move(state), reduced, ply + 1, -beta, 1 - beta)
            if value >= beta:
                return min(value, SURE - 1)
        return None

    def _try_moves(
        self,
        state: State,
        depth: int,
        ply: int,
        alpha: int,
        beta: int,
        hint: ChessMove | None,
        in_check: bool,
        is_futile: bool,
    ) -> tuple[int, ChessMove | None]:
        """The best value and move. Late quiet moves get a shallower search, or none."""
        moves = generate(state)
        if not moves:
            return ply - WIN if in_check else 0, None
        is_null_window, them, history = beta - alpha == 1, state.them, self.history[state.turn]
        most_tried = 5 + 3 * depth * depth if is_null_window and depth <= 3 else len(moves)

        def reduction(count: int, move: ChessMove, child: State, best: int) -> int | None:
            if move.end_bit & them or move.promotion or in_check or is_attacked(child, child.king):
                return 0
            if (is_futile or count >= most_tried) and best > -SURE:
                return None
            if depth < 3 or count < 3:
                return 0
            plies = _REDUCTIONS[depth][min(count, _LATEST)]
            return min(plies if is_null_window else plies - 1, depth - 2)

        def on_fail_low(move: ChessMove) -> None:
            if depth > 1 and not (move.end_bit & them or move.promotion):
                history[move] = history.get(move, 0) - depth

        ordered = self._ordered(state, moves, hint, ply)
        best, move = try_moves(
            state,
            ordered,
            make,
            self.value_of_state,
            depth,
            ply,
            alpha,
            beta,
            reduction,
            on_fail_low,
        )
        if move and best >= beta and not (move.end_bit & them or move.promotion):
            self.killers[ply] = move
            history[move] = history.get(move, 0) + depth * depth
        return best, move or hint

    def _quiescence(self, state: State, alpha: int, beta: int) -> int:
        """The worth once the captures that could matter are played out."""
        self.effort.spend()
        best = standing = evaluate(state)
        if best >= beta:
            return best
        them = state.them
        exchanges = [
            _exchange(state, move)
            for move in generate(state, them)
            if move.end_bit & them or move.promotion == "queen"
        ]
        for merit, _, gain, move in sorted(exchanges, reverse=True):
            alpha = max(alpha, best)
            if merit < 0:
                break
            if standing + gain + _DELTA_MARGIN > alpha:
                child = make(state, move)
                if is_check(child) and not generate(child):
                    return SURE - 1
                best = max(best, -self._quiescence(child, -beta, -alpha))
                if best >= beta:
                    break
        return best

    def _ordered(
        self, state: State, moves: list[ChessMove], hint: ChessMove | None, ply: int
    ) -> list[ChessMove]:
        """The hint, sound captures, the last refutation at this ply, then the rest by history."""
        them, killer, history = state.them, self.killers[ply], self.history[state.turn]

        def rank(move: ChessMove) -> int:
            if move is hint:
                return _HINT_RANK
            if move.end_bit & them or move.promotion == "queen":
                merit, _, _, _ = _exchange(state, move)
                return _SOUND_CAPTURE_RANK + merit if merit >= 0 else _LOSING_CAPTURE_RANK
            return _KILLER_RANK if move is killer else history.get(move, 0)

        return sorted(moves, key=rank, reverse=True)


def _exchange(state: State, move: ChessMove) -> tuple[int, str, int, ChessMove]:
    """A capture's merit, its text as a tie-break, the worth of what it wins, and the move.

    The merit is below 0 if the capture gives up more than it takes. Otherwise it puts the most
    valuable victim first, and then the least valuable attacker.
    """
    gain = _WORTH[piece_on(state, move.end_bit)] if move.end_bit & state.them else 0
    if move.promotion == "queen":
        gain += _QUEENING_GAIN
    risk = _WORTH[piece_on(state, move.start_bit)]
    if risk > gain + _EVEN_TRADE and is_attacked(state, move.end, move.start_bit, move.end_bit):
        return gain - risk, move.uci, gain, move
    return 16 * gain - risk, move.uci, gain, move
