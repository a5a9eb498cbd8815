"""A state as text.

The text is `ROWS TURN KO BLACK'S-CAPTURES WHITE'S-CAPTURES PHASE`, of which the last five may be
left off from the right. The rows run from the top, with `/` between them.
"""

from __future__ import annotations

import re

from plyboard.core import checks
from plyboard.core.checks import brief
from plyboard.errors import ParseError
from plyboard.go.engine.making import make
from plyboard.go.engine.move import GoMove
from plyboard.go.engine.state import Captures, ScoringPhase, State, new_state, stones_of
from plyboard.go.notation.stones import read_rows, write_rows
from plyboard.go.variants import BLACK, WHITE, Rules

COLOURS = {"b": BLACK, "w": WHITE, BLACK: BLACK, WHITE: WHITE}

_COLOUR_LETTERS = {BLACK: "b", WHITE: "w"}
_ROW_LETTERS = "bwBWs"  # A capital is a dead stone, and `s` is a point of an eye in seki.
_NO_KO = "-"
_DEFAULTS = ("b", _NO_KO, "0", "0", "play")  # For the fields after the rows.
_STAGES = ("scoring", "accepted", "over")  # The scoring phase after 0, 1 and 2 acceptances.
_PHASE = re.compile(r"play|passed|(?P<stage>scoring|accepted|over)(?::(?P<resumer>[bw]))?")


def write(state: State) -> str:
    """The text of a state."""
    black, white = stones_of(state, BLACK), stones_of(state, WHITE)
    points = {"b": black, "w": white}
    if scoring := state.scoring:
        points |= {"B": black & scoring.dead, "W": white & scoring.dead, "s": scoring.seki}
        phase = f"{_STAGES[scoring.acceptances]}:{_COLOUR_LETTERS[scoring.resumer]}"
    else:
        phase = "passed" if state.passes else "play"
    rows, turn = write_rows(state.layout, points), _COLOUR_LETTERS[state.turn]
    by_black, by_white = state.captures
    return f"{rows} {turn} {state.ko or _NO_KO} {by_black} {by_white} {phase}"


def parse(text: str, rules: Rules) -> State:
    """The state of a text."""
    text = checks.instance("a position's text", text, str).lstrip("\ufeff")
    rows, *given = text.split(maxsplit=1 + len(_DEFAULTS)) or [""]
    layout, points = read_rows(rows, _ROW_LETTERS)
    if len(given) > len(_DEFAULTS):
        raise ParseError(f"the position has {brief(given[-1])} after its six fields")
    colour, ko, by_black, by_white, phase = *given, *_DEFAULTS[len(given) :]
    if (turn := COLOURS.get(colour.lower())) is None:
        raise ParseError(f"the turn must be b or w, not {brief(colour)}")
    state = new_state(layout, rules, turn, points["b"] | points["B"], points["w"] | points["W"])
    state.captures = _captures(by_black, by_white)
    state.scoring = _scoring(phase, turn, dead=points["B"] | points["W"], seki=points["s"])
    if state.scoring:
        state.passes = 2
    elif phase == "passed":
        state.passes = 1
    if ko != _NO_KO:
        state.ko = _ko(state, ko)
    return state


def _captures(by_black: str, by_white: str) -> Captures:
    if not all(re.fullmatch("[0-9]{1,9}", count) for count in (by_black, by_white)):
        given = f"{by_black} {by_white}"
        raise ParseError(f"the captures must be two counts, not {brief(given)}")
    return Captures(int(by_black), int(by_white))


def _scoring(phase: str, turn: str, dead: int, seki: int) -> ScoringPhase | None:
    """The scoring phase that the last field names, or `None` if play goes on."""
    found = _PHASE.fullmatch(phase)
    if not found:
        raise ParseError(f"unknown phase {brief(phase)}; choose from play, passed, scoring")
    if found["stage"]:
        resumer = COLOURS[found["resumer"] or turn]
        return ScoringPhase(resumer, dead, seki, acceptances=_STAGES.index(found["stage"]))
    if dead or seki:
        raise ParseError("the marks B, W and s belong to the scoring phase; a stone is b or w")
    return None


def _ko(state: State, name: str) -> GoMove:
    """The stone of a ko point, which must be one that would take a ko itself."""
    move = state.layout.moves.get(name.upper())
    if move and move.bit and not state.passes:
        retaken = make(state, move)
        if retaken and retaken.ko:
            return move
    raise ParseError(f"there is no ko at {brief(name)}")
