"""SGF's lists of points, and the properties that set stones up or give the turn."""

from __future__ import annotations

from collections.abc import Mapping

from plyboard.go.engine.layout import Layout
from plyboard.go.engine.state import State, occupied_points, stones_of
from plyboard.go.formats.sgf_numbers import folded
from plyboard.go.formats.sgf_syntax import Properties
from plyboard.go.notation.moves import read_sgf_point, sgf_colour, sgf_point
from plyboard.go.variants import BLACK, WHITE

_PLAYERS = {
    **dict.fromkeys(("b", "black", "1", "黑", "黒", "흑"), BLACK),
    **dict.fromkeys(("w", "white", "2", "白", "백"), WHITE),
}


def read_points(layout: Layout, properties: Properties, name: str) -> int:
    """The points of a property's list, in which `aa:bc` is a rectangle."""
    points = 0
    for value in filter(None, map(str.strip, properties.get(name, ()))):
        corners = [read_sgf_point(layout, corner.strip()) for corner in value.split(":", 1)]
        rows, cols = zip(*corners, strict=True)
        length = max(cols) - min(cols) + 1
        in_top_row = ((1 << length) - 1) << min(cols)
        for row in range(min(rows), max(rows) + 1):
            points |= in_top_row << (row * layout.width)
    return points


def write_points(layout: Layout, points_by_name: Mapping[str, int]) -> Properties:
    """A property for each of the sets that is not empty."""
    return {
        name: [sgf_point(move) for move in layout.moves_onto(points)]
        for name, points in points_by_name.items()
        if points
    }


def player_of(move: str) -> str | None:
    """The player that a move begins with."""
    return _PLAYERS.get(move[:1].lower())


def read_turn(properties: Properties) -> str | None:
    """The player whom `PL` gives the turn, if it names just one."""
    players = {_PLAYERS.get(folded(value)) for value in properties.get("PL", ())}
    return players.pop() if len(players) == 1 else None


def read_stones(
    layout: Layout, properties: Properties, black: int = 0, white: int = 0
) -> tuple[int, int]:
    """Black's and White's stones after `AE`, `AB` and `AW`, which apply in that order."""
    emptied = read_points(layout, properties, "AE")
    added_black = read_points(layout, properties, "AB")
    added_white = read_points(layout, properties, "AW")
    black = ((black & ~emptied) | added_black) & ~added_white
    white = (white & ~emptied & ~added_black) | added_white
    return black, white


def write_start(state: State) -> Properties:
    """The root's properties for the first state of a game."""
    stones = {"AB": stones_of(state, BLACK), "AW": stones_of(state, WHITE)}
    properties = write_points(state.layout, stones)
    if properties or state.turn != BLACK:
        properties["PL"] = [sgf_colour(state.turn)]
    return properties


def write_changes(before: State, after: State) -> Properties:
    """The set-up properties that lead from one state to another."""
    changes = {
        "AB": stones_of(after, BLACK) & ~stones_of(before, BLACK),
        "AW": stones_of(after, WHITE) & ~stones_of(before, WHITE),
        "AE": occupied_points(before) & ~occupied_points(after),
    }
    properties = write_points(after.layout, changes)
    if after.turn != before.turn:
        properties["PL"] = [sgf_colour(after.turn)]
    return properties
