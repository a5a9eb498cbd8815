"""The commands that say how good moves are: analyse and review."""

from __future__ import annotations

import json
import re
import sys
from argparse import Namespace
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import plyboard
from plyboard.apps.cli.reading import located, numbered, print_warnings, records_in
from plyboard.apps.cli.terminal import complain, tidy_on_kill
from plyboard.apps.shared.loading import class_and_options, create_seeded, names_a_game
from plyboard.core import checks
from plyboard.core.extras import require
from plyboard.errors import OptionError, ParseError
from plyboard.game import Game
from plyboard.records import Record, write
from plyboard.records.lookup import format_of_path

if TYPE_CHECKING:
    from plyboard.apps.shared.engine_client import Engine

_USUAL_LINES = 3


@tidy_on_kill()
def analyse(args: Namespace) -> int:
    """Rank the moves of a position, with their chances, scores and lines."""
    if args.json and args.svg:
        raise OptionError("--json and --svg both print; give only one")
    try:
        game = _game_to_analyse(args)
    except ParseError as error:
        complain(located(args.what, error))
        return 1
    for move in args.after:
        game.play(move)
    asked = {"lines": _lines(args), "moves": args.moves}
    with _engine(args) as engine:
        if engine:
            analysis = engine.analyse(game, **asked)
        else:
            analysis = game.analyse(**_effort(args), **asked)
    if args.svg:
        print(analysis.svg())
    else:
        print(json.dumps(analysis.to_dict()) if args.json else analysis)
    if game.status().is_over and args.ply is None and not args.after:
        print("--ply N gives an earlier position", file=sys.stderr)
    return 0


@tidy_on_kill()
def review(args: Namespace) -> int:
    """Find the inaccuracies, mistakes and blunders of a game."""
    try:
        record = _record(args.file, args)
    except ParseError as error:
        complain(located(args.file, error))
        return 1
    _check_outputs(record, args)
    with _engine(args) as engine:
        found = plyboard.review(record, engine=engine, **({} if engine else _effort(args)))
    print(json.dumps(found.to_dict()) if args.json else found)
    if args.graph:
        Path(args.graph).write_bytes(found.png() if _is_png(args.graph) else found.svg().encode())
    if args.output:
        write(found.record(), args.output, format=record.format)
    return 0


def _game_to_analyse(args: Namespace) -> Game[Any]:
    is_file = args.what == "-" or not args.what.isidentifier() or Path(args.what).is_file()
    if is_file and not names_a_game(args.what):
        return _before_move(_record(args.what, args).game(), args.ply)
    if args.ply is not None:
        raise OptionError("--ply is for a file; give a new game its moves with --after")
    cls, options = class_and_options(args.what, args.options)
    return create_seeded(cls, args.seed, options)


def _before_move(game: Game[Any], done: int | None) -> Game[Any]:
    """The game when so many moves are done, as a review counts them, and the next one is due."""
    from plyboard.study.reviewing import before_each_move  # Other commands start without this.

    if done is None:
        return game
    count = 0
    for _ in before_each_move(game):
        if count == done:
            return game
        count += 1
    checks.whole_number("--ply", done, 0, count)
    return game


def _lines(args: Namespace) -> int | None:
    if args.lines is None:
        return None if args.moves else _USUAL_LINES
    if args.lines != "all" and not re.fullmatch("[0-9]{1,9}", args.lines):
        raise OptionError(f"--lines takes a number or all, not {checks.brief(args.lines)}")
    return None if args.lines == "all" else int(args.lines)


def _record(path: str, args: Namespace) -> Record:
    """The game of a file that `--game` names. Its main line is sound."""
    records = records_in(path, args)
    record = numbered(records, 1 if args.game is None else args.game)
    record.game()
    print_warnings(path, record)
    with suppress(ParseError):  # A fault in a later game does not concern this one.
        if args.game is None and next(records, None):
            print("this is the file's first game; --game N gives another", file=sys.stderr)
    return record


def _effort(args: Namespace) -> dict[str, Any]:
    return {name: getattr(args, name) for name in ("level", "seconds", "depth", "seed")}


def _engine(args: Namespace) -> AbstractContextManager[Engine | None]:
    if args.engine is None:
        if args.engine_options:
            raise OptionError("--engine-option needs --engine")
        return nullcontext()
    if args.level != "strong":
        raise OptionError("--level is for our own player; give an engine --seconds or --depth")
    return plyboard.Engine(
        args.engine, seconds=args.seconds, depth=args.depth, options=args.engine_options
    )


def _is_png(path: str) -> bool:
    return Path(path).suffix.lower() == ".png"


def _check_outputs(record: Record, args: Namespace) -> None:
    """Refuse before the long work what could not be written after it, or would lose the input."""
    for flag, path in (("--output", args.output), ("--graph", args.graph)):
        if path is None:
            continue
        if Path(path).is_dir() or not Path(path).parent.is_dir():
            raise OptionError(f"{flag} must name a file in a folder that exists, not {path}")
        if args.file != "-" and Path(path).exists() and Path(path).samefile(args.file):
            raise OptionError(f"{flag} would replace the input; name another file")
    if args.graph is not None and _is_png(args.graph):
        require("resvg_py", "pictures")
    elif args.graph is not None and Path(args.graph).suffix.lower() != ".svg":
        raise OptionError("--graph is written as SVG or PNG, so give it such a suffix")
    if args.output is None:
        return
    if not record.handler.holds_comments:
        raise OptionError(f"a {record.format} file holds no annotations; use --json or --graph")
    if format_of_path(args.output) not in (None, record.format, format_of_path(args.file)):
        raise OptionError(f"--output is written as {record.format}, so give it that suffix")
