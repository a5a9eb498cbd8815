import copy
import json

import pytest

import plyboard
from plyboard import LiveGame, ParseError
from tests.live.helpers import agree, play, started, wander


@pytest.fixture
def log():
    live = started("backgammon", "60+2d", points=3, cube=True, seed=1)
    wander(live, 5)
    agree(live, "white", "takeback", now=8)
    live.offer("black", "draw", now=9)
    live.answer("white", False, now=10)
    live.act("white", {"action": "concede"}, now=11)
    live.tick(now=1000)
    return live.events


def leaves(value, path=()):
    if isinstance(value, dict | list) and value:
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from leaves(value[key], (*path, key))
    else:
        yield path, value


def with_leaf(events, path, value):
    changed = place = list(events)
    for key in path[:-1]:
        place[key] = copy.copy(place[key])
        place = place[key]
    place[path[-1]] = value
    return changed


def test_every_beginning_of_a_log_opens_and_can_follow_the_rest(log):
    for count in range(1, len(log) + 1):
        live = LiveGame.from_events(map(json.dumps, log[:count]))
        live.follow(log[count:])
        assert live.events == log
    assert {event["format"] for event in log} == {1}


def test_a_move_that_was_changed_to_another_legal_one_is_told_by_its_text():
    live = LiveGame(plyboard.new("chess"))
    live.play("white", "e4", now=0)
    with pytest.raises(ParseError, match=r"^event 1 of the log: its move is d4, but .* 'e4'"):
        LiveGame.from_json(live.to_json().replace("e2e4", "d2d4"))
    reworded = live.to_json().replace('"text": "e4"', '"text": "e2-e4"')
    assert LiveGame.from_json(reworded).events == live.events


def test_a_log_opens_as_a_database_gives_it_back(log):
    """PostgreSQL's jsonb sorts the keys, and JavaScript writes 60.0 as 60."""
    text = json.dumps(log, sort_keys=True).replace(".0,", ",").replace(".0}", "}")
    assert LiveGame.from_events(json.loads(text)).events == log


@pytest.mark.parametrize("junk", [None, "x", 7.5, [[]], {"a": 1}, float("nan"), 10**400], ids=type)
def test_any_changed_value_is_refused_at_its_event(log, junk):
    before = {number: LiveGame.from_events(log[:number]) for number in range(1, len(log))}
    for path, value in leaves(log):
        is_written_afresh = "status" in path or "text" in path
        if path[0] == 0 or value == junk or (path[1] == "time" and junk == 7.5):
            continue
        live, changed = copy.copy(before[path[0]]), with_leaf(log, path, junk)[path[0]]
        if is_written_afresh:
            live.follow([changed])
            assert live.events == log[: path[0] + 1]
        else:
            with pytest.raises(ParseError, match=f"^event {path[0]} of the log: "):
                live.follow([changed])


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda log: [], "log is empty"),
        (lambda log: log[1:], "event 0 .* missing, repeated or out of order"),
        (lambda log: log[:3] + log[4:], "event 3 .* revision 4"),
        (lambda log: log[:4] + log[3:], "event 4 .* revision 3"),
        (lambda log: [*log[:2], json.dumps(log[2])[:40]], "event 2 .* not valid JSON"),
        (lambda log: [*log[:2], 5], "event 2 .* must be a mapping"),
        (lambda log: [*log[:2], {"format": 1, "revision": 2}], "event 2 .* has no type, time"),
        (lambda log: [*log[:2], log[2] | {"_id": 1}], "event 2 .* key '_id'"),
        (lambda log: [*log, log[-1] | {"revision": len(log)}], "the game is over"),
        (lambda log: with_leaf(log, (5, "format"), 2), "event 5 .* upgrade plyboard"),
        (lambda log: with_leaf(log, (0, "save", "game"), "ludo"), "event 0 .* unknown game"),
        (lambda log: with_leaf(log, (0, "clock", "white"), "61"), "event 1 .* clocks > white"),
        (lambda log: with_leaf(log, (3, "time"), 0.5), "event 3 .* time is before"),
        (lambda log: with_leaf(log, (3, "time"), 99), "event 3 .* flag of black had fallen"),
        (lambda log: with_leaf(log, (3, "moves", 1, "move"), "11"), "event 3 .* another roll"),
        (lambda log: with_leaf(log, (3, "moves"), log[3]["moves"][:1]), "event 3 .* roll is miss"),
    ],
)
def test_damage_is_named_with_its_place(log, damage, words):
    with pytest.raises(ParseError, match=words):
        LiveGame.from_events(damage(log))


def test_following_a_damaged_log_changes_nothing(log):
    live = LiveGame.from_events(log[:2])
    before = live.view(now=0)
    with pytest.raises(ParseError, match="event 4"):
        live.follow([*log[2:4], log[5]])
    assert (live.events, live.view(now=0)) == (log[:2], before)


def test_one_kind_of_save_is_not_taken_for_the_other():
    live = started("chess")
    with pytest.raises(ParseError, match="not the JSON of a live game"):
        LiveGame.from_json(live.game().to_json())
    with pytest.raises(ParseError, match=r"LiveGame\.from_json"):
        plyboard.load(live.to_json())


def test_suggested_marks_are_logged_as_the_stones_that_they_were():
    live = started("go", size=5)
    play(live, "C3", "A1", "B2", "pass", "C2", "pass", "B3", "pass", "pass")
    (event,) = live.act("black", {"action": "suggest-dead"}, now=0)
    assert event["moves"][0]["action"] == {
        "action": "mark-dead",
        "player": "black",
        "args": ["4|0"],
    }
    assert LiveGame.from_events(live.events).view() == live.view()


def match_whose_last_roll_is_a_double():
    while True:
        live = LiveGame(plyboard.new("backgammon", points=5))
        live.play(live.turn, live.game().legal_moves()[0], now=0)
        live.play(live.turn, "roll", now=0)
        high, low = live.game().position.dice
        if high == low:
            return live


def test_a_log_opens_if_one_event_has_a_roll_that_was_taken_back_and_a_new_one():
    live = match_whose_last_roll_is_a_double()
    roller, double = live.turn, live.game().history[-1].text
    live.offer(roller, "takeback", now=0)
    live.answer(next(each for each in live.players if each != roller), True, now=0)
    # The double comes again as the next game's opening throw. That is a tie, so another follows.
    (concession,) = (each for each in live.view()["actions"][roller] if each["action"] == "concede")
    (event,) = live.act(roller, concession, now=0)
    throws = [each["text"] for each in event["moves"] if not each["action"]]
    assert throws[0] == double
    assert len(throws) > 1
    assert LiveGame.from_events(live.events).view(now=0) == live.view(now=0)
