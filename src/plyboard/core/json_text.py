"""JSON as people save it, and any value as plain JSON data."""

from __future__ import annotations

import dataclasses
import json
from collections.abc import Iterable, Mapping
from enum import Enum
from typing import Any

from plyboard.core.checks import brief
from plyboard.errors import ParseError

MAX_JSON_SIZE = 16_000_000
"""The most characters that a save or a board's JSON may have."""

_BYTE_ORDER_MARK = "\ufeff"
_END_PADDING = "\x1a\0"  # Old programs end a file with Ctrl-Z, or pad it with zeros.
_SCALARS = frozenset({type(None), bool, int, float, str})


def parse_json(text: str | bytes, limit: int = MAX_JSON_SIZE) -> Any:
    """The value of a JSON text, in UTF-8, -16 or -32 or Windows-1252, with or without a BOM."""
    if not isinstance(text, str | bytes | bytearray):
        raise ParseError(f"expected JSON text, not {brief(text)}")
    if len(text) > limit:
        raise ParseError(f"the JSON is over the limit of {limit:,} characters")
    try:
        source = text if isinstance(text, str) else _decode(text)
        source = source.lstrip(_BYTE_ORDER_MARK).rstrip(_END_PADDING)
        return json.loads(source, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise ParseError(f"not valid JSON: {error.msg}", error.lineno, error.colno) from None
    except RecursionError:
        raise ParseError("the JSON is nested too deeply") from None
    except ValueError as error:
        raise ParseError(f"not valid JSON: {error}") from None


def _decode(data: bytes | bytearray) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8":
            raise
        return data.decode("cp1252")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """An object's dict. A repeated key is refused, where `json` would silently keep the last."""
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"the key {brief(key)} appears twice")
        found[key] = value
    return found


def to_plain(value: object) -> Any:
    """A value as lists, dicts and scalars. What has no such form becomes its `str`."""
    # Views are mostly made of these exact types, which are quicker to test than abstract ones.
    if type(value) in _SCALARS:
        return value
    if type(value) is list or type(value) is tuple:
        return list(map(to_plain, value))
    if type(value) is dict:
        return _plain_mapping(value)
    if isinstance(value, Enum):
        return to_plain(value.value)
    if isinstance(value, str | int | float):
        return value
    if dataclasses.is_dataclass(value):
        return {
            each.name: to_plain(getattr(value, each.name)) for each in dataclasses.fields(value)
        }
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        return to_plain(value._asdict())
    if isinstance(value, Mapping):
        return _plain_mapping(value)
    if isinstance(value, set | frozenset):
        return sorted(map(to_plain, value), key=str)
    if isinstance(value, Iterable):
        return list(map(to_plain, value))
    return str(value)


def _plain_mapping(mapping: Mapping[Any, object]) -> dict[str, Any]:
    return {str(key): to_plain(each) for key, each in mapping.items()}
