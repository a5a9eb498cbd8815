"""What is agreed before a match: the rules' options, and the line-ups."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import TypedDict

from plyboard.core import checks

MAX_ACTION_POINTS = 5
"""The most action points of a turn."""
MAX_GOALS = 10
"""The most goals that a match may be played to."""

SETUPS = {
    "classic": "RA2 RI2 BD3 BF3 KE2 QE6 NC5 NG5  rA11 rI11 bD10 bF10 kE11 qE7 nC8 nG8",
    "swapped": "RA2 RI2 BD3 BG5 KE2 QE6 NC5 NF3  rA11 rI11 bD10 bG8 kE11 qE7 nC8 nF10",
}
"""Each piece's letter and square at a kick-off, in the order in which a JSON state lists them."""
KICK_OFF_SQUARES = {"white": "E6", "black": "E7"}
"""Where the ball lies when a side kicks off, which is at the feet of its queen."""


class RuleOptions(TypedDict, total=False):
    """The fields of `Rules`, as keyword arguments."""

    action_points: int
    goals: int
    offside: bool
    setup: str


@dataclass(frozen=True)
class Rules:
    """What is agreed before a match."""

    action_points: int = 5
    goals: int = 3
    offside: bool = False
    setup: str = "classic"

    def __post_init__(self) -> None:
        checks.whole_number("action_points", self.action_points, 1, MAX_ACTION_POINTS)
        checks.whole_number("goals", self.goals, 1, MAX_GOALS)
        checks.flag("offside", self.offside)
        checks.one_of("setup", self.setup, SETUPS)


USUAL_RULES = Rules()


def read_rules(options: Mapping[str, object], defaults: Rules = USUAL_RULES) -> Rules:
    """The default rules as some options change them. An unknown option is refused."""
    fields = asdict(defaults)
    return Rules(**fields | checks.mapping("option", options, fields))
