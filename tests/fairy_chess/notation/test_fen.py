"""Reading the FEN of a variant."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from plyboard import ParseError, PlyboardError
from plyboard.fairy_chess import FairyChessPosition, Variant
from tests.fairy_chess.helpers import play


@pytest.mark.parametrize(
    ("variant", "text", "cause"),
    [
        ("gardner", "k4/5/5/4K w", "needs 5 ranks"),
        ("gardner", "k4/5/6/5/4K w", "rank 3 needs 5 squares"),
        ("gardner", "k4/5/2C2/5/4K w", "'C' on rank 3"),
        ("gardner", "k4/5/2*2/5/4K w", "c3 is not among"),
        ("gardner", "k4/5/5/5/5 w", "white needs one king"),
        ("gardner", "k4/5/5/5/R3K w", "black is in check"),
        ("gardner", "k3P/5/5/5/4K w", "would have promoted"),
        ("gardner", "k4/5/5/5/4K x", "player to move"),
        ("gardner", "k4/5/5/5/4K w Q", "cannot castle queenside"),
        ("gardner", "k4/5/5/5/4K w - c3", "no pawn has just crossed"),
        ("gardner", "k4/5/5/5/4K w - - ٣ 1", "halfmove clock"),
        ("gardner", "k4/5/5/5/4K[P] w", "no pieces in hand"),
        ("minishogi", "k4/5/5/5/4K[K] w", "not a hand"),
        ("xiangqi", "k8/9/9/9/9/9/9/9/9/4K4 w", "outside its zone"),
        pytest.param("gardner", "5/" * 20_000, "over the limit", id="long"),
    ],
)
def test_an_impossible_fen_is_refused_with_its_cause(variant, text, cause):
    with pytest.raises(ParseError, match=cause):
        FairyChessPosition.from_text(text, variant=variant)


def test_the_short_fen_of_shogi_is_read():
    board = Variant.named("minishogi").start.partition("[")[0]
    assert play("minishogi", f"\ufeff{board}[-] w 0 1\r\n").position == play("minishogi").position


@given(st.sampled_from(["capablanca", "shogi", "makruk"]), st.data())
def test_a_damaged_fen_or_move_raises_only_our_errors(variant, data):
    text = Variant.named(variant).start
    at = data.draw(st.integers(0, len(text)))
    noise = data.draw(st.text("kKpPRx+@*[]/ -0139ae=", max_size=5))
    try:
        game = play(variant, text[:at] + noise + text[at + 1 :])
    except PlyboardError:
        game = play(variant)
    assert isinstance(game.is_legal(noise), bool)
