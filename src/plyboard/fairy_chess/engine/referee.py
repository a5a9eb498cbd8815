"""`Referee`: who is put out after a move, and when the game is over."""

from typing import Generic

from plyboard.fairy_chess.engine.attacks import is_check
from plyboard.fairy_chess.engine.counting import counted
from plyboard.fairy_chess.engine.elimination import eliminate, eliminate_kingless
from plyboard.fairy_chess.engine.legality import allowed_moves, can_move
from plyboard.fairy_chess.engine.making import make
from plyboard.fairy_chess.engine.move import FairyChessMove
from plyboard.fairy_chess.engine.state import S, State, has_royal, piece_count
from plyboard.rules import Status
from plyboard.rules.status import PLAYING


class Referee(Generic[S]):
    """The rules above those of moving, as a variant's definition gives them.

    It holds no data. It is a class so that four-player chess can override some of the rules, and
    still share the positions, the notation and the search.
    """

    def legal_moves(self, state: S) -> tuple[FairyChessMove, ...]:
        """The mover's moves, which are none once the game is over. The state remembers them."""
        moves = state.moves
        if moves is None:
            moves = state.moves = () if self.ending(state) else tuple(allowed_moves(state))
        return moves

    def after(self, state: S, move: FairyChessMove) -> S:
        """The state after a legal move, with all that follows from it."""
        moved = make(state, move)
        if "counting" in state.tables.rules:
            return counted(state, move, moved)
        return self.settled(moved) if state.tables.is_multiplayer else moved

    def settled(self, state: S) -> S:
        """The state once those who lost their king, or have the turn and no move, are out."""
        state = eliminate_kingless(state)
        while not (self.ending(state) or can_move(state)):
            if not is_check(state, state.seat) and state.tables.variant.stalemate != "loss":
                break
            state = eliminate(state, state.seat)
        return state

    def is_alive(self, state: S, seat: int) -> bool:
        """Whether a player has not been eliminated."""
        return has_royal(state, seat)

    def ending(self, state: S) -> Status | None:
        """How the game has ended, if that can be told without looking for a move."""
        tables = state.tables
        if "bare-king" in tables.rules and (ending := _bare_king_ending(state)):
            return ending
        if tables.has_check and not tables.is_multiplayer:
            return None
        left = [tables.players[seat] for seat in tables.seats if has_royal(state, seat)]
        reason = "last-player" if tables.is_multiplayer else "royals-captured"
        return None if len(left) > 1 else Status("won", tuple(left), reason)

    def status(self, state: S) -> Status:
        """What the state alone decides."""
        if ending := self.ending(state):
            return ending
        if can_move(state):
            return PLAYING
        if is_check(state, state.seat):
            return lost_by(state, state.seat, "checkmate")
        stalemate = state.tables.variant.stalemate
        if stalemate == "loss":
            return lost_by(state, state.seat, "stalemate")
        if stalemate == "win":
            return Status("won", (state.turn,), "stalemate")
        return Status("draw", (), "stalemate")


REFEREE: Referee[State] = Referee()
"""The referee of every variant of fairy chess."""


def lost_by(state: State, seat: int, reason: str) -> Status:
    """The ending in which all of a player's rivals win."""
    tables = state.tables
    return Status("won", tuple(tables.players[rival] for rival in tables.rivals[seat]), reason)


def _bare_king_ending(state: State) -> Status | None:
    mover, other = state.seat, 1 - state.seat
    ours, theirs = piece_count(state, mover), piece_count(state, other)
    if theirs == 1 and ours > 1:
        return lost_by(state, other, "bare-king")
    if ours == 1 and theirs > 2:  # Against a king and one piece, there is a move left to take it.
        return lost_by(state, mover, "bare-king")
    return None
