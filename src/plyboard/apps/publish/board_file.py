"""One board's JSON file: what is played, and the reply that a page shows before Python has loaded.

`published-types.js` has its shape.
"""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator, Mapping
from itertools import product
from pathlib import Path
from typing import Any

from plyboard.apps.publish.in_page.host import PageHost
from plyboard.apps.publish.sources import Sources, sources_of
from plyboard.apps.shared.notations import in_own_notation
from plyboard.core import checks
from plyboard.errors import PlyboardError
from plyboard.game import Game
from plyboard.records import Record
from plyboard.records.lookup import handler_named
from plyboard.search import LEVELS

_FORMAT = 1


def write_board(
    path: Path,
    shown: Game[Any] | Record,
    *,
    options: Mapping[str, Any] | None = None,
    players: Mapping[str, str] | None = None,
    seconds: float = 1,
    code: str | Path | None = None,
) -> dict[str, Any]:
    """Write the file of a game to play on from, or of a record to study, and return its contents.

    `options` are those that a new game was made with. "Start again" then makes another, which may
    be dealt differently. `players` has the levels of the computers' seats. `code` is the Python
    file or package that defines a user's game, which the caller has loaded.
    """
    computers = dict(players or {})
    for level in computers.values():  # A browser cannot start an engine.
        checks.one_of("a published board's computer", level, LEVELS)
    setup = {
        **(_of_record(shown) if isinstance(shown, Record) else {"save": shown.to_dict()}),
        "options": options,
        "players": computers,
        "seconds": seconds,
    }
    sources = sources_of(Path(code)) if code else Sources(None, {})
    contents = {
        "format": _FORMAT,
        "id": _identity(shown, options),
        "setup": setup | {"code": sources.entry},
        "sources": sources.files,
        **_first_replies(PageHost(setup)),
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(contents, separators=(",", ":")), "utf-8")
    return contents


def _of_record(record: Record) -> dict[str, Any]:
    """The record goes as decoded text, so the browser never has to guess an encoding."""
    record = in_own_notation(record)
    # A format also keeps notes of its own among a record's options, which `read` does not take.
    known = handler_named(record.format).options
    options = {name: value for name, value in record.options.items() if name in known}
    return {"record": {"text": record.to_text(), "format": record.format, "options": options}}


def _identity(shown: Game[Any] | Record, options: Mapping[str, Any] | None) -> str:
    """What a visitor's stored game belongs to. Seats, the deal, tags and comments may change."""
    if isinstance(shown, Record):
        start = shown.root.game()
        moves = [(node.move, len(node.children)) for node in shown.root.walk()]
        what = [start.name, start.options, moves]
    else:
        moves = shown.to_dict()["moves"] if shown.can_undo else []
        what = [shown.name, shown.options if options is None else options, moves]
    return hashlib.sha256(json.dumps(what, sort_keys=True).encode()).hexdigest()[:16]


def _first_replies(host: PageHost) -> dict[str, Any]:
    """The first reply in the light theme and in English, and what differs in the other cases."""

    def reply(look: Mapping[str, object], language: str = "en") -> dict[str, Any]:
        shown = host.handle({"type": "show", "look": look, "language": language})
        if "view" not in shown:
            raise PlyboardError(f"the game cannot be shown: {shown['error']['message']}")
        return shown

    first = reply({"theme": "light"})

    def differences(other: Mapping[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in other.items() if value != first[key]}

    return {
        "first": first,
        "japanese": differences(reply({"theme": "light"}, "ja")),
        "looks": [{"look": look, "reply": differences(reply(look))} for look in _looks(first)],
    }


def _looks(first: Mapping[str, Any]) -> Iterator[dict[str, object]]:
    """Each way in which the element may first draw the board, so that none turns under a finger."""
    can_stand = "portrait" in first["picture_options"].get("orientation", ())
    orientations = [{}, {"orientation": "portrait"}] if can_stand else [{}]
    for orientation, theme, flipped in product(orientations, ("light", "dark"), (False, True)):
        yield {**orientation, "theme": theme, "flipped": flipped}
