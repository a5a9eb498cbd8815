"""The commands and their flags."""

from __future__ import annotations

import argparse
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

import plyboard
from plyboard.apps.cli import commands, files, play, publishing, study, tables
from plyboard.apps.cli.terminal import explain
from plyboard.apps.engines import SERVERS
from plyboard.search import LEVELS

_GAME = "a game's or a variant's name, or the path of a Python file or package that defines one"
_ENGINE = "uci:COMMAND, gtp:COMMAND or gnubg:COMMAND"
_PLAYER = f"a level ({', '.join(LEVELS)}) or an engine ({_ENGINE})"
_GAME_NUMBER = "the number of the game in the file (default: 1)"
_LEVEL = "the level of the built-in player (default: %(default)s)"
_RECORD = "a record or a save, or - for standard input"
_SCHEDULER = "run on the Dask cluster with this scheduler"
_SVG = "print a picture of the board as SVG"
_WORKERS = "the number of processes (default: one for each core)"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {explain(message)} (see {self.prog} --help)\n")


class _SetOption(argparse.Action):
    """`-o NAME=VALUE`: the value is JSON if it reads as that, a file's text after `@`, or text."""

    def __call__(
        self,
        parser: argparse.ArgumentParser,
        args: argparse.Namespace,
        given: Any,
        flag: Any = None,
    ) -> None:
        name, equals, text = given.partition("=")
        if not equals:
            takes_output = flag == "-o" and hasattr(args, "output")
            advice = "; a file to write goes after --output" if takes_output else ""
            parser.error(f"write an option as NAME=VALUE, not {given!r}{advice}")
        if text.startswith("@"):
            try:
                text = Path(text.removeprefix("@")).read_text("utf-8-sig")
            except (OSError, UnicodeError) as error:
                parser.error(explain(error))
        try:
            value = json.loads(text.lower() if text in ("True", "False") else text)
        except (ValueError, RecursionError):
            value = text
        if self.dest != "engine_options":  # An engine's names are its own, but ours are Python's.
            name = name.replace("-", "_")
        setattr(args, self.dest, getattr(args, self.dest) | {name: value})


class _Version(argparse.Action):
    """Looks the version up only when asked, since that is slower than most commands."""

    def __call__(self, parser: argparse.ArgumentParser, *given: object, **named: object) -> None:
        print(parser.prog, plyboard.__version__)
        parser.exit()


def _add_search_flags(add: Callable[..., object]) -> None:
    add("--game", type=int, metavar="N", help=_GAME_NUMBER)
    add("--level", choices=LEVELS, default="strong", help=_LEVEL)
    add("--seconds", type=float, help="the time limit for each search")
    add("--depth", type=int, metavar="N", help="the depth to search to")
    add("--seed", type=int, default=0, metavar="N", help="the random seed (default: %(default)s)")
    add("--engine", metavar="SPEC", help=f"search with this engine: {_ENGINE}")
    add(
        "--engine-option",
        action=_SetOption,
        dest="engine_options",
        default={},
        metavar="NAME=VALUE",
        help="set an option of the engine, such as Threads=2",
    )


