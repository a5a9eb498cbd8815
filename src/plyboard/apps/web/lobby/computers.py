"""The computers that a server can seat: our levels, and the engines that it was started with."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from plyboard.apps.shared.engine_client import Engine
from plyboard.apps.shared.titles import variant_of
from plyboard.core import checks
from plyboard.errors import EngineError
from plyboard.game import Game
from plyboard.search import LEVELS


class Computers:
    """A request can name only these, so none can have a command run."""

    def __init__(self, engines: Sequence[str]) -> None:
        self._engines = tuple(engines)
        # An engine may have to be started to say what it plays, so its answers are kept.
        self._answers: dict[tuple[str, str, str | None], bool] = {}

    def for_game(self, game: Game[Any]) -> list[str]:
        """All that can take a seat."""
        return [*LEVELS, *self.engines_for(game)]

    def engines_for(self, game: Game[Any]) -> list[str]:
        """The engines that play a game. One that fails to say so does not."""
        return [spec for spec in self._engines if self._plays(spec, game)]

    def seated(self, wanted: object) -> dict[str, str]:
        """The computers that a request asks for, by seat."""
        known = (*LEVELS, *self._engines)
        asked = checks.mapping("players", wanted)
        return {seat: checks.one_of("player", player, known) for seat, player in asked.items()}

    def _plays(self, spec: str, game: Game[Any]) -> bool:
        question = (spec, game.name, variant_of(game))
        if question not in self._answers:
            try:
                with Engine(spec) as engine:
                    self._answers[question] = engine.plays(game)
            except EngineError:
                return False
        return self._answers[question]
