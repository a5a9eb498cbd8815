"""UCI engines as players."""

import pytest

import plyboard
from plyboard import Action, Engine
from tests.apps.helpers import MATE_IN_ONE
from tests.seeded import PLYBOARD


@pytest.mark.parametrize("variant", ["standard", "chess960"])
def test_stockfish_is_a_player(program, variant):
    spec, terms = f"uci:{program('stockfish')}", {"variant": variant, "workers": 1}
    # How well it plays in so little time depends on the machine's load; that it plays does not.
    result = plyboard.match("chess", spec, "random", games=2, seconds=0.01, **terms)
    assert [each.fault for each in result.games] == [None] * 2
    assert all(plyboard.load(each.save).status().is_over for each in result.games)
    with Engine(spec, seconds=0.1) as engine:
        assert str(engine(plyboard.new("chess", variant=variant, start=MATE_IN_ONE))) == "a1a8"


def test_stockfish_reads_castling_as_each_game_spells_it(program):
    # Castling is e1g1 in standard chess and e1h1 in Chess960. In the wrong mode Stockfish stops
    # reading there, and answers for White.
    with Engine(["uci", program("stockfish")], seconds=0.01) as engine:
        for variant in ["standard", "chess960", "standard"]:
            game = plyboard.new("chess", variant=variant, start=518)
            for move in ["e4", "e5", "Nf3", "Nc6", "Bc4", "Bc5", "O-O"]:
                game.play(move)
            assert game.play(engine(game)).player == "black"


@pytest.fixture
def engine():
    with Engine(["uci", *PLYBOARD, "engine", "chess", "--level", "random"]) as ours:
        yield ours


def test_the_mode_follows_the_game_though_the_start_is_the_same(engine, sent):
    for variant in ["standard", "chess960", "standard"]:
        engine(plyboard.new("chess", variant=variant, start=518))
    assert [line for line in sent if line.startswith("setoption")] == [
        f"setoption name UCI_Chess960 value {value}" for value in ["false", "true", "false"]
    ]


def test_each_new_game_is_announced_and_no_move_of_the_same_game_is(engine, sent):
    def is_announced(game, moves=""):
        for move in moves.split():
            game.play(move)
        sent.clear()
        engine(game)
        return "ucinewgame" in sent

    assert is_announced(plyboard.new("chess"))
    game = plyboard.new("chess")
    assert is_announced(game)
    assert not is_announced(game)
    assert not is_announced(game, "e4 e5")
    assert not is_announced(game.copy(), "Nf3 Nc6")
    assert not is_announced(game, "Bc4")  # As after taking two moves back.
    game.act(Action("null-move"))
    assert not is_announced(game)
    assert not is_announced(plyboard.load(game.to_dict()), "Qh5")
    assert is_announced(plyboard.new("chess"), "e4 c5")
    assert is_announced(plyboard.new("chess"), "d4 d5 c4")
    assert is_announced(game)
    game.reset()
    assert is_announced(game)
    assert is_announced(plyboard.new("chess", start=MATE_IN_ONE), "Kf1")
