"""One move or action in words, by itself: for a move list, a hint or a button."""

from __future__ import annotations

import re
from typing import Any

from plyboard.apps.web.wording.names import square_text
from plyboard.core import Item
from plyboard.core.coords import is_coord
from plyboard.rules import Action, Position
from plyboard.rules.action import RESIGN

Label = dict[str, Any]
"""The `Label` of `wording-types.js`."""

_COORD = re.compile(r"\d+\|\d+")
_TWO_COORDS = re.compile(r"(\d+\|\d+)[-x](\d+\|\d+)")
_HAS_ARGS_FOR_PROGRAMS = ("agree-draw", "abandon", "mark-dead", "set-turn", "set-up")


def move_label(position: Position[Any], move: object, text: str) -> Label:
    """A move whose notation is `text`. Where that is for programs, the label has other words."""
    coords = position.coords(move)
    if len(coords) == 2 and coords[0] == coords[1]:
        slots = {"square": square_text(position, coords[0])}
        return {"text": text, "key": "label-stay", "slots": slots}
    if len(coords) == 2 and getattr(move, "kind", None) == "pass":
        key = f"label-{outcome_of_pass(position, move) or 'pass'}"
        return {"text": text, "key": key, "slots": _ends(position, *coords)}
    if (ends := _TWO_COORDS.fullmatch(text)) and (label := _by_pieces(position, *ends.groups())):
        return {"text": _without_coords(position, text), **label}
    return {"text": _without_coords(position, text)}


def outcome_of_pass(position: Position[Any], move: object) -> str | None:
    """Whether a move is a pass that ends as a `goal` or an `interception`, and which."""
    if getattr(move, "kind", None) != "pass":
        return None
    kind = getattr(position.describe(move), "kind", None)
    return kind if kind in ("goal", "interception") else None


def action_label(position: Position[Any], action: Action) -> Label:
    """An action, with as much of its arguments as matters to a player."""
    name, args = action.name, [str(arg) for arg in action.args]
    if name == RESIGN and args and args[0] != "resignation":
        return term_label(args[0])
    if name == "concede" and args:
        return term_label(f"{name}-{args[0]}")
    if name == RESIGN or name in _HAS_ARGS_FOR_PROGRAMS or not args:
        return term_label(name)
    detail = " ".join(square_text(position, arg) if is_coord(arg) else arg for arg in args)
    return {
        "text": f"{name} {detail}",
        "key": "label-action",
        "terms": {"action": name},
        "slots": {"detail": detail},
    }


def term_label(name: str) -> Label:
    """A label that is just the name of something in a game."""
    return {"text": name, "term": name}


def item_name(item: object) -> str:
    """What a view calls something that stands on a board."""
    return item.name if isinstance(item, Item) else str(item)


def _by_pieces(position: Position[Any], origin: str, target: str) -> Label | None:
    """A move between two squares that have no names, told by what stands on them."""
    board = position.to_board()
    if not (board.has_coord(origin) and board.has_coord(target)) or board.is_empty(origin):
        return None
    piece, other = board[origin], board[target]
    owner, other_owner = getattr(piece, "owner", None), getattr(other, "owner", None)
    if other is not None and owner is None and other_owner is None:
        key = "label-swap"
    elif other_owner not in (None, owner):
        key = "label-attack"
    else:
        key = "label-go"
    terms = {"piece": item_name(piece), "other": "" if other is None else item_name(other)}
    return {"key": key, "terms": terms, "slots": _ends(position, origin, target)}


def _ends(position: Position[Any], origin: str, target: str) -> dict[str, str]:
    return {"from": square_text(position, origin), "to": square_text(position, target)}


def _without_coords(position: Position[Any], text: str) -> str:
    return _COORD.sub(lambda coord: square_text(position, coord[0]), text)
