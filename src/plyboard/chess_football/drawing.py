"""A picture of the pitch, under a scoreboard."""

from plyboard.chess_football.engine import PIECES, State, pass_targets
from plyboard.chess_football.move import ChessFootballDetails
from plyboard.chess_football.pitch import (
    COORDS,
    FILES,
    PLAYERS,
    RANKS,
    coords_of,
    from_square,
    squares_of,
)
from plyboard.chess_football.position import ChessFootballPosition
from plyboard.chess_football.tactics import carries
from plyboard.core import checks
from plyboard.drawing import CELL, Grid, Look, Markup, checkered, chessman, element, label
from plyboard.drawing.picture import seat

_HEADER = 130
_COMMON = {"chalk": "#ffffff", "selected": "#fff3a0", "arrow": "#f0a238", "point": "#f5b921"}
_THEMES = {
    "light": {**_COMMON, "light": "#7dba6c", "dark": "#6eac5f", "panel": "#26402c"},
    "dark": {**_COMMON, "light": "#4f8c60", "dark": "#447e55", "panel": "#11161b"},
}
_NEWS = {"tackle": "Tackle", "interception": "Intercepted"}


def draw(
    position: ChessFootballPosition, look: Look, last: ChessFootballDetails | None = None
) -> str:
    """The pieces and the ball, the score, the action points, and what the `last` action did."""
    state = position._state
    if last and last.origin and last.target and (state.is_over or not last.scorer):
        end = last.target if last.kind in ("move", "tackle") else last.ball
        look = {"last_move": (last.origin, end), **look}
    clicked = [*map(from_square, checks.collection("clicked", look.get("clicked", ())))]
    targets = [*map(from_square, checks.collection("targets", look.get("targets", ())))]
    aims = _pass_only(position) & set(targets) if clicked == [position.ball] else set()
    look = {**look, "clicked": clicked, "targets": [at for at in targets if at not in aims]}
    grid = Grid(
        position.to_board(),
        look,
        turns=2 * seat(look, PLAYERS),
        margin=(_HEADER, 0, 0, 0),
        themes=_THEMES,
        to_coord=from_square,
    )
    grid.squares(checkered)
    grid.label(FILES, RANKS)
    grid.ground += [_markings(grid), *_scoreboard(grid, state, last)]
    for at in squares_of(state.us | state.them):
        grid.place(COORDS[at], *_piece(grid, state, at))
    if not state.held:
        x, y = grid.center(position.ball)
        aside = 0 if grid.board.is_empty(position.ball) else 28
        grid.overlay.append(
            element("g", element("title", "loose ball"), _ball(grid, x - aside, y + aside, 1.25))
        )
    for coord in sorted(aims):
        x, y = grid.center(coord)
        ring = {"fill": "none", "stroke": grid.colors["chalk"], "stroke_dasharray": "9 7"}
        radius = 18 if grid.board.is_empty(coord) else 45
        grid.overlay.append(element("circle", cx=x, cy=y, r=radius, stroke_width=5, **ring))
    return grid.svg(f"Chess-football position, {state.side} to play: {position.to_text()}")


def _pass_only(position: ChessFootballPosition) -> set[str]:
    """Where the holder can pass but not move. Such targets get a mark of their own."""
    state = position._state
    return set(
        coords_of(pass_targets(state, state.ball) & ~carries(state)) if state.has_ball else ()
    )


def _markings(grid: Grid) -> Markup:
    left, top = grid.left, grid.top
    areas = (
        element("rect", x=left + 2 * CELL, y=top + row * CELL, width=5 * CELL, height=2 * CELL)
        for row in (0, 10)
    )
    return element(
        "g",
        element("g", *areas, fill=grid.colors["chalk"], fill_opacity=0.16),
        element("rect", x=left, y=top, width=9 * CELL, height=12 * CELL),
        element("path", d=f"M{left} {top + 6 * CELL}h{9 * CELL}"),
        element("circle", cx=left + 4.5 * CELL, cy=top + 6 * CELL, r=1.4 * CELL),
        fill="none",
        stroke=grid.colors["chalk"],
        stroke_width=5,
        opacity=0.8,
    )


