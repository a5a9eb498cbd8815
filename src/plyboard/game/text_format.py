"""`TextFormat`: a file format that the author of a game defines, and the checks of its names."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from plyboard.core import checks
from plyboard.errors import OptionError
from plyboard.game.entry import FileFormat
from plyboard.game.game import Game

G = TypeVar("G", bound=Game[Any])

_ADAPTER = "plyboard.records.text_adapter:TextAdapter"
# These tell how a file is packed, or that it is a game's code.
_RESERVED_SUFFIXES = (".bz2", ".gz", ".py", ".xz", ".zip", ".zst")


class TextFormat(ABC, Generic[G]):
    """The base class of a file format for your own game. It stores tags and one line of moves.

    Subclass it, and pass an instance to `register`. Your class converts only the text of one game.
    `plyboard.read` and `plyboard.write` handle files, compression, encodings and limits.
    """

    name: str
    """The format's name, such as `"ggf"`, which callers pass as `format=`."""
    suffixes: Sequence[str] = ()
    """The suffixes of its files, such as `(".ggf",)`, with the usual one first."""

    @abstractmethod
    def parse(self, text: str) -> tuple[G, Mapping[str, str]]:
        """Parse one game. Return the game with its moves played, and its tags.

        Raise any exception to report a bad game. The lines of `text` are separated by line feeds,
        and there is no blank line at either end.
        """

    @abstractmethod
    def dump(self, game: G, tags: Mapping[str, str]) -> str:
        """Return the text of a game and its tags.

        Raise `OptionError` if the format cannot hold the game.
        """

    def starts_game(self, line: str, previous: str) -> bool:
        """Whether a new game starts at `line`. Override this if a file can hold several games.

        `previous` is the line before it. Neither line has trailing white space.
        """
        return False


def file_formats(given: object, others: Iterable[FileFormat]) -> tuple[FileFormat, ...]:
    """The registry's entries for some `TextFormat`s, which share no name or suffix with others."""
    others = list(others)
    added: list[FileFormat] = []
    for each in checks.collection("formats", given):
        entry = _file_format(each)
        _check_is_free(entry, [*others, *added])
        added.append(entry)
    return tuple(added)


def _file_format(given: object) -> FileFormat:
    if not isinstance(given, TextFormat):
        raise OptionError(f"formats takes instances of TextFormat, not {checks.brief(given)}")
    name = getattr(given, "name", None)
    if not (isinstance(name, str) and re.fullmatch(r"\w[\w-]*", name)):
        raise OptionError(f"{type(given).__name__} needs a name of letters, digits and underscores")
    suffixes = checks.collection(f"the suffixes of {name}", given.suffixes)
    for suffix in suffixes:
        if not (isinstance(suffix, str) and re.fullmatch(r"\.[\w-]+", suffix)):
            raise OptionError(f"a suffix is a dot and one word, not {checks.brief(suffix)}")
    return FileFormat(name, tuple(map(str.lower, suffixes)), None, _ADAPTER, text_format=given)


def _check_is_free(new: FileFormat, others: Sequence[FileFormat]) -> None:
    if any(other.name == new.name for other in others):
        raise OptionError(f"the name {new.name!r} is taken by another format")
    owners = {suffix: other.name for other in others for suffix in other.suffixes}
    for suffix in new.suffixes:
        if suffix in owners:
            raise OptionError(f"the suffix {suffix} is taken by the format {owners[suffix]}")
        if suffix in _RESERVED_SUFFIXES:
            raise OptionError(f"the suffix {suffix} is taken by compressed files or by code")
