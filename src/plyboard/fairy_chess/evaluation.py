"""What a position is worth. A piece's value follows from how it moves, so any piece has one."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from plyboard.fairy_chess.betza import Leg
from plyboard.fairy_chess.layout import Layout

if TYPE_CHECKING:
    from plyboard.fairy_chess.state import State
    from plyboard.fairy_chess.tables import Man, Tables

# These give chess's pawn, knight, bishop, rook and queen about 90, 360, 360, 490 and 850.
_PER_SQUARE = 68
_EMPTY_ODDS = 0.62
_MOVE_SHARE = 0.4
_WAYS = {
    "ride": 1,
    "lame": 0.7,
    "hop": 0.8,
    "hook": 6,
    "vault": 2,
    "sweep": 8,
    "lion": 26,
    "igui": 3,
}
_ROYAL = 5000
_ENDGAME = 600  # A player with less material than this is hunted to the edge.


class Worth(NamedTuple):
    """A man's seat, its value, and what each square adds to that."""

    seat: int
    value: float
    places: list[float]


def evaluate(state: State, seat: int) -> float:
    """The material and placement of a player's team, less those of as many average rivals."""
    tables, table = state._tables, worths(state._tables)
    totals = [0.0 for _ in tables.seats]
    for square, code in enumerate(state._board):
        if code in table:
            owner, value, places = table[code]
            totals[owner] += value + places[square]
    for code in state._hands:
        totals[table[code].seat] += table[code].value + 20
    rivals = tables.rivals[seat]
    theirs = sum(totals[rival] for rival in rivals)
    lead = sum(totals) - theirs - theirs * (len(totals) - len(rivals)) / len(rivals)
    if tables.has_check and not tables.many and min(totals) < _ROYAL + _ENDGAME:
        lead += _hunt(state, totals.index(min(totals))) * (1 if lead > 0 else -1)
    return lead


@lru_cache(maxsize=16)
def worths(tables: Tables) -> dict[str, Worth]:
    """The worth of each living man, by its code."""
    layout, squares = tables.layout, range(tables.layout.size)
    centre = [_centrality(layout, square) for square in squares]
    central, sheltered = [24 * each for each in centre], [-12 * each for each in centre]
    table = {}
    for seat, army in enumerate(tables.armies):
        side, zone = tables.sides[seat], tables.variant.promotion_ranks
        depth = max(layout.ranks_left(side, 0) + layout.seen_from(side, 0)[1] + 1 - zone, 1)
        progress = [min(layout.seen_from(side, square)[1] / depth, 1) for square in squares]
        advancing = [70 * far**2 + 14 * near for far, near in zip(progress, centre, strict=True)]
        for man in army.values():
            places = sheltered if man.piece.royal else advancing if man.letter == "P" else central
            table[man.code] = Worth(seat, _value(layout, man), places)
    return table


def _value(layout: Layout, man: Man) -> float:
    if man.piece.royal:
        return _ROYAL
    freedom = 0.6 if man.zone else 1
    return 10 + _PER_SQUARE * freedom * sum(_mobility(layout, leg) for leg in man.legs)


def _mobility(layout: Layout, leg: Leg) -> float:
    """How many squares a leg reaches on average, on a board with some pieces on it."""
    across, up = abs(leg.right) / layout.files, abs(leg.forward) / layout.ranks
    squares = sum(
        max(1 - steps * across, 0) * max(1 - steps * up, 0) * _EMPTY_ODDS ** (steps - leg.first)
        for steps in range(leg.first, min(leg.reach, leg.first + 12) + 1)
    )
    use = _MOVE_SHARE * leg.moves + (1 - _MOVE_SHARE) * leg.captures
    return squares * use * _WAYS[leg.way] * (0.1 if leg.initial else 0.3 if leg.far else 1)


def _centrality(layout: Layout, square: int) -> float:
    """From 0 in a corner to 1 in the middle."""
    row, col = divmod(square, layout.files)
    return 1 - abs((row + 0.5) / layout.ranks - 0.5) - abs((col + 0.5) / layout.files - 0.5)


def _hunt(state: State, weaker: int) -> float:
    """A bonus for driving the weaker king to a corner, and for following it with the other."""
    layout, kings = state._tables.layout, [state._board.index(k) for k in state._tables.royals]
    (row, col), (other_row, other_col) = (divmod(king, layout.files) for king in kings)
    apart = (abs(row - other_row) + abs(col - other_col)) / (layout.ranks + layout.files)
    return 120 * (1 - _centrality(layout, kings[weaker])) + 100 * (1 - apart)
