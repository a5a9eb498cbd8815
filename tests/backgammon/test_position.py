"""What a position tells, and that nothing which it hands out can be changed."""

import pickle

import pytest

import plyboard
from plyboard import Item, OptionError
from plyboard.backgammon import (
    PRESETS,
    BackgammonPosition,
    HalfTurn,
    MatchId,
    Variant,
    Weights,
)
from tests.backgammon.helpers import MONEY, START, at, manual


def test_one_die_alone_may_do_what_the_roll_may_not():
    position = manual(start="white=3:1 black=6:2 dice=61").position
    assert [step[:2] for step in position.plain_steps(6)] == [(3, 0)]
    assert [step[:2] for step in position.half_turn().next_steps()] == [(3, 2)]


def test_counts():
    position = at("white=6:2,3:4,2:3,1:3 black=8:1,5:1")
    assert (position.pip_count("white"), position.has_contact()) == (33, False)
    assert position.keith_count("white") == 42 + 6  # 33, 4 + 2 + 1 stacked, 2 gaps, and a seventh.
    assert position.keith_count("black") == 13 + 2
    assert (position.is_home("white"), position.is_home("black")) == (True, False)
    assert at("white=13:1 black=13:1").has_contact()
    assert not at("white=13:1 black=11:1").has_contact()


def test_the_board():
    position = at("white=24:2,12:3 black=2:1 bar=1,0 reserve=2,4 turn=black")
    assert dict(position.to_board().items()) == {
        "0|11": Item("checker", "white", data=2),
        "1|0": Item("checker", "white", data=3),
        "1|12": Item("checker", "white", data=3),
        "1|13": Item("checker", "white", data=7),
        "0|10": Item("checker", "black", data=1),
        "0|12": Item("checker", "black", data=4),
        "0|13": Item("checker", "black", data=10),
    }
    board = position.to_board()
    assert BackgammonPosition.from_board(board, turn="black", reserve=(2, 4)) == position
    with pytest.raises(OptionError, match="opponent's"):
        BackgammonPosition.from_board(board.with_items({"0|12": Item("checker", "white", data=1)}))


def handed_out():
    game = manual(start="white=2:2 black=6:2 dice=21", points=3)
    position, ply = game.position, game.play("2/off 2/1")
    game.concede("black")
    return [
        position,
        position.half_turn(),
        position.layout(),
        position.variant,
        position.rules,
        ply.move,
        ply.move[0],
        ply.details,
        game.results[0],
        PRESETS["backgammon-5"],
        MatchId(),
        Weights(),
    ]


@pytest.mark.parametrize("value", handed_out(), ids=lambda value: type(value).__name__)
def test_what_is_handed_out_refuses_assignment(value):
    for name in [*(name for name in dir(value) if not name.startswith("_")), "novel"]:
        with pytest.raises(AttributeError):
            setattr(value, name, None)
        with pytest.raises(AttributeError):
            delattr(value, name)
    assert pickle.loads(pickle.dumps(value)) == value


def test_no_value_keeps_a_list_or_a_mapping_that_it_was_given():
    position = at(f"{START} dice=31")
    steps, dice, points, start = [], [5, 2], [1] * 24, {6: 2}
    turn, fields = HalfTurn(position, steps), MatchId(dice=dice)
    weights, variant = Weights(made_points=points), Variant("short", start)
    steps.append(turn.next_steps()[0])
    for given in (dice, points, start):
        given.clear()
    assert (turn.steps, fields.dice) == ((), (5, 2))
    assert (weights.made_points, variant.start) == ((1,) * 24, ((6, 2),))


def test_a_layout_keeps_its_boxes():
    layout = at(START).layout()
    layout.boxes.clear()
    assert len(layout.boxes) == 2 * 14


@pytest.mark.parametrize(
    ("fields", "turn", "on_roll"),
    [
        ("phase=opening", "chance", None),
        ("turn=black", "black", "black"),
        ("turn=black phase=rolling", "chance", "black"),
        ("turn=black dice=31", "black", "black"),
        ("turn=black phase=double-offered", "white", "black"),
        ("turn=black phase=beaver-offered cube=2,white", "black", "black"),
    ],
)
def test_who_acts_in_each_phase(fields, turn, on_roll):
    position = at(f"{START} {fields}", **MONEY, beaver=True)
    assert (position.turn, position.on_roll) == (turn, on_roll)


def test_perft_counts_words_rolls_and_plays():
    position = at("white=1:1 black=1:1", **MONEY)
    # A roll leads to 21 throws with one play each. A double is taken or dropped, and then comes
    # White's roll, or one of the 36 throws that open the next game.
    assert [plyboard.perft(position, depth) for depth in (1, 2, 3)] == [2, 21 + 2, 21 + 1 + 36]


def test_a_stack_is_found_without_a_board_and_the_reserve_stands_on_the_bar():
    position = at("white=13:2 black=6:3 bar=1,0 reserve=2,4", variant="tabula")
    stacks = {
        coord: (item.owner, item.data)
        for coord in (f"{row}|{col}" for row in range(2) for col in range(14))
        if (item := position.piece_at(coord))
    }
    assert stacks == {
        "0|0": ("white", 2),
        "1|12": ("white", 3),
        "1|13": ("white", 10),
        "1|6": ("black", 3),
        "0|12": ("black", 4),
        "0|13": ("black", 8),
    }
    assert position.to_board().items() == [
        (each, position.piece_at(each)) for each in position.find()
    ]
