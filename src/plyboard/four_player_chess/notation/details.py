"""What a move did, in words that a program can branch on."""

from dataclasses import dataclass

from plyboard.fairy_chess.engine.move import FairyChessMove
from plyboard.fairy_chess.notation.details import FairyChessDetails
from plyboard.fairy_chess.notation.details import details as fairy_details
from plyboard.four_player_chess.engine.referees import referee_of
from plyboard.four_player_chess.engine.state import State
from plyboard.four_player_chess.notation import vortex


@dataclass(frozen=True)
class FourPlayerChessDetails(FairyChessDetails):
    """The `details` of a move in four-player chess.

    `flags` is Vortex's letter for the kind of move. `points` is what the move scored.
    """

    flags: str
    points: int


def details(state: State, move: FairyChessMove) -> FourPlayerChessDetails:
    """All that can be said of a legal move."""
    referee = referee_of(state)
    before, after = state.ledger, referee.after(state, move).ledger
    return FourPlayerChessDetails(
        **vars(fairy_details(state, move, referee)),
        flags=vortex.flag(state, move).letter,
        points=after.points[state.seat] - before.points[state.seat],
    )
