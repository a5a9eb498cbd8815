"""The panel above the board: the score, the target and the moves.

It is drawn in a unit of its own, so that it keeps its proportions on a board of any size.
"""

from plyboard.drawing import CELL, Grid, Markup, element, label
from plyboard.drawing.markup import Words, caption
from plyboard.match3.drawing.animation import Animation
from plyboard.match3.engine.gems import size_of
from plyboard.match3.engine.state import State, moves_left

_HEIGHT = 17  # This includes a gap of 1 above the board.
_FLAT = 6  # A board with this many more columns than rows gets no taller a panel for further ones.
_TITLE_FONT_SIZE = 2.6
_FIGURE_FONT_SIZE = 6.4
_FIGURE_ROOM = 46  # The font shrinks, so that its size times the characters is at most this.
_BAR_MARGIN = 4


def scoreboard_height(state: State) -> int:
    """The room that the panel needs above the board, in the picture's units."""
    return _HEIGHT * _unit(state)


def scoreboard(grid: Grid, state: State, animation: Animation | None) -> Markup:
    """The panel with its figures. In an animation they count up step by step."""
    unit = _unit(state)
    width = grid.across * CELL / unit
    parts = [element("rect", width=width, height=_HEIGHT - 1, rx=2, fill=grid.colors["panel"])]
    if animation:
        # Only the final score is known, so this works back from the end.
        gains = [(0, 0), *((start, step.points) for start, _, step in animation.steps)]
        score, until = state.score, None
        for start, points in reversed(gains):
            figures = _figures(grid, state, score, width)
            parts.append(animation.visible_between(figures, start, until))
            score, until = score - points, start
    else:
        parts.append(_figures(grid, state, state.score, width))
    top = grid.border / 2 + 2
    return element("g", *parts, transform=f"translate({grid.left} {top}) scale({unit})")


def _figures(grid: Grid, state: State, score: int, width: float) -> Markup:
    """The figures side by side, and a bar for the way to the target."""
    ink, target, left = grid.colors["ink"], state.settings.target, moves_left(state)
    figures = {"SCORE": score}
    if target:
        figures["TARGET"] = target
    if left is None:
        figures["MOVES"] = state.moves_made
    else:
        figures["MOVES LEFT"] = left
    parts = []
    for column, (title, value) in enumerate(figures.items()):
        x, text = width * (column + 0.5) / len(figures), f"{value:,}"
        font_size = min(_FIGURE_FONT_SIZE, _FIGURE_ROOM / len(text))
        words = Words(title, title.lower().replace(" ", "-"))
        parts.append(
            caption(words, x, 3.6, _TITLE_FONT_SIZE, ink, opacity=0.75, letter_spacing=0.2)
        )
        parts.append(label(text, x, 9, font_size, ink, font_weight=700))
    if target:
        bar = {"x": _BAR_MARGIN, "y": 13.2, "height": 1.3, "rx": 0.65}
        length, share = width - 2 * _BAR_MARGIN, min(score / target, 1)
        parts.append(element("rect", **bar, width=length, fill=ink, opacity=0.2))
        parts.append(element("rect", **bar, width=length * share, fill=grid.colors["progress"]))
    return element("g", *parts)


def _unit(state: State) -> int:
    """The size of the panel's unit: a hundredth of the board's width, unless the board is flat."""
    rows, cols = size_of(state.gems)
    return min(cols, rows + _FLAT)
