"""The base of the formats that hold one line of play, and are read into a whole game at once."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from plyboard.game import Game
from plyboard.game.game import timeline_of
from plyboard.records.format import Format
from plyboard.records.node import Node
from plyboard.records.record import Record


class MainLineFormat(Format):
    """Each node is a player's ply. The record keeps the game itself, which knows the rolls.

    A node that came from that game has the property `ply`: its place in the history, and its text.
    """

    holds_comments = False

    def from_game(self, game: Game[Any]) -> Record:
        return self.record_of(game, {})

    def record_of(self, game: Game[Any], tags: Mapping[str, str]) -> Record:
        """The record of a game with some tags."""
        return Record(self, dict(tags), _fill, {"game": game.copy()})

    def new_game(self, record: Record) -> Game[Any]:
        game = _kept_game(record).copy()
        while game.undo():
            pass
        return game

    def play(self, game: Game[Any], node: Node) -> None:
        if node.move is None:
            return
        timeline, kept = timeline_of(game), timeline_of(_kept_game(node.record))
        place = timeline.ply_count
        is_unedited = node.properties.get("ply") == [str(place), node.move]
        if is_unedited and kept.plies[place].before == timeline.position:
            timeline.follow(kept)  # This puts the ply back with the rolls that it had.
        else:
            game.play(node.move)


def _kept_game(record: Record) -> Game[Any]:
    game: Game[Any] = record.options["game"]
    return game


def _fill(record: Record, root: Node) -> None:
    timeline, node = timeline_of(_kept_game(record)), root
    for place, ply in enumerate(timeline.plies):
        if not timeline.is_automatic(ply):
            text = ply.text
            node = node.append(text)
            node.properties["ply"] = [str(place), text]
