"""Conceding, resigning and agreeing a draw, by the names and arguments that an `Action` has."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from plyboard.backgammon.engine.ending import concessions, finish
from plyboard.backgammon.engine.match import KINDS, Ending
from plyboard.backgammon.engine.sides import PLAYERS
from plyboard.backgammon.engine.state import State, in_phase
from plyboard.backgammon.notation.refusals import out_of_phase
from plyboard.core import checks
from plyboard.errors import IllegalMoveError
from plyboard.rules import Action
from plyboard.rules.action import AGREE_DRAW, RESIGN

CONCEDE = "concede"
UNCHECKED = "unchecked"
"""After the kind in a concession, it lifts the maximum, which real match files exceed."""
RESIGNATION = "resignation"
NO_GAME = "no-game"
"""A resignation's reason may be followed by a kind of loss, or between two games by this.

Match files need both, since the sites that write them score a forfeit in their own ways.
"""
THIS_GAME = "game"
"""As the argument of an agreed draw, it lets the match go on."""


def actions_of(state: State, seat: int) -> tuple[Action, ...]:
    """Resigning, and conceding: by kind where the kinds differ in worth."""
    if state.phase == "over":
        return ()
    kinds = concessions(state, seat) if state.match.multiplier("gammon") > 1 else ()
    return _actions(PLAYERS[seat], kinds)


@cache  # There are only eight answers, and each view asks for two.
def _actions(player: str, kinds: tuple[str, ...]) -> tuple[Action, ...]:
    if not kinds:
        return Action(RESIGN, player), Action(CONCEDE, player)
    return Action(RESIGN, player), *(Action(CONCEDE, player, (kind,)) for kind in kinds)


def after_action(state: State, action: Action) -> State | None:
    """The state after a concession, a resignation or an agreed draw; `None` for anything else."""
    name, args = action.name, action.args
    if state.phase == "over":
        raise out_of_phase(state, name)
    if name == AGREE_DRAW and args in ((), (THIS_GAME,)):
        return finish(state, None, "draw", end_reason=None if args else "agreement")
    if action.player is None:
        return None
    seat = PLAYERS.index(checks.one_of("player", action.player, PLAYERS))
    if name == RESIGN and len(args) <= 2:
        reason = str(args[0]) if args else RESIGNATION
        if args[1:] == (NO_GAME,):
            return _resign_between_games(state, seat, reason)
        return finish(state, 1 - seat, CONCEDE, _kind(state, seat, args[1:]), end_reason=reason)
    if name == CONCEDE and args[1:] == (UNCHECKED,):
        return finish(state, 1 - seat, CONCEDE, checks.one_of("kind", args[0], KINDS))
    if name == CONCEDE and len(args) <= 1:
        return finish(state, 1 - seat, CONCEDE, _kind(state, seat, args))
    return None


def resignation(state: State, seat: int, reason: str, kind: str) -> Action:
    """Giving up the match, with this game lost as a `kind`. Usual arguments are left out."""
    if kind != concessions(state, seat)[-1]:
        return Action(RESIGN, PLAYERS[seat], (reason, kind))
    return Action(RESIGN, PLAYERS[seat], () if reason == RESIGNATION else (reason,))


def _kind(state: State, seat: int, given: Sequence[object]) -> str:
    """The kind of loss that is given, if one is, and else the largest that a side may concede."""
    allowed = concessions(state, seat)
    kind = checks.one_of("kind", given[0], KINDS) if given else allowed[-1]
    if kind not in allowed:
        message = f"{PLAYERS[seat]} can lose no more than a {allowed[-1]} here"
        raise IllegalMoveError(message, "concedes-too-much")
    return kind


def _resign_between_games(state: State, seat: int, reason: str) -> State:
    if state.phase != "opening":
        raise out_of_phase(state, "giving up the match between games")
    return in_phase(state, "over", match=replace(state.match, ending=Ending(1 - seat, reason)))
