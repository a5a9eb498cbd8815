"""Working out the options of the next game from those of a game that is there already."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Mapping
from typing import Any

from plyboard.apps.shared.loading import create_seeded
from plyboard.core import checks
from plyboard.game import Game
from plyboard.game.options import option_names

Options = Mapping[str, Any]
GameClass = type[Game[Any]]

MAX_LEVEL = 10_000
"""The highest `level` option that the page tries when it counts a one-player game's levels."""

FOR_REPLAY = ("draw_rules", "chance")
"""A record is read with its draw rules off and its dice given, which a game in play must not be."""

_ANY_SEED = 1


def sample(cls: GameClass, options: Options) -> Game[Any]:
    """A game that is the same each time, even if the options leave its deal to chance."""
    return create_seeded(cls, _ANY_SEED, options)


def accepts(cls: GameClass, options: Options) -> bool:
    """Whether a game starts with these options."""
    try:
        sample(cls, options)
    except Exception:  # noqa: BLE001 (a user's game may refuse an option with any exception)
        return False
    return True


def position_options(options: Options) -> list[str]:
    """The names of those that set a position up. A `setup` that is a name is one of the rules."""
    names = [name for name in ("start", "setup") if options.get(name)]
    if isinstance(options.get("setup"), str):
        names.remove("setup")
    return [*names, "turn"] if names and "turn" in options else names


def without(options: Options, *names: str) -> dict[str, Any]:
    """Some options, less the named ones."""
    return {name: value for name, value in options.items() if name not in names}


def options_of(game: Game[Any], *, is_record: bool = False) -> dict[str, Any]:
    """The fewest options that start a game as this one started, but with other luck."""
    wanted = without(game.options, "preset", *(FOR_REPLAY if is_record else ()))
    fixed = {name: wanted[name] for name in ("variant", "seed") if wanted.get(name) is not None}
    return without(_with_what_fits(type(game), fixed, wanted), "seed")


def changed(cls: GameClass, options: Options, change: Options) -> dict[str, Any]:
    """The options after a change, in which `None` takes one away.

    Those that no longer fit give way to it, as the Jacoby rule does when the cube is switched off.
    """
    taken_away = [name for name, value in change.items() if value is None]
    added = without(change, *taken_away)
    kept = without(options, *change)
    if "variant" in change or position_options(without(options, *kept)):
        # A preset or a position may be all that holds some rules, such as the size of the board.
        rules = options_of(sample(cls, options)) | kept
        kept = without(rules, "preset", *position_options(rules), *change)
    if accepts(cls, kept | added):
        return kept | added
    variant = {"variant": kept["variant"]} if "variant" in kept else {}
    return _with_what_fits(cls, variant | added, kept)


def preset_of(cls: GameClass, options: Options) -> str | None:
    """The preset that some options agree with in all that presets settle, if there is one."""
    own, settled = sample(cls, without(options, "seed")).options, _settled_by_presets(cls)
    for title, preset in cls.presets.items():
        in_full = sample(cls, preset).options
        if all(in_full.get(name) == own.get(name) for name in settled - {"preset"}):
            return title
    return None


def change_to_preset(cls: GameClass, title: object) -> dict[str, Any]:
    """The change that chooses a preset, or none of them for an empty title."""
    preset = cls.presets[checks.one_of("preset", title, cls.presets)] if title else {}
    named = {name for each in cls.presets.values() for name in each}
    return {**dict.fromkeys(_settled_by_presets(cls) | named), **preset}


def last_level(game: Game[Any], options: Options) -> int | None:
    """The highest level of a game for one with an option `level`, which counts from 1."""
    cls = type(game)
    if len(game.players) > 1 or "level" not in option_names(cls):
        return None
    levels = range(1, MAX_LEVEL + 1)
    return (
        bisect_left(levels, True, key=lambda n: not accepts(cls, {**options, "level": n})) or None
    )


def next_level(game: Game[Any], options: Options) -> int | None:
    """The level after the one that a game with these options is on, if there is one."""
    level = options.get("level", game.options.get("level"))
    if len(game.players) > 1 or type(level) is not int:
        return None
    return level + 1 if accepts(type(game), {**options, "level": level + 1}) else None


def _settled_by_presets(cls: GameClass) -> set[str]:
    """The options in which any preset differs from the usual game."""
    usual = sample(cls, {}).options
    presets = [sample(cls, each).options for each in cls.presets.values()]
    return {name for each in presets for name in each if each[name] != usual.get(name)}


def _with_what_fits(cls: GameClass, fixed: Options, wanted: Options) -> dict[str, Any]:
    """`fixed`, and each of `wanted` that makes a difference and that the game takes with them."""
    options = dict(fixed)
    in_full = sample(cls, options).options
    position = position_options(wanted)
    rules = [name for name in option_names(cls) if name in wanted and name not in position]
    # One rule may need another that comes after it, so the rules get a second turn.
    for name in (*rules, *rules, *position, *rules):
        tried = options | {name: wanted[name]}
        if name not in options and in_full.get(name) != wanted[name] and accepts(cls, tried):
            options, in_full = tried, sample(cls, tried).options
    return options
