"""From a game's options to its first state, and to the options in full."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from plyboard.core import checks
from plyboard.errors import CoordError, OptionError
from plyboard.game.options import start_position
from plyboard.go.engine.editing import with_turn
from plyboard.go.engine.handicap import handicap_points
from plyboard.go.engine.layout import Layout, layout_of
from plyboard.go.engine.points import USUAL_SIZE
from plyboard.go.engine.state import State, new_state
from plyboard.go.notation import positions
from plyboard.go.notation.stones import read_setup, write_setup
from plyboard.go.position.position import GoPosition
from plyboard.go.variants import BLACK, KO_RULES, PLAYERS, WHITE, Rules, read_rules
from plyboard.rules.library import state_of

Options = dict[str, Any]


def read_options(options: Mapping[str, object]) -> tuple[State, Options]:
    """The start of a game, and its options with no `None` left but for an absent `start`."""
    given = {name: value for name, value in options.items() if value is not None}
    try:
        state, stone_options = _from_start(given) if "start" in given else _from_stones(given)
    except CoordError as error:
        hint = "; setup maps points to colours" if "setup" in given else ""
        raise OptionError(f"cannot set the stones up: {error}{hint}") from None
    return state, {
        "size": state.layout.size,
        **state.rules.as_options(),
        "ko": checks.one_of("ko", given.get("ko", state.rules.rule_set.ko), KO_RULES),
        "turn": state.turn,
        **stone_options,
    }


def _from_start(given: Mapping[str, object]) -> tuple[State, Options]:
    """The state of `start`. A position brings its own rules, unless another rule set is named."""
    start = given["start"]
    if given.get("handicap") or given.get("setup"):
        raise OptionError("start holds all of the stones, so it takes no handicap or setup")
    if isinstance(start, GoPosition):
        own_rules = state_of(start).rules
        if given.get("rules", own_rules.name) == own_rules.name:
            given = {**own_rules.as_options(), **given}
        start = start.to_text()
    rules = _rules(given, handicap=0)
    state = state_of(
        start_position(start, GoPosition, lambda text: GoPosition(positions.parse(text, rules)))
    )
    size = state.layout.size
    if given.get("size", size) != size:
        raise OptionError(f"the start has size {size}, not {checks.brief(given['size'])}")
    if given.get("turn", state.turn) != state.turn:
        state = with_turn(state, checks.one_of("player", given["turn"], PLAYERS))
    return state, {"handicap": [], "setup": {}, "start": positions.write(state)}


def _from_stones(given: Mapping[str, object]) -> tuple[State, Options]:
    """The state of `size`, `handicap` and `setup`."""
    layout = layout_of(given.get("size", USUAL_SIZE))
    handicap, handicap_stones = _handicap(layout, given.get("handicap", 0))
    black, white = read_setup(layout, given.get("setup", {}))
    if in_both := handicap_stones & (black | white):
        raise OptionError(f"{layout.moves_onto(in_both)[0]} is in both the handicap and the setup")
    rules = _rules(given, handicap)
    usual_turn = WHITE if handicap_stones or black or white else BLACK
    turn = checks.one_of("turn", given.get("turn", usual_turn), PLAYERS)
    return new_state(layout, rules, turn, black | handicap_stones, white), {
        "handicap": layout.coords(handicap_stones),
        "setup": write_setup(layout, black, white),
        "start": None,
    }


def _rules(given: Mapping[str, object], handicap: int) -> Rules:
    name = given.get("rules", "area")
    return read_rules(
        name, given.get("komi"), given.get("suicide"), given.get("compensation"), handicap
    )


def _handicap(layout: Layout, given: object) -> tuple[int, int]:
    """The size of a handicap, and its points. A handicap of one is the first move and no komi."""
    if type(given) is int:
        if given in (0, 1):
            return given, 0
        given = handicap_points(layout.size, given)
    names = checks.collection("handicap, unless it is a count,", given)
    points = layout.point_set("handicap", names)
    if points.bit_count() < len(names):
        raise OptionError("the handicap names a point twice")
    if points == layout.everywhere:
        raise OptionError("the handicap fills the board")
    return len(names), points
