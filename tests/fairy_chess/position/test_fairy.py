"""What a position takes as arguments, and what it refuses."""

import pickle

import pytest

import plyboard
from plyboard import CoordError, OptionError
from plyboard.fairy_chess import FairyChessGame, FairyChessPosition, Variant
from tests.fairy_chess.helpers import PLAIN, SHOGI, play, wander


@pytest.mark.parametrize(("wanted", "move"), [(True, "c6c7+"), ("+", "c6c7+"), (False, "c6c7")])
def test_a_web_board_may_accept_or_decline_in_shogi(wanted, move):
    game = play("shogi", "8k/9/9/2P6/9/9/9/9/K8 w")
    assert game.position.promotion_choices("c6", "c7") == [None, "tokin"]
    assert str(game.play({"from": "c6", "to": "c7", "promotion": wanted}).move) == move


def test_a_move_of_another_position_is_refused():
    game = play("capablanca")
    move = game.play("e4").move
    for other in (move, play("shogi").legal_moves()[0], play("shogi", SHOGI).legal_moves()[-1]):
        assert game.position.why_illegal(other)
        with pytest.raises(plyboard.IllegalMoveError):
            game.position.after(other)


@pytest.mark.parametrize("variant", ["capablanca", "shogi", "xiangqi", "taikyoku"])
def test_a_board_of_items_sets_up_the_same_pieces(variant):
    game = play(variant)
    assert FairyChessPosition.from_board(game.board, variant=variant) == game.position
    *_, last = wander(game, 3, 50)
    again = FairyChessPosition.from_board(last.to_board(), turn=last.turn, variant=variant)
    assert again.to_board() == last.to_board()


def test_bad_arguments_are_refused():
    position = play("gardner").position
    with pytest.raises(OptionError, match="choose from capablanca"):
        FairyChessGame(variant="chu")
    with pytest.raises(OptionError, match="position of"):
        FairyChessGame(variant="shogi", start=position)
    with pytest.raises(OptionError, match="8 rows"):
        FairyChessPosition.from_board(position.to_board())
    with pytest.raises(CoordError, match="a1 to e5"):
        position.attackers("f1", "white")


def test_a_pickle_of_a_built_in_variant_shares_its_tables():
    assert pickle.loads(pickle.dumps(play("shogi"))).position.variant is Variant.named("shogi")


def test_a_shared_move_refuses_assignment_and_comes_back_from_a_pickle():
    game = play("capablanca", "r4k3r/10/10/10/10/10/10/R4K3R w KQkq")
    castling = game.position.parse_move("O-O")
    with pytest.raises(AttributeError, match="immutable"):
        castling.target = "0|0"
    assert game.play(pickle.loads(pickle.dumps(castling))).text == "O-O"


def test_positions_are_equal_only_under_equal_variants():
    first, again = (play(Variant(**PLAIN)).position for _ in range(2))
    assert (first, hash(first)) == (again, hash(again))
    assert first != play(Variant(**PLAIN, stalemate="loss")).position


def test_the_limit_of_the_count_belongs_to_a_position_of_makruk():
    short, long = (play("makruk", f"3k4/8/8/8/8/8/8/RR1K4 w - {limit} 9 1") for limit in (16, 32))
    assert short.position != long.position
    assert pickle.loads(pickle.dumps(long.position)).to_text() == long.fen()
