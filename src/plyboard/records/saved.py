"""The JSON save as a record format, which every game has. It holds the main line alone."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from plyboard.core.json_text import MAX_JSON_SIZE
from plyboard.errors import OptionError, ParseError
from plyboard.game import Game, load
from plyboard.game.game import timeline_of
from plyboard.records.decoding import Source
from plyboard.records.format import Format, refuse
from plyboard.records.record import Node, Record


class SaveFormat(Format):
    """Each node is a player's ply. The record keeps the game itself, which knows the rolls."""

    name = "json"
    holds_many = False

    def read(self, source: Source, options: Mapping[str, Any]) -> Iterator[Record]:
        try:
            text, encoding = source.decode(source.whole(MAX_JSON_SIZE))
            record = self.from_game(load(text))
            record.encoding = encoding
        except ParseError as error:
            record = Record(self, {}, partial(refuse, error))
        yield record

    def from_game(self, game: Game[Any]) -> Record:
        return Record(self, {}, _fill, {"game": game.copy()})

    def new_game(self, record: Record) -> Game[Any]:
        game: Game[Any] = record.options["game"].copy()
        while game.undo():
            pass
        return game

    def play(self, game: Game[Any], node: Node) -> None:
        if node.move is None:
            return
        # A node that came from the game is put back with the rolls that it had.
        timeline = timeline_of(game)
        if node.properties.get("ply") == [str(timeline.ply_count), node.move]:
            timeline.follow(timeline_of(node.record.options["game"]))
        else:
            game.play(node.move)

    def dump(self, record: Record) -> str:
        if record.tags or any(node.comment or node.children[1:] for node in record.root.walk()):
            raise OptionError(
                "a JSON save holds no tags, comments or variations; write record.game()"
            )
        return record.game().to_json() + "\n"


def _fill(record: Record, node: Node) -> None:
    timeline = timeline_of(record.options["game"])
    for done, ply in enumerate(timeline.plies):
        if not timeline.is_automatic(ply):
            node = Node(record, node, ply.text, None)
            node.properties["ply"] = [str(done), ply.text]


SAVE = SaveFormat()
