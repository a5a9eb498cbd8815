"""`plyboard publish`: from its arguments to what is published."""

from __future__ import annotations

import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from plyboard.apps.cli.reading import numbered, print_warnings, records_in
from plyboard.apps.shared.loading import class_and_options, game_class, is_code, names_a_game
from plyboard.core.text import printable
from plyboard.errors import OptionError
from plyboard.game import Game
from plyboard.game.catalog import BUILT_IN
from plyboard.game.options import create
from plyboard.records import Record

_FLAGS_OF_A_FILE = ("game", "format", "encoding")


def publish(args: Namespace) -> None:
    """Write a folder of static files that plays a game on any web host."""
    from plyboard.apps.publish import folders

    if args.target is None:  # A single word is the folder.
        args.what, args.target = None, args.what
    if args.target is None:
        raise OptionError("name the folder to write; see plyboard publish --help")
    target = Path(args.target)
    if args.what is None:
        is_game = names_a_game(args.target) and (is_code(args.target) or not target.is_dir())
        if is_game or target.is_file():
            raise OptionError(f"name the folder to write after {args.target}")
        _refuse_flags(args, ("options", "players", "rules", *_FLAGS_OF_A_FILE), "without a GAME")
        folders.publish_all_games(target, args.pyodide, args.seconds)
    else:
        shown, options = _shown(args)
        code = args.what if is_code(args.what) else args.rules
        _check_has_rules(shown, code)
        copied = folders.publish_board(
            target,
            args.pyodide,
            shown,
            options=options,
            players=_computers(shown, args),
            seconds=args.seconds,
            code=code,
        )
        if copied:
            print(printable(f"Copied for anyone to read: {', '.join(copied)}"))
    print(printable(f"Wrote {target}. To try it, run `python -m http.server` in that folder."))


def _shown(args: Namespace) -> tuple[Game[Any] | Record, dict[str, Any] | None]:
    """A new game with its options, or else a save to play on, or a record to study."""
    what = args.what
    if args.rules:
        game_class(args.rules)  # This registers the game.
    may_be_a_file = what == "-" or bool(Path(what).suffix) or Path(what).exists()
    if names_a_game(what) or not may_be_a_file:  # A mistyped name gets the list of games.
        _refuse_flags(args, _FLAGS_OF_A_FILE, "for a new game")
        cls, options = class_and_options(what, args.options)
        return create(cls, options), options
    records = records_in(what, args)
    record = numbered(records, 1 if args.game is None else args.game)
    print_warnings(what, record)
    if args.game is None and next(records, None) is not None:
        print(printable(f"{what}: warning: only game 1 is published; see --game"), file=sys.stderr)
    return record.game() if record.format == "json" else record, None


def _computers(shown: Game[Any] | Record, args: Namespace) -> dict[str, str]:
    from plyboard.apps.publish.folders import usual_computers

    if isinstance(shown, Record):
        _refuse_flags(args, ("players",), "for a record")
        return {}
    if args.players is None:
        return usual_computers(shown)
    if len(args.players) != len(shown.players):
        raise OptionError(f"--players needs one for each of {', '.join(shown.players)}")
    seats = zip(shown.players, args.players, strict=True)
    return {seat: who for seat, who in seats if who != "human"}


def _check_has_rules(shown: Game[Any] | Record, code: str | None) -> None:
    """Refuse a game from another installed package, whose code the browser would lack."""
    name = (shown.root.game() if isinstance(shown, Record) else shown).name
    if code is None and name not in {entry.name for entry in BUILT_IN}:
        raise OptionError(f"{name} is not part of plyboard; name its file or package with --rules")


def _refuse_flags(args: Namespace, names: tuple[str, ...], case: str) -> None:
    for name in names:
        if getattr(args, name) not in (None, {}):
            raise OptionError(f"{'-o' if name == 'options' else '--' + name} has no use {case}")
