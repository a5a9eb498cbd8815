"""The commands that read files: show, check and convert."""

from __future__ import annotations

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from plyboard.apps.cli.terminal import Progress, complain, explain
from plyboard.apps.shared.loading import game_class
from plyboard.core import checks
from plyboard.core.text import printable
from plyboard.errors import OptionError, ParseError
from plyboard.game import Game
from plyboard.records import Record, read, write
from plyboard.records.lookup import format_of_path


def _read(path: str, args: Namespace) -> Iterator[Record]:
    """The records of a file, of which there must be some."""
    if args.rules:
        game_class(args.rules)  # This registers the game.
    source = sys.stdin.buffer if path == "-" else path
    records = read(source, format=args.format, encoding=args.encoding, **args.options)
    if (first := next(records, None)) is None:
        raise ParseError("the file holds no game")
    yield first
    yield from records


def _located(path: str, error: Exception) -> str:
    """An error as editors like it, `FILE:LINE: message`."""
    if not isinstance(error, ParseError):
        return explain(error)
    place = f"{path}:{error.line}" if error.line else path
    return printable(f"{place}: {error.message}")


def _numbered(records: Iterator[Record], number: int) -> Record:
    """The record with a number. A number that the file lacks is refused, with those that it has."""
    for record in records:
        if record.number == number:
            break
    checks.whole_number("--game", number, 1, record.number)
    return record


def _game_after(record: Record, move_count: int | None) -> Game[Any]:
    """The game after some moves of the main line, or after all of them."""
    moves = [node for node in record.main_line() if node.move is not None]
    if move_count is None or move_count == len(moves):
        return record.game()
    # It is played up to the next move, so that any set-up before that move is in place.
    next_move = moves[checks.whole_number("--ply", move_count, 0, len(moves))]
    return (next_move.parent or record.root).game()


def show(args: Namespace) -> int:
    """Show a game of a file: its tags, its moves and its board."""
    try:
        record = _numbered(_read(args.file, args), args.game)
        game = _game_after(record, args.ply)
    except ParseError as error:
        complain(_located(args.file, error))
        return 1
    if args.svg:
        print(game.svg())
    elif args.json:
        print(json.dumps({"tags": record.tags, "save": game.to_dict(), "view": game.view()}))
    else:
        for name, value in record.tags.items():
            print(printable(f"{name}: {value}"))
        if moves := " ".join(ply.text for ply in game.history):
            print(printable(moves))
        print(f"\n{game}")
    return 0


def _replay_every_line(record: Record) -> None:
    """Raise the error of the first bad move, in the main line or a variation."""
    record.game()
    main = set(record.main_line())
    for node in record.root.walk():
        if not node.children and node not in main:
            _ = node.position


def check(args: Namespace) -> int:
    """Replay every game and variation of some files, and name each bad game."""
    count = 0
    faults: list[dict[str, Any]] = []
    with Progress() as progress:

        def report(path: str, number: int | None, error: Exception) -> None:
            line = getattr(error, "line", None)
            faults.append({"file": path, "game": number, "line": line, "error": explain(error)})
            if not args.json:
                progress.clear()
                print(_located(path, error), file=sys.stderr)

        for path in args.files:
            try:
                for record in _read(path, args):
                    count += 1
                    progress.show(f"{count} games, {len(faults)} bad: {path}")
                    try:
                        _replay_every_line(record)
                    except ParseError as error:
                        report(path, record.number, error)
            except (ParseError, OSError) as error:
                report(path, None, error)
    noun = "game" if count == 1 else "games"
    summary = f"{count} {noun}, {len(faults)} bad"
    print(json.dumps({"games": count, "bad": faults}) if args.json else summary)
    return 1 if faults else 0


def convert(args: Namespace) -> int:
    """Write a file's games again, tidied, in the same format or another."""
    if args.rules:
        game_class(args.rules)  # Its code may register the target's format.
    name = args.to or format_of_path(args.target)
    if name is None and args.target != "-":
        raise OptionError(f"the suffix of {args.target} names no format; pass --to FORMAT")
    lost_annotations = False

    def records() -> Iterator[Record]:
        nonlocal lost_annotations
        for record in _read(args.source, args):
            changes_format = name is not None and name != record.format
            if changes_format and record.format != "json":  # A save has no annotations to lose.
                lost_annotations = True
            yield record

    try:
        write(records(), sys.stdout.buffer if args.target == "-" else args.target, format=name)
    except ParseError as error:
        complain(_located(args.source, error))
        return 1
    if lost_annotations:
        complain(f"note: {name} got the main line alone, without tags, comments or variations")
    return 0
