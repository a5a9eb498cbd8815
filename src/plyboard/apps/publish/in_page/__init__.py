"""The functions that a page calls in its two workers. They take and return JSON data.

Python under Pyodide has no threads. So one worker holds the hosts and answers every message, and
another runs the searches, each on a host that it rebuilds from what the page stores.
"""

from __future__ import annotations

from typing import Any

from plyboard.apps.publish.in_page.host import Json, PageHost
from plyboard.apps.shared.loading import game_class
from plyboard.game.options import create
from plyboard.game.registry import load

_hosts: dict[int, PageHost] = {}


def open_board(number: int, setup: Json, stored: Json | None) -> Json:
    """Make or replace the host of a board. Returns its snapshot."""
    if number in _hosts:
        version = _hosts[number].version_notice()["version"] + 1
    else:
        version = 0 if stored is None else 1  # The first reply, in the board's file, has version 0.
    _hosts[number] = _host(setup, stored, version)
    return _hosts[number].snapshot()


def new_game(setup: Json) -> Json | None:
    """The snapshot to start again from, or `None` if that is the board as it was published."""
    if "record" in setup:
        return None
    game = load(setup["save"])
    if setup["options"] is not None:
        game = create(type(game), setup["options"])
    elif not game.can_undo:
        game.reset()  # This throws the opening dice again.
    save = game.to_dict()
    return None if save == setup["save"] else PageHost({**setup, "save": save}).snapshot()


def search_for(number: int, message: Json) -> Json | None:
    """The search that a message needs before it can be answered, if any."""
    return _hosts[number].search_for(message)


def search(setup: Json, wanted: Json) -> Json:
    """Run a search. This is the second worker's only job."""
    return _host(setup, wanted["snapshot"], wanted["version"]).search(wanted)


def answer(number: int, message: Json, found: Json | None) -> dict[str, Any]:
    """The reply to a message, and the snapshot after it."""
    host = _hosts[number]
    return {"reply": host.answer(message, found), "snapshot": host.snapshot()}


def _host(setup: Json, snapshot: Json | None, version: int) -> PageHost:
    if setup["code"]:
        game_class(setup["code"])  # This registers the game.
    return PageHost(setup, snapshot, version)
