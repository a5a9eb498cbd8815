"""Checks on the fields of a piece or a variant, which may come from JSON."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import MISSING, Field, fields
from typing import Any, ClassVar, Protocol, TypeVar

from plyboard.core import checks
from plyboard.core.checks import brief, listed
from plyboard.errors import OptionError, PlyboardError

MAX_NAME = 40
"""The most characters in the name of a variant or a piece, and in a piece's symbol."""


class _Dataclass(Protocol):
    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]


D = TypeVar("D", bound=_Dataclass)


def from_mapping(cls: type[D], data: object) -> D:
    """The dataclass of a mapping of its fields, which may leave out those that have defaults."""
    given = checks.mapping(cls.__name__, data, [each.name for each in fields(cls)])
    required = [
        each.name
        for each in fields(cls)
        if each.default is MISSING and each.default_factory is MISSING
    ]
    if missing := [name for name in required if name not in given]:
        raise OptionError(f"a {cls.__name__} needs {listed(missing)}")
    return cls(**given)


def check_short_text(name: str, value: object, *, least: int) -> None:
    """Refuse what is not a text that could serve as a label."""
    text = checks.instance(name, value, str)
    if not (least <= len(text) <= MAX_NAME and text.isprintable()):
        raise OptionError(f"{name} is {least} to {MAX_NAME} printable characters: {brief(text)}")


def distinct_texts(name: str, values: object) -> tuple[str, ...]:
    """The members of a list of texts, each once."""
    members = checks.collection(name, values)
    return tuple(dict.fromkeys(checks.instance(f"each of {name}", each, str) for each in members))


@contextmanager
def within(place: str) -> Iterator[None]:
    """Turn any of our errors into an `OptionError` that names the place."""
    try:
        yield
    except PlyboardError as error:
        raise OptionError(f"{place}: {error}") from None
