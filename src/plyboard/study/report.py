"""`Review`: the judged moves of a game, as data, as tables, as a graph and as a record."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from plyboard.core.table_text import html_table, text_table
from plyboard.game import Game
from plyboard.records import Record
from plyboard.records.annotation import JUDGEMENTS
from plyboard.records.lookup import format_for_notes
from plyboard.search.findings import Unit
from plyboard.study.annotating import annotate
from plyboard.study.graph import draw_graph
from plyboard.study.judging import ReviewedPly, measure_for


@dataclass(frozen=True)
class Review:
    """The result of `plyboard.review`.

    - `plies` has a `ReviewedPly` for each move that a player made.
    - `accuracy` maps each player to a number from 0 to 1. It is `None` if all of that player's
      moves were forced or have no values.
    - `unit` is the unit of the candidates' scores.
    """

    plies: tuple[ReviewedPly, ...] = field(repr=False)
    accuracy: Mapping[str, float | None]
    unit: Unit | None
    _source: Game[Any] | Record = field(repr=False, compare=False)

    def record(self) -> Record:
        """Return a new record of the game, with evaluations, glyphs and better lines added.

        It keeps everything that the original record held.
        """
        source = self._source
        if isinstance(source, Record):
            record = source.copy()
        else:
            record = Record.from_game(source, format_for_notes(source))
        annotate(record, self.plies, self.unit)
        return record

    def svg(self, *, theme: str = "light", size: int = 720) -> str:
        """Return an SVG graph of the chances after each move, with the errors marked.

        `size` is its width in pixels.
        """
        return draw_graph(self.plies, tuple(self.accuracy), {"theme": theme, "size": size})

    def png(self, *, theme: str = "light", size: int = 720) -> bytes:
        """Return the same picture as `svg`, as a PNG. It needs the `pictures` extra."""
        from plyboard.drawing import svg_to_png

        return svg_to_png(self.svg(theme=theme, size=size))

    def to_dict(self) -> dict[str, Any]:
        """Return the whole review as plain data for JSON."""
        plies = [
            {
                "number": number,
                "player": each.ply.player,
                "played": each.played.to_dict(),
                "best": each.best.to_dict(),
                "loss": each.loss,
                "judgement": each.judgement,
                "is_forced": each.is_forced,
            }
            for number, each in enumerate(self.plies, 1)
        ]
        return {"accuracy": dict(self.accuracy), "unit": self.unit, "plies": plies}

    def __str__(self) -> str:
        parts = text_table(self._errors()), text_table(self._totals()), self._caveat()
        return "\n\n".join(filter(None, parts))

    def _repr_svg_(self) -> str:
        return self.svg()

    def _repr_html_(self) -> str:
        tables = html_table(self._totals(), self._caveat()) + html_table(self._errors())
        return f"<div>{self.svg()}{tables}</div>"

    def _caveat(self) -> str:
        unjudged = sum(each.loss is None for each in self.plies)
        return (
            f"{unjudged} of {len(self.plies)} moves got no values to judge by" if unjudged else ""
        )

    def _totals(self) -> list[list[str]]:
        rows = [["player", "accuracy", "inaccuracies", "mistakes", "blunders"]]
        for player, accuracy in self.accuracy.items():
            judgements = [each.judgement for each in self.plies if each.ply.player == player]
            counts = (str(judgements.count(name)) for name in JUDGEMENTS)
            rows.append([player, "-" if accuracy is None else f"{accuracy:.0%}", *counts])
        return rows

    def _errors(self) -> list[list[str]]:
        measure = measure_for(self.unit, len(self.accuracy))
        return [["ply", "player", "move", "judgement", f"{measure.name} lost", "best"]] + [
            [
                str(number),
                str(each.ply.player),
                each.played.text,
                each.judgement,
                measure.text(each.loss),
                each.best.text,
            ]
            for number, each in enumerate(self.plies, 1)
            if each.judgement and each.loss
        ]
