"""A game's options as the page needs them, for the fields of its form."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from plyboard.apps.shared.titles import variant_of
from plyboard.apps.web.lobby.controls import Control, controls_of, parameters_of
from plyboard.apps.web.lobby.options import (
    Options,
    accepts,
    last_level,
    position_options,
    preset_of,
    sample,
    without,
)
from plyboard.errors import PlyboardError
from plyboard.game import Game
from plyboard.game.library import saved_if_set
from plyboard.game.options import option_names

NO_FIELDS: Mapping[str, Any] = {"given": {}, "fields": (), "position": (), "preset": None}
"""What `describe_options` gives way to in a game that goes on, whose options are settled."""


def describe_options(game: Game[Any], options: Options) -> Mapping[str, Any]:
    """What the form shows of the options that have started a game."""
    fields = _fields(game, options)
    shown = {field["name"] for field in fields if field["kind"] != "menu"}
    return {
        "given": options,
        "fields": fields,
        "position": [name for name in position_options(options) if name not in shown],
        "preset": preset_of(type(game), options) if game.presets else None,
    }


def defaults_and_choices(game: Game[Any]) -> dict[str, Any]:
    """Every option with its value and the names that it takes, for programs that use the route."""
    described = {
        name: {"default": game.options.get(name), "choices": _names_taken(game, name)}
        for name in option_names(type(game))
        if name not in ("variant", "preset")
    }
    of_other_variants = [name for name in saved_if_set(game) if not described[name]["choices"]]
    return without(described, *of_other_variants)


def _fields(game: Game[Any], options: Options) -> list[dict[str, Any]]:
    """Each `Field` of `static/page/types.js`."""
    fields = []
    defaults = {name: each.default for name, each in parameters_of(type(game)).items()}
    # The options of a save may be other than the given ones: a seed is drawn, a level is cut out.
    saved = without(game.options, "seed", "start")
    for name, control in controls_of(type(game)).items():
        value = options.get(name, saved.get(name, defaults[name]))
        field = {"name": name, "kind": control.kind, "is_common": control.is_common, "value": value}
        if control.kind in ("menu", "text") and (items := _items(game, options, name, control)):
            fields.append(field | _menu(items, options.get(name), value))
        elif control.kind == "switch":
            is_free = value or accepts(type(game), {**options, name: True})
            fields.append(field | {"is_barred": not is_free})
        elif control.kind != "menu":
            last = last_level(game, options) if name == "level" else None
            fields.append(field | {"limits": (1, last) if last else control.limits})
    return fields


def _items(game: Game[Any], options: Options, name: str, control: Control) -> dict[str, Any]:
    """A menu's values that the game takes with its other options, by the keys of their words."""
    items = dict(control.items) or {each: each for each in _names_taken(game, name)}
    cls, others = type(game), without(options, name)
    return {
        key: value
        for key, value in items.items()
        if value is None or accepts(cls, others | {name: value})
    }


def _menu(items: dict[str, Any], given: object, value: object) -> dict[str, Any]:
    """A menu with the chosen item. It gets one more if none of its own is what the game has."""
    wanted = given if given is not None or None in items.values() else value
    if wanted not in items.values():
        items = {"usual": None, **items} if given is None else {**items, "kept": given}
        wanted = given
    chosen = next(key for key, each in items.items() if each == wanted)
    return {"kind": "menu", "items": list(items.items()), "value": chosen}


def _names_taken(game: Game[Any], option: str) -> list[str]:
    """The names that an option takes. They are found by giving a wrong one: its error has them."""
    variant = variant_of(game)
    same_variant = {"variant": variant} if variant in game.variants else {}
    with suppress(Exception):  # A user's game may fail in any way on a value that it never meant.
        try:
            sample(type(game), same_variant | {option: "?"})
        except PlyboardError as error:
            return [each for each in getattr(error, "choices", ()) if isinstance(each, str)]
    return []
