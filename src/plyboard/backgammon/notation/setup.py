"""What a text or an ID says of a state, and the checks that refuse what cannot be."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from plyboard.backgammon.engine.dice import Dice, high_first
from plyboard.backgammon.engine.ending import winner_by_bearing_off
from plyboard.backgammon.engine.match import Ending, Match
from plyboard.backgammon.engine.sides import OFF, PLAYERS, WHITE, Sides, facing
from plyboard.backgammon.engine.state import Phase, State, in_phase
from plyboard.backgammon.notation import refusals
from plyboard.backgammon.variants import Variant, checked_rules, is_power_of_two
from plyboard.errors import ParseError


@dataclass
class Setup:
    """The fields of a `State` and its `Match`, not yet checked, and the rules that were named."""

    sides: Sides
    seat: int = WHITE
    phase: Phase = "before-roll"
    dice: Dice = ()
    cube: int = 1
    owner: int | None = None
    score: tuple[int, int] = (0, 0)
    is_crawford: bool = False
    turns: int = 0
    ending: Ending | None = None
    rules: dict[str, int | bool] = field(default_factory=dict)


def checked_state(setup: Setup, variant: Variant, rules: Mapping[str, object]) -> State:
    """The state of a set-up, with `rules` in place of its own. An impossible one is refused."""
    match = Match(
        variant,
        checked_rules(variant, {**setup.rules, **rules}),
        setup.score,
        setup.is_crawford,
        setup.cube,
        setup.owner,
        setup.ending,
    )
    state = State(match, setup.sides, setup.seat, setup.phase, high_first(setup.dice), setup.turns)
    if fault := next(_faults(state), None):
        raise ParseError(f"impossible position: {fault}")
    for seat, side in enumerate(state.sides):
        if side[OFF] == variant.checkers and not match.ending:
            ending = Ending(winner_by_bearing_off(variant, seat), "bear-off")
            return in_phase(state, "over", match=replace(match, ending=ending))
    return state


def _faults(state: State) -> Iterator[str]:
    yield from _faults_of_checkers(state.variant, state.sides)
    match, phase, points = state.match, state.phase, state.match.rules.points
    dice_due = state.variant.dice if phase == "playing" else 0
    if len(state.dice) != dice_due:
        yield f"the phase {phase} takes {dice_due} dice, not {len(state.dice)}"
    if (phase == "over") != bool(match.ending):
        yield "the phase over and an ending go together"
    if 0 < points <= max(match.score) and not match.ending:
        yield f"a score of {max(match.score)} has already won a match to {points}"
    yield from _faults_of_cube(state)


def _faults_of_checkers(variant: Variant, sides: Sides) -> Iterator[str]:
    for player, side in zip(PLAYERS, sides, strict=True):
        if sum(side) != variant.checkers:
            yield f"{player} has {sum(side)} checkers, and the variant has {variant.checkers}"
    white, black = sides
    for point, count in enumerate(facing(variant, black)):
        if count and white[point]:
            yield f"both sides have checkers on White's point {point}"
    if all(side[OFF] == variant.checkers for side in sides):
        yield "both sides have borne off all their checkers"


def _faults_of_cube(state: State) -> Iterator[str]:
    match, rules = state.match, state.match.rules
    if not is_power_of_two(match.cube) or match.cube > rules.cube_limit:
        yield f"the cube shows {match.cube}, not a power of two up to {rules.cube_limit}"
    if not rules.cube and (match.cube > 1 or match.owner is not None):
        yield "the cube is turned or owned, but the rules have no cube"
    may_be_crawford = rules.crawford and (rules.points - 1 in match.score or match.ending)
    if match.is_crawford and not (may_be_crawford and match.cube == 1):
        yield "a Crawford game needs its rule, a side one point from the match, and the cube at 1"
    if state.phase == "double-offered" and (ban := match.double_ban(state.seat)):
        yield f"a double is offered, but {refusals.of_cube(match, ban)}"
    opponent_may_redouble = match.owner == 1 - state.seat and 1 < match.cube < rules.cube_limit
    if state.phase == "beaver-offered" and not (rules.beaver and opponent_may_redouble):
        yield "a beaver needs its rule, and a doubled cube that the other side owns and may turn"
