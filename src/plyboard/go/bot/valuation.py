"""The values of an analysis: from more playouts of each candidate, or at the end by counting."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from statistics import fmean

from plyboard.go.bot.board import NOWHERE
from plyboard.go.bot.estimate import by_coord, chance_of_lead, with_estimate
from plyboard.go.bot.marks import suggest_marks
from plyboard.go.bot.search import Search
from plyboard.go.engine.move import ACCEPT, PASS, GoMove
from plyboard.go.engine.scoring import marked_score
from plyboard.go.engine.state import ScoringPhase, State, dead_stones, stones_of
from plyboard.go.variants import BLACK, WHITE
from plyboard.search import Exhausted
from plyboard.search.findings import Findings, Line, capped

_CHANCE_SCALE = 1.3  # From `scripts/fit_chances.py`.
_MOST_PLAYOUTS = 2_000  # For each candidate. More would hardly change its lead.
# Few playouts say little, so each candidate starts with so many that ended as all do on average.
_IMAGINED_PLAYOUTS = 30


def by_playouts(state: State, ranked: Sequence[GoMove], search: Search, lines: int) -> Findings:
    """The first of the moves stays first, and the others are ranked by their leads."""
    counted = _with_suggested_marks(state) if state.passes and PASS in ranked else None
    shown = list(ranked[:lines])
    points = {move: search.point_of(move) for move in shown}
    with suppress(Exhausted):
        for _ in range(_MOST_PLAYOUTS):
            for point in points.values():
                search.try_point(point)
    if not search.margins:
        return Findings([Line((move,)) for move in shown], "points")
    ownership = by_coord(state, search.ownership())
    usual = _middle_mean([margin for some in search.margins.values() for margin in some])

    def line_of(move: GoMove) -> Line:
        if counted and move is PASS:  # A second pass ends the play.
            return _counted_line(move, counted)
        margins = search.margins.get(points[move], [usual])
        trust = len(margins) / (len(margins) + _IMAGINED_PLAYOUTS)
        lead = usual + trust * (_middle_mean(margins) - usual)
        replies = search.replies_to(points[move])
        moves = (move, *(PASS if at == NOWHERE else state.layout.points[at] for at in replies))
        return Line(moves, chance_of_lead(lead, ownership, _CHANCE_SCALE), lead)

    best, *others = map(line_of, shown)
    others.sort(key=lambda line: (line.chance, line.score), reverse=True)
    if counted and shown[0] is PASS:
        ownership = _counted_ownership(counted)
    return with_estimate(capped([best, *others]), ownership)


def by_count(state: State, ranked: Sequence[GoMove]) -> Findings:
    """While scoring, `accept` is worth what is marked, and `resume` what we would mark."""
    counts = [state if move is ACCEPT else _with_suggested_marks(state) for move in ranked]
    lines = capped(map(_counted_line, ranked, counts))
    return with_estimate(lines, _counted_ownership(counts[0]))


def _middle_mean(margins: list[float]) -> float:
    """The mean of the middle half. Now and then a playout throws a safe group away."""
    quarter = len(margins) // 4
    return fmean(sorted(margins)[quarter : len(margins) - quarter])


def _with_suggested_marks(state: State) -> State:
    return replace(state, scoring=ScoringPhase(state.turn, *suggest_marks(state)))


def _counted_line(move: GoMove, marked: State) -> Line:
    margin = marked_score(marked).margin
    lead = margin if marked.turn == BLACK else -margin
    return Line((move,), float(lead > 0) if lead else 0.5, lead)


def _counted_ownership(marked: State) -> dict[str, float]:
    """Living stones and territory are their side's, and the other points nobody's."""
    layout, territory = marked.layout, marked_score(marked).territory
    ownership = dict.fromkeys(layout.coords(layout.everywhere), 0.0)
    for player, sign in ((BLACK, 1.0), (WHITE, -1.0)):
        living = layout.coords(stones_of(marked, player) & ~dead_stones(marked))
        ownership |= dict.fromkeys((*living, *territory[player]), sign)
    return ownership
