"""Using a game: catch up with the database, make a change, store its events, and tell the watchers.

The games in memory are only a cache. The database decides between processes, since it takes each
revision of a game just once.
"""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeVar
from weakref import WeakValueDictionary

from anyio import to_thread

import plyboard
from examples.backend import store
from plyboard import LiveEvent, LiveGame

T = TypeVar("T")
LONGEST_WAIT = 10  # Seconds, after which a watcher is told that nothing has happened.

_news: WeakValueDictionary[str, asyncio.Event] = WeakValueDictionary()


@dataclass
class Cached:
    live: LiveGame | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


@lru_cache(maxsize=1000)
def cached(game_id: str) -> Cached:
    return Cached()


async def use(game_id: str, task: Callable[[LiveGame], T]) -> T:
    """Run a task on the game as it stands, and store what it changes before anyone is told.

    It runs in a thread and locks this game alone, so a long replay holds no other game up.
    """
    entry = cached(game_id)
    async with entry.lock:
        result = await to_thread.run_sync(_use, game_id, entry, task)
    announce(game_id)
    return result


def _use(game_id: str, entry: Cached, task: Callable[[LiveGame], T]) -> T:
    while True:
        live = entry.live = entry.live or _load(game_id)
        live.follow(store.events_after(game_id, live.revision))
        stored = live.revision
        try:
            result = task(live)
            if not live.is_started and len(store.occupants(game_id)) == len(live.players):
                live.start()
            events = live.events_after(stored)
            if not events or store.add_events(game_id, events, _alarm(game_id, live, events[-1])):
                stored = live.revision
                return result
        finally:
            if live.revision != stored:  # It lost a race or failed, so this copy is no longer true.
                entry.live = None


def _load(game_id: str) -> LiveGame:
    if not (events := store.events_after(game_id, -1)):
        first = LiveGame(plyboard.load(store.old_save(game_id) or ""))
        store.add_events(game_id, first.events, alarm=None)
        events = store.events_after(game_id, -1)  # Another process may have been quicker.
    return LiveGame.from_events(events)


def _alarm(game_id: str, live: LiveGame, latest: LiveEvent) -> float | None:
    """When the server must act by itself: now for a computer, or else at the deadline."""
    due = [player for offer in latest["offers"] for player in offer["awaiting"]]
    if live.is_started and not live.status().is_over:
        due.append(live.turn)
    return live.deadline if store.computers(game_id).keys().isdisjoint(due) else time.time()


def announce(game_id: str) -> None:
    """Wake this process's watchers of a game that may have new events."""
    if news := _news.pop(game_id, None):
        news.set()


async def next_events(game_id: str, revision: int) -> list[str]:
    """The stored events after a revision. If there are none yet, it waits a while for some."""
    with suppress(TimeoutError):
        async with asyncio.timeout(LONGEST_WAIT):
            while not (events := store.events_after(game_id, revision)):
                await _news.setdefault(game_id, asyncio.Event()).wait()
            return events
    return []
