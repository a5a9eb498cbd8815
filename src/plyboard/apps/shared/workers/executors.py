"""Handing tasks to a user's executor, whose faults become our errors."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import BrokenExecutor, Executor, Future
from typing import Any, TypeVar

from plyboard.core import checks
from plyboard.core.extras import require
from plyboard.errors import EngineError, OptionError

T = TypeVar("T")


def dask_client(scheduler: str) -> Any:
    """A connection to the Dask cluster at an address."""
    return require("distributed", "cluster").Client(scheduler, timeout=10)


def check_executor(executor: object) -> None:
    """Refuse what is no executor."""
    if isinstance(executor, type) or not callable(getattr(executor, "submit", None)):
        raise _not_an_executor(executor)


def submit(executor: Executor, work: Callable[..., T], *arguments: Any) -> Future[T]:
    """The future of one task."""
    try:
        future = executor.submit(work, *arguments)
    except BrokenExecutor as error:
        raise _lost_worker(error) from error
    except RuntimeError as error:  # This is what an executor raises once it has been shut down.
        raise OptionError(f"the executor takes no games: {error}") from error
    if not isinstance(future, Future):
        raise _not_an_executor(executor)
    return future


def result_of(future: Future[T]) -> T:
    """What a task gave, once it is done."""
    error = future.exception()
    # Dask's exception is known by its name, since Dask need not be installed.
    if error and (isinstance(error, BrokenExecutor) or type(error).__name__ == "KilledWorker"):
        raise _lost_worker(error) from error
    return future.result()


def in_order(
    executor: Executor, work: Callable[[Any], T], tasks: Iterable[object], at_once: int
) -> Generator[T, None, None]:
    """The result of each task, with only so many under way. Closing it cancels those that wait."""
    futures: deque[Future[T]] = deque()
    try:
        for task in tasks:
            futures.append(submit(executor, work, task))
            if len(futures) >= at_once:
                yield result_of(futures.popleft())
        while futures:
            yield result_of(futures.popleft())
    finally:
        for future in futures:
            future.cancel()


def _lost_worker(error: BaseException) -> EngineError:
    return EngineError(f"a worker of the executor died: {error}")


def _not_an_executor(value: object) -> OptionError:
    return OptionError(
        "executor must be a concurrent.futures.Executor, such as a Dask client's get_executor(), "
        f"not {checks.brief(value)}; a number of processes is given as workers"
    )
