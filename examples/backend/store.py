"""The database. A game is its rows in `events`, and any number of processes may share the file."""

import hashlib
import json
import os
import sqlite3
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any

DATABASE = os.environ.get("PLYBOARD_DATABASE", "games.sqlite")
SCHEMA = """
CREATE TABLE IF NOT EXISTS events (game TEXT, revision INT, event TEXT, UNIQUE (game, revision));
CREATE TABLE IF NOT EXISTS seats (game TEXT, player TEXT, token TEXT, PRIMARY KEY (game, player));
CREATE TABLE IF NOT EXISTS computers (game TEXT, player TEXT, level TEXT, UNIQUE (game, player));
-- When the server has to look at a game unasked: at its deadline, or now if a computer is due.
CREATE TABLE IF NOT EXISTS alarms (game TEXT PRIMARY KEY, due REAL);
CREATE INDEX IF NOT EXISTS alarms_by_time ON alarms (due);
-- Whole saves, as this server stored games before it had clocks. They are only read.
CREATE TABLE IF NOT EXISTS games (id TEXT PRIMARY KEY, save TEXT NOT NULL);
"""

_of_thread = threading.local()
_writing = threading.Lock()  # SQLite has one writer, and makes the others sleep and try again.


def connection() -> sqlite3.Connection:
    if not hasattr(_of_thread, "connection"):
        _of_thread.connection = sqlite3.connect(DATABASE, timeout=30)
    database: sqlite3.Connection = _of_thread.connection
    return database


def set_up() -> None:
    with suppress(sqlite3.OperationalError):  # Another process is switching it on just now.
        connection().execute("PRAGMA journal_mode = WAL")  # Readers then never wait.
    connection().executescript(SCHEMA)


def rows(query: str, *values: object) -> list[Any]:
    return connection().execute(query, values).fetchall()


@contextmanager
def transaction() -> Iterator[sqlite3.Connection]:
    with _writing, connection() as database:
        yield database


def events_after(game: str, revision: int) -> list[str]:
    query = "SELECT event FROM events WHERE game = ? AND revision > ? ORDER BY revision"
    return [event for (event,) in rows(query, game, revision)]


def old_save(game: str) -> str | None:
    return next((save for (save,) in rows("SELECT save FROM games WHERE id = ?", game)), None)


def exists(game: str) -> bool:
    return bool(rows("SELECT 1 FROM events WHERE game = ? LIMIT 1", game) or old_save(game))


def add_events(game: str, events: Sequence[Mapping[str, Any]], alarm: float | None) -> bool:
    """Store all of them, or return false because another process has used one of the revisions."""
    new_rows = [(game, event["revision"], json.dumps(event)) for event in events]
    try:
        with transaction() as database:
            database.executemany("INSERT INTO events VALUES (?, ?, ?)", new_rows)
            database.execute("REPLACE INTO alarms VALUES (?, ?)", [game, alarm])
    except sqlite3.IntegrityError:
        return False
    return True


def postpone_alarm(game: str, due: float, until: float) -> bool:
    """Of the processes that have seen an alarm, this is true for just one."""
    with transaction() as database:
        query = "UPDATE alarms SET due = ? WHERE game = ? AND due = ?"
        return database.execute(query, [until, game, due]).rowcount > 0


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def take_seat(game: str, player: str, token: str) -> bool:
    with transaction() as database:
        query = "INSERT OR IGNORE INTO seats VALUES (?, ?, ?)"
        return database.execute(query, [game, player, digest(token)]).rowcount > 0


def seat_of(game: str, token: str) -> str | None:
    found = rows("SELECT player FROM seats WHERE game = ? AND token = ?", game, digest(token))
    return next((player for (player,) in found), None)


def seat_computers(game: str, levels: Mapping[str, str]) -> None:
    with transaction() as database:
        for player, level in levels.items():
            database.execute("INSERT INTO seats VALUES (?, ?, NULL)", [game, player])
            database.execute("INSERT INTO computers VALUES (?, ?, ?)", [game, player, level])


def computers(game: str) -> dict[str, str]:
    return dict(rows("SELECT player, level FROM computers WHERE game = ?", game))


def occupants(game: str) -> dict[str, str]:
    """For each seat that is taken, `human` or the computer's level."""
    return dict(rows("SELECT player, 'human' FROM seats WHERE game = ?", game)) | computers(game)
