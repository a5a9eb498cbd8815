"""Whole games: the contract, the options and the draw rules."""

import pytest

import plyboard
from plyboard import OptionError
from plyboard.four_player_chess import FourPlayerChessGame
from plyboard.testing import check_game
from tests.four_player_chess.helpers import VARIANTS, VORTEX, play


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_contract(variant):
    check_game("four_player_chess", variant=variant, games=1, plies=16)


@pytest.mark.parametrize(
    ("pieces", "holds"),
    [("", True), ("rNe4", True), ("rBe4 bBe6", True), ("rBe4 bBe5", False), ("rPe4", False)],
)
def test_draws_are_reported_and_do_not_end_a_game_of_vortex(pieces, holds):
    game = play(VORTEX, f"yK- gK- {pieces}")
    assert game.draw_conditions() == ("insufficient-material",) * holds
    assert not game.status().is_over


@pytest.mark.parametrize(
    ("variant", "options", "state", "scores"),
    [
        (VORTEX, {}, "playing", ()),
        (VORTEX, {"draw_rules": {"repetition": 3}}, "draw", ()),
        ("teams", {}, "draw", ()),
        ("ffa", {}, "draw", (15,) * 4),
        ("ffa", {"scoring": "help-pages"}, "draw", (10,) * 4),
    ],
)
def test_repetition(variant, options, state, scores):
    game = play(variant, moves="Nf3 Nc6 Nf12 Nl6 Ne1 Na5 Ne14 Nn5 " * 2, **options)
    assert (game.status().state, game.status().scores) == (state, scores)
    assert game.draw_conditions() == ("repetition",)


def test_fifty_moves_count_for_each_living_player():
    start = play("ffa", "bK- rRe5").fen().replace("-0,0,0,0-0-", "-5,0,0,0-149-")
    game = play("ffa", moves="Re6", start=start)
    assert game.status() == plyboard.Status("won", ("red",), "fifty-move", (18, 0, 13, 13))


def test_a_resignation_loses_for_the_team():
    game = play("teams")
    game.resign("yellow", reason="timeout")
    assert (game.status().winners, game.status().reason) == (("blue", "green"), "timeout")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"variant": "solo"}, "unknown variant"),
        ({"setup": ["modern"]}, "unknown setup"),
        ({"scoring": "help-pages"}, "has no points"),
        ({"variant": "ffa", "scoring": {"draw": -1}}, "draw must be"),
        ({"variant": "ffa", "setup": "classic", "start": "4PC"}, "not the classic set-up"),
    ],
)
def test_bad_options(options, cause):
    with pytest.raises(OptionError, match=cause):
        FourPlayerChessGame(**options)
