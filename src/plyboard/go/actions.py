"""What is done to a position besides moving: marks, set-up stones, and moves against the rules."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from plyboard.core import checks
from plyboard.errors import IllegalMoveError, OptionError
from plyboard.go import notation, scoring
from plyboard.go.layout import Layout
from plyboard.go.move import PASS, GoMove
from plyboard.go.scoring import Review
from plyboard.go.variants import BLACK, PLAYERS, WHITE, opponent
from plyboard.rules import Action

if TYPE_CHECKING:
    from plyboard.go.position import GoPosition

TOGGLE_DEAD = "toggle-dead"
TOGGLE_SEKI = "toggle-seki"
MARK_DEAD = "mark-dead"
SUGGEST_DEAD = "suggest-dead"
SET_UP = "set-up"
SET_TURN = "set-turn"
FORCE = "force"


def toggles(position: GoPosition, player: str) -> Iterator[Action]:
    """While scoring, a toggle for each stone, and where seki is marked for each point of land."""
    if (review := position._review) is None:
        return
    coords, stones = position._layout.coords, position._us | position._them
    yield from (Action(TOGGLE_DEAD, player, (coord,)) for coord in coords(stones))
    if position._rules.base.marks_seki:
        black, white, _ = scoring.territories(position, review.dead)
        land = (black | white | review.seki) & ~stones
        yield from (Action(TOGGLE_SEKI, player, (coord,)) for coord in coords(land))


def carry_out(position: GoPosition, action: Action) -> GoPosition | None:
    """The position after one of Go's own actions, or `None` for any other."""
    if (handler := _HANDLERS.get(action.name)) is None:
        return None
    if position._review and position._review.accepted == 2:
        raise IllegalMoveError("the game is over", "game-over")
    if action.name != MARK_DEAD and len(action.args) != 1:
        raise OptionError(f"{action.name} takes one argument, not {checks.brief(action.args)}")
    return handler(position, action)


def arranged(board: Layout, stones: object, black: int = 0, white: int = 0) -> tuple[int, int]:
    """Black's and White's stones once some points are given a colour, or `None` for no stone."""
    seen = 0
    for name, colour in checks.mapping("setup", stones).items():
        point = board.point(name)
        if point._bit & seen:
            raise OptionError(f"the setup names {point} twice")
        seen |= (bit := point._bit)
        owner = colour if colour is None else checks.one_of("colour", colour, PLAYERS)
        black = black | bit if owner == BLACK else black & ~bit
        white = white | bit if owner == WHITE else white & ~bit
    return black, white


def set_up_action(board: Layout, black: int, white: int) -> Action:
    """The action that makes the board hold just these stones."""
    return Action(SET_UP, None, (notation.write_rows(board, {"b": black, "w": white}),))


def forced_move(position: GoPosition, action: Action) -> GoMove:
    """The stone or pass of a `force` action."""
    return PASS if action.args[0] == "pass" else position._layout.point(action.args[0])


def review_of(position: GoPosition) -> Review:
    """The marks so far. It is an error to ask outside the scoring phase."""
    if position._review is None:
        raise IllegalMoveError("stones are marked after two passes", "not-scoring")
    return position._review


def _marked(position: GoPosition, dead: int, seki: int) -> GoPosition:
    """New marks need both players' acceptance anew."""
    review = review_of(position)
    if (dead, seki) == (review.dead, review.seki):
        return position
    return position._with(review=Review(review.resumer, dead, seki))


def _toggle_dead(position: GoPosition, action: Action) -> GoPosition:
    review = review_of(position)
    group = position._groups_on(position._layout.point(action.args[0])._bit)
    dead = review.dead & ~group if review.dead & group else review.dead | group
    return _marked(position, dead, review.seki)


def _mark_dead(position: GoPosition, action: Action) -> GoPosition:
    dead = position._groups_on(position._layout.gather("dead", action.args))
    return _marked(position, dead, review_of(position).seki)


def _toggle_seki(position: GoPosition, action: Action) -> GoPosition:
    review, board = review_of(position), position._layout
    if not position._rules.base.marks_seki:
        raise IllegalMoveError(f"{position._rules.name} rules count eyes in seki", "unknown-action")
    empty = board.everywhere ^ position._us ^ position._them
    eye = board.flood(board.point(action.args[0])._bit & empty, empty | review.dead) & empty
    seki = review.seki & ~eye if review.seki & eye else review.seki | eye
    return _marked(position, review.dead, seki)


def _set_up(position: GoPosition, action: Action) -> GoPosition:
    board, sets = notation.read_rows(checks.instance("the rows", action.args[0], str), "bw")
    if board is not position._layout:
        raise OptionError(f"the set-up has {board.size} rows, not {position.size}")
    return position._rearranged(position.turn, sets["b"], sets["w"])


def _set_turn(position: GoPosition, action: Action) -> GoPosition:
    return position.with_turn(checks.one_of("player", action.args[0], PLAYERS))


def _force(position: GoPosition, action: Action) -> GoPosition:
    """A forced pass neither begins nor ends the scoring phase."""
    player = checks.one_of("player", action.player, PLAYERS)
    if (move := forced_move(position, action)) is not PASS:
        return position.with_turn(player)._fight(move, forced=True)
    return position if position._review else position.with_turn(opponent(player))._with(passes=1)


_HANDLERS: dict[str, Callable[[GoPosition, Action], GoPosition]] = {
    TOGGLE_DEAD: _toggle_dead,
    TOGGLE_SEKI: _toggle_seki,
    MARK_DEAD: _mark_dead,
    SET_UP: _set_up,
    SET_TURN: _set_turn,
    FORCE: _force,
}
