"""The base of the library's positions: each is a thin, immutable wrapper of an engine's `State`."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import Field, fields
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Protocol, Self, TypeVar, Unpack

from plyboard.core.frozen import Frozen, draft_class, set_fields
from plyboard.rules.hooks import PositionHooks
from plyboard.rules.position import M

if TYPE_CHECKING:
    from plyboard.drawing import Look


class EngineState(Protocol):
    """What every engine's `State` is: a hashable dataclass that knows whose turn it is.

    It is not frozen, since making one is much of a move's cost, but no code changes a state once
    it is handed on. The exception is a memo, which is a field with `init=False, compare=False`.
    """

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    @property
    def turn(self) -> str: ...


S = TypeVar("S", bound=EngineState)
P = TypeVar("P", bound="LibraryPosition[Any, Any]")


class LibraryPosition(Frozen, PositionHooks[M], Generic[S, M]):
    """A position that has the equality, the hash and the pickle of its state, less the memos."""

    if not TYPE_CHECKING:  # pyright would take the slot `turn` as leave to assign it.
        __slots__ = ("_state", "turn")
    _state: S

    def __init__(self, state: S, /) -> None:
        set_fields(self, _state=state, turn=state.turn)

    @abstractmethod
    def find(self, name: str | None = None, owner: str | None = None) -> list[str]:
        """Return the coords of the items with this name and owner, row by row. `None` matches any.

        It sees the same items as `to_board()`, but does not build a board. A name or an owner that
        the game does not have raises `OptionError`.
        """

    def count(self, name: str | None = None, owner: str | None = None) -> int:
        """Return the number of items that `find` would find."""
        return len(self.find(name, owner))

    def png(self, **look: Unpack[Look]) -> bytes:
        """Return the same picture as `svg`, as a PNG. It needs the `pictures` extra."""
        from plyboard.drawing import svg_to_png

        return svg_to_png(self.svg(**look))

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._state == other._state

    def __hash__(self) -> int:
        return hash(self._state)

    def __reduce__(self) -> tuple[Any, ...]:
        state = self._state
        arguments = [getattr(state, each.name) for each in fields(state) if each.init]
        return _unpickle, (type(self), type(state), arguments)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self


def state_of(position: LibraryPosition[S, Any]) -> S:
    """The state inside a position, for the `game` and the `formats` of the same package."""
    return position._state


def wrapper(cls: type[P]) -> Callable[[Any], P]:
    """A function that does what `cls(state)` does for a third of the work, for playing moves."""
    draft = draft_class(cls)

    def wrap(state: EngineState) -> Any:
        position = draft()
        position._state = state
        position.turn = state.turn
        position.__class__ = cls
        return position

    return wrap


def _unpickle(cls: type[P], state_class: type, arguments: list[Any]) -> P:
    return cls(state_class(*arguments))
