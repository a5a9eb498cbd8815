"""A record as a tree of steps with lasting numbers, which keeps up with changes from Python."""

from __future__ import annotations

from typing import Any

from plyboard.apps.web.study.entries import Entry
from plyboard.apps.web.study.steps import Step, StepMaker
from plyboard.core import checks
from plyboard.game import Game
from plyboard.game.game import timeline_of
from plyboard.records import Node, Record


class RecordTree:
    """A place is a node's number in the order of `walk` when the record was opened.

    Every other step gets a number after those, and no number is ever given twice.
    """

    def __init__(self, record: Record) -> None:
        self.record = record
        self.version = 0
        # The key of a step is its node, and whether it is only the roll of that node.
        self._places = {(node, False): place for place, node in enumerate(record.root.walk())}
        self._last_place = len(self._places) - 1
        self._steps: dict[int, Step] = {}
        self._stand_ins: dict[int, int] = {}  # Where the readers of the last steps to go are sent.
        self._read()

    def catch_up(self) -> None:
        """Read the record again, if Python has changed it."""
        if _contents(self.record) != self._contents:
            self._read()
            self.version += 1

    def note_edit(self) -> None:
        """Raise the version after a change that was made to the record and the steps alike."""
        self._contents = _contents(self.record)
        self.version += 1

    def step_at(self, place: object) -> Step:
        """The step at a place, or the nearest before it if that has been taken away."""
        place = checks.whole_number("at", 0 if place is None else place, 0, self._last_place)
        return self._steps.get(self._stand_ins.get(place, place), self.root)

    def game_at(self, step: Step) -> Game[Any]:
        """A new game. At a step that cannot be played, it stands before the bad move."""
        step = next(each for each in step.way_back() if not each.fault)
        if step.trial:
            return step.trial.copy()
        game = (step.node or self.record.root).game()
        if step.is_roll_of_node:
            timeline_of(game).take_back_to(step.ply_count)
        return game

    def add_node(self, parent: Step, node: Node) -> Step:
        """Give a node its steps, and return the last of them."""
        steps = self._maker.of_node(parent, node)
        for step in steps:
            key = (node, step.is_roll_of_node)
            self._places[key] = self._enter(step, self._places.get(key))
        return steps[-1]

    def add_trial(self, parent: Step, game: Game[Any], place: int | None = None) -> Step:
        """The step for a move that the record cannot hold, given the game after it."""
        step = self._maker.of_trial(parent, game)
        self._enter(step, place)
        return step

    def cut(self, parent: Step, step: Step) -> None:
        """Forget a step and all that follow it."""
        parent.children.remove(step)
        self._stand_ins = {each.place: parent.place for each in step.walk()}
        for each in step.walk():
            del self._steps[each.place]
            if each.node:
                del self._places[each.node, each.is_roll_of_node]

    def listed(self, step: Step) -> Step:
        """The step that the list marks for one: itself, or the last before it that is listed."""
        return next(each for each in step.way_back() if _is_listed(each))

    def entries(self) -> list[Entry]:
        """The whole move list."""
        entries = []
        for step in filter(_is_listed, self.root.walk()):
            if step.parent:
                parent = self.listed(step.parent).place
                where: Entry = {"at": step.place, "plies": step.ply_count, "parent": parent}
                if step.opens_variation:
                    where["opens_variation"] = True
                entries.append(step.entry | where)
        return entries

    def _read(self) -> None:
        former, root = self._steps, self.record.root
        self._maker = StepMaker(root)
        self.root, self.numbering = self._maker.root, self._maker.numbering
        self._steps = {0: self.root}
        last_steps = {root: self.root}
        for node in root.walk():
            if node.parent:
                last_steps[node] = self.add_node(last_steps[node.parent], node)
        self._places = {key: at for key, at in self._places.items() if at in self._steps}
        self._carry_over(former)
        self._contents = _contents(self.record)

    def _carry_over(self, former: dict[int, Step]) -> None:
        """Keep the trials whose way is as it was, and find stand-ins for the other lost steps."""
        self._stand_ins = {}
        for place, step in former.items():
            if place in self._steps or step.parent is None:
                continue
            parent = self.step_at(step.parent.place)
            if step.trial and parent.place == step.parent.place and self._leads(parent, step.trial):
                self.add_trial(parent, step.trial, place)
            else:
                self._stand_ins[place] = parent.place

    def _leads(self, step: Step, later: Game[Any]) -> bool:
        return not step.fault and self.game_at(step).history == later.history[: step.ply_count]

    def _enter(self, step: Step, place: int | None) -> int:
        if place is None:
            place = self._last_place = self._last_place + 1
        step.place, self._steps[place] = place, step
        return place


def _is_listed(step: Step) -> bool:
    return not step.is_silent or step.opens_variation


def _contents(record: Record) -> object:
    """All that can be changed in a record, in a form that is quick to compare."""
    return dict(record.tags), [
        (
            *(node, node.parent, node.move, node.comment, node.comment_before, tuple(node.nags)),
            repr(node.properties),
        )
        for node in record.root.walk()
    ]
