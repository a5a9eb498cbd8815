"""Who leads by how much, and what chance that is."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from plyboard.go.engine.state import State
from plyboard.search.chances import chance_of
from plyboard.search.findings import Findings, Line

_LEAST_UNDECIDED = 0.05


@dataclass(frozen=True)
class Estimate:
    """The details of a Go analysis."""

    lead: float
    """The points by which the player to move is expected to win, komi included."""
    ownership: Mapping[str, float] = field(repr=False)
    """By coord, how surely each point ends as Black's, 1, or White's, -1."""

    def __str__(self) -> str:
        return f"{'ahead' if self.lead >= 0 else 'behind'} by {abs(self.lead):.1f}"


def by_coord(state: State, ownership: Sequence[float]) -> dict[str, float]:
    """The ownership of each point, from a list by its index."""
    return {str(move.target): round(ownership[at], 2) for at, move in state.layout.points.items()}


def chance_of_lead(lead: float, ownership: Mapping[str, float], scale: float) -> float:
    """A lead is the safer the fewer points are undecided. Their spread grows as a square root.

    `scale` is that of `chance_of` with one point undecided.
    """
    undecided = sum(1 - owner**2 for owner in ownership.values())
    return chance_of(lead, scale * math.sqrt(max(undecided, _LEAST_UNDECIDED)))


def with_estimate(lines: Sequence[Line], ownership: Mapping[str, float]) -> Findings:
    """The findings of some ranked lines, whose scores are leads."""
    lead = lines[0].score
    if lead is None:
        return Findings(lines, "points")
    return Findings(lines, "points", None, Estimate(lead, ownership), {"ownership": ownership})
