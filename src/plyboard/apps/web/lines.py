"""The move list beside the board: a game's history, or one line through a record's tree."""

from __future__ import annotations

from typing import Any

from plyboard.core import checks
from plyboard.game import Game, Ply
from plyboard.game.game import timeline_of
from plyboard.records import Node, Record
from plyboard.rules import CHANCE


class GameLine:
    """A place is a number of plies, and `None` is the game as it stands."""

    is_live = True

    def __init__(self, game: Game[Any]) -> None:
        self._game = game
        self._texts: list[tuple[Ply[Any], str]] = []  # Some games' notation is slow to write.

    def game_at(self, place: object) -> Game[Any]:
        """The game itself, or a copy that is taken back to a place."""
        if (count := self._count(place)) == timeline_of(self._game).ply_count:
            return self._game
        game = self._game.copy()
        timeline_of(game).take_back_to(count)
        return game

    def describe(self, place: object) -> dict[str, Any]:
        """The list, and where in it a place is."""
        plies, texts = timeline_of(self._game).plies, self._texts
        while texts and (len(texts) > len(plies) or texts[-1][0] is not plies[len(texts) - 1]):
            texts.pop()
        texts += [(ply, ply.text) for ply in plies[len(texts) :]]
        moves = [
            {"at": count, "text": text, "is_roll": ply.player == CHANCE}
            for count, (ply, text) in enumerate(texts, 1)
        ]
        return {"is_live": True, "moves": moves, "at": self._count(place)}

    def _count(self, place: object) -> int:
        most = timeline_of(self._game).ply_count
        return most if place is None else checks.whole_number("at", place, 0, most)


class RecordLine:
    """A place is a node's number in the order of `walk`, and `None` is the root."""

    is_live = False

    def __init__(self, record: Record) -> None:
        self.record = record
        self._nodes = list(record.root.walk())
        self._places = {node: place for place, node in enumerate(self._nodes)}

    def game_at(self, place: object) -> Game[Any]:
        """The game at a node."""
        return self._node(place).game()

    def describe(self, place: object) -> dict[str, Any]:
        """The line through a node, with the node's comment and the ways on from it."""
        here, line = self._node(place), self.through(place)
        return {
            "is_live": False,
            "moves": list(map(self._entry, line[1:])),
            "at": self._places[here],
            "tags": dict(self.record.tags),
            "comment": f"{here.comment_before} {here.comment}".strip(),
            "branches": list(map(self._entry, here.children)) if here.children[1:] else [],
        }

    def through(self, place: object) -> list[Node]:
        """The nodes from the root to a place, and on to the end of its line."""
        line = [self._node(place)]
        while line[-1].parent:
            line.append(line[-1].parent)
        line.reverse()
        while line[-1].children:
            line.append(line[-1].children[0])
        return line

    def _node(self, place: object) -> Node:
        return self._nodes[checks.whole_number("at", place or 0, 0, len(self._nodes) - 1)]

    def _entry(self, node: Node) -> dict[str, Any]:
        forks = bool(node.parent and node.parent.children[1:])
        return {"at": self._places[node], "text": node.move or "…", "forks": forks}
