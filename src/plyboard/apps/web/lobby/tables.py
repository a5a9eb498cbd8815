"""The boards that a server keeps, each under an id that nobody can guess."""

from __future__ import annotations

import secrets
import threading
from collections.abc import Mapping
from typing import Any, NamedTuple

from plyboard.apps.shared.recent import RecentlyUsed
from plyboard.apps.web.host import BoardHost
from plyboard.apps.web.lobby.game_file import GameFile
from plyboard.errors import OptionError

MAX_TABLES = 100
"""The most games that `plyboard serve` keeps. One more evicts the least recently used game."""

_ID_BYTES = 12


class Table(NamedTuple):
    """One board, and where its game came from."""

    host: BoardHost
    options: Mapping[str, Any] | None = None
    """Those that its game was started with, if that happened here."""
    file: GameFile | None = None


class TableGoneError(OptionError):
    """The server has been restarted, or has forgotten a table to make room."""

    reason = "gone"


class Tables:
    """It is safe across threads."""

    def __init__(self) -> None:
        self._tables = RecentlyUsed[Table](MAX_TABLES)
        self._lock = threading.Lock()

    def add(self, table: Table) -> str:
        """Keep a table, and return its id."""
        key = secrets.token_urlsafe(_ID_BYTES)
        with self._lock:
            self._tables.add(key, table)
        return key

    def find(self, key: object) -> Table:
        """The table of an id."""
        with self._lock:
            found = self._tables.get(key) if isinstance(key, str) else None
        if found is None:
            raise TableGoneError("this game is no longer on the server; open its save")
        return found
