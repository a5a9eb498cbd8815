"""What a search has found. `best_move` takes the first move of it, and `analyse` all."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

Unit = Literal["centipawns", "points", "equity"]


class Line(NamedTuple):
    """A candidate with the moves expected after it, and its values for the player who searched."""

    moves: tuple[Any, ...]
    chance: float | None = None
    score: float | None = None
    wins_in: int | None = None


class Findings(NamedTuple):
    """The lines of one search, best first. It may give more of them than were asked for."""

    lines: Sequence[Line]
    unit: Unit | None = None
    depth: int | None = None
    details: object = None
    look: Mapping[str, Any] = MappingProxyType({})
    """Options for the game's picture that show the details."""

    @property
    def best_move(self) -> Any:
        """The first move of the first line."""
        return self.lines[0].moves[0]


def without_values(moves: Iterable[Any]) -> Findings:
    """The findings of a player that can only put moves in order."""
    return Findings([Line((move,)) for move in moves])


def at_random(moves: Sequence[Any], random: Random) -> Findings:
    """One of the moves by lot, and then the others."""
    first = random.choice(moves)
    return without_values([first, *(move for move in moves if move != first)])


def forced_ending(moves: tuple[Any, ...], own_moves: int | None, *, is_win: bool) -> Line:
    """A line that wins or loses by force, after so many of the player's moves if that is known."""
    if is_win:
        return Line(moves, 1.0, None, own_moves)
    return Line(moves, 0.0, None, None if own_moves is None else -own_moves)


def capped(ranked: Iterable[Line]) -> list[Line]:
    """The lines, with none valued above one that ranks before it.

    A search looks less hard at the moves that it thinks worse, so their values can be too hopeful.
    """
    lines: list[Line] = []
    for line in ranked:
        if lines and line.wins_in is None and _worth(line) > _worth(lines[-1]):
            lines.append(line._replace(chance=lines[-1].chance, score=lines[-1].score))
        else:
            lines.append(line)
    return lines


def _worth(line: Line) -> tuple[float, float]:
    """The chance, and then the score. A certain win has no score, and is above any."""
    chance = -math.inf if line.chance is None else line.chance
    if line.score is None:
        return chance, math.inf if chance == 1 else -math.inf
    return chance, line.score
