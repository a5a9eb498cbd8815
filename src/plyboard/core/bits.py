"""The members of a set of squares that is kept as the bits of an integer.

Moves are listed in the order of these functions, so a game must not swap one for the other.
"""

from collections.abc import Iterable, Iterator
from itertools import compress
from typing import TypeVar

T = TypeVar("T")

_DIGITS_AS_FLAGS = bytes.maketrans(b"01", b"\0\1")


def lowest_first(bits: int) -> Iterator[int]:
    """The places of the bits that are set, in rising order.

    >>> list(lowest_first(0b10110))
    [1, 2, 4]
    """
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def highest_first(bits: int) -> Iterator[int]:
    """The places of the bits that are set, in falling order.

    >>> list(highest_first(0b10110))
    [4, 2, 1]
    """
    while bits:
        place = bits.bit_length() - 1
        yield place
        bits ^= 1 << place


def at_bits(values: Iterable[T], bits: int) -> Iterator[T]:
    """The values at the places of `lowest_first`. It has no loop in Python, so it suits many bits.

    >>> list(at_bits("abcde", 0b10110))
    ['b', 'c', 'e']
    """
    digits_from_lowest = f"{bits:b}".encode()[::-1]
    return compress(values, digits_from_lowest.translate(_DIGITS_AS_FLAGS))
