"""The packed networks, against plain sums over the same files."""

import json
from importlib.resources import files

import pytest

from plyboard.backgammon.bot.network import NETWORKS, SCALE, slot_inputs
from plyboard.backgammon.engine.sides import SLOTS
from plyboard.rules.library import state_of
from tests.backgammon.helpers import rolled_positions


def layers_of(name):
    return json.loads(files("plyboard.backgammon.bot").joinpath(f"{name}.json").read_text())


def layer(inputs, weights, biases):
    return [
        (sum(value * weight for value, weight in zip(inputs, column, strict=True)) + bias) / SCALE
        for column, bias in zip(zip(*weights, strict=True), biases, strict=True)
    ]


@pytest.mark.parametrize("name", ["contact", "race"])
def test_the_lanes_give_what_a_loop_gives(name):
    layers = layers_of(name)
    for position in rolled_positions("backgammon", 1, 12):
        mine, theirs = state_of(position).sides
        inputs = [value for count in mine + theirs for value in slot_inputs(count)]
        hidden = [max(each, 0) for each in layer(inputs, layers["inputs"], layers["hidden"])]
        plain = layer(hidden, layers["outputs"], layers["biases"])
        packed = NETWORKS[name].logits(mine, theirs)
        differences = [each - packed[0] for each in packed]
        assert differences == pytest.approx([each - plain[0] for each in plain], abs=0.1)


@pytest.mark.parametrize("name", ["contact", "race"])
def test_no_board_can_overflow_a_lane(name):
    layers = layers_of(name)
    most_hidden = []
    for weights, bias in zip(zip(*layers["inputs"], strict=True), layers["hidden"], strict=True):
        # No checker can add more than the most that any stack adds for each of its checkers.
        for_each_checker = [
            max(
                abs(
                    sum(
                        x * w for x, w in zip(slot_inputs(count), weights[4 * slot :], strict=False)
                    )
                )
                / count
                for slot in slots
                for count in (1, 2, 3, 15)
            )
            for slots in (range(SLOTS), range(SLOTS, 2 * SLOTS))
        ]
        most_hidden.append(abs(bias) + 15 * sum(for_each_checker))
    assert max(most_hidden) < 2**15
    for weights in zip(*layers["outputs"], strict=True):
        assert sum(abs(w) * most for w, most in zip(weights, most_hidden, strict=True)) < 2**31
