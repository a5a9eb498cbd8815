"""What chess.com's games keep beside the board: points, walking kings, and how points are won."""

from __future__ import annotations

from typing import NamedTuple

from plyboard.core import checks

MAX_AWARD = 1000
"""The most points that the `scoring` option may give for one thing."""


class Scoring(NamedTuple):
    """The awards on which chess.com's games and its help pages differ. `None` asks for a share."""

    double_check: int = 1
    triple_check: int = 5
    double_check_without_queen: int = 1
    triple_check_without_queen: int = 5
    walking_stalemate: int | None = None
    draw: int | None = None


_PRESETS = {"observed": Scoring(), "help-pages": Scoring(1, 5, 5, 20, 10, 10)}


class Ledger(NamedTuple):
    """The tally of a position. Each collection is by seat."""

    scoring: Scoring
    points: tuple[int, ...] = (0, 0, 0, 0)
    resigned: frozenset[int] = frozenset()
    flagged: frozenset[int] = frozenset()  # Those who ran out of time.
    paid: frozenset[int] = frozenset()  # Walking kings whose points have been given already.
    extras: tuple[tuple[str, str], ...] = ()  # What a FEN4 said that the rules make no use of.

    def has_quit(self, seat: int) -> bool:
        """Whether a player has resigned or run out of time."""
        return seat in self.resigned or seat in self.flagged

    def award(self, points: int, *seats: int) -> Ledger:
        """The ledger once some players have each won some points."""
        totals = (total + points * (seat in seats) for seat, total in enumerate(self.points))
        return self._replace(points=tuple(totals))


def read_scoring(given: object) -> Scoring:
    """The `scoring` option: a preset's name, or a mapping that changes some of the awards."""
    if given is None or isinstance(given, str):
        return _PRESETS[checks.one_of("scoring", "observed" if given is None else given, _PRESETS)]
    awards = checks.mapping("scoring", given, Scoring._fields)
    for name, points in awards.items():
        if points is not None or Scoring._field_defaults[name] is not None:
            checks.whole_number(name, points, 0, MAX_AWARD)
    return Scoring(**awards)
