"""The source of chance: the system's, or mulberry32 from a seed."""

import math
import struct
from collections.abc import Sequence
from typing import TypeVar

from plyboard.core.checks import brief
from plyboard.errors import OptionError

T = TypeVar("T")
Seed = int | float | str

_LOW_32_BITS = 0xFFFFFFFF
_MULBERRY_STEP = 0x6D2B79F5
_FNV_OFFSET, _FNV_PRIME = 2166136261, 16777619


class RandomSource:
    """A random number generator. A seed has the same output on every machine and Python version.

    `state` is a 32-bit number. Pass it as the seed of a new generator to continue from the same
    point. Without a seed, `state` is `None` and the numbers come from the operating system.

    >>> dice = RandomSource(1)
    >>> [dice.randint(1, 6) for _ in range(6)]
    [4, 1, 4, 6, 6, 2]
    """

    __slots__ = ("state",)

    def __init__(self, seed: Seed | None = None) -> None:
        self.state = None if seed is None else _first_state(seed)

    def random(self) -> float:
        """A fraction from 0 up to, but not including, 1."""
        if self.state is None:
            import secrets  # Slow to import, and most games never draw.

            return secrets.randbits(53) / 2**53
        # This is mulberry32: the state counts up, and shifts and products scramble it.
        state = self.state = (self.state + _MULBERRY_STEP) & _LOW_32_BITS
        first = ((state ^ (state >> 15)) * (state | 1)) & _LOW_32_BITS
        second = first ^ ((first + (first ^ (first >> 7)) * (first | 61)) & _LOW_32_BITS)
        return (second ^ (second >> 14)) / 2**32

    def randrange(self, stop: int) -> int:
        """A whole number from 0 up to, but not including, `stop`."""
        if stop < 1:
            raise OptionError("there is nothing to choose from")
        if self.state is None:
            import secrets

            return secrets.randbelow(stop)
        return int(self.random() * stop)

    def randint(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + self.randrange(high - low + 1)

    def choice(self, options: Sequence[T]) -> T:
        """Return one of the options at random. An empty sequence raises `OptionError`."""
        return options[self.randrange(len(options))]

    def shuffle(self, values: list[T]) -> None:
        """Put a list in random order."""
        for last in range(len(values) - 1, 0, -1):
            other = self.randrange(last + 1)
            values[last], values[other] = values[other], values[last]


def _first_state(seed: Seed) -> int:
    """A number is cut to 32 bits. Text is hashed by FNV-1a over UTF-16, as JavaScript sees it."""
    if isinstance(seed, str):
        state = _FNV_OFFSET
        for (unit,) in struct.iter_unpack("<H", seed.encode("utf-16-le", "surrogatepass")):
            state = ((state ^ unit) * _FNV_PRIME) & _LOW_32_BITS
        return state
    if type(seed) is int or (isinstance(seed, float) and math.isfinite(seed)):
        return int(seed) & _LOW_32_BITS
    raise OptionError(f"seed must be a number or text, not {brief(seed)}")
