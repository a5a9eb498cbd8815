"""The settings that hold for a whole game of match-3, with their limits and presets."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import TypedDict

from plyboard.core import checks
from plyboard.errors import OptionError

MIN_SIDE = 3
USUAL_SIDE = 8
MAX_SIDE = 64
"""The most rows, and the most columns, that a board may have."""
MIN_KINDS = 3
MAX_KINDS = 26  # The engine has a letter for each.
"""The most kinds of gem."""
MAX_NAME = 40
"""The most characters of a kind's name."""
MAX_POINTS_PER_GEM = 1_000_000
"""The largest `points_per_gem`."""
MAX_MOVE_LIMIT = 1_000_000
"""The largest `move_limit`."""
MAX_SCORE = 10**18
"""The largest `target`, and the largest score of a start position."""

COLOURS = ("red", "orange", "yellow", "green", "blue", "purple")
PRESETS = {"20-move puzzle": {"move_limit": 20, "target": 2000}}


class SettingOptions(TypedDict, total=False):
    """The fields of `Settings`, as keyword arguments."""

    kinds: Sequence[str]
    points_per_gem: int
    move_limit: int | None
    target: int | None


@dataclass(frozen=True)
class Settings:
    """The kinds of gem, what one scores, and what ends the game."""

    kinds: Sequence[str] = COLOURS
    points_per_gem: int = 10
    move_limit: int | None = None
    target: int | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "kinds", _checked_kinds(self.kinds))
        checks.whole_number("points_per_gem", self.points_per_gem, 1, MAX_POINTS_PER_GEM)
        if self.move_limit is not None:
            checks.whole_number("move_limit", self.move_limit, 1, MAX_MOVE_LIMIT)
        if self.target is not None:
            checks.whole_number("target", self.target, 1, MAX_SCORE)


def read_settings(options: Mapping[str, object]) -> Settings:
    """The settings that some options give. An unknown option is refused."""
    return Settings(**checks.mapping("option", options, asdict(Settings())))


def _checked_kinds(given: object) -> tuple[str, ...]:
    kinds = tuple(checks.collection("kinds", given))
    checks.whole_number("the number of kinds", len(kinds), MIN_KINDS, MAX_KINDS)
    for kind in kinds:
        checks.instance("a kind", kind, str)
        if not 1 <= len(kind) <= MAX_NAME:
            raise OptionError(f"a kind has 1 to {MAX_NAME} characters, not {checks.brief(kind)}")
        if kinds.count(kind) > 1:
            raise OptionError(f"the kind {checks.brief(kind)} is named twice")
    return kinds
