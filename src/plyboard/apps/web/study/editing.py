"""What a reader may do to a record: add moves, take them away again, and promote a variation."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from plyboard.apps.web.study.record_tree import RecordTree
from plyboard.apps.web.study.steps import Step
from plyboard.errors import IllegalMoveError, ParseError
from plyboard.game import Game
from plyboard.records import Node
from plyboard.records.results import UNKNOWN
from plyboard.rules import CHANCE, RandomSource, Status

MAX_ADDED_MOVES = 2000
"""The most moves that can be added to a record through one `BoardHost`."""

_TAGS_OF_THE_ENDING = ("result", "re", "termination")


class Editor:
    """Changes a record and its steps alike, and keeps the record's result true."""

    def __init__(self, tree: RecordTree) -> None:
        self._tree, self._record = tree, tree.record
        self._dice = RandomSource(None)
        self._added: set[int] = set()  # By their places.
        self._repeats: set[int] = set()  # Those of them that only say the last move again.
        # The end of the line that had the result, with the tags that it has given up.
        self._set_aside: tuple[Step, dict[str, str]] | None = None

    def play(self, step: Step, moves: Sequence[object]) -> Step:
        """Follow some moves from a step, and add those that the record lacks."""
        game = self._tree.game_at(step)
        own_moves = [game.play(move).move for move in moves]  # A bad one changes nothing.
        while own_moves and (child := _child_with(step, own_moves[0])):
            step = child
            del own_moves[0]
        if not own_moves:
            return step
        if len(self._added) + len(own_moves) > MAX_ADDED_MOVES:
            message = f"at most {MAX_ADDED_MOVES:,} moves can be added to a record; delete some"
            raise IllegalMoveError(message, "record-full")
        self._record.handler.pin_guesses(self._record)
        try:
            step = self._fork_at(step)
            for move in own_moves:
                step = self._add(step, move)
        finally:
            self._tree.note_edit()
        return step

    def can_remove(self, step: Step) -> bool:
        """Only what a page has added can be taken away."""
        return step.place in self._added

    def remove(self, step: Step) -> Step:
        """Take a step away with all that follow it, and return the one before."""
        if step.parent is None or not self.can_remove(step):
            raise IllegalMoveError("only moves that were added here can be deleted", "not-added")
        parent = step.parent
        if step.node:
            step.node.remove()
        self._tree.cut(parent, step)
        gone = {each.place for each in step.walk()}
        self._added -= gone
        self._repeats -= gone
        if parent.place in self._repeats and not parent.children:
            return self.remove(parent).children[0]  # That is the move which it repeated.
        self._restore_ending()
        self._tree.note_edit()
        return parent

    def promotable(self, step: Step) -> Step | None:
        """The first step of the variation that a step is in, if the record has that variation."""
        first = next((each for each in step.way_back() if each.opens_variation), None)
        return first if first and first.node and not step.fault else None

    def promote(self, step: Step) -> None:
        """Let the variation that a step is in change places with the line that it leaves."""
        first = self.promotable(step)
        if not (first and first.node and first.parent):
            raise IllegalMoveError("this is no variation that can be promoted", "no-variation")
        self._record.handler.pin_guesses(self._record)
        if first.leaves_main_line and self._has_result():
            self._set_ending_aside()
        first.node.promote()
        first.parent.children.remove(first)
        first.parent.children.insert(0, first)
        self._restore_ending()
        self._tree.note_edit()

    def status(self) -> Status | None:
        """The ending that the record states, unless its main line has a bad move."""
        try:
            return self._record.status()
        except ParseError:
            return None

    def _main_end(self) -> Step:
        *_, end = self._tree.root.way_on()
        return end

    def _has_result(self) -> bool:
        status = self.status()
        return status is not None and status.is_over

    def _would_outrun_result(self, step: Step) -> bool:
        return step is self._main_end() and self._has_result()

    def _fork_at(self, step: Step) -> Step:
        """The step to add a move to, so that the move does not stand before the game's result."""
        if step.parent and step.entry.get("word") == "end":
            return step.parent
        is_in_file = step.node is not None and self._record.handler.holds_variations
        if not (is_in_file and step.parent and self._would_outrun_result(step)):
            return step
        # A variation stands in place of a move, so it begins by making the last one again.
        repeats = (each for each in step.parent.children if each.place in self._repeats)
        return next(repeats, None) or self._repeat(step.parent, step)

    def _repeat(self, parent: Step, step: Step) -> Step:
        original = step.node or self._record.root
        node = (original.parent or original).append(original.move)
        node.properties = {name: list(values) for name, values in original.properties.items()}
        repeat = self._tree.add_node(parent, node)
        self._added.add(repeat.place)
        self._repeats.add(repeat.place)
        return repeat

    def _add(self, step: Step, move: object) -> Step:
        may_hold = self._record.handler.holds_variations and not self._would_outrun_result(step)
        if step.node and may_hold:
            node = step.node.add(move)
            if known := _child_of_node(step, node):
                return known
            child = self._tree.add_node(step, node)
        else:
            game = _with_rolls(self._tree.game_at(step), move, self._dice)
            child = self._tree.add_trial(step, game)
        self._added.add(child.place)
        return child

    def _set_ending_aside(self) -> None:
        tags = self._record.tags
        ending = {name: tags[name] for name in tags if name.lower() in _TAGS_OF_THE_ENDING}
        if set(ending.values()) - {UNKNOWN}:
            self._set_aside = self._main_end(), ending
        for name in ending:
            if name.lower() == "result":
                tags[name] = UNKNOWN
            else:
                del tags[name]

    def _restore_ending(self) -> None:
        if self._set_aside and self._set_aside[0].node is self._main_end().node:
            self._record.tags.update(self._set_aside[1])
            self._set_aside = None


def _child_with(step: Step, move: object) -> Step | None:
    return next((child for child in step.children if child.move == move), None)


def _child_of_node(step: Step, node: Node) -> Step | None:
    return next((child for child in step.children if child.node is node), None)


def _with_rolls(game: Game[Any], move: object, dice: RandomSource) -> Game[Any]:
    """The game after a move. A record leaves the dice to its file, so here they are thrown."""
    game.play(move)
    while game.turn == CHANCE and not game.status().is_over:
        game.play(game.position.draw(dice))
    return game
