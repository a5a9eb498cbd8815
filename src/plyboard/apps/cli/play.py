"""`plyboard play`: any game in the terminal."""

from __future__ import annotations

import itertools
import shlex
import sys
from argparse import Namespace
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from plyboard.apps.cli.reading import book_of, print_warnings
from plyboard.apps.cli.terminal import (
    BOLD,
    complain,
    paint,
    read_arrow_or_line,
    read_line,
    tidy_on_kill,
    unkillable,
)
from plyboard.apps.shared import players
from plyboard.apps.shared.loading import class_and_options, is_code, start_game
from plyboard.apps.shared.notations import in_own_notation
from plyboard.apps.shared.titles import title_of
from plyboard.core.coords import is_coord
from plyboard.core.text import printable
from plyboard.errors import OptionError, ParseError, PlyboardError
from plyboard.game import Game
from plyboard.game.library import computer_action
from plyboard.records import Record, read, write
from plyboard.records.lookup import format_of_path
from plyboard.rules import CHANCE

_HELP = "Type a move, or: moves, hint, undo, redo, save [FILE], resign, help, quit."
_BYTE_ORDER_MARK = "\ufeff"  # Piped input may begin with one.


@tidy_on_kill()
def run(args: Namespace) -> None:
    """Play in the terminal, with a human or a computer in each seat."""
    game = _begin(args)
    seats = args.players or ["human", *("medium" for _ in game.players[1:])]
    if len(seats) != len(game.players):
        raise OptionError(f"--players needs one for each of {', '.join(game.players)}")
    resumed = args.resume if args.resume and _holds_only(args.resume, game) else None
    if args.save and args.save != resumed and Path(args.save).exists():
        if args.save == args.resume:
            raise OptionError(f"{args.save} holds more than these moves; save to a new file")
        raise OptionError(f"{args.save} exists; name a new file, or go on with it by --resume")
    book = book_of(args)
    with ExitStack() as cleanup:
        computers = {
            name: players.seat(
                who if book is None else book.player(who), game, cleanup, args.seconds
            )
            for name, who in zip(game.players, seats, strict=True)
            if who != "human"
        }
        dialogue = _Dialogue(game, computers, resumed)
        if args.save:
            dialogue.save(args.save)  # A bad path or format must show before anyone has played.
        try:
            dialogue.play(args.max_plies)
        except (KeyboardInterrupt, EOFError):
            print()
        finally:
            with unkillable():
                dialogue.save_on_exit(args.game if args.game and is_code(args.game) else None)


def _begin(args: Namespace) -> Game[Any]:
    if not (args.game or args.resume):
        raise OptionError("name a game, or a save with --resume")
    if not args.resume:
        return start_game(args.game, args.options)
    # This comes before the reading, since it registers a game of the user's.
    cls, implied = class_and_options(args.game, {}) if args.game else (None, {})
    if (record := next(read(args.resume, **args.options), None)) is None:
        raise ParseError(f"{args.resume} holds no game")
    game = in_own_notation(record).game()
    print_warnings(args.resume, record)
    if cls and game.name != cls.name:
        raise OptionError(f"{args.resume} is a game of {game.name}, not {cls.name}")
    if implied and game.options["variant"] != implied["variant"]:
        raise OptionError(f"{args.resume} is a game of {title_of(game)}, not {args.game}")
    return game if record.format == "json" else _with_usual_rules(game)


def _with_usual_rules(game: Game[Any]) -> Game[Any]:
    """A record's game with the usual draw rules and dice, unless its moves run past those rules."""
    save = game.to_dict()
    for name in ("chance", "draw_rules"):
        if save["options"].pop(name, None) is not None:
            with suppress(ParseError):
                game = type(game).from_dict(save)
    return game


def _holds_only(path: str, game: Game[Any]) -> bool:
    """Whether writing a game over a file would lose no tag, comment, variation or other game."""
    try:
        text = Record.from_game(game, format_of_path(path) or "json").to_text()
    except OptionError:
        return False
    file = Path(path)
    if file.stat().st_size >= 2 * len(text):  # It surely holds more, and may be too large to read.
        return False
    return file.read_bytes().split() == text.encode().split()


