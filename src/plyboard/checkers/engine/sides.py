"""A variant's rules as look-up tables for each player, built when a game first needs them.

The entries are plain tuples, because move generation unpacks them much faster than named ones.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import product
from typing import Any, TypeVar

from plyboard.checkers.engine.move import CheckersMove, Moves, new_move
from plyboard.checkers.engine.squares import Layout
from plyboard.core.tables import Table

T = TypeVar("T")

Reach = tuple[Moves, int, tuple[int, ...]]
"""What a piece can do along a ray: its steps, the bit of a piece to jump or 0, and the landings."""
Ray = tuple[int, int, Table[int, Reach]]
"""A direction, the bits that lie that way, and the reach for each set of them that is occupied."""
Rays = dict[int, tuple[Ray, ...]]
"""The rays from each square."""

ThirdJump = tuple[int, int]
"""The bit that a man jumps over, and the bit that it lands on."""
SecondJump = tuple[int, int, CheckersMove, tuple[ThirdJump, ...]]
"""The same two bits, the move of both jumps, and the jumps that could follow."""
FirstJump = tuple[int, CheckersMove, tuple[SecondJump, ...]]
"""The jump's bit in its lane, its move, and the jumps that could follow."""


class Side:
    """How the pieces of one player move.

    The men are tried in all their directions at once. Multiplying a bitboard by `here` lays a copy
    of it in one lane for each direction; `next` and `beyond` lay it one and two steps back. A bit
    that is set in all of `men * here`, `enemies * next` and `empty * beyond` is so one jump of one
    man. `steps` and `jumps` give such a bit and its move, by the bit's length.
    """

    __slots__ = (
        "all_squares",
        "beyond",
        "crowning_squares",
        "crowns_in_passing",
        "here",
        "jumps",
        "king_rays",
        "layout",
        "man_rays",
        "next",
        "next_step",
        "opponent",
        "player",
        "step_directions",
        "steps",
    )
    opponent: Side

    def __init__(self, layout: Layout, player: str, king_rays: Rays) -> None:
        variant, far_row = layout.variant, layout.crowning_row(player)
        self.layout = layout
        self.player = player
        self.all_squares = layout.all_squares
        self.crowning_squares = frozenset(
            square for square in layout.places if layout.row_of(square) == far_row
        )
        self.crowns_in_passing = layout.bits_of_rows(far_row) if variant.crowns_in_passing else 0
        """The bits on which a man becomes a king in mid-capture."""

        # Along ranks and files, the short direction is sideways and the long one forward.
        short, long = layout.rising if player == "white" else [-each for each in layout.rising]
        self.step_directions = (short, long) if variant.diagonal else (short, long, -short)
        backwards = (-short, -long) if variant.captures_backwards else ()
        jump_directions = self.step_directions + backwards
        self.king_rays = king_rays
        self.man_rays = _rays(layout, jump_directions, flying=False)

        lanes = _lanes(layout, jump_directions)
        step_lanes = {direction: lanes[direction] for direction in self.step_directions}
        self.here = _multiplier(lanes, steps_back=0)
        self.next = _multiplier(lanes, steps_back=1)
        self.beyond = _multiplier(lanes, steps_back=2)
        self.next_step = _multiplier(step_lanes, steps_back=1)
        """As `next`, for only the directions in which a man steps."""
        self.steps = _by_bit_length(_steps(layout, step_lanes))
        self.jumps = _by_bit_length(_first_jumps(layout, lanes))

    def __reduce__(self) -> tuple[Any, ...]:
        return side_of, (self.layout, self.player)


def _lanes(layout: Layout, directions: Sequence[int]) -> dict[int, int]:
    """The first bit of each direction's lane, packed so that shifted copies just stay apart."""
    lanes, first_unused = {}, 0
    for direction in directions:
        lanes[direction] = first_unused + 2 * max(direction, 0)
        first_unused += layout.all_squares.bit_length() + 2 * abs(direction)
    return lanes


