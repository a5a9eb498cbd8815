"""FEN, and the positions that it cannot describe."""

import pytest

from plyboard import Item, ParseError
from plyboard.chess import ChessGame
from tests.chess.helpers import played


@pytest.mark.parametrize(
    ("fen", "cause"),
    [
        ("7k/8/8/8/8/8/1B6/K7 w - - 0 1", "the side not to move, is in check"),
        ("8/8/8/8/8/8/8/Kk6 w - - 0 1", "in check"),
        ("8/8/8/8/8/8/8/K7 w - - 0 1", "black has no king"),
        ("k7/8/8/8/8/8/8/KK6 w - - 0 1", "white has more than one king"),
        ("k6P/8/8/8/8/8/8/K7 w - - 0 1", "back rank, on h8"),
        ("k7/8/8/8/8/8/K7 w - - 0 1", "7 ranks"),
        ("k8/8/8/8/8/8/8/K7 w - - 0 1", "9 squares"),
        ("k6x/8/8/8/8/8/8/K7 w - - 0 1", "'x'"),
        ("k7/8/8/8/8/8/8/K7 x - - 0 1", "side to move"),
        ("k7/8/8/8/8/8/8/K7 w X - 0 1", "castling"),
        ("k7/8/8/8/8/8/8/RK6 w A - 0 1", "chess960"),
        ("k7/8/8/8/8/8/8/K7 w - e6 0 1", "no pawn can just have passed"),
        ("k7/8/8/8/8/8/8/K7 w - - -1 1", "counters"),
        ("k7/8/8/8/8/8/8/K7", "fields"),
    ],
)
def test_impossible_fens(fen, cause):
    with pytest.raises(ParseError, match=cause):
        ChessGame(start=fen)


def test_epd_and_rights_without_a_rook():
    assert (
        ChessGame(start="4k3/8/8/8/8/8/8/4K2R w KQkq -").fen() == "4k3/8/8/8/8/8/8/4K2R w K - 0 1"
    )


def test_every_view_agrees_after_a_double_step():
    game = played("e4 a6 e5 d5")
    assert game.fen() == "rnbqkbnr/1pp1pppp/p7/3pP3/8/8/PPPP1PPP/RNBQKBNR w KQkq d6 0 3"
    assert game.board["3|3"] == game.piece_at("d5") == Item("pawn", "black")
    view = game.view()
    assert "2|3" not in view["items"]
    assert (view["items"]["3|3"]["name"], view["state"]["en_passant"]) == ("pawn", "2|3")
    assert game.play("exd6").details.kind == "en-passant"
    assert game.captures == {"white": ("pawn",), "black": ()}


def test_a_castling_rook_with_another_outside_it_is_named_by_its_file():
    """This is the rule of X-FEN."""
    game = ChessGame(variant="chess960", start="4k3/8/8/8/8/8/8/RR2K1RR w HB - 0 1")
    assert game.fen().split()[2] == "KB"
