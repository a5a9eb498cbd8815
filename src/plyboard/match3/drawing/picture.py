"""A picture of the gems under the score, still or with the last swap or shuffle playing out."""

from collections.abc import Mapping

from plyboard.core import checks
from plyboard.drawing import CELL, Grid, Look, Markup, checkered, describe_board, element, label
from plyboard.drawing.markup import Words, phrase, tooltip
from plyboard.drawing.picture import seat
from plyboard.match3.drawing.animation import Animation
from plyboard.match3.drawing.jewels import COLORS, jewels
from plyboard.match3.drawing.scoreboard import scoreboard, scoreboard_height
from plyboard.match3.engine.move import Match3Move
from plyboard.match3.engine.state import PLAYERS, State, to_board
from plyboard.match3.notation.details import Match3Step

_COMMON = {**COLORS, "ink": "#ffffff", "progress": "#f7cf2c"}
_THEMES = {
    "light": {
        **_COMMON,
        "light": "#e6def2",
        "dark": "#d8cdea",
        "panel": "#3f3166",
        "last_move": "#ffffff",
    },
    "dark": {
        **_COMMON,
        "light": "#353b58",
        "dark": "#2c314b",
        "panel": "#11161b",
        "last_move": "#5a6394",
    },
}
_POINTS_FONT_SIZE = 46


def draw(
    state: State, look: Look, before: State | None = None, move: Match3Move | None = None
) -> str:
    """The board, always upright, since gems fall down the page.

    `before` is the state from which `move` led here, or a shuffle did if there is no move.
    """
    seat(look, PLAYERS)  # The options that would turn the board are checked all the same.
    checks.flag("flipped", look.get("flipped", False))
    look = {**look, "flipped": False}
    if move:
        look.setdefault("last_move", (move.origin, move.target))
    is_animated = checks.flag("animate", look.get("animate", False))
    animation = Animation(before, move, state) if is_animated and before else None

    board = to_board(state)
    grid = Grid(board, look, margin=(scoreboard_height(state), 0, 0, 0), themes=_THEMES)
    grid.squares(checkered)
    grid.label([str(col) for col in range(board.cols)], [str(row) for row in range(board.rows)])
    pictures = jewels(grid, state.settings.kinds)
    for coord, item in board.items():
        gem = pictures[item.name]
        if animation:
            gem = animation.animated(animation.sprites[coord], gem)
        grid.place(coord, tooltip(Words(item.name, phrase("term", term=item.name))), gem)
    if animation:
        grid.overlay.append(_cascade(grid, animation, pictures))
    grid.overlay.append(scoreboard(grid, state, animation))
    return grid.svg(describe_board(board, f"Match-3 with {state.score} points"))


def _cascade(grid: Grid, animation: Animation, pictures: Mapping[str, Markup]) -> Markup:
    """The gems that vanish, each step's points, and a cover that hides gems above the board."""
    parts = []
    for sprite in animation.vanished:
        x, y = grid.point(*sprite.last_place)
        gem = animation.animated(sprite, pictures[sprite.kind])
        parts.append(element("g", gem, transform=f"translate({x:g} {y:g})"))
    cover = {"x": grid.left, "width": grid.across * CELL, "height": grid.top}
    parts.append(element("rect", **cover, fill=grid.colors["frame"]))
    for start, end, step in animation.steps:
        parts.append(animation.visible_between(_points(grid, step), start, end))
    return element("g", *parts, data_duration=animation.duration)


def _points(grid: Grid, step: Match3Step) -> Markup:
    """What a step scored, over the middle of its first run."""
    run = step.matches[0]
    x, y = grid.center(run[len(run) // 2])
    return label(
        f"+{step.points:,}",
        x,
        y,
        _POINTS_FONT_SIZE,
        grid.colors["ink"],
        font_weight=800,
        paint_order="stroke",
        stroke=grid.colors["panel"],
        stroke_width=10,
        stroke_linejoin="round",
    )
