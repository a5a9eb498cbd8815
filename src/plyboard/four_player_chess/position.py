"""`FourPlayerChessPosition`: the fairy engine on the cross, under one of three sets of rules."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Unpack, final

from plyboard.core import checks
from plyboard.errors import IllegalMoveError
from plyboard.fairy_chess import FairyChessDetails, FairyChessMove, fen
from plyboard.fairy_chess.base import BasePosition
from plyboard.four_player_chess import fen4, ffa, vortex
from plyboard.four_player_chess.ledger import Ledger, Scoring, read_scoring
from plyboard.four_player_chess.variants import FFA, TEAMS, VORTEX, tables_of
from plyboard.rules import Action, Status
from plyboard.rules.action import RESIGN

if TYPE_CHECKING:
    from plyboard.core.base_board import BaseBoard
    from plyboard.drawing import Look

ABANDON = "abandon"
"""In free-for-all, resigning so that the king takes the turn, and no checker is paid."""

_NO_LEDGER = Ledger(Scoring())
_POINT = 100  # What a point of free-for-all is worth in `evaluate`.


@dataclass(frozen=True)
class FourPlayerChessDetails(FairyChessDetails):
    """What a move did, with Vortex's letter for its `flags` and the `points` that it won."""

    flags: str
    points: int


