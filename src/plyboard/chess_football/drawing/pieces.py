"""The pieces with their marks, and the ball."""

from plyboard.chess_football.engine.pitch import BIT
from plyboard.chess_football.engine.state import State
from plyboard.drawing import Grid, Markup, chessman, element
from plyboard.drawing.markup import Words, phrase, tooltip

# These are measured from the centre of a square.
_BALL_OFFSET = 28
_BADGE_TOP, _BADGE_LEFT, _BADGE_RIGHT = -32, -32, 32

_BALL = "ball"  # A web board lets what has a `data-token` fly from one picture to the next.
_LOOSE_BALL_SCALE = 1.25
_TICK = "M-7 0l5 5l9-10"
_EXCLAMATION_MARK = "M0-8v8M0 7.5v.5"
_BAR = "M-8 0h16"
_CENTRE_PATCH = "M0-7.5L7.1-2.3L4.4 6.1H-4.4L-7.1-2.3z"
_RIM_PATCH = "M0-7.5V-13L-6-18A19 19 0 0 1 6-18L0-13"
_RIM_PATCH_ANGLES = range(0, 360, 360 // 5)


def piece(grid: Grid, state: State, at: int) -> list[Markup]:
    """A piece with its marks, and a tooltip that explains them."""
    name, side = state.name_on(at), state.side_on(at)
    holds_ball = state.is_held and state.ball == at
    must_release = holds_ball and name == "king" and state.must_release == side
    words = [Words(f"{side} {name}", phrase("piece", seat=side, term=name))]
    parts = [chessman(grid, name, side)]
    if BIT[at] & state.moved:
        words.append(Words("has moved", "has-moved"))
        parts = [element("g", *parts, opacity=0.6), _badge(grid, _BADGE_RIGHT, "panel", _TICK)]
    if holds_ball:
        words.append(Words("holds the ball", "holds-ball"))
        halo = element("circle", r=47, fill=grid.colors["point"], opacity=0.75)
        parts = [halo, *parts, _ball(grid, _BALL_OFFSET, _BALL_OFFSET)]
    if must_release:
        words.append(Words("must release it", "must-release"))
        parts.append(_badge(grid, _BADGE_LEFT, "alert", _EXCLAMATION_MARK))
    if name == "king" and state.keeper_blocked == side:
        words.append(Words("may not be passed to", "keeper-blocked"))
        if not must_release:  # The two badges share a corner.
            parts.append(_badge(grid, _BADGE_LEFT, "alert", _BAR))
    return [tooltip(*words), *parts]


def loose_ball(grid: Grid, coord: str) -> Markup:
    """The ball in the middle of an empty square, or in the corner of a king's."""
    x, y = grid.center(coord)
    aside = 0 if grid.board.is_empty(coord) else _BALL_OFFSET
    ball = _ball(grid, x - aside, y + aside, _LOOSE_BALL_SCALE)
    return element("g", tooltip(Words("loose ball", "loose-ball")), ball)


def _badge(grid: Grid, x: int, color: str, sign: str) -> Markup:
    return element(
        "g",
        element("circle", r=15, fill=grid.colors[color], stroke_width=2),
        element("path", d=sign, fill="none", stroke_width=4, stroke_linecap="round"),
        stroke=grid.colors["chalk"],
        transform=f"translate({x} {_BADGE_TOP})",
    )


def _ball(grid: Grid, x: float, y: float, scale: float = 1) -> Markup:
    shape = element(
        "g",
        element("circle", r=19, fill="#fff", stroke_width=2.5),
        element("path", d=_CENTRE_PATCH),
        *(
            element("path", d=_RIM_PATCH, transform=f"rotate({angle})")
            for angle in _RIM_PATCH_ANGLES
        ),
        fill="#1b1b1b",
        stroke="#1b1b1b",
        stroke_width=1.5,
        stroke_linejoin="round",
    )
    at = f"translate({x} {y}) scale({scale})"
    return grid.shape("football", shape, transform=at, data_token=_BALL)
