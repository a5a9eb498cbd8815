"""Legal plays, against GNU Backgammon's and against a plain brute force."""

import hashlib
import random
from collections import Counter
from itertools import permutations

import pytest

from plyboard.backgammon import VARIANTS, Variant
from tests.backgammon.helpers import START, at, manual, random_match, vectors
from tests.moves import refusal

CUSTOM = [
    Variant("held", {24: 2, 20: 1}, checkers=6, hold_below=18),
    Variant("three", dice=3, doubles="none", opening="die-each"),
    Variant("one", {6: 2}, checkers=4, dice=1, doubles="none", opening="die-each"),
    Variant("chase", {}, checkers=5, direction="same"),
]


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


def rolled_positions(variant, games, every):
    plies = [ply for n in range(games) for ply in random_match(n, 500, variant=variant).history]
    return [ply.before for ply in plies if ply.before.dice][::every]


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


@pytest.mark.parametrize(
    ("start", "typed", "written"),
    [
        (f"{START} dice=65", "24/13", "24/18/13"),
        (f"{START} dice=64", "24/14", "24/20/14"),
        (f"{START} dice=64", " 13/9,24/18* ", "24/18 13/9"),
        (f"{START} dice=22", "13/11 (2) 6/4(2)", "13/11(2) 6/4(2)"),
        (f"{START} dice=33", "13/7(2)", "13/10/7(2)"),
        ("white=24:1 black=5:1 dice=64", "24/14", "24/20*/14"),
        ("white=24:1 black=5:1 dice=64", "24/18/14", "24/18/14"),
        ("white=13:2,8:2 black=21:1 dice=44", "8/4*(2) 13/9(2)", "13/9(2) 8/4 8/4*"),
        ("white=6:1 black=3:1 bar=1,0 dice=31", "25/22 6/5", "bar/22* 6/5"),
        ("white=6:1,5:1,1:1 black=1:2 dice=65", "6/0 5/OFF", "6/off 5/off"),
        ("white=3:1 black=1:2 dice=61", "3/off", "3/2/off"),
        ("white= black=6:2 bar=1,0 dice=66", "No move", "-"),
        ("white= black=6:2 bar=1,0 dice=66", "", "-"),
    ],
)
def test_notation(start, typed, written):
    game = manual(start=start)
    assert game.position.after(game.position.parse_move(written)) == game.play(typed).after
    if typed != "24/14" or "*" in written:  # Of ways with one result, only one is listed.
        assert game.last_ply.text == written


ONE_DIE = "white=24:1,1:1 black=12:2"


@pytest.mark.parametrize(
    ("start", "move", "reason", "words"),
    [
        ("white=13:2 black=6:2 bar=1,0 dice=21", "13/11 13/12", "bar-first", "enter first"),
        (f"{START} dice=51", "24/19 6/5", "closed-point", "point 19 is closed"),
        (f"{START} dice=55", "24/14(2)", "closed-point", "point 19 is closed"),
        ("white=24:1,9:2 black=2:2,3:2 dice=21", "24/21", "closed-point", "23 and 22 are closed"),
        (f"{START} dice=31", "8/5", "unused-dice", "both dice of 31"),
        (f"{START} dice=33", "8/5(3)", "unused-dice", "4 dice"),
        (f"{START} dice=31", "-", "unused-dice", "both dice"),
        (f"{ONE_DIE} dice=65", "24/19", "larger-die", "larger die must be: 6"),
        (f"{START} dice=31", "7/4 6/5", "no-checker", "point 7"),
        (f"{START} dice=31", "bar/22 6/5", "no-checker", "the bar"),
        (f"{START} dice=31", "13/8", "no-die", "31"),
        (f"{START} dice=31", "8/5 8/7 6/5", "no-die", "used"),
        (f"{START} dice=31", "5/8", "backwards", "lower"),
        (f"{START} dice=65", "13/8 6/off", "not-home", "home"),
        ("white=6:2,2:1 black=1:1 dice=54", "6/1 2/off", "not-highest", "highest point, 6"),
        (f"{START} dice=31", "8>5", "unreadable", "'8>5'"),
        (f"{START} dice=31", "８/５ 6/5", "unreadable", "cannot read"),
        (f"{START} dice=31", "26/23 6/5", "unreadable", "cannot read"),
        (f"{START} dice=31", "66", "wrong-phase", "31 to play"),
        (f"{START} dice=31", "roll", "wrong-phase", "31 to play"),
        (START, "8/5 6/5", "wrong-phase", "yet to roll"),
        (START, "take", "no-double", "no double"),
        (f"{START} phase=rolling", "70", "bad-dice", "1 to 6"),
        (f"{START} phase=rolling", "123", "bad-dice", "2 dice"),
    ],
)
def test_a_refusal_says_why(start, move, reason, words):
    error = refusal(manual(start=start), move)
    assert (error.reason, words in str(error)) == (reason, True), str(error)


