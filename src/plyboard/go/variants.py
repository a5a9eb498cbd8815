"""The players, the named rule sets, and the rules of one game."""

from __future__ import annotations

from typing import NamedTuple

from plyboard.core import checks

BLACK = "black"
WHITE = "white"
PLAYERS = (BLACK, WHITE)
OPPONENT = {BLACK: WHITE, WHITE: BLACK}
KO_RULES = ("simple", "positional", "situational")
MAX_KOMI = 1000
"""The largest absolute value of `komi` and of `compensation`."""

_HANDICAP_KOMI = 0.5


class RuleSet(NamedTuple):
    """What a name such as `japanese` stands for."""

    counts_area: bool
    ko: str
    komi: float
    suicide: bool = False
    unpaid_stones: int | None = None
    """White gets a point for each handicap stone beyond this many, or with `None` for none."""
    marks_dead: bool = True
    """Whether the players mark dead stones. If not, two passes end the game."""
    marks_seki: bool = False
    """Whether the players may mark eyes in seki, which then count for nobody."""


RULE_SETS = {
    "area": RuleSet(counts_area=True, ko="simple", komi=7.5),
    "territory": RuleSet(counts_area=False, ko="simple", komi=6.5),
    "chinese": RuleSet(counts_area=True, ko="positional", komi=7.5, unpaid_stones=0),
    "japanese": RuleSet(counts_area=False, ko="simple", komi=6.5, marks_seki=True),
    "aga": RuleSet(counts_area=True, ko="situational", komi=7.5, unpaid_stones=1),
    "new-zealand": RuleSet(counts_area=True, ko="situational", komi=7, suicide=True),
    "tromp-taylor": RuleSet(
        counts_area=True, ko="positional", komi=7.5, suicide=True, marks_dead=False
    ),
}


class Rules(NamedTuple):
    """A rule set with the players' choices filled in: all that a position needs to know."""

    name: str
    komi: float
    suicide: bool
    compensation: float

    @property
    def rule_set(self) -> RuleSet:
        """What the name stands for."""
        return RULE_SETS[self.name]

    def as_options(self) -> dict[str, str | float | bool]:
        """The options of a game that give these rules."""
        return {
            "rules": self.name,
            "komi": self.komi,
            "suicide": self.suicide,
            "compensation": self.compensation,
        }


def read_rules(
    name: object,
    komi: object = None,
    suicide: object = None,
    compensation: object = None,
    handicap: int = 0,
) -> Rules:
    """The rules of some options, in which `None` leaves the choice to the rule set."""
    name = checks.one_of("rules", name, RULE_SETS)
    rule_set = RULE_SETS[name]
    if komi is None:
        komi = _HANDICAP_KOMI if handicap else rule_set.komi
    if compensation is None:
        unpaid = rule_set.unpaid_stones
        compensation = 0 if unpaid is None or handicap < 2 else handicap - unpaid
    return Rules(
        name,
        checks.number("komi", komi, -MAX_KOMI, MAX_KOMI),
        rule_set.suicide if suicide is None else checks.flag("suicide", suicide),
        checks.number("compensation", compensation, -MAX_KOMI, MAX_KOMI),
    )


def opponent(player: str) -> str:
    """The other colour.

    >>> opponent("black")
    'white'
    """
    return OPPONENT[checks.one_of("player", player, PLAYERS)]
