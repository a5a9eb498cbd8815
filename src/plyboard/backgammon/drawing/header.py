"""The band above the board: each side's score and pips, the stakes, and the latest news."""

from collections.abc import Iterator

from plyboard.backgammon.drawing.colors import Paint
from plyboard.backgammon.drawing.diagram import stakes
from plyboard.backgammon.drawing.geometry import HEADER, WALL
from plyboard.backgammon.drawing.shapes import checker, circle, rect, text
from plyboard.backgammon.engine.match import GameResult, Match, cause_of
from plyboard.backgammon.engine.sides import PLAYERS, WHITE, Side, Sides, pips
from plyboard.backgammon.engine.state import State, on_roll
from plyboard.drawing import Markup
from plyboard.drawing.markup import Words, phrase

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
    title, news, centre = _stakes(state.match), _news(state), width / 2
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
    name = Words(player.title(), phrase("seat", seat=player))
    count = Words(f"{pips(side)} pips", phrase("pips", count=pips(side)))
    yield text(paint, name, (x, upper), size=32, color="number", is_bold=True, anchor=anchor)
    yield text(paint, count, (x, lower), size=27, color="number", anchor=anchor)


def _stakes(match: Match) -> Words:
    points = match.rules.points
    said = {0: "money-play", 1: "single-game"}.get(points) or phrase("match-to", count=points)
    return Words(_capitalised(stakes(match)), f"{said} crawford" if match.is_crawford else said)


def _news(state: State) -> Words | None:
    """A double that is on offer, or the last result until both sides have played again."""
    match, result = state.match, state.match.last_result
    if state.phase == "double-offered":
        return _offer(on_roll(state), "doubles", 2 * match.cube)
    if state.phase == "beaver-offered":
        return _offer(match.owner_name, "beavers", 2 * match.cube)
    if result and state.phase == "over":
        return Words(_capitalised(str(result)), _result_phrase(result))
    if result and state.turns < len(PLAYERS):
        said = f"{phrase('game', count=result.number)} {_result_phrase(result)}"
        return Words(f"Game {result.number}: {result}", said)
    return None


def _offer(player: str | None, verb: str, cube: int) -> Words:
    return Words(_capitalised(f"{player} {verb} to {cube}"), phrase(verb, seat=player, count=cube))


def _result_phrase(result: GameResult) -> str:
    if result.winner is None:
        return "drawn"
    name = "won-point" if result.points == 1 else "won-points"
    return f"{phrase(name, seat=result.winner, count=result.points)} {cause_of(result)}"


def _capitalised(words: str) -> str:
    """Unlike `str.capitalize`, this leaves the later letters as they are."""
    return words[:1].upper() + words[1:]
