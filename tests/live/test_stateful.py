"""Random commands at random times from all seats."""

from functools import cache
from itertools import pairwise

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from plyboard import IllegalMoveError, LiveGame
from tests.live.helpers import GAMES, register_toys

INCREMENTS = {"90": 0, "60+2": 2, "60+3d": 0}
OTHER_CONTROLS = [None, "2/40:30+1", "10+2x15", "1/40"]
WAITS = st.sampled_from([0, 0.125, 0.5, 1, 2, 4, -3, 16])
NUMBERS = st.integers(0, 1000)


def pick(choices, number):
    return choices[number % len(choices)]


class Table(RuleBasedStateMachine):
    def __init__(self, make_game, seen):
        super().__init__()
        self.make_game, self.seen, self.now = make_game, seen, 0
        self.first_views, self.revision_compared = {}, None

    @initialize(clocks=st.lists(st.sampled_from([*INCREMENTS, *OTHER_CONTROLS]), min_size=1))
    def sit_down(self, clocks):
        game = self.make_game()
        self.clocks = {player: pick(clocks, seat) for seat, player in enumerate(game.players)}
        self.live = LiveGame(game, clock=self.clocks)
        self.follower = LiveGame.from_events(self.live.events)

    def attempt(self, wait, command, *arguments, **keywords):
        self.now += wait
        live = self.live
        before, (then, view) = live.events, self.first_view()
        try:
            events = command(*arguments, now=self.now, **keywords)
        except IllegalMoveError:
            assert (live.events, self.view(live, then)) == (before, view)
            self.seen.add("refusal")
        else:
            assert live.events == before + events
            assert live.revision == len(live.events) - 1
            self.seen.update(event["type"] for event in events)
            self.follower.follow(events)

    def view(self, live, now):
        """The view of the seat to move, which has all that a spectator's has."""
        return live.view(None if live.turn == "chance" else live.turn, now=now)

    def first_view(self):
        """A time in this revision, and the view then. Views are most of this test's work."""
        if self.live.revision not in self.first_views:
            self.first_views[self.live.revision] = self.now, self.view(self.live, self.now)
        return self.first_views[self.live.revision]

    @rule(numbers=st.lists(NUMBERS, min_size=1, max_size=4), wait=WAITS)
    def play(self, numbers, wait):
        for number in numbers:
            move = pick(self.live.game().legal_moves() or ["late"], number)
            self.attempt(wait, self.live.play, self.live.turn, move, revision=self.live.revision)

    @rule(seat=NUMBERS, number=NUMBERS, lag=st.integers(0, 1), wait=WAITS)
    def play_from_any_seat(self, seat, number, lag, wait):
        live = self.live
        move = pick([*live.game().legal_moves()[:2], "nonsense"], number)
        self.attempt(wait, live.play, pick(live.players, seat), move, revision=live.revision - lag)

    @rule(seat=NUMBERS, owner=NUMBERS, number=NUMBERS, wait=WAITS)
    def act(self, seat, owner, number, wait):
        live = self.live
        actions = live.game().actions(pick(live.players, owner))
        if len(live.players) < 3 and live.revision < 25:  # Or most games would end at once.
            actions = [action for action in actions if action.name != "resign"]
        if actions:
            self.attempt(wait, live.act, pick(live.players, seat), pick(actions, number))

    @rule(seat=NUMBERS, kind=st.sampled_from(["takeback", "draw", "abort"]), wait=WAITS)
    def offer(self, seat, kind, wait):
        self.attempt(wait, self.live.offer, pick(self.live.players, seat), kind)

    @rule(seat=NUMBERS, accept=st.booleans(), wait=WAITS)
    def answer(self, seat, accept, wait):
        self.attempt(wait, self.live.answer, pick(self.live.players, seat), accept)

    @rule(seat=NUMBERS, wait=WAITS)
    def all_ask_for_a_takeback(self, seat, wait):
        players = self.live.players
        for step in range(len(players)):
            self.attempt(wait, self.live.offer, pick(players, seat + step), "takeback")

    @rule(wait=WAITS, starts=st.booleans())
    def start_or_tick(self, wait, starts):
        self.attempt(wait * 3, self.live.start if starts else self.live.tick)

    @invariant()
    def time_is_conserved(self):
        """Between two events, only the running clock changes: by the time, and by its bonus."""
        events = self.live.events_after(max(self.live.revision - 6, 0))
        for before, after in pairwise(events):
            passed = after["time"] - before["time"]
            assert passed >= 0
            if after["type"] == "takeback" or not self.was_started(before):
                continue
            for player, earlier in before["clocks"].items():
                later = after["clocks"][player]
                if not earlier["is_running"]:
                    assert later["remaining"] == earlier["remaining"]
                elif earlier["control"] in INCREMENTS:
                    left = earlier["remaining"] - max(passed - earlier["delay"], 0)
                    bonus = INCREMENTS[earlier["control"]] if after["type"] == "move" else 0
                    must_gain = not later["is_running"]
                    assert later["remaining"] - left in ((bonus,) if must_gain else (0, bonus))
                    assert (left == 0) == (after["type"] == "flag")

    def was_started(self, event):
        earlier = self.live.events[: event["revision"] + 1]
        return any(each["type"] in ("start", "move") for each in earlier)

    @invariant()
    def a_takeback_shows_the_clocks_that_the_position_had(self):
        *earlier, last = self.live.events
        if last["type"] == "takeback":
            reached = [each for each in earlier[1:] if each["plies"] == last["plies"]]
            changes = [each for each in reached if each["moves"] or each["type"] == "takeback"]
            if changes and self.was_started(changes[-1]):
                assert last["clocks"] == changes[-1]["clocks"]

    @invariant()
    def a_follower_sees_the_same(self):
        if self.revision_compared != self.live.revision:
            self.revision_compared = self.live.revision
            then, view = self.first_view()
            assert self.view(self.follower, then) == view

    def teardown(self):
        if live := getattr(self, "live", None):
            for rebuilt in (LiveGame.from_events(live.events), LiveGame.from_json(live.to_json())):
                assert rebuilt.deadline == live.deadline
                for seat in (None, *live.players):
                    assert rebuilt.view(seat, now=self.now) == live.view(seat, now=self.now)
            game = live.game()
            assert type(game).from_json(game.to_json()).history == game.history


@pytest.mark.parametrize("name", GAMES)
def test_any_commands_at_any_times(name, registry, monkeypatch):
    register_toys()
    # The same positions are viewed again and again, and writing their moves was half of the time.
    kind = type(GAMES[name]().position)
    monkeypatch.setattr(kind, "format_move", cache(kind.format_move))
    seen = set()
    rounds = settings(max_examples=12, stateful_step_count=25)
    run_state_machine_as_test(lambda: Table(GAMES[name], seen), settings=rounds)
    assert seen >= {"move", "refusal"}
