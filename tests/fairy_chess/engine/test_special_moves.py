"""Castling, promotion, drops and en passant, with values from the rules."""

import pytest

from plyboard.fairy_chess import Variant
from tests.fairy_chess.helpers import PROMOTES, play
from tests.moves import refusal

CASTLES = "r4k3r/10/10/10/10/10/10/R4K3R w KQkq - 0 1"


@pytest.mark.parametrize(
    ("move", "rank"),
    [("O-O", "R6RK1"), ("f1i1", "R6RK1"), ("0-0-0", "2KR5R"), (("f1", "c1"), "2KR5R")],
)
def test_the_king_of_capablanca_castles_three_squares(move, rank):
    game = play("capablanca", CASTLES)
    game.play(move)
    assert game.fen().split()[0].endswith("/" + rank)
    assert game.fen().split()[2] == "kq"


def test_castling_is_two_squares_towards_the_rook_on_any_width():
    wide = Variant(name="wide", files=14, ranks=4, start="r5k6r/14/14/R5K6R w KQkq")
    assert play(wide, moves="O-O O-O-O").fen() == "4kr7r/14/14/R6RK5 w - - 2 2"
    narrow = Variant(name="narrow", files=5, ranks=4, start="k4/5/5/2K1R w K")
    assert play(narrow, moves="O-O").fen() == "k4/5/5/3RK b - - 1 1"


def test_a_promotion_is_a_choice_that_can_be_listed():
    game = play("capablanca", PROMOTES)
    assert set(game.position.promotion_choices("a7", "a8")) == {
        *("queen", "rook", "bishop", "knight", "archbishop", "chancellor")
    }
    assert refusal(game, ("a7", "a8")).reason == "ambiguous"
    assert game.play({"from": "a7", "to": "a8", "promotion": "c"}).text == "a8=C+"


def test_a_pawn_of_grand_chess_that_cannot_promote_still_gives_check():
    army = "1NBQKCABN1/R8R"
    game = play("grand", f"3k6/2P7/10/10/10/10/10/10/{army} b")
    assert game.position.attackers("d10", "white") == ["1|2", "8|3"]
    assert (
        refusal(play("grand", f"8k1/2P7/10/10/10/10/10/10/{army} w"), "c10").reason
        == "bad-promotion"
    )


def test_a_captured_piece_goes_to_the_hand_unpromoted():
    game = play("minishogi", "4k/5/+r4/5/R3K w", "Rxa3")
    assert game.captures == {"white": ("dragon king",), "black": ()}
    assert game.view()["state"]["hands"] == {"white": ["rook"], "black": []}


def test_en_passant_is_open_for_the_reply_alone():
    game = play("capablanca", moves="e4 a6 e5 d5")
    assert game.position.en_passant_squares == ("2|3",)
    assert game.copy().play("exd6").details.kind == "en-passant"
    game.play("a3"), game.play("a5")
    assert refusal(game, "exd6").reason == "no-capture"


@pytest.mark.parametrize(("others", "moves"), [("1R6", 8), ("8", 16), ("1SS5", 16)])
def test_makruk_counts_from_the_capture_that_bares_the_king(others, moves):
    """The count starts at the number of pieces on the board. A FEN has it in plies."""
    game = play("makruk", f"4k3/8/8/8/8/{others}/m7/R3K3 w - - 0 1", "Rxa2")
    assert game.fen().split()[3:5] == [str(2 * moves), str(2 * game.position.count())]


@pytest.mark.parametrize(
    ("army", "moves"), [("SS6", 22), ("NN6", 32), ("SN6", 44), ("NM6", 64), ("MMM5", 64)]
)
def test_makruk_allows_more_moves_to_a_weaker_army(army, moves):
    game = play("makruk", f"7k/8/8/8/8/{army}/4m3/4K3 w - - 0 1", "Kxe2")
    assert game.fen().split()[3] == str(2 * moves)
