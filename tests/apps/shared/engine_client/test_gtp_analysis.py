"""GTP engines as analysts."""

import pytest

import plyboard
from plyboard import Engine, EngineError, OptionError
from tests.seeded import PLYBOARD

# Whoever moves can capture five stones: Black on F5, and White on F4.
RACE = "7/bbbbb2/wwwww2/bbbbb2/wwwww2/7/7"


@pytest.fixture
def gnugo(program):
    with Engine(["gtp", program("gnugo"), "--mode", "gtp", "--seed", "1"], depth=3) as engine:
        yield engine


@pytest.mark.parametrize(("turn", "ours", "theirs"), [("black", "F5", "F4"), ("white", "F4", "F5")])
def test_gnugo_gives_leads_for_the_mover(gnugo, turn, ours, theirs):
    game = plyboard.new("go", start=RACE, komi=0.5)
    game.set_turn(turn)
    capture, passing = gnugo.analyse(game, moves=["pass", ours]).candidates
    assert (capture.text, passing.line) == (ours, ("pass", theirs))
    assert capture.score > 0 > passing.score
    assert capture.chance > 0.5 > passing.chance
    assert len(gnugo.analyse(game, lines=None).candidates) == len(game.legal_moves())
    assert str(gnugo(game)) == ours


def test_gnugos_ownership_is_blacks_and_knows_dead_stones(gnugo):
    game = plyboard.new("go", start="3bw2/3bw2/w2bw2/3bw2/3bw2/3bw2/3bw2")
    ownership = gnugo.analyse(game, lines=1).details.ownership
    assert [ownership[game.from_square(at)] for at in ("A5", "B2", "D4", "E4")] == [1, 1, 1, -1]


def test_an_engine_with_only_the_protocol_gives_its_move():
    game = plyboard.new("go", start=RACE, komi=0.5)
    with Engine(["gtp", *PLYBOARD, "engine", "go", "--level", "medium"], seconds=60) as engine:
        (candidate,) = engine.analyse(game).candidates
    assert (candidate.text, candidate.chance) == ("F5", None)


def test_a_command_may_change_the_board_or_be_refused(gnugo):
    game = plyboard.new("go", start=RACE, komi=0.5)
    gnugo.analyse(game, lines=1)
    assert gnugo.ask("color A6") == "black"
    with pytest.raises(EngineError, match="unknown command"):
        gnugo.ask("frobnicate")
    assert gnugo.ask("query_boardsize") == "7"
    gnugo.ask("boardsize 5")
    assert str(gnugo(game)) == "F5"


@pytest.mark.parametrize("options", [{"frobnicate": 1}, {"level": "high"}])
def test_a_bad_option_is_refused(program, options):
    with pytest.raises(OptionError, match=next(iter(options))):
        Engine(["gtp", program("gnugo"), "--mode", "gtp"], options=options).ask("name")
