"""The opening throw, the cube, scoring and matches."""

import pytest

import plyboard
from tests.backgammon.helpers import MONEY, START, manual
from tests.moves import refusal


def test_the_opening_throw():
    game = manual("44", "25")
    assert (game.turn, game.position.dice) == ("black", (5, 2))
    game = manual("61", variant="tabula")
    assert (game.turn, game.legal_moves()) == ("white", ("roll",))
    game.play("roll")
    assert (len(game.legal_moves()), game.play("2-6-2").text) == (56, "622")


def test_a_take_gives_the_cube_away():
    game = manual("double", "take", start=START, **MONEY)
    assert (game.position.cube, game.position.cube_owner, game.turn) == (2, "black", "white")
    assert refusal(game, "double").reason == "cube-owned"


@pytest.mark.parametrize(
    ("moves", "scores", "cube", "owner"),
    [
        (["drop"], (2, 0), 1, None),
        (["beaver", "drop"], (0, 4), 1, None),
        (["beaver", "take"], (0, 0), 8, "black"),
    ],
)
def test_drops_and_beavers(moves, scores, cube, owner):
    game = manual("double", *moves, start=f"{START} cube=2,white", beaver=True, **MONEY)
    assert (game.status().scores, game.position.cube) == (scores, cube)
    assert game.position.cube_owner == owner


@pytest.mark.parametrize(
    ("state", "options", "move", "reason"),
    [
        ("", {}, "double", "no-cube"),
        ("", {"cube": True}, "double", "no-cube"),
        ("score=4,0 crawford=on", {"preset": "backgammon-5"}, "double", "crawford"),
        ("score=3,3 cube=2,white", {"preset": "backgammon-5"}, "double", "dead-cube"),
        ("cube=64,white", MONEY, "double", "cube-limit"),
        ("phase=double-offered", MONEY, "beaver", "no-beaver"),
        ("phase=double-offered", MONEY, "roll", "wrong-phase"),
        ("phase=double-offered cube=32", {**MONEY, "beaver": True}, "beaver", "cube-limit"),
    ],
)
def test_cube_refusals(state, options, move, reason):
    game = manual(start=f"{START} {state}", **options)
    assert move not in game.legal_moves()
    assert refusal(game, move).reason == reason


def test_the_cube_lives_while_one_side_needs_more():
    assert manual(start=f"{START} score=3,2 cube=2", preset="backgammon-5").is_legal("double")


@pytest.mark.parametrize(
    ("black", "options", "kind", "points"),
    [
        ("black=6:14", MONEY, "single", 1),
        ("black=18:15", MONEY, "gammon", 2),
        ("black=19:1,6:14 cube=4", MONEY, "backgammon", 12),
        ("black=6:14 bar=0,1", MONEY, "backgammon", 3),
        ("black=6:14 reserve=0,1", MONEY, "backgammon", 3),
        ("black=6:15", {}, "gammon", 1),
        ("black=6:15", {**MONEY, "jacoby": True}, "gammon", 1),
        ("black=6:15 cube=2,black", {**MONEY, "jacoby": True}, "gammon", 4),
    ],
)
def test_what_bearing_off_wins(black, options, kind, points):
    (result,) = manual("1/off", start=f"white=1:1 {black} dice=21", **options).results
    assert (result.winner, result.how, result.kind) == ("white", "bear-off", kind)
    assert (result.points, result.turns) == (points, 0)


def test_in_anti_backgammon_the_first_off_loses():
    game = manual("1/off", variant="anti-backgammon", start="white=1:1 black=6:15 dice=21")
    assert (game.status().winner, game.results[0].kind) == ("black", "single")


def test_the_turn_limit_draws_the_match():
    start = f"{START} dice=31 turns=998"
    game = manual("8/5 6/5", "roll", "31", variant="anti-backgammon", points=3, start=start)
    assert not game.status().is_over
    game.play("8/5 6/5")
    assert (game.status().state, game.status().reason) == ("draw", "turn-limit")


def test_an_agreed_draw_ends_money_play():
    game = manual(**MONEY)
    game.concede("black", "gammon")
    game.agree_draw()
    assert game.status() == plyboard.Status("draw", (), "agreement", (2, 0))
    assert [(result.how, result.points) for result in game.results] == [("concede", 2), ("draw", 0)]


@pytest.mark.parametrize("rule", [True, False])
def test_there_is_one_crawford_game_and_scores_are_not_capped(rule):
    game, seen = manual(preset="backgammon-3", crawford=rule), []
    for loser in ("black", "black", "white", "white"):
        game.concede(loser, "single")
        seen.append(game.position.is_crawford)
    assert seen == [False, rule, False, False]
    game.concede("white")
    assert game.status() == plyboard.Status("won", ("black",), "concede", (2, 5))
    assert (game.position.points_to_go("white"), game.position.points_to_go("black")) == (1, 0)
    game.undo()
    assert len(game.results) == 4


def test_a_drawn_game_lets_the_match_go_on():
    game = manual("31", "8/5 6/5", "double", "take", preset="backgammon-5")
    game.draw_game()
    again = plyboard.load(game.to_json())
    assert (again.status(), again.position.cube) == (plyboard.Status(scores=(0, 0)), 1)
    assert [(result.how, result.points) for result in again.results] == [("draw", 0)]
