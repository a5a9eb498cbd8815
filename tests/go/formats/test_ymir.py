"""The saves of ymir-js."""

import pytest

import plyboard
from plyboard import ParseError


def ymir(*moves, **more):
    start = {"size": 9, "rules": "territory", "komi": 5.5, "ko": "positional", "turn": "white"}
    plays = [{"type": "play", "coord": m} if "|" in m else {"type": m} for m in moves]
    return plyboard.load(start | {"setup": {"2|6": "b", "2|7": "b"}, "moves": plays} | more)


def test_a_ymir_save_loads_as_still_scoring_with_its_dead_stones_as_a_set():
    game = ymir("4|4", "pass", "pass", dead=["2|6", "2|7", "0|0"])
    assert (game.status().state, game.dead_stones) == ("scoring", ("2|6", "2|7"))
    assert game.score().white == 80 + 2 + 5.5
    resigned = ymir("4|4", "pass", "pass", "resign", dead=["4|4"])
    assert (resigned.status().winner, resigned.dead_stones) == ("white", ("4|4",))


@pytest.mark.parametrize(
    ("moves", "more", "complaint"),
    [
        (["2|6"], {}, "move 1.*occupied"),
        (["resign", "pass"], {}, "move 2.*over"),
        (["jump"], {}, "unknown type"),
        ([], {"setup": {"0|0": []}}, "unknown stone"),
        ([], {"dead": ["2|6"]}, "dead stones"),
        ([], {"dead": 3}, "dead stones"),
    ],
)
def test_bad_ymir_saves(moves, more, complaint):
    with pytest.raises(ParseError, match=complaint):
        ymir(*moves, **more)
