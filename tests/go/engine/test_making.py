from plyboard.go import GoGame
from tests.go.helpers import KO, played


def test_ko_is_lifted_by_a_threat_or_a_pass():
    game = played(KO, size=5)
    assert (game.ko_point, game.why_illegal("B3").reason) == ("2|1", "ko")
    assert game.position.with_turn("white").why_illegal("B3") is None
    game.play("pass")
    game.play("A5")
    assert game.ko_point is None
    assert game.position.describe("B3").captured == ("2|2",)


def test_a_stone_back_on_a_captured_point_is_suicide_not_ko():
    game = played("D1 E1 F1 E5 E2", size=9)
    assert (game.why_illegal("E1").reason, game.ko_point) == ("suicide", None)


def test_suicide_takes_several_stones_and_counts_for_the_opponent():
    start = "b1w1/ww2/4/4 b"
    assert GoGame(start=start).why_illegal("B4").reason == "suicide"
    game = GoGame(start=start, rules="new-zealand")
    assert game.play("B4").details.lost == ("0|0", "0|1")
    assert game.captures == {"black": 0, "white": 2}
    assert GoGame(start="1w1/w2/3 b", suicide=True).why_illegal("A3").reason == "suicide"
