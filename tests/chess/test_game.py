"""The options and draw rules of a game of chess."""

import gc
import random
import tracemalloc

import pytest

import plyboard
from plyboard import IllegalMoveError, OptionError
from plyboard.chess import ChessGame
from plyboard.testing import check_game
from tests.chess.helpers import played


@pytest.mark.parametrize("variant", ChessGame.variants)
def test_conformance(variant):
    check_game("chess", variant=variant)


def test_a_claim_is_for_the_present_position_only():
    game = played("Nc3 Nc6 Nb1 Nb8 " * 2, draw_rules="fide")
    assert game.can_claim_draw()
    game.claim_draw()
    assert plyboard.load(game.to_json()).status().reason == "repetition"
    game.undo()
    game.play("d4")
    assert not game.can_claim_draw()
    with pytest.raises(IllegalMoveError, match="claimed"):
        game.claim_draw()


def test_draw_rules():
    shuffle = "Nf3 Nf6 Ng1 Ng8 " * 2
    assert played(shuffle).status().reason == "repetition"
    assert played(shuffle).why_illegal("e4").reason == "game-over"
    assert not played(shuffle, draw_rules={"repetition": False}).status().is_over
    # The first of these stands after a double step that no pawn can take.
    assert played("e4 " + "Nf6 Nf3 Ng8 Ng1 " * 2).status().reason == "repetition"
    late = "7k/8/6K1/8/8/8/8/R7 w - - 99 80"
    assert played("Ra8", start=late).status().reason == "checkmate"
    assert played("Ra7", start=late).status().reason == "fifty-move"


@pytest.mark.parametrize(
    "options",
    [
        {"variant": "atomic"},
        {"start": 7},
        {"start": 960, "variant": "chess960"},
        {"start": [1]},
        {"seed": []},
        {"draw_rules": {"repetition": True}},
        {"draw_rules": {"fifty": 1}},
        {"draw_rules": "uscf"},
        {"fen": ""},
    ],
)
def test_bad_options(options):
    with pytest.raises(OptionError):
        ChessGame(**options)


def test_a_game_keeps_under_600_bytes_a_ply():
    def random_games():
        games = [ChessGame() for _ in range(10)]
        for seed, game in enumerate(games):
            rng = random.Random(seed)
            while not game.status().is_over:
                game.play(rng.choice(game.legal_moves()))
        return games

    random_games()  # Fills the shared tables.
    tracemalloc.start()
    games = random_games()
    plies, held = sum(len(game.history) for game in games), tracemalloc.get_traced_memory()[0]
    del games
    gc.collect()
    held -= tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert 100 < held / plies < 600


def test_a_subclass_keeps_its_own_ending_when_the_draw_rules_are_off():
    class OneMoveEach(ChessGame):
        def history_status(self):
            return plyboard.Status("draw", (), "short") if len(self.history) >= 2 else None

    game = OneMoveEach(draw_rules=False)
    game.play("e4")
    game.play("e5")
    with pytest.raises(IllegalMoveError, match="over"):
        game.play("Nf3")
    assert game.status().reason == "short"
