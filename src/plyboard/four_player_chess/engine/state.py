"""`State`: the fairy engine's, with what chess.com's games keep beside the board."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple, Self

from plyboard.fairy_chess.engine.castling import Rights
from plyboard.fairy_chess.engine.state import DoubleStep, has_royal, men_on_board
from plyboard.fairy_chess.engine.state import State as FairyState
from plyboard.four_player_chess.engine.tables import Tables
from plyboard.four_player_chess.variants import VORTEX, Scoring


class Ledger(NamedTuple):
    """The points, and the players who have left. Each collection is by seat."""

    scoring: Scoring = Scoring()
    points: tuple[int, ...] = (0, 0, 0, 0)
    resigned: frozenset[int] = frozenset()
    flagged: frozenset[int] = frozenset()
    """Those who ran out of time."""
    paid: frozenset[int] = frozenset()
    """The walking kings whose points have been given already."""
    extras: tuple[tuple[str, str], ...] = ()
    """What a FEN4 said that the rules make no use of."""

    def has_quit(self, seat: int) -> bool:
        """Whether a player has resigned or run out of time."""
        return seat in self.resigned or seat in self.flagged

    def award(self, points: int, *seats: int) -> Ledger:
        """The ledger once some players have each won some points."""
        totals = list(self.points)
        for seat in seats:
            totals[seat] += points
        return self._replace(points=tuple(totals))


@dataclass(slots=True, unsafe_hash=True, repr=False)
class State(FairyState):
    """A moment of four-player chess. Under Vortex's rules the ledger stays blank."""

    tables: Tables
    ledger: Ledger = field(default_factory=Ledger)
    alive: tuple[int, ...] | None = field(default=None, init=False, compare=False)
    """The memo of `living`."""
    in_check: tuple[int, ...] | None = field(default=None, init=False, compare=False)
    """The memo of `kings.seats_in_check`."""

    @property
    def variant(self) -> str:
        """The name of the rules."""
        return self.tables.variant.name

    def successor(
        self,
        board: str,
        seat: int,
        hands: str,
        castling: Rights,
        en_passant: tuple[DoubleStep, ...],
        clock: int,
        number: int,
    ) -> Self:
        return type(self)(
            self.tables, board, seat, hands, castling, en_passant, clock, number, ledger=self.ledger
        )


def living(state: State) -> tuple[int, ...]:
    """The seats of the players who are neither dead nor walking. The state remembers them."""
    seats = state.alive
    if seats is None:
        with_king = (seat for seat in state.tables.seats if has_royal(state, seat))
        seats = state.alive = tuple(seat for seat in with_king if not state.ledger.has_quit(seat))
    return seats


def is_walking(state: State, seat: int) -> bool:
    """Whether a player has left a free-for-all, and their king goes on taking its turns."""
    return state.ledger.has_quit(seat) and has_royal(state, seat)


def has_insufficient_material(state: State) -> bool:
    """Whether the living have too little left to mate."""
    for code in state.tables.enough_to_mate:
        if code in state.board:
            return False
    pieces = {
        square: man
        for square, man in men_on_board(state).items()
        if not (man.is_dead or man.piece.royal)
    }
    if len(living(state)) != 2:
        return not pieces and state.variant != VORTEX
    if len(pieces) == 2 and state.variant == VORTEX:
        first, second = pieces.values()
        are_rival_bishops = first.letter == second.letter == "B" and first.seat != second.seat
        places = [divmod(square, state.tables.layout.files) for square in pieces]
        square_colours = {(row + col) % 2 for row, col in places}
        return are_rival_bishops and len(square_colours) == 1
    return len(pieces) < 2 and all(man.letter in ("B", "N") for man in pieces.values())
