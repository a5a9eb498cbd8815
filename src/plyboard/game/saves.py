"""The save format: `{"plyboard": 1, "game": ..., "options": {...}, "moves": [...]}`."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from time import perf_counter
from typing import Any

from plyboard.core import checks
from plyboard.core.checks import brief
from plyboard.errors import OptionError, ParseError, PlyboardError
from plyboard.game.timeline import Timeline
from plyboard.rules import Action, Position
from plyboard.rules.hooks import HOOKS

SAVE_FORMAT = 1
MAX_SAVED_PLIES = 200_000
"""The most plies that a save may hold."""
MAX_SAVED_SQUARES = 40_000_000
"""The largest product of a save's plies and its board's squares. It bounds the work of loading."""

_ALWAYS_SAVED = 1000  # Plies, on a board of any size.
_KEYS = ("plyboard", "game", "options", "moves")
_deadline = ContextVar("deadline", default=math.inf)  # So that it reaches every game's own loader.


def dump(name: str, options: dict[str, Any], timeline: Timeline[Any]) -> dict[str, Any]:
    """The save of a game."""
    _check_length(timeline.position, timeline.ply_count)
    moves = [action_data(ply.action) if ply.action else str(ply.move) for ply in timeline.plies]
    return {"plyboard": SAVE_FORMAT, "game": name, "options": options, "moves": moves}


def _check_length(position: Position[Any], plies: int) -> None:
    if plies > _ALWAYS_SAVED:
        most_squares = HOOKS[type(position)].most_saved_squares or MAX_SAVED_SQUARES
        most = min(most_squares // len(position.to_board()), MAX_SAVED_PLIES)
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
    if not isinstance(given, Action):
        wanted = "an Action, or a mapping as in a view's actions"
        raise OptionError(f"action must be {wanted}, not {brief(given)}")
    return given


def game_name(data: object) -> str:
    """The name of a save's game, once the save has the right outline."""
    if isinstance(data, Mapping) and data.keys() == {"events"}:
        raise ParseError("this is a live game; open it with LiveGame.from_json")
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


def check_name(data: Mapping[str, Any], name: str) -> None:
    """Refuse what is no save of the game with this name."""
    if game_name(data).replace("-", "_") != name.replace("-", "_"):
        raise ParseError(f"the save is of {brief(data['game'])}, not {name}")


def restore(
    entries: object,
    timeline: Timeline[Any],
    play: Callable[[str], object],
    act: Callable[[Action], object],
) -> None:
    """Replay a save's moves on a new game, which is given by its timeline, `play` and `act`."""
    if isinstance(entries, list | tuple):
        with reading("the save"):
            _check_length(timeline.position, len(entries))
    timeline.take_back_to(0)  # Even the first roll is taken from the save.

    def step(entry: object) -> None:
        if isinstance(entry, str):
            timeline.replay(entry, play)
        else:
            timeline.replay(read_action(entry), act)

    replay(entries, step)
    if timeline.is_roll_due():
        raise ParseError("the save ends where a roll is due")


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
