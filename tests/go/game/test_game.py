"""A game as a whole: its options and its saves."""

import pytest

import plyboard
from plyboard import Action, OptionError, ParseError
from plyboard.go import GoGame
from plyboard.go.variants import RULE_SETS
from plyboard.testing import check_game
from tests.go.helpers import scoring


@pytest.mark.parametrize("rules", RULE_SETS)
def test_conformance(rules):
    check_game("go", games=2, plies=40, size=3, rules=rules)


@pytest.mark.parametrize(
    "options",
    [
        *[{"size": size} for size in (1, 26, 9.0, "9", True)],
        *[{"komi": komi} for komi in (float("nan"), 10**400, "6.5")],
        *[{"handicap": each} for each in (10, -1, "D4", True, ["D4", "d4"], ["Z9"], [4])],
        *[{"setup": each} for each in ([], {"A1": "red"}, {"A1": "black", "18|0": "white"})],
        {"size": 6, "handicap": 2},
        {"size": 7, "handicap": 5},
        {"handicap": 2, "setup": {"D4": "white"}},
        {"rules": "ing"},
        {"ko": "super"},
        {"turn": "b"},
        {"suicide": 1},
        {"start": 9},
        {"start": "2/2", "size": 3},
        {"start": "2/2", "handicap": ["A1"]},
    ],
)
def test_bad_options(options):
    with pytest.raises(OptionError):
        GoGame(**options)


def test_a_save_holds_the_suggested_stones_and_never_asks_for_playouts():
    game = scoring()
    game.act(Action("suggest-dead", "white"))
    save = game.to_dict()
    assert save["moves"][-1] == {"action": "mark-dead", "player": "white", "args": ["2|5", "4|1"]}
    save["moves"][-1] = {"action": "suggest-dead", "player": "white", "args": []}
    with pytest.raises(ParseError, match="move 3"):
        plyboard.load(save)
