"""Our Go player as an engine of the Go Text Protocol, version 2."""

from __future__ import annotations

import importlib.metadata
import inspect
import re
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, TextIO, cast

from plyboard.apps.engines import gtp_game
from plyboard.apps.engines.gtp_game import Move, Step
from plyboard.core.text import printable
from plyboard.errors import IllegalMoveError, OptionError, ParseError, PlyboardError
from plyboard.go import GoGame, handicap_points
from plyboard.records.files import read
from plyboard.rules.levels import Level

_COLOURS = {"b": "black", "black": "black", "w": "white", "white": "white"}
_KGS_RULES = ("chinese", "japanese", "aga", "new_zealand")
_SYNTAX = "syntax error"
_BAD_COUNT = "invalid number of stones"
_BAD_VERTICES = "bad vertex list"
_COMMENT_OR_CONTROL = re.compile(r"#.*|[\0-\x08\x0a-\x1f\x7f]")  # A tab is kept, as a space.
_MOST_DIGITS = 9
_FEWEST_HANDICAP_STONES = 2
# Without overtime, the time is shared among so many moves: of the whole game, and still to come.
_MOVES_IN_A_GAME = 200
_MOVES_TO_COME = 30
_SHARE_USED = 0.9  # The rest of a move's time is a margin for the answer to arrive.
_MOST_SECONDS = 60


class GtpServer:
    """Each public method but `run` is a command.

    The rules are Chinese until `kgs-rules` names others, so White gets a point for each handicap
    stone. Superko is left to the controller: the server takes any move that simple ko allows.
    """

    def __init__(self, level: Level, output: TextIO) -> None:
        self._level = level
        self._output = output
        self._rules = "chinese"
        self._seconds: float | None = None
        self._next_move_seconds: dict[str, float] = {}  # By colour, from `time_left`.
        self._options: dict[str, Any] = {"size": 19, "komi": 7.5, "rules": self._rules}
        self._steps: Sequence[Step] = ()
        self._game = gtp_game.replay(self._options, self._steps)
        methods = inspect.getmembers(self, inspect.ismethod)
        self._commands: dict[str, Callable[..., str | None]] = {
            name: method for name, method in methods if not name.startswith("_") and name != "run"
        }
        self._commands["kgs-rules"] = self._commands.pop("kgs_rules")

    def run(self, lines: Iterable[str]) -> None:
        """Answer lines until `quit` or their end."""
        for line in lines:
            words = _COMMENT_OR_CONTROL.sub("", line).split()
            if not words:
                continue
            number = words.pop(0) if words[0].isdecimal() else ""
            try:
                reply = f"={number} {self._obey(*words) or ''}"
            except PlyboardError as error:
                reply = f"?{number} {error}"
            print(reply, end="\n\n", file=self._output, flush=True)
            if words and words[0] == "quit":
                return

    def protocol_version(self) -> str:
        return "2"

    def name(self) -> str:
        return "plyboard"

    def version(self) -> str:
        return importlib.metadata.version("plyboard")

    def known_command(self, command: str) -> str:
        return str(command in self._commands).lower()

    def list_commands(self) -> str:
        return "\n".join(self._commands)

    def quit(self) -> None:
        """`run` returns once this is answered."""

    def boardsize(self, size: str) -> None:
        self._restart("unacceptable size", self._empty_board() | {"size": _whole(size)})

    def clear_board(self) -> None:
        self._restart(_SYNTAX, self._empty_board())
        self._next_move_seconds.clear()

    def komi(self, points: str) -> None:
        if not re.fullmatch(r"[-+]?(\d{1,9}\.?\d*|\.\d+)", points):
            raise OptionError(_SYNTAX)
        self._restart(_SYNTAX, self._options | {"komi": float(points)}, self._steps)

    def kgs_rules(self, name: str) -> None:
        if name.lower() not in _KGS_RULES:
            raise OptionError("unknown rules")
        self._rules = name.lower().replace("_", "-")
        rules = {"rules": self._rules, "suicide": None, "compensation": None}
        self._restart(_SYNTAX, self._options | rules, self._steps)

    def fixed_handicap(self, count: str) -> str:
        stones = _whole(count)
        try:
            points = handicap_points(self._game.size, stones)
        except OptionError:
            points = ()
        return self._handicap(points, _BAD_COUNT)

    def place_free_handicap(self, count: str) -> str:
        size, stones = self._game.size, _whole(count)
        fits = _FEWEST_HANDICAP_STONES <= stones < size * size
        return self._handicap(gtp_game.free_handicap(size, stones) if fits else (), _BAD_COUNT)

    def set_free_handicap(self, *vertices: str) -> None:
        self._handicap([_vertex(word) for word in vertices], _BAD_VERTICES)

    def loadsgf(self, filename: str, move_number: str = "0") -> None:
        """Replay the main line of a file's first game up to just before a move, or else whole."""
        number = _whole(move_number)
        try:
            game = _read_game(Path(filename), self._rules)
        except (OSError, PlyboardError) as error:
            _tell_user(filename, str(error))
            raise OptionError("cannot load file") from None
        options, steps = game.options, gtp_game.steps_of(game)
        if options["rules"] == "tromp-taylor":  # The same count, with no end after two passes.
            options["rules"] = "area"
        moves = gtp_game.move_indexes(steps)
        end = moves[number - 1] if 1 <= number <= len(moves) else len(steps)
        self._restart("cannot load file", options, steps[:end])

    def play(self, colour: str, vertex: str) -> None:
        move = Move(_colour(colour), _vertex(vertex))
        game = self._with_turn(colour)
        if not game.is_legal(move.point):
            raise IllegalMoveError("illegal move")
        game.play(move.point)
        self._game, self._steps = game, [*self._steps, move]

    def genmove(self, colour: str) -> str:
        game = self._with_turn(colour)
        move = str(game.best_move(self._level, seconds=self._seconds_for(game.turn)))
        self._next_move_seconds.pop(game.turn, None)
        self.play(colour, move)
        return move

    def reg_genmove(self, colour: str) -> str:
        """The move is not played. It is always the same one, unless a clock cuts the search."""
        game = self._with_turn(colour)
        return str(game.best_move(self._level, seconds=self._seconds_for(game.turn), seed=0))

    def undo(self) -> None:
        if not (moves := gtp_game.move_indexes(self._steps)):
            raise OptionError("cannot undo")
        self._restart(_SYNTAX, self._options, self._steps[: moves[-1]])

    def time_settings(self, main: str, period: str, stones: str) -> None:
        """A move gets its share of a period, or else a little of the main time."""
        if _whole(stones):
            share = _whole(period) / _whole(stones)
        else:
            share = _whole(main) / _MOVES_IN_A_GAME
        is_untimed = _whole(period) > 0 and _whole(stones) == 0  # This is how GTP says "no limit".
        self._seconds = None if is_untimed or not share else _thinking_time(share)

    def time_left(self, colour: str, seconds: str, stones: str) -> None:
        """The colour's next move takes no more than a share of this."""
        share = _whole(seconds) / (_whole(stones) or _MOVES_TO_COME)
        self._next_move_seconds[_colour(colour)] = _thinking_time(share)

    def final_score(self) -> str:
        return str(gtp_game.final_score(self._game))

    def final_status_list(self, status: str) -> str:
        kinds = gtp_game.stones_by_status(self._game)
        if status not in kinds:
            raise OptionError(_SYNTAX)
        return " ".join(map(self._game.to_square, sorted(kinds[status])))

    def showboard(self) -> str:
        return f"\n{self._game}"

    def _obey(self, name: str = "", *arguments: str) -> str | None:
        if name not in self._commands:
            raise OptionError("unknown command")
        try:
            inspect.signature(self._commands[name]).bind(*arguments)
        except TypeError:
            raise OptionError(_SYNTAX) from None
        return self._commands[name](*arguments)

    def _with_turn(self, colour: str) -> GoGame:
        """A copy of the game in which a colour has the move."""
        return gtp_game.with_turn(self._game.copy(), _colour(colour))

    def _seconds_for(self, player: str) -> float | None:
        limits = self._seconds, self._next_move_seconds.get(player)
        return min((each for each in limits if each is not None), default=None)

    def _empty_board(self) -> dict[str, Any]:
        """The options that outlast a game."""
        return {"size": self._options["size"], "komi": self._options["komi"], "rules": self._rules}

    def _handicap(self, points: Sequence[str], refusal: str) -> str:
        if self._game.board.count_items():
            raise OptionError("board not empty")
        if len(points) < _FEWEST_HANDICAP_STONES:
            raise OptionError(refusal)
        self._restart(refusal, self._empty_board() | {"handicap": points})
        return " ".join(self._game.to_square(self._game.from_square(point)) for point in points)

    def _restart(self, refusal: str, options: dict[str, Any], steps: Sequence[Step] = ()) -> None:
        """Start afresh with some options, and go through some steps. Bad options get `refusal`."""
        try:
            self._game = gtp_game.replay(options, steps)
        except PlyboardError:
            raise OptionError(refusal) from None
        self._options, self._steps = options, steps