def test_tabula_holds_checkers_back_until_all_have_entered():
    game = manual(variant="tabula", start="white=14:1 black=3:2 reserve=1,0 dice=321")
    assert game.is_legal("14/11 bar/22")
    game = manual(variant="tabula", start="white=14:1 black=3:2 reserve=5,0 dice=321")
    assert refusal(game, "14/11 bar/23 bar/24").reason == "held"


def test_a_play_of_another_position_is_refused():
    position = at(f"{START} dice=31")
    stale = position.parse_move("8/5 6/5")
    game = manual("roll", "31", start="4HPwASHgc/ABMA")
    assert "8/5* 6/5" in str(refusal(game, stale))
    assert refusal(manual(start=START), stale).reason == "wrong-phase"
    with pytest.raises(ValueError, match="yet to roll"):
        position.after(stale).after(stale)


def clicked_plays(game, clicked=()):
    coords, moves = game.next_coords(clicked)
    assert bool(coords) != bool(moves), "a click must lead on, or finish the turn"
    return set(moves).union(*(clicked_plays(game, (*clicked, coord)) for coord in coords))


@pytest.mark.parametrize("variant", ["backgammon", "hypergammon", CUSTOM[0], CUSTOM[3]], ids=str)
def test_clicks_reach_exactly_the_legal_plays(variant):
    small = [p for p in rolled_positions(variant, 3, 2) if len(p.legal_moves()) < 10]
    for position in random.Random(1).sample(small, 12):
        assert clicked_plays(manual(start=position)) == set(position.legal_moves())
        assert position.half_turn().plays() == list(position.legal_moves())


def test_clicks_come_in_any_order():
    game = manual(start=f"{START} dice=31")
    assert game.next_coords().coords == ("0|11", "0|0", "1|4", "1|6")
    assert game.next_coords(["13"]).coords == ("1|2",)
    move = game.position.parse_move("8/5 6/5")
    assert game.next_coords(["6", "5", "8", "5"]) == ((), (move,))
    assert game.next_coords(["8", "5", "6", "5"]) == ((), (move,))
    assert game.next_coords(["8", "2"]) == game.next_coords(["0|13", "5"]) == ((), ())
    assert move in game.legal_moves("6")


def test_squares_are_read_as_hops():
    assert manual(start=f"{START} dice=65").play({"from": "0|11", "to": "0|0"}).text == "24/18/13"
    assert refusal(manual(start=f"{START} dice=65"), ("24", "8")).reason == "no-die"


def test_a_half_turn_offers_only_steps_that_leave_the_rest_playable():
    turn = at("white=3:1 black=1:2 dice=61").half_turn()
    assert list(map(str, turn.next_steps())) == ["3/2"]
    with pytest.raises(ValueError, match="both dice"):
        turn.step(3, 0)
    done = turn.step(3, 2).step(2, 0)
    assert (turn.move, str(done.move), done.undo().dice_left) == (None, "3/2/off", (6,))


def test_bearing_off_by_either_die_takes_the_smaller():
    turn = at("white=2:2 black=1:2 dice=64").half_turn()
    assert [step.die for step in turn.next_steps()] == [4, 6]
    assert turn.step(2, 0).dice_left == (6,)


def test_two_dice_left_of_a_double_stay_two():
    turn = at(f"{START} dice=44").half_turn().step(13, 9).step(24, 20)
    assert turn.dice_left == (4, 4)
    assert turn.to_board().get_item("1|3").data == 1
    assert all(len(play) == 4 and "24/20" in str(play) for play in turn.plays())
