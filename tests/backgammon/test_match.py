"""Options, dice, the cube, scoring and matches."""

import random

import pytest

import plyboard
from plyboard import Action, OptionError
from plyboard.backgammon import PRESETS, VARIANTS, BackgammonGame, Rules, Variant
from plyboard.testing import check_game
from tests.backgammon.helpers import START, at, manual, random_match, vectors
from tests.moves import refusal

MONEY = {"points": 0, "cube": True, "gammons": True}


def dice_of(game):
    return [ply.move for ply in game.history if ply.player == plyboard.CHANCE]


def go_on(game, rolls):
    wanted = len(dice_of(game)) + rolls
    while len(dice_of(game)) < wanted:
        game.play(game.legal_moves()[0])
    return game


@pytest.mark.parametrize(
    "options",
    [
        *({"variant": name} for name in VARIANTS),
        {"preset": "hypergammon-3", "chance": "manual"},
        {**MONEY, "beaver": True, "jacoby": True},
        {"variant": Variant("sprint", {6: 2}, checkers=3), "points": 3},
    ],
    ids=str,
)
def test_the_contract_holds(options):
    check_game("backgammon", games=1, plies=14, **options)


def test_presets():
    assert len(PRESETS) == 22
    for name, variant, points in [
        ("tabula", "tabula", 1),
        (" long gammon (5 POINT) ", "long-gammon", 5),
        ("Pro Backgammon Race", "backgammon-race", 5),
        ("Pro Backgammon-9", "backgammon", 9),
        ("Backgammon Level 3", "backgammon", 1),
        ("Pro Nackgammon", "nackgammon", 5),
    ]:
        position = BackgammonGame(preset=name).position
        assert position.variant.name == variant
        assert position.rules == Rules(points, cube=points > 1, gammons=points > 1)
    assert not BackgammonGame(preset="backgammon-5", crawford=False).position.rules.crawford


def test_starting_pips():
    pips = [BackgammonGame(variant=name).position.pip_count("black") for name in VARIANTS]
    assert pips == [167, 375, 167, 194, 360, 69, 375]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"jacoby": True}, "money play.*needs the cube.*needs gammons"),
        ({"points": -1, "beaver": True}, "whole number.*beaver needs money"),
        ({"points": "5"}, "whole number"),
        ({"cube": 1}, "true or false"),
        ({"cube_limit": 48}, "power of two"),
        ({"variant": "anti-backgammon", "cube": True, "gammons": True}, "no cube.*no gammons"),
        ({"preset": "Backgammon Race (5 Point)"}, "unknown preset"),
        ({"preset": "tabula", "variant": "nackgammon"}, "must agree"),
        ({"variant": {"name": "x", "start": [[24, 2], [1, 1]]}}, "both sides would start"),
        ({"variant": {"name": "x", "checkers": 10}}, "more than"),
        ({"variant": {"name": "x", "dice": 3}}, "doubles='none'"),
        ({"variant": {"name": "x", "checkers": 10**9}}, "from 1 to 30"),
        ({"variant": {"name": "x", "start": [5]}}, "must be a list"),
        ({"variant": {"checkers": 15}}, "name"),
        ({"variant": ["tabula"]}, "unknown variant"),
        ({"start": 5}, "start must be"),
    ],
)
def test_bad_options(options, words):
    with pytest.raises(OptionError, match=words):
        BackgammonGame(**options)


@pytest.mark.parametrize("row", vectors("dice"), ids=lambda row: ascii(row["seed"])[:20])
def test_one_seeded_stream_gives_the_opening_and_every_roll(row):
    rolled = dice_of(go_on(BackgammonGame(seed=row["seed"]), 8))
    thrown = ["{}{}".format(*row["dice"][at : at + 2]) for at in range(0, 2 * len(rolled), 2)]
    openings = next(n for n, dice in enumerate(thrown, 1) if dice[0] != dice[1])
    assert rolled[:openings] == thrown[:openings]
    assert list(map(sorted, rolled)) == list(map(sorted, thrown))


def test_unseeded_games_share_no_random_state():
    state, first, second = random.getstate(), BackgammonGame(), BackgammonGame()
    before = second.to_json()
    go_on(first, 10)
    assert second.to_json() == before
    assert dice_of(first) != dice_of(go_on(second, 10))
    assert random.getstate() == state


def test_a_restored_game_goes_on_with_the_next_dice():
    game = go_on(BackgammonGame(seed="saved"), 5)
    restored = plyboard.load(game.to_json())
    assert dice_of(go_on(restored, 5)) == dice_of(go_on(game, 5))
    assert dice_of(game)[-5:] != dice_of(game)[:5]


def test_reloading_after_every_move_changes_no_roll():
    steady = random_match(3, 45, preset="hypergammon-5")
    reloaded = BackgammonGame(preset="hypergammon-5", seed=3)
    for ply in steady.history:
        if ply.player != plyboard.CHANCE:
            reloaded.act(ply.action) if ply.action else reloaded.play(str(ply.move))
            reloaded = plyboard.load(reloaded.to_json())
    assert reloaded.history == steady.history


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


def test_one_die_alone_may_do_what_the_roll_may_not():
    position = manual(start="white=3:1 black=6:2 dice=61").position
    assert [step[:2] for step in position.plain_steps(6)] == [(3, 0)]
    assert [step[:2] for step in position.half_turn().next_steps()] == [(3, 2)]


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


@pytest.mark.parametrize(
    ("checkers", "kinds"),
    [
        (START, 3),
        ("white=6:14 black=6:15 bar=1,0", 3),
        ("white=12:15 black=12:15", 2),
        ("white=24:14 black=24:15", 1),
    ],
)
def test_how_much_may_be_conceded(checkers, kinds):
    game = manual(start=checkers, **MONEY)
    assert [action.name for action in game.actions("white")] == ["resign"] + ["concede"] * kinds
    if kinds < 3:
        with pytest.raises(plyboard.IllegalMoveError, match="no more than"):
            game.concede("white", "backgammon")
    game.concede()
    assert game.status().scores == (0, kinds)


def test_resigning_gives_up_the_match():
    game = BackgammonGame(preset="backgammon-9")
    game.resign("black", reason="timeout")
    assert game.status() == plyboard.Status("won", ("white",), "timeout", (3, 0))
    assert plyboard.load(game.to_json()).status() == game.status()


@pytest.mark.parametrize(
    "action",
    [
        Action("concede"),
        Action("concede", "white", (7,)),
        Action("concede", "white", ("single", 1)),
        Action("shuffle", "white"),
    ],
    ids=repr,
)
def test_bad_actions_change_nothing(action):
    game = manual()
    with pytest.raises(plyboard.PlyboardError):
        game.act(action)
    assert not game.history


def test_counts():
    position = at("white=6:2,3:4,2:3,1:3 black=8:1,5:1")
    assert (position.pip_count("white"), position.has_contact()) == (33, False)
    assert position.keith_count("white") == 42 + 6  # 33, 4 + 2 + 1 stacked, 2 gaps, and a seventh.
    assert position.keith_count("black") == 13 + 2
    assert (position.is_home("white"), position.is_home("black")) == (True, False)
    assert at("white=13:1 black=13:1").has_contact()
    assert not at("white=13:1 black=11:1").has_contact()
