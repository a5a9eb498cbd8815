"""GTP engines as players."""

import shlex
import sys

import pytest

import plyboard
from tests.apps.helpers import HANDICAP_ENDING, HANDICAP_STONES, last_answer_of
from tests.go.helpers import FINISHED, SEKI, scoring
from tests.seeded import PLYBOARD


def test_gnu_go_is_a_player(program):
    spec = f"gtp:{program('gnugo')} --mode gtp --level 1 --seed 1"
    result = plyboard.match("go", spec, "random", games=2, size=7, workers=1)
    assert [(each.score, each.fault) for each in result.games] == [(1, None)] * 2


def test_our_client_plays_our_engine():
    spec = "gtp:" + shlex.join([*PLYBOARD, "engine", "go", "--level", "easy"])
    (game,) = plyboard.match("go", spec, "easy", games=1, size=5).games
    assert game.save["moves"][-1] == "accept"


def test_nonsense_is_an_error():
    chatter = shlex.join([sys.executable, "-c", "print('hello'); input()"])
    with pytest.raises(plyboard.EngineError, match="'hello'"):
        plyboard.Engine(f"gtp:{chatter}")(plyboard.new("go"))


def ending(**options):
    """A 9x9 game with nothing left to play for."""
    game = plyboard.new("go", size=9, **options)
    for move in HANDICAP_ENDING.split():
        game.play(move)
    return game


def after_a_capture_and_a_set_up(rules):
    game = ending(rules=rules, handicap=4)
    for move in ["A9", "A8", "pass", "B9"]:
        game.play(move)
    game.set_up({"J9": "black"})
    return game


def games_by_area():
    yield ending(rules="chinese", handicap=4)
    yield ending(rules="chinese", handicap=[*HANDICAP_STONES.split(), "B8"], komi=3)
    yield ending(rules="chinese", setup=dict.fromkeys(HANDICAP_STONES.split(), "black"))
    yield ending(rules="chinese", handicap=["C3"], setup={"G3": "black", "E1": "white"})
    yield ending(rules="chinese", handicap=4, compensation=1.5)
    yield ending(rules="aga", handicap=4)
    yield ending(rules="area", handicap=4)
    yield after_a_capture_and_a_set_up("chinese")
    yield ending(rules="tromp-taylor", handicap=4)


def games_by_territory():
    yield ending(rules="japanese", handicap=4)
    yield after_a_capture_and_a_set_up("japanese")
    yield ending(rules="territory", handicap=4, compensation=2)


def assert_scores_agree(command, games, sent):
    """One engine is asked about every game. Then a new one hears all of that, and counts."""
    with plyboard.Engine(["gtp", *command]) as engine:
        for game in games:
            engine(game)
            told = [line for line in sent if not line.startswith("genmove")]
            score = last_answer_of(command, *told, "final_score")
            assert score.removesuffix(".0") == str(game.score()), game.options


@pytest.mark.parametrize(
    ("rules", "games"), [("chinese", games_by_area), ("japanese", games_by_territory)]
)
def test_gnu_go_comes_to_our_score_in_game_after_game(program, sent, rules, games):
    command = [program("gnugo"), "--mode=gtp", f"--{rules}-rules"]
    assert_scores_agree(command, games(), sent)
    assert "set_free_handicap c7 g7 c3 g3" in sent


def test_an_engine_that_knows_kgs_rules_is_told_those_of_each_game(sent):
    games = [
        plyboard.new("go", size=3, rules=rules, handicap=["B1", "B2", "B3"])
        for rules in ("territory", "tromp-taylor")
    ]
    assert_scores_agree([*PLYBOARD, "engine", "go", "--level", "random"], games, sent)
    told = [line.split()[1] for line in sent if line.startswith("kgs-rules")]
    assert told == ["japanese", "new_zealand"]


def test_only_the_new_moves_of_a_game_are_sent(program, sent):
    game = plyboard.new("go", size=7, handicap=2)
    with plyboard.Engine(["gtp", program("gnugo"), "--mode=gtp", "--level=1"]) as engine:
        game.play(engine(game))
        game.play("A1")
        sent.clear()
        engine(game)
        assert sent == ["play black a1", "genmove white"]
        engine(plyboard.new("go", size=5, komi=2))
    assert sent[2:5] == ["boardsize 5", "clear_board", "komi 2"]


def test_an_engine_that_is_ahead_disputes_marks_that_cost_it_points(program):
    game = ending(rules="chinese", handicap=4, komi=-30)
    for move in ["A9", "pass", "pass"]:
        game.play(move)
    with plyboard.Engine(["gtp", program("gnugo"), "--mode=gtp", "--chinese-rules"]) as engine:
        assert game.turn == "black"
        game.toggle_dead("A9", "white")
        assert str(engine(game)) == "accept"
        game.toggle_dead("A9", "white")  # The lone stone lives again, and spoils Black's land.
        assert game.score().winner == "black"
        for _ in range(3):
            assert str(engine(game)) == "resume"
            for move in ["resume", "pass", "pass"]:
                game.play(move)
            game.mark_dead([], "white")
            if game.turn == "white":
                game.play("accept")
        assert str(engine(game)) == "accept"  # It has not taken the stone, and wins all the same.


def gnu_go(program):
    return plyboard.Engine(["gtp", program("gnugo"), "--mode=gtp", "--japanese-rules"])


def test_an_engine_marks_eyes_in_seki(program):
    game = scoring(SEKI, rules="japanese", komi=0)
    with gnu_go(program) as engine:
        while isinstance(choice := engine(game), plyboard.Action):
            game.act(choice)
    assert (str(choice), game.status().scores) == ("accept", (36, 12))


@pytest.mark.parametrize("toggle", [("toggle-dead", "C1"), ("toggle-seki", "A1")])
def test_an_engine_never_gives_up_what_is_its_own(program, toggle):
    game, (name, point) = scoring(SEKI, rules="japanese", komi=0), toggle
    with gnu_go(program) as engine:
        for _ in range(5):
            game.act(plyboard.Action(name, "black", (point,)))
            game.play("accept")
            assert str(engine(game)) == "resume"
            for move in ["resume", "pass", "pass"]:
                game.play(move)


def test_after_a_dispute_an_engine_captures_what_it_holds_dead(program):
    game = scoring(FINISHED, rules="japanese")
    game.play("resume")
    with gnu_go(program) as engine:
        while (move := str(engine(game))) != "pass":
            game.play(move)
            game.play("pass")
    assert game.position.piece_at("B3") is None
