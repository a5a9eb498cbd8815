"""Objects that refuse assignment, for the places where a frozen dataclass is too slow to make."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import FrozenInstanceError
from typing import TYPE_CHECKING, Any, ClassVar, NoReturn, ParamSpec, TypeVar

A = ParamSpec("A")
F = TypeVar("F", bound="Frozen")


class Frozen:
    """The base of a class with `__slots__` whose objects are shared, and so must never change."""

    __slots__ = ()

    _instead_of_assigning: ClassVar[Mapping[str, str]] = {}
    """For a field that people try to assign, how to get what they wanted."""

    if not TYPE_CHECKING:  # A type checker would take `__setattr__` as leave to assign anything.

        def __setattr__(self, name: str, value: object) -> NoReturn:
            self._refuse_change(name)

        def __delattr__(self, name: str) -> NoReturn:
            self._refuse_change(name)

    def _refuse_change(self, name: str) -> NoReturn:
        message = f"cannot change {name!r}, because a {type(self).__name__} is immutable"
        advice = self._instead_of_assigning.get(name)
        raise FrozenInstanceError(f"{message}; {advice}" if advice else message)


def set_fields(target: Frozen, /, **values: object) -> None:
    """Fill the slots of a frozen object, from its `__init__`."""
    for name, value in values.items():
        object.__setattr__(target, name, value)


def builder(frozen: Callable[A, F]) -> Callable[A, F]:
    """The way to call a frozen class whose `__init__` assigns its fields as any class would."""
    cls: Any = frozen
    draft = draft_class(cls)

    def build(*args: A.args, **kwargs: A.kwargs) -> F:
        made: F = draft()
        cls.__init__(made, *args, **kwargs)
        made.__class__ = cls
        return made

    return build


def draft_class(frozen: type[Frozen]) -> Any:
    """A subclass that takes assignments, for objects that are made once a move.

    Call it for a blank object, assign the fields, and then freeze the object by setting its
    `__class__` to `frozen`. That takes about a seventh of the work of `set_fields`.
    """
    namespace = {
        "__slots__": (),
        "__init__": object.__init__,
        "__setattr__": object.__setattr__,
        "__delattr__": object.__delattr__,
    }
    return type(f"{frozen.__name__}Draft", (frozen,), namespace)
