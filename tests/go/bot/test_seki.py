"""Which eyes are in seki. GNU Go confirms every position."""

import subprocess

import pytest

import plyboard
from plyboard import Action, CoordError
from plyboard.go import GoGame
from tests.go.helpers import FINISHED, SEKI, scoring, vertices


def board(top):
    """A square board whose last given row goes on to the bottom."""
    rows = top.split()
    return "/".join(rows + rows[-1:] * (len(rows[0]) - len(rows)))


# Each kind has its board, the first point of each eye in seki, and Black's lead without komi.
KINDS = {
    "an eye each": (SEKI, "A9 E9", 24),
    "eyes of two points": (board("..b.w..wb bbbbwwwwb wwwwbbbbb ...wb...."), "A9 F9", 6),
    "no eyes": (board(".wb.wb... .wb.wb... .wbbwb... .wwwbb... ...wb...."), "", 13),
    "small groups": (board("wb.wb.... wb.wb.... wbbwb.... wwwbb.... ..wb....."), "", 31),
    "three groups": (
        board(".b.www.b. bbbwwwbbb wwwbbbwww ..wb.bw.. ..wbbbw.. ..wb.bw.."),
        "A9 J9",
        -19,
    ),
    "stones inside": (board(".www.bw.. bbbbbbw.. wwwwwww.. bbbbbbwww .....bbbb ........."), "", 35),
    "beside dead stones": (
        board(".b.w.wb.. bbbwwwb.. wwwbbbb.. ..wb..... ..wb..w.. b.wb..... ..wb....."),
        "A9 E9",
        24,
    ),
    "beside a living group": (
        "w.wwww./.www.ww/ww.ww.w/bbwwwww/wbbbbbb/wwbb.b./.wwwwbb",
        "A1 G2",
        -6,
    ),
    "no seki": (FINISHED, "", -7),
    "no seki, with open neutral points": (board("..b.w.."), "", 0),
    "no seki, with small eyes": (board(".b.bw.w bbbbwww .b.bw.w bbbbwww"), "", 2),
}


def japanese(start):
    return scoring(start, rules="japanese", komi=0)


@pytest.mark.parametrize("kind", KINDS)
def test_one_point_is_named_for_each_eye_in_seki(kind):
    start, eyes, lead = KINDS[kind]
    game = japanese(start)
    assert vertices(game.suggest_seki(), game.size) == eyes.split()
    game.mark_dead(game.suggest_dead())
    for point in game.suggest_seki():
        game.toggle_seki(point)
    assert (game.score().margin, game.suggest_seki()) == (lead, ())


@pytest.mark.parametrize("kind", KINDS)
def test_gnu_go_counts_the_same(program, kind):
    start, _, lead = KINDS[kind]
    game = GoGame(start=start)
    stones = [f"play {stone.owner} {game.to_square(at)}" for at, stone in game.board.items()]
    lines = [f"boardsize {game.size}", "komi 0", *stones, "final_status_list seki", "final_score"]
    command = [program("gnugo"), "--mode=gtp", "--japanese-rules"]
    output = subprocess.check_output(command, input="\n".join([*lines, ""]), text=True)
    *_, seki, score = (answer.strip("= ") for answer in output.strip().split("\n\n"))
    assert float(score.replace("B+", "").replace("W+", "-")) == lead
    assert bool(seki) != kind.startswith("no seki")


def test_other_rules_count_eyes_in_seki():
    game = scoring(SEKI, rules="territory", komi=0)
    game.act(Action("suggest-dead"))
    assert (game.suggest_seki(), game.status().scores) == ((), (37, 13))


def test_groups_that_border_open_ground_are_not_in_seki():
    opening = GoGame(start="1bw4/bbw4/7/7/7/7/7", rules="japanese")
    assert opening.suggest_seki(dead=[]) == ()


def test_the_dead_stones_may_be_given():
    game = GoGame(start=SEKI, rules="japanese")
    assert (game.suggest_seki([]), game.suggest_seki(["B9"])) == (("0|0", "0|4"), ())
    with pytest.raises(CoordError):
        game.suggest_seki(["Z1"])


@pytest.mark.parametrize("toggled", ["", "A9", "A9 E9", "J1", "A1 E9"])
def test_the_action_replaces_any_marks_and_is_saved(toggled):
    game = japanese(SEKI)
    for point in toggled.split():
        game.toggle_seki(point)
    game.toggle_dead("C1")
    assert game.act(Action("suggest-dead", "black")).action.name == "mark-dead"
    assert plyboard.load(game.to_json()).status().scores == (36, 12)
