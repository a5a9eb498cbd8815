"""Our Go player as an engine of the Go Text Protocol, version 2."""

from __future__ import annotations

import importlib.metadata
import inspect
import re
from collections.abc import Callable, Iterable
from typing import Any, TextIO

from plyboard.errors import CoordError, IllegalMoveError, OptionError, PlyboardError
from plyboard.go import GoGame, handicap_points
from plyboard.rules.levels import Level

_COLOURS = {"b": "black", "black": "black", "w": "white", "white": "white"}
_SYNTAX = "syntax error"
_COMMENT_OR_CONTROL = re.compile(r"#.*|[\0-\x08\x0a-\x1f\x7f]")  # A tab is kept, as a space.
_MOST_DIGITS = 9
_FEWEST_HANDICAP_STONES = 2
_MOST_FIXED_STONES = 9
# Without overtime, the time is shared among so many moves: of the whole game, and still to come.
_MOVES_IN_A_GAME = 200
_MOVES_TO_COME = 30
_SHARE_USED = 0.9  # The rest of a move's time is a margin for the answer to arrive.
_MOST_SECONDS = 60


class GtpServer:
    """Each public method but `run` is a command. Scoring is by area, with simple ko."""

    def __init__(self, level: Level, output: TextIO) -> None:
        self._level = level
        self._output = output
        self._options: dict[str, Any] = {"size": 19, "komi": 7.5}
        self._seconds: float | None = None
        self._next_move_seconds: dict[str, float] = {}  # By colour, from `time_left`.
        self._moves: list[tuple[str, str]] = []
        self._game = GoGame(**self._options)
        methods = inspect.getmembers(self, inspect.ismethod)
        self._commands: dict[str, Callable[..., str | None]] = {
            name: method for name, method in methods if not name.startswith("_") and name != "run"
        }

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
        self._restart("unacceptable size", [], size=_whole(size), handicap=None)

    def clear_board(self) -> None:
        self._restart(_SYNTAX, [], handicap=None)

    def komi(self, points: str) -> None:
        if not re.fullmatch(r"[-+]?(\d{1,9}\.?\d*|\.\d+)", points):
            raise OptionError(_SYNTAX)
        self._restart(_SYNTAX, self._moves, komi=float(points))

    def fixed_handicap(self, count: str) -> str:
        try:
            points = handicap_points(self._game.size, _whole(count))
        except OptionError:
            points = ()
        return self._handicap(points, "invalid number of stones")

    def place_free_handicap(self, count: str) -> str:
        """The protocol lets an engine place fewer stones than were asked for."""
        stones = min(_whole(count), _MOST_FIXED_STONES)
        while stones > _FEWEST_HANDICAP_STONES:
            try:
                return self.fixed_handicap(str(stones))
            except OptionError:
                stones -= 1
        return self.fixed_handicap(str(stones))

    def set_free_handicap(self, *vertices: str) -> None:
        self._handicap([self._point(vertex) for vertex in vertices], "bad vertex list")

    def play(self, colour: str, vertex: str) -> None:
        player = _colour(colour)
        point = "pass" if vertex.lower() == "pass" else self._point(vertex)
        game = _with_turn(self._game.copy(), player)
        if not game.is_legal(point):
            raise IllegalMoveError("illegal move")
        game.play(point)
        self._game = game
        self._moves = [*self._moves, (player, point)]

    def genmove(self, colour: str) -> str:
        game = _with_turn(self._game.copy(), _colour(colour))
        limits = self._seconds, self._next_move_seconds.pop(game.turn, None)
        seconds = min((each for each in limits if each is not None), default=None)
        move = str(game.best_move(self._level, seconds=seconds))
        self.play(colour, move)
        return move

    def undo(self) -> None:
        if not self._moves:
            raise OptionError("cannot undo")
        self._restart(_SYNTAX, self._moves[:-1])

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
        return str(self._game.score(self._game.suggest_dead()))

    def final_status_list(self, status: str) -> str:
        dead = set(self._game.suggest_dead())
        kinds = {"dead": dead, "alive": set(self._game.board.find_coords()) - dead, "seki": set()}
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

    def _point(self, vertex: str) -> str:
        if not re.fullmatch(r"[A-HJ-Za-hj-z][0-9]{1,2}", vertex):
            raise OptionError(_SYNTAX)
        try:
            return self._game.from_square(vertex)
        except CoordError:
            raise IllegalMoveError("illegal move") from None

    def _handicap(self, points: Iterable[str], refusal: str) -> str:
        if self._game.board.count_items():
            raise OptionError("board not empty")
        stones = list(points)
        if len(stones) < _FEWEST_HANDICAP_STONES or len(set(stones)) < len(stones):
            raise OptionError(refusal)
        self._restart(refusal, [], handicap=stones)
        return " ".join(map(self._game.to_square, stones))

    def _restart(self, refusal: str, moves: list[tuple[str, str]], **changes: Any) -> None:
        """Start afresh with other options, and play some moves again. Bad options get `refusal`."""
        options = self._options | changes
        try:
            game = GoGame(**options)
        except PlyboardError:
            raise OptionError(refusal) from None
        for colour, point in moves:
            _with_turn(game, colour).play(point)
        self._game, self._moves, self._options = game, moves, options


def _with_turn(game: GoGame, colour: str) -> GoGame:
    """In GTP either colour may move at any time, even after two passes."""
    if game.turn != colour or game.status().state == "scoring":
        game.set_turn(colour)
    return game


def _thinking_time(share: float) -> float:
    return min(_SHARE_USED * share, _MOST_SECONDS)


def _colour(word: str) -> str:
    if word.lower() not in _COLOURS:
        raise OptionError(_SYNTAX)
    return _COLOURS[word.lower()]


def _whole(word: str) -> int:
    if not (word.isdecimal() and len(word) <= _MOST_DIGITS):
        raise OptionError(_SYNTAX)
    return int(word)
