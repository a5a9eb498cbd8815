"""The players, the named rule sets, and the rules of one game."""

from __future__ import annotations

from typing import NamedTuple

from plyboard.core import checks

BLACK, WHITE = PLAYERS = ("black", "white")
KO_RULES = ("simple", "positional", "situational")
MAX_KOMI = 1000
"""The most points of komi, or of compensation, either way."""


class RuleSet(NamedTuple):
    """What a name such as `japanese` stands for."""

    counts_area: bool
    ko: str
    komi: float
    suicide: bool = False
    unpaid_stones: int | None = None  # White gets a point for each handicap stone beyond these.
    marks_dead: bool = True
    marks_seki: bool = False


RULE_SETS = {
    "area": RuleSet(True, "simple", 7.5),
    "territory": RuleSet(False, "simple", 6.5),
    "chinese": RuleSet(True, "positional", 7.5, unpaid_stones=0),
    "japanese": RuleSet(False, "simple", 6.5, marks_seki=True),
    "aga": RuleSet(True, "situational", 7.5, unpaid_stones=1),
    "new-zealand": RuleSet(True, "situational", 7, suicide=True),
    "tromp-taylor": RuleSet(True, "positional", 7.5, suicide=True, marks_dead=False),
}


class Rules(NamedTuple):
    """A rule set with the players' choices filled in: all that a position needs to know."""

    name: str
    komi: float
    suicide: bool
    compensation: float

    @property
    def base(self) -> RuleSet:
        """The rule set."""
        return RULE_SETS[self.name]


def read_rules(
    name: object, komi: object, suicide: object, compensation: object, handicap: int = 0
) -> Rules:
    """The rules of some options, in which `None` leaves the choice to the rule set."""
    base = RULE_SETS[name := checks.one_of("rules", name, RULE_SETS)]
    if komi is None:
        komi = 0.5 if handicap else base.komi
    if compensation is None:
        unpaid = base.unpaid_stones
        compensation = 0 if unpaid is None or handicap < 2 else handicap - unpaid
    return Rules(
        name,
        checks.number("komi", komi, -MAX_KOMI, MAX_KOMI),
        base.suicide if suicide is None else checks.flag("suicide", suicide),
        checks.number("compensation", compensation, -MAX_KOMI, MAX_KOMI),
    )


def opponent(player: str) -> str:
    """The other colour.

    >>> opponent("black")
    'white'
    """
    return WHITE if checks.one_of("player", player, PLAYERS) == BLACK else BLACK
