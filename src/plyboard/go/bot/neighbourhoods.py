"""The surroundings of each point of a board, in lists by the point's index."""

from __future__ import annotations

from typing import NamedTuple

from plyboard.core.bits import lowest_first
from plyboard.core.tables import Table
from plyboard.go.bot.shapes import COLOURS, OFF_BOARD, RING, shape_part
from plyboard.go.engine.layout import Layout

ShapeChanges = tuple[tuple[int, int], ...]
"""Each point around a stone, with what the stone adds to that point's shape."""


class Neighbourhoods(NamedTuple):
    """What a playout looks up about each point."""

    bits: list[int]
    """The set of just that point."""
    neighbours: list[int]
    """The adjacent points, as a set."""
    sides: list[tuple[int, ...]]
    """The adjacent points, as indices."""
    rings: list[tuple[int, ...]]
    """The adjacent and the diagonal points, as indices."""
    shape_changes: dict[int, list[ShapeChanges]]
    """A list for each colour of stone."""
    empty_shapes: list[int]
    """The shapes of the empty board."""


def _neighbourhoods(layout: Layout) -> Neighbourhoods:
    every_index = range(layout.size * layout.width)
    rings = [_ring(layout, at) for at in every_index]
    neighbours = [layout.around(1 << at) for at in every_index]
    return Neighbourhoods(
        bits=[1 << at for at in every_index],
        neighbours=neighbours,
        sides=[tuple(lowest_first(points)) for points in neighbours],
        rings=[tuple(ring.values()) for ring in rings],
        shape_changes={
            colour: [_shape_changes(ring, colour) for ring in rings] for colour in COLOURS
        },
        empty_shapes=[
            sum(shape_part(OFF_BOARD, step) for step in RING if step not in ring) for ring in rings
        ],
    )


def _ring(layout: Layout, at: int) -> dict[tuple[int, int], int]:
    """The point that each step of `RING` leads to, but for steps off the board."""
    reached = {(down, right): at + down * layout.width + right for down, right in RING}
    return {step: index for step, index in reached.items() if index in layout.points}


def _shape_changes(ring: dict[tuple[int, int], int], colour: int) -> ShapeChanges:
    """A point of the ring sees the stone in its middle by the opposite step."""
    return tuple((at, shape_part(colour, (-down, -right))) for (down, right), at in ring.items())


NEIGHBOURHOODS = Table(_neighbourhoods)
