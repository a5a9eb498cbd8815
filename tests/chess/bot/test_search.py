import pytest

from plyboard.chess import ChessGame


@pytest.mark.parametrize("level", ["easy", "medium", "strong"])
def test_it_takes_a_free_queen_and_mates_in_one(level):
    assert str(ChessGame(start="4k3/8/8/3q4/4P3/8/8/4K3 w - -").best_move(level, depth=2)) == "e4d5"
    assert (
        str(ChessGame(start="6k1/5ppp/8/8/8/1q6/2P5/R5K1 w - -").best_move(level, depth=2))
        == "a1a8"
    )


def test_it_finds_a_mate_in_two_by_sacrifice():
    game = ChessGame(start="r5k1/5ppp/8/8/8/8/3Q1PPP/3R2K1 w - -")
    assert game.position.format_move(game.best_move(depth=4)) == "Qd8+"


def test_it_sees_repetition_in_the_history():
    game = ChessGame(start="6k1/8/8/8/8/8/qr6/6NK w - -")
    for move in ["Nh3", "Kh8", "Ng1", "Kg8"]:
        game.play(move)
    assert str(game.best_move(depth=3)) == "g1h3"


def test_it_wins_with_a_rook():
    game = ChessGame(start="8/8/8/4k3/8/8/8/R3K3 w - -")
    while not game.status().is_over:
        game.play(game.best_move(depth=5 if game.turn == "white" else 1, seed=1))
    assert game.status().winner == "white"


def test_a_seed_repeats_the_move_and_nothing_changes():
    game = ChessGame()
    assert len({game.best_move("easy", seed=3) for _ in range(5)}) == 1
    assert len({game.best_move("easy", seed=seed) for seed in range(20)}) > 1
    assert game.history == ()
