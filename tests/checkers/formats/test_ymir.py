"""The saves of ymir-js."""

import pytest

import plyboard
from plyboard import ParseError

YMIR = {
    "variant": "international",
    "start": {"position": {"4|5": "w", "5|4": "b", "9|0": "B"}, "turn": "white"},
    "moves": [{"from": "4|5", "path": ["6|3"], "captured": ["5|4"]}],
    "drawRules": {"kingMoves": False},
}


def test_a_ymir_save():
    game = plyboard.load(YMIR)
    assert (game.options["start"], game.fen()) == ("W:W28:BK5,23", "B:W19:BK5")
    rules = game.options["draw_rules"]
    assert (rules["king_moves"], rules["repetition"], rules["lone_king"]) == (False, 3, True)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"variant": "chess"}, "unknown variant"),
        ({"start": {"position": {"4|5": "x"}, "turn": "white"}}, "unknown piece"),
        ({"start": {"position": {"40|5": "w"}, "turn": "white"}}, "off the"),
        ({"start": []}, "must be a mapping"),
        ({"moves": [{"from": "4|5", "path": ["5|6"]}]}, "move 1 .* compulsory"),
        ({"moves": [{"from": [], "path": [{}]}]}, "move 1"),
        ({"moves": ["28x19"]}, "move 1"),
    ],
)
def test_a_bad_ymir_save(change, cause):
    with pytest.raises(ParseError, match=cause):
        plyboard.load(YMIR | change)
