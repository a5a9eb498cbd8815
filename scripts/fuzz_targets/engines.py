"""The commands that our engines take, and the answers of other engines."""

import io
import json
import sys
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any
from unittest import mock

import plyboard
from fuzz_targets.target import Target, text
from plyboard.apps.engines.gtp_server import GtpServer
from plyboard.apps.engines.uci_server import UciServer

PROCESS = "plyboard.apps.shared.engine_client.engine.Process"


def engine(server: type[UciServer | GtpServer], data: bytes) -> None:
    server("random", io.StringIO()).run(
        line for line in text(data).splitlines() if "final" not in line
    )


class ScriptedProcess:
    """It stands in for an engine's process, and answers each command by its first word."""

    name = "engine"

    def __init__(self, protocol: str, script: str) -> None:
        sections = (section.partition("\n") for section in script.split("\f"))
        self.answers = {word: answer for word, _, answer in sections}
        self.usual_answer = "=\n\n" if protocol == "gtp" else ""
        self.unread: list[str] = []

    def send(self, line: str, then: str | None = None) -> None:
        for command in filter(None, (line, then)):
            answer = self.answers.get(command.split()[0], self.usual_answer)
            self.unread += [each.rstrip() for each in answer.splitlines()]

    def lines(self, seconds: float) -> Iterator[str]:
        while self.unread:
            yield self.unread.pop(0)
        raise plyboard.EngineError("the engine did not answer")

    def close(self) -> None:
        self.unread.clear()


def answers(protocol: str, games: Callable[[], list[plyboard.Game[Any]]], data: bytes) -> None:
    """The data has sections between form feeds: a command's first word, and its answer below."""
    process = ScriptedProcess(protocol, data.decode(errors="replace"))
    with mock.patch(PROCESS, return_value=process):
        outside = plyboard.Engine([protocol, sys.executable], depth=1)  # Any program that exists.
        for game in games():
            json.dumps(outside.analyse(game, lines=2).to_dict(), allow_nan=False)
            choice = outside(game)
            assert isinstance(choice, plyboard.Action) or game.is_legal(choice)


def after(game: plyboard.Game[Any], *moves: str) -> plyboard.Game[Any]:
    for move in moves:
        game.play(move)
    return game


def chess_games() -> list[plyboard.Game[Any]]:
    return [plyboard.new("chess"), plyboard.new("crazyhouse")]


def go_games() -> list[plyboard.Game[Any]]:
    """One in play, and one that is being scored."""
    return [plyboard.new("go", size=3), after(plyboard.new("go", size=3), "B2", "pass", "pass")]


def backgammon_games() -> list[plyboard.Game[Any]]:
    """The opening position with 3-1 to play, before a roll, and after a double."""
    rolled, unrolled = (f"4HPwATDgc/ABMA:{each}" for each in ("cIkFAAAAAAAA", "cAkAAAAAAAAA"))
    new = partial(plyboard.new, "backgammon", seed=1)
    return [new(start=rolled), new(start=unrolled), after(new(start=unrolled), "double")]


UCI_ANSWERS = """uci
option name MultiPV type spin default 1 min 1 max 500
option name UCI_Chess960 type check default false
option name UCI_Variant type combo default chess var chess var crazyhouse
uciok
\fisready
readyok
\fgo
info depth 1 multipv 1 score cp 30 pv e2e4 e7e5 string text
info depth 1 multipv 2 score mate -3 lowerbound pv f2f3 P@e5
bestmove e2e4 ponder e7e5
"""
GTP_ANSWERS = """list_commands
= level
reg_genmove top_moves estimate_score initial_influence undo final_status_list

\fgenmove
= B2

\freg_genmove
= B2

\ftop_moves
= B2 20.5 A2 3.1

\festimate_score
= B+3.5 (upper bound: -3.5, lower: -3.5)

\finitial_influence
= -1.00 0.00 0.50
0.00 0.00 0.00
1.00 0.00 -0.25

\ffinal_status_list
= B2

"""
GNUBG_ANSWERS = """show
The prompt is set to
\fhint
    1. Cubeful 0-ply    8/5 6/5                      Eq.: +0.19988
       0.55095 0.17371 0.01281 - 0.44905 0.12439 0.00502
    2. Cubeful 0-ply    24/23 13/10                  Eq.: -0.01117 (-0.21105)
       0.49697 0.13687 0.00771 - 0.50303 0.14040 0.00680
1. No double           +0.09858
2. Double, pass        +1.00000  (+0.90142)
3. Double, take        -0.17102  (-0.26960)
\feval
static: 0.52151 0.15392 0.00756 0.12985 0.00755 +0.06712  +0.08438
"""

TARGETS = {
    "uci": Target(
        partial(engine, UciServer),
        lambda: [
            "uci\nsetoption name UCI_Chess960 value true\nposition startpos moves e2e4 0000\n"
            "go wtime 10 binc 1 movestogo 2 searchmoves d2d4\n"
            "position fen k7/8/8/8/8/8/8/K7 w - -\n"
            "go infinite\nstop"
        ],
    ),
    "gtp": Target(
        partial(engine, GtpServer),
        lambda: [
            "1 boardsize 9\nkomi 6.5\nplace_free_handicap 3\ntime_settings 1 2 3\nplay w a1\n"
            "genmove b\nundo\nclear_board\nset_free_handicap a1 b2\nshowboard"
        ],
    ),
    "uci-answers": Target(partial(answers, "uci", chess_games), lambda: [UCI_ANSWERS]),
    "gtp-answers": Target(partial(answers, "gtp", go_games), lambda: [GTP_ANSWERS]),
    "gnubg-answers": Target(partial(answers, "gnubg", backgammon_games), lambda: [GNUBG_ANSWERS]),
}
