"""`Lobby`: the answer to each of the page's requests."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any

from plyboard.apps.shared.titles import variant_of
from plyboard.apps.web import gallery
from plyboard.apps.web.editor import can_set_up
from plyboard.apps.web.host import BoardHost
from plyboard.apps.web.lobby import fields
from plyboard.apps.web.lobby.computers import Computers
from plyboard.apps.web.lobby.game_file import GameFile
from plyboard.apps.web.lobby.going_on import save_to_play_on, to_play_on, to_study
from plyboard.apps.web.lobby.options import (
    GameClass,
    Options,
    accepts,
    change_to_preset,
    changed,
    next_level,
    options_of,
    position_options,
    sample,
    without,
)
from plyboard.apps.web.lobby.raw_file import MAX_FILE_SIZE
from plyboard.apps.web.lobby.tables import Table, Tables
from plyboard.apps.web.wording.guides import guide, is_japanese
from plyboard.apps.web.wording.labels import seat_names
from plyboard.core import checks
from plyboard.errors import OptionError, PlyboardError
from plyboard.game import Game, registry
from plyboard.game.options import create, option_names
from plyboard.records.lookup import FORMATS, formats_of

Request = Mapping[str, Any]
Reply = dict[str, Any]

_TITLES_TOLD = 500
_LONGEST_STEM = 60


class Lobby:
    """The tables of one server. The shapes of its replies are in `static/page/types.js`."""

    def __init__(self, engines: Sequence[str] = ()) -> None:
        self._computers = Computers(engines)
        self._tables = Tables()

    def gallery(self) -> Reply:
        """Every game, with a picture of it in each theme."""
        return {"games": gallery.cards(), "max_file_size": MAX_FILE_SIZE}

    def setup(self, request: Request) -> Reply:
        """What the form shows for a `table`'s place, or for a `game` with `options`.

        The options are first brought in line with a `change` to some, or with a `preset`.
        """
        if "table" in request:
            game, of_options = self._to_play_on(request), fields.NO_FIELDS
        else:
            cls, options = _class_and_options(request)
            if "preset" in request:
                options = changed(cls, options, change_to_preset(cls, request["preset"]))
            if "change" in request:
                options = changed(cls, options, checks.mapping("change", request["change"]))
            elif is_japanese(request.get("language")):
                options = _in_japanese(cls, options)
            game = sample(cls, options)
            of_options = fields.describe_options(game, options)
        return {
            **_about_game(game),
            **of_options,
            "players": game.players,
            "computers": self._computers.for_game(game),
            "picture": game.svg(theme=request.get("theme", "light"), labels=False),
            "guide": guide(game, request.get("language")),
            "options": fields.defaults_and_choices(game),
        }

    def new(self, request: Request) -> Reply:
        """Start a `game` with `options`, or go on from a `table`'s place, or play that `again`.

        With `study` the game is opened as a record, and otherwise it has `players` and a `clock`.
        """
        if "table" not in request:
            cls, options = _class_and_options(request)
            return self.start(create(cls, options), options, request)
        table = self._tables.find(request["table"])
        options = _options_of(table)
        if request.get("again"):
            return self.start(create(type(table.host.game_at()), options), options, request)
        # The copy that a page has kept of a game is opened as a save, which lacks its level.
        given = checks.mapping("options", request.get("options", options))
        return self.start(self._to_play_on(request), given, request)

    def start(self, game: Game[Any], options: Options, request: Request) -> Reply:
        """Start a table with a game that has these options, and the seats that a request names."""
        players = self._computers.seated(request.get("players", {}))
        seconds = request.get("seconds", 1)
        if request.get("study"):
            host = BoardHost(to_study(game), seconds=seconds)
        elif clock := request.get("clock"):
            control = checks.instance("clock", clock, str)
            host = BoardHost.timed(game, control, players=players, seconds=seconds)
        else:
            host = BoardHost(game, players=players, seconds=seconds)
        return self._add(Table(host, options))

    def open(self, data: bytes, name: str) -> Reply:
        """Start a table with a file's content."""
        return self.open_file(GameFile.uploaded(data, name))

    def open_file(self, file: GameFile) -> Reply:
        """Start a table with a save to play on, or with the first readable record of a file."""
        if len(file) == 1 and (record := file.record(1)).format == "json":
            return self._add(Table(BoardHost(record.game())))
        return self._turn_to(file, 1, step=1)

    def turn_to(self, request: Request) -> Reply:
        """Start a table with the game of a `number` in a table's file.

        With a `step` of 1 or -1, games that cannot be read are skipped in that direction.
        """
        file = self._file(request)
        number = checks.whole_number("number", request.get("number"), 1, len(file))
        step = checks.whole_number("step", request.get("step", 0), -1, 1)
        return self._turn_to(file, number, step)

    def games(self, request: Request) -> Reply:
        """A page of the list of the games in a table's file."""
        return self._file(request).page(request)

    def table(self, table: object) -> BoardHost:
        """The host of a table."""
        return self._tables.find(table).host

    def about(self, request: Request) -> Reply:
        """What the page shows around a table's board."""
        table = self._tables.find(request.get("table"))
        host, file = table.host, table.file
        game, settings, options = host.game_at(), host.settings(), _options_of(table)
        is_record, formats = settings.computers is None, _formats_that_work(host, request.get("at"))
        fullest = file.record(settings.record_number or 1).format if file else formats[:2][-1]
        return {
            **_about_game(game),
            "computers": settings.computers,
            "seconds": settings.seconds,
            "clock": settings.clock,
            "options": without(options, *position_options(options)) if file else options,
            "next_level": None if is_record else next_level(game, options),
            "formats": formats,
            "fullest_format": fullest if is_record else "json",
            "number": settings.record_number,
            "file": _about_file(file, settings.record_number or 1) if file else None,
            "titles": _titles(file) if file else [],
        }

    def export(self, request: Request) -> Reply:
        """A table's game as a file, or the `whole` file that it is from."""
        if request.get("whole"):
            return self._file(request).download()
        table = self._tables.find(request.get("table"))
        name = checks.one_of("format", request.get("format"), FORMATS)
        text = table.host.export(name, request.get("at"))
        if table.file and name == "json":
            text = save_to_play_on(text)
        return {"name": _stem(table) + next(iter(FORMATS[name].suffixes), ".txt"), "text": text}

    def _add(self, table: Table) -> Reply:
        table.host.offer_engines(self._computers.engines_for(table.host.game_at()))
        return {"table": self._tables.add(table)}

    def _turn_to(self, file: GameFile, number: int, step: int) -> Reply:
        readable = file.nearest_readable(number, step)
        reply = self._add(Table(file.host(readable), file=file))
        if readable == number:
            return reply
        return reply | {"skipped": {"count": abs(readable - number), "fault": file.fault(number)}}

    def _to_play_on(self, request: Request) -> Game[Any]:
        host = self.table(request["table"])
        is_record = host.settings().computers is None
        return to_play_on(host.game_at(request.get("at")), is_record=is_record)

    def _file(self, request: Request) -> GameFile:
        file = self._tables.find(request.get("table")).file
        if file is None:
            raise OptionError("this table was not opened from a file of records")
        return file


