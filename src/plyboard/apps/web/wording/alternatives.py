"""Moves that start and end on the same squares, each told by what sets it apart from the others."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from plyboard.apps.web.cutouts import Cutouts
from plyboard.apps.web.wording.names import square_text
from plyboard.apps.web.wording.plies import Label, item_name, term_label
from plyboard.rules import Position

_MOST_SQUARES_NAMED = 4
_GROUND = "#e9d9b6"  # A black piece needs it on a dark page.


class _Alternative(NamedTuple):
    """A move, with the squares that make it and the positions around it."""

    move: object
    coords: tuple[str, ...]
    before: Position[Any]
    after: Position[Any]


def alternative_labels(position: Position[Any], moves: Sequence[object]) -> list[Label]:
    """A label for each of several moves with the same ends. No two of them read alike."""
    alternatives = [
        _Alternative(move, position.coords(move), position, position.after(move)) for move in moves
    ]
    parts: list[list[Label]] = [[] for _ in moves]
    for aspect in _ASPECTS:
        told = aspect(alternatives)
        longer = [[*own, part] for own, part in zip(parts, told, strict=False)]
        if _count_distinct(longer) > _count_distinct(parts):
            parts = longer
        if _count_distinct(parts) == len(moves):
            break
    return [_joined(each, own) for each, own in zip(alternatives, parts, strict=True)]


def _joined(alternative: _Alternative, parts: list[Label]) -> Label:
    label: Label = {"text": alternative.before.format_move(alternative.move), "parts": parts}
    if any(part.pop("is_pictured", False) for part in parts):
        mover, target = alternative.before.turn, alternative.coords[-1]
        pieces = Cutouts(alternative.after.svg(view=mover))
        if picture := pieces.alone(target, ground=_GROUND):
            label["picture"] = picture
    return label


def _count_distinct(parts: list[list[Label]]) -> int:
    return len(set(map(repr, parts)))


# Each aspect gives a part of each move's label, or none at all if it does not apply.


def _by_kind(alternatives: list[_Alternative]) -> list[Label]:
    """Such as a move and a pass."""
    kinds = [getattr(each.move, "kind", None) for each in alternatives]
    named = [kind for kind in kinds if isinstance(kind, str)]
    return list(map(term_label, named)) if named == kinds else []


def _by_promotion(alternatives: list[_Alternative]) -> list[Label]:
    """The piece that each chooses. If there is but one to choose, the choice is yes or no."""
    names = list(map(_promotion, alternatives))
    has_choice_of_pieces = len(set(names) - {None}) > 1

    def part(name: str | None) -> Label:
        if name is None:
            return term_label("no-promotion")
        return term_label(name if has_choice_of_pieces else "promote")

    return [{**part(name), "is_pictured": True} for name in names]


def _promotion(alternative: _Alternative) -> str | None:
    """The name of the piece that a move leaves on its last square, if that is a new one."""
    move, coords, before, after = alternative
    moved, landed = before.to_board()[coords[0]], after.to_board()[coords[-1]]
    if landed is None:  # It has been blown up, say, so only the move can tell.
        promotion = getattr(move, "promotion", None)
        return promotion if isinstance(promotion, str) else None
    is_same = moved is not None and item_name(landed) == item_name(moved)
    return None if is_same else item_name(landed)


def _by_captures(alternatives: list[_Alternative]) -> list[Label]:
    def part(alternative: _Alternative) -> Label:
        taken = _captured(alternative)
        if len(taken) > _MOST_SQUARES_NAMED:
            return {"text": "", "key": "label-capture-many", "slots": {"count": len(taken)}}
        return _with_squares("label-capture" if taken else "label-no-capture", alternative, taken)

    return list(map(part, alternatives))


def _captured(alternative: _Alternative) -> list[str]:
    """The squares that lose their pieces, other than by those moving away."""
    _, coords, before, after = alternative
    board = after.to_board()

    def is_lost(coord: str, item: object) -> bool:
        owner = getattr(item, "owner", None)
        has_moved = coord in coords and owner == before.turn
        return not has_moved and getattr(board[coord], "owner", None) != owner

    return [coord for coord, item in before.to_board().items() if is_lost(coord, item)]


def _by_route(alternatives: list[_Alternative]) -> list[Label]:
    def part(alternative: _Alternative) -> Label:
        stops = list(dict.fromkeys(alternative.coords[1:-1]))
        return _with_squares("label-via" if stops else "label-direct", alternative, stops)

    return list(map(part, alternatives))


def _by_notation(alternatives: list[_Alternative]) -> list[Label]:
    return [{"text": each.before.format_move(each.move)} for each in alternatives]


def _with_squares(key: str, alternative: _Alternative, coords: list[str]) -> Label:
    squares = ", ".join(square_text(alternative.before, coord) for coord in coords)
    return {"text": "", "key": key, "slots": {"squares": squares}}


_ASPECTS: tuple[Callable[[list[_Alternative]], list[Label]], ...] = (
    _by_kind,
    _by_promotion,
    _by_captures,
    _by_route,
    _by_notation,
)
