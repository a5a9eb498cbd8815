"""Our chess player as a UCI engine."""

from __future__ import annotations

import itertools
import threading
from collections.abc import Callable, Iterable
from typing import NamedTuple, TextIO

from plyboard.apps.engines.uci_limits import UciEffort, search_moves
from plyboard.chess import ChessGame, ChessMove
from plyboard.chess.bot.mates import shortest_mate
from plyboard.core import checks
from plyboard.core.text import printable
from plyboard.errors import ParseError, PlyboardError
from plyboard.rules import Action
from plyboard.rules.library import state_of
from plyboard.search import LEVELS, Effort

_NULL_MOVE = "0000"
_USUAL_START = 518  # The usual array has this number in Chess960.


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
            effort = UciEffort(self.level, words, game.turn)
            listed = [game.position.parse_move(text) for text in search_moves(words)]
        except PlyboardError as error:
            self._say(f"info string {printable(str(error))}\nbestmove {_NULL_MOVE}")
            return
        moves = listed or list(game.legal_moves())
        self.may_answer = threading.Event()
        if "infinite" not in words and "ponder" not in words:
            self.may_answer.set()
        thread = threading.Thread(target=self._think, args=(game, moves, effort), daemon=True)
        self.search = _Search(thread, effort)
        thread.start()

    def _think(self, game: ChessGame, moves: list[ChessMove], effort: UciEffort) -> None:
        answer = _choose(game, moves, effort) if moves else _NULL_MOVE
        self.may_answer.wait()
        self._say(f"bestmove {answer}")

    def _stop(self) -> None:
        if self.search:
            self.search.effort.deadline = 0
            self.may_answer.set()
            self.search.thread.join()
            self.search = None


def _choose(game: ChessGame, moves: list[ChessMove], effort: UciEffort) -> ChessMove:
    """A move that forces mate, if that was asked for and is found, or else the level's choice."""
    if len(moves) == 1:
        return moves[0]
    choice = effort.random.choice(moves) if effort.level == "random" else game.think(moves, effort)
    return shortest_mate(state_of(game.position), moves, effort.moves_to_mate, effort) or choice
