"""The snapshots that a published board restores from a browser's storage."""

from collections.abc import Mapping
from functools import cache, partial
from typing import Any

import plyboard
from fuzz_targets.pages import answered
from fuzz_targets.target import Target, as_json
from plyboard.apps.publish.in_page.host import PageHost
from plyboard.core.json_text import parse_json

Message = Mapping[str, Any]

# Each board is used in this way once to make a sample, and again after it has been restored.
MESSAGES: dict[str, list[Message]] = {
    "game": [
        {"type": "play", "move": "roll"},
        {"type": "undo"},
        {"type": "redo"},
        {"type": "undo"},
    ],
    "record": [
        {"type": "play", "at": 1, "move": "c5"},
        {"type": "edit", "edit": "promote", "at": 3},
        {"type": "play", "at": 0, "move": "d4"},
        {"type": "edit", "edit": "remove", "at": 4},
    ],
}


@cache
def setup(kind: str) -> dict[str, Any]:
    seats = {"players": {}, "seconds": 0}
    if kind == "record":
        return seats | {"record": {"text": "1. e4 e5 1-0", "format": "pgn", "options": {}}}
    game = plyboard.new("backgammon", seed=1)
    game.play(game.legal_moves()[0])
    return seats | {"save": game.to_dict()}


def used(kind: str, host: PageHost) -> PageHost:
    version = answered(host.handle, {"type": "show"})["version"]
    for message in MESSAGES[kind]:
        version = answered(host.handle, {**message, "version": version})["version"]
    return host


def restore(kind: str, data: bytes) -> None:
    """A snapshot that is accepted must give a board that works, and that can be stored again."""
    try:
        host = PageHost(setup(kind), parse_json(data))
    except Exception as error:  # On any exception, the page sets the stored game aside.
        raise plyboard.ParseError("the snapshot is refused") from error
    snapshot = used(kind, host).snapshot()
    try:
        assert PageHost(setup(kind), snapshot).snapshot() == snapshot
    except plyboard.PlyboardError as error:
        raise AssertionError(f"the next snapshot is refused: {error}") from error


def snapshots(kind: str) -> list[str]:
    first = {"edits": [], "seed": 1} if kind == "record" else None  # The seed would be random.
    return as_json([used(kind, PageHost(setup(kind), first)).snapshot()])


TARGETS = {
    f"stored-{kind}": Target(partial(restore, kind), partial(snapshots, kind)) for kind in MESSAGES
}
