"""The short commands. Each imports what it needs, so that none pays for another."""

from __future__ import annotations

import dataclasses
import json
import math
import sys
from argparse import Namespace
from contextlib import ExitStack

from plyboard import rules
from plyboard.apps.cli.terminal import Progress, tidy_on_kill
from plyboard.apps.engines import SERVERS
from plyboard.apps.shared.extras import require
from plyboard.apps.shared.loading import game_class
from plyboard.errors import OptionError
from plyboard.game import registry
from plyboard.game.entry import resolve
from plyboard.game.options import create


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
        print(
            name,
            *(f"  {kind}: {', '.join(names)}" for kind, names in facts.items() if names),
            sep="\n",
        )


def perft(args: Namespace) -> None:
    """Count the sequences of legal moves to a depth."""
    position = create(game_class(args.game), args.options).position
    moves = rules.perft_divide(position, args.depth) if args.divide else {}
    total = sum(moves.values()) if args.divide else rules.perft(position, args.depth)
    if args.json:
        print(
            json.dumps(
                {"depth": args.depth, "total": total} | ({"moves": moves} if args.divide else {})
            )
        )
    else:
        print(*(f"{move}: {count}" for move, count in moves.items()), total, sep="\n")


@tidy_on_kill()
def serve(args: Namespace) -> None:
    """Play any game in the browser."""
    from plyboard.apps.web.server import run

    run(args.what, args.options, args.port, args.engine, open_browser=not args.no_browser)


@tidy_on_kill()
def match(args: Namespace) -> None:
    """Play many games between two players, and report the score."""
    from plyboard.apps import arena

    names = ("games", "seed", "seconds", "max_plies", "opening_plies", "workers", "log")
    for name in args.options.keys() & {*names, "executor", "progress"}:
        raise OptionError(f"{name} is a setting of the match, and no option; see --help")
    with ExitStack() as cleanup:
        progress, executor = cleanup.enter_context(Progress()), None
        if args.scheduler:
            client = require("distributed", "cluster").Client(args.scheduler, timeout=10)
            executor = cleanup.enter_context(client).get_executor(pure=False)
        result = arena.match(
            args.game,
            args.a,
            args.b,
            executor=executor,
            progress=lambda now: progress.show(f"{len(now.games)}/{args.games} {now}"),
            **{name: getattr(args, name) for name in names} | args.options,
        )
    if not args.json:
        forfeits = (f"game {each.number + 1}: {each.fault}" for each in result.games if each.fault)
        print(*forfeits, result, sep="\n")
        return
    elo, low, high = (n if math.isfinite(n) else None for n in (result.elo, *result.elo_interval))
    totals = {name: getattr(result, name) for name in ("wins", "draws", "losses", "score", "error")}
    print(
        json.dumps(dataclasses.asdict(result) | totals | {"elo": elo, "elo_interval": [low, high]})
    )


def engine(args: Namespace) -> None:
    """Be an engine: chess speaks UCI, and go speaks GTP."""
    resolve(SERVERS[args.game])(args.level, sys.stdout).run(sys.stdin)


def mcp(args: Namespace) -> None:
    """Serve the games to an LLM agent by the Model Context Protocol."""
    require("mcp", "mcp")
    from plyboard.apps.mcp.server import build_server

    for file in args.files:
        game_class(file)
    build_server().run("stdio")


def docs(args: Namespace) -> None:
    """Print llms.txt, the short guide for LLM agents."""
    from plyboard.apps.shared.manual import read_manual

    print(read_manual("llms-full.txt" if args.full else "llms.txt"), end="")
