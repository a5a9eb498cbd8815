"""The short commands. Each imports what it needs, so that none pays for another."""

from __future__ import annotations

import dataclasses
import json
import math
import sys
from argparse import Namespace
from contextlib import ExitStack
from typing import TYPE_CHECKING, Any

from plyboard import rules
from plyboard.apps.cli.reading import book_of
from plyboard.apps.cli.terminal import tidy_on_kill
from plyboard.apps.engines import SERVERS
from plyboard.apps.shared.loading import game_class, start_game
from plyboard.core import checks
from plyboard.core.extras import require
from plyboard.core.progress import Progress
from plyboard.errors import OptionError
from plyboard.game import registry
from plyboard.game.entry import resolve

if TYPE_CHECKING:
    from plyboard.apps.arena import MatchResult

_MATCH_FLAGS = ("games", "seed", "seconds", "max_plies", "opening_plies", "workers", "log")
_MATCH_KEYWORDS = (*_MATCH_FLAGS, "executor", "progress")


def games(args: Namespace) -> None:
    """List the games with their variants and options."""
    listing = {
        name: {
            "variants": entry.variants,
            "options": entry.options,
            "formats": (*entry.formats, "json"),
        }
        for name, entry in registry.games().items()
    }
    if args.json:
        print(json.dumps(listing))
        return
    for name, facts in listing.items():
        print(name)
        for kind, names in facts.items():
            if names:
                print(f"  {kind}: {', '.join(names)}")


def perft(args: Namespace) -> None:
    """Count the sequences of legal moves to a depth."""
    position = start_game(args.game, args.options).position
    if args.divide:
        counts = rules.perft_divide(position, args.depth)
        total = sum(counts.values())
    else:
        counts, total = {}, rules.perft(position, args.depth)
    if args.json:
        report = {"depth": args.depth, "total": total}
        if args.divide:
            report["moves"] = counts
        print(json.dumps(report))
        return
    for move, count in counts.items():
        print(f"{move}: {count}")
    print(total)


@tidy_on_kill()
def serve(args: Namespace) -> None:
    """Play any game in the browser."""
    from plyboard.apps.web.server import run

    run(args.what, args.options, args.port, args.engine, open_browser=not args.no_browser)


@tidy_on_kill()
def match(args: Namespace) -> None:
    """Play many games between two players, and report the score."""
    from plyboard.apps.arena.matches import play_match
    from plyboard.apps.arena.terms import checked_terms
    from plyboard.apps.shared.workers.executors import dask_client

    for name in args.options:
        if name in _MATCH_KEYWORDS:
            raise OptionError(f"{name} is a setting of the match, and no option; see --help")
    terms = checked_terms(
        args.game,
        args.a,
        args.b,
        args.seed,
        args.seconds,
        args.max_plies,
        args.opening_plies,
        args.options,
    )
    with ExitStack() as cleanup:
        progress = cleanup.enter_context(Progress())
        executor = None
        if args.scheduler:
            executor = cleanup.enter_context(dask_client(args.scheduler)).get_executor(pure=False)
        result = play_match(
            terms,
            book_of(args),
            args.games,
            args.workers,
            executor,
            args.log,
            report=lambda scoreboard: progress.show(f"{len(scoreboard)}/{args.games} {scoreboard}"),
        )
    if args.json:
        print(json.dumps(_match_report(result)))
        return
    for game in result.games:
        if game.fault:
            print(f"game {game.number + 1}: {game.fault}")
    print(result)


def _match_report(result: MatchResult) -> dict[str, Any]:
    """A result with its figures. JSON has no infinity, so an infinite Elo is `None`."""
    totals = {name: getattr(result, name) for name in ("wins", "draws", "losses", "score", "error")}
    elo, low, high = (
        points if math.isfinite(points) else None for points in (result.elo, *result.elo_interval)
    )
    return dataclasses.asdict(result) | totals | {"elo": elo, "elo_interval": [low, high]}


def engine(args: Namespace) -> None:
    """Run the built-in player as a UCI engine for chess, or as a GTP engine for Go."""
    server_class = resolve(SERVERS[args.game])
    server_class(args.level, sys.stdout).run(sys.stdin)


def mcp(args: Namespace) -> None:
    """Serve the games to an LLM agent over the Model Context Protocol (MCP)."""
    require("mcp", "mcp")
    from plyboard.apps.mcp.server import build_server

    for file in args.files:
        game_class(file)  # This registers the game.
    build_server().run("stdio")


def schema(args: Namespace) -> None:
    """Print the JSON Schema of views and of the events of live games."""
    from plyboard.live import LiveGame

    print(json.dumps(LiveGame.schema(), indent=2))


def docs(args: Namespace) -> None:
    """Print llms.txt, the short guide for LLM agents, or a page of the manual."""
    from plyboard.apps.shared import manual

    if args.page is None:
        print(manual.whole_manual() if args.full else manual.guide(), end="")
        return
    # A link of llms.txt, such as docs/chess.md#fen, serves as a page's name, and so does a game's.
    path, _, _ = args.page.partition("#")
    name = path.removeprefix("docs/").removesuffix(".md").replace("_", "-")
    print(manual.page(checks.one_of("page", name, manual.page_names())), end="")
