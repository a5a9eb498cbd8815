"""What a move did, in words that a program can branch on."""

from dataclasses import dataclass
from typing import Literal

from plyboard.fairy_chess.engine.attacks import is_check
from plyboard.fairy_chess.engine.making import make, pawn_taken_en_passant, spoils
from plyboard.fairy_chess.engine.move import FairyChessMove
from plyboard.fairy_chess.engine.referee import Referee
from plyboard.fairy_chess.engine.state import S, State, man_on
from plyboard.fairy_chess.notation.san import castles_kingside, san

Kind = Literal["normal", "double-push", "en-passant", "castle-king", "castle-queen", "drop", "pass"]


@dataclass(frozen=True)
class FairyChessDetails:
    """The `details` of a move in fairy chess.

    - `captured_pieces` has every captured piece. `captured` is the first of them, or `None`.
    - `kind` is `normal`, `double-push`, `en-passant`, `castle-king`, `castle-queen`, `drop` or
      `pass`.
    - `check` is whether any king is in check after the move.
    - `eliminated` has the players whom the move put out of the game.
    """

    origin: str | None
    target: str
    player: str
    piece: str
    captured: str | None
    captured_pieces: tuple[str, ...]
    promotion: str | None
    kind: Kind
    check: bool
    san: str
    eliminated: tuple[str, ...]


def details(state: S, move: FairyChessMove, referee: Referee[S]) -> FairyChessDetails:
    """All that can be said of a legal move."""
    tables = state.tables
    moved, settled = make(state, move), referee.after(state, move)
    taken = tuple(man.piece.name for man in spoils(state, move))
    return FairyChessDetails(
        origin=move.origin,
        target=move.target,
        player=state.turn,
        piece=move.drop or man_on(state, move.start).piece.name,
        captured=taken[0] if taken else None,
        captured_pieces=taken,
        promotion=move.promotion,
        kind=kind_of(state, move),
        check=any(is_check(moved, seat) for seat in tables.seats),
        san=san(state, move),
        eliminated=tuple(
            player
            for seat, player in enumerate(tables.players)
            if referee.is_alive(state, seat) and not referee.is_alive(settled, seat)
        ),
    )


def kind_of(state: State, move: FairyChessMove) -> Kind:
    """Which of the special moves a legal move is, or `normal`."""
    if move.drop:
        return "drop"
    if move.rook:
        return "castle-king" if castles_kingside(state, move) else "castle-queen"
    if pawn_taken_en_passant(state, move) is not None:
        return "en-passant"
    layout, man = state.tables.layout, man_on(state, move.start)
    file, rank = layout.seen_from(man.side, move.start)
    if man.is_pawn and layout.seen_from(man.side, move.end) == (file, rank + 2):
        return "double-push"
    return "pass" if move.start == move.end and not move.via else "normal"
