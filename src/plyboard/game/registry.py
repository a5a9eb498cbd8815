"""Games by name: the built-in ones, those registered in code, and those of installed packages."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from plyboard.core import checks
from plyboard.core.json_text import parse_json
from plyboard.errors import OptionError, ParseError
from plyboard.game import saves
from plyboard.game.catalog import BUILT_IN, SAVE
from plyboard.game.entry import FileFormat, GameEntry, resolve
from plyboard.game.game import Game
from plyboard.game.options import create

if TYPE_CHECKING:
    from plyboard.game.text_format import TextFormat

G = TypeVar("G", bound=Game[Any])

_LONGEST_SLIP = 100  # Only so much of an unknown name is compared with the known ones.
_LEAST_LIKENESS = 0.7  # By `difflib`'s measure, from 0 to 1.

_entries = {entry.name: entry for entry in BUILT_IN}


def games() -> dict[str, GameEntry]:
    """Every game by name. An entry has the game's `variants`, `options`, `formats` and `cls`."""
    for entry in _installed():
        _entries.setdefault(entry.name, entry)
    return dict(_entries)


def register(cls: type[G], *, formats: Iterable[TextFormat[G]] | None = None) -> type[G]:
    """Make a game class available to `new`, `load` and `read`. It also works as a decorator.

    `formats` are the game's file formats, with the usual one first. They replace any formats that
    were registered for it before.
    """
    name = _free_name(cls)
    if any(entry.name == name for entry in BUILT_IN):
        if _entries[name].cls is not cls or formats is not None:
            raise OptionError(f"the name {name!r} is taken by a game that comes with plyboard")
    elif formats is None:
        _entries[name] = GameEntry(name, cls, registered_formats(name))
    else:
        from plyboard.game.text_format import file_formats  # Most programs never need it.

        others = [entry for entry in _entries.values() if entry.name != name]
        known = (each for entry in others for each in entry.file_formats)
        taken = [SAVE, *(each for each in known if each.is_reserved)]
        _entries[name] = GameEntry(name, cls, file_formats(formats, taken))
    return cls


def _free_name(cls: object) -> str:
    """The name of a game's class, which no class of another name has registered."""
    if not (isinstance(cls, type) and issubclass(cls, Game)):
        raise OptionError(f"register takes a subclass of Game, not {checks.brief(cls)}")
    name = getattr(cls, "name", None)
    if not (isinstance(name, str) and re.fullmatch(r"\w[\w-]*", name)):
        raise OptionError(f"{cls.__name__} needs a name of letters, digits and underscores")
    name = name.replace("-", "_")
    # The same class may come again, as it does when a notebook's cell is run twice.
    if name in _entries and not _entries[name].has_class_named(cls.__qualname__):
        raise OptionError(f"the name {name!r} is taken by {_entries[name].cls.__qualname__}")
    return name


def registered_formats(name: str) -> tuple[FileFormat, ...]:
    """The formats that a game's name has so far. Nothing is imported to find more."""
    entry = _entries.get(name.replace("-", "_"))
    return entry.file_formats if entry else ()


def known_games() -> list[GameEntry]:
    """The entries so far, without the slow search of the installed packages."""
    return list(_entries.values())


def find_entry(name: object) -> GameEntry:
    """The entry of a game's name, in which a hyphen may stand for an underscore."""
    if entry := _entry_named(name):
        return entry
    raise _unknown_game(name)


def find_game(name: object, options: Mapping[str, Any]) -> tuple[GameEntry, dict[str, Any]]:
    """The entry of a game's name or of a variant's, and the options with that variant among them.

    A game's name comes first, so a user's own `shogi` is never displaced.
    """
    entry, given = _entry_named(name), options.get("variant")
    if entry and (given is None or entry not in BUILT_IN or given in entry.variants):
        return entry, dict(options)
    from plyboard.game.variant_names import homes_of, refuse_if_elsewhere  # Seldom needed.

    if entry:
        refuse_if_elsewhere(entry.name, given, entry.variants)
        return entry, dict(options)
    if len(homes := homes_of(name)) != 1:
        raise _unknown_game(name)
    (home,) = homes
    if given is not None and home not in homes_of(given):
        message = f"{name} is {home}, so it cannot have the variant {checks.brief(given)}"
        raise OptionError(f"{message}; leave the option out, or start {home.game}", (home.variant,))
    return _entries[home.game], {**options, "variant": home.variant}


def _entry_named(name: object) -> GameEntry | None:
    if not isinstance(name, str):
        return None
    key = name.replace("-", "_")
    return _entries.get(key) or games().get(key)


def _unknown_game(name: object) -> OptionError:
    """The refusal of a name, with the games that have it as a variant, or else the nearest name."""
    from difflib import get_close_matches

    from plyboard.game.variant_names import all_names, homes_of

    known = tuple(games())
    hint = f"choose from {checks.listed(known)}, one of their variants, or a game that you register"
    typed = name[:_LONGEST_SLIP].lower() if isinstance(name, str) else ""
    if homes := homes_of(name):
        hint = f"that is a variant of {' and of '.join(home.game for home in homes)}"
    elif nearest := get_close_matches(typed, [*known, *all_names()], 1, _LEAST_LIKENESS):
        hint = f"did you mean {nearest[0]}? Or else {hint}"
    return OptionError(f"unknown game {checks.brief(name)}; {hint}", known)


def new(name: str, /, **options: Any) -> Game[Any]:
    """`plyboard.new`, without the types that it has for each of the library's games."""
    entry, options = find_game(name, options)
    return create(entry.cls, options)


def load(save: str | bytes | Mapping[str, Any], *, seconds: float | None = None) -> Game[Any]:
    """Load a game from a save, which is JSON text or the parsed data, but not a path.

    Every move is replayed and checked, and `ParseError` names the first bad one. Some other
    programs' saves load too.

    For a save that you do not trust, pass `seconds`. The save is refused if loading takes longer.
    """
    if isinstance(save, os.PathLike) or (isinstance(save, str) and save.endswith(".json")):
        raise ParseError(f"load takes a save's text, not its path {checks.brief(str(save))}")
    with saves.time_limit(seconds):
        return _game_of(save if isinstance(save, Mapping) else _parse_save(save))


def _parse_save(text: str | bytes) -> Any:
    try:
        return parse_json(text)
    except ParseError as error:
        if not isinstance(text, str) or text.lstrip("\ufeff \t\r\n").startswith("{"):
            raise
        message = f"{error.message}; open PGN, SGF and other records with plyboard.read"
        raise ParseError(message, error.line, error.column) from None


def _game_of(data: Any) -> Game[Any]:
    if isinstance(data, Mapping) and "plyboard" not in data:
        known = [each for entry in BUILT_IN for each in entry.foreign_saves]
        if fitting := [each for each in known if all(key in data for key in each.keys)]:
            game: Game[Any] = resolve(max(fitting, key=lambda each: len(each.keys)).loader)(data)
            return game
    name = saves.game_name(data)
    with saves.reading("the save"):
        entry = find_entry(name)
    return entry.cls.from_dict(data)


class _InstalledEntry(GameEntry):
    """The game of an entry point. Its module registers its formats when it is imported."""

    @property
    def formats(self) -> tuple[str, ...]:
        return tuple(each.name for each in registered_formats(self.cls.name))


@cache
def _installed() -> tuple[GameEntry, ...]:
    from importlib.metadata import entry_points  # Slower to import than all of chess.

    return tuple(
        _InstalledEntry(point.name.replace("-", "_"), f"{point.module}:{point.attr}")
        for point in entry_points(group="plyboard.games")
    )
