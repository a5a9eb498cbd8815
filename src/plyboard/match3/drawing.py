"""A picture of the gems under the score, still or with the last ply playing out."""

from plyboard.core import Item, checks
from plyboard.core.base_board import BaseBoard
from plyboard.drawing import CELL, Grid, Look, Markup, checkered, describe_board, element, label
from plyboard.drawing.picture import seat
from plyboard.game import Ply
from plyboard.match3.animation import Story
from plyboard.match3.jewels import COLORS, jewels
from plyboard.match3.position import SHUFFLE, Match3Position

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
_HEADER = 17  # In the scoreboard's own units.


def draw(position: Match3Position, look: Look, last: Ply[Match3Position] | None = None) -> str:
    """The board, always upright, since gems fall down the page."""
    board = position.to_board()
    seat(look, position.players)
    checks.flag("flipped", look.get("flipped", False))
    look = {**look, "flipped": False}
    if last and last.move:
        look.setdefault("last_move", (last.move.origin, last.move.target))
    story = None
    is_shown = last and (not last.action or last.action.name == SHUFFLE)
    if checks.flag("animate", look.get("animate", False)) and last and is_shown:
        story = Story(last)
    grid = Grid(board, look, margin=(_HEADER * _scale(board), 0, 0, 0), themes=_THEMES)
    grid.squares(checkered)
    grid.label([str(col) for col in range(board.cols)], [str(row) for row in range(board.rows)])
    pictures = jewels(grid, position._settings.kinds)
    for coord, item in board.items():
        gem = pictures[item.name]
        grid.place(
            coord,
            element("title", item.name),
            story.act(story.standing[coord], gem) if story else gem,
        )
    if story:
        grid.overlay.append(_cascade(grid, story, pictures))
    grid.overlay.append(_scoreboard(grid, position, story))
    return grid.svg(describe_board(board, f"Match-3 with {position.score} points"))


def _cascade(grid: Grid, story: Story, pictures: dict[str, Markup]) -> Markup:
    """The gems that vanish, each step's points, and a lid from under which new gems fall."""
    parts = []
    for sprite in story.gone:
        x, y = grid.point(*sprite.places[-1][1:])
        parts.append(
            element(
                "g", story.act(sprite, pictures[sprite.kind]), transform=f"translate({x:g} {y:g})"
            )
        )
    lid = {"x": grid.left, "width": grid.across * CELL, "height": grid.top}
    parts.append(element("rect", **lid, fill=grid.colors["frame"]))
    edge = {"stroke": grid.colors["panel"], "stroke_width": 10, "stroke_linejoin": "round"}
    for start, end, step in story.steps:
        x, y = grid.center(step.matches[0][len(step.matches[0]) // 2])
        points = label(
            f"+{step.points:,}",
            x,
            y,
            46,
            grid.colors["ink"],
            font_weight=800,
            paint_order="stroke",
            **edge,
        )
        parts.append(story.shown(points, start, end))
    return element("g", *parts, data_duration=story.duration)


def _scoreboard(grid: Grid, position: Match3Position, story: Story | None) -> Markup:
    """The figures. In an animation they count up step by step."""
    scale = _scale(grid.board)
    width = 100 * grid.across / scale
    parts = [element("rect", width=width, height=_HEADER - 1, rx=2, fill=grid.colors["panel"])]
    score, until = position.score, None
    if story:
        for start, points in reversed(
            [(0, 0), *((at, step.points) for at, _, step in story.steps)]
        ):
            parts.append(story.shown(_figures(grid, position, score, width), start, until))
            score, until = score - points, start
    else:
        parts.append(_figures(grid, position, score, width))
    return element(
        "g", *parts, transform=f"translate({grid.left} {grid.border / 2 + 2}) scale({scale})"
    )


def _figures(grid: Grid, position: Match3Position, score: int, width: float) -> Markup:
    ink, target, left = grid.colors["ink"], position._settings.target, position.moves_left
    moves = ("MOVES", position.moves_made) if left is None else ("MOVES LEFT", left)
    figures = [("SCORE", score), *([("TARGET", target)] if target else []), moves]
    parts = []
    for n, (title, value) in enumerate(figures):
        x, text = width * (n + 0.5) / len(figures), f"{value:,}"
        parts.append(label(title, x, 3.6, 2.6, ink, opacity=0.75, letter_spacing=0.2))
        parts.append(label(text, x, 9, min(6.4, 46 / len(text)), ink, font_weight=700))
    if target:
        bar, done = {"x": 4, "y": 13.2, "height": 1.3, "rx": 0.65}, min(score / target, 1)
        parts.append(element("rect", **bar, width=width - 8, fill=ink, opacity=0.2))
        parts.append(element("rect", **bar, width=(width - 8) * done, fill=grid.colors["progress"]))
    return element("g", *parts)


def _scale(board: BaseBoard[Item]) -> int:
    """The size of the scoreboard's unit: a hundredth of the width, unless the board is flat."""
    return min(board.cols, board.rows + 6)
