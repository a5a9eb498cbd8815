import json

import pytest

import plyboard
from plyboard import LiveHost
from tests.live.helpers import GAMES, play, started


def ask(live, seat, kind="show", now=0, **message):
    host = LiveHost(live, seat)
    version = host.handle({"type": "show"}, now=0)["version"]
    return host.handle({"type": kind, "version": version, **message}, now=now)


def reason(reply):
    return reply.get("error", {}).get("reason")


@pytest.mark.parametrize("name", GAMES)
def test_every_game_is_played_by_clicks_from_the_seat_whose_turn_it_is(name):
    live = plyboard.LiveGame(GAMES[name]())
    for _ in range(4):
        seat, revision, clicked = live.turn, live.revision, []
        assert [who for who in (None, *live.players) if ask(live, who)["can_move"]] == [seat]
        move = live.view()["legal_moves"][0]
        for coord in move["coords"]:
            clicked = ask(live, seat, "click", coord=coord, clicked=clicked)["clicked"]
        if live.revision == revision:
            ask(live, seat, "play", move=move["move"])
        assert live.events_after(revision)[0]["moves"][0]["move"] == move["move"]
    assert json.loads(json.dumps(reply := ask(live, None))) == reply


def test_a_page_can_do_only_what_its_seat_may():
    live = started("chess", "60")
    play(live, "e4")
    resignation = {"action": "resign", "player": "black"}
    assert reason(ask(live, None, "play", move="e5")) == "no-seat"
    assert reason(ask(live, "white", "play", move="e5")) == "out-of-turn"
    assert reason(ask(live, "white", "click", coord="1|4")) == "out-of-turn"
    assert reason(ask(live, "white", "act", action=resignation)) == "unknown-action"
    assert reason(ask(live, "black", "play", move="e5", version=1)) == "stale"
    assert reason(ask(live, "black", "play", move="e5", at=0)) == "stale"
    for kind in ("undo", "redo", "reset", "hint", "think"):
        assert reason(ask(live, "black", kind)) == "bad-request"
    assert live.revision == 2


def test_a_game_with_clocks_waits_for_its_start():
    live = plyboard.LiveGame(plyboard.new("chess"), clock="60")
    assert reason(ask(live, "white", "play", move="e4")) == "not-started"


def test_an_offer_spoils_no_move_but_an_answer_must_be_to_the_offer_that_was_shown():
    live = started("chess")
    shown = ask(live, "white")
    live.offer("black", "draw", now=0)
    assert ask(live, "white", "poll", revision=shown["live"]["revision"]) == {"has_changed": True}
    late_answer = ask(live, "white", "answer", accept=True, revision=shown["live"]["revision"])
    assert reason(late_answer) == "stale"
    assert reason(ask(live, "white", "play", move="e4", version=shown["version"])) is None


def test_a_late_move_is_told_that_the_flag_has_fallen():
    live = started("chess", "60")
    reply = ask(live, "white", "play", now=61, move="e4")
    assert (reason(reply), reply["view"]["status"]["reason"]) == ("game-over", "timeout")
