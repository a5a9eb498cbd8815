"""The arena: many games between two players, on any number of workers."""

from __future__ import annotations

import dataclasses
import json
import os
import pickle
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from concurrent.futures import Executor, as_completed
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from plyboard.apps.arena.standings import MatchGame, MatchResult
from plyboard.apps.arena.workers import Workers
from plyboard.apps.shared import players
from plyboard.apps.shared.loading import GameSource, game_class, is_code
from plyboard.apps.shared.players import Player
from plyboard.core import checks
from plyboard.core.json_text import parse_json
from plyboard.errors import EngineError, IllegalMoveError, OptionError, ParseError
from plyboard.game import Game
from plyboard.game.options import create, option_names, options_json
from plyboard.game.saves import MAX_SAVED_PLIES
from plyboard.rules import CHANCE, RandomSource
from plyboard.rules.randomness import Seed


@dataclass(frozen=True)
class _Terms:
    """All that a worker needs to play any game of a match."""

    game: GameSource
    a: Player
    b: Player
    seed: Seed
    seconds: float | None
    max_plies: int
    opening_plies: int
    options: dict[str, Any]

    def new_game(self, pair: int) -> Game[Any]:
        cls = game_class(self.game)
        dice = {"seed": f"{self.seed} {pair}"} if "seed" in option_names(cls) else {}
        return create(cls, dice | self.options)

    def summary(self) -> dict[str, Any]:
        """The terms as a log holds them, so that it is never continued under others."""
        names = {
            "game": game_class(self.game).name,
            "a": players.name_of(self.a),
            "b": players.name_of(self.b),
        }
        return dict(json.loads(options_json(vars(self) | names)))


