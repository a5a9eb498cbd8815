"""Our chess player as a UCI engine."""

from __future__ import annotations

import itertools
import threading
from collections.abc import Callable, Iterable
from typing import NamedTuple, TextIO

from plyboard.chess import ChessGame, ChessMove
from plyboard.core import checks
from plyboard.core.text import printable
from plyboard.errors import OptionError, ParseError, PlyboardError
from plyboard.rules import Action
from plyboard.search import LEVELS, Effort
from plyboard.search.effort import MAX_DEPTH

_NUMBERS = ("wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime")
_GO_WORDS = (*_NUMBERS, "searchmoves", "ponder", "infinite")
_MOST_DIGITS = 15
_ENDLESS_SECONDS = 1e6
_NULL_MOVE = "0000"
_USUAL_START = 518  # The usual array has this number in Chess960.
_MOVES_TO_COME = 30  # The clock is shared among so many moves, unless `movestogo` says.
_INCREMENT_USED = 0.75


class _Search(NamedTuple):
    thread: threading.Thread
    effort: Effort


class UciServer:
    """The search runs in a thread, so that `stop` and `isready` are heard meanwhile."""

    def __init__(self, level: str, output: TextIO) -> None:
        self.level = level
        self.output = output
        self.variant = "standard"
        self.game: ChessGame | None = ChessGame(draw_rules=False)
        self.search: _Search | None = None
        self.may_answer = threading.Event()
        """An infinite or pondering search holds its move back until this is set."""

    def run(self, lines: Iterable[str]) -> None:
        """Obey lines until `quit` or their end."""
        commands: dict[str, Callable[[list[str]], None]] = {
            "uci": self._introduce,
            "isready": lambda words: self._say("readyok"),
            "setoption": self._set_option,
            "ucinewgame": lambda words: self._set_position(["startpos"]),
            "position": self._set_position,
            "go": self._go,
            "stop": lambda words: self._stop(),
            "ponderhit": lambda words: self.may_answer.set(),
        }
        known = {*commands, "quit"}
        for line in lines:
            # The protocol asks that unknown words before a command be passed over.
            words = list(itertools.dropwhile(lambda word: word not in known, line.split()))
            if not words:
                continue
            command, *arguments = words
            if command == "quit":
                break
            try:
                commands[command](arguments)
            except PlyboardError as error:
                self._say(f"info string {printable(str(error))}")
        else:
            if self.search and self.may_answer.is_set():  # Piped input still gets its answer.
                self.search.thread.join()
        self._stop()

    def _say(self, line: str) -> None:
        self.output.write(line + "\n")
        self.output.flush()

    def _introduce(self, words: list[str]) -> None:
        self._say("id name plyboard\nid author The plyboard authors")
        self._say(f"option name Level type combo default {self.level} var {' var '.join(LEVELS)}")
        self._say("option name UCI_Chess960 type check default false\nuciok")

    def _set_option(self, words: list[str]) -> None:
        name, _, value = " ".join(words[1:]).lower().partition(" value ")
        if checks.one_of("option", name, ("level", "uci_chess960")) == "level":
            self.level = checks.one_of("level", value, LEVELS)
        else:
            self.variant = "chess960" if value == "true" else "standard"

    def _set_position(self, words: list[str]) -> None:
        self.game = None  # After a bad position, a move for the one before would mislead.
        split = words.index("moves") if "moves" in words else len(words)
        kind = checks.one_of("position", " ".join(words[:1]), ("startpos", "fen"))
        start = " ".join(words[1:split]) if kind == "fen" else _USUAL_START
        game = ChessGame(variant=self.variant, start=start, draw_rules=False)
        for move in words[split + 1 :]:
            if move == _NULL_MOVE:
                game.act(Action("null-move"))
            else:
                game.play(move)
        self.game = game

    def _go(self, words: list[str]) -> None:
        self._stop()
        try:
            if (game := self.game) is None:
                raise ParseError("there is no valid position")
            effort = self._effort(words, game.turn)
            moves = _search_moves(words, game)
        except PlyboardError as error:
            self._say(f"info string {printable(str(error))}\nbestmove {_NULL_MOVE}")
            return
        self.may_answer = threading.Event()
        if "infinite" not in words and "ponder" not in words:
            self.may_answer.set()
        thread = threading.Thread(target=self._think, args=(game, moves, effort), daemon=True)
        self.search = _Search(thread, effort)
        thread.start()

    def _effort(self, words: list[str], player: str) -> Effort:
        given = _read_numbers(words)
        seconds = _seconds_for_move(given, player)
        if seconds is None and ("infinite" in words or "nodes" in given):
            seconds = _ENDLESS_SECONDS
        depth = given.get("depth")
        if depth is None and "mate" in given:
            depth = 2 * given["mate"]  # A mate is counted in moves, and a depth in plies.
        effort = Effort(
            self.level,
            None if seconds is None else min(seconds, _ENDLESS_SECONDS),
            None if depth is None else min(max(depth, 1), MAX_DEPTH),
        )
        effort.work_left = given.get("nodes", effort.work_left)
        return effort

    def _think(self, game: ChessGame, moves: list[ChessMove], effort: Effort) -> None:
        if len(moves) > 1 and effort.level != "random":
            moves = [game.think(moves, effort)]
        self.may_answer.wait()
        self._say(f"bestmove {effort.random.choice(moves) if moves else _NULL_MOVE}")

    def _stop(self) -> None:
        if self.search:
            self.search.effort.deadline = 0
            self.may_answer.set()
            self.search.thread.join()
            self.search = None


def _read_numbers(words: list[str]) -> dict[str, int]:
    """The numbers of a `go` command, by name. A negative one counts as 0."""
    numbers = {}
    for name, text in itertools.pairwise([*words, ""]):
        if name in _NUMBERS:
            if not (text.removeprefix("-").isdecimal() and len(text) <= _MOST_DIGITS):
                raise OptionError(f"{name} needs a number, not {checks.brief(text)}")
            numbers[name] = max(int(text), 0)
    return numbers


def _seconds_for_move(given: dict[str, int], player: str) -> float | None:
    """The fixed time, or else a share of the player's clock. UCI gives both in milliseconds."""
    if "movetime" in given:
        return given["movetime"] / 1000
    side = "w" if player == "white" else "b"
    clock = given.get(f"{side}time")
    if clock is None:
        return None
    moves_to_come = given.get("movestogo") or _MOVES_TO_COME
    share = clock / moves_to_come + _INCREMENT_USED * given.get(f"{side}inc", 0)
    return min(share, clock / 2) / 1000


def _search_moves(words: list[str], game: ChessGame) -> list[ChessMove]:
    """The moves that a `go` command lists after `searchmoves`, or else all legal moves."""
    _, _, rest = " ".join(words).partition("searchmoves")
    listed = itertools.takewhile(lambda word: word not in _GO_WORDS, rest.split())
    return [game.position.parse_move(text) for text in listed] or list(game.legal_moves())
