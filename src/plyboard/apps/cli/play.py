"""`plyboard play`: any game in the terminal."""

from __future__ import annotations

import itertools
import shlex
import sys
from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from plyboard.apps import players
from plyboard.apps.cli.terminal import complain, paint, read_arrow_or_line
from plyboard.apps.loading import game_class
from plyboard.core.text import printable
from plyboard.errors import OptionError, ParseError, PlyboardError
from plyboard.game import Game
from plyboard.game.options import create
from plyboard.records import read, write
from plyboard.records.files import format_of_path

_HELP = "Type a move, or: moves, hint, undo, redo, save [FILE], resign, help, quit."


def run(args: Namespace) -> None:
    """Play in the terminal, with a human or a computer in each seat."""
    game = _begin(args)
    seats = args.players or ["human", *["medium"] * (len(game.players) - 1)]
    if len(seats) != len(game.players):
        raise OptionError(f"--players needs one for each of {', '.join(game.players)}")
    # A resumed record is left alone: writing it again would drop its tags and its other games.
    resumed = args.resume if args.resume and format_of_path(args.resume) == "json" else None
    if args.save and args.save != args.resume and Path(args.save).exists():
        raise OptionError(f"{args.save} exists; name a new file, or go on with it by --resume")
    with ExitStack() as cleanup:
        computers = {
            name: players.seat(who, game, cleanup, args.seconds)
            for name, who in zip(game.players, seats, strict=True)
            if who != "human"
        }
        table = _Table(game, computers, args.save or resumed)
        try:
            table.play(args.max_plies)
        except (KeyboardInterrupt, EOFError):
            print()
        finally:
            table.keep(args.game if args.game and args.game.endswith(".py") else None)


def _begin(args: Namespace) -> Game[Any]:
    if not (args.game or args.resume):
        raise OptionError("name a game, or a save with --resume")
    cls = game_class(args.game) if args.game else None
    if cls and not args.resume:
        return create(cls, args.options)
    if (record := next(read(args.resume, **args.options), None)) is None:
        raise ParseError(f"{args.resume} holds no game")
    game = record.game()
    if cls and game.name != cls.name:
        raise OptionError(f"{args.resume} is a game of {game.name}, not {cls.name}")
    return game


class _Table:
    """The conversation about one game."""

    def __init__(
        self, game: Game[Any], computers: dict[str, players.Chooser], path: str | None
    ) -> None:
        self.game = game
        self.computers = computers
        self.path = path
        self.saved = game.to_dict()
        self.has_human = len(computers) < len(game.players)

    def play(self, max_plies: int) -> None:
        """Go on until someone quits. Humans may still undo once the game is over."""
        game = self.game
        if self.has_human:
            print(_HELP + " The arrow keys move." * bool(game.keys))
        for made in itertools.count():
            over = game.status().is_over
            if not over and game.turn in self.computers and (self.has_human or made < max_plies):
                ply = players.make(game, self.computers[game.turn](game))
                print(printable(f"{ply.player} plays {ply.text}"))
            else:
                print(f"\n{game}")
                if not self.has_human or not self._converse("undo or quit" if over else game.turn):
                    return
            if self.path and game.to_dict() != self.saved:
                self._save(self.path)

    def keep(self, rules: str | None) -> None:
        """Save what is not yet saved, unless the game came to its end, and say where."""
        if self.game.to_dict() != self.saved and (self.path or not self.game.status().is_over):
            try:
                self._save(self.path or self._free_name())
            except (OSError, PlyboardError):
                print(self.game.to_json())  # So that it is not lost.
                raise
        if self.path and Path(self.path).exists():
            command = ["plyboard", "play", *filter(None, [rules]), "--resume", self.path]
            print(f"Saved. Go on with: {shlex.join(command)}")

    def _converse(self, who: str) -> bool:
        """Ask until the game changes, or return `False` to quit."""
        prompt = paint(f"{printable(who)}> ", 1, sys.stdout)
        while True:
            text = (read_arrow_or_line if self.game.keys else input)(prompt).strip()
            if text == "quit":
                return False
            try:
                if text and self._obey(self.game.keys.get(text, text)):
                    return True
            except (PlyboardError, OSError) as error:
                complain(error)

    def _obey(self, text: str) -> bool:
        """Carry out a line, and return whether the game changed."""
        game = self.game
        word, _, argument = text.partition(" ")
        own = game.actions(game.turn) if game.turn in game.players else ()
        actions = {str(action): action for action in own}
        if text in ("undo", "redo"):
            return self._step(text)
        if text == "moves":
            print(
                printable(
                    ", ".join([*map(game.position.format_move, game.legal_moves()), *actions])
                )
            )
        elif text == "hint":
            move = game.best_move(seconds=1)
            print(
                "the game is over" if move is None else printable(game.position.format_move(move))
            )
        elif text == "help":
            print(_HELP)
        elif word == "save":
            self._save(argument.strip() or self.path or self._free_name())
            print(f"Saved to {self.path}")
        else:
            return bool(players.make(game, actions.get(text, text)))
        return False

    def _step(self, way: str) -> bool:
        """Undo or redo as far as a human's turn."""
        step = self.game.undo if way == "undo" else self.game.redo
        if not step():
            raise OptionError(f"there is nothing to {way}")
        while self.game.turn in self.computers and step():
            pass
        return True

    def _save(self, path: str) -> None:
        if path != self.path and Path(path).exists():
            raise OptionError(f"{path} exists; name a new file")
        write(self.game, path, format=format_of_path(path) or "json")
        self.path, self.saved = path, self.game.to_dict()

    def _free_name(self) -> str:
        names = (f"{self.game.name}-{number}.json" for number in itertools.count(1))
        return next(name for name in names if not Path(name).exists())
