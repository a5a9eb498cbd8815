"""The panel above the pitch: whose turn it is, the last event, the score and the action points."""

from plyboard.chess_football.engine.pitch import COLS
from plyboard.chess_football.engine.state import State, winner
from plyboard.chess_football.notation.details import ChessFootballDetails
from plyboard.drawing import CELL, Grid, Markup, element, label
from plyboard.drawing.markup import Words, caption, phrase

SCOREBOARD_HEIGHT = 130

_GAP = 4
_WIDTH = COLS * CELL
_PADDING = 28
# The lines of text, measured from the top of the panel.
_HEADLINE, _NEWS_LINE, _CAPTION_LINE = 46, 94, 96
_SHIRT_SIZE = 28
_SHIRT_OFFSETS = {"white": -125, "black": 125}  # From the middle of the score.
_PIP_SPACING = 44
_NEWS = {"tackle": Words("Tackle", "tackle"), "interception": Words("Intercepted", "interception")}
_ACTION_POINTS = Words("action points", "action-points")


def scoreboard(grid: Grid, state: State, last: ChessFootballDetails | None) -> list[Markup]:
    """The panel and all that is on it."""
    colors, chalk = grid.colors, grid.colors["chalk"]
    top, height = grid.top - SCOREBOARD_HEIGHT - grid.border / 2 + _GAP, SCOREBOARD_HEIGHT - _GAP
    left, middle, right = grid.left + _PADDING, grid.width / 2, grid.left + _WIDTH - _PADDING
    headline, news, captions = top + _HEADLINE, top + _NEWS_LINE, top + _CAPTION_LINE
    length = Words(f"first to {state.rules.goals}", phrase("first-to", count=state.rules.goals))
    white, black = state.score
    return [
        element(
            "rect", x=grid.left, y=top, width=_WIDTH, height=height, rx=16, fill=colors["panel"]
        ),
        caption(_standing(state), left, headline, 32, chalk, text_anchor="start", font_weight=700),
        caption(_news(state, last), left, news, 25, colors["point"], text_anchor="start"),
        label(f"{white} : {black}", middle, headline, 52, chalk, font_weight=700),
        caption(length, middle, captions, 23, chalk, opacity=0.75),
        caption(_ACTION_POINTS, right, captions, 23, chalk, text_anchor="end", opacity=0.75),
        *(_shirt(grid, side, middle + offset, headline) for side, offset in _SHIRT_OFFSETS.items()),
        *_pips(grid, state, headline),
    ]


def _shirt(grid: Grid, side: str, x: float, y: float) -> Markup:
    """A square in a side's colour, around a point."""
    return element(
        "rect",
        x=x - _SHIRT_SIZE / 2,
        y=y - _SHIRT_SIZE / 2,
        width=_SHIRT_SIZE,
        height=_SHIRT_SIZE,
        rx=7,
        fill=grid.colors[side],
        stroke=grid.colors["chalk"],
        stroke_width=2.5,
    )


def _pips(grid: Grid, state: State, y: float) -> list[Markup]:
    """A circle for each action point of a turn, filled while it is left."""
    color, total = grid.colors["point"], state.rules.action_points
    filled = 0 if state.is_over else state.points_left
    pips = []
    for number in range(total):
        x = grid.left + _WIDTH - _PIP_SPACING * (total - number)
        fill = color if number < filled else "none"
        pips.append(element("circle", cx=x, cy=y, r=15, stroke_width=3, fill=fill, stroke=color))
    return pips


def _standing(state: State) -> Words:
    if state.is_over:
        return Words(f"{winner(state).title()} wins", phrase("wins", seat=winner(state)))
    return Words(f"{state.turn.title()} to play", phrase("to-play", seat=state.turn))


def _news(state: State, last: ChessFootballDetails | None) -> Words:
    usual = Words(f"Turn {state.turn_number}", phrase("turn", count=state.turn_number))
    if last is None:
        return usual
    if last.scorer:
        return Words(f"Goal for {last.scorer.title()}!", phrase("goal", seat=last.scorer))
    if last.offside:
        return Words("Offside", "offside")
    if last.release:
        return Words("Forced release", "forced-release")
    return _NEWS.get(last.kind, usual)
