"""A Go state as a picture, under a line with the captures or the score."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from plyboard.core import checks
from plyboard.drawing import CELL, Grid, Markup, element, label
from plyboard.drawing.markup import Words, caption, phrase
from plyboard.drawing.picture import seat
from plyboard.go.drawing.crop import crop_window
from plyboard.go.drawing.look import OWN_OPTIONS, GoLook
from plyboard.go.drawing.text import ranks_of
from plyboard.go.engine.handicap import handicap_points, most_handicap
from plyboard.go.engine.layout import Layout
from plyboard.go.engine.points import LETTERS
from plyboard.go.engine.scoring import marked_score
from plyboard.go.engine.state import State, dead_stones, is_over, stones_of, to_board
from plyboard.go.notation import positions
from plyboard.go.variants import BLACK, OPPONENT, PLAYERS, WHITE

_LAST_NUMBERS = {"last_on_black": "#ff9b85", "last_on_white": "#d0241e"}
_THEMES = {
    "light": {"wood": "#e2b769", "line": "#4f3a1c", "black": "#232120", **_LAST_NUMBERS},
    "dark": {"wood": "#a98a56", "line": "#2c2213", "black": "#1b1a19", **_LAST_NUMBERS},
}
_LARGEST_NUMBER = 999_999
_STONE_RADIUS = 47
_DEAD_OPACITY = 0.45
_NUMBER_FONT_SIZE = 50
_NUMBER_WIDTH = 118  # A long number shrinks, so that its digits times its font size stay this.
_TERRITORY_SIDE = 32
_OWNERSHIP_SIDE = 56
_LEAST_OWNERSHIP = 0.2  # Less than this is mostly the luck of the playouts.
_NINE_STARS_FROM = 15  # Smaller boards have no star points on their sides.


def draw(state: State, look: GoLook) -> str:
    """The board with its stones and marks."""
    board, layout = to_board(state), state.layout
    last = set(map(layout.coord, checks.collection("last_move", look.get("last_move", ()))))
    grid_look = look.copy()
    grid_look["last_move"] = ()  # It is marked on the stone, not under it.
    crop = look.get("crop")
    window = crop_window(state, crop, grid_look)
    has_heading = crop is None or crop is False  # A problem's diagram has no use for the komi.
    # A wide picture is shown at a smaller scale, so the heading grows with it.
    across = len(window.cols)
    text_size = min(4.4 * across, 24 + 2.2 * across)
    grid = Grid(
        board,
        grid_look,
        turns=2 * seat(look, PLAYERS),
        margin=(3 * text_size if has_heading else 0, 0, 0, 0),
        themes=_THEMES,
        extra_options=OWN_OPTIONS,
        to_coord=layout.coord,
    )
    grid.crop(window)
    _draw_empty_board(grid, layout.size)
    numbers, dead = _numbers(layout, look), set(layout.coords(dead_stones(state)))
    stones = {owner: _stone(grid, owner) for owner in PLAYERS if stones_of(state, owner)}
    for coord, item in board.items():
        owner = str(item.owner)
        if coord in dead:
            grid.place(coord, _stone(grid, owner, _DEAD_OPACITY), _cross(grid))
        elif coord in numbers or coord in last:
            mark = _mark(grid, owner, numbers.get(coord), is_last=coord in last)
            grid.place(coord, stones[owner], mark)
        else:
            grid.place(coord, stones[owner])
    if checks.flag("territory", look.get("territory", state.scoring is not None)):
        for owner, coords in marked_score(state).territory.items():
            shown = filter(grid.shows, coords)
            grid.overlay += [_territory(grid, coord, owner) for coord in shown if coord not in dead]
    grid.overlay += _ownership_marks(grid, layout, look)
    if has_heading:
        _draw_heading(grid, state, text_size)
    title = f"Go position, {state.turn} to play: {positions.write(state)}"
    return grid.svg(title, round_marks=True)


def _numbers(layout: Layout, look: GoLook) -> dict[str, int]:
    """The `numbers` option, checked, by coord."""
    given = look.get("numbers", False)
    if given is False:
        return {}
    return {
        layout.coord(point): checks.whole_number("a stone's number", number, 0, _LARGEST_NUMBER)
        for point, number in checks.mapping("numbers", given).items()
    }


def _draw_empty_board(grid: Grid, size: int) -> None:
    box = {"x": grid.left, "y": grid.top, "width": grid.across * CELL, "height": grid.down * CELL}
    grid.ground.append(element("rect", **box, rx=10, fill=grid.colors["wood"]))
    grid.lines()
    grid.edges()
    for x, y in map(grid.center, filter(grid.shows, _star_points(size))):
        grid.ground.append(element("circle", cx=x, cy=y, r=10, fill=grid.colors["line"]))
    grid.label(LETTERS[:size], ranks_of(size))


def _star_points(size: int) -> tuple[str, ...]:
    """The points of the handicap stones. A 5x5 board has no handicap, but its centre is marked."""
    if most := most_handicap(size):
        return handicap_points(size, min(most, 9 if size >= _NINE_STARS_FROM else 5))
    return ("2|2",) if size == 5 else ()


def _stone(grid: Grid, owner: str, opacity: float | None = None) -> Markup:
    return grid.shape("go-stone", _stone_shape(), **_paint(grid, owner), opacity=opacity)


@cache
def _stone_shape() -> Markup:
    shadow = element(
        "circle", cx=2, cy=4, r=_STONE_RADIUS, fill="#000", stroke="none", fill_opacity=0.28
    )
    body = element("circle", r=_STONE_RADIUS, stroke_width=1.5)
    # Faint discs of several sizes add up to a soft gleam.
    faint = {"cx": -13, "cy": -15, "fill": "#fff", "stroke": "none", "fill_opacity": 0.035}
    gleam = [element("circle", r=radius, **faint) for radius in range(26, 3, -4)]
    return element("g", shadow, body, *gleam)


def _paint(grid: Grid, owner: str) -> dict[str, str]:
    return {"fill": grid.colors[owner], "stroke": grid.colors[f"{owner}_edge"]}


def _cross(grid: Grid) -> Markup:
    """The mark of a dead stone."""
    pen = {"stroke": grid.colors["alert"], "stroke_width": 9, "stroke_linecap": "round"}
    return element("path", d="M-24-24L24 24M24-24L-24 24", **pen)


def _mark(grid: Grid, owner: str, number: int | None, *, is_last: bool) -> Markup:
    """What a living stone shows: its number, or else the ring of the last move."""
    ink = grid.colors[OPPONENT[owner]]
    if number is not None:
        text = str(number)
        font_size = min(_NUMBER_FONT_SIZE, _NUMBER_WIDTH / len(text))
        fill = grid.colors[f"last_on_{owner}"] if is_last else ink
        return label(text, 0, 0, font_size, fill, font_weight=600)
    return element("circle", r=23, fill="none", stroke=ink, stroke_width=7)


def _ownership_marks(grid: Grid, layout: Layout, look: GoLook) -> Iterator[Markup]:
    """A square on each point, the larger the surer. A stone gets one only if it is likely lost."""
    for point, given in checks.mapping("ownership", look.get("ownership", {})).items():
        coord, for_black = layout.coord(point), checks.number("an ownership", given, -1, 1)
        owner, stone = BLACK if for_black > 0 else WHITE, grid.board[coord]
        is_telling = abs(for_black) >= _LEAST_OWNERSHIP and not (stone and stone.owner == owner)
        if is_telling and grid.shows(coord):
            yield _territory(grid, coord, owner, _OWNERSHIP_SIDE * abs(for_black))


def _territory(grid: Grid, coord: str, owner: str, side: float = _TERRITORY_SIDE) -> Markup:
    """The small square on a point of territory."""
    x, y = grid.center(coord)
    square = {"x": x - side / 2, "y": y - side / 2, "width": side, "height": side, "rx": 4}
    return element("rect", **square, **_paint(grid, owner), stroke_width=1.5)


def _heading_texts(state: State) -> tuple[Words, Words, Words]:
    """What the heading says of Black, in the middle, and of White."""
    if state.scoring:
        score = marked_score(state)
        lead = phrase("leads", seat=score.winner, count=f"{abs(score.margin):g}")
        middle = Words(str(score), lead) if score.winner else Words("tie", "tie")
        return Words(f"{score.black:g}"), middle, Words(f"{score.white:g}")
    if state.passes:
        passer = OPPONENT[state.turn]
        middle = Words(f"{passer} passed", phrase("passed", seat=passer))
    else:
        komi = f"{state.rules.komi + state.rules.compensation:g}"
        middle = Words(f"komi {komi}", phrase("komi", count=komi))
    return _taken(state.captures.by_black), middle, _taken(state.captures.by_white)


def _taken(count: int) -> Words:
    return Words(f"{count} taken", phrase("taken", count=count))


def _draw_heading(grid: Grid, state: State, size: float) -> None:
    """A stone and a text for each side, with a ring for the mover, and a text between them."""
    of_black, middle, of_white = _heading_texts(state)
    ink, y = grid.colors["label"], grid.top / 2
    left, right = grid.left, grid.left + grid.across * CELL
    for owner, text, edge, inwards, anchor in (
        (BLACK, of_black, left, 1, "start"),
        (WHITE, of_white, right, -1, "end"),
    ):
        x = edge + inwards * 0.8 * size
        if owner == state.turn and not is_over(state):
            ring = {"fill": "none", "stroke": grid.colors["selected"], "stroke_width": size / 7}
            grid.ground.append(element("circle", cx=x, cy=y, r=0.8 * size, **ring))
        paint = {"fill": grid.colors[owner], "stroke": ink, "stroke_width": size / 20}
        grid.ground.append(element("circle", cx=x, cy=y, r=0.6 * size, **paint))
        text_x = x + inwards * 1.2 * size
        grid.ground.append(caption(text, text_x, y, 0.8 * size, ink, text_anchor=anchor))
    grid.ground.append(caption(middle, (left + right) / 2, y, 0.8 * size, ink, font_weight=600))
