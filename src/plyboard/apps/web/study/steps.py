"""The steps of a record: its nodes, played once and put into the words of the move list."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from plyboard.apps.web.study.entries import Entry, round_fields, turn_fields
from plyboard.apps.web.study.numbering import Count, Numbering, only_rolls
from plyboard.apps.web.study.remarks import remark_fields
from plyboard.apps.web.wording.labels import ply_label
from plyboard.errors import ParseError
from plyboard.game import Game, Ply
from plyboard.game.game import timeline_of
from plyboard.game.ply import chief_ply
from plyboard.records import Node
from plyboard.rules import CHANCE


@dataclass(eq=False)
class Step:
    """A place that a reader can go to.

    Mostly it is a node. A node that holds a roll and its play is two steps, so that the dice can be
    seen and played otherwise. A trial is a step that the file cannot hold: it has no node.
    """

    parent: Step | None
    node: Node | None
    ply_count: int
    count: Count
    """The numbering after it."""
    entry: Entry = field(default_factory=dict)
    move: object = None
    """The move that leads here from the parent, if one does."""
    mover: str | None = None
    is_roll_of_node: bool = False
    trial: Game[Any] | None = None
    """The game after a trial."""
    fault: str | None = None
    """Why this step, or one before it, cannot be played."""
    is_silent: bool = False
    """Whether the list has nothing to show for it, as for a line that repeats the result."""
    place: int = 0
    children: list[Step] = field(default_factory=list)

    def __post_init__(self) -> None:
        if self.parent:
            self.parent.children.append(self)

    @property
    def opens_variation(self) -> bool:
        """Whether it leaves the line of its parent. A trial never continues the file's own line."""
        if self.parent is None:
            return False
        leaves_the_file = self.node is None and self.parent.node is not None
        return leaves_the_file or self.parent.children[0] is not self

    @property
    def leaves_main_line(self) -> bool:
        """Whether it opens a variation, and no step before it does."""
        return [step for step in self.way_back() if step.opens_variation] == [self]

    def way_back(self) -> Iterator[Step]:
        """This step and those before it, as far as the root."""
        step: Step | None = self
        while step:
            yield step
            step = step.parent

    def way_on(self) -> Iterator[Step]:
        """This step and the rest of its line."""
        step = self
        yield step
        while step.children and not step.children[0].opens_variation:
            step = step.children[0]
            yield step

    def walk(self) -> Iterator[Step]:
        """This step and all that follow, each before its children."""
        stack = [self]
        while stack:
            step = stack.pop()
            yield step
            stack += reversed(step.children)


class StepMaker:
    """Makes the steps of one record."""

    def __init__(self, root: Node) -> None:
        game = root.record.game_at(root)
        self.numbering = Numbering(game)
        ply_count = timeline_of(game).ply_count
        self.root = Step(None, root, ply_count, self.numbering.start, remark_fields(root))

    def of_node(self, parent: Step, node: Node) -> list[Step]:
        """The new steps for a node, of which the last has the position after it."""
        if parent.fault:
            return [_unplayable(parent, node, parent.fault)]
        try:
            game = node.record.game_at(node)
        except ParseError as error:
            return [_unplayable(parent, node, str(error))]
        plies = timeline_of(game).plies[parent.ply_count :]
        if not plies:
            return [_without_plies(parent, node)]
        steps = []
        if rolling := _plies_that_roll(plies):
            parent = self._of_plies(parent, node, rolling, is_move=True)
            parent.is_roll_of_node = True
            steps.append(parent)
        is_move = node.record.handler.is_move(node)
        step = self._of_plies(parent, node, plies[len(rolling) :], is_move=is_move)
        step.entry |= remark_fields(node)
        _note_round_end(step, game)
        return [*steps, step]

    def of_trial(self, parent: Step, game: Game[Any]) -> Step:
        """The new step for a game that has gone on from a step by one move."""
        step = self._of_plies(parent, None, timeline_of(game).plies[parent.ply_count :], True)
        step.trial = game
        step.entry["is_trial"] = True
        _note_round_end(step, game)
        return step

    def _of_plies(
        self, parent: Step, node: Node | None, plies: Sequence[Ply[Any]], is_move: bool
    ) -> Step:
        shown, count = chief_ply(plies) or plies[-1], parent.count
        if only_rolls(shown) and shown is not plies[-1]:
            shown, count = plies[-1], self.numbering.after(count, shown)
        step = Step(parent, node, parent.ply_count + len(plies), parent.count, move=plies[0].move)
        step.entry["label"] = ply_label(shown, shown.text)
        if is_move or not shown.action:
            step.count, step.mover = self.numbering.after(count, shown), shown.player
            step.entry |= turn_fields(shown, step.count)
        return step


def _plies_that_roll(plies: Sequence[Ply[Any]]) -> Sequence[Ply[Any]]:
    """The first plies, as far as the roll that a later one of them plays."""
    for index in range(1, len(plies)):
        if plies[index - 1].player == CHANCE and plies[index].player != CHANCE:
            return plies[:index]
    return ()


def _note_round_end(step: Step, game: Game[Any]) -> None:
    if step.mover != CHANCE and (ending := round_fields(game)):
        step.entry |= ending
        step.count = step.count.next_round()


def _without_plies(parent: Step, node: Node) -> Step:
    """A heading, a word for the result, or a node that only remarks or marks the board."""
    remarks = remark_fields(node)
    is_silent = node.move is not None and not remarks
    is_heading = parent.node and node.properties.get("game") != parent.node.properties.get("game")
    entry = {"word": "note" if node.move is None or is_heading else "end", **remarks}
    return Step(parent, node, parent.ply_count, parent.count, entry, is_silent=is_silent)


def _unplayable(parent: Step, node: Node, fault: str) -> Step:
    """It is shown as the file has it. Only the first such step of a line tells the fault."""
    entry = {"label": {"text": node.move or "…"}, "is_unplayable": True, **remark_fields(node)}
    if not parent.fault:
        entry["fault"] = fault
    return Step(parent, node, parent.ply_count, parent.count, entry, fault=fault)
