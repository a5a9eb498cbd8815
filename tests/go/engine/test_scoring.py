import pytest

import plyboard
from plyboard import Action, IllegalMoveError
from plyboard.go import GoGame
from tests.go.helpers import FINISHED, SEKI, played, scoring


@pytest.mark.parametrize(
    ("rules", "black", "white", "result"),
    [("area", 21, 35.5, "W+14.5"), ("territory", 14 + 1 + 3, 21 + 1 + 2 + 6.5, "W+12.5")],
)
def test_area_and_territory(rules, black, white, result):
    game = scoring(f"{FINISHED} b - 3 2", rules=rules)
    assert len(game.score().neutral) == 13 + 20
    game.mark_dead(["B3", "F5"])
    score = game.score()
    assert (score.black, score.white, str(score), score.neutral) == (black, white, result, ())
    assert [len(score.territory[player]) for player in game.players] == [14, 21]
    game.play("accept")
    game.play("accept")
    assert game.status() == plyboard.Status("won", ("white",), "score", (black, white))


def test_an_empty_board_is_neutral_and_a_tie_is_a_draw():
    game = played("pass pass accept accept", size=2, komi=0)
    assert (game.status().state, str(game.score()), len(game.score().neutral)) == ("draw", "0", 4)
    assert game.why_illegal("A1").reason == game.why_illegal("?").reason == "game-over"


@pytest.mark.parametrize(("rules", "white"), [("chinese", 4.5), ("aga", 3.5), ("new-zealand", 0.5)])
def test_compensation_for_a_handicap(rules, white):
    assert GoGame(size=9, rules=rules, handicap=4).score().white == white


def test_tromp_taylor_ends_at_the_second_pass_with_every_stone_alive():
    assert scoring(rules="tromp-taylor", komi=0).status().scores == (8, 8)


def test_a_toggle_takes_a_group_and_cancels_an_acceptance():
    game = scoring()
    assert list(map(str, game.legal_moves())) == ["accept", "resume"]
    assert game.why_illegal("A1").reason == "scoring"
    game.play("accept")
    assert game.toggle_dead("A1") is None
    game.toggle_dead("C1", "white")
    assert len(game.dead_stones) == 7
    game.toggle_dead("C7")
    game.play("accept")
    assert (game.dead_stones, game.status().state) == ((), "scoring")
    loaded = plyboard.load(game.to_json())
    loaded.undo()
    loaded.undo()
    assert len(loaded.dead_stones) == 7


@pytest.mark.parametrize("moves", ["resume", "accept resume"])
def test_resuming_clears_the_marks_and_needs_two_new_passes(moves):
    game = scoring()
    game.toggle_dead("B3")
    for move in moves.split():
        game.play(move)
    assert (game.turn, game.dead_stones) == ("black", ())
    game.play("pass")
    assert game.status().state == "playing"
    with pytest.raises(IllegalMoveError, match="after two passes"):
        game.toggle_dead("B3")


def test_each_stone_has_a_toggle_while_scoring():
    game = scoring()
    toggles = [action.args for action in game.actions("white") if action.name == "toggle-dead"]
    assert toggles == [(coord,) for coord, _ in game.board.items()]
    assert GoGame().actions("white") == (Action("resign", "white"),)


def test_eyes_in_seki_can_be_denied_under_japanese_rules_only():
    game = scoring(SEKI, rules="japanese", komi=0)
    assert (game.score().black, game.score().white) == (37, 13)
    game.toggle_seki("A9")
    game.toggle_seki("E9")
    assert plyboard.load(game.to_json()).status().scores == (36, 12)
    game.toggle_seki("A9")
    assert game.score().black == 37
    with pytest.raises(IllegalMoveError, match="count eyes in seki"):
        scoring(SEKI, rules="territory").toggle_seki("A9")
