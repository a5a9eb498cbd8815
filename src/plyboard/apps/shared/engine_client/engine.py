"""`Engine`: another program as a player."""

from __future__ import annotations

import os
import shlex
import shutil
from typing import Any, Protocol, Self

from plyboard.apps.shared.engine_client.process import Process
from plyboard.core import checks
from plyboard.errors import EngineError, OptionError
from plyboard.game import Game
from plyboard.game.entry import resolve
from plyboard.rules import Action

PROTOCOLS = {
    "uci": ("chess", f"{__package__}.uci:UciClient"),
    "gtp": ("go", f"{__package__}.gtp:GtpClient"),
}


class Client(Protocol):
    """One side of a conversation with a running engine."""

    def choose(self, game: Game[Any], seconds: float) -> str | Action:
        """The engine's move as it wrote it, or its resignation."""


class Engine:
    """A UCI or GTP program, named as `"uci:stockfish"` or `"gtp:gnugo --mode gtp"`.

    Call it with a game to get a move, or an `Action` if it resigns. It thinks for `seconds`, and
    is given up on after `patience` more. A program that hangs, dies or answers nonsense raises
    `EngineError` and is ended; the next call starts it afresh. Use `with`, or call `close`.
    """

    _unpromised = ("plays",)

    def __init__(self, spec: str, *, seconds: float = 1, patience: float = 30) -> None:
        protocol, _, command = checks.instance("an engine", spec, str).partition(":")
        self._game, self._client_class = PROTOCOLS[checks.one_of("protocol", protocol, PROTOCOLS)]
        try:
            self._command = [
                part.strip('"') for part in shlex.split(command, posix=os.name != "nt")
            ]
        except ValueError as error:
            raise OptionError(f"cannot read the command {checks.brief(command)}: {error}") from None
        if not self._command or shutil.which(self._command[0]) is None:
            raise OptionError(f"there is no program {checks.brief(command)} to run")
        self._spec = spec
        self._seconds = checks.number("seconds", seconds, 0, 1e6)
        self._patience = checks.number("patience", patience, 0, 1e6)
        self._running: tuple[Process, Client] | None = None

    def plays(self, game: Game[Any]) -> bool:
        """Whether the protocol is for this game."""
        return game.name == self._game

    def __call__(self, game: Game[Any]) -> Any:
        if not self.plays(game):
            raise OptionError(f"{self} plays {self._game}, not {game.name}")
        if game.status().is_over:
            return None
        process = self._running[0] if self._running else Process(self._command)
        try:
            self._running = self._running or (
                process,
                resolve(self._client_class)(process, self._patience),
            )
            answer = self._running[1].choose(game, self._seconds)
            if isinstance(answer, Action):
                return answer
            if error := game.why_illegal(answer):
                raise EngineError(f"{process.name} answered {checks.brief(answer)}: {error}")
            return game.position.parse_move(answer)
        except BaseException:
            self._running = None
            process.close()
            raise

    def close(self) -> None:
        """End the program, if it is running."""
        if self._running:
            self._running[0].close()
            self._running = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_running": None}

    def __str__(self) -> str:
        return self._spec
