"""Where a match's games are played: in this process, in its own workers, or on an executor."""

from __future__ import annotations

import pickle
import warnings
from collections.abc import Generator, Iterable
from concurrent.futures import Executor, ProcessPoolExecutor, as_completed
from contextlib import ExitStack

from plyboard.apps.arena.standings import MatchGame
from plyboard.apps.arena.terms import MatchJob, Pairing, play_game
from plyboard.apps.shared.workers import executors
from plyboard.apps.shared.workers.pool import Workers, check_worker_count, worker_count
from plyboard.errors import OptionError

_CALLER_OF_MATCH = 4  # A warning's stack level: above `play_on_workers`, `play_match` and `match`.


def check_workers(workers: object, executor: object) -> None:
    """Refuse a bad executor or, where there is none, a bad number of workers."""
    if executor is None:
        check_worker_count(workers)
    else:
        executors.check_executor(executor)


def play_on_workers(
    job: MatchJob, pairings: Iterable[Pairing], games: int, workers: int | None
) -> Generator[MatchGame, None, None]:
    """The games as they finish. Those that no worker can be sent are played in this process."""
    count = worker_count(workers, games)
    pickled = _pickled(job, required=workers is not None) if count > 1 else None
    if pickled is None:
        yield from map(job, pairings)
        return
    with Workers() as pool:
        if (obstacle := pool.start(count, pickled)) is None:
            yield from pool.as_finished(job, pairings)
            return
    if workers is not None:
        message = (
            f"the match is played in this process, since workers cannot play it ({obstacle}); "
            "they need a game and players that they can import"
        )
        warnings.warn(message, RuntimeWarning, stacklevel=_CALLER_OF_MATCH)
    # Each game gets new copies of the players, as it would have in a worker.
    yield from (pickle.loads(pickled)(pairing) for pairing in pairings)


def play_on_executor(
    job: MatchJob, pairings: Iterable[Pairing], executor: Executor
) -> Generator[MatchGame, None, None]:
    """The games as they finish. Closing the generator cancels those that have not begun."""
    if type(executor) is ProcessPoolExecutor:  # Other executors may have better picklers.
        _pickled(job, required=True)
    with ExitStack() as cleanup:
        tasks = {}
        for pairing in pairings:
            task = executors.Task(executor, play_game, job.terms, *pairing)
            tasks[task.future] = task
            cleanup.callback(task.cancel)
        for future in as_completed(tasks):
            yield tasks[future].result()


def _pickled(job: MatchJob, *, required: bool) -> bytes | None:
    """The job for other processes, or `None` if it does not pickle, as a lambda does not."""
    try:
        pickled = pickle.dumps(job)
        pickle.loads(pickled)
    except Exception as error:  # noqa: BLE001 - Pickling runs a user's code.
        if required:
            raise OptionError(f"with several workers the players must pickle: {error}") from None
        return None
    return pickled