def _latest_rolls(game: Game[Any]) -> list[str]:
    """The texts of the rolls since the last move, in order."""
    rolls = itertools.takewhile(lambda ply: ply.player == CHANCE, reversed(game.history))
    return [ply.text for ply in rolls][::-1]


class _Dialogue:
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
            print(f"{_HELP} The arrow keys move." if game.keys else _HELP)
        for made in itertools.count():
            over = game.status().is_over
            if not over and (rolls := _latest_rolls(game)):
                print(printable(f"rolled: {', '.join(rolls)}"))
            is_cut_off = not self.has_human and made >= max_plies
            if not over and not is_cut_off and game.turn in self.computers:
                ply = players.carry_out(game, self.computers[game.turn](game))
                print(printable(f"{ply.player} plays {ply.text}"))
            else:
                print(f"\n{game}")
                if not self.has_human or not self._converse("undo or quit" if over else game.turn):
                    return
            if self.path and game.to_dict() != self.saved:
                self.save(self.path)

    def save_on_exit(self, rules: str | None) -> None:
        """Save what is not yet saved, and say where. A finished game gets no new file.

        `rules` is the path of the user's own game, which the command to resume it must name.
        """
        is_over = self.game.status().is_over
        if self.game.to_dict() != self.saved and (self.path or not is_over):
            try:
                self.save(self.path or self._free_name())
            except (OSError, PlyboardError):
                print(self.game.to_json())  # The game must not be lost.
                raise
        if self.path and is_over:
            print(f"Saved to {self.path}")
        elif self.path:
            command = ["plyboard", "play", rules] if rules else ["plyboard", "play"]
            command += ["--resume", self.path]
            print(f"Saved. Go on with: {shlex.join(command)}")

    def save(self, path: str) -> None:
        """Write the game to a new file or its own, and keep it there from now on."""
        if path != self.path and Path(path).exists():
            raise OptionError(f"{path} exists; name a new file")
        write(self.game, path, format=format_of_path(path) or "json")
        self.path, self.saved = path, self.game.to_dict()

    def _converse(self, who: str) -> bool:
        """Ask until the game changes, or return `False` to quit."""
        examples = {  # There is one for each kind of action that names a square.
            action.name: words
            for words, action in players.actions_by_words(self.game).items()
            if any(map(is_coord, action.args))
        }
        if examples:
            print(printable(f"You may also type the like of: {', '.join(examples.values())}"))
        prompt = paint(f"{printable(who)}> ", BOLD, sys.stdout)
        ask = read_arrow_or_line if self.game.keys else read_line
        while True:
            text = ask(prompt).strip(f"{_BYTE_ORDER_MARK} \t\r")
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
        if text in ("undo", "redo"):
            self._step_to_a_human(text)
            return True
        if text == "moves":
            moves = map(game.position.format_move, game.legal_moves())
            print(printable(", ".join([*moves, *players.actions_by_words(game)])))
        elif text == "hint":
            choice = computer_action(game) or game.best_move(seconds=1)
            hint = "the game is over" if choice is None else players.choice_text(game, choice)
            print(printable(hint))
        elif text == "help":
            print(_HELP)
        elif word == "save":
            self.save(argument.strip() or self.path or self._free_name())
            print(f"Saved to {self.path}")
        else:
            choice = players.read_choice(game, text)
            if self.computers:
                players.check_computer_agrees(game, choice)
            players.carry_out(game, choice)
            return True
        return False

    def _step_to_a_human(self, way: str) -> None:
        """Undo or redo as far as a human's turn."""
        step = self.game.undo if way == "undo" else self.game.redo
        if not step():
            raise OptionError(f"there is nothing to {way}")
        while self.game.turn in self.computers and step():
            pass

    def _free_name(self) -> str:
        names = (f"{self.game.name}-{number}.json" for number in itertools.count(1))
        return next(name for name in names if not Path(name).exists())
