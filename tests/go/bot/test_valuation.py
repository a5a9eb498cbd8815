"""The lead and the ownership, on boards whose result can be counted."""

from xml.etree import ElementTree

import pytest

import plyboard

# Black has four columns and White three. Each has eyes enough, and White's stone on B5 is dead.
SETTLED = "1b1bw1w/bbbbwww/1wbbw1w/1bbbwww/bb1bw1w/1bbbwww/bbbbw1w"


def settled(moves="", **options):
    game = plyboard.new("go", start=SETTLED, **{"komi": 0.5, "rules": "chinese"} | options)
    for move in moves.split():
        game.play(move)
    return game


@pytest.mark.parametrize("turn", ["black", "white"])
def test_the_lead_is_the_movers_and_the_ownership_blacks(turn):
    game = settled()
    game.set_turn(turn)
    analysis = game.analyse("medium", seed=1)
    sign, ownership = 1 if turn == "black" else -1, analysis.details.ownership
    assert analysis.details.lead == pytest.approx(sign * (28 - 21 - 0.5), abs=1)
    assert analysis.candidates[0].chance == pytest.approx((1 + sign) / 2, abs=0.05)
    assert set(ownership) == set(game.board)
    for coord, owner in ownership.items():
        assert owner == pytest.approx(1 if int(coord.split("|")[1]) < 4 else -1, abs=0.2)


def test_the_last_pass_and_the_marks_are_counted():
    game = settled("pass")
    (last,) = game.analyse("easy", moves=["pass"]).candidates
    assert (last.score, last.chance) == (-6.5, 0)
    game.play("pass")
    scores = {each.text: each.score for each in game.analyse().candidates}
    unmarked = game.score().black - game.score().white
    assert scores == {"resume": 6.5, "accept": unmarked}


def test_of_two_groups_in_atari_the_mover_takes_the_others():
    # Black can capture five stones on F5, or else White does on F4.
    game = plyboard.new("go", start="7/bbbbb2/wwwww2/bbbbb2/wwwww2/7/7", komi=0.5)
    capture, elsewhere = game.analyse(moves=["G1", "F5"], seed=1).candidates
    assert capture.text == "F5"
    assert capture.score > elsewhere.score + 10


def test_the_picture_shades_only_what_is_not_plain_to_see():
    game = settled()

    def squares(svg):
        return len(ElementTree.fromstring(svg).findall("{*}rect[@rx='4']"))

    empty = sum(game.board.is_empty(coord) for coord in game.board)
    analysis = game.analyse("medium", seed=1)
    assert squares(analysis.svg()) == empty + 1
    assert squares(analysis.svg(ownership={})) == 0
    assert squares(game.svg(ownership={"A7": 1, "C7": 0.1})) == 1
    for bad in ({"A7": 2}, {"Z9": 1}, ["A7"]):
        with pytest.raises(plyboard.PlyboardError):
            game.svg(ownership=bad)
