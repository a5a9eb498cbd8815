"""A picture of any variant's state: a chequered, ruled or xiangqi board, and the hands."""

from collections.abc import Callable
from itertools import product

from plyboard.drawing import CELL, Grid, Look, Markup, element, label
from plyboard.drawing.markup import number
from plyboard.drawing.picture import seat as viewer_seat
from plyboard.fairy_chess.drawing.figures import figure, quarter_turns
from plyboard.fairy_chess.drawing.labels import draw_labels
from plyboard.fairy_chess.engine.attacks import is_check
from plyboard.fairy_chess.engine.men import Man
from plyboard.fairy_chess.engine.state import State, men_on_board, to_board
from plyboard.fairy_chess.engine.tables import Tables
from plyboard.fairy_chess.notation.conventions import convention_of

_INKS = {"ink": "#2a2019", "promoted": "#b5221c", "dead": "#a9a9a6", "dead_edge": "#6a6a68"}
_GOAL = {"goal": "#d9482b"}
_THEMES = {
    "light": {"wood": "#e3bf7c", "wedge": "#fdf3d6", "wedge_rival": "#efd5a0", **_INKS, **_GOAL},
    "dark": {"wood": "#8495a6", "wedge": "#f6edd6", "wedge_rival": "#dcc596", **_INKS, **_GOAL},
}
# Wedges and discs cover more of their square than chessmen do, so their glow is wider.
_GLOW_RADII = {"chess": (48, 41, 34), "shogi": (54, 48, 40), "xiangqi": (54, 48, 40)}

# A hand is a tray in a strip above or below the board, with a gap on the strip's far side.
_STRIP_HEIGHT = 116
_STRIP_GAP = 12
_TRAY_HEIGHT = _STRIP_HEIGHT - _STRIP_GAP
_WIDEST_PLACE_IN_HAND = 1.2 * CELL
_LARGEST_SCALE_IN_HAND = 0.92


def draw(state: State, look: Look, *, letters: bool) -> str:
    """The picture of a state. With `letters`, those take the place of the pieces' symbols."""
    tables, variant = state.tables, state.tables.variant
    grid = board_grid(state, look, letters=letters)
    for hole in sorted(tables.layout.holes):  # Left bare, one would pass for a light square.
        x, y = grid.point(*divmod(hole, tables.layout.files))
        cross = f"M{number(x - 24)} {number(y - 24)}l48 48m0-48l-48 48"
        grid.ground.append(element("path", d=cross, stroke=grid.colors["dark"], stroke_width=7))
    if variant.drops:
        for seat in tables.seats:
            _draw_hand(grid, state, seat, letters)
    text = convention_of(tables).write_position(state)
    description = f"Position of {variant.name}, {state.turn} to play: {text}"
    return grid.svg(description, round_marks=variant.look == "xiangqi")


def board_grid(state: State, look: Look, *, letters: bool = False) -> Grid:
    """The board with its pieces, a glow under each king in check, and any count of its checks."""
    tables = state.tables
    layout, variant = tables.layout, tables.variant
    strip = _STRIP_HEIGHT if variant.drops else 0
    grid = Grid(
        to_board(state),
        look,
        turns=-tables.sides[viewer_seat(look, tables.players)],
        margin=(strip, 0, strip, 0),
        themes=_THEMES,
        to_coord=layout.coord,
    )
    _GROUNDS[variant.look](grid, tables)
    for square in sorted(tables.goal_squares):
        tile = grid.tile(layout.coords[square], fill=grid.colors["goal"], opacity=0.4)
        grid.ground.append(tile)
    draw_labels(grid, tables)
    by_code: dict[str, list[Markup]] = {}  # Men of one kind and side are drawn once.
    for square, man in men_on_board(state).items():
        if man.code not in by_code:
            by_code[man.code] = _standing_figure(grid, state, man, letters)
        grid.place(layout.coords[square], *by_code[man.code])
    return grid


def _standing_figure(grid: Grid, state: State, man: Man, letters: bool) -> list[Markup]:
    """The parts of a man on the board. A king's include its glow and its count of checks."""
    variant = state.tables.variant
    parts = figure(grid, man, variant.look, letters=letters)
    if not man.piece.royal:
        return parts
    if state.checks_left:
        checks_suffered = variant.checks - state.checks_left[1 - man.seat]
        parts += _count_badge(grid, checks_suffered) if checks_suffered else []
    in_check = not man.is_dead and is_check(state, man.seat)
    radii = _GLOW_RADII[variant.look] if in_check else ()
    glow = (element("circle", r=r, fill=grid.colors["alert"], opacity=0.35) for r in radii)
    return [*glow, *parts]


