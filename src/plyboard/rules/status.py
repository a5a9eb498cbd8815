"""How a game stands."""

from dataclasses import dataclass, field
from typing import Literal

from plyboard.core import checks
from plyboard.errors import OptionError

State = Literal["playing", "scoring", "won", "lost", "draw", "aborted"]
_IS_OVER = {
    "playing": False,
    "scoring": False,
    "won": True,
    "lost": True,
    "draw": True,
    "aborted": True,
}


@dataclass(frozen=True)
class Status:
    """Whether a game is over, who won it and why.

    The `state` is `"lost"` only in a one-player game, and `"aborted"` only in a live game that was
    called off. `reason` is a code in kebab-case, such as `fifty-move`. `scores` are in the order of
    the game's `players`.

    >>> status = Status("won", ("white",), "checkmate")
    >>> status.is_over, status.winner
    (True, 'white')
    """

    state: State = "playing"
    winners: tuple[str, ...] = ()
    reason: str | None = None
    scores: tuple[float, ...] = ()
    is_over: bool = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        checks.instance("winners", self.winners, tuple)
        checks.instance("scores", self.scores, tuple)
        object.__setattr__(self, "is_over", _IS_OVER[checks.one_of("state", self.state, _IS_OVER)])
        if bool(self.winners) != (self.state == "won"):
            raise OptionError("a status has winners exactly when its state is 'won'")

    @property
    def winner(self) -> str | None:
        """The winner if there is exactly one, and otherwise `None`."""
        return self.winners[0] if len(self.winners) == 1 else None

    def __str__(self) -> str:
        outcome = " and ".join(self.winners) + " won" if self.winners else self.state
        return f"{outcome} ({self.reason})" if self.reason and self.reason != outcome else outcome


PLAYING = Status()
ABORTED = Status("aborted", reason="aborted")