@final
class FourPlayerChessPosition(BasePosition):
    """A position of four-player chess. Make one with `from_text` or `from_board`.

    >>> position = FourPlayerChessPosition.from_text("4PC", variant="teams")
    >>> position.after(position.parse_move("h2-h3")).turn
    'blue'
    """

    __slots__ = ()

    _default_promotion = "Q"

    @classmethod
    def from_text(
        cls,
        text: str,
        *,
        variant: str = VORTEX,
        scoring: str | Mapping[str, int | None] | None = None,
    ) -> FourPlayerChessPosition:
        """The position of a FEN under `4player@v1`, or of a FEN4 under `ffa` and `teams`."""
        tables, awards = tables_of(variant), read_scoring(scoring)
        if tables.variant.name == VORTEX:
            return fen.parse(cls, tables, vortex.with_colours(fen.checked_text(text)), walls=True)
        return fen4.parse(cls, tables, text, awards)

    @classmethod
    def from_board(
        cls, board: BaseBoard[Any], *, turn: str = "red", variant: str = VORTEX
    ) -> FourPlayerChessPosition:
        """The position of a 14x14 board of items. A king and rook at home may castle."""
        tables = tables_of(variant)
        if tables.variant.name == VORTEX:
            return cls.from_text(fen.text_of_board(tables, board, turn))
        return cls.from_text(fen4.text_of_board(tables, board, turn), variant=variant)

    def to_text(self) -> str:
        """The FEN under `4player@v1`, and the FEN4 under `ffa` and `teams`."""
        return fen.write(self) if self.variant == VORTEX else fen4.write(self)

    def legacy_fen(self) -> str:
        """The FEN as 4chess writes it, in which Blue, Yellow and Green cannot be told apart."""
        return vortex.legacy_fen(self)

    @property
    def variant(self) -> str:
        """`4player@v1`, `ffa` or `teams`."""
        return self._tables.variant.name

    @property
    def points(self) -> Mapping[str, int]:
        """Each player's points, which only free-for-all gives."""
        return dict(zip(self.players, self._ledger.points, strict=True))

    def is_alive(self, player: str) -> bool:
        """Whether a player has not been eliminated. One whose king walks on has been."""
        return super().is_alive(player) and not self._ledger.has_quit(self._seat_of(player))

    def is_walking(self, player: str) -> bool:
        """Whether a player has left a free-for-all, and their king goes on taking its turns."""
        return super().is_alive(player) and not self.is_alive(player)

    def has_insufficient_material(self) -> bool:
        """Whether the living have too little left to mate."""
        tables, alive = self._tables, [self._seat_of(p) for p in self.players if self.is_alive(p)]
        force = [
            (man, sum(divmod(square, tables.layout.files)) % 2)
            for square, man in enumerate(map(tables.men.get, self._board))
            if man and not (man.is_dead or man.piece.royal)
        ]
        if len(alive) != 2:
            return not force and self.variant != VORTEX
        if len(force) == 2 and self.variant == VORTEX:
            (first, shade), (second, other_shade) = force
            is_pair = first.letter == second.letter == "B" and first.seat != second.seat
            return is_pair and shade == other_shade
        return len(force) < 2 and all(man.letter in "BN" for man, _ in force)

    def pack(self, move: FairyChessMove) -> int:
        """A legal move as Vortex's 32-bit number."""
        return vortex.pack(self, self._own(move))

    def unpack(self, packed: int) -> FairyChessMove:
        """The legal move of one of Vortex's 32-bit numbers."""
        number = checks.whole_number("a packed move", packed, 0, 2**32 - 1)
        move = self.parse_move(vortex.packed_text(number))
        if (own := vortex.pack(self, move)) != number:
            raise IllegalMoveError(f"{number} has the wrong flag: {move} is {own}", "unreadable")
        return move

    def zobrist_hash(self) -> int:
        """Vortex's 64-bit hash of the pieces, the turn, castling and en passant."""
        return vortex.zobrist_hash(self)

    def status(self) -> Status:
        status = super().status()
        return replace(status, scores=self._ledger.points) if self.variant == FFA else status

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
        details, own = super().describe(move), self._own(move)
        points = self.after(own).points[self.turn] - self.points[self.turn]
        return FourPlayerChessDetails(
            **vars(details), flags=vortex.flag(self, own)[1], points=points
        )

    def after_action(self, action: Action) -> FourPlayerChessPosition | None:
        """Resigning eliminates a player, but in teams it is left to the game, which it ends."""
        if self.variant == FFA and action.name in (RESIGN, ABANDON):
            seat, timeout = self._resigner(action), action.args == ("timeout",)
            if action.name == ABANDON and seat != self._seat:
                raise IllegalMoveError(f"it is the turn of {self.turn}", "out-of-turn")
            return ffa.resigned(self, seat, timeout=timeout, walks_at_once=action.name == ABANDON)
        return super().after_action(action) if self.variant == VORTEX else None

    def evaluate(self, player: str) -> float:
        points = self._ledger.points
        own = points[self._seat_of(player)]
        return super().evaluate(player) + _POINT * (own - (sum(points) - own) / 3)

    def state(self) -> Mapping[str, Any]:
        return {
            **super().state(),
            "variant": self.variant,
            "points": self.points,
            "walking": list(filter(self.is_walking, self.players)),
        }

    def svg(self, **look: Unpack[Look]) -> str:
        """A picture. `view` names the player whose side is at the bottom."""
        from plyboard.four_player_chess.drawing import draw

        return draw(self, look)

    def __str__(self) -> str:
        points = ", ".join(f"{player} {total}" for player, total in self.points.items())
        return super().__str__() + (f"\npoints: {points}" if self.variant == FFA else "")

    def __repr__(self) -> str:
        return f"FourPlayerChessPosition.from_text({self.to_text()!r}, variant={self.variant!r})"

    def _features(self) -> Mapping[str, Any]:
        walking = {player: self.is_walking(player) for player in self.players}
        return {**super()._features(), "points": self.points, "walking": walking}

    @property
    def _ledger(self) -> Ledger:
        return self._tally or _NO_LEDGER

    def _ending(self) -> Status | None:
        if self.variant == FFA:
            return (
                None if len(ffa.living(self)) > 1 else ffa.by_points(self, self._ledger, "points")
            )
        if self.variant == TEAMS:
            lost = (seat for seat in self._tables.seats if not self._has_royal(seat))
            return next((self._lost_by(seat, "king-captured") for seat in lost), None)
        return super()._ending()

    def _judged(
        self, move: FairyChessMove, moved: FourPlayerChessPosition
    ) -> FourPlayerChessPosition:
        return ffa.judged(self, move, moved) if self.variant == FFA else moved._settled()

    def _settled(self) -> FourPlayerChessPosition:
        if self.variant == VORTEX:
            return super()._settled()
        after = self._without_kingless()
        return ffa.settled(after) if self.variant == FFA else after
