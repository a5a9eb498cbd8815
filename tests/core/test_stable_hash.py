"""The hash by which tables and books tell the positions of a user's game apart."""

from collections import deque
from enum import Enum

import pytest

from plyboard import Board, Item
from plyboard.core.stable_hash import stable_hash

Side = Enum("Side", "LEFT RIGHT")
X, Y = Item("x", "ann"), Item("y", "bob")


@pytest.mark.parametrize(
    ("value", "equal", "other"),
    [
        ({"a": 1, "b": 2}, {"b": 2, "a": 1.0}, {"a": 2, "b": 1}),
        (Side.LEFT, Side["LEFT"], Side.RIGHT),
        (deque([1, 2]), deque([1, 2]), deque([2, 1])),
        (
            Board(1, 2, items={"0|0": X, "0|1": Y}),
            Board(1, 2, items={"0|1": Y, "0|0": X}),
            Board(1, 2, items={"0|0": Y, "0|1": X}),
        ),
    ],
)
def test_the_hash_follows_equality(value, equal, other):
    assert stable_hash(value) == stable_hash(equal) != stable_hash(other)
