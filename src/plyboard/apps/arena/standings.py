"""The result of a match, with its uncertainty."""

from __future__ import annotations

import math
import statistics
from dataclasses import dataclass, field
from typing import Any

# 95% of a normal distribution lies within this many standard deviations of its mean.
_Z_95 = statistics.NormalDist().inv_cdf(0.975)
_ELO_PER_TENFOLD_ODDS = 400


@dataclass(frozen=True)
class MatchGame:
    """One game of a match: who `a` played as, what `a` scored (1, 0.5 or 0), why, and the save.

    `reason` is the game's own, or `ply-limit`, or `forfeit` with the cause in `fault`. `par` is
    the mean score of the seats, such as 0.25 where one of four wins.
    """

    number: int
    seat: str
    score: float
    reason: str
    save: dict[str, Any] = field(repr=False)
    fault: str | None = None
    par: float = 0.5


@dataclass(frozen=True)
class MatchResult:
    """How `a` did against `b`."""

    a: str
    b: str
    games: tuple[MatchGame, ...] = field(repr=False)

    @property
    def wins(self) -> int:
        """The games that `a` won."""
        return self._scores().count(1)

    @property
    def draws(self) -> int:
        """The games that were drawn or reached the ply limit."""
        return self._scores().count(0.5)

    @property
    def losses(self) -> int:
        """The games that `a` lost or forfeited."""
        return self._scores().count(0)

    @property
    def score(self) -> float:
        """The share of the points that `a` took."""
        return statistics.fmean(self._scores())

    @property
    def error(self) -> float:
        """The standard error of `score`."""
        return statistics.pstdev(self._scores()) / math.sqrt(len(self.games))

    @property
    def elo(self) -> float:
        """By how many Elo points `a` is ahead, counted from par; infinite after a clean sweep."""
        return self._elo_above_par(self.score)

    @property
    def elo_interval(self) -> tuple[float, float]:
        """A 95% interval of `elo`. It is Wilson's, which holds for lopsided results too."""
        score, weight = self.score, _Z_95**2 / len(self.games)
        centre = score + weight / 2
        margin = math.sqrt(weight * score * (1 - score) + weight**2 / 4)
        # After a clean sweep one end is exactly 0 or 1, which rounding would miss.
        low = (centre - margin) / (1 + weight) if score > 0 else 0
        high = (centre + margin) / (1 + weight) if score < 1 else 1
        return self._elo_above_par(low), self._elo_above_par(high)

    def __str__(self) -> str:
        low, high = self.elo_interval
        forfeits = sum(game.reason == "forfeit" for game in self.games)
        text = (
            f"{self.a} v {self.b}: +{self.wins} ={self.draws} -{self.losses}, "
            f"score {self.score:.1%} ± {self.error:.1%}, "
            f"Elo {self.elo:+.0f} (95%: {low:+.0f} to {high:+.0f})"
        )
        return f"{text}, {forfeits} by forfeit" if forfeits else text

    def _elo_above_par(self, score: float) -> float:
        par = statistics.fmean(game.par for game in self.games)
        return _elo(score) - _elo(par) if 0 < par < 1 else 0

    def _scores(self) -> list[float]:
        return [game.score for game in self.games]


def _elo(score: float) -> float:
    if not 0 < score < 1:
        return math.copysign(math.inf, score - 0.5)
    return _ELO_PER_TENFOLD_ODDS * math.log10(score / (1 - score))
