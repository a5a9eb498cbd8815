"""Where the pieces of a table are worked on: in this process, in workers, or on an executor."""

from __future__ import annotations

import pickle
from collections.abc import Generator, Iterator
from concurrent.futures import Executor
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any, NamedTuple

from plyboard.apps.export.writers import TableFile
from plyboard.apps.shared.workers import executors
from plyboard.apps.shared.workers.pool import Workers, worker_count
from plyboard.records.main_line import MainLineFormat
from plyboard.study.collection import Found
from plyboard.study.tables.columns import Layout, Rows
from plyboard.study.tables.rows import rows_of

_USUAL_EXECUTOR_WORKERS = 16
_PIECES_A_WORKER = 2  # With a second one waiting, a worker is never idle.


class Done(NamedTuple):
    """The rows of a piece as the file takes them. `rest` has all else that was found."""

    encoded: Any
    row_count: int
    game_count: int
    rest: Rows


@dataclass(frozen=True)
class ExportJob:
    """What a worker needs, which is nothing of a user's: `where` has been asked already."""

    layout: Layout
    file: TableFile

    def check(self) -> None:
        """Nothing can be missing in a worker that has loaded this."""

    def name_of(self, task: bytes) -> str:
        """A piece has no name that would help a user."""
        return "a piece of the table"

    def __call__(self, task: bytes) -> Done:
        piece = pickle.loads(task)
        return piece if isinstance(piece, Done) else self.work_on(piece)

    def work_on(self, piece: list[Found]) -> Done:
        """The rows of some games."""
        rows = rows_of(self.layout, piece)
        row_count = len(rows.columns[self.layout.columns[0]])
        return Done(
            self.file.encode(rows.columns), row_count, len(piece), rows._replace(columns={})
        )

    def task_of(self, piece: list[Found]) -> bytes:
        """A piece as bytes, in which Dask will not search for tasks.

        A save or a user's format holds a game, whose class a worker may lack. Such games were
        played when they were read, so the little work that is left is done here.
        """
        holds_games = any(isinstance(entry.handler, MainLineFormat) for _, _, entry in piece)
        return pickle.dumps(self.work_on(piece) if holds_games else piece)


def spread(
    job: ExportJob, pieces: Iterator[list[Found]], workers: int | None, executor: Executor | None
) -> Generator[Done, None, None]:
    """The rows of each piece, in order. Only a few pieces for each worker are held at a time."""
    if executor is not None:
        at_once = _PIECES_A_WORKER * (workers or _USUAL_EXECUTOR_WORKERS)
        yield from executors.in_order(executor, job, map(job.task_of, pieces), at_once)
        return
    # Sending a game's tags to a worker would take longer than making its row.
    most = worker_count(workers if workers or job.layout.needs_moves else 1)
    first = list(islice(pieces, most))
    count, pieces = len(first), chain(iter(first), pieces)
    del first  # The chain lets go of these pieces once it has given them.
    with Workers() as pool:
        if count > 1 and pool.start(count, pickle.dumps(job)) is None:
            yield from pool.in_order(job, map(job.task_of, pieces))
        else:
            yield from map(job.work_on, pieces)
