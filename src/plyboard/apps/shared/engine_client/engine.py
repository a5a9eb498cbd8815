"""`Engine`: another program as a player and an analyst."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from os import PathLike, fspath
from typing import TYPE_CHECKING, Any, NamedTuple, Self, TypeVar, cast

from plyboard.apps.shared.engine_client.client import Client, OptionValue, RefusalError, Settings
from plyboard.apps.shared.engine_client.command import read_spec
from plyboard.apps.shared.engine_client.process import Process
from plyboard.apps.shared.titles import variant_of
from plyboard.core import checks
from plyboard.errors import EngineError, OptionError
from plyboard.game import Game
from plyboard.game.analysing import analyse
from plyboard.game.analysis import Analysis
from plyboard.game.entry import resolve
from plyboard.rules import CHANCE, Action, Position
from plyboard.search.findings import Findings

if TYPE_CHECKING:
    from plyboard.apps.shared.engine_client.uci import UciClient

M = TypeVar("M", bound=Hashable)

_MOST_SECONDS = 1e6


class _Default(int):
    """A number that can be told from the same one given by the caller."""


_ONE_UNLESS_DEPTH = _Default(1)


class _Protocol(NamedTuple):
    game: str
    client: str
    """The client's class as `module:name`, so that its game is imported only when it is needed."""
    depths: tuple[int, int]
    flags: tuple[str, ...] = ()
    """What the program needs in order to speak the protocol."""
    reads_errors: bool = False
    variants_of: str | None = None
    """A game of which each program knows other variants, or none."""


_PROTOCOLS = {
    "uci": _Protocol("chess", f"{__package__}.uci:UciClient", (1, 200), variants_of="fairy_chess"),
    "gtp": _Protocol("go", f"{__package__}.gtp:GtpClient", (0, 100)),
    "gnubg": _Protocol(
        "backgammon",
        f"{__package__}.gnubg:GnubgClient",
        (0, 7),
        ("--tty", "--quiet", "--no-rc", "--lang=C"),
        reads_errors=True,
    ),
}


