"""Where a match's games are played: in this process, in its own workers, or on an executor."""

from __future__ import annotations

import os
import pickle
import sys
import warnings
from collections.abc import Generator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor, as_completed
from contextlib import ExitStack

from plyboard.apps.arena.standings import MatchGame
from plyboard.apps.arena.terms import Terms, play_game, play_pickled
from plyboard.apps.arena.workers import Workers
from plyboard.core import checks
from plyboard.errors import EngineError, OptionError

MAX_WINDOWS_WORKERS = 61
"""The most workers that a match starts on Windows, however many are asked for."""

_MOST_WORKERS = 10_000
_CALLER_OF_MATCH = 4  # A warning's stack level: above `play_on_workers`, `play_match` and `match`.


def check_workers(workers: object, executor: object) -> None:
    """Refuse a bad executor or, where there is none, a bad number of workers."""
    if executor is not None:
        if isinstance(executor, type) or not callable(getattr(executor, "submit", None)):
            raise _not_an_executor(executor)
    elif workers is not None:
        checks.whole_number("workers", workers, 1, _MOST_WORKERS)


def worker_count(workers: int | None, games: int) -> int:
    """How many workers some games get, which by default is one a core."""
    count = min(workers or os.cpu_count() or 1, games)
    return min(count, MAX_WINDOWS_WORKERS) if sys.platform == "win32" else count


def play_on_workers(
    terms: Terms, numbers: Sequence[int], workers: int | None
) -> Generator[MatchGame, None, None]:
    """The games as they finish. Those that no worker can be sent are played in this process."""
    count = worker_count(workers, len(numbers))
    pickled = _pickled(terms, required=workers is not None) if count > 1 else None
    if pickled is None:
        yield from (play_game(terms, number) for number in numbers)
        return
    with Workers() as pool:
        if (obstacle := pool.start(count, pickled)) is None:
            yield from pool.play(numbers)
            return
    if workers is not None:
        message = (
            f"the match is played in this process, since workers cannot play it ({obstacle}); "
            "they need a game and players that they can import"
        )
        warnings.warn(message, RuntimeWarning, stacklevel=_CALLER_OF_MATCH)
    # Each game gets new copies of the players, as it would have in a worker.
    yield from (play_pickled(pickled, number) for number in numbers)


def play_on_executor(
    terms: Terms, numbers: Sequence[int], executor: Executor
) -> Generator[MatchGame, None, None]:
    """The games as they finish. Closing the generator cancels those that have not begun."""
    if type(executor) is ProcessPoolExecutor:  # Other executors may have better picklers.
        _pickled(terms, required=True)
    with ExitStack() as cleanup:
        futures = []
        for number in numbers:
            futures.append(future := _submit(executor, terms, number))
            cleanup.callback(future.cancel)
        yield from map(_result, as_completed(futures))


def _pickled(terms: Terms, *, required: bool) -> bytes | None:
    """The terms for other processes, or `None` if they do not pickle, as a lambda does not."""
    try:
        pickled = pickle.dumps(terms)
        pickle.loads(pickled)
    except Exception as error:  # noqa: BLE001 - Pickling runs a user's code.
        if required:
            raise OptionError(f"with several workers the players must pickle: {error}") from None
        return None
    return pickled


def _submit(executor: Executor, terms: Terms, number: int) -> Future[MatchGame]:
    try:
        future = executor.submit(play_game, terms, number)
    except BrokenExecutor as error:
        raise _lost_worker(error) from error
    except RuntimeError as error:  # This is what an executor raises once it has been shut down.
        raise OptionError(f"the executor takes no games: {error}") from error
    if not isinstance(future, Future):
        raise _not_an_executor(executor)
    return future


def _result(future: Future[MatchGame]) -> MatchGame:
    error = future.exception()
    # Dask's exception is known by its name, since Dask need not be installed.
    if error and (isinstance(error, BrokenExecutor) or type(error).__name__ == "KilledWorker"):
        raise _lost_worker(error) from error
    return future.result()


def _lost_worker(error: BaseException) -> EngineError:
    return EngineError(f"a worker of the executor died: {error}")


def _not_an_executor(value: object) -> OptionError:
    return OptionError(
        "executor must be a concurrent.futures.Executor, such as a Dask client's get_executor(), "
        f"not {checks.brief(value)}; a number of processes is given as workers"
    )
