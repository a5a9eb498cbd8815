"""The search for a forced mate. It prunes no move, so it finds one wherever there is one."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from plyboard.chess.engine.attacks import is_check
from plyboard.chess.engine.generation import generate, has_move
from plyboard.chess.engine.making import make
from plyboard.chess.engine.move import ChessMove
from plyboard.chess.engine.state import State
from plyboard.search import Effort, Exhausted
from plyboard.search.findings import Line, forced_ending


def shortest_mate(
    root: State, moves: Sequence[ChessMove], most_moves: int, effort: Effort
) -> Line | None:
    """Which of some moves forces mate soonest, if one does within `most_moves` and the effort.

    As in a chess problem, repetitions and the fifty moves do not count.
    """
    search = _MateSearch(effort)
    with suppress(Exhausted):
        for length in range(1, most_moves + 1):
            if move := search.mating_move(root, moves, length):
                return forced_ending((move,), length, is_win=True)
    return None


class _MateSearch:
    """A `length` counts the attacker's moves up to the mate, with the one in question."""

    def __init__(self, effort: Effort) -> None:
        self.effort = effort
        # By length: the last move that mated, and the last that escaped. Each is tried first.
        self.attacks: dict[int, ChessMove] = {}
        self.escapes: dict[int, ChessMove] = {}

    def mating_move(
        self, state: State, moves: Sequence[ChessMove], length: int
    ) -> ChessMove | None:
        """The first of the attacker's moves that leaves no escape."""
        for move in _starting_with(self.attacks.get(length), moves):
            if self._is_lost(self._after(state, move), length):
                self.attacks[length] = move
                return move
        return None

    def _is_lost(self, state: State, length: int) -> bool:
        """Whether the defender, who is to move, is mated or cannot put the mate off."""
        if length == 1:
            return is_check(state) and not has_move(state)
        replies = generate(state)
        if not replies:
            return is_check(state)
        for reply in _starting_with(self.escapes.get(length), replies):
            child = self._after(state, reply)
            if not self.mating_move(child, generate(child), length - 1):
                self.escapes[length] = reply
                return False
        return True

    def _after(self, state: State, move: ChessMove) -> State:
        self.effort.spend()
        return make(state, move)


def _starting_with(first: ChessMove | None, moves: Sequence[ChessMove]) -> list[ChessMove]:
    return sorted(moves, key=lambda move: move is not first)
