"""SGF's `RE`, as people spell it and as the format does."""

from __future__ import annotations

import re
from typing import NamedTuple

from plyboard.game.game import timeline_of
from plyboard.go.formats.sgf_numbers import folded, read_number, write_number
from plyboard.go.game.game import GoGame
from plyboard.go.notation.moves import sgf_colour
from plyboard.go.variants import BLACK, WHITE
from plyboard.rules import Status

_DRAW = "0"
_STANDARD = re.compile(r"[BW]\+([0-9]+(\.[0-9]+)?|R|Resign|T|Time|F|Forfeit)?|0|Draw|Void|\?")
_WITHOUT_WINNER = {"0": _DRAW, "draw": _DRAW, "jigo": _DRAW, "void": "Void", "?": "?"}
_WIN = re.compile(r"(?P<winner>b|black|w|white) ?\+ ?(?P<margin>.*)")
_WAYS_TO_WIN = {
    "": "",
    **dict.fromkeys(("r", "res", "resign", "resignation"), "R"),
    **dict.fromkeys(("t", "time", "timeout"), "T"),
    **dict.fromkeys(("f", "forfeit"), "F"),
}
_REASONS = {"R": "resignation", "T": "timeout", "F": "forfeit"}


class Result(NamedTuple):
    """What a value of `RE` says."""

    winner: str | None
    is_by_count: bool
    """Whether it is a margin or a draw, and not a resignation or the like."""
    spelling: str
    """The value as SGF spells it. A remark in parentheses stays, since it has no other place."""

    def status(self) -> Status | None:
        """The ending, unless the game is void or its result unknown."""
        if self.winner is None:
            return Status("draw", (), "score") if self.spelling.strip()[0] in "0D" else None
        way = self.spelling.partition("+")[2][:1]
        return Status("won", (self.winner,), "score" if self.is_by_count else _REASONS.get(way))


def read_result(text: str) -> Result | None:
    """The result in a value, or `None` for other text.

    >>> read_result("w + 2,5")
    Result(winner='white', is_by_count=True, spelling='W+2.5')
    """
    verdict, parenthesis, remark = text.partition("(")
    plain, winner = folded(verdict), None
    if plain in _WITHOUT_WINNER:
        spelling = _WITHOUT_WINNER[plain]
    elif (win := _WIN.fullmatch(plain)) and (margin := _margin(win["margin"])) is not None:
        winner = BLACK if win["winner"].startswith("b") else WHITE
        spelling = f"{sgf_colour(winner)}+{margin}"
    else:
        return None
    is_by_count = spelling[-1].isdigit()
    if _STANDARD.fullmatch(verdict.strip()):
        return Result(winner, is_by_count, text)
    return Result(winner, is_by_count, f"{spelling} ({remark}" if parenthesis else spelling)


def write_result(game: GoGame) -> str:
    """The value of `RE` for a finished game."""
    status = game.status()
    if not status.winner:
        return _DRAW
    if status.reason == "score" and not timeline_of(game).verdict:
        margin = write_number(abs(game.score().margin))
    else:
        margin = {"resignation": "R", "timeout": "T"}.get(str(status.reason), "F")
    return f"{sgf_colour(status.winner)}+{margin}"


def _margin(text: str) -> str | None:
    """SGF's spelling of what follows the `+`."""
    if text in _WAYS_TO_WIN:
        return _WAYS_TO_WIN[text]
    number = read_number(text)
    if number and number.is_alone and number.value >= 0 and not number.counts_stones:
        return write_number(number.value)
    return None
