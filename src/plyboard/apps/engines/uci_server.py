"""Our chess player as a UCI engine."""

from __future__ import annotations

import itertools
import threading
from collections.abc import Callable, Iterable
from functools import partial
from time import perf_counter
from typing import NamedTuple, TextIO

from plyboard.apps.engines.uci_limits import UciEffort, search_moves
from plyboard.chess import ChessGame, ChessMove
from plyboard.chess.bot.mates import shortest_mate
from plyboard.core import checks
from plyboard.core.text import printable
from plyboard.errors import ParseError, PlyboardError
from plyboard.game.analysing import with_effort
from plyboard.game.library import findings_of
from plyboard.rules import Action
from plyboard.rules.library import state_of
from plyboard.search import LEVELS, Effort
from plyboard.search.findings import Findings, Line

_NULL_MOVE = "0000"
_USUAL_START = 518  # The usual array has this number in Chess960.
_MOST_LINES = 256
_DECISIVE = 30_000  # The centipawns that stand for a mate whose length is not known.


class _Search(NamedTuple):
    thread: threading.Thread
    effort: Effort


class UciServer:
    """The search runs in a thread, so that `stop` and `isready` are heard meanwhile."""

    def __init__(self, level: str, output: TextIO) -> None:
        self.level = level
        self.output = output
        self.variant = "standard"
        self.lines = 1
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
            # The protocol asks that unknown words before a command be skipped.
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
        self._say(f"option name MultiPV type spin default 1 min 1 max {_MOST_LINES}")
        self._say("option name UCI_Chess960 type check default false\nuciok")

    def _set_option(self, words: list[str]) -> None:
        name, _, value = " ".join(words[1:]).lower().partition(" value ")
        if checks.one_of("option", name, ("level", "multipv", "uci_chess960")) == "level":
            self.level = checks.one_of("level", value, LEVELS)
        elif name == "multipv":
            counts = {str(count): count for count in range(1, _MOST_LINES + 1)}
            self.lines = checks.whole_number("MultiPV", counts.get(value, value), 1, _MOST_LINES)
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
        moves = list(dict.fromkeys(listed or game.legal_moves()))
        self.may_answer = threading.Event()
        if "infinite" not in words and "ponder" not in words:
            self.may_answer.set()
        thread = threading.Thread(target=self._think, args=(game, moves, effort), daemon=True)
        self.search = _Search(thread, effort)
        thread.start()

    def _think(self, game: ChessGame, moves: list[ChessMove], effort: UciEffort) -> None:
        answer = self._choose(game, moves, effort) if moves else _NULL_MOVE
        self.may_answer.wait()
        self._say(f"bestmove {answer}")

    def _choose(self, game: ChessGame, moves: list[ChessMove], effort: UciEffort) -> ChessMove:
        """A move that forces mate, if that was asked for and is found, or the level's choice."""
        started, count = perf_counter(), min(self.lines, len(moves))

        reported: list[Findings] = []

        def report(findings: Findings) -> None:
            if findings in reported[-1:]:
                return
            reported.append(findings)
            milliseconds = round(1000 * (perf_counter() - started))
            for rank, line in enumerate(findings.lines[:count], 1):
                if line.chance is not None:
                    about = f"depth {findings.depth} multipv {rank} time {milliseconds}"
                    self._say(f"info {about} {_score_and_moves(line)}")

        if len(moves) == 1 and effort.is_on_the_clock:
            effort.depth = 1  # There is nothing to choose, so the time is saved.
        effort.on_round = report
        findings = with_effort(partial(findings_of, game), effort, moves, count)
        if mate := shortest_mate(state_of(game.position), moves, effort.moves_to_mate, effort):
            findings = Findings([mate], depth=2 * (mate.wins_in or 1) - 1)
        report(findings)  # A depth that was cut short may have changed the lines.
        best: ChessMove = findings.best_move
        return best

    def _stop(self) -> None:
        if self.search:
            self.search.effort.deadline = 0
            self.may_answer.set()
            self.search.thread.join()
            self.search = None


def _score_and_moves(line: Line) -> str:
    moves = " ".join(map(str, line.moves))
    if line.wins_in:
        return f"score mate {line.wins_in} pv {moves}"
    decisive = _DECISIVE if line.chance else -_DECISIVE
    return f"score cp {decisive if line.score is None else round(line.score)} pv {moves}"
