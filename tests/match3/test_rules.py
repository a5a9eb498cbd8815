"""Worked examples, endings, and bad input."""

import pytest

import plyboard
from plyboard import CoordError, IllegalMoveError, OptionError, ParseError, RandomSource, Status
from plyboard.match3 import Match3Details, Match3Game, Match3Move, Match3Position
from tests.match3.reference import gems_of, in_runs

SMALL = ["rrg", "gbr", "byo"]


def test_a_gem_in_two_runs_counts_once():
    game = Match3Game(start=["ygrb", "borg", "rrbr", "goyp"], seed=1)
    step = game.swap("2|2", "2|3").steps[0]
    assert step.matches == (("2|0", "2|1", "2|2"), ("0|2", "1|2", "2|2"))
    assert (len(step.cleared), step.points) == (5, 50)
    assert step.fallen == (("1|0", "2|0"), ("0|0", "1|0"), ("1|1", "2|1"), ("0|1", "1|1"))
    assert [coord for coord, _ in step.spawned] == ["0|0", "0|1", "0|2", "1|2", "2|2"]


def test_new_gems_come_from_the_generator_by_column_from_the_top():
    game, source = Match3Game(start=["ygrb", "borg", "rrbr", "goyp"], seed=9), RandomSource(9)
    spawned = game.swap("2|2", "2|3").steps[0].spawned
    assert [kind for _, kind in spawned] == [source.choice(game.options["kinds"]) for _ in range(5)]


def test_runs_do_not_wrap_round_the_edge():
    assert Match3Game(start=["grr", "rbg", "bgr"], seed=1).find_matches() == ()


def test_a_start_keeps_its_runs_until_the_first_swap():
    game = Match3Game(start=["rrg", "gbr", "ooo"], seed=1)
    assert game.find_matches() == (("2|0", "2|1", "2|2"),)
    assert game.swap("0|2", "1|2").steps[0].points == 60


def test_gems_that_cannot_make_a_move_are_dealt_anew():
    game = Match3Game(start=["rgb", "yop", "rgb"], seed=1)
    assert game.legal_moves()
    assert not in_runs(gems_of(game))


@pytest.mark.parametrize(
    ("options", "status"),
    [
        ({}, ("playing", (), None)),
        ({"move_limit": 1}, ("won", ("player",), "move-limit")),
        ({"target": 30}, ("won", ("player",), "target")),
        ({"move_limit": 1, "target": 30}, ("won", ("player",), "target")),
        ({"move_limit": 1, "target": 9000}, ("lost", (), "move-limit")),
    ],
)
def test_endings(options, status):
    game = Match3Game(start=SMALL, seed=1, **options)
    game.play("0|2-1|2")
    assert game.status() == Status(*status, (game.score,))
    assert bool(game.position.legal_moves()) == (not options)


@pytest.mark.parametrize(
    ("a", "b", "reason"),
    [
        ("0|0", "0|1", "no-match"),
        ("2|1", "2|2", "no-match"),
        ("0|2", "1|0", "not-adjacent"),
        ("1|1", "1|1", "not-adjacent"),
        ("0|2", "0|3", "off-board"),
        ("-1|0", "0|0", "off-board"),
    ],
)
def test_a_bad_swap_changes_nothing(a, b, reason):
    game = Match3Game(start=SMALL, seed=1)
    assert game.swap(a, b) == Match3Details(valid=False, points=0, steps=(), shuffled=False)
    with pytest.raises(IllegalMoveError) as caught:
        game.play((a, b))
    assert (caught.value.reason, game.history) == (reason, ())


def test_either_gem_may_come_first():
    game, move = Match3Game(start=SMALL, seed=1), Match3Move("0|2", "1|2")
    for given in ("1|2-0|2", " 0|2 1|2", ("1|2", "0|2"), {"from": "1|2", "to": "0|2"}):
        assert game.copy().play(given).move == move
    assert game.next_coords(["1|2"]).coords == ("0|2",)
    assert game.legal_moves("1|2") == game.legal_moves("0|2") == [move]
    with pytest.raises(CoordError):
        game.swap("a1", "a2")


def test_starts():
    game = Match3Game(seed=5, kinds=["pear", "plum", "fig"], target=5000)
    game.play(game.legal_moves()[0])
    position, options = game.position, {"kinds": ["pear", "plum", "fig"], "target": 5000}
    assert Match3Game(start=position).position == position
    assert Match3Position.from_text(position.to_text(), **options) == position
    assert Match3Position.from_board(game.board, **options).kinds() == game.kinds()
    assert Match3Game(start=game.kinds()).kinds() == game.kinds()
    assert Match3Game(start=[" ".join(row) for row in game.kinds()]).kinds() == game.kinds()


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_the_hint_prefers_the_longer_run(level):
    game = Match3Game(start=["rrgrr", "gbryo", "bybpg"], seed=1)
    assert len(game.legal_moves()) > 1
    assert str(game.best_move(level)) == "0|2-1|2"


def test_the_puzzle_separates_good_play_from_random_play():
    def wins(level):
        games = [Match3Game(seed=n, **Match3Game.presets["20-move puzzle"]) for n in range(10)]
        for game in games:
            while move := game.best_move(level, seed=game.moves_left):
                game.play(move)
        return sum(game.status().state == "won" for game in games)

    assert wins("random") < 5 < wins("medium")


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"rows": 2}, "rows"),
        ({"cols": 65}, "cols"),
        ({"kinds": ["a", "b"]}, "number of kinds"),
        ({"kinds": ["a", "b", "a"]}, "twice"),
        ({"kinds": ["a", "b", []]}, "a kind"),
        ({"kinds": "abc"}, "kinds"),
        ({"points_per_gem": 1.5}, "points_per_gem"),
        ({"move_limit": 0}, "move_limit"),
        ({"target": True}, "target"),
        ({"seed": []}, "seed"),
        ({"start": 3}, "start"),
        ({"start": ["rgb", "rgb", "rgbr"]}, "row 2 has 4"),
        ({"start": SMALL, "rows": 4}, "3 rows"),
        ({"start": SMALL, "kinds": ["red", "green", "blue"]}, r"'y' on 2\|1"),
    ],
)
def test_bad_options(options, complaint):
    with pytest.raises(OptionError, match=complaint):
        Match3Game(**options)


@pytest.mark.parametrize(
    "text",
    ["", "rrg/gbr", "rrg/gbr/byx", "rrg/gbr/byo ٣", "rrg/gbr/byo 0 0 4294967296", "r" * 9000],
)
def test_bad_text(text):
    with pytest.raises(ParseError, match="the position"):
        Match3Game(start=text)


def test_a_long_save_of_a_large_board_is_refused_before_it_is_replayed():
    save = Match3Game(rows=64, cols=64, seed=1).to_dict()
    with pytest.raises(ParseError, match="is 1,000 plies"):
        plyboard.load(save | {"moves": [{"action": "shuffle"}] * 1001})
