"""Every expected time is worked out by hand from the rule of its clock."""

from dataclasses import dataclass

import pytest

import plyboard
from examples.tic_tac_toe import TicTacToe
from tests.live.helpers import play, play_any, refusal, started, types
from tests.toys import NimGame


def left_after(clock, thinking):
    """White's time after each turn of these lengths, where Black has no clock."""
    live, now, left = started("chess", {"white": clock, "black": None}, draw_rules=False), 0, []
    for seconds in thinking:
        now += seconds
        play_any(live, now)
        left.append(live.remaining("white", now=now))
        play_any(live, now)
    return left


@pytest.mark.parametrize(
    ("clock", "thinking", "left"),
    [
        ("60", [10, 0.25, 5], [50, 49.75, 44.75]),
        ("300+3", [10, 1], [293, 295]),
        ("10+0.05", [0.1, 0.1, 0.1], [9.95, 9.9, 9.85]),
        ("0+2", [1, 2.5], [3, 2.5]),
        ("120+12d", [5, 12, 20], [120, 120, 112]),
        ("2/100:50", [10, 10, 10, 10], [90, 130, 120, 110]),
        ("2/100", [10, 10, 10, 10], [90, 180, 170, 260]),
        ("1/100+5:2/50:20+1", [10] * 5, [145, 135, 145, 136, 127]),
        ("1/86400", [50_000, 86_000], [86_400, 86_400]),
        ("20+3x10", [15, 14, 25, 9], [5, 10, 10, 10]),
        ("0+1x10", [9.999, 9.999], [10, 10]),
    ],
)
def test_time_left_after_each_turn(clock, thinking, left):
    assert left_after(clock, thinking) == left


def test_the_example_of_the_manual():
    live = started("chess", "300+3")
    live.play("white", "e4", now=10, revision=live.revision)
    assert [live.remaining(player, now=12) for player in live.players] == [293, 298]
    assert live.deadline == 310


def test_byo_yomi_loses_a_period_only_when_all_of_it_is_used():
    live = started("go", "20+3x10", size=9)

    def shown(now):
        clock = live.view(now=now)["clocks"]["black"]
        return clock["remaining"], clock["periods"]

    assert [shown(now) for now in (5, 20, 29, 30, 45, 50)] == [
        *((15, 3), (10, 2), (1, 2), (10, 1), (5, 0), (0, 0))
    ]
    assert live.deadline == 50
    play(live, "A1", "A2", now=39)
    assert (shown(39), live.deadline) == ((10, 1), 59)


def test_the_delay_passes_first():
    live = started("backgammon", "120+12d")
    clock = live.view(now=5)["clocks"][live.turn]
    assert (clock["delay"], clock["remaining"], live.deadline) == (7, 120, 132)


@pytest.mark.parametrize(
    "clock",
    [
        *("", "?", "5 min", "*180", "-5", "1e3", "nan", "300+", "٣٠٠", "0", "0+0", "0/60", "60:30"),
        *("40/60+5x30", "40/60:10+5x30", "10+3x0", "1/5:" * 11 + "5", "9" * 5000, 300, [], True),
        *({"white": "60"}, {"white": "60", "black": 5}, {"white": "1", "black": "1", "red": "1"}),
    ],
    ids=lambda clock: repr(clock)[:30],
)
def test_bad_clocks(clock):
    with pytest.raises(plyboard.OptionError, match="clock"):
        plyboard.LiveGame(plyboard.new("chess"), clock=clock)


@pytest.mark.parametrize(
    ("clock", "words"),
    [
        (300, "must be text"),
        ("5:00", "in seconds"),
        ({"white": "1", "black": "x"}, "black's clock"),
    ],
)
def test_a_common_mistake_in_a_clock_is_named(clock, words):
    with pytest.raises(plyboard.OptionError, match=words):
        plyboard.LiveGame(plyboard.new("chess"), clock=clock)


@pytest.mark.parametrize("now", [float("nan"), float("inf"), "5", True, 1_800_000_000_000])
def test_bad_times(now):
    with pytest.raises(plyboard.OptionError, match="now, in seconds"):
        started("chess", "60").play("white", "e4", now=now)


def test_nothing_runs_before_the_start_and_a_first_move_starts_it():
    live = plyboard.LiveGame(plyboard.new("chess"), clock="60")
    assert (live.deadline, live.remaining("white", now=500), live.tick(now=500)) == (None, 60, [])
    assert refusal(live, "play", "white", "e5", now=600) == "wrong-movement"
    live.play("white", "e4", now=1000)
    assert (live.remaining("white", now=1010), live.deadline) == (60, 1060)
    assert live.start(now=1020) == []


def test_now_is_the_systems_by_default(monkeypatch):
    live = plyboard.LiveGame(plyboard.new("chess"), clock="60")
    monkeypatch.setattr("time.time", lambda: 1_800_000_000.25)
    live.start()
    assert live.deadline == 1_800_000_060.25


