"""Which control the form has for each option: ours by a table, and a user's by its signature."""

from __future__ import annotations

import inspect
import typing
from collections.abc import Iterable, Mapping
from contextlib import suppress
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple

from plyboard.apps.web.lobby.options import GameClass
from plyboard.game.options import option_names

_COMMON_OF_A_USERS_GAME = 4
_GEMS = ("red", "orange", "yellow", "green", "blue", "purple")


class Control(NamedTuple):
    """An option with no control is one that only a program can use."""

    kind: Literal["switch", "integer", "number", "menu", "text", "lines"]
    is_common: bool = False
    limits: tuple[float, float] | None = None
    items: tuple[tuple[str, Any], ...] = ()
    """A menu's values, each after the key of its words. Without any, the game is asked."""


def _menu(items: Mapping[str, Any], *, is_common: bool = False) -> Control:
    return Control("menu", is_common, items=tuple(items.items()))


def _named(values: Iterable[object]) -> dict[str, Any]:
    return {str(value): value for value in values}


_NAMES, _COMMON_NAMES = Control("menu"), Control("menu", is_common=True)
_SWITCH, _COMMON_SWITCH = Control("switch"), Control("switch", is_common=True)
_SEED = Control("integer", limits=(0, 2**53 - 1))
_DRAWS = _menu({"usual": None, "off": False})

_OF_THE_LIBRARY: dict[str, dict[str, Control]] = {
    "chess": {"draw_rules": _menu({"usual": None, "fide": "fide", "off": False}), "seed": _SEED},
    "checkers": {"size": _menu({f"{n}×{n}": n for n in (6, 8, 10, 12)}), "draw_rules": _DRAWS},
    "go": {
        "rules": _COMMON_NAMES,
        "handicap": _menu({"none": None} | _named(range(2, 10)), is_common=True),
        "komi": Control("number", is_common=True, limits=(-1000, 1000)),
        "size": Control("integer", limits=(2, 25)),
        "ko": _NAMES,
        "suicide": _SWITCH,
    },
    "backgammon": {
        "points": Control("integer", is_common=True, limits=(0, 32_767)),
        "cube": _COMMON_SWITCH,
        "gammons": _COMMON_SWITCH,
        "crawford": _SWITCH,
        "jacoby": _SWITCH,
        "beaver": _SWITCH,
        "cube_limit": _menu(_named(2**power for power in range(1, 16))),
        "chance": _NAMES,
        "seed": _SEED,
    },
    "fairy_chess": {"notation": _COMMON_NAMES, "draw_rules": _DRAWS},
    "four_player_chess": {"setup": _NAMES, "scoring": _NAMES, "draw_rules": _DRAWS},
    "chess_football": {
        "goals": Control("integer", is_common=True, limits=(1, 10)),
        "action_points": Control("integer", is_common=True, limits=(1, 5)),
        "offside": _COMMON_SWITCH,
        "kickoff": _NAMES,
        "setup": _NAMES,
    },
    "match3": {
        "move_limit": Control("integer", is_common=True, limits=(1, 1_000_000)),
        "target": Control("integer", is_common=True, limits=(1, 10**15)),
        "rows": Control("integer", limits=(3, 64)),
        "cols": Control("integer", limits=(3, 64)),
        "kinds": _menu({str(count): list(_GEMS[:count]) for count in range(3, 7)}),
        "points_per_gem": Control("integer", limits=(1, 1_000_000)),
        "seed": _SEED,
    },
}


def controls_of(cls: GameClass) -> dict[str, Control]:
    """The controls of a game's options, in the form's order. Variants and presets are apart."""
    if cls.name in _OF_THE_LIBRARY:
        return _OF_THE_LIBRARY[cls.name]
    found = {}
    for name, parameter in parameters_of(cls).items():
        if name == "seed":
            found[name] = _SEED
        elif not (name == "variant" and cls.variants) and (control := _fitting(parameter)):
            is_brief = control.kind != "lines" and name != "chance"
            is_common = is_brief and len(found) < _COMMON_OF_A_USERS_GAME
            found[name] = control._replace(is_common=is_common)
    return found


def parameters_of(cls: GameClass) -> dict[str, inspect.Parameter]:
    """A game's options as its `__init__` has them, or as that of a class that it derives from."""
    found: dict[str, inspect.Parameter] = {}
    for each in reversed(cls.__mro__):
        if inspect.isfunction(init := vars(each).get("__init__")):
            hints = {}
            with suppress(NameError):  # An annotation may name what only a type checker imports.
                hints = typing.get_type_hints(init)
            for name, parameter in inspect.signature(init).parameters.items():
                found[name] = parameter.replace(annotation=hints.get(name))
    return {name: found[name] for name in option_names(cls)}


def _fitting(parameter: inspect.Parameter) -> Control | None:
    """The control for the type of a default, or else for the one type of an annotation."""
    hint, default = parameter.annotation, parameter.default
    is_union = typing.get_origin(hint) in (typing.Union, UnionType)
    hints = [each for each in (typing.get_args(hint) if is_union else [hint]) if each != NoneType]
    if len(hints) == 1 and typing.get_origin(hints[0]) is Literal:
        return _menu(_named(typing.get_args(hints[0])))
    kinds = hints if default is None else [type(default)]
    if kinds == [bool]:
        return _SWITCH
    if kinds in ([int], [float]):
        return Control("number" if float in (*hints, *kinds) else "integer")
    if kinds == [str]:
        is_long = parameter.name == "start" or "\n" in (default or "")
        return Control("lines" if is_long else "text")
    return None
