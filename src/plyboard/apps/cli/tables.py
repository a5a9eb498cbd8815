"""The command that writes games as a table."""

from __future__ import annotations

import sys
from argparse import Namespace
from contextlib import ExitStack, closing

from plyboard.apps.cli.terminal import tidy_on_kill
from plyboard.apps.shared.loading import game_class
from plyboard.core.progress import Progress
from plyboard.core.text import printable


@tidy_on_kill()
def export(args: Namespace) -> None:
    """Write the games in the files as a table, in Parquet or JSON Lines."""
    from plyboard.apps.export.exporting import export_steps
    from plyboard.apps.shared.workers.executors import dask_client
    from plyboard.study.collection import Collection

    if args.rules:
        game_class(args.rules)  # This registers the game.
    sources = [sys.stdin.buffer if path == "-" else path for path in args.files]
    collection = Collection(sources, None, args.max_games, args.format, args.encoding, args.options)
    columns = None if args.columns is None else [name.strip() for name in args.columns.split(",")]
    with ExitStack() as cleanup:
        workers, executor = args.workers, None
        if args.scheduler:
            client = cleanup.enter_context(dask_client(args.scheduler))
            workers = workers or sum(client.nthreads().values()) or None
            executor = client.get_executor(pure=False)
        line = cleanup.enter_context(Progress())
        steps = export_steps(collection, args.target, args.per, columns, workers, executor)
        for step in cleanup.enter_context(closing(steps)):
            for message in step.warnings:
                line.clear()
                print(printable(f"warning: {message}"), file=sys.stderr)
            step.show_on(line)
    bad = f", {step.bad_games:,} of them bad" if step.bad_games else ""
    print(printable(f"{args.target}: {step.rows:,} rows from {step.games:,} games{bad}"))
