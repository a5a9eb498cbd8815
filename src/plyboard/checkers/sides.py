"""A variant's rules as look-up tables for each player, built when a game first needs them."""

from __future__ import annotations

from functools import partial
from typing import Any

from plyboard.checkers.move import CheckersMove
from plyboard.checkers.squares import Layout, squares_of
from plyboard.core.tables import Table

Moves = tuple[CheckersMove, ...]
Sight = tuple[Moves, int, tuple[int, ...]]
"""What a piece sees along a ray: its steps, the bit of a piece to jump or 0, and the landings."""
Rays = dict[int, tuple[tuple[int, int, Table[int, Sight]], ...]]
"""For each square and way: the way, the ray's bits, and the sights by those that are occupied."""
Hop = tuple[int, int, CheckersMove, tuple[tuple[int, int], ...]]
"""A man's jump: the bits that it passes and lands on, the move, and the same bits of the next."""
Stride = tuple[int, Table[int, Moves], Table[int, Moves], Table[int, Moves]]
"""The men's steps in one way: a shift, and for each third of the board the moves by who can step.

Whole boards would seldom come again, and smaller parts would take more look-ups.
"""

_MOST_STEP_LISTS = 4096


class Side:
    """How the pieces of one player move."""

    __slots__ = (
        "crowns_in_passing",
        "everywhere",
        "far",
        "hops",
        "king_rays",
        "layout",
        "long",
        "man_rays",
        "man_ways",
        "other",
        "player",
        "short",
        "strides",
        "third",
        "third_bits",
    )
    other: Side

    def __init__(self, layout: Layout, player: str, king_rays: Rays) -> None:
        variant, sign = layout.variant, 1 if player == "white" else -1
        self.layout = layout
        self.player = player
        self.everywhere = layout.everywhere
        self.short, self.long = layout.ways[2:]
        self.far = layout.rows(layout.size - 1 if sign > 0 else 0)
        self.crowns_in_passing = self.far if variant.crowns_in_passing else 0
        sideways = () if variant.diagonal else (-sign * self.short,)
        self.man_ways = (sign * self.short, sign * self.long, *sideways)
        jump_ways = tuple(layout.ways) if variant.captures_backwards else self.man_ways
        self.king_rays = king_rays
        self.man_rays = _rays(layout, jump_ways, flying=False)
        self.hops = {at: _hops(layout, jump_ways, at) for at in layout.places}
        self.third = layout.everywhere.bit_length() // 3 + 1
        self.third_bits = (1 << self.third) - 1
        self.strides = [self._stride(way) for way in self.man_ways]

    def _stride(self, way: int) -> Stride:
        step = Table[int, CheckersMove](lambda at: CheckersMove(self.layout, (at, at + way), 0))

        def steps(first: int, men: int) -> Moves:
            return tuple([step[first + at] for at in squares_of(men)])

        low, mid, high = (Table(partial(steps, n * self.third), _MOST_STEP_LISTS) for n in range(3))
        return self.long + way, low, mid, high

    def __reduce__(self) -> tuple[Any, ...]:
        return side_of, (self.layout, self.player)


def _rays(layout: Layout, ways: tuple[int, ...], *, flying: bool) -> Rays:
    def along(at: int, way: int) -> tuple[int, int, Table[int, Sight]]:
        ray = layout.ray(at, way)[: None if flying else 2]
        steps = tuple(CheckersMove(layout, (at, end), 0) for end in ray[: None if flying else 1])
        return way, sum(1 << each for each in ray), Table(partial(_sight, ray, steps))

    return Table(lambda at: tuple(along(at, way) for way in ways if at + way in layout.places))


def _sight(ray: list[int], steps: Moves, occupied: int) -> Sight:
    stops = [place for place, at in enumerate(ray) if occupied >> at & 1]
    first, second, *_ = *stops, len(ray), len(ray)
    landings = tuple(ray[first + 1 : second])
    return steps[:first], 1 << ray[first] if landings else 0, landings


def _hops(layout: Layout, ways: tuple[int, ...], at: int) -> tuple[Hop, ...]:
    def open_ways(at: int) -> list[int]:
        return [way for way in ways if len(layout.ray(at, way)) > 1]

    def hop(way: int) -> Hop:
        over, end = 1 << at + way, at + 2 * way
        onward = [(1 << end + on, 1 << end + 2 * on) for on in open_ways(end) if on != -way]
        return over, 1 << end, CheckersMove(layout, (at, end), over), tuple(onward)

    return tuple(map(hop, open_ways(at)))


def _both_sides(layout: Layout) -> dict[str, Side]:
    king_rays = _rays(layout, tuple(layout.ways), flying=layout.variant.flying_kings)
    white, black = Side(layout, "white", king_rays), Side(layout, "black", king_rays)
    white.other, black.other = black, white
    return {"white": white, "black": black}


_SIDES = Table(_both_sides)


def side_of(layout: Layout, player: str) -> Side:
    """The tables of one player."""
    return _SIDES[layout][player]
