"""The records of live games, as our reader and other programs read them."""

import io

import chess.pgn
import pytest
from sgfmill import sgf

import plyboard
from tests.backgammon.helpers import ask_gnubg
from tests.live.helpers import agree, play, play_any, started, wander

KINDS = [
    ("chess", {}, "pgn"),
    ("checkers", {}, "pdn"),
    ("go", {"size": 9}, "sgf"),
    ("backgammon", {"points": 15, "cube": True, "beaver": False}, "mat"),
    ("backgammon", {"points": 15, "cube": True}, "sugoroku"),
    ("four_player_chess", {"variant": "teams"}, "pgn4"),
]
SETUPS = [
    *((game, options) for game, options, _ in KINDS),
    *(("backgammon", {"variant": each}) for each in plyboard.games()["backgammon"].variants),
    *(("four_player_chess", {"variant": each}) for each in ("ffa", "4player@v1")),
]


def read_back(live, name=None):
    record = live.record(name)
    (again,) = plyboard.read(io.StringIO(record.to_text()), format=record.format)
    assert again.warnings == ()
    return again


@pytest.mark.parametrize(("game", "options", "name"), KINDS)
def test_each_moves_clock_and_the_flag_are_read_back(game, options, name):
    live = started(game, "300+0.5", **options)
    wander(live, 30)
    if live.game().last_ply.move == "roll":  # A .mat file has a row for dice that were not played.
        play_any(live, now=40)
    live.tick(now=1000)
    record = read_back(live, name)
    chosen = [each for each in live.view()["moves"] if each["move"] not in (None, "roll")]
    clocks = [node.clock for node in record.main_line() if node.clock is not None]
    assert clocks == [each["clock"] for each in chosen if each["player"] != "chance"]
    assert (record.status().winners, record.status().reason) == (live.status().winners, "timeout")
    assert {node.remark for node in record.main_line()[:-1]} == {""}


@pytest.mark.parametrize(("game", "options", "name"), KINDS)
def test_a_resignation_and_an_abort_are_read_back(game, options, name):
    resigned, aborted = started(game, **options), started(game, "60", **options)
    for live in (resigned, aborted):
        wander(live, 3)
    resigned.resign(resigned.players[0])
    agree(aborted, aborted.players[0], "abort")
    assert read_back(resigned, name).status().reason == "resignation"
    assert not read_back(aborted, name).status().winners


@pytest.mark.parametrize(("game", "options"), SETUPS, ids=str)
@pytest.mark.parametrize("ending", ["draw", "flags"])
def test_a_record_needs_no_format_named_and_ends_as_its_game_did(game, options, ending):
    live = started(game, "60", **options)
    wander(live, 5)
    if ending == "draw":
        agree(live, live.turn, "draw")
    else:
        live.tick(now=1000)
    record, status = read_back(live), live.status()
    assert (record.status().state, record.status().winners) == (status.state, status.winners)


def test_a_flag_among_four_is_not_read_back_as_a_resignation():
    live = started("four_player_chess", "60")
    live.resign("green", now=1)
    live.tick(now=60)
    texts = [ply.text for ply in read_back(live).game().history]
    assert texts == ["resign", "resign timeout"]


@pytest.mark.parametrize(
    ("game", "tag", "day"),
    [
        ("chess", "Date", "2009.02.13"),
        ("go", "DT", "2009-02-13"),
        ("backgammon", "EventDate", "2009.02.13"),
    ],
)
def test_a_unix_time_gives_the_day(game, tag, day):
    live = plyboard.LiveGame(plyboard.new(game))
    live.start(now=1_234_567_890)
    assert read_back(live).tags[tag] == day
    assert "1970" not in str(started(game).record().tags)


def test_an_aborted_match_says_so():
    live = started("backgammon")
    agree(live, "white", "abort")
    assert read_back(live).tags["Termination"] == "abandoned"


@pytest.mark.parametrize("clock", ["300+3", "120+12d", "40/5400+30:1800+30", "1/86400"])
def test_python_chess_reads_the_time_control_and_the_clocks(clock):
    live = started("chess", clock)
    play(live, "e4", now=20.5)
    agree(live, "black", "draw", now=30)
    theirs = chess.pgn.read_game(io.StringIO(live.record().to_text()))
    assert (str(theirs.time_control()), theirs.next().clock()) == (clock, live.remaining("white"))
    assert (theirs.headers["Result"], theirs.headers["Termination"]) == ("1/2-1/2", "normal")


def test_unequal_clocks_and_an_abort_in_pgn():
    live = started("chess", {"white": "300", "black": None})
    agree(live, "white", "abort")
    wanted = {"TimeControl": "?", "WhiteTimeControl": "300", "BlackTimeControl": "-"}
    assert read_back(live).tags.items() >= {*wanted.items(), ("Termination", "abandoned")}


def test_sgfmill_reads_byo_yomi():
    live = started("go", "20+3x10", size=9)
    for move, now in (("E5", 5), ("pass", 6), ("pass", 35), ("resume", 36), ("C3", 36)):
        play(live, move, now=now)
    live.tick(now=1000)
    root, first, _, second, _ = sgf.Sgf_game.from_string(
        live.record().to_text()
    ).get_main_sequence()
    assert (root.get("TM"), root.get("OT"), root.get("RE")[1:]) == (20, "3x10 byo-yomi", "+T")
    assert (first.get("BL"), first.has_property("OB")) == (15, False)
    assert (second.get("BL"), second.get("OB")) == (10, 2)


def test_gnubg_reads_a_match_with_clocks(program, tmp_path):
    live = started("backgammon", "600+1d", points=5, cube=True, gammons=True)
    wander(live, 2000)
    (path := tmp_path / "timed.mat").write_text(live.record().to_text())
    said = ask_gnubg(program("gnubg"), tmp_path, [f'import mat "{path}"', "show score"])
    assert "nrecognised" not in said
    assert "White {}, Black {}".format(*live.status().scores) in said


def test_a_clock_and_a_remark_share_a_comment_of_a_match():
    live = started("backgammon", "60")
    wander(live, 1)
    node = live.record().main_line()[-1]
    node.remark = "Bold"
    assert (node.clock, node.remark) == (58.75, "Bold")
    node.clock = None
    assert node.comment == "Bold"


def test_a_game_with_no_format_of_its_own_gives_its_save():
    live = started("match3", "60")
    wander(live, 2)
    assert plyboard.load(live.record().to_text()).history == live.game().history
