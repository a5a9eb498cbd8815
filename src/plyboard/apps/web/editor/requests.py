"""The editor's routes."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, Protocol

from plyboard.apps.web.editor import pasting, replies
from plyboard.apps.web.editor.drafters import can_set_up, drafter_of, new_drafter
from plyboard.apps.web.editor.edits import edited
from plyboard.apps.web.editor.palette import palette
from plyboard.apps.web.editor.problems import problem_of
from plyboard.apps.web.editor.replies import Reply
from plyboard.apps.web.editor.sheet import Sheet, read_sheet
from plyboard.apps.web.wording import names
from plyboard.core import checks
from plyboard.drawing import Look
from plyboard.drawing.look import THEMES
from plyboard.errors import OptionError, ParseError, PlyboardError
from plyboard.game import Game, registry

Request = Mapping[str, Any]


class _Table(Protocol):
    def game_at(self, place: object, /) -> Game[Any]: ...


class _Lobby(Protocol):
    def open(self, data: bytes, name: str, /) -> Mapping[str, Any]: ...
    def table(self, table: object, /) -> _Table: ...


def routes(lobby: _Lobby) -> dict[str, Callable[[Request], Mapping[str, Any]]]:
    """The function that answers each of the editor's routes."""
    return {
        "/api/private/editor/open": partial(_open, lobby),
        "/api/private/editor/edit": _edit,
        "/api/private/editor/identify": partial(_identify, lobby),
        "/api/private/editor/open-record": partial(_open_record, lobby),
    }


def _open(lobby: _Lobby, request: Request) -> Reply:
    """Begin with a `sheet`, with a table's position, or with a game's start.

    The position of a `text` takes the place of that start, if the game can read it.
    """
    if "sheet" in request:
        sheet = read_sheet(request["sheet"])
    elif "table" in request:
        sheet = Sheet(drafter_of(lobby.table(request["table"]).game_at(request.get("at"))))
    else:
        given = checks.mapping("options", request.get("options", {}))
        entry, options = registry.find_game(request.get("game"), given)
        sheet = Sheet(new_drafter(entry.cls, options))
    if not can_set_up(sheet.drafter.game):
        raise OptionError(f"{sheet.drafter.game.name} cannot be set up by placing pieces")
    # The sheet is read back, so that its pieces are numbered as they will be in later requests.
    sheet = read_sheet(sheet.to_dict())
    if "text" in request:
        with suppress(PlyboardError):
            read = edited(sheet, {"type": "text", "text": request["text"]})
            sheet = read if read.drafter.options() == sheet.drafter.options() else sheet
    return replies.describe(sheet, _look(request)) | _board(sheet, request)


def _edit(request: Request) -> Reply:
    """The sheet after an edit, or as it was with the edit's `refusal`."""
    sheet, edit = read_sheet(request.get("sheet")), checks.mapping("edit", request.get("edit"))
    look = _look(request)
    try:
        after = edited(sheet, edit)
    except PlyboardError as error:
        return replies.describe(sheet, look) | {"refusal": problem_of(error, sheet.drafter, None)}
    old, new = sheet.drafter, after.drafter
    has_same_board = old is new or (old.pieces() == new.pieces() and old.squares == new.squares)
    return replies.describe(after, look) | ({} if has_same_board else _board(after, request))


def _identify(lobby: _Lobby, request: Request) -> Reply:
    text = pasting.checked_text(request.get("text"))
    return replies.identify(text, _game_in_view(lobby, request), _look(request))


def _open_record(lobby: _Lobby, request: Request) -> Mapping[str, Any]:
    text = pasting.checked_text(request.get("text"))
    if (records := pasting.read_records(text, _game_in_view(lobby, request))) is None:
        raise ParseError("the text holds no game")
    # The mark says that this is UTF-8, whatever encoding a tag of the record still names.
    return lobby.open(text.encode("utf-8-sig"), pasting.file_name(records))


def _game_in_view(lobby: _Lobby, request: Request) -> Game[Any] | None:
    """It only says what to try first, so a table that is gone is no reason to refuse a text."""
    with suppress(PlyboardError):
        return lobby.table(request.get("table")).game_at(request.get("at"))
    return None


def _board(sheet: Sheet, request: Request) -> Reply:
    """What stays the same from one edit to the next."""
    return {
        "palette": palette(sheet.drafter, _look(request)["theme"]),
        "square_names": names.square_names(sheet.drafter.position),
        "game_words": {"ja": names.japanese_terms(sheet.drafter.game)},
    }


def _look(request: Request) -> Look:
    return {
        "theme": checks.one_of("theme", request.get("theme", "light"), THEMES),
        "flipped": checks.flag("flipped", request.get("flipped", False)),
    }
