"""UCI engines as players and analysts."""

import chess
import chess.engine
import pytest

import plyboard
from plyboard import Action, Engine, OptionError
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


def test_stockfishs_lines_are_those_that_python_chess_reads(program):
    game, board = plyboard.new("chess"), chess.Board()
    for move in ["e4", "c5", "Nf3"]:
        game.play(move)
        board.push_san(move)
    with Engine(["uci", program("stockfish")], depth=8, options={"hash": 8}) as engine:
        analysis = engine.analyse(game, lines=4)
    with chess.engine.SimpleEngine.popen_uci(program("stockfish")) as peer:
        peer.configure({"Hash": 8, "UCI_AnalyseMode": False})
        infos = peer.analyse(board, chess.engine.Limit(depth=8), multipv=4)
    assert (analysis.player, analysis.unit, analysis.depth) == ("black", "centipawns", 8)
    for candidate, info in zip(analysis.candidates, infos, strict=True):
        assert candidate.score == info["score"].black().score()
        assert (candidate.chance > 0.5) == (candidate.score > 0)
        words = board.variation_san(info["pv"]).replace("...", ". ").split()
        assert list(candidate.line) == [word for word in words if not word.endswith(".")]


def test_stockfish_ranks_every_move_or_some_and_sees_mates(program):
    game = plyboard.new("chess", start="r5k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1")
    with Engine(["uci", program("stockfish")], depth=5) as engine:
        everything = engine.analyse(game, lines=None).candidates
        narrowed = engine.analyse(game, moves=["Ra2", "Rb1"]).candidates
        assert str(engine(game)) == "a1a8"
    assert {each.move for each in everything} == set(game.legal_moves())
    assert (everything[0].text, everything[0].wins_in, everything[0].chance) == ("Rxa8#", 1, 1)
    assert [each.text for each in narrowed] == ["Rb1", "Ra2"]


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"Thread": 2}, "no option 'Thread'; it has .*Threads"),
        ({"Threads": 0}, "Threads must be a whole number from 1"),
        ({"Ponder": "yes"}, "Ponder must be"),
    ],
)
def test_an_option_that_the_engine_would_pass_over_is_refused(program, options, complaint):
    with pytest.raises(OptionError, match=complaint):
        Engine(["uci", program("stockfish")], options=options).analyse(plyboard.new("chess"))


def test_a_choice_among_words_is_set_in_any_case():
    ours = ["uci", *PLYBOARD, "engine", "chess"]
    with Engine(ours, options={"level": "Random"}) as engine:
        (candidate,) = engine.analyse(plyboard.new("chess")).candidates
    assert candidate.chance is None  # The level `random` reports no lines.
    with pytest.raises(OptionError, match="unknown Level 'best'"):
        Engine(ours, options={"Level": "best"}).ask("isready")


@pytest.mark.parametrize(
    ("limits", "command"),
    [
        ({}, "go movetime 1000"),
        ({"depth": 2}, "go depth 2"),
        ({"depth": 2, "seconds": 1}, "go depth 2 movetime 1000"),
    ],
)
def test_a_depth_has_no_clock_unless_one_is_given(sent, limits, command):
    with Engine(["uci", *PLYBOARD, "engine", "chess", "--level", "random"], **limits) as engine:
        engine(plyboard.new("chess"))
    assert command in sent


def test_any_command_can_be_asked(program):
    game = plyboard.new("chess", start=MATE_IN_ONE)
    with Engine(["uci", program("stockfish")], depth=1) as engine:
        assert engine.ask("isready") == "readyok"
        assert engine.ask("position startpos") == ""
        assert engine.ask("go perft 2").endswith("Nodes searched: 400")
        assert engine.ask("go depth 2").splitlines()[-1].startswith("bestmove")
        assert str(engine(game)) == "a1a8"
        assert f"Fen: {MATE_IN_ONE}" in engine.ask("d")