def build_parser() -> argparse.ArgumentParser:
    """The parser of the whole command line. Each command's function is its `run`."""
    parser = _Parser(
        prog="plyboard",
        description="Play, analyse, check and convert board games.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(
        name: str, run: Callable[[argparse.Namespace], int | None], *shared: str
    ) -> Callable[..., argparse.Action]:
        """Add a command with the groups of flags that `shared` names; return its `add_argument`."""
        summary = (run.__doc__ or "").splitlines()[0]
        sub = subparsers.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        sub.set_defaults(run=run)
        if "options" in shared:
            about = "set an option of the game, such as variant=turkish or start=@FILE"
            sub.add_argument(
                "-o",
                "--option",
                action=_SetOption,
                dest="options",
                default={},
                metavar="NAME=VALUE",
                help=about,
            )
        if "reading" in shared:
            sub.add_argument("--format", help="the input's format (default: detected)")
            sub.add_argument("--encoding", help="the input's encoding (default: detected)")
            sub.add_argument("--rules", metavar="FILE.py", help="the Python file of your own game")
        if "searching" in shared:
            _add_search_flags(sub.add_argument)
        if "json" in shared:
            sub.add_argument("--json", action="store_true", help="print the result as JSON")
        return sub.add_argument

    command("games", commands.games, "json")

    add = command("play", play.run, "options")
    add("game", nargs="?", metavar="GAME", help=_GAME)
    add("--players", nargs="+", metavar="WHO", help=f"one for each seat: human, {_PLAYER}")
    add("--seconds", type=float, help="the computer's time limit for each move")
    add("--book", metavar="FILE", help="a game file or Polyglot book for the computer's openings")
    add("--resume", metavar="FILE", help="continue the game in this save or record")
    add("--save", metavar="FILE", help="save the game to this file after every move")
    add(
        "--max-plies",
        type=int,
        default=1000,
        metavar="N",
        help="stop a game between computers at this length (default: %(default)s)",
    )

    add = command("show", files.show, "options", "reading", "json")
    add("file", metavar="FILE", help=_RECORD)
    add("--game", type=int, default=1, metavar="N", help=_GAME_NUMBER)
    add("--ply", type=int, metavar="N", help="show the position after this many moves")
    add("--svg", action="store_true", help=_SVG)
    add("--output", metavar="FILE", help="write a picture: .svg, .png, or .gif for an animation")
    add(
        "--look",
        action=_SetOption,
        default={},
        metavar="NAME=VALUE",
        help="set an option of the picture, such as size=400, flipped=true or frame-seconds=0.5",
    )

    add = command("check", files.check, "options", "reading", "json")
    add("files", nargs="+", metavar="FILE", help=_RECORD)
    add("--strict", action="store_true", help="also fail if there is a warning")

    add = command("convert", files.convert, "options", "reading")
    add("source", metavar="IN", help=_RECORD)
    add("target", metavar="OUT", help="the file to write, or - for standard output")
    add("--to", metavar="FORMAT", help="the output's format (default: from the suffix of OUT)")

    add = command("export", tables.export, "options", "reading")
    add("files", nargs="+", metavar="FILE", help="game files, or - for standard input")
    add("target", metavar="OUT", help="the file to write, ending in .parquet or .jsonl")
    add("--per", choices=("game", "ply"), default="game", help="a row per game (default) or ply")
    add("--columns", metavar="A,B,...", help="the columns, such as game,ply,move,clock,WhiteElo")
    add("--max-games", type=int, metavar="N", help="stop after this many games")
    add("--workers", type=int, metavar="N", help=_WORKERS)
    add("--scheduler", metavar="ADDRESS", help=_SCHEDULER)

    add = command("analyse", study.analyse, "options", "reading", "searching", "json")
    add("what", metavar="GAME|FILE", help=f"{_GAME}; or a record or a save")
    add("--ply", type=int, metavar="N", help="analyse after this many moves, not counting rolls")
    add("--after", nargs="+", default=[], metavar="MOVE", help="play these moves before analysing")
    add("--moves", nargs="+", metavar="MOVE", help="analyse only these moves")
    add("--lines", metavar="N|all", help="how many moves to rank (default: 3, or all of --moves)")
    add("--svg", action="store_true", help=_SVG)

    add = command("review", study.review, "options", "reading", "searching", "json")
    add("file", metavar="FILE", help=_RECORD)
    add("--output", metavar="FILE", help="write the annotated record, in the input's format")
    add("--graph", metavar="FILE", help="write a graph of the chances, as .svg or .png")

    add = command("perft", commands.perft, "options", "json")
    add("game", metavar="GAME", help=_GAME)
    add("depth", type=int, metavar="DEPTH", help="the number of moves in each sequence")
    add("--divide", action="store_true", help="print a separate count for each first move")

    add = command("serve", commands.serve, "options")
    add("what", nargs="?", metavar="GAME|FILE.py|RECORD", help="the game or record to open first")
    add("--port", type=int, metavar="N", help="the port (default: 8765, or else any free one)")
    add("--no-browser", action="store_true", help="print the address without opening a browser")
    add(
        "--engine",
        action="append",
        default=[],
        metavar="SPEC",
        help=f"make an engine available on the page: {_ENGINE}",
    )

    add = command("publish", publishing.publish, "options", "reading")
    # With `nargs="?"`, argparse would allow no flag between the two. `publish` sorts them out.
    add("what", metavar="[GAME|FILE.py|RECORD]", help="by default every game").required = False
    add("target", metavar="OUT", help="the folder to write").required = False
    add("--pyodide", required=True, metavar="FOLDER_OR_URL", help="a folder is copied into OUT")
    add("--players", nargs="+", metavar="WHO", help=f"for each seat: human, {', '.join(LEVELS)}")
    add("--seconds", type=float, default=1, help="the computer's time for a move")
    add("--game", type=int, metavar="N", help="which game of the file, from 1")

    add = command("match", commands.match, "options", "json")
    add("game", metavar="GAME", help=_GAME)
    add("a", metavar="A", help=f"the player whose result is reported: {_PLAYER}")
    add("b", metavar="B", help="the opponent, in the same form as A")
    add(
        "--games",
        type=int,
        default=10,
        metavar="N",
        help="the number of games (default: %(default)s)",
    )
    add("--seed", type=int, default=0, metavar="N", help="the random seed (default: %(default)s)")
    add("--seconds", type=float, help="the time limit for each move")
    add(
        "--max-plies",
        type=int,
        default=1000,
        metavar="N",
        help="a game that reaches this length is a draw (default: %(default)s)",
    )
    add(
        "--opening-plies",
        type=int,
        default=0,
        metavar="N",
        help="open each round with this many random moves",
    )
    add("--book", metavar="FILE", help="take the openings from this game file or Polyglot book")
    add("--workers", type=int, metavar="N", help=_WORKERS)
    add("--scheduler", metavar="ADDRESS", help=_SCHEDULER)
    add("--log", metavar="FILE", help="append each game to this file, and resume from it")

    add = command("engine", commands.engine)
    add("game", choices=list(SERVERS), help="the game to play")
    add("--level", choices=LEVELS, default="strong", help=_LEVEL)

    add = command("mcp", commands.mcp)
    add("files", nargs="*", metavar="FILE.py", help="Python files of your own games to serve too")

    command("schema", commands.schema)

    add = command("docs", commands.docs)
    add("page", nargs="?", metavar="PAGE", help="a page, such as chess or docs/games.md")
    add("--full", action="store_true", help="print the whole manual, with the API reference")
    return parser