def match(
    game: GameSource,
    a: Player,
    b: Player,
    /,
    *,
    games: int = 10,
    seed: Seed = 0,
    seconds: float | None = None,
    max_plies: int = 1000,
    opening_plies: int = 0,
    workers: int | None = None,
    executor: Executor | None = None,
    log: str | os.PathLike[str] | None = None,
    progress: Callable[[MatchResult], object] | None = None,
    **options: Any,
) -> MatchResult:
    """Play a match, and return how `a` did. `options` are the game's own.

    A player is a level, an engine such as `"uci:stockfish"`, or a callable that takes a copy of
    the game and returns a move. `a` takes each seat in turn, and `b` the others. Each round of
    the seats shares its dice and its `opening_plies` random moves. A game that reaches
    `max_plies` is a draw; an illegal move or a failed engine forfeits that game.

    Without `seconds`, a seed repeats a match of levels whatever the number of `workers`
    (processes, by default one a core) or the `executor`. Finished games are appended to `log`,
    and a match that finds its log goes on from there.

    >>> match("chess", "easy", "random", games=2, workers=1).wins
    2
    """
    RandomSource(seed)
    terms = _Terms(
        str(Path(game).resolve()) if isinstance(game, str) and is_code(game) else game,
        a,
        b,
        seed,
        None if seconds is None else checks.number("seconds", seconds, 0, 1e6),
        checks.whole_number("max_plies", max_plies, 1, MAX_SAVED_PLIES // 2),
        checks.whole_number("opening_plies", opening_plies, 0, max_plies),
        options,
    )
    _try_out(terms)
    numbers = range(checks.whole_number("games", games, 1, 10_000_000))
    done = {each.number: each for each in _read_log(log, terms) if each.number in numbers}
    left = [number for number in numbers if number not in done]

    def standing() -> MatchResult:
        played = tuple(done[number] for number in sorted(done))
        return MatchResult(players.name_of(a), players.name_of(b), played)

    with closing(_run(terms, left, workers, executor)) as finished:
        for each in finished:
            done[each.number] = each
            if log is not None:
                _append(log, dataclasses.asdict(each))
            if progress:
                progress(standing())
    return standing()


def _try_out(terms: _Terms) -> None:
    """Refuse bad terms here, before any worker starts."""
    game = terms.new_game(0)
    if len(game.players) < 2:
        raise OptionError(f"a match needs two players, and {game.name} is for one")
    with ExitStack() as cleanup:
        for player in (terms.a, terms.b):
            players.seat(player, game, cleanup, terms.seconds)


def _run(
    terms: _Terms, numbers: Sequence[int], workers: int | None, executor: Executor | None
) -> Generator[MatchGame, None, None]:
    with ExitStack() as cleanup:
        if executor is None:
            wanted = (os.cpu_count() or 1) if workers is None else workers
            count = min(checks.whole_number("workers", wanted, 1, 10_000), len(numbers))
            if count <= 1 or not _can_travel(terms, required=workers is not None):
                yield from (_play(terms, number) for number in numbers)
                return
            executor = cleanup.enter_context(Workers(count))
        futures = [executor.submit(_play, terms, number) for number in numbers]
        for future in () if isinstance(executor, Workers) else futures:
            cleanup.callback(future.cancel)
        for future in as_completed(futures):
            yield future.result()


def _can_travel(terms: _Terms, *, required: bool) -> bool:
    """Whether other processes can be sent the players. A lambda, for one, cannot be."""
    try:
        pickle.dumps(terms)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        if required:
            raise OptionError(f"with several workers the players must pickle: {error}") from None
        return False
    return True


def _play(terms: _Terms, number: int) -> MatchGame:
    seats = terms.new_game(0).players
    pair, place = divmod(number, len(seats))
    game, ours = terms.new_game(pair), seats[place]
    with ExitStack() as cleanup:
        a, b = (
            players.seat(player, game, cleanup, terms.seconds, f"{terms.seed} {number}")
            for player in (terms.a, terms.b)
        )
        for made in range(terms.max_plies):
            if game.status().is_over:
                break
            if made < terms.opening_plies or game.turn == CHANCE:
                game.play(game.best_move("random", seed=f"{terms.seed} {pair} {made}"))
                continue
            try:
                players.make(game, (a if game.turn == ours else b)(game.copy()))
            except (IllegalMoveError, EngineError) as error:
                score, fault = float(game.turn != ours), f"{game.turn} forfeits: {error}"
                par = 1 - 1 / len(seats)
                return MatchGame(number, ours, score, "forfeit", game.to_dict(), fault, par)
    status = game.status()
    score = float(ours in status.winners) if status.winners else 0.5
    reason = (status.reason or status.state) if status.is_over else "ply-limit"
    par = len(status.winners) / len(seats) or 0.5
    return MatchGame(number, ours, score, reason, game.to_dict(), None, par)


def _append(log: str | os.PathLike[str], entry: Mapping[str, Any]) -> None:
    with Path(log).open("a", encoding="utf-8") as file:
        file.write(json.dumps(entry) + "\n")


def _read_log(log: str | os.PathLike[str] | None, terms: _Terms) -> Iterator[MatchGame]:
    """The games of a log, whose first line holds the terms. A new log is begun."""
    if log is None:
        return
    path, header = Path(log), {"match": terms.summary()}
    data = path.read_bytes() if path.exists() else b""
    lines = [(number, line) for number, line in enumerate(data.split(b"\n"), 1) if line.strip()]
    if not lines:
        _append(log, header)
    for place, (number, line) in enumerate(lines):
        try:
            entry = parse_json(line)
            if place:
                yield MatchGame(**entry)
        except (ParseError, TypeError) as error:
            if not place or not data.endswith(line):
                raise ParseError(f"{path} is not a match log: {error}", number) from None
            os.truncate(path, len(data) - len(line))  # It was cut off in mid-write.
            return
        if not place and entry != header:
            raise OptionError(f"{path} is the log of another match; name a new file")
    if data and not data.endswith(b"\n"):
        with path.open("ab") as file:
            file.write(b"\n")
