"""Time controls, read from text such as `300+3`. All times here are whole milliseconds."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from plyboard.core import checks
from plyboard.errors import OptionError

MAX_STAGES = 10
"""The most stages that a time control may have."""

_SECONDS = r"\d{1,8}(?:\.\d{1,3})?"
_STAGE = re.compile(
    rf"(?:(?P<moves>[1-9]\d{{0,3}})/)?(?P<time>{_SECONDS})"
    rf"(?:\+(?:(?P<increment>{_SECONDS})|(?P<delay>{_SECONDS})d"
    rf"|(?P<periods>[1-9]\d{{0,2}})x(?P<period>{_SECONDS})))?",
    re.ASCII | re.IGNORECASE,
)
_MINUTES_AND_SECONDS = re.compile(r"\d\d?:\d\d\b")  # As in 5:00, which is not meant as stages.
_LATEST = 10**11
_NO_CLOCK = (None, "-")  # The dash is PGN's.
_EXAMPLES = "'300', '300+3', '120+12d', '40/5400:1800+30', '600+5x30' or '1/86400', in seconds"


class Stage(NamedTuple):
    """Part of a time control. Its `time` is added to the clock when it begins."""

    moves: int = 0
    """How many turns it lasts, or 0 for the rest of the game."""
    time: int = 0
    increment: int = 0
    delay: int = 0
    periods: int = 0
    """The number of byo-yomi periods, each as long as `period`."""
    period: int = 0


class TimeControl(NamedTuple):
    """One player's stages, of which the last is repeated if it has a number of moves."""

    text: str
    stages: tuple[Stage, ...]

    def stage_after(self, turns: int) -> tuple[Stage, bool]:
        """The stage of the turn that follows so many, and whether it begins with that turn."""
        for stage in self.stages[:-1]:
            if turns < stage.moves:
                return stage, turns == 0
            turns -= stage.moves
        last = self.stages[-1]
        return last, (turns % last.moves if last.moves else turns) == 0


def milliseconds(seconds: float) -> int:
    """A time as the clocks count it. Whole numbers keep every sum exact."""
    return round(seconds * 1000)


def read_time(name: str, value: object) -> int:
    """A moment that is given in seconds. One in milliseconds since 1970 is out of range."""
    return milliseconds(checks.number(f"{name}, in seconds,", value, -_LATEST, _LATEST))


def seconds(milliseconds: int) -> float:
    """A time as users get it."""
    return milliseconds / 1000


def read_controls(given: object, players: Sequence[str]) -> dict[str, TimeControl]:
    """The control of each player who has one, from one text or a mapping of every player's."""
    if not isinstance(given, Mapping):
        return {} if given in _NO_CLOCK else dict.fromkeys(players, read_control(given))
    texts = checks.mapping("clock", given, players)
    if missing := [player for player in players if player not in texts]:
        raise OptionError(f"clock has nothing for {missing[0]}; give None for no clock")
    timed = (player for player in players if texts[player] not in _NO_CLOCK)
    return {player: read_control(texts[player], f"{player}'s clock") for player in timed}


def read_control(given: object, name: str = "the clock") -> TimeControl:
    """The control that a text spells: PGN's `TimeControl`, with a delay or byo-yomi too."""
    if not isinstance(given, str):
        raise OptionError(f"{name} must be text, not {checks.brief(given)}; write {_EXAMPLES}")
    fields = given.split(":", MAX_STAGES)
    if len(fields) > MAX_STAGES:
        raise OptionError(f"{name} is over the limit of {MAX_STAGES} stages")
    found = [each for field in fields if (each := _STAGE.fullmatch(field.strip()))]
    if len(found) < len(fields) or _MINUTES_AND_SECONDS.match(given):
        raise OptionError(f"cannot read {name} {checks.brief(given)}; write {_EXAMPLES}")
    text, stages = ":".join(each[0] for each in found).lower(), tuple(map(_stage, found))
    if fault := _fault(stages):
        raise OptionError(f"{name} {text!r} {fault}")
    first = stages[0]
    if stages == (Stage(moves=1, time=first.time),):
        # This is how chess.com writes a fixed time a move. What is left of it is not carried
        # over, so it works as one period of byo-yomi does.
        stages = (Stage(periods=1, period=first.time),)
    elif not first.time:  # As in `0+1`, where the first move needs its increment beforehand.
        stages = (first._replace(time=first.increment), *stages[1:])
    return TimeControl(text, stages)


def _stage(found: re.Match[str]) -> Stage:
    fields = found.groupdict("0")
    counts = {name: int(fields.pop(name)) for name in ("moves", "periods")}
    times = {name: milliseconds(float(value)) for name, value in fields.items()}
    return Stage(**counts, **times)


def _fault(stages: Sequence[Stage]) -> str | None:
    first = stages[0]
    if not all(stage.moves for stage in stages[:-1]):
        return "needs a number of moves in every stage but the last, as in '40/5400:1800'"
    if any(stage.periods for stage in stages) and first.moves:
        return "has both byo-yomi and stages"
    if not (first.time or first.increment or first.delay or first.period):
        return "leaves no time for the first move"
    if first.periods and not first.period:
        return "has byo-yomi periods of no length"
    return None
