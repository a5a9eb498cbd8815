"""A game's options: which there are, and how the common ones are read."""

from __future__ import annotations

import inspect
import json
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, TypeVar

from plyboard.core import checks
from plyboard.errors import OptionError

G = TypeVar("G")
P = TypeVar("P")
DrawRules = Mapping[str, int | bool | None] | str | bool | None

MAX_DRAW_COUNT = 1_000_000
"""The largest count that a draw rule may have."""


def create(cls: Callable[..., G], options: Mapping[Any, Any]) -> G:
    """A game of a class whose options are known only at run time."""
    return cls(
        **{checks.instance("an option's name", name, str): options[name] for name in options}
    )


def option_names(cls: type) -> tuple[str, ...]:
    """The keywords of a game class's `__init__`, and those that it passes on with `**`."""
    return _option_names(cls)


@lru_cache(maxsize=256)
def _option_names(cls: type) -> tuple[str, ...]:
    names: list[str] = []
    for each in cls.__mro__:
        if not inspect.isfunction(init := vars(each).get("__init__")):
            continue
        parameters = list(inspect.signature(init).parameters.values())[1:]
        names += [p.name for p in parameters if p.kind in (p.KEYWORD_ONLY, p.POSITIONAL_OR_KEYWORD)]
        if all(p.kind is not p.VAR_KEYWORD for p in parameters):
            break
    return tuple(dict.fromkeys(names))


def options_json(options: Mapping[str, Any]) -> str:
    """The options as JSON text, which no caller can change afterwards."""
    try:
        return json.dumps(options, allow_nan=False)
    except (TypeError, ValueError, RecursionError) as error:
        raise OptionError(f"options are saved, so they must be JSON values: {error}") from None


def start_position(start: object, kind: type[P], from_text: Callable[[str], P]) -> P:
    """The `start` option, which is a position or its text."""
    if isinstance(start, kind):
        return start
    if isinstance(start, str):
        return from_text(start)
    raise OptionError(f"start must be a {kind.__name__} or its text, not {checks.brief(start)}")


def read_draw_rules(
    given: object,
    defaults: Mapping[str, int | bool],
    switches: tuple[str, ...] = (),
    presets: Mapping[str, Mapping[str, int | bool]] | None = None,
) -> dict[str, int | bool]:
    """The `draw_rules` option in full, with `False` for a rule that is off.

    `None` keeps the defaults, `False` turns every rule off, a name picks one of `presets`, and a
    mapping changes some rules. The rules in `switches` are on or off; the others are counts.
    """
    if given is None:
        return dict(defaults)
    if given is False:
        return dict.fromkeys(defaults, False)
    if isinstance(given, str) and presets:
        given = presets[checks.one_of("draw_rules", given, presets)]
    rules = dict(defaults)
    for name, value in checks.mapping("draw_rules", given, defaults).items():
        if value is None or value is False:
            rules[name] = False
        elif name in switches:
            rules[name] = checks.flag(name, value)
        else:
            least = 2 if name == "repetition" else 1
            rules[name] = checks.whole_number(name, value, least, MAX_DRAW_COUNT)
    return rules
