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
_PLAYER = f"{', '.join(LEVELS)}, {_ENGINE}"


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
    add("--game", type=int, metavar="N", help="which game of the file, from 1")
    add("--level", choices=LEVELS, default="strong", help="of our own player")
    add("--seconds", type=float, help="the time for a search")
    add("--depth", type=int, metavar="N")
    add("--seed", type=int, default=0, metavar="N")
    add("--engine", metavar="SPEC", help=f"{_ENGINE}, in place of our own player")
    add(
        "--engine-option",
        action=_SetOption,
        dest="engine_options",
        default={},
        metavar="NAME=VALUE",
        help="such as Threads=2",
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
            about = "an option of the game, such as variant=turkish or start=@FILE"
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
            sub.add_argument("--format", help="the input's format, if its suffix does not tell")
            sub.add_argument("--encoding", help="the input's encoding, if the guess is wrong")
            sub.add_argument("--rules", metavar="FILE.py", help="the code of a game of your own")
        if "searching" in shared:
            _add_search_flags(sub.add_argument)
        if "json" in shared:
            sub.add_argument("--json", action="store_true", help="print JSON")
        return sub.add_argument

    command("games", commands.games, "json")

    add = command("play", play.run, "options")
    add("game", nargs="?", metavar="GAME", help=_GAME)
    add("--players", nargs="+", metavar="WHO", help=f"for each seat: human, {_PLAYER}")
    add("--seconds", type=float, help="the computer's time for a move")
    add("--book", metavar="FILE", help="games or a Polyglot book, for the computer's first moves")
    add("--resume", metavar="FILE", help="go on with a saved game")
    add("--save", metavar="FILE", help="keep the game in this file, after every move")
    add("--max-plies", type=int, default=1000, metavar="N", help="where a game of computers stops")

    add = command("show", files.show, "options", "reading", "json")
    add("file", metavar="FILE", help="a record or a save; - is standard input")
    add("--game", type=int, default=1, metavar="N", help="which game of the file, from 1")
    add("--ply", type=int, metavar="N", help="the position after this many moves")
    add("--svg", action="store_true", help="print a picture")
    add("--output", metavar="FILE", help="write a picture: .svg, .png, or .gif for an animation")
    add(
        "--look",
        action=_SetOption,
        default={},
        metavar="NAME=VALUE",
        help="an option of the picture, such as size=400, flipped=true or frame-seconds=0.5",
    )

    add = command("check", files.check, "options", "reading", "json")
    add("files", nargs="+", metavar="FILE")
    add("--strict", action="store_true", help="fail on a warning too")

    add = command("convert", files.convert, "options", "reading")
    add("source", metavar="IN")
    add("target", metavar="OUT", help="its suffix names the format; - is standard output")
    add("--to", metavar="FORMAT", help="the output's format, if its suffix does not tell")

    add = command("export", tables.export, "options", "reading")
    add("files", nargs="+", metavar="FILE", help="records; - is standard input")
    add("target", metavar="OUT", help="a name that ends in .parquet or .jsonl")
    add("--per", choices=("game", "ply"), default="game", help="what a row is for")
    add("--columns", metavar="A,B,...", help="such as game,ply,move,clock,WhiteElo")
    add("--max-games", type=int, metavar="N", help="stop after so many")
    add("--workers", type=int, metavar="N", help="processes; by default one a core")
    add("--scheduler", metavar="ADDRESS", help="work on this Dask cluster")

    add = command("analyse", study.analyse, "options", "reading", "searching", "json")
    add("what", metavar="GAME|FILE", help=f"{_GAME}; or a record or a save")
    add("--ply", type=int, metavar="N", help="the position after this many of the players' moves")
    add("--after", nargs="+", default=[], metavar="MOVE", help="moves to play first")
    add("--moves", nargs="+", metavar="MOVE", help="analyse only these")
    add("--lines", metavar="N|all", help="how many; by default 3, or all of --moves")
    add("--svg", action="store_true", help="print a picture")

    add = command("review", study.review, "options", "reading", "searching", "json")
    add("file", metavar="FILE", help="a record or a save; - is standard input")
    add("--output", metavar="FILE", help="write the annotated record, in the input's format")
    add("--graph", metavar="FILE", help="write the graph, as .svg or .png")

    add = command("perft", commands.perft, "options", "json")
    add("game", metavar="GAME", help=_GAME)
    add("depth", type=int, metavar="DEPTH")
    add("--divide", action="store_true", help="count each first move apart")

    add = command("serve", commands.serve, "options")
    add("what", nargs="?", metavar="GAME|FILE.py|RECORD")
    add("--port", type=int, metavar="N", help="by default 8765, or any free one if that is taken")
    add("--no-browser", action="store_true", help="only print the address")
    add(
        "--engine",
        action="append",
        default=[],
        metavar="SPEC",
        help=f"offer {_ENGINE}",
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
    add("a", metavar="A", help=_PLAYER)
    add("b", metavar="B", help="the same")
    add("--games", type=int, default=10, metavar="N")
    add("--seed", type=int, default=0, metavar="N")
    add("--seconds", type=float, help="the time for a move")
    add("--max-plies", type=int, default=1000, metavar="N", help="a longer game is a draw")
    add("--opening-plies", type=int, default=0, metavar="N", help="random moves to begin with")
    add("--book", metavar="FILE", help="games or a Polyglot book, to open the games with")
    add("--workers", type=int, metavar="N", help="processes; by default one a core")
    add("--scheduler", metavar="ADDRESS", help="play on this Dask cluster")
    add("--log", metavar="FILE", help="append each game here, and resume from it")

    add = command("engine", commands.engine)
    add("game", choices=list(SERVERS))
    add("--level", choices=LEVELS, default="strong")

    add = command("mcp", commands.mcp)
    add("files", nargs="*", metavar="FILE.py", help="games of your own to offer too")

    command("schema", commands.schema)

    add = command("docs", commands.docs)
    add("page", nargs="?", metavar="PAGE", help="such as chess, or a link such as docs/games.md")
    add("--full", action="store_true", help="the whole manual, with every signature")
    return parser
