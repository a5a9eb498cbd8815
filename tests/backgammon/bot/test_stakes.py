"""The cube and the match, against Janowski's closed formulas and GNU Backgammon's table."""

import re

import pytest

from plyboard.backgammon.bot.match_equity import stakes_of
from plyboard.rules.library import state_of
from tests.backgammon.helpers import MONEY, START, ask_gnubg, manual

LIFE = 0.68


def stakes(text="", **options):
    return stakes_of(state_of(manual(start=f"{START} {text}", **options).position).match, 0)


@pytest.mark.parametrize("p", [0.3, 0.5, 0.7])
def test_money_equities_are_janowskis(p):
    outcomes = (0, 0.1 * (1 - p), 0.9 * (1 - p), 0.7 * p, 0.25 * p, 0.05 * p)
    won, lost = 1.35, 1.1
    owned = p * (won + lost + LIFE / 2) - lost
    for owner, expected in (("white", owned), ("black", owned - LIFE / 2)):
        found = stakes(f"cube=2,{owner}", cube_limit=32768, **MONEY).with_cube(outcomes, LIFE)
        assert found == pytest.approx(2 * expected, abs=1e-6)
    take_point = (lost - 0.5) / (won + lost + 0.5)
    live = -1 + 2 * (p - take_point) / (1.5 / (won + lost + 0.5))
    dead = p * (won + lost) - lost
    centred = stakes(cube_limit=32768, **MONEY).with_cube(outcomes, LIFE)
    assert centred == pytest.approx(LIFE * live + (1 - LIFE) * dead, abs=1e-6)


def test_gammons_count_only_where_the_rules_say():
    gammon = (0, 0, 0, 0, 1, 0)
    assert stakes(**MONEY).without_cube(gammon) == 2
    assert stakes(jacoby=True, **MONEY).without_cube(gammon) == 1
    assert stakes("cube=2,black", jacoby=True, **MONEY).without_cube(gammon) == 4
    assert stakes(points=0).without_cube(gammon) == 1


def test_without_cube_or_gammons_a_match_is_a_race_of_coin_tosses():
    # After the win White needs 1 of the next 3 games.
    assert stakes("score=1,0", points=3).cash == pytest.approx(2 * 7 / 8 - 1)


def test_match_equities_are_near_those_of_gnubgs_table(program, tmp_path):
    shown = ask_gnubg(program("gnubg"), tmp_path, ["show matchequitytable 11"])
    rows = re.findall(r"^ *\d+-away((?: +\d+\.\d+){11})", shown, re.MULTILINE)[:11]
    assert len(rows) == 11
    for ours, row in enumerate(rows, 1):
        for theirs, percent in enumerate(map(float, row.split()), 1):
            # The score is reached by a win, from one that is not yet the Crawford game.
            if theirs > 1:
                score = f"score={12 - ours - 1},{12 - theirs}"
                worth = stakes(score, points=12, cube=True, gammons=True).cash
                assert 50 + 50 * worth == pytest.approx(percent, abs=1.5)


@pytest.mark.parametrize("score", ["0,0", "32000,0", "0,32765", "32760,32765"])
def test_the_longest_match_has_values(score):
    game = manual(start=f"{START} score={score}", points=32767, cube=True, gammons=True)
    for candidate in game.analyse("medium").candidates:
        assert 0 <= candidate.chance <= 1
        assert -4 < candidate.score < 4
