"""Principal variation search that plays every capture out. Values are in hundredths of a man."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from plyboard.checkers.bot.evaluation import EVALUATORS
from plyboard.checkers.engine.endings import has_one_piece_each
from plyboard.checkers.engine.generation import generate
from plyboard.checkers.engine.making import make
from plyboard.checkers.engine.move import CheckersMove, Moves, Route
from plyboard.checkers.engine.state import State, repetition_key
from plyboard.errors import PlyboardError
from plyboard.search import Effort, Exhausted, Limits
from plyboard.search.findings import Findings
from plyboard.search.negamax import SURE, WIN, Bounds, Negamax, try_moves

LEVELS = {
    "easy": Limits(1_000, depth=1),
    "medium": Limits(6_000, depth=4),
    "strong": Limits(70_000),
}
_CHANCE_SCALE = 140  # From `scripts/fit_chances.py`.
_MAX_PLY = 100
_UNKNOWN = (-_MAX_PLY, 0, 0, None)  # The table's entry for a state that was never searched.

# The work of finding captures about doubles with each piece taken, and with each eight moves.
_MOVES_PER_DOUBLING = 8
_FREE_DOUBLINGS = 6
_MOST_DOUBLINGS = 14

# How far above beta a state must stand for a much shallower search to be trusted.
_PROBCUT_MARGIN = 20
_PROBCUT_MARGIN_PER_PLY = 8

# A route's history is a running average of how seldom it refutes a line, so low ones go first.
_HISTORY_STEP = 256
_HISTORY_SPAN = 16  # Each update forgets one part in this many.
_HINT_RANK = -WIN  # This is lower than any history.


def search(
    root: State,
    moves: Sequence[CheckersMove],
    effort: Effort,
    earlier: Iterable[State],
    *,
    draws_one_each: bool,
) -> Findings:
    """Rank some legal moves. A return to one of the game's `earlier` states counts as a draw."""
    return _Search(root, moves, effort, earlier, draws_one_each).findings(effort.limit(LEVELS))


class _Search(Negamax[State, CheckersMove]):
    def __init__(
        self,
        root: State,
        moves: Sequence[CheckersMove],
        effort: Effort,
        earlier: Iterable[State],
        draws_one_each: bool,
    ) -> None:
        self.draws_one_each = draws_one_each
        self.evaluate = EVALUATORS[root.layout].evaluate
        self.line = {repetition_key(state) for state in (*earlier, root)}
        self.table = Bounds[Route | None]()
        self.history: dict[Route, int] = {}
        shuffled = effort.random.sample(list(moves), len(moves))
        super().__init__(effort, {move: make(root, move) for move in shuffled}, _CHANCE_SCALE)

    def expected_moves(self, state: State) -> Iterator[CheckersMove]:
        with suppress(PlyboardError):  # The line has met a state past the limits on captures.
            while move := self._expected_move(state):
                yield move
                state = make(state, move)

    def _expected_move(self, state: State) -> CheckersMove | None:
        """The only move, which the table does not keep, or else the table's."""
        moves, hint = generate(state), self.table.hint(repetition_key(state))
        return next((move for move in moves if len(moves) == 1 or move.route == hint), None)

    def value_of_state(self, state: State, depth: int, ply: int, alpha: int, beta: int) -> int:
        try:
            return self._value(state, depth, ply, alpha, beta)
        except PlyboardError:  # The search has met a state past the limits on captures.
            raise Exhausted from None

    def _value(self, state: State, depth: int, ply: int, alpha: int, beta: int) -> int:
        """The worth of a state to its mover; exact if between alpha and beta."""
        self.effort.spend()
        if self.draws_one_each and has_one_piece_each(state):
            return 0
        key = repetition_key(state)
        if key in self.line:
            return 0
        moves = generate(state)
        if not moves:
            return ply - WIN
        taken = moves[0].taken
        if taken:
            doublings = taken.bit_count() + len(moves) // _MOVES_PER_DOUBLING
            if doublings > _FREE_DOUBLINGS:
                self.effort.spend(2 ** min(doublings, _MOST_DOUBLINGS))
            if len(moves) == 1:  # A forced capture costs no depth.
                return -self._value(make(state, moves[0]), depth, ply + 1, -beta, -alpha)
        # At the horizon, a mover whose piece is threatened has one more ply to show an answer.
        elif depth < 0 or ply >= _MAX_PLY or (depth == 0 and not _is_threatened(state)):
            return self.evaluate(state)

        known_depth, low, high, hint = self.table.get(key) or _UNKNOWN
        if known_depth >= depth and (low >= beta or high <= alpha):
            return low if low >= beta else high
        if depth >= 2 and beta - alpha == 1 and not taken and abs(beta) < SURE:
            value = self._probcut(state, depth, ply, beta)
            if value is not None:
                return value

        self.line.add(key)
        try:
            best, hint = self._try_moves(state, moves, depth, ply, alpha, beta, hint)
        finally:  # The search goes on with other lines after one has used up its work.
            self.line.discard(key)
        self.table.store(key, depth, best, alpha, beta, hint)
        return best

    def _probcut(self, state: State, depth: int, ply: int, beta: int) -> int | None:
        """A value of at least beta, if a much shallower search finds the mover far above that."""
        margin = _PROBCUT_MARGIN + _PROBCUT_MARGIN_PER_PLY * depth
        raised_beta = beta + margin
        if self.evaluate(state) < raised_beta:
            return None
        shallow_depth = depth * 2 // 5
        value = self._value(state, shallow_depth, ply, raised_beta - 1, raised_beta)
        if value < raised_beta:
            return None
        return value if value >= SURE else value - margin

    def _try_moves(
        self,
        state: State,
        moves: Moves,
        depth: int,
        ply: int,
        alpha: int,
        beta: int,
        hint: Route | None,
    ) -> tuple[int, Route | None]:
        """The best value and route. Steps that come late in the order get a shallower search."""
        history = self.history
        may_reduce = depth >= 3 and not moves[0].taken

        def rank(move: CheckersMove) -> int:
            return _HINT_RANK if move.route == hint else history.get(move.route, 0)

        def reduction(count: int, move: CheckersMove, child: State, best: int) -> int:
            if not may_reduce or count < 2:
                return 0
            return 2 if count >= 5 and depth >= 5 else 1

        ordered = sorted(moves, key=rank)
        best, move = try_moves(
            state, ordered, make, self._value, depth, ply, alpha, beta, reduction
        )
        if move and best >= beta:
            self._note_refutation(move, ordered)
        return best, move.route if move else hint

    def _note_refutation(self, refutation: CheckersMove, ordered: list[CheckersMove]) -> None:
        """Move a refutation up in the order, and the moves that failed before it down."""
        history = self.history
        for move in ordered:
            faded = history.get(move.route, 0) * (_HISTORY_SPAN - 1) // _HISTORY_SPAN
            if move is refutation:
                history[move.route] = faded - _HISTORY_STEP
                return
            history[move.route] = faded + _HISTORY_STEP


def _is_threatened(state: State) -> bool:
    """Whether the opponent, given the turn, could jump as a man does. `Side` explains the lanes."""
    opponent, us, them = state.side.opponent, state.us, state.them
    empty = opponent.all_squares ^ us ^ them
    return bool((them * opponent.here) & (us * opponent.next) & (empty * opponent.beyond))
