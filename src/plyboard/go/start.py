"""From a game's options to its first position, and to the options in full."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import Any

from plyboard.core import checks
from plyboard.errors import CoordError, OptionError
from plyboard.game.options import start_position
from plyboard.go import notation
from plyboard.go.actions import arranged
from plyboard.go.layout import Layout, handicap_points, layout
from plyboard.go.position import GoPosition
from plyboard.go.variants import BLACK, KO_RULES, PLAYERS, WHITE, Rules, read_rules

_TERMS = ("rules", "komi", "suicide", "compensation")


def resolve(options: Mapping[str, Any]) -> tuple[GoPosition, dict[str, Any]]:
    """The start of a game, and its options with no `None` left but for an absent `start`."""
    given = {name: value for name, value in options.items() if value is not None}
    try:
        position, stones = _from_start(given) if "start" in given else _from_stones(given)
    except CoordError as error:
        shape = "; setup maps points to colours" * ("setup" in given)
        raise OptionError(f"cannot set the stones up: {error}{shape}") from None
    return position, {
        "size": position.size,
        **dict(zip(_TERMS, position._rules, strict=True)),
        "ko": checks.one_of("ko", given.get("ko", position._rules.base.ko), KO_RULES),
        "turn": position.turn,
        **({"handicap": [], "setup": {}, "start": None} | stones),
    }


def _from_start(given: dict[str, Any]) -> tuple[GoPosition, dict[str, Any]]:
    start = given["start"]
    if given.get("handicap") or given.get("setup"):
        raise OptionError("start holds all of the stones, so it takes no handicap or setup")
    if isinstance(start, GoPosition):
        if given.get("rules", start._rules.name) == start._rules.name:
            given = dict(zip(_TERMS, start._rules, strict=True)) | given
        start = start.to_text()
    rules = _rules(given, 0)
    position = start_position(start, GoPosition, partial(notation.parse, GoPosition, rules=rules))
    if given.get("size", position.size) != position.size:
        raise OptionError(f"the start has size {position.size}, not {checks.brief(given['size'])}")
    if given.get("turn", position.turn) != position.turn:
        position = position.with_turn(given["turn"])
    return position, {"start": position.to_text()}


def _from_stones(given: dict[str, Any]) -> tuple[GoPosition, dict[str, Any]]:
    board = layout(given.get("size", 19))
    count, handicap = _handicap(board, given.get("handicap", 0))
    setup = checks.mapping("setup", given.get("setup", {}))
    black, white = arranged(board, setup)
    if both := handicap & (black | white):
        raise OptionError(f"{board.listed(both)[0]} is in both the handicap and the setup")
    rules = _rules(given, count)
    first = WHITE if handicap or black or white else BLACK
    turn = checks.one_of("turn", given.get("turn", first), PLAYERS)
    stones = {
        "handicap": board.coords(handicap),
        "setup": dict.fromkeys(board.coords(black), BLACK)
        | dict.fromkeys(board.coords(white), WHITE),
    }
    return GoPosition._of(board, rules, turn, black | handicap, white), stones


def _rules(given: dict[str, Any], handicap: int) -> Rules:
    name, komi, suicide, compensation = map(({"rules": "area"} | given).get, _TERMS)
    return read_rules(name, komi, suicide, compensation, handicap)


def _handicap(board: Layout, given: object) -> tuple[int, int]:
    """The size of a handicap, and its points. A handicap of one is the first move and no komi."""
    if type(given) is int:
        if given in (0, 1):
            return given, 0
        given = handicap_points(board.size, given)
    names = checks.collection("handicap, unless it is a count,", given)
    points = board.gather("handicap", names)
    if points.bit_count() < len(names):
        raise OptionError("the handicap names a point twice")
    if points == board.everywhere:
        raise OptionError("the handicap fills the board")
    return len(names), points
