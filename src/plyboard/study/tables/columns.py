"""Which columns a table may have, and of what type each is."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from plyboard.core import checks
from plyboard.errors import OptionError
from plyboard.game.catalog import DECIMAL_TAGS, WHOLE_NUMBER_TAGS
from plyboard.study.notices import Notice

Per = Literal["game", "ply"]
Columns = dict[str, list[Any]]

_TYPES = {
    **dict.fromkeys(("game", "plies", "ply", "wins_in", "key"), int),
    **dict.fromkeys(("clock", "evaluation"), float),
}
PLACE = ("file", "game")
MEMBER = "member"
OF_GAME = ("plies", "winner", "reason")
OF_NOTES = ("clock", "evaluation", "wins_in", "remark")
OF_POSITION = ("position", "key")
OF_PLY = ("ply", "player", "move", "text", *OF_NOTES)

_USUAL = {"game": (*PLACE, *OF_GAME, "error"), "ply": (*PLACE, *OF_PLY, *OF_POSITION)}
ALLOWED = {
    "game": (*_USUAL["game"], *OF_POSITION, MEMBER),
    "ply": (*_USUAL["ply"], *OF_GAME, MEMBER),
}
_OURS = frozenset((*ALLOWED["game"], *ALLOWED["ply"]))


@dataclass(frozen=True)
class Layout:
    """What a table has a row for, and the names of its columns."""

    per: Per
    columns: tuple[str, ...]

    @property
    def needs_moves(self) -> bool:
        """Whether the games must be played."""
        return self.per == "ply" or any(
            not is_tag(name) for name in {*self.columns} - {*PLACE, MEMBER}
        )


class Rows(NamedTuple):
    """Some columns, with what was noticed and the names of all tags that the games have."""

    columns: Columns
    notices: list[Notice]
    tag_names: set[str]
    bad_games: int = 0


def checked_layout(per: Per, columns: object) -> Layout:
    """The layout that a user asks for. With no `columns` it has the usual ones, without tags."""
    checks.one_of("per", per, ALLOWED)
    if columns is None:
        return Layout(per, _USUAL[per])
    names = [
        checks.instance("a column", each, str) for each in checks.collection("columns", columns)
    ]
    if not names or len(set(names)) < len(names):
        raise OptionError(f"columns must name one or more, each once; not {checks.brief(names)}")
    for name in names:
        if name in _OURS and name not in ALLOWED[per]:
            choices = checks.listed(ALLOWED[per])
            raise OptionError(f"a row per {per} has no {name}; choose from {choices}, or any tag")
    return Layout(per, tuple(names))


def is_tag(name: str) -> bool:
    """Whether a column's name is none of ours."""
    return name not in _OURS


def type_of(name: str) -> type:
    """`int`, `float` or `str`. It goes by the name alone, so that all pieces of a table agree."""
    if re.fullmatch(WHOLE_NUMBER_TAGS, name):
        return int
    return float if re.fullmatch(DECIMAL_TAGS, name) else _TYPES.get(name, str)
