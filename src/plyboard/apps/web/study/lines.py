"""The move list of a game in play."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from plyboard.apps.web.study.entries import Entry, round_fields, turn_fields
from plyboard.apps.web.study.numbering import Count, Numbering, only_rolls
from plyboard.apps.web.wording.labels import ply_label
from plyboard.core import checks
from plyboard.game import Game, Ply
from plyboard.game.game import timeline_of
from plyboard.records import Record
from plyboard.rules import CHANCE


class _Listed(NamedTuple):
    ply: Ply[Any]
    entry: Entry
    count_after: Count


class GameLine:
    """A game's history. A place is a number of plies, and `None` is the game as it stands."""

    def __init__(self, game: Game[Any], texts: Sequence[str] = ()) -> None:
        """`texts` are those of the first plies, if the caller has them already."""
        self._game = game
        self._numbering = Numbering(game)
        self._given = list(zip(timeline_of(game).plies, texts, strict=False))
        # Some games' notation is slow to write, so each listed ply is kept.
        self._listed: list[_Listed] = []

    def is_present(self, place: object) -> bool:
        """Whether a place is the game as it stands."""
        return place is None or place == self._ply_count()

    def game_at(self, place: object) -> Game[Any]:
        """The game itself, or a copy that is taken back to a place."""
        count = self._plies_at(place)
        if count == self._ply_count():
            return self._game
        earlier = self._game.copy()
        timeline_of(earlier).take_back_to(count)
        return earlier

    def describe(self, place: object) -> dict[str, Any]:
        """The list, and where in it a place is."""
        self._update_list()
        at, moves = self._plies_at(place), self._entries()
        return {
            "is_live": True,
            "is_present": self.is_present(place),
            "moves": moves,
            "counts_each_move": self._numbering.counts_each_move,
            "at": at,
            "current": next((each["at"] for each in reversed(moves) if each["at"] <= at), 0),
        }

    def to_text(self, format_name: str, place: object) -> str:
        """The whole game in a format, whatever the place."""
        return Record.from_game(self._game, format_name).to_text()

    def _entries(self) -> list[Entry]:
        """A throw of the dice is left out, once what came up can stand for it."""
        entries, parent = [], 0
        for count, (ply, entry, _) in enumerate(self._listed, 1):
            if count == len(self._listed) or not only_rolls(ply):
                entries.append({**entry, "at": count, "plies": count, "parent": parent})
                parent = count
        return entries

    def _update_list(self) -> None:
        """Drop the plies that have been taken back, and list the new ones."""
        history, listed = timeline_of(self._game).plies, self._listed
        kept = min(len(listed), len(history))
        while kept and listed[kept - 1].ply is not history[kept - 1]:
            kept -= 1
        del listed[kept:]
        count = listed[-1].count_after if listed else self._numbering.start
        for index, ending in enumerate(self._round_ends_from(kept), kept):
            ply = history[index]
            entry = {"label": ply_label(ply, self._text_of(index, ply)), **ending}
            if not ply.action:
                count = self._numbering.after(count, ply)
                entry |= turn_fields(ply, count)
            if ending:
                count = count.next_round()
            listed.append(_Listed(ply, entry, count))

    def _round_ends_from(self, first: int) -> list[Entry]:
        """The `round_fields` of each ply from one on."""
        if first == self._ply_count():
            return []
        timeline, endings = timeline_of(game := self._game.copy()), []
        while timeline.ply_count > first:
            endings.append({} if timeline.plies[-1].player == CHANCE else round_fields(game))
            timeline.take_back_to(timeline.ply_count - 1)
        return endings[::-1]

    def _text_of(self, index: int, ply: Ply[Any]) -> str:
        is_given = index < len(self._given) and self._given[index][0] is ply
        return self._given[index][1] if is_given else ply.text

    def _ply_count(self) -> int:
        return timeline_of(self._game).ply_count

    def _plies_at(self, place: object) -> int:
        most = self._ply_count()
        return most if place is None else checks.whole_number("at", place, 0, most)
