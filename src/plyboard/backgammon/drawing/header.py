"""The band above the board: each side's score and pips, the stakes, and the latest news."""

from collections.abc import Iterator

from plyboard.backgammon.drawing.colors import Paint
from plyboard.backgammon.drawing.diagram import stakes
from plyboard.backgammon.drawing.geometry import HEADER, WALL
from plyboard.backgammon.drawing.shapes import checker, circle, rect, text
from plyboard.backgammon.engine.sides import PLAYERS, WHITE, Side, Sides, pips
from plyboard.backgammon.engine.state import State, on_roll
from plyboard.drawing import Markup

_TOP, _HEIGHT = 16, HEADER - 20
_MIDDLE = _TOP + _HEIGHT / 2
_LINE_SPACING = 39
_CHECKER_INSET, _NAME_INSET = 80, 136  # These are measured from the picture's nearer edge.
_TURN_RING_RADIUS = 43


def header(state: State, sides: Sides, width: int, paint: Paint) -> Iterator[Markup]:
    """The band of a picture whose checkers stand as `sides`."""
    yield rect((WALL, _TOP, width - 2 * WALL, _HEIGHT), rx=14, **paint("tray"))
    for seat, side in enumerate(sides):
        yield from _player(state, seat, side, width, paint)
    title, news, centre = _capitalised(stakes(state.match)), _capitalised(_news(state)), width / 2
    if news:
        yield text(paint, title, (centre, _MIDDLE - _LINE_SPACING / 2), size=32, color="number")
        yield text(paint, news, (centre, _MIDDLE + _LINE_SPACING / 2), size=24, color="selected")
    else:
        yield text(paint, title, (centre, _MIDDLE), size=32, color="number")


def _player(state: State, seat: int, side: Side, width: int, paint: Paint) -> Iterator[Markup]:
    """A checker that bears the score and is ringed on the player's turn, a name, and the pips."""
    player, match = PLAYERS[seat], state.match
    if seat == WHITE:
        centre, x, anchor = (_CHECKER_INSET, _MIDDLE), _NAME_INSET, "start"
    else:
        centre, x, anchor = (width - _CHECKER_INSET, _MIDDLE), width - _NAME_INSET, "end"
    score = None if match.rules.points == 1 else match.score[seat]
    yield checker(paint, seat, centre, score, scale=0.82)
    if state.turn == player and state.phase != "over":
        yield circle(centre, _TURN_RING_RADIUS, stroke_width=5, **paint(stroke="selected"))
    upper = _MIDDLE - _LINE_SPACING // 2
    lower = upper + _LINE_SPACING
    name, count = player.title(), f"{pips(side)} pips"
    yield text(paint, name, (x, upper), size=32, color="number", is_bold=True, anchor=anchor)
    yield text(paint, count, (x, lower), size=27, color="number", anchor=anchor)


def _news(state: State) -> str:
    """A double that is on offer, or the last result until both sides have played again."""
    match, result = state.match, state.match.last_result
    if state.phase == "double-offered":
        return f"{on_roll(state)} doubles to {2 * match.cube}"
    if state.phase == "beaver-offered":
        return f"{match.owner_name} beavers to {2 * match.cube}"
    if result and state.phase == "over":
        return str(result)
    return f"game {result.number}: {result}" if result and state.turns < len(PLAYERS) else ""


def _capitalised(words: str) -> str:
    """Unlike `str.capitalize`, this leaves the later letters as they are."""
    return words[:1].upper() + words[1:]
