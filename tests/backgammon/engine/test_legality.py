"""The quick test of one play, held to the full list of plays."""

import random

import pytest

from plyboard import IllegalMoveError
from plyboard.backgammon import VARIANTS
from plyboard.backgammon.engine.dice import dice_to_play
from plyboard.backgammon.engine.legality import full_play
from plyboard.backgammon.notation import parsing
from plyboard.rules.library import state_of
from tests.backgammon.helpers import CUSTOM, START, manual, scattered_position


def tried_hops(position, rng):
    """Hops by the dice in any order, with little regard to the rules, and some of them damaged."""
    dice = list(dice_to_play(position.variant, position.dice))
    rng.shuffle(dice)
    checkers = position.checkers("white")
    starts = [point if isinstance(point, int) else 25 for point in checkers if point != "off"]
    hops = []
    for die in dice:
        start = rng.choice(starts)
        hops.append((start, max(start - die, 0)))
        starts.append(hops[-1][1])
    if rng.random() < 0.2:
        hops[0] = hops[0][0], rng.randrange(26)
    rng.shuffle(hops)
    return hops[1:] if rng.random() < 0.1 else hops


def outcome(position, text):
    try:
        return position.parse_move(text)
    except IllegalMoveError as error:
        return error.reason, str(error)


@pytest.mark.parametrize("variant", [*VARIANTS.values(), *CUSTOM], ids=lambda each: each.name)
def test_a_play_is_read_as_it_is_by_the_full_list_alone(variant, monkeypatch):
    rng, cases = random.Random(variant.name), []
    for position in (
        scattered_position(variant, rng) for _ in range(30 if variant.dice == 3 else 100)
    ):
        plays = position.legal_moves()
        for play in rng.sample(plays, min(len(plays), 4)):
            assert position.parse_move(str(play)) == play, position
        for _ in range(8):
            text = " ".join(f"{start}/{end}" for start, end in tried_hops(position, rng))
            cases.append((position, text, outcome(position, text)))
    refused = sum(type(found) is tuple for _, _, found in cases)
    assert 0.1 < refused / len(cases) < 0.9

    monkeypatch.setattr(parsing, "full_play", lambda *_: None)
    monkeypatch.setattr("plyboard.backgammon.engine.plays.full_play", lambda *_: None)
    for position, text, found in cases:
        assert found == outcome(position, text), (position, text)


def test_every_listed_play_of_all_the_dice_is_recognised():
    rng = random.Random(1)
    for position in (scattered_position(VARIANTS["backgammon"], rng) for _ in range(300)):
        dice = 4 if len(set(position.dice)) == 1 else 2
        is_known = len(position.must_dice()) == dice and "reserve" not in position.checkers("white")
        for play in position.legal_moves():
            hops = [(step.start, step.end) for step in reversed(play)]
            assert full_play(state_of(position), hops) == (play if is_known else None), position


def test_the_history_has_the_listed_order_of_steps():
    game = manual(start=f"{START} dice=31")
    assert list(map(str, game.play("24/23/20").move)) == ["24/21", "21/20"]


def test_a_checker_that_is_off_plays_no_die():
    assert not manual(start="white=1:1 black=6:2 dice=21").is_legal("1/off off/off")
