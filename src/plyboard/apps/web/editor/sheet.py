"""`Sheet`: what the editor is working on, as it travels to the page and back."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from plyboard.apps.web.editor.drafters import as_our_error, known_drafter, new_drafter
from plyboard.core import checks
from plyboard.errors import ParseError, PlyboardError
from plyboard.game import registry
from plyboard.game.drafts import Draft, Drafter

MAX_STACK = 99
"""The most pieces that the position editor allows on one square."""

_SIZE_OPTIONS = ("size", "rows", "cols")


@dataclass(frozen=True)
class Sheet:
    """A legal position, and the draft that has been made of it since, if any.

    Until it is edited, a position keeps all that its text says, such as a ko or a double on offer.
    """

    drafter: Drafter[Any]
    edited: Draft | None = None

    @cached_property
    def draft(self) -> Draft:
        """The pieces and the fields as they stand."""
        return self.edited or with_allowed_values(self.drafter, self.drafter.draft())

    def text(self) -> str:
        """The text as it stands. A user's game may refuse to write one."""
        with as_our_error():
            return self.drafter.write(self.edited) if self.edited else self.drafter.text()

    def with_draft(self, draft: Draft) -> Sheet:
        """The sheet after an edit."""
        return Sheet(self.drafter, with_allowed_values(self.drafter, draft))

    def checked(self) -> Drafter[Any]:
        """The drafter of a game that starts here. This raises if there can be no such game."""
        if self.edited is None:
            return self.drafter
        if fault := self.drafter.fault(self.edited):
            raise fault
        return new_drafter(type(self.drafter.game), self.drafter.options() | {"start": self.text()})

    def with_text(self, text: str) -> Sheet:
        """The sheet of a position's text, which may be of another size, or not legal yet."""
        cls, options = type(self.drafter.game), self.drafter.options()
        any_size = {name: value for name, value in options.items() if name not in _SIZE_OPTIONS}
        try:
            return Sheet(new_drafter(cls, options | {"start": text}))
        except PlyboardError as error:
            refusal = error
        try:
            if any_size != options:
                return Sheet(new_drafter(cls, any_size | {"start": text}))
        except PlyboardError as error:
            refusal = error if isinstance(error, ParseError) else refusal
        if sketched := self._sketched(text):
            return sketched
        raise refusal

    def _sketched(self, text: str) -> Sheet | None:
        """The sheet of a refused text whose position is not legal yet, or whose end is missing.

        Any other would be made legal only by leaving out something that it says.
        """
        try:
            draft = self.drafter.sketch(text)
        except PlyboardError:
            return None
        if draft is None:
            return None
        sheet = self.with_draft(draft)
        try:
            sheet.checked()
        except PlyboardError:
            return sheet
        return sheet if sheet.text().startswith(text) else None

    def to_dict(self) -> dict[str, Any]:
        """The sheet as JSON data, in which a piece is its number."""
        drafter, draft = self.drafter, self.edited
        sheet = {"game": drafter.game.name, "options": start_options(drafter), "draft": None}
        if draft is None:
            return sheet
        return sheet | {
            "draft": {
                "pieces": numbered(drafter, draft.pieces),
                "heights": {coord: height for coord, height in draft.heights.items() if height},
                "turn": draft.turn,
                "values": draft.values,
            }
        }


def read_sheet(given: object) -> Sheet:
    """The sheet that `to_dict` gave, checked."""
    data = checks.mapping("sheet", given)
    entry = registry.find_entry(data.get("game"))
    sheet = Sheet(known_drafter(entry, checks.mapping("options", data.get("options"))))
    if data.get("draft") is None:
        return sheet
    return sheet.with_draft(_read_draft(sheet.drafter, checks.mapping("draft", data["draft"])))


def start_options(drafter: Drafter[Any]) -> dict[str, Any]:
    """The options of a game that starts at a drafter's position."""
    return drafter.options() | {"start": drafter.text()}


def numbered(drafter: Drafter[Any], pieces: Mapping[str, Any]) -> dict[str, int]:
    """The number of the piece on each square."""
    numbers = {piece: number for number, piece in enumerate(drafter.pieces())}
    return {coord: numbers[piece] for coord, piece in pieces.items()}


def piece_numbered(drafter: Drafter[Any], number: object) -> Any:
    """The piece that the page knows by a number."""
    pieces = drafter.pieces()
    return pieces[checks.whole_number("piece", number, 0, len(pieces) - 1)]


def with_allowed_values(drafter: Drafter[Any], draft: Draft) -> Draft:
    """The draft with a value for each field. One that the pieces no longer allow is reset."""
    values = {}
    for field in drafter.fields(replace(draft, values={})):
        given = draft.values.get(field.key)
        values[field.key] = given if given is not None and field.allows(given) else field.usual
    return replace(draft, values=values)


def _read_draft(drafter: Drafter[Any], data: Mapping[str, Any]) -> Draft:
    squares, pieces = set(drafter.squares), {}
    for coord, number in checks.mapping("pieces", data.get("pieces")).items():
        if coord not in squares:
            raise ParseError(f"no piece can stand on {checks.brief(coord)}")
        pieces[coord] = piece_numbered(drafter, number)
    given_heights = checks.mapping("heights", data.get("heights"))
    heights = {
        coord: checks.whole_number("a stack's height", given_heights.get(coord), 1, MAX_STACK)
        for coord in (pieces if drafter.stacks else ())
    }
    turn = checks.one_of("turn", data.get("turn"), drafter.position.players)
    return Draft(pieces, turn, checks.mapping("values", data.get("values")), heights)
