"""The marks of the scoring phase: dead stones, and eyes in seki."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from plyboard.go.engine.groups import groups_on
from plyboard.go.engine.scoring import territories
from plyboard.go.engine.state import ScoringPhase, State, empty_points


class Marks(NamedTuple):
    """The dead stones, and the empty points of the eyes in seki."""

    dead: int = 0
    seki: int = 0


def marks_of(state: State) -> Marks:
    """What is marked. Outside the scoring phase nothing is."""
    return Marks(state.scoring.dead, state.scoring.seki) if state.scoring else Marks()


def mark_dead(state: State, scoring: ScoringPhase, points: int) -> State:
    """The state with the groups on these points dead, and all others alive."""
    return _with_marks(state, scoring, groups_on(state, points), scoring.seki)


def toggle_dead(state: State, scoring: ScoringPhase, point: int) -> State:
    """The state with the group on a point dead, or alive again."""
    dead = _toggled(scoring.dead, groups_on(state, point))
    return _with_marks(state, scoring, dead, scoring.seki)


def toggle_seki(state: State, scoring: ScoringPhase, point: int) -> State:
    """The state in which the eye around a point counts for nobody, or counts again."""
    empty = empty_points(state)
    eye = state.layout.flood(point & empty, empty | scoring.dead) & empty
    return _with_marks(state, scoring, scoring.dead, _toggled(scoring.seki, eye))


def seki_toggles(state: State, scoring: ScoringPhase, wanted: int) -> list[int]:
    """The points on which to `toggle_seki`, in order, so that just the wanted eyes are marked."""
    empty, toggles = empty_points(state), []
    for space in state.layout.regions(empty | scoring.dead):
        eye = space & empty
        first_point, marked = eye & -eye, eye & scoring.seki
        if marked == eye & wanted:
            continue
        if marked:
            toggles.append(first_point)
        if eye & wanted:
            toggles.append(first_point)
    return toggles


def seki_candidates(state: State, scoring: ScoringPhase) -> int:
    """The empty points on which `toggle_seki` makes a difference."""
    territory = territories(state, scoring.dead)
    return (territory.black | territory.white | scoring.seki) & empty_points(state)


def _toggled(marked: int, points: int) -> int:
    """The marks without these points if any of them is marked, and otherwise with them."""
    return marked & ~points if marked & points else marked | points


def _with_marks(state: State, scoring: ScoringPhase, dead: int, seki: int) -> State:
    """New marks need both players' acceptance anew. The same marks give the same state."""
    if (dead, seki) == (scoring.dead, scoring.seki):
        return state
    return replace(state, scoring=ScoringPhase(scoring.resumer, dead, seki))
