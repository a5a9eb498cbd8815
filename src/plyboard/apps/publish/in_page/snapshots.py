"""A game and a record behind a board, each with a snapshot from which it can be made again.

Visitors' browsers keep these snapshots, so a later release must still read them.
"""

from __future__ import annotations

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from plyboard.apps.shared.players import Player
from plyboard.apps.web.hosted_game import HostedGame
from plyboard.apps.web.study.editing import Editor
from plyboard.apps.web.study.hosted_record import HostedRecord
from plyboard.apps.web.study.record_tree import RecordTree
from plyboard.apps.web.study.steps import Step
from plyboard.core import checks
from plyboard.errors import ParseError
from plyboard.game import Game, Ply
from plyboard.records import Record
from plyboard.rules import CHANCE, RandomSource
from plyboard.rules.hooks import plain_move

Snapshot = Mapping[str, Any]


def own_moves(game: Game[Any], texts: Sequence[str]) -> list[object]:
    """The moves of a line from a game's position, each given by its `str`."""
    further = game.copy()
    return [further.play(plain_move(further.position, text)).move for text in texts]


class StoredGame(HostedGame):
    """Its snapshot is the save with every undone move redone, and how many to undo again."""

    def __init__(
        self, game: Game[Any], computers: dict[str, Player], snapshot: Snapshot | None, version: int
    ) -> None:
        super().__init__(game, computers)
        if snapshot is not None:
            self._restore(snapshot)
        self._version, self._ply_of_version = version, self._timeline.latest

    def snapshot(self) -> Snapshot:
        """The game with its redo list, and the dice that an undo has promised to throw again."""
        whole = self._game.copy()
        while whole.redo():
            pass
        redone = {id(ply) for plies, _ in self._timeline.undone for ply in plies}
        last = self._game.last_ply
        return {
            "save": whole.to_dict(),
            "undone": len(self._timeline.undone),
            "rolls": [str(roll.move) for roll in self._rolls_taken_back if id(roll) not in redone],
            "is_dismissed": last is not None and last is self._dismissed_ply,
        }

    def _restore(self, snapshot: Snapshot) -> None:
        # Of a roll that is to come again, only the player and the move are read.
        here = self._game.position
        rolls = checks.instance("rolls", snapshot["rolls"], list)
        if rolls and self._timeline.is_seeded:
            raise ParseError("a game with a seed has no rolls to throw again")
        self._rolls_taken_back = tuple(Ply(CHANCE, roll, None, here, here) for roll in rolls)
        for _ in range(
            checks.whole_number("undone", snapshot["undone"], 0, self._timeline.ply_count)
        ):
            self._undo()
        if snapshot["is_dismissed"]:
            self._dismissed_ply = self._game.last_ply


class StoredRecord(HostedRecord):
    """Its snapshot lists the visitor's edits, since not every format can hold variations."""

    _editor: _ListingEditor

    def __init__(self, record: Record, snapshot: Snapshot | None, version: int) -> None:
        super().__init__(record)
        self._seed = secrets.randbits(32) if snapshot is None else snapshot["seed"]
        self._editor = _ListingEditor(self._tree, self._seed)
        for edit in [] if snapshot is None else snapshot["edits"]:
            self._editor.repeat(edit)
        self._tree.version = version
        self._facts = self._find_facts()

    def snapshot(self) -> Snapshot:
        """The edits, and the seed of the dice that were thrown in added variations."""
        return {"edits": self._editor.edits, "seed": self._seed}


class _ListingEditor(Editor):
    """The same edits with the same seed give the same places, by which an edit names its step."""

    def __init__(self, tree: RecordTree, seed: int) -> None:
        super().__init__(tree)
        self._dice = RandomSource(seed)
        self.edits: list[dict[str, Any]] = []

    def repeat(self, edit: Mapping[str, Any]) -> None:
        """Make one of another editor's `edits`."""
        step = self._tree.step_at(edit["at"])
        match checks.one_of("edit", edit["edit"], ("play", "remove", "promote")):
            case "play":
                self.play(step, own_moves(self._tree.game_at(step), edit["moves"]))
            case "remove":
                self.remove(step)
            case "promote":
                self.promote(step)

    def play(self, step: Step, moves: Sequence[object]) -> Step:
        version, game = self._tree.version, self._tree.game_at(step)
        reached = super().play(step, moves)
        if self._tree.version != version:  # To follow moves that the record has is no edit.
            texts = [str(game.play(move).move) for move in moves]
            self.edits.append({"edit": "play", "at": step.place, "moves": texts})
        return reached

    def remove(self, step: Step) -> Step:
        earlier = list(self.edits)  # One removal may cause another, which must not be listed too.
        reached = super().remove(step)
        self.edits = [*earlier, {"edit": "remove", "at": step.place}]
        return reached

    def promote(self, step: Step) -> None:
        super().promote(step)
        self.edits.append({"edit": "promote", "at": step.place})