def _multiplier(lanes: Mapping[int, int], steps_back: int) -> int:
    """The factor that lays a bitboard in each lane, some steps against that lane's direction."""
    return sum(1 << (lane - steps_back * direction) for direction, lane in lanes.items())


def _by_bit_length(entries: Mapping[int, T]) -> list[T]:
    """Entries by their bits, as a list, which is quicker to index. Its gaps are never read."""
    filler = next(iter(entries.values()))
    table = [filler] * (max(entries).bit_length() + 1)
    for bit, entry in entries.items():
        table[bit.bit_length()] = entry
    return table


def _steps(layout: Layout, lanes: Mapping[int, int]) -> dict[int, tuple[int, CheckersMove]]:
    """Every step that a man could make, with its bit in the lanes."""
    steps = {}
    for (direction, lane), start in product(lanes.items(), layout.places):
        if start + direction in layout.places:
            bit = 1 << (lane + start)
            steps[bit] = bit, new_move(layout, (start, start + direction), 0)
    return steps


def _first_jumps(layout: Layout, lanes: Mapping[int, int]) -> dict[int, FirstJump]:
    """Every jump that a man could start with, by its bit in the lanes."""

    def jumps_from(start: int, taken: int) -> Iterator[tuple[int, int, int]]:
        """The direction, the victim's bit and the landing of each jump that fits on the board."""
        for direction in lanes:
            victim, landing = start + direction, start + 2 * direction
            if victim in layout.places and landing in layout.places and not taken >> victim & 1:
                yield direction, 1 << victim, landing

    def second_jumps(first: CheckersMove) -> Iterator[SecondJump]:
        for _, victim, landing in jumps_from(first.end, first.taken):
            double = new_move(layout, (*first.route, landing), first.taken | victim)
            thirds = tuple((over, 1 << end) for _, over, end in jumps_from(landing, double.taken))
            yield victim, 1 << landing, double, thirds

    jumps = {}
    for start in layout.places:
        for direction, victim, landing in jumps_from(start, taken=0):
            bit, single = (
                1 << (lanes[direction] + start),
                new_move(layout, (start, landing), victim),
            )
            jumps[bit] = bit, single, tuple(second_jumps(single))
    return jumps


def _rays(layout: Layout, directions: Sequence[int], *, flying: bool) -> Rays:
    """The rays of a piece. One that does not fly steps one square, and jumps onto the second."""

    def ray(start: int, direction: int) -> Ray:
        to_edge = layout.ray(start, direction)
        squares, step_ends = (to_edge, to_edge) if flying else (to_edge[:2], to_edge[:1])
        steps = tuple(new_move(layout, (start, end), 0) for end in step_ends)
        bits = sum(1 << square for square in squares)
        return direction, bits, Table(partial(_reach, squares, steps))

    return {
        start: tuple(ray(start, each) for each in directions if start + each in layout.places)
        for start in layout.places
    }


def _reach(ray: list[int], steps: Moves, occupied: int) -> Reach:
    """A piece steps up to the first piece on a ray, and lands between that and the second."""
    blockers = (index for index, square in enumerate(ray) if occupied >> square & 1)
    first = next(blockers, len(ray))
    second = next(blockers, len(ray))
    landings = tuple(ray[first + 1 : second])
    victim = 1 << ray[first] if landings else 0
    return steps[:first], victim, landings


def _both_sides(layout: Layout) -> dict[str, Side]:
    king_rays = _rays(layout, layout.directions, flying=layout.variant.flying_kings)
    white, black = Side(layout, "white", king_rays), Side(layout, "black", king_rays)
    white.opponent, black.opponent = black, white
    return {"white": white, "black": black}


_SIDES = Table(_both_sides)


def side_of(layout: Layout, player: str) -> Side:
    """The tables of one player."""
    return _SIDES[layout][player]
