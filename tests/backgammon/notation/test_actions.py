"""Conceding and resigning."""

import pytest

import plyboard
from plyboard import Action
from plyboard.backgammon import BackgammonGame
from tests.backgammon.helpers import MONEY, START, manual


@pytest.mark.parametrize(
    ("checkers", "kinds"),
    [
        (START, 3),
        ("white=6:14 black=6:15 bar=1,0", 3),
        ("white=12:15 black=12:15", 2),
        ("white=24:14 black=24:15", 1),
    ],
)
def test_how_much_may_be_conceded(checkers, kinds):
    game = manual(start=checkers, **MONEY)
    assert [action.name for action in game.actions("white")] == ["resign"] + ["concede"] * kinds
    if kinds < 3:
        with pytest.raises(plyboard.IllegalMoveError, match="no more than"):
            game.concede("white", "backgammon")
    game.concede()
    assert game.status().scores == (0, kinds)


def test_resigning_gives_up_the_match():
    game = BackgammonGame(preset="backgammon-9")
    game.resign("black", reason="timeout")
    assert game.status() == plyboard.Status("won", ("white",), "timeout", (3, 0))
    assert plyboard.load(game.to_json()).status() == game.status()


@pytest.mark.parametrize(
    "action",
    [
        Action("concede"),
        Action("concede", "white", (7,)),
        Action("concede", "white", ("single", 1)),
        Action("shuffle", "white"),
    ],
    ids=repr,
)
def test_bad_actions_change_nothing(action):
    game = manual()
    with pytest.raises(plyboard.PlyboardError):
        game.act(action)
    assert not game.history
