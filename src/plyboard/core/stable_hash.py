"""A hash of a value that is the same in every process, as Python's own is not."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator, Mapping, Set
from enum import Enum

from plyboard.core.base_board import BaseBoard, shape_of


def digest(data: bytes) -> int:
    """64 bits of a hash of some bytes."""
    from hashlib import blake2b

    return int.from_bytes(blake2b(data, digest_size=8).digest())


def stable_hash(value: object) -> int:
    """A 64-bit hash that is equal for equal values."""
    return digest(_spelled(value).encode(errors="surrogatepass"))


def as_key(hashed: int) -> int:
    """63 bits of a hash, which fit the signed integers of tables and databases."""
    return hashed >> 1


def _spelled(value: object) -> str:
    """A value as text that depends on no address, and on no order that equality overlooks."""
    if isinstance(value, int):
        return hex(value)  # Python refuses to write a very long number in decimal.
    if isinstance(value, str):
        return str.__repr__(value)
    if isinstance(value, float):
        return hex(int(value)) if value.is_integer() else value.hex()
    if value is None or isinstance(value, bytes):
        return repr(value)
    if isinstance(value, tuple | list):
        return f"({','.join(map(_spelled, value))})"
    if isinstance(value, Set):
        return f"{{{','.join(sorted(map(_spelled, value)))}}}"
    return _spelled(_parts(value))


def _parts(value: object) -> object:
    """What an object is compared by. For one of an unknown class, that is what it pickles."""
    if isinstance(value, BaseBoard):
        return shape_of(value), dict(value.items())
    if isinstance(value, Mapping):
        return frozenset((_spelled(key), _spelled(each)) for key, each in value.items())
    if isinstance(value, Enum):
        return value.name
    if name := getattr(value, "__qualname__", None):  # It is a class or a function.
        return name
    if dataclasses.is_dataclass(value):
        compared = [getattr(value, each.name) for each in dataclasses.fields(value) if each.compare]
        return type(value).__qualname__, compared
    pickled = value.__reduce_ex__(4)
    return [list(part) if isinstance(part, Iterator) else part for part in pickled]
