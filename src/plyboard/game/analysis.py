"""What `analyse` returns: ranked candidates, as data, as a table and as a picture."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import asdict, dataclass, field
from typing import Any, Generic, TypeVar

from plyboard.core.table_text import html_table, text_table
from plyboard.rules import CHANCE
from plyboard.search.findings import Unit

M_co = TypeVar("M_co", bound=Hashable, covariant=True)

_SCORE_FORMATS = {"centipawns": "+z.0f", "points": "+z.1f", "equity": "+z.3f"}
_MOVES_PRINTED = 8


@dataclass(frozen=True)
class Candidate(Generic[M_co]):
    """One move of an analysis, with its values for the player who makes it.

    - `move` is the move, and `text` is its usual notation.
    - `chance` is the expected result from 0 to 1, where a draw counts as a half.
    - `score` is the evaluation, in the analysis's `unit`.
    - `wins_in` is the number of the player's own moves to a forced win. It is negative for a forced
      loss.
    - `line` has the expected moves as text, starting with this one. The line is always legal.

    A value is `None` if the search does not provide it.
    """

    move: M_co
    text: str
    chance: float | None
    score: float | None
    wins_in: int | None
    line: tuple[str, ...]

    def to_dict(self) -> dict[str, Any]:
        """Return the fields as plain data for JSON. The move is written as `str(move)`."""
        return vars(self) | {"move": str(self.move), "line": list(self.line)}


@dataclass(frozen=True)
class Analysis(Generic[M_co]):
    """The ranked moves of one position, as `Game.analyse` and `Engine.analyse` return them.

    - `player` is the player to move. All values are from that player's side.
    - `candidates` has a `Candidate` for each move, best first.
    - `unit` is the unit of the scores: `centipawns`, `points`, `equity` or `None`.
    - `depth` is the number of plies searched, if the search goes by depth.
    - `details` is a frozen dataclass of game-specific values, or `None`.
    """

    player: str
    candidates: tuple[Candidate[M_co], ...]
    unit: Unit | None
    depth: int | None
    details: Any
    _draw: Callable[..., str] = field(repr=False, compare=False)

    def svg(self, **look: Any) -> str:
        """Return an SVG of the board, with the candidates as numbered arrows or marks.

        It takes the same options as the game's `svg`.
        """
        return self._draw(**look)

    def png(self, **look: Any) -> bytes:
        """Return the same picture as `svg`, as a PNG. It needs the `pictures` extra."""
        from plyboard.drawing import svg_to_png

        return svg_to_png(self.svg(**look))

    def to_dict(self) -> dict[str, Any]:
        """Return the whole analysis as plain data for JSON."""
        return {
            "player": self.player,
            "candidates": [candidate.to_dict() for candidate in self.candidates],
            "unit": self.unit,
            "depth": self.depth,
            "details": self.details and asdict(self.details),
        }

    def __str__(self) -> str:
        table = [text_table(self._rows())] if self.candidates else []
        return "\n".join([self._heading(), *table])

    def _repr_svg_(self) -> str:
        return self.svg()

    def _repr_html_(self) -> str:
        table = html_table(self._rows(), self._heading())
        style = "display:flex;flex-wrap:wrap;gap:1em;align-items:flex-start"
        return f'<div style="{style}">{self.svg()}{table}</div>'

    def _heading(self) -> str:
        if not self.candidates:
            return "a roll is due" if self.player == CHANCE else "the game is over"
        heading = f"{self.player} to play"
        if not has_values(self.candidates[0]):
            return f"{heading}: the search gave no values"
        return heading if self.details is None else f"{heading}: {self.details}"

    def _rows(self) -> list[list[str]]:
        return [["#", "move", "chance", self.unit or "ending", "line"]] + [
            [
                str(rank),
                candidate.text,
                chance_text(candidate.chance),
                score_text(candidate, self.unit),
                _continuation(candidate.line),
            ]
            for rank, candidate in enumerate(self.candidates, 1)
        ]


def has_values(candidate: Candidate[Any]) -> bool:
    """Whether anything is known of a move's worth."""
    return (candidate.chance, candidate.score, candidate.wins_in) != (None, None, None)


def chance_text(chance: float | None) -> str:
    """A chance as a percentage."""
    return "" if chance is None else f"{chance:.1%}"


def score_text(candidate: Candidate[Any], unit: Unit | None) -> str:
    """The forced ending in words, or else the score to as many places as its unit deserves."""
    if moves := candidate.wins_in:
        return f"wins in {moves}" if moves > 0 else f"loses in {-moves}"
    if candidate.score is None or unit is None:
        return ""
    return format(candidate.score, _SCORE_FORMATS[unit])


def _continuation(line: tuple[str, ...]) -> str:
    """The start of a line that has more than its candidate. Commas part moves that have spaces."""
    if len(line) == 1:
        return ""
    separator = ", " if any(" " in text for text in line) else " "
    return separator.join(line[:_MOVES_PRINTED]) + (" ..." if line[_MOVES_PRINTED:] else "")
