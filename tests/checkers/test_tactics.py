"""What pieces can do, auto-play, and the computer player."""

import pytest

import plyboard
from plyboard import OptionError
from tests.checkers.helpers import VARIANTS, at, played, position, scattered
from tests.moves import texts


def test_a_piece_s_own_moves_ignore_what_is_compulsory():
    start = position("W:W32,45:B28,19,40")
    assert texts(start.plain_moves(32)) == ["32-27"]
    assert texts(start.capture_sequences(45)) == ["45x34"]
    assert texts(start.capture_sequences(28)) == ["28x37"]
    assert start.plain_moves(1) == start.capture_sequences(1) == []
    assert texts(start.with_turn("black").legal_moves()) == ["28x37"]
    assert len(position("W:WK2:B7,8,17,18").capture_sequences(2)) == 2


def test_next_attack_and_defend_squares():
    start = position("W:W28,38,45,50:B23")
    assert start.attack_squares("black") == {at(23): [(at(32), at(28))]}
    assert start.defend_squares("white") == {at(38): [(at(32), at(28))]}
    onward = {piece: set(squares) for piece, squares in start.next_squares("white").items()}
    assert onward == {
        at(28): {at(19)},
        at(38): {at(32), at(33)},
        at(45): {at(40)},
        at(50): {at(44)},
    }
    assert at(50) not in position("W:W44,45,50:B1").next_squares("white")


def test_a_king_attacks_only_where_it_may_land():
    a1, c3, e5 = (at(name, "russian") for name in ("a1", "c3", "e5"))
    assert position("W:WKa1:Bc3,f4", "russian").attack_squares("white") == {a1: [(e5, c3)]}


def test_occupied_between_and_the_crowning_row():
    start = position("W:W46,37:B28,5")
    assert start.occupied_between(46, 28) == [at(37), at(28)]
    assert start.occupied_between(46, 33) == []
    assert (start.crowning_row("white"), start.crowning_row("black")) == (9, 0)


def test_auto_play_spells_a_move_out_and_changes_nothing():
    game, calls = played("", "W:W32:B28,19"), []
    move = game.auto_play(on_select=calls.append, on_move=lambda *ends: calls.append(ends))
    assert calls == [at(32), (at(32), at(23)), (at(23), at(14))]
    assert (str(move), game.history) == ("32x23x14", ())
    assert str(game.auto_play("black")) == "28x37"
    assert played("", "B:W50:B45").auto_play(on_select=pytest.fail, on_move=pytest.fail) is None
    with pytest.raises(OptionError, match="on_move"):
        game.auto_play(on_move="print")


@pytest.mark.parametrize(
    ("start", "choices"),
    [
        ("W:W28,38,6:B23,19", {"38-32"}),
        ("W:W6,45:B15", {"6-1"}),
        ("W:W32:B22", {"32-27", "32-28"}),
        ("W:W32:B21", {"32-28"}),
        ("W:WK46:B1", {"46-5"}),
    ],
)
def test_auto_play_s_priorities(start, choices):
    assert {str(played("", start).auto_play(seed=seed)) for seed in range(12)} == choices


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_player_gives_a_legal_move(variant):
    for seed in range(12):
        game = played("", scattered(variant, 6 + seed % 4 * 2, seed), variant, draw_rules=False)
        choices = game.auto_play(seed=seed), game.best_move(depth=2, seed=seed)
        assert all(move in (game.legal_moves() or [None]) for move in choices)


def test_the_search_follows_a_combination_to_its_end():
    # 23-29 34x23 17-22 28x17 19x26 wins a man, five plies on.
    assert str(played("32-28 18-23 37-32").best_move(depth=4, seed=1)) == "23-29"


def test_a_seed_repeats_a_search():
    assert len({played().best_move("medium", seed=3) for _ in range(3)}) == 1


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_evaluation_is_even_at_the_start_and_counts_material(variant):
    game = played(variant=variant)
    assert game.position.evaluate("white") == 0
    fewer = game.board.with_items({next(iter(game.position.pieces("black"))): None})
    ahead = game.position.from_board(fewer, variant=variant)
    assert ahead.evaluate("white") == -ahead.evaluate("black") > 50


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_easy_player_beats_chance(variant):
    result = plyboard.match("checkers", "easy", "random", games=4, workers=1, variant=variant)
    assert result.score >= 0.75
