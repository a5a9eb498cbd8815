"""What a player or a referee does besides moving."""

import re
from dataclasses import dataclass

from plyboard.core import checks
from plyboard.errors import OptionError

RESIGN = "resign"
AGREE_DRAW = "agree-draw"
TIMEOUT = "timeout"
"""The reason of a resignation that stands for a fallen flag."""

_REASON = re.compile(r"[a-z][a-z0-9]{0,19}(-[a-z0-9]{1,20}){0,7}")


@dataclass(frozen=True)
class Action:
    """Something that a player does other than move, such as resigning or marking dead stones.

    An action is never among the legal moves. Like a move, it is in the history, is saved, and can
    be undone. `player` is `None` for an action that no single player takes, such as an agreed draw.
    `args` is a flat tuple of strings, numbers and booleans.
    """

    name: str
    player: str | None = None
    args: tuple[str | int | float | bool, ...] = ()

    def __post_init__(self) -> None:
        checks.instance("an action's name", self.name, str)
        if self.player is not None:
            checks.instance("an action's player", self.player, str)
        args = tuple(checks.collection("an action's args", self.args))
        if not all(isinstance(arg, str | int | float) for arg in args):
            raise OptionError(f"an action's args are text or numbers, not {checks.brief(args)}")
        if self.name == RESIGN and args and not _REASON.fullmatch(str(args[0])):
            raise OptionError(
                f"a reason is a short code such as 'timeout', not {checks.brief(args[0])}"
            )
        object.__setattr__(self, "args", args)

    def __str__(self) -> str:
        return " ".join([self.name, *map(str, self.args)])
