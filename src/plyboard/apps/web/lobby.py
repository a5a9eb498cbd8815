"""What the gallery page can ask for: the games on offer, new tables, and files in and out."""

from __future__ import annotations

import io
import itertools
import secrets
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from functools import lru_cache
from typing import Any, NamedTuple

from plyboard.apps.shared.engine_client import Engine
from plyboard.apps.shared.loading import create_seeded
from plyboard.apps.shared.recent import RecentlyUsed
from plyboard.apps.web.host import BoardHost
from plyboard.core import checks
from plyboard.errors import OptionError, ParseError, PlyboardError
from plyboard.game import Game, GameEntry, registry
from plyboard.game.options import create, option_names
from plyboard.records import Record, read
from plyboard.records.decoding import Source
from plyboard.records.lookup import FORMATS, formats_of
from plyboard.records.unpacking import contents
from plyboard.search import LEVELS

MAX_TABLES = 100
"""The most games that the server keeps. One more forgets the one that was used longest ago."""
MAX_OPENED_SIZE = 16_000_000
"""The most characters that a file opened in the browser may unpack to."""
MAX_GAMES_LISTED = 500
"""How many games of an opened file can be chosen from."""

_TABLE_ID_BYTES = 12
_PLAYER_TAGS = ("White", "Black", "PB", "PW")
_SQUARES_PER_GALLERY_PLY = 6  # A larger board gets more random plies before its picture is taken.


class _Table(NamedTuple):
    """One board of the server, with all games of the file that it was opened from, if any."""

    host: BoardHost
    records: list[Record]


class Lobby:
    """The tables of one server. A request can seat only the engines that it was started with."""

    def __init__(self, engines: Sequence[str] = ()) -> None:
        self._players = (*LEVELS, *engines)
        self._tables = RecentlyUsed[_Table](MAX_TABLES)
        self._lock = threading.Lock()

    def gallery(self) -> dict[str, Any]:
        """Every game, with a picture of it in each theme."""
        return {"games": list(map(_gallery_card, registry.games().values()))}

    def setup(self, request: Mapping[str, Any]) -> dict[str, Any]:
        """What the form for a new game shows, once a variant is chosen."""
        cls = registry.find_entry(request.get("game")).cls
        chosen = checks.mapping("options", request.get("options", {}))
        game = create(cls, chosen)
        options = {
            name: {"default": game.options.get(name), "choices": _choices(cls, name)}
            for name in option_names(cls)
            if name not in ("variant", "preset")
        }
        fitting = [each for each in self._players if each in LEVELS or Engine(each).plays(game)]
        return {
            "players": game.players,
            "variant": _variant(game),
            "options": options,
            "computers": fitting,
        }

    def new(self, request: Mapping[str, Any]) -> dict[str, Any]:
        """Start a table with a new game, or with another table's: from a place, or `again`."""
        if "table" in request:
            game = self.table(request["table"]).game_at(request.get("at"))
            if request.get("again"):
                game.reset()
        else:
            cls = registry.find_entry(request.get("game")).cls
            game = create(cls, checks.mapping("options", request.get("options", {})))
        wanted = checks.mapping("players", request.get("players", {}))
        players = {
            seat: checks.one_of("player", player, self._players) for seat, player in wanted.items()
        }
        return self.add(BoardHost(game, players=players, seconds=request.get("seconds", 1)))

    def open(self, data: bytes, name: str) -> dict[str, Any]:
        """Start a table with a file's content. Its name serves only to tell the format."""
        with ExitStack() as cleanup:  # A small file may unpack to a huge one, which this refuses.
            unpacked = (each.chunks for each in contents(io.BytesIO(data), cleanup))
            Source(itertools.chain.from_iterable(unpacked), None).whole(MAX_OPENED_SIZE)
        upload = io.BytesIO(data)
        upload.name = name
        return self.open_records(read(upload))

    def open_records(self, records: Iterator[Record]) -> dict[str, Any]:
        """Start a table with the first of some records: a save to play on, or a record to read."""
        kept = list(itertools.islice(records, MAX_GAMES_LISTED))
        if not kept:
            raise ParseError("the file holds no game")
        first = kept[0]
        if first.format == "json":
            return self.add(BoardHost(first.game()))
        return self.add(BoardHost(first), kept)

    def turn_to(self, request: Mapping[str, Any]) -> dict[str, Any]:
        """Start a table with another game of the same file."""
        records = self._find(request.get("table")).records
        number = checks.whole_number("number", request.get("number"), 1, len(records))
        return self.add(BoardHost(records[number - 1].copy()), records)

    def add(self, host: BoardHost, records: Sequence[Record] = ()) -> dict[str, Any]:
        """Keep a host, and return its table's id."""
        table = secrets.token_urlsafe(_TABLE_ID_BYTES)
        with self._lock:
            self._tables.add(table, _Table(host, list(records)))
        return {"table": table}

    def table(self, table: object) -> BoardHost:
        """The host of a table."""
        return self._find(table).host

    def about(self, request: Mapping[str, Any]) -> dict[str, Any]:
        """What the page shows around a table's board."""
        host, records = self._find(request.get("table"))
        game, settings = host.game_at(), host.settings()
        return {
            "game": game.name,
            "variant": _variant(game),
            "computers": settings.computers,
            "seconds": settings.seconds,
            "formats": sorted(formats_of(game), key=lambda name: name != "json"),  # JSON is first.
            "titles": [_title(record) for record in records],
            "number": settings.record_number,
        }

    def export(self, request: Mapping[str, Any]) -> dict[str, Any]:
        """A table's game as a file."""
        host = self.table(request.get("table"))
        name = checks.one_of("format", request.get("format"), FORMATS)
        suffix = next(iter(FORMATS[name].suffixes), ".txt")
        return {"name": host.game_at().name + suffix, "text": host.export(name, request.get("at"))}

    def _find(self, table: object) -> _Table:
        with self._lock:
            found = self._tables.get(table) if isinstance(table, str) else None
        if found is None:
            raise OptionError("this game is no longer on the server; open its save")
        return found


def _variant(game: Game[Any]) -> str | None:
    """The name of the game's variant, unless it has none or one of the user's own making."""
    variant = game.options.get("variant")
    return variant if isinstance(variant, str) else None


def _title(record: Record) -> str:
    """A record's number and its players, or its first two tags if it names no player."""
    names = [record.tags[tag] for tag in _PLAYER_TAGS if tag in record.tags]
    if not names:
        names = list(record.tags.values())[:2]
    return " · ".join([str(record.number), *names])


@lru_cache(maxsize=64)
def _gallery_card(entry: GameEntry) -> dict[str, Any]:
    cls = entry.cls
    game = create_seeded(cls, 1, {})
    for ply in range(len(game.board) // _SQUARES_PER_GALLERY_PLY):
        if not game.status().is_over:
            game.play(game.best_move("random", seed=ply))
    return {
        "name": cls.name,
        "variants": cls.variants,
        "presets": {name: dict(options) for name, options in cls.presets.items()},
        "pictures": {theme: game.svg(theme=theme, labels=False) for theme in ("light", "dark")},
    }


def _choices(cls: type[Game[Any]], option: str) -> list[object]:
    """The names that an option takes. They are found by giving a wrong one: its error has them."""
    try:
        create(cls, {option: "?"})
    except PlyboardError as error:
        return [each for each in getattr(error, "choices", ()) if isinstance(each, str)]
    return []
