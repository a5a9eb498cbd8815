"""What the gallery page can ask for: the games on offer, new tables, and files in and out."""

from __future__ import annotations

import io
import itertools
import secrets
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from functools import lru_cache
from typing import Any

from plyboard.apps.shared.engine_client import Engine
from plyboard.apps.web.host import BoardHost
from plyboard.apps.web.lines import RecordLine
from plyboard.core import checks
from plyboard.errors import OptionError, ParseError, PlyboardError
from plyboard.game import Game, GameEntry, registry
from plyboard.game.options import create, option_names
from plyboard.records import Record, read
from plyboard.records.decoding import Source
from plyboard.records.lookup import FORMATS, formats_of
from plyboard.search import LEVELS

MAX_TABLES = 100
"""The most games that the server keeps. One more forgets the one that was used longest ago."""
MAX_OPENED_SIZE = 16_000_000
"""The most characters that a file opened in the browser may unpack to."""
MAX_GAMES_LISTED = 500
"""How many games of an opened file can be chosen from."""


class Lobby:
    """The tables of one server. A request can seat only the engines that it was started with."""

    def __init__(self, engines: Sequence[str] = ()) -> None:
        self._players = (*LEVELS, *engines)
        self._tables: dict[str, tuple[BoardHost, list[Record]]] = {}
        self._lock = threading.Lock()

    def gallery(self) -> dict[str, Any]:
        """Every game, with a picture of it in each theme."""
        return {"games": list(map(_card, registry.games().values()))}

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
        players = checks.mapping("players", request.get("players", {}))
        players = {
            who: checks.one_of("player", each, self._players) for who, each in players.items()
        }
        return self.add(BoardHost(game, players=players, seconds=request.get("seconds", 1)))

    def open(self, data: bytes, name: str) -> dict[str, Any]:
        """Start a table with a file's content. Its name serves only to tell the format."""
        with ExitStack() as cleanup:  # A small file may unpack to a huge one.
            Source(io.BytesIO(data), None, cleanup).whole(MAX_OPENED_SIZE)
        upload = io.BytesIO(data)
        upload.name = name
        return self.open_records(read(upload))

    def open_records(self, records: Iterator[Record]) -> dict[str, Any]:
        """Start a table with the first of some records: a save to play on, or a record to read."""
        if not (kept := list(itertools.islice(records, MAX_GAMES_LISTED))):
            raise ParseError("the file holds no game")
        if kept[0].format == "json":
            return self.add(BoardHost(kept[0].game()))
        return self.add(BoardHost(kept[0]), kept)

    def turn_to(self, request: Mapping[str, Any]) -> dict[str, Any]:
        """Start a table with another game of the same file."""
        records = self._find(request.get("table"))[1]
        number = checks.whole_number("number", request.get("number"), 1, len(records))
        return self.add(BoardHost(records[number - 1].copy()), records)

    def add(self, host: BoardHost, records: Sequence[Record] = ()) -> dict[str, Any]:
        """Keep a host, and return its table's id."""
        with self._lock:
            if len(self._tables) >= MAX_TABLES:
                del self._tables[next(iter(self._tables))]
            self._tables[table := secrets.token_urlsafe(12)] = host, list(records)
        return {"table": table}

    def table(self, table: object) -> BoardHost:
        """The host of a table."""
        return self._find(table)[0]

    def about(self, request: Mapping[str, Any]) -> dict[str, Any]:
        """What the page shows around a table's board."""
        host, records = self._find(request.get("table"))
        game = host.game_at()
        titles = [" · ".join(_title(record)) for record in records]
        return {
            "game": game.name,
            "variant": _variant(game),
            "computers": host._computers if host._line.is_live else None,
            "seconds": host._seconds,
            "formats": sorted(formats_of(game), key=lambda name: name != "json"),
            "titles": titles,
            "number": host._line.record.number if isinstance(host._line, RecordLine) else None,
        }

    def export(self, request: Mapping[str, Any]) -> dict[str, Any]:
        """A table's game as a file."""
        host = self.table(request.get("table"))
        name = checks.one_of("format", request.get("format"), FORMATS)
        game, line = host.game_at(), host._line
        with host._lock:
            if isinstance(line, RecordLine) and line.record.format == name:
                text = line.record.to_text()
            else:
                if isinstance(line, RecordLine):
                    game = line.through(request.get("at"))[-1].game()
                text = Record.from_game(game, name).to_text()
        return {"name": game.name + (*FORMATS[name].suffixes, ".txt")[0], "text": text}

    def _find(self, table: object) -> tuple[BoardHost, list[Record]]:
        with self._lock:
            if not isinstance(table, str) or table not in self._tables:
                raise OptionError("this game is no longer on the server; open its save")
            self._tables[table] = found = self._tables.pop(table)
        return found


def _variant(game: Game[Any]) -> str | None:
    return variant if isinstance(variant := game.options.get("variant"), str) else None


def _title(record: Record) -> list[str]:
    names = [record.tags[tag] for tag in ("White", "Black", "PB", "PW") if tag in record.tags]
    return [str(record.number), *(names or list(record.tags.values())[:2])]


@lru_cache(maxsize=64)
def _card(entry: GameEntry) -> dict[str, Any]:
    cls = entry.cls
    game = create(cls, {"seed": 1} if "seed" in option_names(cls) else {})
    for ply in range(len(game.board) // 6):
        if not game.status().is_over:
            game.play(game.best_move("random", seed=ply))
    return {
        "name": cls.name,
        "variants": cls.variants,
        "presets": {name: dict(options) for name, options in cls.presets.items()},
        "pictures": {theme: game.svg(theme=theme, labels=False) for theme in ("light", "dark")},
    }


def _choices(cls: type[Game[Any]], option: str) -> list[object]:
    """The names that an option takes, as its refusal of a wrong one lists them."""
    try:
        create(cls, {option: "?"})
    except PlyboardError as error:
        return [each for each in getattr(error, "choices", ()) if isinstance(each, str)]
    return []
