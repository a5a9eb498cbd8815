"""Which marks the computer accepts, and how it gets a game to its end."""

from contextlib import ExitStack

import pytest

import plyboard
from plyboard.apps.shared import players
from plyboard.go import GoGame
from plyboard.search import LEVELS
from tests.go.helpers import FINISHED, SEKI, played, scoring

# Black is far ahead. White lives in the corner, and its stone on G4 is dead.
LOPSIDED = "1w1wb2/wwwwb2/bbbbbbb/4b1w/4b2/bbbbbbb/7"
WHITE_LIVES, WHITE_DEAD = "B7", "G4"


def computer_plays(game, level):
    """A seated computer's turn, with any marks that it makes first."""
    with ExitStack() as cleanup:
        choose, seat = players.seat(level, game, cleanup, None, "seed"), game.turn
        while game.turn == seat and not game.status().is_over:
            if players.carry_out(game, choose(game)).move:
                break


def verdict(game, level):
    return str(game.best_move(level, seed=len(game.history)))


@pytest.mark.parametrize("level", LEVELS)
def test_it_accepts_fair_marks_and_disputes_others(level):
    game = played("pass pass", start=f"{FINISHED} w", komi=0)
    assert verdict(game, level) == "resume"
    game.mark_dead(["B3", "F5"])
    assert verdict(game, level) == "accept"
    game.toggle_dead("D1")
    assert verdict(game, level) == "resume"


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("komi", [0, 100])
def test_it_never_gives_up_a_living_group_whoever_wins(level, komi):
    game = GoGame(start=LOPSIDED, komi=komi)
    for _ in range(6):
        game.play("pass")
        game.play("pass")
        game.mark_dead([WHITE_LIVES, WHITE_DEAD], "black")
        game.play("accept")
        assert verdict(game, level) == "resume"
        game.play("resume")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("point", ["A9", "A1"], ids=["an eye in seki", "its territory"])
def test_it_judges_again_when_seki_marks_change_after_it_has_accepted(level, point):
    game = scoring(f"{SEKI} w", rules="japanese", komi=0)
    for _ in range(5):
        computer_plays(game, level)
        assert (str(game.last_ply.move), game.status().scores) == ("accept", (36, 12))
        game.toggle_seki(point, "black")
        game.play("accept")
        computer_plays(game, level)
        assert str(game.last_ply.move) == "resume"
        game.play("pass")
        game.play("pass")


def test_marks_in_the_starting_position_are_judged_too_and_a_short_time_changes_nothing():
    start = "1W1Wb2/WWWWb2/bbbbbbb/4b1W/4b2/bbbbbbb/7 w - 0 0 accepted"
    assert str(GoGame(start=start).best_move(seconds=0)) == "resume"
    fair = f"{LOPSIDED.replace('4b1w', '4b1W')} b - 0 0 accepted"
    assert str(GoGame(start=fair).best_move(seconds=0)) == "accept"


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("dead", [[WHITE_DEAD], []], ids=["correct", "generous"])
def test_a_human_who_marks_correctly_or_generously_is_not_held_up(level, dead):
    game = scoring(LOPSIDED)
    game.mark_dead(dead, "black")
    game.play("accept")
    computer_plays(game, level)
    assert (game.status().is_over, len(game.history)) == (True, 5)


def test_a_seated_computer_puts_unfair_marks_right_before_it_resumes():
    game = scoring(LOPSIDED)
    game.toggle_dead(WHITE_LIVES, "black")
    game.play("accept")
    computer_plays(game, "easy")
    assert (game.dead_stones, game.status().state) == (("3|6",), "scoring")
    game.play("accept")
    assert game.status().is_over


@pytest.mark.parametrize("human", ["unmarks", "resumes"])
def test_it_captures_stones_that_the_opponent_will_not_give_up(human):
    game = scoring(LOPSIDED)
    while not game.status().is_over and len(game.history) < 80:
        if game.turn == "black":
            computer_plays(game, "easy")
        elif game.status().state == "playing":
            game.play("pass")
        elif game.dead_stones and human == "resumes":
            game.play("resume")
        else:
            game.mark_dead([], "white")
            game.play("accept")
    assert (game.status().is_over, game.position.piece_at(WHITE_DEAD)) == (True, None)


@pytest.mark.parametrize("level", LEVELS)
def test_two_seated_computers_agree_at_once(level):
    options = {"start": f"{SEKI} b - 0 0 scoring", "rules": "japanese", "komi": 0}
    (result,) = plyboard.match("go", level, "easy", games=1, workers=1, **options).games
    assert (result.reason, plyboard.load(result.save).status().scores) == ("score", (36, 12))


def test_players_who_only_make_moves_finish_though_they_cannot_mark_a_seki():
    # Only Black has eyes in this seki, so White's count rejects the unmarked board.
    start = ".b.www.b./bbbwwwbbb/wwwbbbwww/..wb.bw../..wbbbw.." + "/..wb.bw.." * 4
    game = scoring(f"{start} w", rules="japanese")
    assert verdict(game, "easy") == "resume"
    while not game.status().is_over and len(game.history) < 200:
        game.play(verdict(game, "easy"))
    assert game.status().is_over
