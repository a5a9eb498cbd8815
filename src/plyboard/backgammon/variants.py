"""Variants, the rules of a match, and the presets that pair them. All are data."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, fields
from types import MappingProxyType
from typing import Any, NamedTuple

from plyboard.core import checks
from plyboard.errors import OptionError

MAX_CHECKERS = 30
"""The most checkers that a side may have."""
MAX_DICE = 3
"""The most dice that a roll may have."""
MAX_POINTS = 32_767
"""The most points that a match may be played to. A Match ID cannot hold more."""
MAX_CUBE = 32_768
"""The highest `cube_limit`."""
MAX_TURNS = 1_000_000
"""The largest `draw_after`."""
MAX_NAME = 60
"""The most characters in the name of a variant."""

TOP_POINT = 24
"""Each side numbers the points from this one down to 1."""
SWITCHES = ("cube", "crawford", "jacoby", "beaver", "gammons")
"""The rules that are either on or off."""

_HIGHEST_HOLD = 18  # The six points on which checkers enter must stay open.
_USUAL_START = ((24, 2), (13, 5), (8, 3), (6, 5))
_CHOICES = {
    "doubles": ("four", "none"),
    "direction": ("opposed", "same"),
    "opening": ("roll-off", "die-each"),
    "goal": ("first-off", "last-off"),
    "landing": ("hit",),
}


@dataclass(frozen=True)
class Variant:
    """How the checkers start and move. You can pass your own as a game's `variant`.

    A saved game includes the whole definition.

    - `start` has the number of checkers on each point, as a mapping or as pairs. The rest of the
      `checkers` start in reserve.
    - `hold_below`: a player who has checkers to enter may not land on this point or lower. 0 turns
      the rule off.
    - `draw_after`: the game is drawn after this many turns by each player. 0 turns the rule off.

    >>> Variant("sprint", start={12: 3, 6: 2}, checkers=5).start
    ((12, 3), (6, 2))
    """

    name: str
    start: Mapping[int, int] | Iterable[tuple[int, int]] = _USUAL_START
    checkers: int = 15
    dice: int = 2
    doubles: str = "four"
    direction: str = "opposed"
    opening: str = "roll-off"
    goal: str = "first-off"
    landing: str = "hit"
    hold_below: int = 0
    draw_after: int = 0

    def __post_init__(self) -> None:
        if not 0 < len(checks.instance("a variant's name", self.name, str)) <= MAX_NAME:
            raise OptionError(f"a variant's name must have 1 to {MAX_NAME} characters")
        for name, choices in _CHOICES.items():
            checks.one_of(name, getattr(self, name), choices)
        checks.whole_number("checkers", self.checkers, 1, MAX_CHECKERS)
        checks.whole_number("dice", self.dice, 1, MAX_DICE)
        checks.whole_number("hold_below", self.hold_below, 0, _HIGHEST_HOLD)
        checks.whole_number("draw_after", self.draw_after, 0, MAX_TURNS)
        if self.dice != 2 and (self.doubles == "four" or self.opening == "roll-off"):
            raise OptionError(f"dice={self.dice} needs doubles='none' and opening='die-each'")
        start = _stacks(self.start)
        if sum(start.values()) > self.checkers:
            raise OptionError(f"the start has more than the variant's {self.checkers} checkers")
        if shared := [point for point in start if self.opposite(point) in start]:
            raise OptionError(f"both sides would start on point {shared[0]}")
        object.__setattr__(self, "start", tuple(sorted(start.items(), reverse=True)))

    def opposite(self, point: int) -> int:
        """Convert a point's number from one player's numbering to the opponent's."""
        return TOP_POINT + 1 - point if self.direction == "opposed" else point


def _stacks(start: object) -> dict[int, int]:
    """The count on each point of a variant's `start`, checked."""
    stacks: dict[int, int] = {}
    entries = start.items() if isinstance(start, Mapping) else start
    for entry in checks.collection("start", entries):
        pair = checks.collection("a stack of the start", entry)
        if len(pair) != 2:
            raise OptionError(f"a stack is a point and a count, not {checks.brief(entry)}")
        point, count = pair
        if checks.whole_number("a point", point, 1, TOP_POINT) in stacks:
            raise OptionError(f"the start names point {point} twice")
        stacks[point] = checks.whole_number("a count", count, 1, MAX_CHECKERS)
    return stacks


@dataclass(frozen=True)
class Rules:
    """The length of a match and how its games are scored. `points=0` means money play."""

    points: int = 1
    cube: bool = False
    crawford: bool = True
    jacoby: bool = False
    beaver: bool = False
    gammons: bool = False
    cube_limit: int = 64


RULE_NAMES = tuple(each.name for each in fields(Rules))


def is_power_of_two(value: int) -> bool:
    """Whether a cube can show a value."""
    return value > 0 and value.bit_count() == 1


