"""The board's JavaScript as text, since a widget has no folder to load it from."""

from __future__ import annotations

import re
from functools import cache

from plyboard.apps.web.host import BoardHost

# The statement starts a line, which tells it from a comment that imports types.
_IMPORT = re.compile(r'^(?:import |(?:import|export) [^;"]+ from )"\./([\w-]+\.js)";', re.MULTILINE)


def source_of(name: str) -> str:
    """The text of one of the board's modules."""
    return (BoardHost.assets / name).read_text("utf-8")


@cache
def modules_of(name: str) -> dict[str, str]:
    """The sources of a module and of all that it needs, by name, each after those it imports."""
    source = source_of(name)
    needed: dict[str, str] = {}
    for imported in _IMPORT.findall(source):
        needed |= modules_of(imported)
    return needed | {name: source}