def _draw_chequered(grid: Grid, tables: Tables) -> None:
    """Square a1 is dark, whatever the size."""
    grid.squares(lambda row, col: "dark" if (grid.board.rows - row + col) % 2 else "light")


def _draw_ruled(grid: Grid, tables: Tables) -> None:
    """Shogi's board, with dots at the corners of the promotion zones."""
    grid.squares(lambda row, col: "wood", ruled=True)
    rows, cols, zone = grid.board.rows, grid.board.cols, tables.variant.promotion_ranks
    if 2 * zone < min(rows, cols):
        for row, col in product((zone, rows - zone), (zone, cols - zone)):
            x, y = grid.point(row - 0.5, col - 0.5)
            grid.ground.append(element("circle", cx=x, cy=y, r=6, fill=grid.colors["line"]))


def _draw_crossings(grid: Grid, tables: Tables) -> None:
    """Xiangqi's board: lines that the river breaks, and a cross in each king's zone."""
    grid.squares(lambda row, col: "wood")
    rows, cols = grid.board.rows, grid.board.cols
    last_row, last_col = rows - 1, cols - 1
    upper_bank, lower_bank = last_row // 2, rows // 2
    strokes = [((row, 0), (row, last_col)) for row in range(rows)]
    for col in range(cols):
        if col in (0, last_col):
            strokes.append(((0, col), (last_row, col)))
        else:
            strokes += [((0, col), (upper_bank, col)), ((lower_bank, col), (last_row, col))]
    for royals in tables.royals:
        if palace := royals and tables.men[royals[0]].zone:
            (top, left), (bottom, right) = divmod(min(palace), cols), divmod(max(palace), cols)
            strokes += [((top, left), (bottom, right)), ((top, right), (bottom, left))]

    def point(row: int, col: int) -> str:
        return " ".join(map(number, grid.point(row, col)))

    path = "".join(f"M{point(*start)}L{point(*end)}" for start, end in strokes)
    pen = {"stroke": grid.colors["line"], "stroke_width": 3, "stroke_linecap": "round"}
    grid.ground.append(element("path", d=path, **pen))


_GROUNDS: dict[str, Callable[[Grid, Tables], None]] = {
    "chess": _draw_chequered,
    "shogi": _draw_ruled,
    "xiangqi": _draw_crossings,
}


def _draw_hand(grid: Grid, state: State, seat: int, letters: bool) -> None:
    """A player's hand in a tray on their side, where each kind keeps its place."""
    tables, width = state.tables, grid.across * CELL
    is_at_bottom = quarter_turns(grid, tables.sides[seat]) == 0
    top = grid.height - _STRIP_HEIGHT if is_at_bottom else _STRIP_GAP
    tray = {"width": width, "height": _TRAY_HEIGHT, "rx": 12, "opacity": 0.45}
    grid.ground.append(element("rect", x=grid.left, y=top, fill=grid.colors["dark"], **tray))

    army = tables.armies[seat].values()
    kinds = [man for man in army if man.can_be_won or man.code in state.hands]
    pitch = min(width / max(len(kinds), 1), _WIDEST_PLACE_IN_HAND)
    scale = min(pitch / CELL, _LARGEST_SCALE_IN_HAND)
    for place, man in enumerate(kinds):
        count = state.hands.count(man.code)
        if not count:
            continue
        parts = figure(grid, man, tables.variant.look, letters=letters)
        if count > 1:
            parts += _count_badge(grid, count)
        x, y = grid.left + (place + 0.5) * pitch, top + _TRAY_HEIGHT / 2
        transform = f"translate({number(x)} {number(y)}) scale({number(scale)})"
        # A web board starts the text of a move with this prefix when the piece is picked up,
        # and names the piece by `data-hand`.
        prefix = f"{man.letter}@" if seat == state.seat else None
        marks = {"data_prefix": prefix, "data_hand": man.piece.name}
        grid.overlay.append(element("g", *parts, transform=transform, **marks))


def _count_badge(grid: Grid, count: int) -> list[Markup]:
    """A number in a dark disc, at the lower right of a piece."""
    x, y = 36, 32
    return [
        element("circle", cx=x, cy=y, r=19, fill=grid.colors["ink"]),
        label(str(count), x, y, 25, grid.colors["white"], font_weight=700),
    ]