def _class_and_options(request: Request) -> tuple[GameClass, Options]:
    """The game that a request names. No name is taken for the path of a file."""
    options = checks.mapping("options", request.get("options", {}))
    entry, options = registry.find_game(request.get("game"), options)
    return entry.cls, options


def _in_japanese(cls: GameClass, options: Options) -> Options:
    """The options with Japanese notation, where the game has it and no other is chosen."""
    wanted = {"notation": "japanese", **options}
    return wanted if "notation" in option_names(cls) and accepts(cls, wanted) else options


def _options_of(table: Table) -> Options:
    if table.options is not None:
        return table.options
    return options_of(table.host.game_at(), is_record=table.file is not None)


def _stem(table: Table) -> str:
    """What a download is called: by the players of a file's game, or else by the game."""
    number = table.host.settings().record_number or 1
    players = table.file.describe(number)["players"] if table.file else ()
    names = "-".join(re.findall(r"\w+", " ".join(players)))
    return names[:_LONGEST_STEM] or gallery.card_name(table.host.game_at())


def _about_game(game: Game[Any]) -> Reply:
    return {
        "game": game.name,
        "card": gallery.card_name(game),
        "variant": variant_of(game),
        "seat_names": seat_names(game),
        "can_set_up": can_set_up(game),
    }


def _formats_that_work(host: BoardHost, place: object) -> list[str]:
    """The save first, and then the fullest. A format may suit a game and refuse what is in it."""
    names = sorted(formats_of(host.game_at()), key=lambda name: name != "json")
    return [name for name in names if not _refuses(host, name, place)]


def _refuses(host: BoardHost, format_name: str, place: object) -> bool:
    try:
        host.export(format_name, place)
    except Exception as error:  # noqa: BLE001 (the download tells of a crash in a user's format)
        return isinstance(error, PlyboardError)
    return False


def _about_file(file: GameFile, number: int) -> Reply:
    return {
        "name": file.name,
        "count": len(file),
        "has_more": file.has_more,
        "damage": file.damage,
        "whole_format": file.whole_format,
        "game": file.describe(number) | {"fault": file.fault(number)},
    }


def _titles(file: GameFile) -> list[str]:
    """The first games by number and players, for programs that use the route."""
    games = map(file.describe, range(1, min(len(file), _TITLES_TOLD) + 1))
    return [" · ".join([str(game["number"]), *game["players"]]) for game in games]
