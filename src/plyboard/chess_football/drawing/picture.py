"""A picture of the pitch, under a scoreboard."""

from plyboard.chess_football.drawing.pieces import loose_ball, piece
from plyboard.chess_football.drawing.scoreboard import SCOREBOARD_HEIGHT, scoreboard
from plyboard.chess_football.engine.generation import carry_targets, pass_targets
from plyboard.chess_football.engine.pitch import (
    AREA_DEPTH,
    AREA_FILES,
    COLS,
    COORDS,
    FILES,
    PLAYERS,
    RANKS,
    ROWS,
    coords_of,
    from_square,
)
from plyboard.chess_football.engine.state import State, to_board
from plyboard.chess_football.notation.details import ChessFootballDetails
from plyboard.chess_football.notation.text import write
from plyboard.core import checks
from plyboard.core.bits import lowest_first
from plyboard.drawing import CELL, Grid, Look, Markup, checkered, element, label
from plyboard.drawing.picture import seat

_COMMON = {"chalk": "#ffffff", "selected": "#fff3a0", "arrow": "#f0a238", "point": "#f5b921"}
_THEMES = {
    "light": {**_COMMON, "light": "#7dba6c", "dark": "#6eac5f", "panel": "#26402c"},
    "dark": {**_COMMON, "light": "#4f8c60", "dark": "#447e55", "panel": "#11161b"},
}
_CENTRE_CIRCLE_RADIUS = 1.4 * CELL
_BANNER_FONT_SIZE = 84
_RING_ON_GRASS = 18
_RING_ROUND_A_PIECE = 45


def draw(state: State, look: Look, last: ChessFootballDetails | None = None) -> str:
    """The pieces and the ball, the score, the action points, and what the `last` action did."""
    return _svg(_pitch(state, look, last), state)


def draw_goal(state: State, look: Look, goal: ChessFootballDetails) -> str:
    """The ball in the net, under a banner. The state is the one straight after the shot."""
    shot = (goal.origin or goal.ball, goal.ball)
    grid = _pitch(state, {"last_move": shot, **look}, goal)
    x, y = grid.point((ROWS - 1) / 2, (COLS - 1) / 2)
    band = {"x": grid.left, "y": y - CELL, "width": COLS * CELL, "height": 2 * CELL}
    words, said = f"Goal for {goal.player.title()}!", f"goal?seat={goal.player}"
    font = {"font_weight": 800, "data_word": said}
    grid.overlay += [
        element("rect", **band, fill=grid.colors["panel"], opacity=0.8),
        label(words, x, y, _BANNER_FONT_SIZE, grid.colors["point"], **font),
    ]
    return _svg(grid, state)


def _pitch(state: State, look: Look, last: ChessFootballDetails | None) -> Grid:
    if last and (last_move := _last_move(state, last)):
        look = {"last_move": last_move, **look}
    clicked = [*map(from_square, checks.collection("clicked", look.get("clicked", ())))]
    targets = [*map(from_square, checks.collection("targets", look.get("targets", ())))]
    # Targets that only a pass reaches get a mark of their own.
    pass_only = _pass_only(state) & set(targets) if clicked == [COORDS[state.ball]] else set()
    look = {**look, "clicked": clicked, "targets": [at for at in targets if at not in pass_only]}
    grid = Grid(
        to_board(state),
        look,
        turns=2 * seat(look, PLAYERS),
        margin=(SCOREBOARD_HEIGHT, 0, 0, 0),
        themes=_THEMES,
        to_coord=from_square,
    )
    grid.squares(checkered)
    grid.label(FILES, RANKS)
    grid.ground += [_markings(grid), *scoreboard(grid, state, last)]
    for at in lowest_first(state.us | state.them):
        grid.place(COORDS[at], *piece(grid, state, at))
    if not state.is_held:
        grid.overlay.append(loose_ball(grid, COORDS[state.ball]))
    grid.overlay += [_dashed_ring(grid, coord) for coord in sorted(pass_only)]
    return grid


def _svg(grid: Grid, state: State) -> str:
    return grid.svg(f"Chess-football position, {state.turn} to play: {write(state)}")


def _last_move(state: State, last: ChessFootballDetails) -> tuple[str, str] | None:
    """Where the last piece or pass went from and to, unless the pieces have lined up since."""
    has_kicked_off = last.scorer and not state.is_over
    if last.origin is None or last.target is None or has_kicked_off:
        return None
    return last.origin, last.target if last.kind in ("move", "tackle") else last.ball


def _pass_only(state: State) -> set[str]:
    """Where the holder can pass but not move."""
    if not state.has_ball:
        return set()
    return set(coords_of(pass_targets(state, state.ball) & ~carry_targets(state)))


def _markings(grid: Grid) -> Markup:
    """The two areas, the touchlines, the halfway line and the centre circle."""
    left, top, width, height = grid.left, grid.top, COLS * CELL, ROWS * CELL
    halfway = top + height // 2
    areas = (
        element(
            "rect",
            x=left + AREA_FILES.start * CELL,
            y=top + row * CELL,
            width=len(AREA_FILES) * CELL,
            height=AREA_DEPTH * CELL,
        )
        for row in (0, ROWS - AREA_DEPTH)
    )
    return element(
        "g",
        element("g", *areas, fill=grid.colors["chalk"], fill_opacity=0.16),
        element("rect", x=left, y=top, width=width, height=height),
        element("path", d=f"M{left} {halfway}h{width}"),
        element("circle", cx=left + width / 2, cy=halfway, r=_CENTRE_CIRCLE_RADIUS),
        fill="none",
        stroke=grid.colors["chalk"],
        stroke_width=5,
        opacity=0.8,
    )


def _dashed_ring(grid: Grid, coord: str) -> Markup:
    x, y = grid.center(coord)
    radius = _RING_ON_GRASS if grid.board.is_empty(coord) else _RING_ROUND_A_PIECE
    dashes = {"fill": "none", "stroke": grid.colors["chalk"], "stroke_dasharray": "9 7"}
    return element("circle", cx=x, cy=y, r=radius, stroke_width=5, **dashes)
