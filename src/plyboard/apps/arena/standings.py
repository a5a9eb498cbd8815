"""The result of a match, with its uncertainty."""

from __future__ import annotations

import bisect
import copy
import math
import statistics
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

# 95% of a normal distribution lies within this many standard deviations of its mean.
_Z_95 = statistics.NormalDist().inv_cdf(0.975)
_ELO_PER_TENFOLD_ODDS = 400


@dataclass(frozen=True)
class MatchGame:
    """The result of one game of a match, from the side of the player `a`.

    - `seat` is the seat that `a` played, and `score` is what `a` scored: 1, 0.5 or 0.
    - `reason` is why the game ended. It is the game's own reason, `ply-limit` or `forfeit`.
    - `fault` is the cause of a forfeit.
    - `save` is the saved game, for `plyboard.load`.
    - `par` is the mean score of all seats. For example, it is 0.25 if one of four players wins.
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
    """The result of a match, from the side of the player `a`. `games` has each `MatchGame`."""

    a: str
    b: str
    games: tuple[MatchGame, ...] = field(repr=False)

    @property
    def wins(self) -> int:
        """The number of games that `a` won."""
        return self._tally.scores[1]

    @property
    def draws(self) -> int:
        """The number of games that were drawn or reached the ply limit."""
        return self._tally.scores[0.5]

    @property
    def losses(self) -> int:
        """The number of games that `a` lost or forfeited."""
        return self._tally.scores[0]

    @property
    def score(self) -> float:
        """The mean score of `a`, from 0 to 1."""
        return self._tally.score()

    @property
    def error(self) -> float:
        """The standard error of `score`."""
        return self._tally.error()

    @property
    def elo(self) -> float:
        """The lead of `a` in Elo points. It is infinite if one player won every game.

        A lead of 0 means an average score for one seat, such as 25% when one of four players wins.
        """
        return self._tally.elo()

    @property
    def elo_interval(self) -> tuple[float, float]:
        """The 95% Wilson interval of `elo`, which is valid for lopsided results too."""
        return self._tally.elo_interval()

    def __str__(self) -> str:
        return f"{self.a} v {self.b}: {self._tally}"

    @cached_property
    def _tally(self) -> _Tally:
        return _Tally(self.games)


class Scoreboard:
    """A match in progress. Its figures cost the same however many games have been played."""

    def __init__(self, a: str, b: str) -> None:
        self._a, self._b = a, b
        self._games: list[MatchGame] = []
        self._tally = _Tally()

    def add(self, game: MatchGame) -> None:
        """Count a finished game."""
        bisect.insort(self._games, game, key=lambda each: each.number)
        self._tally.add(game)

    def result(self) -> MatchResult:
        """The result so far."""
        result = MatchResult(self._a, self._b, tuple(self._games))
        vars(result)["_tally"] = copy.deepcopy(self._tally)  # So it need not count the games anew.
        return result

    def __len__(self) -> int:
        return len(self._games)

    def __str__(self) -> str:
        return f"{self._a} v {self._b}: {self._tally}"


class _Tally:
    """How many games had each score and each par, which is all that the figures need."""

    def __init__(self, games: Iterable[MatchGame] = ()) -> None:
        self.scores: Counter[float] = Counter()
        self.pars: Counter[float] = Counter()
        self.forfeits = 0
        for game in games:
            self.add(game)

    def add(self, game: MatchGame) -> None:
        self.scores[game.score] += 1
        self.pars[game.par] += 1
        self.forfeits += game.reason == "forfeit"

    def score(self) -> float:
        return _mean(self.scores)

    def error(self) -> float:
        mean = self.score()
        squares = math.fsum((score - mean) ** 2 * count for score, count in self.scores.items())
        return math.sqrt(squares) / self.scores.total()

    def elo(self) -> float:
        return self._elo_above_par(self.score())

    def elo_interval(self) -> tuple[float, float]:
        score, weight = self.score(), _Z_95**2 / self.scores.total()
        centre = score + weight / 2
        margin = math.sqrt(weight * score * (1 - score) + weight**2 / 4)
        # After a clean sweep one end is exactly 0 or 1, which rounding would miss.
        low = (centre - margin) / (1 + weight) if score > 0 else 0
        high = (centre + margin) / (1 + weight) if score < 1 else 1
        return self._elo_above_par(low), self._elo_above_par(high)

    def __str__(self) -> str:
        low, high = self.elo_interval()
        text = (
            f"+{self.scores[1]} ={self.scores[0.5]} -{self.scores[0]}, "
            f"score {self.score():.1%} ± {self.error():.1%}, "
            f"Elo {self.elo():+.0f} (95%: {low:+.0f} to {high:+.0f})"
        )
        return f"{text}, {self.forfeits} by forfeit" if self.forfeits else text

    def _elo_above_par(self, score: float) -> float:
        par = _mean(self.pars)
        return _elo(score) - _elo(par) if 0 < par < 1 else 0


def _mean(counts: Counter[float]) -> float:
    return math.fsum(value * count for value, count in counts.items()) / counts.total()


def _elo(score: float) -> float:
    if not 0 < score < 1:
        return math.copysign(math.inf, score - 0.5)
    return _ELO_PER_TENFOLD_ODDS * math.log10(score / (1 - score))
