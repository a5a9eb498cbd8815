"""Mean errors against GNU Backgammon at 2-ply, on positions that no training used."""

from statistics import fmean

import pytest

from tests.backgammon.helpers import MONEY, START, manual, vectors


def test_plays():
    def error(row):
        game = manual("roll", "{}{}".format(*row["dice"]), start=row["id"], **MONEY)
        chosen = game.position.after(game.best_move(seed=1)).position_id()
        return max(row["plays"].values()) - row["plays"][chosen]

    assert fmean(map(error, vectors("equity-play"))) < 0.010


@pytest.mark.parametrize("name", ["win", "gammon", "gammon_loss"])
def test_chances(name):
    def error(row):
        details = manual(start=row["id"], **MONEY).analyse("medium").details
        return abs(getattr(details, name) - row[name])

    assert fmean(map(error, vectors("equity-chance"))) < 0.020


def test_win_chance_is_that_of_the_analysis():
    for row in vectors("equity-chance"):
        game = manual(start=row["id"], **MONEY)
        assert game.position.win_chance("white") == pytest.approx(game.analyse(depth=1).details.win)


def test_cube_actions():
    doubler, taker = [], []
    for row in vectors("equity-cube"):
        worth = {"roll": row["no_double"], "double": min(row["take"], row["drop"])}
        doubler.append(max(worth.values()) - worth[manual(start=row["id"], **MONEY).best_move()])
        taker.append(row[manual("double", start=row["id"], **MONEY).best_move()] - worth["double"])
    assert fmean(doubler) < 0.008
    assert fmean(taker) < 0.015


def test_in_a_match_the_chance_is_that_of_winning_it():
    game = manual("double", start=f"{START} score=4,3", preset="backgammon-5", crawford=False)
    take, drop = game.analyse().candidates
    assert (drop.text, drop.chance, drop.score, drop.wins_in) == ("drop", 0, -1, -1)
    assert take.chance == pytest.approx(1 - game.position.win_chance("white"), abs=0.02)