def _piece(grid: Grid, state: State, at: int) -> list[Markup]:
    """A piece with its marks, and a tooltip that explains them."""
    name, side, colors = PIECES[state.kind(at)], state.owner(at), grid.colors
    words, parts = [f"{side} {name}"], [chessman(grid, name, side)]
    if state.moved >> at & 1:
        words.append("has moved")
        parts = [element("g", *parts, opacity=0.6), _badge(grid, 32, "panel", "M-7 0l5 5l9-10")]
    if state.held and state.ball == at:
        words.append("holds the ball")
        halo = element("circle", r=47, fill=colors["point"], opacity=0.75)
        parts = [halo, *parts, _ball(grid, 28, 28, 1)]
        if name == "king" and state.must_release == side:
            words.append("must release it")
            parts.append(_badge(grid, -32, "alert", "M0-8v8M0 7.5v.5"))
    if name == "king" and state.blocked == side:
        words.append("may not be passed to")
        if "must release it" not in words:
            parts.append(_badge(grid, -32, "alert", "M-8 0h16"))
    return [element("title", ", ".join(words)), *parts]


def _badge(grid: Grid, x: int, color: str, sign: str) -> Markup:
    return element(
        "g",
        element("circle", r=15, fill=grid.colors[color], stroke_width=2),
        element("path", d=sign, fill="none", stroke_width=4, stroke_linecap="round"),
        stroke=grid.colors["chalk"],
        transform=f"translate({x} -32)",
    )


def _ball(grid: Grid, x: float, y: float, scale: float) -> Markup:
    patch = "M0-7.5V-13L-6-18A19 19 0 0 1 6-18L0-13"
    shape = element(
        "g",
        element("circle", r=19, fill="#fff", stroke_width=2.5),
        element("path", d="M0-7.5L7.1-2.3L4.4 6.1H-4.4L-7.1-2.3z"),
        *(element("path", d=patch, transform=f"rotate({72 * n})") for n in range(5)),
        fill="#1b1b1b",
        stroke="#1b1b1b",
        stroke_width=1.5,
        stroke_linejoin="round",
    )
    return grid.shape("football", shape, transform=f"translate({x} {y}) scale({scale})")


def _scoreboard(grid: Grid, state: State, last: ChessFootballDetails | None) -> list[Markup]:
    colors, left, middle, right = grid.colors, grid.left, grid.width / 2, grid.left + 9 * CELL
    chalk, y = colors["chalk"], grid.top - _HEADER - grid.border / 2 + 4
    leader = PLAYERS[state.score[1] > state.score[0]]
    turn = f"{leader.title()} wins" if state.is_over else f"{state.side.title()} to play"
    parts = [
        element(
            "rect", x=left, y=y, width=9 * CELL, height=_HEADER - 4, rx=16, fill=colors["panel"]
        ),
        label(turn, left + 28, y + 46, 32, chalk, text_anchor="start", font_weight=700),
        label(_news(state, last), left + 28, y + 94, 25, colors["point"], text_anchor="start"),
        label("{} : {}".format(*state.score), middle, y + 46, 52, chalk, font_weight=700),
        label(f"first to {state.rules.goals}", middle, y + 96, 23, chalk, opacity=0.75),
        label("action points", right - 28, y + 96, 23, chalk, text_anchor="end", opacity=0.75),
    ]
    for side, x in zip(PLAYERS, (middle - 125, middle + 125), strict=True):
        shirt = {"fill": colors[side], "stroke": chalk, "stroke_width": 2.5}
        parts.append(element("rect", x=x - 14, y=y + 32, width=28, height=28, rx=7, **shirt))
    for n in range(state.rules.action_points):
        is_left = n < state.points and not state.is_over
        pip = {"fill": colors["point"] if is_left else "none", "stroke": colors["point"]}
        x = right - 44 * (state.rules.action_points - n)
        parts.append(element("circle", cx=x, cy=y + 46, r=15, stroke_width=3, **pip))
    return parts


def _news(state: State, last: ChessFootballDetails | None) -> str:
    usual = f"Turn {state.number}"
    if last is None:
        return usual
    if last.scorer:
        return f"Goal for {last.scorer.title()}!"
    if last.offside or last.release:
        return "Offside" if last.offside else "Forced release"
    return _NEWS.get(last.kind, usual)
