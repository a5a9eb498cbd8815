"""The players' clocks at a step of a record."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import Any

from plyboard.apps.web.study.steps import Step

_MAIN_TIME = re.compile(r"(?:\d+/)?(\d{1,9})(?:[+:].*)?", re.ASCII)  # As in `40/7200:3600`.


def starting_times(root: Step, tags: Mapping[str, str], players: Iterable[str]) -> dict[str, float]:
    """The seconds that each player began with, if the main line has clocks at all.

    Where no tag tells, the player's first reading stands in.
    """
    first = _readings(root.way_on(), set(players))
    if control := _MAIN_TIME.fullmatch(tags.get("TimeControl", tags.get("TM", ""))):
        return dict.fromkeys(first, float(control[1]))
    return first


def clocks_at(step: Step, starts: Mapping[str, float]) -> dict[str, dict[str, Any]]:
    """For each player the latest reading, as a `Clock` of `types.js` that does not run."""
    times = {**starts, **_readings(step.way_back(), set(starts))}
    still = {"is_running": False, "delay": 0, "periods": 0, "period": 0}
    return {player: {**still, "remaining": seconds} for player, seconds in times.items()}


def _readings(steps: Iterable[Step], players: set[str]) -> dict[str, float]:
    """The first reading of each player's clock among some steps."""
    found: dict[str, float] = {}
    for step in steps:
        if len(found) == len(players):
            break
        is_wanted = step.mover in players and step.mover not in found
        if is_wanted and step.node and (seconds := step.node.clock) is not None:
            found[str(step.mover)] = seconds
    return found