def test_a_turn_of_several_plies_gains_one_increment():
    football = started("chess_football", "100+10")
    play(football, "A2-A5", now=5)
    assert football.remaining("white", now=5) == 95
    play(football, "end", now=8)
    assert football.remaining("white", now=9) == 102
    dice = started("backgammon", "100+10", seed=1)
    play_any(dice, 1)
    play(dice, "roll", now=4)
    play_any(dice, 7)
    assert dice.remaining("black", now=7) == 104


def test_a_game_for_one_gains_an_increment_a_move_and_none_by_an_action():
    live = started("match3", "60+2")
    play_any(live, 5)
    live.act("player", {"action": "shuffle"}, now=6)
    assert live.remaining("player", now=7) == 55


def test_an_opponents_action_does_not_renew_a_period():
    live = started("go", "0+1x10", size=5)
    play(live, "C3", "pass", "pass")
    live.act("black", plyboard.Action("toggle-dead", args=("2|2",)), now=8)
    assert (live.turn, live.deadline) == ("white", 10)


def test_a_new_game_of_a_match_is_a_new_turn_whoever_opens():
    openers = set()
    for seed in range(8):
        start = "white=1:1 black=8:5,6:10 off=14,0"
        live = started("backgammon", "100+10", points=5, start=start, seed=seed)
        play(live, "roll")
        play_any(live, 3)
        assert live.remaining("white", now=3) == 107
        openers.add(live.turn)
    assert openers == {"white", "black"}


@pytest.mark.parametrize("now", [60, 61, 10**6])
def test_a_late_move_loses_on_time_whether_or_not_anyone_ticked(now):
    ticked, late = started("chess", "60"), started("chess", "60")
    assert ticked.tick(now=59.999) == []
    events = ticked.tick(now=ticked.deadline)
    assert late.play("white", "e4", now=now, revision=1) == events
    assert (types(events), events[0]["time"], events[0]["player"]) == (["flag"], 60, "white")
    assert (str(late.status()), late.deadline) == ("black won (timeout)", None)
    assert late.remaining("white", now=now) == 0


@pytest.mark.parametrize("command", [("resign", "black"), ("answer", "white", True)])
def test_no_command_gets_in_before_a_flag_that_is_due(command):
    live = started("chess", "60")
    live.offer("black", "draw", now=1)
    assert types(getattr(live, command[0])(*command[1:], now=70)) == ["flag"]
    assert live.status().winner == "black"


def test_a_flag_is_a_draw_against_no_mating_material():
    live = started("chess", "60", start="4k3/8/8/8/8/8/8/Q3K3 w - - 0 1")
    live.tick(now=60)
    assert str(live.status()) == "draw (timeout)"


def test_a_flag_loses_a_whole_match():
    live = started("backgammon", "60", points=25, seed=1)
    live.tick(now=60)
    assert str(live.status()) == "black won (timeout)"


@pytest.mark.parametrize("variant", ["4player@v1", "ffa"])
def test_among_four_a_flag_eliminates_and_the_next_clock_runs_from_then(variant):
    live = started("four_player_chess", "60", variant=variant)
    play(live, "e2e4", now=5)
    assert types(live.resign("green", now=70)) == ["flag", "action"]
    assert (live.turn, live.deadline, live.status().is_over) == ("yellow", 125, False)
    assert refusal(live, "offer", "blue", "draw", now=70) == "eliminated"
    assert [event["player"] for event in live.tick(now=10**5)] == ["yellow"]
    assert live.status().winners == ("red",)


def test_a_flag_loses_for_a_team():
    live = started("four_player_chess", "60", variant="teams")
    live.tick(now=60)
    assert live.status().winners == ("blue", "green")


def test_a_flag_follows_a_users_rules():
    live = plyboard.LiveGame(NimGame(), clock="10")
    live.start(now=0)
    assert [event["time"] for event in live.tick(now=99)] == [10, 20]
    assert live.status().winner == "blue"


def test_a_flag_falls_where_the_rules_forbid_resigning_and_drawing():
    @dataclass(frozen=True)
    class ToTheEnd(TicTacToe):
        def actions(self, player):
            return ()

        def after_action(self, action):
            raise plyboard.IllegalMoveError("play on", "play-on")

    class ToTheEndGame(plyboard.Game):
        name = "to_the_end"

        def __init__(self):
            super().__init__(ToTheEnd())

    live = plyboard.LiveGame(ToTheEndGame(), clock="10")
    live.start(now=0)
    assert refusal(live, "resign", "x") == "unknown-action"
    assert refusal(live, "offer", "x", "draw") == "play-on"
    live.tick(now=10)
    assert str(live.status()) == "o won (timeout)"


def test_time_that_runs_backwards_stands_still():
    live = started("chess", "60")
    play(live, "e4", now=20)
    assert live.remaining("black", now=-500) == 60
    (event,) = live.play("black", "e5", now=5)
    assert (event["time"], live.remaining("black", now=5), live.deadline) == (20, 60, 60)
