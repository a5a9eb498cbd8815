"""The limits of UCI's `go` command, as the effort of a search."""

from __future__ import annotations

import itertools
import math
from collections.abc import Mapping

from plyboard.core import checks
from plyboard.errors import OptionError
from plyboard.search import Effort, Limits
from plyboard.search.effort import MAX_DEPTH

_NUMBERS = ("wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime")
_GO_WORDS = (*_NUMBERS, "searchmoves", "ponder", "infinite")
_MOST_DIGITS = 15
_ENDLESS_SECONDS = 1e6
_MOVES_TO_COME = 30  # The clock is shared among so many moves, unless `movestogo` says.
_INCREMENT_USED = 0.75
_DEPTH_BEFORE_MATE = 2  # A short search finds the move to give if there turns out to be no mate.


class UciEffort(Effort):
    """The effort that the words after `go` allow. The first limit to be reached ends the search."""

    def __init__(self, level: str, words: list[str], player: str) -> None:
        given = _read_numbers(words)
        seconds = _seconds_for_move(given, player)
        self.is_on_the_clock = seconds is not None
        if seconds is None and ("infinite" in words or "nodes" in given):
            seconds = _ENDLESS_SECONDS
        depth = min(max(given["depth"], 1), MAX_DEPTH) if "depth" in given else None
        # A mate is counted in moves, and a depth in plies.
        self.moves_to_mate = min(given.get("mate", 0), math.ceil((depth or MAX_DEPTH) / 2))
        if self.moves_to_mate:
            depth = min(depth or MAX_DEPTH, _DEPTH_BEFORE_MATE)
        super().__init__(level, seconds, depth)
        self._nodes = given.get("nodes", math.inf)
        self.work_left = min(self.work_left, self._nodes)

    def limit(self, levels: Mapping[str, Limits]) -> int:
        """Apply the level's bounds, but allow no more work than `nodes` does."""
        depth = super().limit(levels)
        self.work_left = min(self.work_left, self._nodes)
        return depth


def search_moves(words: list[str]) -> list[str]:
    """The moves that are listed after `searchmoves`."""
    _, _, rest = " ".join(words).partition("searchmoves")
    return list(itertools.takewhile(lambda word: word not in _GO_WORDS, rest.split()))


def _read_numbers(words: list[str]) -> dict[str, int]:
    """The numbers of a `go` command, by name. A negative one counts as 0."""
    numbers = {}
    for name, text in itertools.pairwise([*words, ""]):
        if name in _NUMBERS:
            if not (text.removeprefix("-").isdecimal() and len(text) <= _MOST_DIGITS):
                raise OptionError(f"{name} needs a number, not {checks.brief(text)}")
            numbers[name] = max(int(text), 0)
    return numbers


def _seconds_for_move(given: dict[str, int], player: str) -> float | None:
    """The fixed time or a share of the player's clock, whichever is less, if either is given."""
    milliseconds: list[float] = [given["movetime"]] if "movetime" in given else []
    side = "w" if player == "white" else "b"
    if (clock := given.get(f"{side}time")) is not None:
        moves_to_come = given.get("movestogo") or _MOVES_TO_COME
        share = clock / moves_to_come + _INCREMENT_USED * given.get(f"{side}inc", 0)
        milliseconds.append(min(share, clock / 2))
    return min(min(milliseconds) / 1000, _ENDLESS_SECONDS) if milliseconds else None
