"""The changes that the page can ask for. One that is refused raises, and changes nothing."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from plyboard.apps.web.editor.drafters import new_drafter
from plyboard.apps.web.editor.pasting import checked_text, read_position
from plyboard.apps.web.editor.sheet import Sheet, piece_numbered
from plyboard.core import checks
from plyboard.errors import CoordError, IllegalMoveError

Edit = Mapping[str, Any]


def edited(sheet: Sheet, edit: Edit) -> Sheet:
    """The sheet after an edit, which has a `type`."""
    return _EDITS[checks.one_of("edit", edit.get("type"), _EDITS)](sheet, edit)


def _place(sheet: Sheet, edit: Edit) -> Sheet:
    """With `toggles`, placing a piece on its like takes that one off, unless such pieces stack."""
    drafter, draft = sheet.drafter, sheet.draft
    coord, piece = _coord(sheet, edit, "target"), piece_numbered(drafter, edit.get("piece"))
    if edit.get("toggles") and not drafter.stacks and draft.pieces.get(coord) == piece:
        return sheet.with_draft(drafter.removed(draft, coord))
    return sheet.with_draft(drafter.placed(draft, coord, piece))


def _remove(sheet: Sheet, edit: Edit) -> Sheet:
    return sheet.with_draft(sheet.drafter.removed(sheet.draft, _occupied(sheet, edit)))


def _move(sheet: Sheet, edit: Edit) -> Sheet:
    origin, target = _occupied(sheet, edit), _coord(sheet, edit, "target")
    if origin == target:
        return sheet
    return sheet.with_draft(sheet.drafter.moved(sheet.draft, origin, target))


def _clear(sheet: Sheet, edit: Edit) -> Sheet:
    return sheet.with_draft(sheet.drafter.cleared(sheet.draft))


def _restart(sheet: Sheet, edit: Edit) -> Sheet:
    return Sheet(new_drafter(type(sheet.drafter.game), sheet.drafter.usual_options()))


def _give_turn(sheet: Sheet, edit: Edit) -> Sheet:
    turn = checks.one_of("turn", edit.get("turn"), sheet.drafter.position.players)
    return sheet.with_draft(replace(sheet.draft, turn=turn))


def _set_field(sheet: Sheet, edit: Edit) -> Sheet:
    draft, value = sheet.draft, edit.get("value")
    fields = {field.key: field for field in sheet.drafter.fields(draft)}
    field = fields[checks.one_of("field", edit.get("key"), fields)]
    if value is None or not field.allows(value):
        raise IllegalMoveError(f"{field.key} cannot be {checks.brief(value)}", "bad-value")
    return sheet.with_draft(draft.with_values({field.key: value}))


def _count(sheet: Sheet, edit: Edit) -> Sheet:
    """A count goes up or down from what it is now, so that quick presses all tell."""
    draft, step = sheet.draft, checks.whole_number("by", edit.get("by"), -1, 1)
    key = checks.one_of("field", edit.get("key"), draft.values)
    return _set_field(sheet, {"key": key, "value": draft.count(key) + step})


def _read_text(sheet: Sheet, edit: Edit) -> Sheet:
    return read_position(sheet, checked_text(edit.get("text")))


def _coord(sheet: Sheet, edit: Edit, role: str) -> str:
    coord = checks.instance(role, edit.get(role), str)
    if not (coord in sheet.drafter.squares or sheet.drafter.position.to_board().has_coord(coord)):
        raise CoordError(f"{checks.brief(coord)} is not on the board")
    return coord


def _occupied(sheet: Sheet, edit: Edit) -> str:
    coord = _coord(sheet, edit, "origin")
    if coord not in sheet.drafter.standing(sheet.draft):
        raise IllegalMoveError("nothing stands there", "empty-square", piece=coord)
    return coord


_EDITS: Mapping[str, Callable[[Sheet, Edit], Sheet]] = {
    "show": lambda sheet, edit: sheet,
    "place": _place,
    "remove": _remove,
    "move": _move,
    "clear": _clear,
    "restart": _restart,
    "turn": _give_turn,
    "field": _set_field,
    "count": _count,
    "text": _read_text,
}
