"""The two neural networks, for boards with contact and for races, which learned by self-play.

Each has four inputs for each slot of both sides, one hidden layer of rectifiers, and an output for
each of the six outcomes of a game. `scripts/train_backgammon.py` makes their weights.

A loop over the units would be slow in Python. So a whole layer is one large integer, in which each
unit has a lane of bits, and one addition or mask then works on all of the units at once.
"""

from __future__ import annotations

import json
from collections.abc import Iterable
from functools import partial
from importlib.resources import files
from itertools import compress
from operator import getitem, mul
from struct import Struct

from plyboard.backgammon.engine.sides import SLOTS, Side
from plyboard.core.tables import Table

SCALE = 256
"""The files hold each weight as a whole number, which is so many times its value."""

_HIDDEN_BITS, _OUTPUT_BITS = 16, 32


def slot_inputs(count: int) -> tuple[float, ...]:
    """The inputs for the checkers in one slot: a blot, a point, a spare, and the rest."""
    return count == 1, count >= 2, count >= 3, max(count - 3, 0) / 4


class Network:
    """One of the networks, read from its file."""

    def __init__(self, name: str) -> None:
        layers = json.loads(files(__package__).joinpath(f"{name}.json").read_text("ascii"))
        self._input_weights: list[list[int]] = layers["inputs"]
        hidden, outputs = len(layers["hidden"]), len(layers["biases"])
        # With half of its range added, no lane is negative, and its top bit is set where its value
        # is not.
        self._top_bits = _top_bits(hidden, _HIDDEN_BITS)
        self._hidden_biases = _packed(layers["hidden"], _HIDDEN_BITS) + self._top_bits
        self._hidden_lanes = Struct(f"<{hidden}H")
        self._output_weights = [_packed(weights, _OUTPUT_BITS) for weights in layers["outputs"]]
        output_biases = _packed(layers["biases"], _OUTPUT_BITS) * SCALE
        self._output_biases = output_biases + _top_bits(outputs, _OUTPUT_BITS)
        self._output_lanes = Struct(f"<{outputs}I")
        # By slot, with the mover's first, and then by count: what a stack adds to the hidden layer.
        self._stacks = [Table(partial(self._stack, slot)) for slot in range(2 * SLOTS)]

    def logits(self, mine: Side, theirs: Side) -> list[float]:
        """The outputs for the side that has just moved. Only their differences mean anything."""
        sums: int = sum(map(getitem, self._stacks, mine + theirs), self._hidden_biases)
        not_negative = sums & self._top_bits
        value_bits = not_negative - (not_negative >> (_HIDDEN_BITS - 1))
        hidden = _unpacked(sums & value_bits, self._hidden_lanes)
        # Most units are 0, so leaving them out saves most of the multiplications.
        products = map(mul, filter(None, hidden), compress(self._output_weights, hidden))
        outputs = _unpacked(sum(products, self._output_biases), self._output_lanes)
        return [output / SCALE**2 for output in outputs]

    def _stack(self, slot: int, count: int) -> int:
        inputs = slot_inputs(count)
        rows = self._input_weights[slot * len(inputs) : (slot + 1) * len(inputs)]
        sums = (round(sum(map(mul, inputs, weights))) for weights in zip(*rows, strict=True))
        return _packed(sums, _HIDDEN_BITS)


NETWORKS = Table(Network)
"""The networks by name, which is `contact` or `race`."""


def _packed(values: Iterable[int], bits: int) -> int:
    """Whole numbers side by side. A negative one borrows from the next lane, which a sum repays."""
    return sum(value << (bits * lane) for lane, value in enumerate(values))


def _top_bits(lanes: int, bits: int) -> int:
    return _packed([1 << (bits - 1)] * lanes, bits)


def _unpacked(packed: int, lanes: Struct) -> tuple[int, ...]:
    return lanes.unpack(packed.to_bytes(lanes.size, "little"))
