"""The random source that users' games draw from."""

from collections import Counter
from itertools import permutations

import pytest

from plyboard import OptionError, RandomSource


def shuffled(source):
    values = [1, 2, 3]
    source.shuffle(values)
    return tuple(values)


def test_every_order_of_a_shuffle_is_equally_likely():
    source = RandomSource(1)
    counts = Counter(shuffled(source) for _ in range(6000))
    assert counts.keys() == set(permutations([1, 2, 3]))
    assert all(abs(count - 1000) < 87 for count in counts.values())  # Three standard deviations.


def test_a_choice_from_nothing_is_refused():
    with pytest.raises(OptionError, match="nothing to choose"):
        RandomSource(1).choice([])
