"""How the pieces of a ply go to their squares, as scenes for a page to play one after another.

It is worked out from the boards before and after, so a user's game gets it unasked. Where the
details of a move have a `path`, its piece goes over those squares.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NotRequired, TypedDict

from plyboard.apps.web.gestures.routes import Clicks, name_of, owner_of
from plyboard.core import FrozenBoard, manhattan
from plyboard.game import Game, Ply
from plyboard.game.game import timeline_of
from plyboard.rules import CHANCE, Position
from plyboard.rules.hooks import board_after_clicks, picture_midway

_MOST_CHANGES_PAIRED = 6  # More are a new set-up or a cascade, in which nothing simply moves.
_PAUSE_MIDWAY = 1500


class Scene(TypedDict):
    """A `Scene` of `stage-types.js`."""

    slides: list[list[str]]
    sound: NotRequired[str]
    svg: NotRequired[str]
    hold: NotRequired[int]


def last_motion(
    game: Game[Any], look: Mapping[str, Any], *, with_pictures: bool
) -> dict[str, Any] | None:
    """The `Motion` of the last move, if it is the last thing that a player did."""
    ply = game.last_ply
    if ply is None or ply.action:
        return None
    plies = timeline_of(game).plies
    rolls = next(count for count, each in enumerate(reversed(plies)) if each.player != CHANCE)
    scenes = _scenes(ply, look, with_pictures=with_pictures)
    if not rolls and "hold" not in scenes[-1]:
        scenes[-1].pop("svg", None)  # The game's own picture shows the same.
    return {"from_plies": len(plies) - rolls - 1, "scenes": scenes}


def steps(position: Position[Any], clicked: Sequence[str]) -> dict[int, Scene]:
    """The parts of a move that its picture shows one by one, by the clicks that each has taken."""
    before = board_after_clicks(position, ()) if clicked else None
    scenes: dict[int, Scene] = {}
    for count in range(2, len(clicked) + 1):
        after = board_after_clicks(position, clicked[:count])
        if before is not None and after is not None and after != before:
            scenes[count] = _step(before, after, *clicked[count - 2 : count])
        before = after
    return scenes


def _scenes(ply: Ply[Any], look: Mapping[str, Any], *, with_pictures: bool) -> list[Scene]:
    position, coords = ply.before, ply.before.coords(ply.move)
    if midway := picture_midway(position, ply.move, look):
        return [{"slides": [], "svg": midway, "hold": _PAUSE_MIDWAY, "sound": "end"}]
    parts = steps(position, coords)
    if with_pictures:
        for count, scene in parts.items():
            scene["svg"] = position.svg(**look, clicked=coords[:count])
    return list(parts.values()) or [{"slides": list(_slides(ply, coords))}]


def _step(before: FrozenBoard[Any], after: FrozenBoard[Any], origin: str, target: str) -> Scene:
    """One piece's step. A piece that it hits may turn up elsewhere, as on backgammon's bar."""
    victim = owner_of(before[target])
    elsewhere = [coord for coord in _changed(before, after) if coord not in (origin, target)]
    sent = [[target, coord] for coord in elsewhere if victim and owner_of(after[coord]) == victim]
    return {"slides": [[origin, target], *sent], "sound": "hit" if elsewhere else "clack"}


def _slides(ply: Ply[Any], coords: Clicks) -> Iterator[list[str]]:
    """The squares over which each piece goes, those of the move's own piece first."""
    before, after = ply.before.to_board(), ply.after.to_board()
    changed = _changed(before, after)
    left = {at: _kind(before[at]) for at in changed if before[at] is not None}
    came = {at: _kind(after[at]) for at in changed if after[at] is not None}
    for coord in changed:
        if left.get(coord) == came.get(coord):  # The piece is the same, with other data.
            del left[coord], came[coord]
    if len(coords) > 1 and coords[0] in left and coords[-1] in came:
        (name, owner), (new_name, new_owner) = left[coords[0]], came[coords[-1]]
        is_promoted = owner is not None and (name, owner) not in came.values()
        if owner == new_owner and (name == new_name or is_promoted):
            del left[coords[0]], came[coords[-1]]
            yield _route(ply, coords)
    if len(changed) > _MOST_CHANGES_PAIRED:
        return
    for target, kind in came.items():
        _, owner = kind
        is_refill = owner is None and len(coords) > 1  # So are the gems that fall after a swap.
        origins = [coord for coord in left if left[coord] == kind]
        if origins and not is_refill:
            origin = min(origins, key=lambda coord: manhattan(coord, target))
            del left[origin]
            yield [origin, target]


def _route(ply: Ply[Any], coords: Clicks) -> list[str]:
    path = getattr(ply.details, "path", None)
    if not isinstance(path, tuple | list) or not path or path[-1] != coords[-1]:
        return list(coords)
    return [coords[0], *(path[1:] if path[0] == coords[0] else path)]


def _changed(before: FrozenBoard[Any], after: FrozenBoard[Any]) -> list[str]:
    if (before.rows, before.cols, before.holes) != (after.rows, after.cols, after.holes):
        return []
    old, new = dict(before.items()), dict(after.items())
    return [coord for coord in old | new if old.get(coord) != new.get(coord)]


def _kind(item: object) -> tuple[str, str | None]:
    return name_of(item), owner_of(item)
