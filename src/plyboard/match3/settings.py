"""The options that hold for a whole game of match-3."""

from collections.abc import Sequence
from dataclasses import dataclass

from plyboard.core import checks
from plyboard.errors import OptionError
from plyboard.match3.gems import LETTERS

MIN_SIDE = 3
MAX_SIDE = 64
"""The most rows, and the most columns."""
MAX_KINDS = len(LETTERS)
"""The most kinds of gem."""
MAX_NAME = 40
"""The most characters of a kind's name."""
MAX_POINTS_PER_GEM = 1_000_000
"""The largest `points_per_gem`."""
MAX_MOVE_LIMIT = 1_000_000
"""The largest `move_limit`."""
MAX_SCORE = 10**18
"""The largest `target`, and the largest score of a start."""

COLOURS = ("red", "orange", "yellow", "green", "blue", "purple")


@dataclass(frozen=True, slots=True)
class Settings:
    """The kinds of gem, what one scores, and what ends the game."""

    kinds: Sequence[str] = COLOURS
    points_per_gem: int = 10
    move_limit: int | None = None
    target: int | None = None

    def __post_init__(self) -> None:
        kinds = tuple(checks.collection("kinds", self.kinds))
        checks.whole_number("the number of kinds", len(kinds), 3, MAX_KINDS)
        for kind in kinds:
            if not 0 < len(checks.instance("a kind", kind, str)) <= MAX_NAME:
                raise OptionError(
                    f"a kind has 1 to {MAX_NAME} characters, not {checks.brief(kind)}"
                )
            if kinds.count(kind) > 1:
                raise OptionError(f"the kind {checks.brief(kind)} is named twice")
        object.__setattr__(self, "kinds", kinds)
        checks.whole_number("points_per_gem", self.points_per_gem, 1, MAX_POINTS_PER_GEM)
        if self.move_limit is not None:
            checks.whole_number("move_limit", self.move_limit, 1, MAX_MOVE_LIMIT)
        if self.target is not None:
            checks.whole_number("target", self.target, 1, MAX_SCORE)

    @property
    def symbols(self) -> str:
        """A character for each kind: its first, if those all differ, and otherwise a, b, c..."""
        firsts = "".join(kind[0] for kind in self.kinds)
        usable = {char for char in firsts if char.isprintable() and char not in " /"}
        return firsts if len(usable) == len(firsts) else LETTERS[: len(firsts)]

    def name(self, gem: str) -> str:
        """The kind of one of the engine's letters."""
        return self.kinds[LETTERS.index(gem)]
