"""The commands that read files: show, check and convert."""

from __future__ import annotations

import itertools
import json
import os
import shutil
import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from plyboard.apps.cli.reading import (
    at_line,
    located,
    numbered,
    print_warnings,
    records_in,
)
from plyboard.apps.cli.terminal import complain, explain
from plyboard.apps.shared.loading import game_class
from plyboard.apps.shared.notations import in_own_notation
from plyboard.core.progress import Progress
from plyboard.core.text import printable
from plyboard.errors import OptionError, ParseError
from plyboard.records import Record, write
from plyboard.records.lookup import format_of_path
from plyboard.records.pictures import picture_format

_OWNER_ONLY = 0o600


def show(args: Namespace) -> int:
    """Print the tags, moves and board of one game in a file, or draw it as a picture."""
    _check_picture_flags(args)
    try:
        record = in_own_notation(numbered(records_in(args.file, args), args.game))
        game = record.game(ply=args.ply)
    except ParseError as error:
        complain(located(args.file, error))
        return 1
    print_warnings(args.file, record)
    if args.svg:
        write(_cut_after(record, args.ply), sys.stdout, format="svg", **args.look)
        print()
    elif args.output:
        write(_cut_after(record, args.ply), args.output, **args.look)
    elif args.json:
        shown = {"tags": record.tags, "save": game.to_dict(), "view": game.view()}
        print(json.dumps(shown | {"warnings": record.warnings}))
    else:
        for name, value in record.tags.items():
            print(printable(f"{name}: {value}"))
        if moves := " ".join(ply.text for ply in game.history):
            print(printable(moves))
        print(f"\n{game}")
    return 0


def _check_picture_flags(args: Namespace) -> None:
    if args.output is not None:
        if args.svg or args.json:
            raise OptionError("--output writes a picture, so give neither --svg nor --json with it")
        if not picture_format(args.output, None):
            raise OptionError("--output is a picture, so end its name in .svg, .png or .gif")
        if _is_same_file(args.file, args.output):
            raise OptionError("--output would replace the input; name another file")
    elif args.look and not args.svg:
        raise OptionError("--look is for a picture, so give --output or --svg with it")
    # These would clash with the parameters of `write` and `svg` themselves.
    if own_names := sorted(args.look.keys() & {"records", "path", "format", "self"}):
        raise OptionError(f"{own_names[0]} is no option of a picture")


def _cut_after(record: Record, ply: int | None) -> Record:
    """The record, with its main line cut off after so many moves."""
    moves = [node for node in record.main_line() if record.handler.is_move(node)]
    if ply is not None and ply < len(moves) and (last := moves[ply].parent):
        for child in last.children:
            child.remove()
    return record


def _replay_every_line(record: Record) -> None:
    """Raise the error of the first bad move, in the main line or a variation."""
    record.game()
    main = set(record.main_line())
    for node in record.root.walk():
        if not node.children and node not in main:
            _ = node.position


class _Findings:
    """What `check` has found so far. Unless JSON is wanted, each finding is printed at once."""

    def __init__(self, progress: Progress, as_json: bool) -> None:
        self._progress, self._as_json = progress, as_json
        self.games = 0
        self.bad: list[dict[str, Any]] = []
        self.warnings: list[dict[str, Any]] = []

    def add_game(self, path: str, record: Record) -> None:
        self.games += 1
        self._progress.show(f"{self.games} games, {len(self.bad)} bad: {path}")
        try:
            _replay_every_line(record)
        except ParseError as error:
            self.add_fault(path, record.number, error)
        for doubt in record.doubts():
            place = {"file": path, "game": record.number, "line": doubt.line}
            self.warnings.append(place | {"warning": str(doubt)})
            self._say(at_line(path, doubt.line, f"warning: {doubt.message}"))

    def add_fault(self, path: str, number: int | None, error: Exception) -> None:
        line = getattr(error, "line", None)
        self.bad.append({"file": path, "game": number, "line": line, "error": explain(error)})
        self._say(located(path, error))

    def summary(self) -> str:
        if self._as_json:
            return json.dumps({"games": self.games, "bad": self.bad, "warnings": self.warnings})
        counts = [_counted(self.games, "game"), f"{len(self.bad)} bad"]
        if self.warnings:
            counts.append(_counted(len(self.warnings), "warning"))
        return ", ".join(counts)

    def _say(self, text: str) -> None:
        if not self._as_json:
            self._progress.clear()
            print(text, file=sys.stderr)


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def check(args: Namespace) -> int:
    """Replay every game and variation in the files, and report errors and warnings."""
    with Progress() as progress:
        findings = _Findings(progress, args.json)
        for path in args.files:
            try:
                for record in records_in(path, args):
                    findings.add_game(path, record)
            except (ParseError, OSError) as error:
                findings.add_fault(path, None, error)
    print(findings.summary())
    return 1 if findings.bad or (args.strict and findings.warnings) else 0


def _is_same_file(source: str, target: str) -> bool:
    """Whether writing the target would replace the source, which may be standard input."""
    try:
        read_from = os.fstat(sys.stdin.fileno()) if source == "-" else Path(source).stat()
        return target != "-" and os.path.samestat(read_from, Path(target).stat())
    except OSError:  # One of the two is no file, or is not there yet.
        return False


def _keep_original(path: Path) -> Path:
    """Copy a file to a new name beside it, such as `games.pgn.orig`, and return that."""
    endings = itertools.chain([".orig"], (f".orig{number}" for number in itertools.count(2)))
    names = (path.with_name(path.name + ending) for ending in endings)
    copy = next(name for name in names if not os.path.lexists(name))
    copy.touch(mode=_OWNER_ONLY, exist_ok=False)
    shutil.copy2(path, copy)
    return copy


def convert(args: Namespace) -> int:
    """Rewrite the games of a file, tidied, in the same format or another."""
    if args.rules:
        game_class(args.rules)  # Its code may register the target's format.
    picture = picture_format(args.target, args.to)
    name = picture or args.to or format_of_path(args.target)
    if name is None and args.target != "-":
        raise OptionError(f"the suffix of {args.target} names no format; pass --to FORMAT")
    replaces_source = _is_same_file(args.source, args.target)
    if picture and replaces_source:
        raise OptionError("the picture would replace the games; name another file")
    losses: dict[str, None] = {}  # What the target has of the records of each other format.

    def records() -> Iterator[Record]:
        has_warnings = False
        for record in records_in(args.source, args):
            print_warnings(args.source, record)
            has_warnings = has_warnings or bool(record.warnings)
            if replaces_source and record.is_encoding_guessed:
                raise OptionError(
                    f"{args.target} is left as it is, since a wrong guess would garble it for good;"
                    " see the guesses with check and pass --encoding, or write another file"
                )
            changes_format = not picture and name not in (None, record.format)
            if changes_format and record.format != "json":  # A save has no annotations to lose.
                losses[record.handler.kept_in(str(name))] = None
            yield record
        if replaces_source and has_warnings:  # What was skipped would be gone for good.
            complain(f"note: the original is kept as {_keep_original(Path(args.target))}")

    try:
        write(records(), sys.stdout.buffer if args.target == "-" else args.target, format=name)
    except ParseError as error:
        complain(located(args.source, error))
        return 1
    for kept in losses:
        complain(f"note: {name} got {kept}")
    return 0
