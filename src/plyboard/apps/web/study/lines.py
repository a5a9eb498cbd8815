"""The move list beside the board: a game's history, or one line through a record's tree."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from plyboard.core import checks
from plyboard.game import Game, Ply
from plyboard.game.game import timeline_of
from plyboard.records import Node, Record
from plyboard.rules import CHANCE


class GameLine:
    """A game's history. A place is a number of plies, and `None` is the game as it stands."""

    is_live = True
    record_number = None

    def __init__(self, game: Game[Any], texts: Sequence[str] = ()) -> None:
        """`texts` are those of the first plies, if the caller has them already."""
        self._game = game
        # Some games' notation is slow to write, so the text of each listed ply is kept.
        self._listed: list[Ply[Any]] = timeline_of(game).plies[: len(texts)]
        self._texts = list(texts)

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
        moves = [
            {
                "at": count,
                "text": text,
                "is_roll": ply.player == CHANCE,
                "is_action": bool(ply.action),
            }
            for count, (ply, text) in enumerate(zip(self._listed, self._texts, strict=True), 1)
        ]
        return {
            "is_live": True,
            "is_present": self.is_present(place),
            "moves": moves,
            "at": self._plies_at(place),
        }

    def to_text(self, format_name: str, place: object) -> str:
        """The whole game in a format, whatever the place."""
        return Record.from_game(self._game, format_name).to_text()

    def _update_list(self) -> None:
        """Drop the plies that have been taken back, and write the texts of the new ones."""
        history = self._game.history
        kept = min(len(self._listed), len(history))
        while kept and self._listed[kept - 1] is not history[kept - 1]:
            kept -= 1
        self._texts[kept:] = [ply.text for ply in history[kept:]]
        self._listed[kept:] = history[kept:]

    def _ply_count(self) -> int:
        return timeline_of(self._game).ply_count

    def _plies_at(self, place: object) -> int:
        most = self._ply_count()
        return most if place is None else checks.whole_number("at", place, 0, most)


class RecordLine:
    """A record's tree. A place is a node's number in the order of `walk`; `None` is the root."""

    is_live = False

    def __init__(self, record: Record) -> None:
        self.record_number = record.number
        self._record = record
        self._nodes = list(record.root.walk())
        self._places = {node: place for place, node in enumerate(self._nodes)}

    def is_present(self, place: object) -> bool:
        """No place of a record is a game in play."""
        return False

    def game_at(self, place: object) -> Game[Any]:
        """The game at a node."""
        return self._node(place).game()

    def describe(self, place: object) -> dict[str, Any]:
        """The line through a node, with the node's comment and the ways on from it."""
        here, line = self._node(place), self._line_through(place)
        return {
            "is_live": False,
            "is_present": False,
            "moves": list(map(self._entry, line[1:])),
            "at": self._places[here],
            "tags": dict(self._record.tags),
            "comment": f"{here.comment_before} {here.comment}".strip(),
            "branches": list(map(self._entry, here.children)) if _forks(here) else [],
        }

    def to_text(self, format_name: str, place: object) -> str:
        """The whole record in its own format, and in another the line through a place."""
        if format_name == self._record.format:
            return self._record.to_text()
        game = self._line_through(place)[-1].game()
        return Record.from_game(game, format_name).to_text()

    def _line_through(self, place: object) -> list[Node]:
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
        has_alternatives = node.parent is not None and _forks(node.parent)
        return {"at": self._places[node], "text": node.move or "…", "forks": has_alternatives}


def _forks(node: Node) -> bool:
    return len(node.children) > 1
