"""Legal plays, against GNU Backgammon's and against a plain brute force."""

import hashlib
from collections import Counter
from itertools import permutations

import pytest

from plyboard.backgammon import VARIANTS
from tests.backgammon.helpers import (
    CUSTOM,
    at,
    manual,
    rolled_positions,
    vectors,
)
from tests.moves import refusal


def single_moves(variant, mine, theirs, die):
    """Each way to play one die, straight from the rules."""
    points = [point for point in mine if isinstance(point, int)]
    entering = mine["bar"] + mine["reserve"]
    for source in ["bar"] if mine["bar"] else points + ["reserve"] * bool(mine["reserve"]):
        start = source if source in points else 25
        end, after, hit = start - die, mine - Counter([source]), theirs
        if end <= 0:
            if entering or max(points) > 6 or (end < 0 and start < max(points)):
                continue
            end = "off"
        else:
            opposite = 25 - end if variant.direction == "opposed" else end
            if theirs[opposite] > 1 or (entering and end <= variant.hold_below):
                continue
            if theirs[opposite]:
                hit = theirs - Counter([opposite]) + Counter(["bar"])
        yield after + Counter([end]), hit


def frozen(*sides):
    return tuple(frozenset(side.items()) for side in sides)


def brute_force(position):
    """The dice that must be played, and the boards that they can give."""
    variant, dice = position.variant, position.dice
    if variant.doubles == "four" and dice[0] == dice[1]:
        dice *= 2
    start = [Counter(position.checkers(player)) for player in in_order(position)]
    reached = {(): {frozen(*start)}}
    for order in set(permutations(dice)):
        boards = [start]
        for count, die in enumerate(order, 1):
            boards = {frozen(*b): b for old in boards for b in single_moves(variant, *old, die)}
            if boards:
                reached.setdefault(tuple(sorted(order[:count], reverse=True)), set()).update(boards)
            boards = boards.values()
    must = max(reached, key=lambda used: (len(used), used))
    return must, reached[must]


def in_order(position):
    return position.players[:: 1 if position.on_roll == "white" else -1]


def result(position, play):
    return frozen(*map(position.after(play).checkers, in_order(position)))


@pytest.mark.parametrize("variant", [*VARIANTS.values(), *CUSTOM], ids=lambda each: each.name)
def test_plays_are_those_of_a_brute_force(variant):
    positions = rolled_positions(variant, 3, 4 if variant.dice == 3 else 3)
    assert len(positions) > 10
    for position in positions:
        plays = position.legal_moves()
        must, boards = brute_force(position)
        assert (position.must_dice(), len(plays)) == (must, len(boards)), position.to_text()
        assert {result(position, play) for play in plays} == boards, position.to_text()


@pytest.mark.parametrize("row", vectors("plays"), ids=lambda row: row["id"])
def test_plays_are_gnu_backgammons(row):
    position = at(row["id"]).after("roll").after("{}{}".format(*row["dice"]))
    plays = position.legal_moves()
    found = "\n".join(sorted(position.after(play).position_id() for play in plays))
    assert (len(plays), list(position.must_dice())) == (row["count"], row["must"])
    assert hashlib.sha256(found.encode()).hexdigest()[:16] == row["sha"]
    assert all(position.parse_move(str(play)) == play for play in plays[:8])


def test_half_a_play_is_refused_when_the_other_order_plays_both_dice():
    game = manual("roll", "63", start="gOOAgzvw/0EAEA")
    assert list(map(str, game.legal_moves())) == ["23/20 10/4"]
    for half in ("23/20", "10/4"):
        assert "both dice" in str(refusal(game, half))


def test_two_checkers_on_one_blot_make_one_hit():
    game = manual("roll", "31", start="4HPwASHgc/ABMA")
    assert len(game.legal_moves()) == 18
    ply = game.play("6/5* 8/5")
    assert (ply.text, ply.details.hits) == ("8/5* 6/5", ("1|7",))
    assert game.position.checkers("black")["bar"] == 1


def test_tabula_holds_checkers_back_until_all_have_entered():
    game = manual(variant="tabula", start="white=14:1 black=3:2 reserve=1,0 dice=321")
    assert game.is_legal("14/11 bar/22")
    game = manual(variant="tabula", start="white=14:1 black=3:2 reserve=5,0 dice=321")
    assert refusal(game, "14/11 bar/23 bar/24").reason == "held"
