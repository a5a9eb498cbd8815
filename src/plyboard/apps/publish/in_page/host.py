"""A `BoardHost` that leaves its searches to another worker."""

from __future__ import annotations

import io
from collections.abc import Mapping
from typing import Any

from plyboard.apps.publish.in_page.snapshots import StoredGame, StoredRecord, own_moves
from plyboard.apps.shared.players import Player
from plyboard.apps.web.host import BoardHost
from plyboard.apps.web.replies import Message, refusal
from plyboard.apps.web.solution import Solution, winning_steps
from plyboard.apps.web.study.analyst import STUDY_MESSAGES
from plyboard.apps.web.study.overlay import position_id
from plyboard.game import Game
from plyboard.game.game import timeline_of
from plyboard.game.registry import load
from plyboard.game.saves import action_data, read_action
from plyboard.records import Record, read
from plyboard.rules import Action

Json = Mapping[str, Any]

_SOLVER = "solver"


class PageHost(BoardHost):
    """The host of a board's `setup`, as it was at a snapshot, or else as it was published.

    A slow message takes three calls: `search_for` here, `search` on the other worker's host, and
    `answer` here again.
    """

    _hosted: StoredGame | StoredRecord

    def __init__(self, setup: Json, snapshot: Json | None = None, version: int = 0) -> None:
        shown = _record(setup["record"]) if "record" in setup else load((snapshot or setup)["save"])
        super().__init__(shown, players=setup["players"], seconds=setup["seconds"])
        if isinstance(shown, Record):
            self._hosted = StoredRecord(shown, snapshot, version)
        else:
            self._hosted = StoredGame(shown, self._hosted.computers, snapshot, version)
        self._choices: list[Any] = []  # What the search for the message in hand has found.

    def snapshot(self) -> Json:
        """All that a reload must keep."""
        return self._hosted.snapshot()

    def search_for(self, message: Message) -> Json | None:
        """The search that a message needs, with all that another host needs to run it."""
        kind, version = message.get("type"), self._hosted.version()
        is_current = message.get("version") == version
        player: Player | None
        if kind == "hint" or (kind in STUDY_MESSAGES and is_current):
            player = "strong"
        elif kind == "think" and is_current:
            player = self._hosted.due_computer(message.get("at"))
        else:
            return None
        if isinstance(player, Solution):
            player = _SOLVER if player.steps_left is None else None
        if player is None:
            return None
        wanted = {"message": message, "player": player, "version": version}
        return wanted | {"snapshot": self.snapshot()}

    def search(self, wanted: Json) -> Json:
        """The result of a search: the `reply` of an analysis, some `choices`, or an `error`."""
        message, player = wanted["message"], wanted["player"]
        if message["type"] in STUDY_MESSAGES:
            return {"wanted": wanted, "reply": self.handle(message)}
        try:
            game = self.game_at(message.get("at"))
            if player == _SOLVER:
                choices = winning_steps(game)
            else:
                choices = [super()._choice_of(player, game, self._settings.seconds)]
        except Exception as error:  # noqa: BLE001 (a user's game may raise anything)
            return {"wanted": wanted, **refusal(error, message, lambda _: {})}
        return {"wanted": wanted, "choices": [_data(each) for each in choices if each is not None]}

    def answer(self, message: Message, found: Json | None) -> Json:
        """The reply to a message. What was found for a game that has changed since is dropped."""
        wanted = self.search_for(message)
        if wanted is None:
            return self.handle(message)
        show = {**message, "type": "show"}
        if found is None or found["wanted"] != wanted:
            return {"is_outdated": True} if message["type"] in STUDY_MESSAGES else self.handle(show)
        if "reply" in found:
            return self._with_own_position_ids(found["reply"], message.get("at"))
        if "error" in found:
            return self.handle(show) | {"error": found["error"]}
        self._choices = found["choices"]
        return self.handle(message)

    def _with_own_position_ids(self, reply: Json, place: object) -> Json:
        """Findings name their positions by hashes, and the other worker's hashes are not ours."""
        if "findings" not in reply:
            return reply
        findings, game = reply["findings"], self.game_at(place)
        if "position" in findings:
            findings["position"] = position_id(game)
        for verdict in reversed(findings.get("verdicts", [])):
            if "better" in verdict:
                timeline_of(game).take_back_to(verdict["plies"] - 1)
                verdict["better"]["position"] = position_id(game)
        return reply

    def _choice_of(self, player: Player, game: Game[Any], seconds: float) -> object:
        if isinstance(player, Solution):
            if player.steps_left is None:
                player.steps_left = own_moves(game, self._choices)
            return player(game)
        if not self._choices:
            return None
        choice = self._choices[0]
        return own_moves(game, [choice])[0] if isinstance(choice, str) else read_action(choice)


def _record(published: Json) -> Record:
    text = io.StringIO(published["text"])
    return next(read(text, format=published["format"], **published["options"]))


def _data(choice: object) -> object:
    """A move or an action as a save holds it."""
    return action_data(choice) if isinstance(choice, Action) else str(choice)
