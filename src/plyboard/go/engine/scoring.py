"""Counting: whose each point is, and what that comes to."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from plyboard.go.engine.state import State, dead_stones, stones_of
from plyboard.go.variants import BLACK, WHITE

_MARGIN_DIGITS = 6  # Rounding hides the error that a komi such as 0.1 has as a float.


@dataclass(frozen=True)
class GoScore:
    """The score of a Go position.

    `black` and `white` are the totals, and White's includes komi. `territory` maps each player to
    coords. `neutral` has the coords that count for nobody, and `dead` those of the dead stones.

    `str(score)` is the result as SGF and GTP write it, such as `B+2.5`, `W+7` or `0`.
    """

    black: float
    white: float
    territory: Mapping[str, tuple[str, ...]] = field(hash=False, repr=False)
    neutral: tuple[str, ...] = field(repr=False)
    dead: tuple[str, ...] = field(repr=False)

    @property
    def margin(self) -> float:
        """Black's total minus White's."""
        return round(self.black - self.white, _MARGIN_DIGITS)

    @property
    def winner(self) -> str | None:
        """Who is ahead, or `None`."""
        if not self.margin:
            return None
        return BLACK if self.margin > 0 else WHITE

    def __str__(self) -> str:
        return f"{self.winner[0].upper()}+{abs(self.margin):g}" if self.winner else "0"


class Territories(NamedTuple):
    """The points without a living stone, by who surrounds them."""

    black: int
    white: int
    neutral: int


def surrounded(state: State, dead: int) -> Territories:
    """Who surrounds the empty points, once these dead stones are taken off."""
    layout = state.layout
    black, white = stones_of(state, BLACK) & ~dead, stones_of(state, WHITE) & ~dead
    empty = layout.everywhere ^ black ^ white
    reaching_black = layout.flood(layout.around(black) & empty, empty)
    reaching_white = layout.flood(layout.around(white) & empty, empty)
    owned = reaching_black ^ reaching_white
    return Territories(reaching_black & owned, reaching_white & owned, empty ^ owned)


def territories(state: State, dead: int) -> Territories:
    """As `surrounded`, but an eye that is marked as in seki is neutral."""
    black, white, neutral = surrounded(state, dead)
    seki = state.scoring.seki if state.scoring else 0
    return Territories(black & ~seki, white & ~seki, neutral | seki)


def count(state: State, dead: int) -> GoScore:
    """The score with these stones dead."""
    rules, coords = state.rules, state.layout.coords
    territory = territories(state, dead)
    black_stones, white_stones = stones_of(state, BLACK), stones_of(state, WHITE)
    black, white = territory.black.bit_count(), territory.white.bit_count()
    if rules.rule_set.counts_area:
        black += (black_stones & ~dead).bit_count()
        white += (white_stones & ~dead).bit_count()
    else:
        black += (white_stones & dead).bit_count() + state.captures.by_black
        white += (black_stones & dead).bit_count() + state.captures.by_white
    return GoScore(
        black,
        white + rules.komi + rules.compensation,
        {BLACK: coords(territory.black), WHITE: coords(territory.white)},
        coords(territory.neutral),
        coords(dead),
    )


def marked_score(state: State) -> GoScore:
    """The score with those stones dead that the players have marked."""
    return count(state, dead_stones(state))
