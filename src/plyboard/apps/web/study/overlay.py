"""What an analysis puts on the board: its candidates, or the position some way down a line."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from plyboard.core import checks
from plyboard.errors import OptionError
from plyboard.game import Game
from plyboard.game.game import timeline_of

MAX_LINE_LENGTH = 24
"""The most moves of a suggested line that a page receives, and that it may show or keep."""
MAX_CANDIDATES = 3
"""The number of moves that an analysis in the browser ranks."""

_DRAWN = ("candidates", "ownership")


class Overlay(NamedTuple):
    """The game to show, and more options for its picture."""

    game: Game[Any]
    look: Mapping[str, Any]


def position_id(game: Game[Any]) -> str:
    """A name for a game's present position, which lasts as long as this process."""
    return f"{timeline_of(game).ply_count} {hash(game.position.key)}"


def overlay(message: Mapping[str, Any], game: Game[Any], drawn: Mapping[str, Any]) -> Overlay:
    """What the `study` of a message asks for. Nobody can move in a game other than `game`."""
    study = _study_of(message, game)
    if line := read_line(study.get("line", ())):
        further = game.copy()
        for move in line:
            further.play(move)
        return Overlay(further, {})
    look = checks.mapping("the look of a study", study.get("look", {}), _DRAWN)
    _at_most("candidates", look.get("candidates", ()), MAX_CANDIDATES)
    return Overlay(game, {**drawn, **look})


def shows_a_line(message: Mapping[str, Any], game: Game[Any]) -> bool:
    """Whether the page that sent a message shows a suggested line in place of a game."""
    return bool(_study_of(message, game).get("line"))


def read_line(given: object) -> list[str]:
    """The moves of a suggested line, as a message has them."""
    moves = _at_most("a line", given, MAX_LINE_LENGTH)
    return [checks.instance("a move of a line", move, str) for move in moves]


def _study_of(message: Mapping[str, Any], game: Game[Any]) -> Mapping[str, Any]:
    """A page keeps sending what it wants drawn, so what is of another position is skipped."""
    study = checks.mapping("study", message.get("study") or {})
    return study if study and study.get("position") == position_id(game) else {}


def _at_most(name: str, given: object, most: int) -> Sequence[object]:
    items = checks.collection(name, given)
    if len(items) > most:
        raise OptionError(f"{name} may have at most {most} moves, not {len(items):,}")
    return items
