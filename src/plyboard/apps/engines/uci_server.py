"""Our chess player as a UCI engine."""

from __future__ import annotations

import itertools
import threading
from collections.abc import Callable, Iterable
from typing import TextIO

from plyboard.chess import ChessGame, ChessMove
from plyboard.core import checks
from plyboard.core.text import printable
from plyboard.errors import OptionError, ParseError, PlyboardError
from plyboard.rules import Action
from plyboard.search import LEVELS, Effort
from plyboard.search.effort import MAX_DEPTH

_NUMBERS = ("wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime")
_GO_WORDS = (*_NUMBERS, "searchmoves", "ponder", "infinite")
_FOR_EVER = 1e6


class UciServer:
    """The search runs in a thread, so that `stop` and `isready` are heard meanwhile."""

    def __init__(self, level: str, output: TextIO) -> None:
        self.level = level
        self.output = output
        self.variant = "standard"
        self.game: ChessGame | None = ChessGame(draw_rules=False)
        self.search: tuple[threading.Thread, Effort] | None = None
        self.may_answer = threading.Event()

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
        for line in lines:
            # The protocol asks that unknown words before a command be passed over.
            words = list(itertools.dropwhile(lambda w: w not in (*commands, "quit"), line.split()))
            if words[:1] == ["quit"]:
                break
            try:
                if words:
                    commands[words[0]](words[1:])
            except PlyboardError as error:
                self._say(f"info string {printable(str(error))}")
        else:
            if self.search and self.may_answer.is_set():  # Piped input still gets its answer.
                self.search[0].join()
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
        start = " ".join(words[1:split]) if kind == "fen" else 518
        game = ChessGame(variant=self.variant, start=start, draw_rules=False)
        for move in words[split + 1 :]:
            game.act(Action("null-move")) if move == "0000" else game.play(move)
        self.game = game

    def _go(self, words: list[str]) -> None:
        self._stop()
        try:
            if (game := self.game) is None:
                raise ParseError("there is no valid position")
            effort = self._effort(words, game.turn[0])
            listed = itertools.takewhile(
                lambda word: word not in _GO_WORDS,
                " ".join(words).partition("searchmoves")[2].split(),
            )
            moves = [game.position.parse_move(text) for text in listed] or list(game.legal_moves())
        except PlyboardError as error:
            self._say(f"info string {printable(str(error))}\nbestmove 0000")
            return
        self.may_answer = threading.Event()
        if not {"infinite", "ponder"} & set(words):
            self.may_answer.set()
        thread = threading.Thread(target=self._think, args=(game, moves, effort), daemon=True)
        self.search = thread, effort
        thread.start()

    def _effort(self, words: list[str], side: str) -> Effort:
        given = {}
        for name, text in itertools.pairwise([*words, ""]):
            if name in _NUMBERS:
                if not (text.removeprefix("-").isdecimal() and len(text) < 16):
                    raise OptionError(f"{name} needs a number, not {checks.brief(text)}")
                given[name] = max(int(text), 0)
        seconds = _FOR_EVER if "infinite" in words or "nodes" in given else None
        if "movetime" in given:
            seconds = given["movetime"] / 1000
        elif (clock := given.get(f"{side}time")) is not None:
            share = clock / (given.get("movestogo") or 30) + 0.75 * given.get(f"{side}inc", 0)
            seconds = min(share, clock / 2) / 1000
        depth = given.get("depth", 2 * given["mate"] if "mate" in given else None)
        effort = Effort(
            self.level,
            None if seconds is None else min(seconds, _FOR_EVER),
            None if depth is None else min(max(depth, 1), MAX_DEPTH),
        )
        effort.work_left = given.get("nodes", effort.work_left)
        return effort

    def _think(self, game: ChessGame, moves: list[ChessMove], effort: Effort) -> None:
        if len(moves) > 1 and effort.level != "random":
            moves = [game.think(moves, effort)]
        self.may_answer.wait()
        self._say(f"bestmove {effort.random.choice(moves) if moves else '0000'}")

    def _stop(self) -> None:
        if self.search:
            thread, effort = self.search
            effort.deadline = 0
            self.may_answer.set()
            thread.join()
            self.search = None
