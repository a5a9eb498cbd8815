"""What a move did, in words that a program can branch on."""

from dataclasses import dataclass

from plyboard.checkers.engine.move import CheckersMove
from plyboard.checkers.engine.state import State, item_on


@dataclass(frozen=True)
class CheckersDetails:
    """The `details` of a checkers move.

    `captured` has the coords of the captured pieces. `captured_pieces` has `man` or `king` for
    each.
    """

    origin: str
    target: str
    path: tuple[str, ...]
    player: str
    piece: str
    captured: tuple[str, ...]
    captured_pieces: tuple[str, ...]
    crowned: bool


def details(state: State, move: CheckersMove, after: State) -> CheckersDetails:
    """What a legal move that leads to `after` does."""
    piece = item_on(state, move.start).name
    return CheckersDetails(
        origin=move.origin,
        target=move.target,
        path=move.path,
        player=state.turn,
        piece=piece,
        captured=move.captured,
        captured_pieces=tuple(item_on(state, square).name for square in move.victims()),
        crowned=item_on(after, move.end).name != piece,
    )
