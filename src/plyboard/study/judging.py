"""How much a move loses against the best one, and what that is called."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean
from typing import Any, NamedTuple

from plyboard.game import Ply
from plyboard.game.analysis import Candidate
from plyboard.records.annotation import JUDGEMENTS, Judgement
from plyboard.search.findings import Unit


@dataclass(frozen=True)
class ReviewedPly:
    """One move of a review, compared with the best move.

    - `played` and `best` are the two moves as `Candidate`s, valued for the player who moved.
    - `loss` is how much `chance` the played move lost, or `None` if there are no values. In
      backgammon it is in equity. In a one-player game it is a share of the best score.
    - `judgement` is `inaccuracy`, `mistake`, `blunder` or `None`.
    - `is_forced` is true if there was no other legal move.
    """

    ply: Ply[Any]
    played: Candidate[Any]
    best: Candidate[Any]
    loss: float | None
    judgement: Judgement | None
    is_forced: bool


class Measure(NamedTuple):
    """What losses are measured in, with the least loss for each of `JUDGEMENTS`."""

    name: str
    thresholds: tuple[float, float, float]

    def loss(self, best: Candidate[Any], played: Candidate[Any]) -> float | None:
        """How much worse one move is than another."""
        if self is _SHARE:
            return _share_lost(best, played)
        high, low = (each.score if self is _EQUITY else each.chance for each in (best, played))
        return None if high is None or low is None else max(high - low, 0.0)

    def judgement(self, loss: float | None) -> Judgement | None:
        """The worst name that a loss earns."""
        by_size = zip(JUDGEMENTS, self.thresholds, strict=True)
        earned = [name for name, least in by_size if loss is not None and loss >= least]
        return earned[-1] if earned else None

    def accuracy(self, plies: Iterable[ReviewedPly]) -> float | None:
        """The mean mark of the free moves: 1 for the best, halved by each blunder's worth lost."""
        losses = [each.loss for each in plies if each.loss is not None and not each.is_forced]
        return fmean(0.5 ** (loss / self.thresholds[-1]) for loss in losses) if losses else None

    def text(self, loss: float) -> str:
        """A loss as people quote it, rounded down so that it never shows the next threshold."""
        loss = math.floor(loss * 1000) / 1000
        return f"{loss:.3f}" if self is _EQUITY else f"{loss:.1%}"


_CHANCE = Measure("chance", (0.05, 0.10, 0.15))
_EQUITY = Measure("equity", (0.04, 0.08, 0.16))
_SHARE = Measure("share", (0.15, 0.30, 0.45))


def measure_for(unit: Unit | None, players: int) -> Measure:
    """Equity where a search gives it, since the stakes then vary; else chance, if there is one."""
    if unit == "equity":
        return _EQUITY
    return _CHANCE if players > 1 else _SHARE


def _share_lost(best: Candidate[Any], played: Candidate[Any]) -> float | None:
    if best.score is not None and played.score is not None:
        size = max(abs(best.score), abs(played.score))
        return min(max(best.score - played.score, 0) / size, 1.0) if size else 0.0
    if played.wins_in is None:
        return None
    could_have_gone_on = best.wins_in is None or best.wins_in > 0
    return 1.0 if played.wins_in < 0 and could_have_gone_on else 0.0