def checked_rules(variant: Variant, given: Mapping[str, Any]) -> Rules:
    """The defaults with some changes. A refusal lists everything that is wrong."""
    rules = Rules(**checks.mapping("rules", given, RULE_NAMES))
    for name in SWITCHES:
        checks.flag(name, getattr(rules, name))
    points, limit = checks.brief(rules.points), rules.cube_limit
    problems = {
        f"points must be a whole number from 0 to {MAX_POINTS}, not {points}": (
            type(rules.points) is not int or not 0 <= rules.points <= MAX_POINTS
        ),
        f"cube_limit must be a power of two up to {MAX_CUBE}, not {checks.brief(limit)}": (
            type(limit) is not int or not is_power_of_two(limit) or limit > MAX_CUBE
        ),
        "jacoby needs money play (points=0)": rules.jacoby and rules.points != 0,
        "jacoby needs the cube": rules.jacoby and not rules.cube,
        "jacoby needs gammons": rules.jacoby and not rules.gammons,
        "beaver needs money play (points=0)": rules.beaver and rules.points != 0,
        "beaver needs the cube": rules.beaver and not rules.cube,
        "a last-off variant has no cube": rules.cube and variant.goal == "last-off",
        "a last-off variant has no gammons": rules.gammons and variant.goal == "last-off",
    }
    if found := [problem for problem, holds in problems.items() if holds]:
        raise OptionError("; ".join(found))
    return rules


_TITLES = {
    Variant("backgammon"): "Backgammon",
    Variant("backgammon-race", start=()): "Backgammon Race",
    Variant("anti-backgammon", goal="last-off", draw_after=500): "Anti-Backgammon",
    Variant("nackgammon", {24: 2, 23: 2, 13: 4, 8: 3, 6: 4}): "Nackgammon",
    Variant("long-gammon", {24: 15}): "Long Gammon",
    Variant("hypergammon", {24: 1, 23: 1, 22: 1}, checkers=3): "Hypergammon",
    Variant(
        "tabula",
        start=(),
        dice=3,
        doubles="none",
        direction="same",
        opening="die-each",
        hold_below=12,
    ): "Tabula",
}
VARIANTS: Mapping[str, Variant] = MappingProxyType({each.name: each for each in _TITLES})
"""The built-in variants by name."""


def read_variant(given: object) -> Variant:
    """The `variant` option: a name, a `Variant`, or the fields of one as a save holds them."""
    if isinstance(given, Variant):
        return given
    if isinstance(given, Mapping):
        data = checks.mapping("variant", given, [each.name for each in fields(Variant)])
        return Variant(data.pop("name", None), **data)
    return VARIANTS[checks.one_of("variant", given, VARIANTS)]


def variant_option(variant: Variant) -> str | dict[str, Any]:
    """What `read_variant` takes: the name of a built-in variant, and any other whole."""
    return variant.name if VARIANTS.get(variant.name) == variant else asdict(variant)


class Preset(NamedTuple):
    """A variant with its rules, known by a key and by one or more names."""

    key: str
    names: tuple[str, ...]
    variant: str
    rules: Rules


_MATCH_LENGTHS = {
    **dict.fromkeys(("backgammon", "nackgammon", "long-gammon"), (3, 5, 7, 9)),
    "hypergammon": (3, 5),
    "backgammon-race": (5,),
}
_ALIASES = {
    "backgammon": ("Backgammon Level 2", "Backgammon Level 3", "Casual Backgammon"),
    "backgammon-5": ("Pro Backgammon", "Pro Backgammon Level 2"),
    "backgammon-9": ("Pro Backgammon-9",),
    "backgammon-race": ("Backgammon Race Level 2",),
    "nackgammon-5": ("Pro Nackgammon",),
}


def _presets() -> Iterable[Preset]:
    for variant, title in _TITLES.items():
        yield Preset(variant.name, (title, *_ALIASES.get(variant.name, ())), variant.name, Rules())
        for points in _MATCH_LENGTHS.get(variant.name, ()):
            key = f"{variant.name}-{points}"
            name = f"Pro {title}" if key == "backgammon-race-5" else f"{title} ({points} Point)"
            rules = Rules(points, cube=True, gammons=True)
            yield Preset(key, (name, *_ALIASES.get(key, ())), variant.name, rules)


PRESETS: Mapping[str, Preset] = MappingProxyType({each.key: each for each in _presets()})
"""The presets by key."""


def find_preset(name: object) -> Preset:
    """The preset of a key or a name, whatever its case and outer spaces."""
    wanted = checks.instance("preset", name, str).strip().lower()
    for preset in PRESETS.values():
        if wanted in (preset.key, *map(str.lower, preset.names)):
            return preset
    raise OptionError(f"unknown preset {checks.brief(name)}; choose from {checks.listed(PRESETS)}")
