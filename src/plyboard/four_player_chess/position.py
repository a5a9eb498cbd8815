"""`FourPlayerChessPosition`: the public face of a four-player `State`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Unpack, final

from plyboard.core import checks
from plyboard.errors import IllegalMoveError
from plyboard.fairy_chess.engine.move import FairyChessMove
from plyboard.fairy_chess.engine.referee import Referee
from plyboard.fairy_chess.notation.parsing import spelled_move
from plyboard.fairy_chess.position.base import BasePosition
from plyboard.four_player_chess.engine import ffa, kings
from plyboard.four_player_chess.engine.referees import referee_of
from plyboard.four_player_chess.engine.state import State, has_insufficient_material, is_walking
from plyboard.four_player_chess.engine.tables import tables_named
from plyboard.four_player_chess.notation import positions, vortex, vortex_fen
from plyboard.four_player_chess.notation.details import FourPlayerChessDetails, details
from plyboard.four_player_chess.variants import FFA, VORTEX, read_scoring
from plyboard.rules import Action
from plyboard.rules.action import RESIGN, TIMEOUT

if TYPE_CHECKING:
    from plyboard.core.base_board import BaseBoard
    from plyboard.drawing import Look

ABANDON = "abandon"
"""In free-for-all, resigning so that the king takes the turn, and no checker is paid."""


@final
class FourPlayerChessPosition(BasePosition[State]):
    """A position of four-player chess. Make one with `from_text` or `from_board`.

    >>> position = FourPlayerChessPosition.from_text("4PC", variant="teams")
    >>> position.after(position.parse_move("h2-h3")).turn
    'blue'
    """

    __slots__ = ()

    @classmethod
    def from_text(
        cls,
        text: str,
        *,
        variant: str = VORTEX,
        scoring: str | Mapping[str, int | None] | None = None,
    ) -> FourPlayerChessPosition:
        """Parse a FEN for the variant `4player@v1`, or a FEN4 for `ffa` and `teams`."""
        return cls(positions.parse(tables_named(variant), text, read_scoring(scoring)))

    @classmethod
    def from_board(
        cls, board: BaseBoard[Any], *, turn: str = "red", variant: str = VORTEX
    ) -> FourPlayerChessPosition:
        """Build a position from a 14x14 board of items.

        A king and rook on their start squares may castle.
        """
        text = positions.of_board(tables_named(variant), board, turn)
        return cls.from_text(text, variant=variant)

    @property
    def variant(self) -> str:
        """`4player@v1`, `ffa` or `teams`."""
        return self._state.variant

    @property
    def points(self) -> Mapping[str, int]:
        """Each player's points. Only the variant `ffa` awards any."""
        return dict(zip(self.players, self._state.ledger.points, strict=True))

    def to_text(self) -> str:
        """The FEN under `4player@v1`, and the FEN4 under `ffa` and `teams`."""
        return positions.write(self._state)

    def legacy_fen(self) -> str:
        """Return the FEN as 4chess writes it. It does not distinguish Blue, Yellow and Green."""
        return vortex_fen.write_legacy(self._state)

    def is_walking(self, player: str) -> bool:
        """Whether a player has left a game of `ffa`, but their king still moves on their turns.

        Such a player has been eliminated, so `is_alive` is false.
        """
        return is_walking(self._state, self._seat_of(player))

    def has_insufficient_material(self) -> bool:
        """Whether the players who are still in the game have too little material to mate."""
        return has_insufficient_material(self._state)

    def pack(self, move: FairyChessMove) -> int:
        """A legal move as Vortex's 32-bit number."""
        return vortex.pack(self._state, self._legal(move))

    def unpack(self, packed: int) -> FairyChessMove:
        """Return the legal move for one of Vortex's 32-bit numbers, or raise `IllegalMoveError`."""
        given = checks.whole_number("a packed move", packed, 0, vortex.LARGEST_PACKED)
        move = self.parse_move(vortex.packed_text(given))
        right = vortex.pack(self._state, move)
        if given != right:
            raise IllegalMoveError(f"{given} has the wrong flag: {move} is {right}", "unreadable")
        return move

    def zobrist_hash(self) -> int:
        """Vortex's 64-bit hash of the pieces, the turn, castling and en passant."""
        return vortex.zobrist_hash(self._state)

    def parse_move(self, text: str) -> FairyChessMove:
        """The legal move that SAN, PGN4's long form or a move's `str` spells."""
        try:
            return super().parse_move(text)
        except IllegalMoveError as error:
            if self.variant != FFA or error.reason not in ("no-piece", "bad-promotion"):
                raise
            try:  # Files and web boards also write a promoted queen as a queen.
                return super().parse_move(text.replace("Q", "D").replace("q", "d"))
            except IllegalMoveError:
                raise error from None

    def describe(self, move: FairyChessMove) -> FourPlayerChessDetails:
        return details(self._state, self._legal(move))

    def after_action(self, action: Action) -> FourPlayerChessPosition | None:
        """Resigning eliminates a player, but in teams it is left to the game, which it ends."""
        if self.variant == VORTEX:
            return super().after_action(action)
        if self.variant != FFA or action.name not in (RESIGN, ABANDON):
            return None
        seat, abandons = self._resigner(action), action.name == ABANDON
        if abandons and seat != self._state.seat:
            raise IllegalMoveError(f"it is the turn of {self.turn}", "out-of-turn")
        timeout = action.args == (TIMEOUT,)
        after = ffa.after_resignation(self._state, seat, timeout=timeout, walks_at_once=abandons)
        return self._wrap(after)

    def evaluate(self, player: str) -> float:
        """Material, placement and points, in about hundredths of a pawn."""
        from plyboard.four_player_chess.bot import evaluate

        return evaluate(self._state, self._seat_of(player))

    def state(self) -> Mapping[str, Any]:
        return {
            **super().state(),
            "variant": self.variant,
            "points": self.points,
            "walking": [player for player in self.players if self.is_walking(player)],
        }

    def svg(self, **look: Unpack[Look]) -> str:
        """A picture. `view` names the player whose side is at the bottom."""
        from plyboard.four_player_chess.drawing import draw

        return draw(self._state, look)

    def __str__(self) -> str:
        from plyboard.four_player_chess.drawing import diagram

        return diagram(self._state)

    def __repr__(self) -> str:
        return f"FourPlayerChessPosition.from_text({self.to_text()!r}, variant={self.variant!r})"

    def _step(self, given: object) -> tuple[FairyChessMove, FourPlayerChessPosition]:
        """A save's moves go the short way. The general one words every refusal."""
        state = self._state
        if type(given) is str and (move := spelled_move(state, given)):
            referee = referee_of(state)
            if not referee.ending(state) and kings.is_legal(state, move):
                state.moves = None
                return move, self._wrap(referee.after(state, move))
        return super()._step(given)

    def _features(self) -> Mapping[str, Any]:
        walking = {player: self.is_walking(player) for player in self.players}
        return {**super()._features(), "points": self.points, "walking": walking}

    @property
    def _referee(self) -> Referee[State]:
        return referee_of(self._state)
