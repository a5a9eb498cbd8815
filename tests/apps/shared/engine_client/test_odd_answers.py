"""Engines that resign or answer nonsense, played by a script in place of a process."""

import sys

import pytest
from fuzz_targets import engines

import plyboard
from plyboard import Action, EngineError

ANSWERS = {"uci": engines.UCI_ANSWERS, "gtp": engines.GTP_ANSWERS, "gnubg": engines.GNUBG_ANSWERS}
TOO_LARGE = "9" * 400 + ".0"  # As a float, this is infinity.


@pytest.fixture
def scripted(monkeypatch):
    """Makes an engine whose usual answers have one text replaced."""

    def make(protocol, old, new):
        process = engines.ScriptedProcess(protocol, ANSWERS[protocol].replace(old, new))
        monkeypatch.setattr(engines.PROCESS, lambda *_, **__: process)
        return plyboard.Engine([protocol, sys.executable])

    return make


def test_a_gtp_engine_may_resign(scripted):
    engine = scripted("gtp", "= B2", "= resign")
    assert engine(plyboard.new("go", size=3)) == Action("resign", "black")


@pytest.mark.parametrize(
    ("protocol", "old", "new", "game", "cause"),
    [
        ("gtp", "= B2", "= J9", engines.go_games()[0], "'j9', which is no legal move"),
        ("gtp", "B+3.5", "even", engines.go_games()[0], "'even .* to estimate_score"),
        ("gtp", "B+3.5", f"B+{TOO_LARGE}", engines.go_games()[0], "to estimate_score"),
        ("gtp", "-1.00", "nan", engines.go_games()[0], "to initial_influence"),
        ("gtp", "-1.00", "", engines.go_games()[0], "to initial_influence"),
        ("gnubg", "+0.09858", TOO_LARGE, engines.backgammon_games()[1], "lacks a cube action"),
        ("gtp", "= B2", "= J9", engines.go_games()[1], "answered 'J9'"),
        ("gnubg", "Cubeful", "", engines.backgammon_games()[0], "has no evaluation"),
        ("gnubg", "Double, take", "", engines.backgammon_games()[1], "lacks a cube action"),
        ("uci", "UCI_Chess960", "Ponder", plyboard.new("chess960"), "does not play Chess960"),
    ],
)
def test_a_senseless_answer_is_an_error_that_names_it(scripted, protocol, old, new, game, cause):
    with pytest.raises(EngineError, match=cause):
        scripted(protocol, old, new).analyse(game)
