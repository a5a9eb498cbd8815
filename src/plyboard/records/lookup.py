"""Which record formats there are, and which of them a file or a game has.

A format's code is imported only when `handler_named` asks for it, so no game imports its formats.
"""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import Any

from plyboard.core import checks
from plyboard.errors import OptionError, ParseError
from plyboard.game import Game
from plyboard.game.catalog import BUILT_IN
from plyboard.game.entry import FileFormat, resolve
from plyboard.records.decoding import COMPRESSIONS

_SNIFFED = 20_000  # The characters in which a signature is looked for.
_SAVE = FileFormat("json", (".json",), r'\A\s*\{\s*"', "plyboard.records.saved:SAVE")
# Where signatures overlap, the later game's is the narrower one, so it is tried first.
FORMATS = {each.name: each for entry in reversed(BUILT_IN) for each in entry.file_formats}
FORMATS = {"json": _SAVE, **FORMATS}


def handler_named(name: str) -> Any:
    """The `Format` that has this name."""
    return resolve(FORMATS[checks.one_of("format", name, FORMATS)].handler)


def format_of_path(file: object) -> str | None:
    """The format that the suffix of a path or an open file names."""
    name = file if isinstance(file, str | os.PathLike) else getattr(file, "name", None)
    if not isinstance(name, str | os.PathLike):
        return None
    path = Path(os.fspath(name).lower())
    suffix = (path.with_suffix("") if path.suffix in COMPRESSIONS else path).suffix
    return next((each.name for each in FORMATS.values() if suffix in each.suffixes), None)


def refined(name: str | None, head: str) -> str | None:
    """The format of a file whose suffix says `name`, unless its start shows a narrower one."""
    narrower = (each for each in FORMATS.values() if name and each.refines == name)
    return next(
        (each.name for each in narrower if re.search(each.signature, head[:_SNIFFED])), name
    )


def format_of_text(head: str) -> str:
    """The format whose signature the start of a file has."""
    for each in FORMATS.values():
        if re.search(each.signature, head[:_SNIFFED]):
            return each.name
    raise ParseError(f"cannot tell the file's format; name it as one of {checks.listed(FORMATS)}")


def formats_of(game: Game[Any]) -> list[str]:
    """The formats that can hold a game, with its usual one first."""
    listed = (name for entry in BUILT_IN if entry.name == game.name for name in entry.formats)
    return [*(name for name in listed if handler_named(name).holds(game)), "json"]


def handler_for(game: Game[Any], name: str | None) -> Any:
    """The named `Format` if it can hold a game, or else the game's usual one."""
    own = formats_of(game)
    if name is not None and checks.one_of("format", name, FORMATS) not in own:
        raise OptionError(
            f"this game cannot be written as {name}; choose from {checks.listed(own)}"
        )
    return handler_named(name or own[0])
