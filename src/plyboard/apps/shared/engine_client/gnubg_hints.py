"""Reading the answers of GNU Backgammon's `hint` and `eval`. `ValueError` means a senseless one."""

from __future__ import annotations

import re
from typing import NamedTuple

from plyboard.backgammon.bot.outcomes import Chances
from plyboard.core.checks import brief

_VALUE = r"[-+]?\d{1,9}\.\d+%?"
_CHANCE = r"\s+(-?\d\.\d+)"  # Rounding can leave a minus before a 0.
_CHANCES = rf"{_CHANCE * 3}\s+-\s+-?\d\.\d+{_CHANCE * 2}"
_PLAY = re.compile(rf"\d+\.\s+Cube\w+ \d-ply\s+(.+?)\s+(?:Eq\.|MWC):\s+({_VALUE}).*{_CHANCES}")
_CUBE_ACTION = re.compile(rf"\d\. (?:No (?:re)?(double)|\w+, (take|pass))\s+({_VALUE})")
_EVALUATION = re.compile(rf"(?:static|\d ply):{_CHANCE * 5}\s+({_VALUE})\s+({_VALUE})")


class Hint(NamedTuple):
    """What a move is worth to a player: an equity, or a chance to win the match."""

    value: float
    chances: Chances
    answer: str | None = None
    """The cube action that the opponent should answer with."""


def read_plays(answer: str) -> dict[str, Hint]:
    """The plays by their text, best first."""
    found = _found(_PLAY, answer)
    return {play: Hint(_value(value), _chances(chances)) for play, value, *chances in found}


def read_cube(answer: str) -> dict[str, Hint]:
    """For the side on roll: `roll`, and a double that meets `take` or `drop`."""
    chances = _chances(_found(re.compile(_CHANCES), answer)[0])
    names = {"double": "roll", "take": "take", "pass": "drop"}
    hints = {
        names[no_double or reply]: Hint(_value(value), chances)
        for no_double, reply, value in _found(_CUBE_ACTION, answer)
    }
    if len(hints) < len(names):
        raise ValueError(f"{brief(answer)}, which lacks a cube action")
    return hints


def read_evaluation(answer: str, *, has_cube: bool) -> Hint:
    """The deepest evaluation, for the side on roll."""
    *chances, cubeless, cubeful = _found(_EVALUATION, answer)[-1]
    return Hint(_value(cubeful if has_cube else cubeless), _chances(chances))


def _found(pattern: re.Pattern[str], answer: str) -> list[list[str]]:
    if not (found := pattern.findall(answer)):
        raise ValueError(f"{brief(answer)}, which has no evaluation")
    return [list(groups) for groups in found]


def _value(text: str) -> float:
    return float(text[:-1]) / 100 if text.endswith("%") else float(text)


def _chances(texts: list[str]) -> Chances:
    return Chances(*(max(0.0, float(text)) for text in texts))
