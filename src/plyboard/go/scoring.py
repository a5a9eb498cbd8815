"""Counting: whose each point is, and what that comes to."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from plyboard.go.variants import BLACK, WHITE

if TYPE_CHECKING:
    from plyboard.go.position import GoPosition


class Review(NamedTuple):
    """The state of the scoring phase."""

    resumer: str  # Who moves if play goes on.
    dead: int = 0
    seki: int = 0  # Points that count for nobody, whoever surrounds them.
    accepted: int = 0  # By how many players.


@dataclass(frozen=True)
class GoScore:
    """Each side's total, White's with komi, and the coords of the points behind it.

    Its `str` is the result as SGF and GTP write it: `B+2.5`, `W+7` or `0`.
    """

    black: float
    white: float
    territory: Mapping[str, tuple[str, ...]] = field(hash=False, repr=False)
    neutral: tuple[str, ...] = field(repr=False)
    dead: tuple[str, ...] = field(repr=False)

    @property
    def margin(self) -> float:
        """Black's total less White's."""
        return round(self.black - self.white, 6)

    @property
    def winner(self) -> str | None:
        """Who is ahead, or `None`."""
        return None if not self.margin else BLACK if self.margin > 0 else WHITE

    def __str__(self) -> str:
        return f"{self.winner[0].upper()}+{abs(self.margin):g}" if self.winner else "0"


def territories(position: GoPosition, dead: int) -> tuple[int, int, int]:
    """Black's territory, White's and the neutral points, once the dead stones are lifted."""
    layout = position._layout
    black, white = (position._stones(player) & ~dead for player in (BLACK, WHITE))
    empty = layout.everywhere ^ black ^ white
    by_black = layout.flood(layout.around(black) & empty, empty)
    by_white = layout.flood(layout.around(white) & empty, empty)
    owned = (by_black ^ by_white) & ~(position._review.seki if position._review else 0)
    return by_black & owned, by_white & owned, empty ^ owned


def count(position: GoPosition, dead: int) -> GoScore:
    """The score with these stones dead."""
    rules, coords = position._rules, position._layout.coords
    black_land, white_land, neutral = territories(position, dead)
    black_stones, white_stones = position._stones(BLACK), position._stones(WHITE)
    if rules.base.counts_area:
        black = (black_land | black_stones & ~dead).bit_count()
        white = (white_land | white_stones & ~dead).bit_count()
    else:
        black = black_land.bit_count() + (white_stones & dead).bit_count() + position._taken[0]
        white = white_land.bit_count() + (black_stones & dead).bit_count() + position._taken[1]
    return GoScore(
        black,
        white + rules.komi + rules.compensation,
        {BLACK: coords(black_land), WHITE: coords(white_land)},
        coords(neutral),
        coords(dead),
    )
