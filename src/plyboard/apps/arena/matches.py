"""`match`: checking its terms, and sharing its games out among workers."""

from __future__ import annotations

import os
import pickle
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Executor, as_completed
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from plyboard.apps.arena.log import log_game, resume_log
from plyboard.apps.arena.standings import MatchGame, MatchResult
from plyboard.apps.arena.terms import Terms, play_game
from plyboard.apps.arena.workers import Workers
from plyboard.apps.shared import players
from plyboard.apps.shared.loading import GameSource, is_code
from plyboard.apps.shared.players import Player
from plyboard.core import checks
from plyboard.errors import OptionError
from plyboard.game.saves import MAX_SAVED_PLIES
from plyboard.rules import RandomSource
from plyboard.rules.randomness import Seed

_MOST_GAMES = 10_000_000
_MOST_PLIES = MAX_SAVED_PLIES // 2  # This leaves room in a save for the rolls.
_MOST_SECONDS = 1e6
_MOST_WORKERS = 10_000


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
    RandomSource(seed)  # This refuses a bad seed.
    if isinstance(game, str) and is_code(game):
        game = str(Path(game).resolve())  # A worker may run in another folder.
    terms = Terms(
        game,
        a,
        b,
        seed,
        None if seconds is None else checks.number("seconds", seconds, 0, _MOST_SECONDS),
        checks.whole_number("max_plies", max_plies, 1, _MOST_PLIES),
        checks.whole_number("opening_plies", opening_plies, 0, max_plies),
        options,
    )
    _check_terms(terms)
    numbers = range(checks.whole_number("games", games, 1, _MOST_GAMES))
    logged = [] if log is None else resume_log(Path(log), terms)
    done = {each.number: each for each in logged if each.number in numbers}
    left = [number for number in numbers if number not in done]

    def standing() -> MatchResult:
        played = tuple(done[number] for number in sorted(done))
        return MatchResult(players.name_of(a), players.name_of(b), played)

    with closing(_play_games(terms, left, workers, executor)) as finished:
        for each in finished:
            done[each.number] = each
            if log is not None:
                log_game(Path(log), each)
            if progress:
                progress(standing())
    return standing()


def _check_terms(terms: Terms) -> None:
    """Refuse bad terms here, before any worker starts."""
    game = terms.new_game(0)
    if len(game.players) < 2:
        raise OptionError(f"a match needs two players, and {game.name} is for one")
    with ExitStack() as cleanup:
        for player in (terms.a, terms.b):
            players.seat(player, game, cleanup, terms.seconds)


def _play_games(
    terms: Terms, numbers: Sequence[int], workers: int | None, executor: Executor | None
) -> Generator[MatchGame, None, None]:
    """The games as they finish. Closing the generator gives up the rest."""
    if executor is not None:
        with ExitStack() as cleanup:
            futures = [executor.submit(play_game, terms, number) for number in numbers]
            for future in futures:
                cleanup.callback(future.cancel)
            yield from (future.result() for future in as_completed(futures))
        return
    wanted = (os.cpu_count() or 1) if workers is None else workers
    count = min(checks.whole_number("workers", wanted, 1, _MOST_WORKERS), len(numbers))
    if count > 1 and _can_pickle(terms, required=workers is not None):
        with Workers(count) as pool:
            futures = [pool.submit(play_game, terms, number) for number in numbers]
            yield from (future.result() for future in as_completed(futures))
    else:
        yield from (play_game(terms, number) for number in numbers)


def _can_pickle(terms: Terms, *, required: bool) -> bool:
    """Whether the players can be sent to other processes. A lambda, for one, cannot."""
    try:
        pickle.dumps(terms)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        if required:
            raise OptionError(f"with several workers the players must pickle: {error}") from None
        return False
    return True
