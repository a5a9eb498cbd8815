"""Checks of options and arguments, so that every game refuses them in the same words."""

import math
import reprlib
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, TypeVar

from plyboard.errors import OptionError

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., object])

_brief = reprlib.Repr()
_brief.maxstring = _brief.maxother = 100


def brief(value: object) -> str:
    """A `repr` for messages: short however long or deeply nested the value is."""
    try:
        return _brief.repr(value)
    except ValueError:  # An integer with more digits than Python will print.
        return "a huge number"


def one_of(name: str, value: object, choices: Collection[T]) -> T:
    """The choice that equals `value`."""
    for choice in choices:
        if isinstance(value, type(choice)) and value == choice:
            return choice
    message = f"unknown {name} {brief(value)}; choose from {listed(choices)}"
    raise OptionError(message, tuple(choices))


def one_or_all(name: str, value: object, choices: Collection[T]) -> Collection[T]:
    """The choice that equals `value` alone, or all the choices if it is `None`."""
    return choices if value is None else (one_of(name, value, choices),)


def whole_number(name: str, value: object, low: int, high: int) -> int:
    """`value`, if it is an integer from `low` to `high`."""
    if isinstance(value, int) and not isinstance(value, bool) and low <= value <= high:
        return value
    raise OptionError(f"{name} must be a whole number from {low} to {high}, not {brief(value)}")


def number(name: str, value: object, low: float, high: float = math.inf) -> float:
    """`value`, if it is a number from `low` to `high`."""
    if isinstance(value, int | float) and not isinstance(value, bool) and low <= value <= high:
        return value
    span = f"of at least {low}" if high == math.inf else f"from {low} to {high}"
    raise OptionError(f"{name} must be a number {span}, not {brief(value)}")


def own_number(value: Any) -> Any:
    """Python's own number for one of NumPy's, such as a table's row has. All else is left alone."""
    is_foreign = type(value).__module__ == "numpy" and getattr(value, "shape", None) == ()
    return value.item() if is_foreign else value


def flag(name: str, value: object) -> bool:
    """`value`, if it is `True` or `False`."""
    if isinstance(value, bool):
        return value
    raise OptionError(f"{name} must be true or false, not {brief(value)}")


def instance(name: str, value: object, kind: type[T]) -> T:
    """`value`, if it is a `kind`."""
    if isinstance(value, kind):
        return value
    article = "an" if kind.__name__[0] in "AEIOUaeiou" else "a"
    wanted = "text" if kind is str else f"{article} {kind.__name__}"
    raise OptionError(f"{name} must be {wanted}, not {brief(value)}")


def function(name: str, value: F) -> F:
    """`value`, if it can be called."""
    if callable(value):
        return value
    raise OptionError(f"{name} must be a function, not {brief(value)}")


def collection(name: str, value: object) -> list[Any]:
    """The members of `value`, if it is an iterable other than text."""
    if isinstance(value, Iterable) and not isinstance(value, str | bytes):
        return list(value)
    raise OptionError(f"{name} must be a list, not {brief(value)}")


def mapping(name: str, value: object, keys: Collection[str] | None = None) -> dict[Any, Any]:
    """A copy of `value`, if it is a mapping that has no keys but `keys`, where those are given."""
    if not isinstance(value, Mapping):
        raise OptionError(f"{name} must be a mapping, not {brief(value)}")
    if keys is not None:
        for key in value:
            one_of(f"{name} key", key, keys)
    return dict(value)


def listed(values: Iterable[object]) -> str:
    """Values for a message, with commas between."""
    return ", ".join(map(str, values)) or "(none)"
