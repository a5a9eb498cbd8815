"""Boards of `Item` as JSON, both ways."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from plyboard.core import checks
from plyboard.core.geometry import Geometry
from plyboard.core.item import Item, Movement
from plyboard.core.json_text import parse_json, to_plain
from plyboard.errors import OptionError, ParseError, PlyboardError

B = TypeVar("B")


def dump(shape: Geometry, items: Iterable[tuple[str, object]]) -> str:
    """The JSON of a board's shape and items. An item that would not come back equal is refused."""
    data = {
        "rows": shape.rows,
        "cols": shape.cols,
        "holes": sorted(shape.holes),
        "items": {coord: _item_data(coord, item) for coord, item in items},
    }
    return json.dumps(data)


def _item_data(coord: str, item: object) -> dict[str, Any]:
    if type(item) is not Item:
        raise OptionError(f"only plain Items can be JSON; {coord} holds {checks.brief(item)}")
    try:
        survives = json.loads(json.dumps(item.data, allow_nan=False)) == item.data
    except (TypeError, ValueError, RecursionError):
        survives = False
    if not survives:
        raise OptionError(f"the data of the item on {coord} is not JSON: {checks.brief(item.data)}")
    return {key: value for key, value in to_plain(item).items() if value is not None}


def load(text: str | bytes, board_class: Callable[..., B]) -> B:
    """The board of a JSON text."""
    data = parse_json(text)
    try:
        data = checks.mapping("the board", data, ("rows", "cols", "holes", "items"))
        items = checks.mapping("items", data.get("items", {}))
        return board_class(
            data.get("rows", 0),
            data.get("cols", 0),
            holes=data.get("holes", ()),
            items={coord: _item(f"the item on {coord}", item) for coord, item in items.items()},
        )
    except PlyboardError as error:
        raise ParseError(f"not a saved board: {error}") from None


def _item(place: str, data: object) -> Item:
    fields = checks.mapping(place, data, ("name", "owner", "movement", "data"))
    checks.instance(f"the name of {place}", fields.get("name"), str)
    if fields.get("owner") is not None:
        checks.instance(f"the owner of {place}", fields["owner"], str)
    if fields.get("movement") is not None:
        moves = checks.mapping("movement", fields["movement"], ("directions", "steps"))
        fields["movement"] = Movement(moves.get("directions", ()), moves.get("steps", 1))
    return Item(**fields)
