"""Special moves, endings, refusals and position text, with values from the rules."""

import pickle
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

import plyboard
from plyboard import CoordError, OptionError, ParseError, PlyboardError
from plyboard.fairy_chess import FairyChessGame, FairyChessPosition, Variant
from plyboard.testing import check_game
from tests.fairy_chess.helpers import CHESS, play, wander
from tests.moves import refusal, texts

CASTLES = "r4k3r/10/10/10/10/10/10/R4K3R w KQkq - 0 1"
PROMOTES = "5k4/P9/10/10/10/10/10/5K4 w"
SHOGI = "7nk/9/7G1/9/9/9/2P6/9/K8[PLp] w"


@pytest.mark.parametrize("variant", ["grand", "makruk", "xiangqi", "minishogi"])
def test_the_contract(variant):
    check_game("fairy_chess", variant=variant, games=1, plies=20)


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


@pytest.mark.parametrize(("wanted", "move"), [(True, "c6c7+"), ("+", "c6c7+"), (False, "c6c7")])
def test_a_web_board_may_accept_or_decline_in_shogi(wanted, move):
    game = play("shogi", "8k/9/9/2P6/9/9/9/9/K8 w")
    assert game.position.promotion_choices("c6", "c7") == [None, "tokin"]
    assert str(game.play({"from": "c6", "to": "c7", "promotion": wanted}).move) == move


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


@pytest.mark.parametrize(
    ("variant", "start", "moves", "winner", "reason"),
    [
        ("gardner", "k4/5/1K3/5/4R w", "Re5", "white", "checkmate"),
        ("gardner", "k4/5/1K3/5/2Q2 w", "Qc4", None, "stalemate"),
        ("gardner", "k4/5/5/5/3rK w", "Kxd1", None, "insufficient-material"),
        ("gardner", "k4/5/5/5/3RK w - - 99 70", "Rd2", None, "fifty-move"),
        ("losalamos", None, "Na3 Na4 Nb1 Nb6 " * 2, None, "repetition"),
        ("shatranj", "8/8/4k3/3p4/8/3R4/8/KN6 w", "Rxd5", "white", "bare-king"),
        ("shatranj", "8/8/4k3/3p4/8/3R4/8/K7 w", "Rxd5 Kxd5", None, "insufficient-material"),
        ("shatranj", "8/8/4k3/3p4/8/3R4/8/K7 w", "Rxd5 Ke7", "white", "bare-king"),
        ("shatranj", "7r/8/4k3/8/8/3R4/8/K7 w - - 139 90", "Rd4", None, "move-count"),
        ("makruk", "3k4/8/8/8/8/8/8/RR1K4 w - 16 15 1", "Ra2 Ke8", None, "counting"),
        ("makruk", "3k4/R7/8/8/8/8/8/1R1K4 w - 16 16 1", "Rb8", "white", "checkmate"),
        ("xiangqi", "3k5/9/R8/9/9/9/9/9/9/4K4 w", "Ra9", "white", "stalemate"),
        (
            "xiangqi",
            "3k5/R8/9/9/9/9/9/9/9/5K3 w",
            "Ra10 Kd9 Ra9 Kd10 " * 2,
            "black",
            "perpetual-check",
        ),
        ("shogi", None, "Rg2 Rc8 Rh2 Rb8 " * 3, None, "repetition"),
        ("shogi", "4k4/9/9/9/9/9/9/9/K2R5 w", "Re1 Kd9 Rd1 Ke9 " * 3, "black", "perpetual-check"),
        ("minishogi", None, "Re2 Ra4 Re1 Ra5 " * 3, "black", "repetition"),
    ],
)
def test_endings(variant, start, moves, winner, reason):
    game = play(variant, start, moves)
    assert (game.status().is_over, game.status().winner, game.status().reason) == (
        True,
        winner,
        reason,
    )
    game.undo()
    assert not game.status().is_over


