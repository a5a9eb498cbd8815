"""A variant compiled for play. Its tables fill as squares are visited."""

from __future__ import annotations

from functools import partial
from typing import Any

from plyboard.core import checks
from plyboard.core.tables import Table
from plyboard.fairy_chess.engine import castling, guards, routes
from plyboard.fairy_chess.engine.layout import EMPTY, HOLE, turned
from plyboard.fairy_chess.engine.move import HAND, FairyChessMove, new_move
from plyboard.fairy_chess.engine.rulebook import ExtraRules, Rulebook
from plyboard.fairy_chess.variants.definition import Definition

_CACHED_MOVES = 1_000_000  # These are shared among the men, as if each could reach every square.
_CACHED_GUARDS = 256
_CACHED_ATTACK_ROUTES = 2048

# These are for `size_when_full`, and are rounded up from what tracemalloc shows.
_BYTES_WHEN_EMPTY = 200_000
_BYTES_PER_SQUARE = 1000
_BYTES_PER_ROUTES = 1500
_BYTES_PER_MOVE = 400
_BYTES_PER_THREAT = 250


class Tables(Rulebook):
    """A rulebook with what has been worked out from it. Those of equal variants are equal."""

    def __init__(self, variant: Definition, extra: ExtraRules) -> None:
        super().__init__(variant, extra)
        self.notation: str | None = None
        """The convention in which its states are shown. The engine does not look at it."""
        # By a man's code, and then its square.
        self.routes = {
            code: Table(partial(routes.build_with_stops, self, man), self._routes_to_keep(code))
            for code, man in self.men.items()
        }
        # By a man's code and its square.
        self.attack_routes = Table(partial(routes.build_attacks, self), _CACHED_ATTACK_ROUTES)
        self.all_codes = frozenset(self.men)
        # By a player's seat, and then their king's square.
        self.guards = [
            Table(partial(guards.build, self, seat), _CACHED_GUARDS) for seat in self.seats
        ]
        # By a king's code, its square and its rook's square.
        self.castlings = Table(partial(castling.build, self))
        # By a man's code.
        self.drops = Table(self._drops)
        # By a player's seat, what translates a board into 1 for their men and 0 for all else.
        codes = (EMPTY, HOLE, *self.men)
        self.masks = ["".join(chr(code in own) for code in codes) for own in self.own]
        self.all_squares = tuple(range(self.layout.size))
        # By a square, those that touch it.
        self.neighbours = Table(self.layout.neighbours)
        # By a player's seat, what one step forward adds to a square.
        self.forward = [self.layout.stride(turned(side, 0, 1)) for side in self.sides]
        # By a player's seat, and then the square that a pawn has crossed.
        self.en_passant_takers = [
            Table(partial(self._en_passant_takers, seat)) for seat in self.seats
        ]
        self.items = {code: man.item for code, man in self.men.items()}
        # By a piece's name and its owner, either of which may be `None` for any.
        self.codes_like = Table(self._codes_like)

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Tables) and self.variant == other.variant)

    def __hash__(self) -> int:
        return hash(self.variant.name)

    def __reduce__(self) -> tuple[Any, ...]:
        return tables_of, (self.variant, self.notation)

    def size_when_full(self) -> int:
        """A high estimate of the bytes that they hold once every man has been on every square."""
        squares = self.layout.size
        mean_ride = (max(self.layout.files, self.layout.ranks) + 1) // 2
        size = _BYTES_WHEN_EMPTY + squares * _BYTES_PER_SQUARE
        size += min(squares * len(self.men), _CACHED_ATTACK_ROUTES) * _BYTES_PER_ROUTES
        for code, man in self.men.items():
            targets = sum(min(leg.reach, mean_ride) for leg in man.legs)
            moves = targets * (1 + len(self.promotions(man)))
            routes_kept = min(squares, self._routes_to_keep(code))
            size += routes_kept * (_BYTES_PER_ROUTES + moves * _BYTES_PER_MOVE)
            guards_kept = min(squares, _CACHED_GUARDS) * len(self.rivals[man.seat])
            size += guards_kept * targets * _BYTES_PER_THREAT
            if self.variant.drops:
                size += squares * _BYTES_PER_MOVE
        return size

    def _routes_to_keep(self, code: str) -> int:
        """For how many squares a man's routes are remembered.

        On a large board they are forgotten soon after it has moved on. That bounds the memory,
        and keeps the garbage collector's pauses short.
        """
        living_men = sum(map(len, self.armies))
        share = _CACHED_MOVES // (living_men * self.layout.size + 1)
        enough_for_those_in_play = 2 * self.start.count(code) + 3
        return share + enough_for_those_in_play

    def _codes_like(self, wanted: tuple[str | None, str | None]) -> tuple[str, ...]:
        """The codes of the men with a name and an owner."""
        name, owner = wanted
        known = dict.fromkeys(item.name for item in self.items.values())
        names = checks.one_or_all("piece", name, known)
        if owner is not None:
            checks.one_of("owner", owner, self.players)
        return tuple(
            code
            for code, item in self.items.items()
            if item.name in names and owner in (None, item.owner)  # A dead piece may have no owner.
        )

    def _drops(self, code: str) -> tuple[FairyChessMove, ...]:
        """The drops of a man on an empty board."""
        man, layout = self.men[code], self.layout
        avoids_first_rank = man.letter == "P" and "no-first-rank-pawn-drop" in self.rules
        return tuple(
            new_move(layout, HAND, square, man)
            for square in range(layout.size)
            if man.may_stand_on(square) and not routes.is_stuck(self, man, square)
            if not (avoids_first_rank and layout.ranks_behind(man.side, square) == 0)
        )

    def _en_passant_takers(self, seat: int, crossed: int) -> list[tuple[str, int]]:
        """The codes of a player's men that capture en passant, each with a square to do so from."""
        return [
            (man.code, origin)
            for man in self.armies[seat].values()
            for leg in man.legs
            if leg.en_passant
            for origin in self.layout.line(crossed, turned(man.side, -leg.right, -leg.forward))
        ]


def tables_of(variant: Definition, notation: str | None = None) -> Tables:
    """The tables of a variant, which are made once. Those of each notation share all the rest.

    They are kept on the variant, as a `cached_property` would be, so that they go when it does.
    """
    by_notation: dict[str | None, Tables] = vars(variant).setdefault("_tables", {})
    if not by_notation:
        by_notation[None] = Tables(variant, ExtraRules())
    if notation not in by_notation:
        by_notation[notation] = _twin(by_notation[None], notation=notation)
    return by_notation[notation]


def share_tables(compiled: Definition, new: Definition) -> None:
    """Let a new variant use, and help to fill, the tables of an equal one."""
    vars(new)["_tables"] = {None: _twin(tables_of(compiled), variant=new)}


def _twin(tables: Tables, **changes: object) -> Tables:
    twin = object.__new__(Tables)
    vars(twin).update(vars(tables), **changes)
    return twin
