"""How resigning and agreeing a draw end a game whose position leaves them to the default."""

from collections.abc import Callable
from typing import Any

from plyboard.core.checks import brief
from plyboard.errors import IllegalMoveError, OptionError
from plyboard.rules import Action, Position, Status
from plyboard.rules.action import AGREE_DRAW, RESIGN, TIMEOUT


def default_verdict(position: Position[Any], action: Action) -> Status:
    """The ending that an action brings. Any other action is refused."""
    scores = position.status().scores
    if action.name == AGREE_DRAW and not action.args:
        return Status("draw", (), "agreement", scores)
    if action.name == RESIGN and action.player is None:
        raise OptionError("a resignation needs its player")
    if action.name == RESIGN and len(action.args) <= 1:
        others = tuple(player for player in position.players if player != action.player)
        reason = str(action.args[0]) if action.args else "resignation"
        return Status("won" if others else "lost", others, reason, scores)
    raise IllegalMoveError(f"this game does not take {brief(action)}", "unknown-action")


def chess_verdict(
    position: Position[Any], action: Action, cannot_mate: Callable[[str], bool]
) -> Status:
    """`default_verdict`, but a flag that falls is a draw if the opponent cannot mate (FIDE 6.9)."""
    verdict = default_verdict(position, action)
    if verdict.reason == TIMEOUT and all(map(cannot_mate, verdict.winners)):
        return Status("draw", (), TIMEOUT, verdict.scores)
    return verdict