def _read_game(path: Path, rules: str) -> GoGame:
    """The first game of an SGF file, under its own rules or, if it names none, under these."""
    if not path.is_file():  # A pipe or a device might never end, or be our own input.
        raise OptionError("there is no such file")
    record = next(read(path, format="sgf"), None)
    if record is None:
        raise ParseError("there is no game in the file")
    if not record.tags.get("RU"):
        record.options["rules"] = rules
    game = cast(GoGame, record.game())
    for warning in record.warnings:
        _tell_user(str(path), warning)
    return game


def _tell_user(filename: str, message: str) -> None:
    """The protocol fixes the words of a reply, so causes and warnings go to standard error."""
    print(printable(f"{filename}: {message}"), file=sys.stderr)


def _thinking_time(share: float) -> float:
    return min(_SHARE_USED * share, _MOST_SECONDS)


def _colour(word: str) -> str:
    if word.lower() not in _COLOURS:
        raise OptionError(_SYNTAX)
    return _COLOURS[word.lower()]


def _vertex(word: str) -> str:
    """A point as written, which may lie off the board, or `pass`."""
    if not re.fullmatch(r"pass|[a-hj-z][0-9]{1,2}", word.lower()):
        raise OptionError(_SYNTAX)
    return word.lower()


def _whole(word: str) -> int:
    if not (word.isdecimal() and len(word) <= _MOST_DIGITS):
        raise OptionError(_SYNTAX)
    return int(word)
