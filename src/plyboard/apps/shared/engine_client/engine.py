"""`Engine`: another program as a player."""

from __future__ import annotations

from collections.abc import Sequence
from os import PathLike
from typing import Any, NamedTuple, Protocol, Self

from plyboard.apps.shared.engine_client.command import read_spec
from plyboard.apps.shared.engine_client.process import Process
from plyboard.core import checks
from plyboard.errors import EngineError, OptionError
from plyboard.game import Game
from plyboard.game.entry import resolve
from plyboard.rules import Action, Position

_MOST_SECONDS = 1e6


class _Protocol(NamedTuple):
    game: str
    client: str
    """The client's class as `module:name`, so that its game is imported only when it is needed."""


_PROTOCOLS = {
    "uci": _Protocol("chess", f"{__package__}.uci:UciClient"),
    "gtp": _Protocol("go", f"{__package__}.gtp:GtpClient"),
}


class Client(Protocol):
    """One side of a conversation with a running engine."""

    def choose(self, game: Game[Any], seconds: float) -> str | Action:
        """The engine's move as it wrote it, or its resignation."""


class Engine:
    """A UCI or GTP program, named as `"uci:stockfish"` or `"gtp:gnugo --mode gtp"`.

    A list such as `["gtp", path, "--mode", "gtp"]` needs no quotes, whatever its words hold.
    `arguments` are more such words, which follow those of `spec`.

    Call it with a game to get a move, or an `Action` if it resigns. It thinks for `seconds`, and
    is given up on after `patience` more. A program that hangs, dies or answers nonsense raises
    `EngineError` and is ended; the next call starts it afresh. Use `with`, or call `close`.
    """

    _unpromised = ("plays",)

    def __init__(
        self,
        spec: str | Sequence[str | PathLike[str]],
        arguments: Sequence[str | PathLike[str]] = (),
        *,
        seconds: float = 1,
        patience: float = 30,
    ) -> None:
        protocol, self._command, self._spec = read_spec(spec, arguments, _PROTOCOLS)
        self._protocol = _PROTOCOLS[protocol]
        self._seconds = checks.number("seconds", seconds, 0, _MOST_SECONDS)
        self._patience = checks.number("patience", patience, 0, _MOST_SECONDS)
        self._process: Process | None = None
        self._client: Client | None = None

    def plays(self, game: Game[Any]) -> bool:
        """Whether the protocol is for this game."""
        return _name_of(game) == self._protocol.game

    def __call__(self, game: Game[Any]) -> Any:
        if not self.plays(game):
            raise OptionError(f"{self} plays {self._protocol.game}, not {_name_of(game)}")
        if game.status().is_over:
            return None
        try:
            answer = self._running_client().choose(game, self._seconds)
            if isinstance(answer, Action):
                return answer
            if error := game.why_illegal(answer):
                raise EngineError(f"{self._command[0]} answered {checks.brief(answer)}: {error}")
            return game.position.parse_move(answer)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        """End the program, if it is running."""
        process = self._process
        self._process = self._client = None
        if process is not None:
            process.close()

    def _running_client(self) -> Client:
        """The client of the program, which is started if it is not running."""
        if self._client is None:
            self._process = Process(self._command)
            client_class = resolve(self._protocol.client)
            self._client = client_class(self._process, self._patience)
        return self._client

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __getstate__(self) -> dict[str, Any]:
        """A copy or a pickle does not share the running program."""
        return vars(self) | {"_process": None, "_client": None}

    def __str__(self) -> str:
        return self._spec


def _name_of(game: object) -> str:
    """The name of a game. Anything that is no game is refused."""
    if isinstance(game, Position):
        raise OptionError(
            "an engine takes a game, not a position; pass the game itself, or make one with "
            "plyboard.new(name, start=position)"
        )
    checks.instance("what an engine is asked about", game, Game)
    return getattr(game, "name", "a game without a name")
