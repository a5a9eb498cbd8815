"""A seat can do what its player may, and nothing else."""

import copy
import json
import pickle

import pytest

import plyboard
from plyboard import Action
from tests.live.helpers import agree, play, play_any, refusal, started, types, wander
from tests.toys import Pig, PigGame


def test_moves_are_refused_with_their_reasons():
    live = started("chess", "60")
    assert refusal(live, "play", "black", "e4") == "out-of-turn"
    assert refusal(live, "play", "white", "Qh5") == "blocked"
    assert refusal(live, "play", "white", "e4", revision=0) == "stale"
    for stranger in (None, "chance", "White", ["white"]):
        assert refusal(live, "play", stranger, "e4") == "no-seat"
    live.resign("black", now=0)
    assert refusal(live, "play", "white", "e4") == "game-over"


def test_a_move_is_stale_after_a_takeback_though_the_plies_are_as_many():
    live = started("chess")
    play(live, "e4")
    seen = live.view("black")
    agree(live, "white", "takeback")
    play(live, "d4")
    assert live.view()["plies"] == seen["plies"]
    assert refusal(live, "play", "black", "e5", revision=seen["revision"]) == "stale"


@pytest.mark.parametrize(
    "action",
    [
        Action("resign", "black"),
        Action("resign", "white", ("timeout",)),
        Action("agree-draw"),
        Action("null-move", "white"),
        Action("claim-draw", "white"),
    ],
    ids=str,
)
def test_only_ones_own_listed_actions_are_taken(action):
    assert refusal(started("chess"), "act", "white", action) == "unknown-action"


def test_a_gammon_cannot_be_conceded_as_a_single_game():
    start = "white=1:1 black=8:5,6:10 off=14,0"
    live = started("backgammon", points=5, gammons=True, start=start)
    listed = [action["args"] for action in live.view("black")["actions"]["black"]]
    assert listed == [[], ["gammon"]]
    assert refusal(live, "act", "black", Action("concede", args=("single",))) == "unknown-action"
    live.act("black", Action("concede", args=("gammon",)), now=0)
    assert live.status().scores == (2, 0)


def test_a_walking_king_is_not_steered_by_whoever_left_it():
    live = started("four_player_chess", "60", variant="ffa")
    play(live, "h2h3")
    live.resign("red", now=0)
    play(live, "b7c7", "e13e11")
    (event,) = live.play("green", "m7l7", now=0)
    assert [move["player"] for move in event["moves"]] == ["green", "red"]
    assert (live.turn, live.view("red")["may_offer"]) == ("blue", [])


def test_a_game_that_is_taken_over_may_have_a_walking_king_to_move():
    game = plyboard.new("four_player_chess", variant="ffa")
    game.resign("red")
    for move in ("b7c7", "e13e11", "m7l7"):
        game.play(move)
    live = plyboard.LiveGame(game)
    assert (game.turn, live.turn) == ("red", "blue")
    assert plyboard.LiveGame.from_events(live.events).view() == live.view()


def test_nobody_chooses_the_dice_or_sees_the_seed():
    with pytest.raises(plyboard.OptionError, match="rolls its own dice"):
        plyboard.LiveGame(plyboard.new("backgammon", chance="manual"))
    for name in ("backgammon", "match3"):
        live = started(name, seed=987654321)
        wander(live, 6)
        assert "987654321" in json.dumps(live.events[0])
        assert "987654321" not in json.dumps([live.events_after(0), live.view()])


def test_nothing_that_is_handed_out_or_in_can_change_it():
    game = plyboard.new("chess")
    live = plyboard.LiveGame(game, clock="60")
    events = live.play("white", "e4", now=0)
    before = live.to_json(), live.view(now=0)
    game.play("d4")
    live.game().play("e5")
    copy.copy(live).resign("white", now=0)
    for handed_out in (events[0], live.events[1], live.view(now=0)):
        handed_out["moves"][0].clear()
    assert (live.to_json(), live.view(now=0)) == before
    assert pickle.loads(pickle.dumps(live)).view(now=0) == before[1]


def test_an_error_in_a_users_rules_changes_nothing(monkeypatch):
    live = plyboard.LiveGame(PigGame(seed=1), clock="60")
    before = live.to_json(), live.view(now=0)
    with monkeypatch.context() as patch:
        patch.setattr(Pig, "draw", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            play(live, "roll")
    assert (live.to_json(), live.view(now=0)) == before
    play(live, "roll")
    untroubled = PigGame(seed=1)
    untroubled.play("roll")
    assert live.game().history == untroubled.history
    assert live.game().undo().text == "roll"


def test_a_view_is_the_games_with_more():
    live = started("chess", "60")
    play(live, "e4", now=2)
    view = live.view("black", now=3)
    assert view.items() >= live.game().view().items()
    assert view["moves"] == [
        {"player": "white", "move": "e2e4", "action": None, "text": "e4", "clock": 58}
    ]
    assert (view["seat"], view["revision"], view["may_offer"]) == ("black", 2, ["draw", "abort"])
    assert live.view(None, now=3) == view | {"seat": None, "may_offer": []}


def test_at_the_limit_of_events_a_game_can_only_end(monkeypatch):
    monkeypatch.setattr("plyboard.live.referee.MAX_EVENTS", 3)
    live = started("match3")
    play_any(live)
    assert refusal(live, "play", "player", live.game().legal_moves()[0]) == "too-long"
    assert refusal(live, "act", "player", Action("shuffle")) == "too-long"
    assert types(live.resign("player", now=0)) == ["action"]
    assert plyboard.LiveGame.from_json(live.to_json()).status().is_over
