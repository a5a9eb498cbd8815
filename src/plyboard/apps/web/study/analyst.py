"""Answers a page's requests for analysis and review."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager
from typing import Any

from plyboard.apps.shared.players import Player
from plyboard.apps.web import replies
from plyboard.apps.web.hosted import Hosted

STUDY_MESSAGES = ("analyse", "review")


class Analyst:
    """`lock` guards what is hosted, and is not held during a search."""

    def __init__(
        self, lock: AbstractContextManager[object], seated: Iterable[Player], seconds: float
    ) -> None:
        self._lock = lock

    def offer(self, engines: Iterable[str]) -> None:
        """Let pages choose these engines too."""

    def describe(self, hosted: Hosted) -> dict[str, Any]:
        """What every reply says of the analysis."""
        return {}

    def answer(self, kind: str, message: Mapping[str, Any], hosted: Hosted) -> dict[str, Any]:
        """The reply to one of `STUDY_MESSAGES`."""
        raise replies.not_here(kind)