class Engine:
    """An external program that plays or analyses, such as Stockfish.

    Call the engine with a game to get its move. It returns an `Action` instead if it resigns or
    declares a win. Use it in a `with` block, or call `close`.

    - `spec` is `PROTOCOL:COMMAND`, such as `"uci:stockfish"`, `"gtp:gnugo --mode gtp"` or
      `"gnubg:gnubg"`. To avoid quoting, pass a list such as `["gtp", path, "--mode", "gtp"]`.
    - `seconds` and `depth` limit each search. With neither, the engine thinks for one second.
    - `patience` is the timeout: the seconds to wait for an answer after the thinking time is up.
    - `options` are the engine's own options. They are checked when the program starts.

    A UCI engine plays chess, and the built-in fairy variants that it lists under `UCI_Variant`.

    If the program times out, exits or sends an invalid answer, the call raises `EngineError` and
    the program is ended. The next call starts it again.
    """

    _unpromised = ("check_plays", "plays")

    def __init__(
        self,
        spec: str | Sequence[str | PathLike[str]],
        *,
        seconds: float | None = _ONE_UNLESS_DEPTH,
        patience: float = 30,
        depth: int | None = None,
        options: Mapping[str, str | float | PathLike[str] | None] | None = None,
    ) -> None:
        protocol, self._command, self._spec = read_spec(spec, _PROTOCOLS)
        self._protocol = _PROTOCOLS[protocol]
        if seconds is None or seconds is _ONE_UNLESS_DEPTH:
            seconds = 1 if depth is None else None
        self._settings = Settings(
            None if seconds is None else checks.number("seconds", seconds, 0, _MOST_SECONDS),
            checks.number("patience", patience, 0, _MOST_SECONDS),
            None if depth is None else checks.whole_number("depth", depth, *self._protocol.depths),
            _checked_options({} if options is None else options),
        )
        self._process: Process | None = None
        self._client: Client | None = None

    def plays(self, game: Game[Any]) -> bool:
        """Whether it can play a game. For fairy chess the program is started, and asked."""
        return self._objection(game) is None

    def check_plays(self, game: Game[Any]) -> None:
        """Refuse a game that it cannot play, with the cause."""
        if objection := self._objection(game):
            raise OptionError(objection)

    def __call__(self, game: Game[Any]) -> Any:
        self.check_plays(game)
        if game.status().is_over:
            return None
        if game.turn == CHANCE:
            return game.best_move()
        with self._conversation() as client:
            answer = client.choose(game)
            if isinstance(answer, Action):
                return answer
            if error := game.why_illegal(answer):
                raise EngineError(f"{self._command[0]} answered {checks.brief(answer)}: {error}")
            return game.position.parse_move(answer)

    def analyse(
        self,
        game: Game[Position[M]],
        *,
        lines: int | None = 3,
        moves: Iterable[object] | None = None,
    ) -> Analysis[M]:
        """Rank the moves as `Game.analyse` does, with the lines and values that the engine has."""
        self.check_plays(game)

        def search(offered: Sequence[Any], count: int) -> Findings:
            with self._conversation() as client:
                return client.rank(game, offered, count)

        return analyse(game, lines, moves, search)

    def ask(self, command: str) -> str:
        """Send one line in the engine's own protocol, and return its answer."""
        if not _one_line("a command", command).strip():
            raise OptionError("a command must not be empty")
        with self._conversation() as client:
            return client.ask(command)

    def close(self) -> None:
        """End the program, if it is running."""
        process = self._process
        self._process = self._client = None
        if process is not None:
            process.close()

    def _objection(self, game: Game[Any]) -> str | None:
        name = _name_of(game)
        if name == self._protocol.game:
            return None
        if name != self._protocol.variants_of:
            return f"{self} plays {self._protocol.game}, not {name}"
        if (variant := variant_of(game)) is None:
            return f"{self} cannot play a variant of your own, since it cannot be told the rules"
        with self._conversation() as client:
            if cast("UciClient", client).knows(game):
                return None
        return f"{self} cannot play {variant}: it does not list that under UCI_Variant"

    @contextmanager
    def _conversation(self) -> Iterator[Client]:
        """The client of the program, which is ended if an answer may be left half read."""
        protocol = self._protocol
        try:
            if self._client is None:
                command = [*self._command, *protocol.flags]
                self._process = Process(command, reads_errors=protocol.reads_errors)
                self._client = resolve(protocol.client)(self._process, self._settings)
            yield self._client
        except BaseException as error:
            if not (isinstance(error, RefusalError) and self._client):
                self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __getstate__(self) -> dict[str, Any]:
        """A copy or a pickle does not share the running program."""
        return vars(self) | {"_process": None, "_client": None}

    def __str__(self) -> str:
        return self._spec


def _checked_options(given: object) -> dict[str, OptionValue]:
    options = checks.mapping("options", given)
    for name, value in options.items():
        _one_line("an option's name", name)
        if not isinstance(value, int | float | None):
            text = fspath(value) if isinstance(value, PathLike) else value
            options[name] = _one_line(f"the option {name}", text)
    return options


def _one_line(name: str, given: object) -> str:
    """Some text that cannot end the command which it is part of, and so begin another."""
    if not (text := checks.instance(name, given, str)).isprintable():
        raise OptionError(f"{name} must be one line of text, not {checks.brief(text)}")
    return text


def _name_of(game: object) -> str:
    """The name of a game. Anything that is no game is refused."""
    if isinstance(game, Position):
        raise OptionError(
            "an engine takes a game, not a position; pass the game itself, or make one with "
            "plyboard.new(name, start=position)"
        )
    checks.instance("what an engine is asked about", game, Game)
    return getattr(game, "name", "a game without a name")
