"""Answers a page's requests for analysis and review."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager
from time import perf_counter
from typing import Any, NamedTuple

from plyboard.apps.shared.players import Player
from plyboard.apps.web.hosted import Hosted
from plyboard.apps.web.study.findings import analysis_data, review_data
from plyboard.apps.web.study.judges import OUR_PLAYER, Judges
from plyboard.core import checks
from plyboard.game import Game
from plyboard.game.game import timeline_of
from plyboard.search.effort import search_scope

STUDY_MESSAGES = ("analyse", "review")

_FEWEST_SECONDS, _MOST_SECONDS = 0.05, 2.0
_SHARE_FOR_A_FIRST_LOOK = 0.25
_SHARE_FOR_A_REVIEWED_MOVE = 0.4
_OUTDATED = {"is_outdated": True}


class _Search(NamedTuple):
    version: int
    stop: Callable[[], None]


class Analyst:
    """`lock` guards what is hosted, and is not held during a search.

    A page asks for a little at a time, so the analyst remembers nothing between two messages.
    """

    def __init__(
        self, lock: AbstractContextManager[object], seated: Iterable[Player], seconds: float
    ) -> None:
        self._lock = lock
        self._judges = Judges(seated)
        self._seconds = min(max(seconds, _FEWEST_SECONDS), _MOST_SECONDS)
        self._searching = threading.Lock()  # However many pages ask, one search runs at a time.
        self._search: _Search | None = None

    def offer(self, engines: Iterable[str]) -> None:
        """Let pages choose these engines too."""
        with self._lock:
            self._judges.offer(engines)

    def describe(self, hosted: Hosted) -> dict[str, Any]:
        """What every reply says of the analysis. A search that a change has outdated is stopped."""
        if (search := self._search) and search.version != hosted.version():
            search.stop()
        return {"judges": self._judges.names()}

    def answer(self, kind: str, message: Mapping[str, Any], hosted: Hosted) -> dict[str, Any]:
        """The reply to one of `STUDY_MESSAGES`: the `findings`, unless the game has changed."""
        with self._searching, search_scope() as stop:
            with self._lock:
                hosted.check_may_advise()
                version = hosted.version()
                if message.get("version") != version:
                    return dict(_OUTDATED)
                judge = self._judges.checked(message.get("judge"))
                game = hosted.game_at(message.get("at")).copy()
                self._search = _Search(version, stop)
            try:
                find = self._analyse if kind == "analyse" else self._review
                findings = find(game, judge, message)
            finally:
                self._search = None
        with self._lock:
            return {"findings": findings} if hosted.version() == version else dict(_OUTDATED)

    def _analyse(self, game: Game[Any], judge: str, message: Mapping[str, Any]) -> dict[str, Any]:
        """Our player can give a first look quickly. An engine takes too long to start for that."""
        is_quick = checks.flag("is_quick", message.get("is_quick", False)) and judge == OUR_PLAYER
        seconds = self._seconds * (_SHARE_FOR_A_FIRST_LOOK if is_quick else 1)
        with self._judges.at_work(judge, seconds) as analyse:
            data = analysis_data(game, analyse)
        return data | {"is_final": not is_quick or not data["lines"]}

    def _review(self, game: Game[Any], judge: str, message: Mapping[str, Any]) -> dict[str, Any]:
        done = checks.whole_number("done", message.get("done", 0), 0, timeline_of(game).ply_count)
        seconds = self._seconds * _SHARE_FOR_A_REVIEWED_MOVE
        deadline = perf_counter() + seconds
        with self._judges.at_work(judge, seconds) as analyse:
            return review_data(game, analyse, done, lambda: perf_counter() > deadline)
