"""A picture of any variant's position: a chequered, ruled or xiangqi board, and the hands."""

from __future__ import annotations

from collections.abc import Callable

from plyboard.core import checks
from plyboard.drawing import CELL, Grid, Look, element, label
from plyboard.drawing.markup import number
from plyboard.drawing.picture import seat
from plyboard.fairy_chess.base import BasePosition
from plyboard.fairy_chess.figures import figure

_INKS = {"ink": "#2a2019", "promoted": "#b5221c", "dead": "#a9a9a6", "dead_edge": "#6a6a68"}
_THEMES = {
    "light": {"wood": "#e3bf7c", "wedge": "#fdf3d6", "wedge_rival": "#efd5a0", **_INKS},
    "dark": {"wood": "#8495a6", "wedge": "#f6edd6", "wedge_rival": "#dcc596", **_INKS},
}
_HAND = 116  # The height of the strip that shows a hand.


def draw(position: BasePosition, pieces: str, look: Look) -> str:
    """The picture of a position."""
    letters = checks.one_of("pieces", pieces, ("symbols", "letters")) == "letters"
    grid = board_grid(position, look, letters=letters)
    variant = position._tables.variant
    layout = position._tables.layout
    for hole in sorted(layout.holes):  # Left bare, one would pass for a light square.
        x, y = grid.point(*divmod(hole, layout.files))
        cross = f"M{number(x - 24)} {number(y - 24)}l48 48m0-48l-48 48"
        grid.ground.append(element("path", d=cross, stroke=grid.colors["dark"], stroke_width=7))
    for player in position._tables.seats if variant.drops else ():
        _hand(grid, position, player, letters)
    description = f"Position of {variant.name}, {position.turn} to play: {position.to_text()}"
    return grid.svg(description, round_marks=variant.look == "xiangqi")


def board_grid(position: BasePosition, look: Look, *, letters: bool = False) -> Grid:
    """The board with its pieces, and a glow under each king in check."""
    tables, board = position._tables, position.to_board()
    layout, variant = tables.layout, tables.variant
    room = _HAND * variant.drops
    grid = Grid(
        board,
        look,
        turns=-tables.sides[seat(look, position.players)],
        margin=(room, 0, room, 0),
        themes=_THEMES,
        to_coord=position.from_square,
    )
    _GROUNDS[variant.look](grid, position)
    grid.label(layout.file_names, layout.rank_names)
    checked = [
        position.royals(player)[0] for player in position.players if position.is_check(player)
    ]
    for coord, code in zip(layout.coords, position._board, strict=True):
        if code in tables.men:
            rings = (54, 48, 40) if variant.look != "chess" else (48, 41, 34)
            glow = (
                element("circle", r=radius, fill=grid.colors["alert"], opacity=0.35)
                for radius in rings * (coord in checked)
            )
            grid.place(coord, *glow, *figure(grid, tables.men[code], variant.look, letters=letters))
    return grid


def _chequered(grid: Grid, position: BasePosition) -> None:
    """Square a1 is dark, whatever the size."""
    grid.squares(lambda row, col: "dark" if (grid.board.rows - row + col) % 2 else "light")


def _ruled(grid: Grid, position: BasePosition) -> None:
    """Shogi's board, with dots at the corners of the promotion zones."""
    grid.squares(lambda row, col: "wood", ruled=True)
    rows, cols, zone = grid.board.rows, grid.board.cols, position._tables.variant.promotion_ranks
    for row in (zone, rows - zone) if 2 * zone < min(rows, cols) else ():
        for col in (zone, cols - zone):
            x, y = grid.point(row - 0.5, col - 0.5)
            grid.ground.append(element("circle", cx=x, cy=y, r=6, fill=grid.colors["line"]))


def _crossings(grid: Grid, position: BasePosition) -> None:
    """Xiangqi's board: lines that the river breaks, and a cross in each king's zone."""
    tables, rows, cols = position._tables, grid.board.rows, grid.board.cols
    grid.squares(lambda row, col: "wood")
    last, near, far = rows - 1, (rows - 1) // 2, rows // 2
    strokes = [((row, 0), (row, cols - 1)) for row in range(rows)]
    for col in range(cols):
        spans = ((0, last),) if col in (0, cols - 1) else ((0, near), (far, last))
        strokes += [((top, col), (bottom, col)) for top, bottom in spans]
    for royals in tables.royals:
        if zone := tables.men[royals[0]].zone:
            (top, left), (bottom, right) = divmod(min(zone), cols), divmod(max(zone), cols)
            strokes += [((top, left), (bottom, right)), ((top, right), (bottom, left))]
    path = "".join(
        "M{} {}L{} {}".format(*map(number, (*grid.point(*start), *grid.point(*end))))
        for start, end in strokes
    )
    pen = {"stroke": grid.colors["line"], "stroke_width": 3, "stroke_linecap": "round"}
    grid.ground.append(element("path", d=path, **pen))


def _hand(grid: Grid, position: BasePosition, player: int, letters: bool) -> None:
    """A player's hand in a strip on their side, where each kind keeps its place."""
    tables, width = position._tables, grid.across * CELL
    kinds = [
        man
        for man in tables.armies[player].values()
        if man.code in position._hands or not (man.piece.royal or man.letter[0] == "+")
    ]
    is_near = (tables.sides[player] + grid.turns) % 4 == 0
    top = grid.height - _HAND if is_near else 12
    tray = {"width": width, "height": _HAND - 12, "rx": 12, "opacity": 0.45}
    grid.ground.append(element("rect", x=grid.left, y=top, fill=grid.colors["dark"], **tray))
    pitch = min(width / max(len(kinds), 1), 1.2 * CELL)
    for at, man in enumerate(kinds):
        if not (count := position._hands.count(man.code)):
            continue
        parts = figure(grid, man, tables.variant.look, letters=letters)
        if count > 1:
            parts.append(element("circle", cx=36, cy=32, r=19, fill=grid.colors["ink"]))
            parts.append(label(str(count), 36, 32, 25, grid.colors["white"], font_weight=700))
        x, y = grid.left + (at + 0.5) * pitch, top + _HAND / 2 - 6
        place = f"translate({number(x)} {number(y)}) scale({number(min(pitch / CELL, 0.92))})"
        prefix = f"{man.letter}@" if player == position._seat else None
        grid.overlay.append(element("g", *parts, transform=place, data_prefix=prefix))


_GROUNDS: dict[str, Callable[[Grid, BasePosition], None]] = {
    "chess": _chequered,
    "shogi": _ruled,
    "xiangqi": _crossings,
}
