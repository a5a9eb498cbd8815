"""What a move did, in words that a program can branch on."""

from dataclasses import dataclass

from plyboard.chess_football.engine.making import Event, act, displaced_square, end_turn
from plyboard.chess_football.engine.move import ChessFootballMove
from plyboard.chess_football.engine.pitch import COORDS
from plyboard.chess_football.engine.state import State


@dataclass(frozen=True)
class ChessFootballDetails:
    """The `details` of a move in chess-football.

    - `kind` is `move`, `tackle`, `pass`, `interception`, `goal` or `end`.
    - `ball` is where the move left the ball.
    - `displaced` is where a tackle pushed the tackled piece.
    - `release` and `offside` are whether the turn then ended with a forced release or an offside.
    """

    kind: Event
    player: str
    piece: str | None
    origin: str | None
    target: str | None
    ball: str
    picked_up: bool
    displaced: str | None
    turn_ended: bool
    release: bool
    offside: bool
    scorer: str | None


def details(state: State, move: ChessFootballMove) -> ChessFootballDetails:
    """What a legal move does."""
    after, event = act(state, move)
    displaced = displaced_square(state, after)
    penalty = None
    if not after.points_left:
        _, penalty = end_turn(after)
    return ChessFootballDetails(
        kind=event,
        player=state.turn,
        piece=None if move.kind == "end" else state.name_on(move.origin_index),
        origin=move.origin,
        target=move.target,
        ball=COORDS[after.ball],
        picked_up=after.is_held and not state.is_held,
        displaced=None if displaced is None else COORDS[displaced],
        turn_ended=not after.points_left,
        release=penalty == "release",
        offside=penalty == "offside",
        scorer=state.turn if event == "goal" else None,
    )
