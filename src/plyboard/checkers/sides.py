"""A variant's rules as look-up tables for each player, built when a game first needs them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import product
from typing import Any

from plyboard.checkers.move import CheckersMove, Route
from plyboard.checkers.squares import Layout
from plyboard.core.tables import Table

Moves = tuple[CheckersMove, ...]
Sight = tuple[Moves, int, tuple[int, ...]]
"""What a piece sees along a ray: its steps, the bit of a piece to jump or 0, and the landings."""
Rays = dict[int, tuple[tuple[int, int, Table[int, Sight]], ...]]
"""For each square and way: the way, the ray's bits, and the sights by those that are occupied."""
Hop = tuple[int, int, CheckersMove, tuple["Hop", ...]]
"""A man's jump: the bits that it passes and lands on, the move so far, and the jumps after it."""


class Side:
    """How the pieces of one player move.

    The men are tried in all their ways at once. Multiplying a bitboard by `here` lays a copy of
    it in one lane for each way; `next` and `beyond` lay it one and two steps back. A bit that is
    set in all of `men * here`, `enemies * next` and `empty * beyond` is so one jump of one man.
    `steps` and `hops` give such a bit and its move, by the bit's length.
    """

    __slots__ = (
        "beyond",
        "crowns_in_passing",
        "everywhere",
        "far",
        "here",
        "hops",
        "king_rays",
        "layout",
        "man_rays",
        "man_ways",
        "next",
        "next_step",
        "other",
        "player",
        "steps",
    )
    other: Side

    def __init__(self, layout: Layout, player: str, king_rays: Rays) -> None:
        variant, sign = layout.variant, 1 if player == "white" else -1
        short, long = layout.ways[2:]
        self.layout = layout
        self.player = player
        self.everywhere = layout.everywhere
        self.far = layout.rows(layout.size - 1 if sign > 0 else 0)
        self.crowns_in_passing = self.far if variant.crowns_in_passing else 0
        sideways = () if variant.diagonal else (-sign * short,)
        backwards = (-sign * short, -sign * long) if variant.captures_backwards else ()
        self.man_ways = (sign * short, sign * long, *sideways)
        jump_ways = self.man_ways + backwards
        self.king_rays = king_rays
        self.man_rays = _rays(layout, jump_ways, flying=False)

        lanes = _lanes(layout, jump_ways)
        self.here, self.next, self.beyond = (
            sum(1 << lane - count * way for way, lane in lanes.items()) for count in range(3)
        )
        self.next_step = sum(1 << lanes[way] - way for way in self.man_ways)
        """As `next`, for only the ways in which a man steps."""
        self.steps: list[Any] = [None] * (self.here * self.everywhere * 2).bit_length()
        self.hops = self.steps.copy()
        for (way, lane), at in product(lanes.items(), layout.places):
            bit, end = 1 << lane + at, at + way
            if end in layout.places and way in self.man_ways:
                self.steps[bit.bit_length()] = bit, CheckersMove(layout, (at, end), 0)
            for _, _, move, onward in _hops(layout, jump_ways, (at,), 0, (way,)):
                self.hops[bit.bit_length()] = bit, move, onward

    def __reduce__(self) -> tuple[Any, ...]:
        return side_of, (self.layout, self.player)


def _lanes(layout: Layout, ways: Sequence[int]) -> dict[int, int]:
    """The first bit of each way's lane, packed so closely that shifted copies just stay apart."""
    lanes, free = {}, 0
    for way in ways:
        lanes[way] = free + 2 * max(way, 0)
        free += layout.everywhere.bit_length() + 2 * abs(way)
    return lanes


def _hops(
    layout: Layout, ways: Sequence[int], route: Route, taken: int, first_ways: Sequence[int]
) -> tuple[Hop, ...]:
    """The jumps that could follow a route, as far as a third."""
    hops = []
    for way in first_ways:
        over, end = route[-1] + way, route[-1] + 2 * way
        if over in layout.places and end in layout.places and not taken >> over & 1:
            longer, more = (*route, end), taken | 1 << over
            onward = _hops(layout, ways, longer, more, ways) if len(route) < 3 else ()
            hops.append((1 << over, 1 << end, CheckersMove(layout, longer, more), onward))
    return tuple(hops)


def _rays(layout: Layout, ways: Sequence[int], *, flying: bool) -> Rays:
    def along(at: int, way: int) -> tuple[int, int, Table[int, Sight]]:
        ray = layout.ray(at, way)[: None if flying else 2]
        steps = tuple(CheckersMove(layout, (at, end), 0) for end in ray[: None if flying else 1])
        return way, sum(1 << each for each in ray), Table(partial(_sight, ray, steps))

    return {
        at: tuple(along(at, way) for way in ways if at + way in layout.places)
        for at in layout.places
    }


def _sight(ray: list[int], steps: Moves, occupied: int) -> Sight:
    stops = [place for place, at in enumerate(ray) if occupied >> at & 1]
    first, second, *_ = *stops, len(ray), len(ray)
    landings = tuple(ray[first + 1 : second])
    return steps[:first], 1 << ray[first] if landings else 0, landings


def _both_sides(layout: Layout) -> dict[str, Side]:
    king_rays = _rays(layout, layout.ways, flying=layout.variant.flying_kings)
    white, black = Side(layout, "white", king_rays), Side(layout, "black", king_rays)
    white.other, black.other = black, white
    return {"white": white, "black": black}


_SIDES = Table(_both_sides)


def side_of(layout: Layout, player: str) -> Side:
    """The tables of one player."""
    return _SIDES[layout][player]
