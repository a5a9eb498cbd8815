"""Who can analyse for a page: our own player, and the engines that are seated or offered."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from typing import Any

from plyboard.apps.shared.engine_client import Engine
from plyboard.apps.shared.players import Player, name_of
from plyboard.core import checks
from plyboard.game import Game
from plyboard.game.analysis import Analysis
from plyboard.study.book import BookPlayer
from plyboard.study.reviewing import Analyst

OUR_PLAYER = ""

Analyse = Callable[..., Analysis[Any]]
"""From a game, `lines` and `moves` to an analysis."""


class Judges:
    """A page chooses one by its name, and so can start no program that it was not offered."""

    def __init__(self, seated: Iterable[Player]) -> None:
        self._engines: dict[str, str | Analyst] = {}
        for player in seated:
            while isinstance(player, BookPlayer):
                player = player.then
            if isinstance(player, Analyst):
                self._engines[name_of(player)] = player
            elif isinstance(player, str) and ":" in player:
                self._engines[player] = player

    def offer(self, engines: Iterable[str]) -> None:
        """Add engines that play the game, and have no seat in it."""
        for spec in engines:
            self._engines.setdefault(spec, spec)

    def names(self) -> list[str]:
        """Those of the engines."""
        return list(self._engines)

    def checked(self, name: object) -> str:
        """The name of a judge, as a message has it."""
        return checks.one_of("judge", name or OUR_PLAYER, [OUR_PLAYER, *self._engines])

    @contextmanager
    def at_work(self, name: str, seconds: float) -> Iterator[Analyse]:
        """A judge's `analyse`. An `Engine` that was given as such keeps its own time."""
        if name == OUR_PLAYER:
            yield partial(_by_our_player, seconds)
        else:
            with _started(self._engines[name], seconds) as engine:
                yield engine.analyse


def _by_our_player(seconds: float, game: Game[Any], **asked: Any) -> Analysis[Any]:
    return game.analyse(seconds=seconds, seed=0, **asked)


def _started(engine: str | Analyst, seconds: float) -> AbstractContextManager[Analyst]:
    if isinstance(engine, str):
        return Engine(engine, seconds=seconds)
    # A copy starts a process of its own, and so never holds up the move of one that is seated.
    return copy.copy(engine) if isinstance(engine, Engine) else nullcontext(engine)
