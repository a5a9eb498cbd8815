"""Go's own actions: marks, set-up stones, and moves against the rules.

This module checks an action's arguments, and leaves the change itself to the engine.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator

from plyboard.core import checks
from plyboard.errors import IllegalMoveError, OptionError
from plyboard.go.engine import marking
from plyboard.go.engine.editing import with_stones, with_turn
from plyboard.go.engine.layout import Layout
from plyboard.go.engine.making import force
from plyboard.go.engine.move import PASS, GoMove
from plyboard.go.engine.state import ScoringPhase, State, is_over, occupied_points
from plyboard.go.notation import refusals
from plyboard.go.notation.stones import read_rows, write_rows
from plyboard.go.variants import PLAYERS
from plyboard.rules import Action

TOGGLE_DEAD = "toggle-dead"
TOGGLE_SEKI = "toggle-seki"
MARK_DEAD = "mark-dead"
SET_UP = "set-up"
SET_TURN = "set-turn"
FORCE = "force"


def toggles(state: State, player: str) -> Iterator[Action]:
    """While scoring, a toggle for each stone, and where seki is marked for each point of an eye."""
    if state.scoring is None:
        return
    for coord in state.layout.coords(occupied_points(state)):
        yield Action(TOGGLE_DEAD, player, (coord,))
    if state.rules.rule_set.marks_seki:
        for coord in state.layout.coords(marking.seki_candidates(state, state.scoring)):
            yield Action(TOGGLE_SEKI, player, (coord,))


def carry_out(state: State, action: Action) -> State | None:
    """The state after one of Go's own actions, or `None` for any other."""
    if (handler := _HANDLERS.get(action.name)) is None:
        return None
    if is_over(state):
        raise refusals.game_over()
    if action.name != MARK_DEAD and len(action.args) != 1:
        raise OptionError(f"{action.name} takes one argument, not {checks.brief(action.args)}")
    return handler(state, action)


def set_up_action(layout: Layout, black: int, white: int) -> Action:
    """The action that makes the board hold just these stones."""
    return Action(SET_UP, None, (write_rows(layout, {"b": black, "w": white}),))


def forced_move(layout: Layout, action: Action) -> GoMove:
    """The stone or pass of a `force` action."""
    (name,) = action.args
    return PASS if name == PASS.text else layout.point(name)


def require_scoring(state: State) -> ScoringPhase:
    """The marks so far. It is an error to ask outside the scoring phase."""
    if state.scoring is None:
        raise IllegalMoveError("stones are marked after two passes", "not-scoring")
    return state.scoring


def _toggle_dead(state: State, action: Action) -> State:
    (name,) = action.args
    return marking.toggle_dead(state, require_scoring(state), state.layout.point(name).bit)


def _mark_dead(state: State, action: Action) -> State:
    points = state.layout.point_set("dead", action.args)
    return marking.mark_dead(state, require_scoring(state), points)


def _toggle_seki(state: State, action: Action) -> State:
    (name,) = action.args
    scoring = require_scoring(state)
    if not state.rules.rule_set.marks_seki:
        raise IllegalMoveError(f"{state.rules.name} rules count eyes in seki", "unknown-action")
    return marking.toggle_seki(state, scoring, state.layout.point(name).bit)


def _set_up(state: State, action: Action) -> State:
    (rows,) = action.args
    layout, points = read_rows(checks.instance("the rows", rows, str), "bw")
    if layout is not state.layout:
        raise OptionError(f"the set-up has {layout.size} rows, not {state.layout.size}")
    return with_stones(state, state.turn, points["b"], points["w"])


def _set_turn(state: State, action: Action) -> State:
    (player,) = action.args
    return with_turn(state, checks.one_of("player", player, PLAYERS))


def _force(state: State, action: Action) -> State:
    player = checks.one_of("player", action.player, PLAYERS)
    return force(state, player, forced_move(state.layout, action))


_HANDLERS: dict[str, Callable[[State, Action], State]] = {
    TOGGLE_DEAD: _toggle_dead,
    TOGGLE_SEKI: _toggle_seki,
    MARK_DEAD: _mark_dead,
    SET_UP: _set_up,
    SET_TURN: _set_turn,
    FORCE: _force,
}
