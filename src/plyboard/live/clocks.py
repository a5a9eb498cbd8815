"""Clocks as immutable values. All times here are whole milliseconds.

A `Clock` holds what its player had when the turn began. All else is worked out from that and the
length of the turn so far, so nothing needs to count down.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from plyboard.game.time_control import Stage, TimeControl, seconds
from plyboard.live.data import ClockView


class Reading(NamedTuple):
    """What a clock shows. It runs through the delay, the remaining time, and then the periods."""

    delay: int
    remaining: int
    periods: int
    is_overtime: bool
    """Whether `remaining` is what is left of a byo-yomi period."""


@dataclass(frozen=True)
class Clock:
    """One player's clock between turns."""

    control: TimeControl
    main_time: int
    periods: int
    turns: int = 0

    @classmethod
    def set_to(cls, control: TimeControl) -> Clock:
        first = control.stages[0]
        return cls(control, first.time, first.periods)

    @property
    def stage(self) -> Stage:
        return self.control.stage_after(self.turns)[0]

    @property
    def allowance(self) -> int:
        """How long a turn can last before the flag falls."""
        stage = self.stage
        return stage.delay + self.main_time + self.periods * stage.period

    def reading(self, used: int) -> Reading:
        """What it shows so far into a turn."""
        stage, left = self.stage, self.charged(used)
        delay = max(stage.delay - used, 0)
        if left.main_time or not left.periods:
            return Reading(delay, left.main_time, left.periods, is_overtime=False)
        into_period = (used - self.main_time) % stage.period
        return Reading(delay, stage.period - into_period, left.periods - 1, is_overtime=True)

    def charged(self, used: int) -> Clock:
        """The clock after a turn of some length. A period is lost only if all of it is used."""
        stage = self.stage
        charge = max(used - stage.delay, 0)
        overtime = max(charge - self.main_time, 0)
        periods = max(self.periods - overtime // stage.period, 0) if stage.period else 0
        return Clock(self.control, max(self.main_time - charge, 0), periods, self.turns)

    def credited(self) -> Clock:
        """The clock with a turn's increment, and with the time of a stage that now begins."""
        next_stage, begins = self.control.stage_after(self.turns + 1)
        gain = self.stage.increment + (next_stage.time if begins else 0)
        return Clock(self.control, self.main_time + gain, self.periods, self.turns + 1)


@dataclass(frozen=True)
class Clocks:
    """The clocks of those players who have one, and since when it has been whose turn."""

    by_player: Mapping[str, Clock]
    turn: str | None = None
    """It is `None` before the start and after the end."""
    since: int = 0

    @property
    def deadline(self) -> int | None:
        """When the flag of a running clock falls."""
        if self.turn is None or self.turn not in self.by_player:
            return None
        return self.since + self.by_player[self.turn].allowance

    def reading(self, player: str, time: int) -> Reading:
        """What the clock of a player who has one shows. One that is stopped shows no delay."""
        clock = self.by_player[player]
        if player == self.turn:
            return clock.reading(time - self.since)
        return clock.reading(0)._replace(delay=0)

    def views(self, time: int) -> dict[str, ClockView]:
        """The clocks as views and events hold them."""
        views: dict[str, ClockView] = {}
        for player, clock in self.by_player.items():
            reading = self.reading(player, time)
            views[player] = {
                "control": clock.control.text,
                "is_running": player == self.turn,
                "delay": seconds(reading.delay),
                "remaining": seconds(reading.remaining),
                "periods": reading.periods,
                "period": seconds(clock.stage.period),
            }
        return views

    def switched(self, turn: str | None, time: int, *, by_move: bool = False) -> Clocks:
        """The clocks once the present turn has ended and the next, if any, has begun."""
        by_player = dict(self.by_player)
        if self.turn is not None and self.turn in by_player:
            clock = by_player[self.turn].charged(time - self.since)
            by_player[self.turn] = clock.credited() if by_move else clock
        return Clocks(by_player, turn, time)

    def postponed(self, by: int) -> Clocks:
        """The clocks as they would be if the turn had begun so much later."""
        return replace(self, since=self.since + by)
