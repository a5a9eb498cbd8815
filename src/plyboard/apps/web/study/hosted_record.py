"""A record behind a board."""

from __future__ import annotations

from typing import Any, NamedTuple

from plyboard.apps.shared.players import Player
from plyboard.apps.web import replies
from plyboard.apps.web.replies import Message
from plyboard.apps.web.study.editing import Editor
from plyboard.apps.web.study.overlay import read_line, shows_a_line
from plyboard.apps.web.study.record_clocks import clocks_at, starting_times
from plyboard.apps.web.study.record_tree import RecordTree
from plyboard.apps.web.study.steps import Step
from plyboard.apps.web.study.tags import describe_tags
from plyboard.core import checks
from plyboard.errors import IllegalMoveError
from plyboard.game import Game
from plyboard.game.library import round_end
from plyboard.game.view import status_data
from plyboard.records import Record
from plyboard.rules import CHANCE, Action, Status


class _Facts(NamedTuple):
    """What is worked out once for each version of a record."""

    version: int
    status: Status | None
    ends: list[Step]
    """The last step of the main line that shows anything, and those after it."""
    starting_times: dict[str, float]
    tags: dict[str, object]


class HostedRecord:
    """The `Hosted` for a record. It changes the record that it is given."""

    def __init__(self, record: Record) -> None:
        self.computers: dict[str, Player] = {}
        self._record = record
        self._warnings = list(record.warnings)
        self._tree = RecordTree(record)
        self._editor = Editor(self._tree)
        self._facts = self._find_facts()

    def version(self) -> int:
        self._tree.catch_up()
        return self._tree.version

    def game_at(self, place: object) -> Game[Any]:
        self._tree.catch_up()
        return self._tree.game_at(self._tree.step_at(place))

    def to_text(self, format_name: str, place: object) -> str:
        """The whole record in its own format, if that has the place, and else the place's line."""
        self._tree.catch_up()
        step = self._tree.step_at(place)
        if format_name == self._record.format and step.node:
            return self._record.to_text()
        *_, end = step.way_on()
        game = end.node.game() if end.node else self._tree.game_at(end)
        return Record.from_game(game, format_name).to_text()

    def change(self, kind: str, message: Message) -> Message:
        if kind not in ("click", "play", "edit"):
            raise replies.not_here(kind)
        if message.get("version") != self.version():
            raise replies.moved_on()
        step = self._tree.step_at(message.get("at"))
        if kind == "edit":
            return _arrival(self._edit(step, message))
        game = self._tree.game_at(step)
        _check_can_move(step, game)
        choice, clicked, prefix = replies.choice_in(kind, message, game, game.turn)
        if isinstance(choice, Action):
            raise replies.not_open(choice)
        if choice is None:
            return {"clicked": clicked, "prefix": prefix}
        return {**_arrival(self._editor.play(step, [choice])), "is_step": True}

    def check_may_advise(self) -> None:
        """A record is there to be studied."""

    def due_computer(self, place: object) -> Player | None:
        return None

    def thinking_time(self, seconds: float) -> float:
        return seconds

    def play_for_computer(self, choice: object) -> None:
        raise replies.not_here("computer")

    def reply_to(self, message: Message, highlights: tuple[str, ...] = ()) -> dict[str, Any]:
        """The list and the tags are sent only to a page that does not have this version."""
        version = self.version()
        if self._facts.version != version:
            self._facts = self._find_facts()
        is_new = message.get("version") != version
        if is_new:
            message = {**message, "clicked": [], "prefix": "", "study": None}
        step = self._tree.step_at(message.get("at"))
        return {
            "version": version,
            **self._board(message, step, highlights),
            "is_live": False,
            "is_present": False,
            "can_advise": True,
            "computers": {},
            "at": step.place,
            "current": self._tree.listed(step).place,
            "clocks": clocks_at(step, self._facts.starting_times),
            "player_names": self._facts.tags["player_names"],
            "edits": self._edits_at(step),
            **(self._whole() if is_new else {}),
        }

    def _board(self, message: Message, step: Step, highlights: tuple[str, ...]) -> dict[str, Any]:
        game = self._tree.game_at(step)
        is_as_recorded = not shows_a_line(message, game)
        ended_round = round_end(game) if is_as_recorded and "round_end" in step.entry else None
        reply = replies.board(
            message,
            game,
            can_move=_obstacle(step, game) is None,
            seen_from=None,
            may_animate=message.get("is_step") is True,
            round_end=ended_round,
            highlights=highlights,
            drawn=_drawn_at(step),
        )
        status = self._facts.status if is_as_recorded and step in self._facts.ends else None
        if status := ended_round.status() if ended_round else status:
            reply["status"] = status_data(status)
        if step.fault:
            reply["error"] = {"message": step.fault, "reason": "bad-record", "squares": {}}
        # A page would offer to go on from a round's end, which in a record the steps do.
        return reply | replies.actions(game, ()) | {"round_end": None}

    def _whole(self) -> dict[str, Any]:
        status = self._facts.status
        return {
            "moves": self._tree.entries(),
            "counts_each_move": self._tree.numbering.counts_each_move,
            "record": {
                "format": self._record.format,
                "comment": self._tree.root.entry.get("comment", ""),
                "status": status_data(status) if status and status.is_over else None,
                "tags": self._facts.tags["tags"],
                "warnings": self._warnings,
            },
        }

    def _edits_at(self, step: Step) -> dict[str, bool]:
        first, status = self._editor.promotable(step), self._facts.status
        has_result = status is not None and status.is_over
        return {
            "can_remove": self._editor.can_remove(step),
            "can_promote": first is not None,
            "would_lose_result": has_result and first is not None and first.leaves_main_line,
            "is_trial": step.node is None,
        }

    def _edit(self, step: Step, message: Message) -> Step:
        match checks.one_of("edit", message.get("edit"), ("remove", "promote", "keep")):
            case "remove":
                return self._editor.remove(step)
            case "promote":
                self._editor.promote(step)
                return step
        _check_can_move(step, self._tree.game_at(step))
        return self._editor.play(step, read_line(message.get("line")))

    def _find_facts(self) -> _Facts:
        tree, tags = self._tree, self._record.tags
        players = tree.game_at(tree.root).players
        *_, end = tree.root.way_on()
        return _Facts(
            tree.version,
            self._editor.status(),
            list(tree.listed(end).way_on()),
            starting_times(tree.root, tags, players),
            describe_tags(tags, players),
        )


def _arrival(step: Step) -> Message:
    return {"at": step.place, "clicked": [], "prefix": ""}


def _drawn_at(step: Step) -> dict[str, Any]:
    """The annotator's arrows and marks, as options for the picture."""
    if step.node is None or step.fault or step.is_roll_of_node:
        return {}
    drawn = {"arrows": step.node.arrows, "marks": step.node.marks}
    return {name: each for name, each in drawn.items() if each}


def _obstacle(step: Step, game: Game[Any]) -> IllegalMoveError | None:
    """Why no move can be played at a step, if none can."""
    if step.fault:
        return IllegalMoveError(step.fault, "bad-record")
    if "round_end" in step.entry:
        return IllegalMoveError("this game of the match is over", "round-over")
    if game.status().state != "playing":
        return IllegalMoveError("the game is over here; step back to try a move", "game-over")
    if game.turn == CHANCE:
        return IllegalMoveError("the dice come next; step on to see them", "roll-due")
    return None


def _check_can_move(step: Step, game: Game[Any]) -> None:
    if obstacle := _obstacle(step, game):
        raise obstacle
