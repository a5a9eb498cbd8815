"""Variants that users define: the options, saving, and what is refused."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import plyboard
from plyboard import OptionError
from plyboard.fairy_chess import Piece, Variant
from plyboard.testing import check_game
from tests.fairy_chess.helpers import PLAIN, play
from tests.moves import refusal, texts

THREE = Variant(
    name="three",
    files=6,
    ranks=6,
    players=("red", "blue", "yellow"),
    start="3,yK,2/6/bK,5/6/2,rR,1,rP,1/1,rR,1,rK,2 r",
    stalemate="loss",
)


def test_a_hole_stops_a_rider_and_not_a_leaper():
    variant = Variant(**PLAIN | {"start": "4k/5/5/5/RN2K w"}, holes=["a3", "b2"])
    game = play(variant)
    assert texts(game.legal_moves("a1")) + texts(game.legal_moves("b1")) == ["a1a2", "b1c3", "b1d2"]
    assert game.fen() == "4k/5/*4/1*3/RN2K w - - 0 1"
    assert "hole" in str(refusal(game, "Na3"))


def test_with_the_goal_of_capture_there_is_no_check():
    game = play(Variant(**PLAIN | {"start": "3rk/5/5/5/4K w"}, goal="capture"), moves="Kd1 Rxd1")
    assert (game.status().winner, game.status().reason) == ("black", "royals-captured")


def test_the_fen_of_a_game_won_by_capture_is_read_back():
    variant = Variant(**PLAIN | {"start": "2r1k/5/5/5/R1K2 b Q"}, goal="capture")
    assert play(variant, play(variant, moves="Rxc1").fen()).status().winner == "black"


def test_stalemate_may_win():
    game = play(Variant(**PLAIN, stalemate="win"), "k4/5/1K3/5/2Q2 w", "Qc4")
    assert game.status().winner == "black"


def test_of_three_players_the_mated_one_is_out_and_the_others_play_on():
    game = play(THREE)
    assert game.play("Ra2").details.eliminated == ("blue",)
    assert (game.turn, game.piece_at("a4")) == ("yellow", None)
    game.resign("red")
    assert game.status().winner == "yellow"


@pytest.mark.parametrize("variant", [THREE, Variant(**PLAIN, drops=True, holes=["c3"])], ids=str)
def test_a_variant_is_saved_whole_and_keeps_the_contract(variant):
    check_game("fairy_chess", variant=variant, games=1, plies=25)
    saved = json.loads(play(variant).to_json())
    assert saved["options"]["variant"]["pieces"]["P"]["moves"] == "fmWfceF"
    assert plyboard.load(saved).position.variant == variant
    assert play(variant).best_move("easy") in play(variant).legal_moves()


def test_a_save_whose_keys_were_sorted_on_the_way_is_the_same_game():
    game = play(Variant.named("minishogi").replace(name="mine"), moves="Rxe4")
    assert plyboard.load(json.dumps(game.to_dict(), sort_keys=True)).position == game.position


def test_a_variant_with_the_name_of_a_built_in_one_is_not_taken_for_it():
    game = play(Variant.named("gardner").replace(promotion="N"))
    assert plyboard.load(game.to_json()).position.variant.promotion == ("N",)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"files": 37}, "files must be a whole number from 1 to 36"),
        ({"files": 6}, "rank 5 needs 6 squares"),
        ({"start": "rnbqc/ppppp/5/PPPPP/RNBQK w"}, "'c' on rank 5 is no piece"),
        ({"start": "rnbq1/ppppp/5/PPPPP/RNBQ1 w"}, "no royal piece"),
        ({"holes": ["a1"]}, "stands in the hole a1"),
        ({"holes": ["z9"]}, "'z9' is not a square"),
        ({"holes": "c3"}, "holes must be a list"),
        ({"pieces": {"n": {"name": "x", "moves": "N"}}}, "one to three capitals"),
        ({"pieces": {"N": {"name": "x"}}}, "needs moves"),
        ({"pieces": {"N": {"name": "x", "moves": "NY"}}}, "not Betza notation from 'Y' on"),
        ({"pieces": {"N": {"name": "x", "moves": "zN"}}}, "prefix z"),
        ({"pieces": {"N": {"name": "x", "moves": "flN"}}}, "prefix f"),
        ({"pieces": {"N": {"name": "x", "moves": "nR"}}}, "n fits only"),
        ({"pieces": {"N": {"name": "x", "moves": "pW"}}}, "needs a rider"),
        ({"pieces": {"N": {"name": "x", "moves": "N", "zone": "a1"}}}, "two corners"),
        ({"pieces": {"N": {"name": "rook", "moves": "N"}}}, "two pieces are named"),
        ({"pieces": {"N": {"name": "x", "moves": "N", "royal": True}}}, "needs goal='capture'"),
        ({"pieces": {"+X": {"name": "x", "moves": "N"}}}, "no X that could promote"),
        ({"promotion": "QK"}, "unknown promotion 'K'"),
        ({"players": ["blue", "red"]}, "in that order"),
        ({"rules": ["atomic"]}, "unknown rule 'atomic'"),
        ({"rules": ["flying-general"], "goal": "capture"}, "needs goal='checkmate'"),
        ({"repetition": 1}, "at least 2"),
        ({"size": 5}, "unknown Variant key .size."),
    ],
)
def test_a_bad_definition_is_refused_with_its_cause(changes, cause):
    with pytest.raises(OptionError, match=cause):
        Variant.from_dict(PLAIN | changes)


def test_a_position_with_a_vast_number_of_moves_is_refused():
    start = "/".join(["k35", "36", *["QQ1" * 12] * 33, "K35"])
    with pytest.raises(OptionError, match="over 50,000 moves"):
        Variant(name="vast", files=36, ranks=36, start=start)


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 40) | st.text("KPQW+a1-/ ", max_size=4),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["K", "name"]), inner)
    ),
    max_leaves=3,
)


@settings(max_examples=250)
@given(st.sampled_from(list(Variant(**PLAIN).to_dict())), JUNK)
def test_any_value_in_a_save_loads_or_raises_our_error(field, value):
    save = {"plyboard": 1, "game": "fairy_chess", "moves": []}
    try:
        game = plyboard.load(save | {"options": {"variant": PLAIN | {field: value}}})
    except plyboard.ParseError:
        return
    assert bool(game.legal_moves()) != game.status().is_over


def test_replacing_one_piece_keeps_the_others():
    riders = Variant.named("shatranj").replace(name="riders", pieces={"N": Piece("knight", "NN")})
    assert [riders.pieces[letter].moves for letter in "QBN"] == ["F", "A", "NN"]
