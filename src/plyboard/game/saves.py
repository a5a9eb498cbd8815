"""The save format: `{"plyboard": 1, "game": ..., "options": {...}, "moves": [...]}`."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from time import perf_counter
from typing import TYPE_CHECKING, Any, TypeVar

from plyboard.core import checks
from plyboard.core.checks import brief
from plyboard.errors import OptionError, ParseError, PlyboardError
from plyboard.game.options import create
from plyboard.rules import Action

if TYPE_CHECKING:
    from plyboard.game.game import Game

G = TypeVar("G", bound="Game[Any]")

SAVE_FORMAT = 1
MAX_SAVED_PLIES = 200_000
"""The most plies that a save may hold."""
MAX_SAVED_SQUARES = 40_000_000
"""The most that a save's plies times its board's squares may come to, since loading replays it."""

_ALWAYS_SAVED = 1000  # Plies, on a board of any size.
_KEYS = ("plyboard", "game", "options", "moves")
_deadline = ContextVar("deadline", default=math.inf)  # So that it reaches every game's own loader.


def dump(game: Game[Any]) -> dict[str, Any]:
    """The save of a game."""
    _check_length(game, len(game._plies))
    options = game.options
    if lost := [name for name in game._given if name not in options]:
        raise OptionError(f"to be saved, the option {lost[0]} must be passed on to Game.__init__")
    moves = [action_data(ply.action) if ply.action else str(ply.move) for ply in game._plies]
    return {"plyboard": SAVE_FORMAT, "game": game.name, "options": options, "moves": moves}


def _check_length(game: Game[Any], plies: int) -> None:
    if plies > _ALWAYS_SAVED:
        most = min(game._most_saved_squares // len(game.board), MAX_SAVED_PLIES)
        if plies > most:
            raise OptionError(
                f"the limit for a save of this board is {most:,} plies; "
                "go on in a new game whose start is this position"
            )


def action_data(action: Action) -> dict[str, Any]:
    """An action as a save and a view hold it."""
    return {"action": action.name, "player": action.player, "args": list(action.args)}


def read_action(data: object) -> Action:
    """The action that `action_data` gave."""
    fields = checks.mapping("action", data, ("action", "player", "args"))
    return Action(fields.get("action"), fields.get("player"), fields.get("args", ()))  # type: ignore[arg-type]  # Action checks them.


def as_action(given: object) -> Action:
    """An action that is given as itself or as its data."""
    if isinstance(given, Mapping):
        return read_action(given)
    return checks.instance("action", given, Action)


def game_name(data: object) -> str:
    """The name of a save's game, once the save has the right outline."""
    if not isinstance(data, Mapping) or "plyboard" not in data:
        raise ParseError(f"not a plyboard save, which is an object with {checks.listed(_KEYS)}")
    if type(version := data["plyboard"]) is not int or version < 1:
        raise ParseError(f"{brief(version)} is not the number of a save format")
    if version > SAVE_FORMAT:
        raise ParseError(
            f"the save has format {brief(version)}, and this plyboard reads up to "
            f"format {SAVE_FORMAT}; upgrade plyboard"
        )
    with reading("the save"):
        checks.mapping("save", data, _KEYS)
        if missing := [key for key in _KEYS if key not in data]:
            raise ParseError(f"it has no {checks.listed(missing)}")
        return checks.instance("game", data["game"], str)


def restore(cls: type[G], data: Mapping[str, Any]) -> G:
    """The game of a save."""
    if game_name(data).replace("-", "_") != cls.name.replace("-", "_"):
        raise ParseError(f"the save is of {brief(data['game'])}, not {cls.name}")
    with reading("the save's options"):
        game = create(cls, checks.mapping("options", data["options"]))
    if isinstance(data["moves"], list | tuple):
        with reading("the save"):
            _check_length(game, len(data["moves"]))
    # Automatic rolls are taken from the save, so none is made while its moves are played.
    game._rewind()
    manual = game._manual

    def step(entry: object) -> None:
        move = entry if isinstance(entry, str) else read_action(entry)
        if game._roll_is_due():
            game._replay_roll(move)
            return
        game._manual = True
        game.act(move) if isinstance(move, Action) else game.play(move)
        game._manual = manual

    replay(data["moves"], step)
    if game._roll_is_due():
        raise ParseError("the save ends where a roll is due")
    return game


def replay(entries: object, step: Callable[[Any], object]) -> None:
    """Hand each entry of a save's list of moves to `step`, and name the first that is refused."""
    if not isinstance(entries, list | tuple):
        raise ParseError(f"the save's moves must be a list, not {brief(entries)}")
    if len(entries) > MAX_SAVED_PLIES:
        raise ParseError(f"the save is over the limit of {MAX_SAVED_PLIES:,} plies")
    deadline = _deadline.get()
    for number, entry in enumerate(entries, 1):
        if perf_counter() > deadline:
            raise ParseError(f"move {number} of the save: the time allowed for loading is up")
        try:
            step(entry)
        except PlyboardError as error:
            raise ParseError(f"move {number} of the save, {brief(entry)}: {error}") from error


@contextmanager
def time_limit(seconds: float | None) -> Iterator[None]:
    """Let `replay` go on for so long from now, in this thread or task."""
    allowed = math.inf if seconds is None else checks.number("seconds", seconds, 0, 1e6)
    token = _deadline.set(perf_counter() + allowed)
    try:
        yield
    finally:
        _deadline.reset(token)


@contextmanager
def reading(place: str) -> Iterator[None]:
    """Turn any of our errors into a `ParseError` that names the place."""
    try:
        yield
    except PlyboardError as error:
        raise ParseError(f"{place}: {error}") from error
