"""Conceding, resigning and agreeing a draw, by the names and arguments that an `Action` has."""

from plyboard.backgammon.engine.ending import concessions, finish
from plyboard.backgammon.engine.match import KINDS
from plyboard.backgammon.engine.sides import PLAYERS
from plyboard.backgammon.engine.state import State
from plyboard.backgammon.notation.refusals import out_of_phase
from plyboard.core import checks
from plyboard.errors import IllegalMoveError
from plyboard.rules import Action
from plyboard.rules.action import AGREE_DRAW, RESIGN

CONCEDE = "concede"
UNCHECKED = "unchecked"
"""After the kind in a concession, it lifts the maximum, which real match files exceed."""


def actions_of(state: State, seat: int) -> tuple[Action, ...]:
    """Resigning, and conceding: by kind where the kinds differ in worth."""
    player = PLAYERS[seat]
    if state.phase == "over":
        return ()
    if state.match.multiplier("gammon") == 1:
        return Action(RESIGN, player), Action(CONCEDE, player)
    kinds = concessions(state, seat)
    return Action(RESIGN, player), *(Action(CONCEDE, player, (kind,)) for kind in kinds)


def after_action(state: State, action: Action) -> State | None:
    """The state after a concession, a resignation or an agreed draw; `None` for anything else."""
    name, args = action.name, action.args
    if state.phase == "over":
        raise out_of_phase(state, name)
    if name == AGREE_DRAW and not args:
        return finish(state, None, "draw", end_reason="agreement")
    if action.player is None:
        return None
    seat = PLAYERS.index(checks.one_of("player", action.player, PLAYERS))
    allowed = concessions(state, seat)
    worst = allowed[-1]
    if name == RESIGN and len(args) <= 1:
        reason = str(args[0]) if args else "resignation"
        return finish(state, 1 - seat, CONCEDE, worst, end_reason=reason)
    is_unchecked = args[1:] == (UNCHECKED,)
    if name != CONCEDE or (len(args) > 1 and not is_unchecked):
        return None
    kind = checks.one_of("kind", args[0], KINDS) if args else worst
    if kind not in allowed and not is_unchecked:
        message = f"{action.player} can lose no more than a {worst} here"
        raise IllegalMoveError(message, "concedes-too-much")
    return finish(state, 1 - seat, CONCEDE, kind)
