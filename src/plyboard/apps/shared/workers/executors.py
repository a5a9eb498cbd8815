"""Handing tasks to a user's executor, whose faults become our errors."""

from __future__ import annotations

import traceback
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import BrokenExecutor, Executor, Future
from functools import partial
from typing import Any, Generic, TypeVar

from plyboard.core import checks
from plyboard.core.extras import require
from plyboard.errors import EngineError, OptionError

T = TypeVar("T")
_MOST_RETRIES = 3


def dask_client(scheduler: str) -> Any:
    """A connection to the Dask cluster at an address."""
    return require("distributed", "cluster").Client(scheduler, timeout=10)


def check_executor(executor: object) -> None:
    """Refuse what is no executor."""
    if isinstance(executor, type) or not callable(getattr(executor, "submit", None)):
        raise _not_an_executor(executor)


class Task(Generic[T]):
    """One call that has been handed to an executor."""

    def __init__(self, executor: Executor, work: Callable[..., T], *arguments: Any) -> None:
        self._submit = partial(_submit, executor, work, *arguments)
        self.future = self._submit()

    def result(self) -> T:
        """What the call gave, once it is done."""
        for _ in range(_MOST_RETRIES):
            if _is_dropped_by_dask(self.future.exception()):
                self.future = self._submit()
        error = self.future.exception()
        # Dask's exception is known by its name, since Dask need not be installed.
        if error and (isinstance(error, BrokenExecutor) or type(error).__name__ == "KilledWorker"):
            raise _lost_worker(error) from error
        return self.future.result()

    def cancel(self) -> None:
        """Call it off, unless it has begun."""
        self.future.cancel()


def in_order(
    executor: Executor, work: Callable[[Any], T], inputs: Iterable[object], at_once: int
) -> Generator[T, None, None]:
    """The result for each input, with only so many under way. Closing it cancels the rest."""
    tasks: deque[Task[T]] = deque()
    try:
        for each in inputs:
            tasks.append(Task(executor, work, each))
            if len(tasks) >= at_once:
                yield tasks.popleft().result()
        while tasks:
            yield tasks.popleft().result()
    finally:
        for task in tasks:
            task.cancel()


def _submit(executor: Executor, work: Callable[..., T], *arguments: Any) -> Future[T]:
    try:
        future = executor.submit(work, *arguments)
    except BrokenExecutor as error:
        raise _lost_worker(error) from error
    except RuntimeError as error:  # This is what an executor raises once it has been shut down.
        raise OptionError(f"the executor takes no games: {error}") from error
    if not isinstance(future, Future):
        raise _not_an_executor(executor)
    return future


def _is_dropped_by_dask(error: BaseException | None) -> bool:
    """Whether an error is Dask's own, and the call itself went well.

    If a worker dies just as a result is fetched from it, Dask's executor takes that result for the
    details of an exception, and fails to unpack them.
    """
    if not isinstance(error, TypeError | ValueError):
        return False
    frames = traceback.extract_tb(error.__traceback__)
    return bool(frames) and frames[-1].name == "_cascade_future"


def _lost_worker(error: BaseException) -> EngineError:
    return EngineError(f"a worker of the executor died: {error}")


def _not_an_executor(value: object) -> OptionError:
    return OptionError(
        "executor must be a concurrent.futures.Executor, such as a Dask client's get_executor(), "
        f"not {checks.brief(value)}; a number of processes is given as workers"
    )
