"""What the registry knows of a game without importing it."""

import importlib
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple

from plyboard.game.game import Game
from plyboard.game.options import option_names


class FileFormat(NamedTuple):
    """What is known of a record format before its code is imported."""

    name: str
    suffixes: tuple[str, ...]
    signature: str | None
    """A pattern that is found near the start of its files, if there is one."""
    handler: str
    """The `module:name` of its `Format`, or of the class that makes one of `text_format`."""
    refines: str | None = None
    """A format whose suffix the files of this one often have."""
    text_format: object = None
    """The `TextFormat` that a user registered."""
    is_reserved: bool = True
    """Whether users' formats may not have its name or a suffix. One that we add later gives way to
    theirs, since a released program may have taken them."""


class ForeignSave(NamedTuple):
    """Another program's JSON: the keys that identify it, and the function that loads it."""

    keys: tuple[str, ...]
    loader: str


@dataclass(frozen=True, repr=False)
class GameEntry:
    """A registered game. Its code is imported when one of the properties is first read."""

    _unpromised: ClassVar = ("file_formats", "foreign_saves", "has_class_named")

    name: str
    _source: str | type[Game[Any]]
    # A user's format need not be hashable, and an entry is.
    file_formats: tuple[FileFormat, ...] = field(default=(), hash=False)
    foreign_saves: tuple[ForeignSave, ...] = ()

    @property
    def cls(self) -> type[Game[Any]]:
        """The game's class."""
        return resolve(self._source) if isinstance(self._source, str) else self._source

    @property
    def variants(self) -> tuple[str, ...]:
        """The names that its `variant` option takes, with the default first."""
        return self.cls.variants

    @property
    def options(self) -> tuple[str, ...]:
        """The names of its options."""
        return option_names(self.cls)

    @property
    def formats(self) -> tuple[str, ...]:
        """The names of its record formats, not counting the JSON save that every game has."""
        return tuple(each.name for each in self.file_formats)

    def has_class_named(self, name: str) -> bool:
        """Whether its class has this qualified name.

        The reference is asked first, since the module may be halfway through its import.
        """
        if isinstance(self._source, str) and self._source.endswith(f":{name}"):
            return True
        return self.cls.__qualname__ == name

    def __repr__(self) -> str:
        return f"GameEntry({self.name!r})"


def resolve(reference: str) -> Any:
    """The object that `"module:name"` refers to. A reference never comes from a user's data."""
    module, _, name = reference.partition(":")
    return getattr(importlib.import_module(module), name)