@pytest.mark.parametrize(
    ("variant", "start", "move", "reason"),
    [
        ("capablanca", None, "e9", "unreadable"),
        ("capablanca", None, "e٤", "unreadable"),
        ("capablanca", None, "e4e5", "no-piece"),
        ("capablanca", None, "Zf3", "no-piece"),
        ("capablanca", None, "e7e5", "not-your-piece"),
        ("capablanca", None, "Ra3", "blocked"),
        ("capablanca", None, ("b1", "b3"), "wrong-movement"),
        ("capablanca", None, "Nxc3", "no-capture"),
        ("capablanca", None, "O-O", "blocked"),
        ("capablanca", None, "f1i1", "blocked"),
        ("capablanca", None, "e4=Q", "bad-promotion"),
        ("capablanca", PROMOTES, "O-O", "no-castling-right"),
        ("capablanca", PROMOTES, "a8", "promotion-needed"),
        ("capablanca", PROMOTES, "a8=K", "bad-promotion"),
        ("capablanca", "5k1r2/10/10/10/10/10/10/R4K3R w KQ", "O-O", "castling-attacked"),
        (CHESS, "4k3/8/8/3p4/4P3/8/8/4K3 w", "d5", "wrong-movement"),
        (CHESS, "4k3/8/8/8/8/8/4K3/R6R w", "Rd1", "ambiguous"),
        ("xiangqi", "4k4/9/9/9/9/9/9/9/9/R2K5 w", "Ke1", "king-in-check"),
        ("xiangqi", None, "Nd2", "blocked"),
        ("shogi", SHOGI, "G@e5", "not-in-hand"),
        ("shogi", SHOGI, "P@c3", "blocked"),
        ("shogi", SHOGI, "L@e9", "dead-drop"),
        ("shogi", SHOGI, "P@c5", "two-pawns"),
        ("shogi", SHOGI, "P@i8", "pawn-drop-mate"),
    ],
)
def test_refusals(variant, start, move, reason):
    assert refusal(play(variant, start), move).reason == reason


def test_a_refusal_speaks_of_the_piece_that_was_meant():
    assert "the pawn on e2 cannot move to e5" in str(refusal(play("capablanca"), "e5"))


def test_a_move_of_another_position_is_refused():
    game = play("capablanca")
    move = game.play("e4").move
    for other in (move, play("shogi").legal_moves()[0], play("shogi", SHOGI).legal_moves()[-1]):
        assert game.position.why_illegal(other)
        with pytest.raises(plyboard.IllegalMoveError):
            game.position.after(other)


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


@pytest.mark.parametrize("level", ["easy", "medium", "strong"])
@pytest.mark.parametrize(
    ("variant", "start", "best"),
    [
        ("capablanca", "k9/pp8/10/10/10/10/10/4K4C w", ["j1j8"]),
        ("minishogi", "4k/5/4P/5/K4[G] w", ["G@e4"]),
        ("xiangqi", "4k4/R8/9/9/9/9/9/9/8R/3K5 w", ["i2i10"]),
        ("grand", "k9/pp8/10/10/4c5/10/10/10/PP8/K3R5 w", ["e1e6"]),
        ("shogi", "4k4/9/9/9/9/r7R/9/9/4K4 w", ["i4a4"]),
    ],
)
def test_the_computer_mates_in_one_and_takes_what_is_free(variant, start, best, level):
    game = play(variant, start)
    assert str(game.best_move(level, seed=1, depth=2 if level == "strong" else None)) in best


def test_the_picture_keeps_its_size_and_offers_the_hand_of_the_mover():
    pictures = [ElementTree.fromstring(play("shogi", start).svg()) for start in (None, SHOGI)]
    assert pictures[0].get("viewBox") == pictures[1].get("viewBox")
    prefixes = [each.get("data-prefix") for each in pictures[1].iter() if each.get("data-prefix")]
    assert prefixes == ["L@", "P@"]
    assert "歩" not in play("shogi").svg(pieces="letters")
    assert texts(play("shogi", SHOGI).next_coords(["e5"]).moves) == ["L@e5", "P@e5"]
