"""`export`, and the steps of it that the command shows."""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Executor
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from plyboard.apps.export.spreading import ExportJob, spread
from plyboard.apps.export.writers import kind_of
from plyboard.apps.shared.workers.executors import check_executor
from plyboard.apps.shared.workers.pool import check_worker_count
from plyboard.core import checks
from plyboard.core.progress import QUIET_SECONDS, Progress
from plyboard.errors import OptionError
from plyboard.records.replacing import replacing
from plyboard.study.collection import Collection, Sources, Where
from plyboard.study.tables.columns import Per
from plyboard.study.tables.tabulation import Tabulation


class Step(NamedTuple):
    """How far an export has got, with the warnings since the last step."""

    games: int
    bad_games: int
    rows: int
    share: float | None
    warnings: list[str]

    def show_on(self, line: Progress) -> None:
        """Bring a line of progress up to date."""
        line.show_share(self.share, f"{self.games:,} games, {self.rows:,} rows")


def export(
    sources: Sources,
    path: str | os.PathLike[str],
    /,
    *,
    per: Per = "game",
    columns: Iterable[str] | None = None,
    where: Where | None = None,
    max_games: int | None = None,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: Callable[[int, float | None], object] | bool = True,
    format: str | None = None,  # noqa: A002
    encoding: str | None = None,
    **options: Any,
) -> int:
    """Stream the rows of `tabulate` to a `.parquet` or `.jsonl` file, and return their number.

    An existing file is replaced only when the new one is complete.

    - `workers` is the number of processes. The default is one for each core.
    - `executor` runs the work instead of those processes. Set `workers` to the number of workers
      that it has. The rows depend on neither argument.
    - `progress` appears in a terminal or a notebook, unless it is `False`. It can also be a
      function. That is called with the number of games done and the share of the input read, which
      is `None` if unknown.
    - The other arguments are the same as for `tabulate`.
    """
    if not isinstance(progress, bool):
        checks.function("progress", progress)
    collection = Collection(sources, where, max_games, format, encoding, options)
    steps = export_steps(collection, path, per, columns, workers, executor)
    with closing(steps), Progress(after_seconds=QUIET_SECONDS) as line:
        for step in steps:
            for message in step.warnings:
                line.clear()
                warnings.warn(message, stacklevel=2)
            if callable(progress):
                progress(step.games, step.share)
            elif progress:
                step.show_on(line)
    return step.rows


def export_steps(
    collection: Collection,
    path: object,
    per: Per,
    columns: object,
    workers: int | None,
    executor: Executor | None,
) -> Generator[Step, None, None]:
    """Export, with a step after each piece and one more. The file is in place after the last."""
    if not isinstance(path, str | os.PathLike):
        raise OptionError(f"a table is written to a path, not {checks.brief(path)}")
    kind = kind_of(Path(path))
    check_worker_count(workers)
    if executor is not None:
        check_executor(executor)
    with Tabulation(collection, per, columns) as tabulation, replacing(Path(path)) as file:
        job = ExportJob(tabulation.layout, kind(tabulation.layout.columns))
        games = bad_games = rows = 0
        results = spread(job, tabulation.pieces(), workers, executor)
        with job.file.writing(file) as write, closing(results):
            for done in results:
                write(done.encoded)
                games, rows = games + done.game_count, rows + done.row_count
                bad_games += done.rest.bad_games
                share = collection.share_done(games)
                yield Step(games, bad_games, rows, share, [*tabulation.to_tell(done.rest)])
        yield Step(games, bad_games, rows, 1, [*tabulation.last_words()])
