"""A variant compiled for play. Its tables fill as squares are visited."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from plyboard.core import Item
from plyboard.core.tables import Table
from plyboard.fairy_chess import castling, guards, placement, routes
from plyboard.fairy_chess.betza import Leg
from plyboard.fairy_chess.layout import HOLE, Layout, turned
from plyboard.fairy_chess.move import HAND, FairyChessMove

if TYPE_CHECKING:
    from plyboard.fairy_chess.definition import Piece, Variant

_CACHED_MOVES = 1_000_000  # Shared among the men, as if each could reach every square.
_CACHED_GUARDS = 256

SIDES = {"red": 0, "blue": 1, "yellow": 2, "green": 3}
"""Where the colours sit, clockwise from the south. Of white and black, the first sits south."""
NOBODY = -1
"""The seat of a dead piece whose colour is not known."""


@dataclass(frozen=True, slots=True, eq=False)
class Man:
    """A kind of piece in one player's colour. `code` is its character on the engine's boards."""

    code: str
    letter: str
    symbol: str  # In a FEN.
    piece: Piece
    item: Item
    seat: int
    side: int = 0
    legs: tuple[Leg, ...] = ()
    zone: frozenset[int] | None = None
    is_pawn: bool = False  # A P with a move that cannot capture; so not a soldier or shogi's pawn.
    is_dead: bool = False


class Tables:
    """Everything about a variant that no move changes. Players are numbered by seat."""

    def __init__(
        self, variant: Variant, *, teams: bool = False, corpses: bool = False, lingers: bool = False
    ) -> None:
        """With `teams`, opposite players are partners. With `corpses`, the pieces of a player who
        is out stay on the board. With `lingers`, each rival gets a chance at en passant.
        """
        self.variant = variant
        self.layout = Layout(variant.files, variant.ranks, tuple(variant.holes))
        self.players = tuple(variant.players)
        self.seats = seats = range(len(self.players))
        self.sides = [SIDES.get(player, 2 * seat) for seat, player in enumerate(self.players)]
        self.rules = frozenset(variant.rules)
        self.lingers = lingers
        self.many = len(seats) > 2
        self.has_check = variant.goal == "checkmate"
        self.compact = variant._is_compact
        self.plus_promotes = any(letter[0] == "+" for letter in variant.pieces)
        self.men: dict[str, Man] = {}
        self.armies = [self._army(seat) for seat in seats]
        self.corpses = [self._corpses(seat) for seat in (*seats, NOBODY)] if corpses else []
        self.by_symbol = {man.symbol: man for man in self.men.values()}
        self.rivals = [
            tuple(other for other in seats if (other - seat) % (2 if teams else 4))
            for seat in seats
        ]
        self.own = [frozenset(man.code for man in army.values()) for army in self.armies]
        dead = frozenset(code for code, man in self.men.items() if man.is_dead)
        self.prey = [dead.union(*(self.own[other] for other in rivals)) for rivals in self.rivals]
        self.royals = [
            "".join(man.code for man in army.values() if man.piece.royal) for army in self.armies
        ]
        self.passers = [  # The men that capture en passant, and the steps back to them.
            [
                (man.code, turned(man.side, -leg.right, -leg.forward))
                for man in army.values()
                for leg in man.legs
                if leg.en_passant
            ]
            for army in self.armies
        ]
        self.start = placement.read(self, "".join(variant.start.split()[:1]).partition("[")[0])
        # On a large board a man's routes are forgotten soon after it has moved on. That bounds
        # the memory, and keeps the garbage collector's pauses short.
        share = _CACHED_MOVES // (sum(map(len, self.armies)) * self.layout.size + 1)
        self.routes = {
            code: Table(partial(routes.build, self, man), share + 2 * self.start.count(code) + 3)
            for code, man in self.men.items()
        }
        self.guards = [Table(partial(guards.build, self, seat), _CACHED_GUARDS) for seat in seats]
        self.castlings = Table(partial(castling.build, self))
        self.drops = Table(self._drops)

    def __reduce__(self) -> tuple[Any, ...]:
        return getattr, (self.variant, "_tables")

    def may_use(self, man: Man, leg: Leg, square: int) -> bool:
        """Whether a leg is open to a man on a square."""
        if leg.initial and self.start[square] != man.code:
            return False
        layout, side = self.layout, man.side
        return not leg.far or layout.ranks_left(side, square) < layout.seen_from(side, square)[1]

    def is_stuck(self, man: Man, square: int) -> bool:
        """Whether a man could never move from a square."""
        return not self.routes[man.code][square].reach

    def promotions(self, man: Man) -> list[Man]:
        """What a man may become."""
        army = self.armies[man.seat]
        letters = self.variant.promotion if man.letter == "P" else ()
        return [army[letter] for letter in (*(letters or ()), "+" + man.letter) if letter in army]

    def in_promotion_zone(self, man: Man, square: int) -> bool:
        """Whether a square is among the far ranks on which a man promotes."""
        return self.layout.ranks_left(man.side, square) < self.variant.promotion_ranks

    def _army(self, seat: int) -> dict[str, Man]:
        player, side = self.players[seat], self.sides[seat]
        army = {}
        for letter, piece in self.variant.pieces.items():
            legs = self.variant._legs(letter)
            symbol = (letter.lower() if seat else letter) if self.compact else player[0] + letter
            # Promoted kinds may share a name, so their items tell them apart.
            item = Item(piece.name, player, data=letter if letter[0] == "+" else None)
            zone = self._zone(side, piece.zone) if piece.zone else None
            is_pawn = letter == "P" and any(leg.moves and not leg.captures for leg in legs)
            man = Man(
                self._new_code(), letter, symbol, piece, item, seat, side, legs, zone, is_pawn
            )
            army[letter] = self.men[man.code] = man
        return army

    def _corpses(self, seat: int) -> dict[str, Man]:
        player = None if seat == NOBODY else self.players[seat]
        dead = {}
        for letter, piece in self.variant.pieces.items():
            symbol, item = f"d{(player or '')[:1]}{letter}", Item(piece.name, player, data="dead")
            man = Man(self._new_code(), letter, symbol, piece, item, seat, is_dead=True)
            dead[letter] = self.men[man.code] = man
        return dead

    def _new_code(self) -> str:
        return chr(ord(HOLE) + 1 + len(self.men))

    def _zone(self, side: int, corners: str) -> frozenset[int]:
        layout = self.layout
        ends = (layout.seen_from(0, layout.square(corner)) for corner in corners.split("-"))
        (left, right), (near, far) = map(sorted, zip(*ends, strict=True))
        places = ((square, *layout.seen_from(side, square)) for square in range(layout.size))
        return frozenset(at for at, x, y in places if left <= x <= right and near <= y <= far)

    def _drops(self, code: str) -> tuple[tuple[int, FairyChessMove], ...]:
        man = self.men[code]
        return tuple(
            (square, FairyChessMove(self.layout, HAND, square, man))
            for square in range(self.layout.size)
            if (man.zone is None or square in man.zone) and not self.is_stuck(man, square)
        )
