"""`State`: all that the rules know of one moment of a match, and the plain questions about it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, get_args

from plyboard.backgammon.engine.dice import Dice
from plyboard.backgammon.engine.match import Match
from plyboard.backgammon.engine.move import Play, Step, Steps
from plyboard.backgammon.engine.sides import BLACK, PLAYERS, WHITE, Sides, starting_sides
from plyboard.backgammon.variants import Variant
from plyboard.rules import CHANCE

Phase = Literal[
    "before-roll", "playing", "beaver-offered", "over", "opening", "rolling", "double-offered"
]
PHASES: tuple[Phase, ...] = get_args(Phase)
"""The phases in the order of a learner's features, which must not change."""
CHANCE_PHASES = ("opening", "rolling")
OFFER_PHASES = ("double-offered", "beaver-offered")


class Clicks(NamedTuple):
    """Pairs of clicks in a half-played turn, the steps that they make, and the possible next."""

    coords: tuple[str, ...]
    made: Steps
    next_steps: list[Step]


@dataclass(slots=True, unsafe_hash=True, repr=False)
class State:
    """The checkers and the dice, with the match that they are played in."""

    match: Match = field(hash=False)  # It is slow to hash, and seldom all that differs.
    sides: Sides
    """White's checkers, then Black's."""
    seat: int
    """The side on roll."""
    phase: Phase
    dice: Dice
    """The roll to play, high die first. Only the phase `playing` has one."""
    turns: int
    """The plays that both sides have made in this game."""
    plays: tuple[Play, ...] | None = field(default=None, init=False, compare=False)
    """The memo of `legal_plays`."""
    clicks: Clicks | None = field(default=None, init=False, compare=False)
    """The latest clicks that were followed, since the next question usually adds one to them."""

    @property
    def turn(self) -> str:
        """Who acts: chance, the side that must answer a double, or else the side on roll."""
        if self.phase in CHANCE_PHASES:
            return CHANCE
        return PLAYERS[1 - self.seat if self.phase == "double-offered" else self.seat]

    @property
    def variant(self) -> Variant:
        """How the checkers move."""
        return self.match.variant


def opening_state(match: Match) -> State:
    """A game of a match before its opening throw."""
    return State(match, starting_sides(match.variant), WHITE, "opening", (), 0)


def in_phase(state: State, phase: Phase, dice: Dice = (), match: Match | None = None) -> State:
    """The same checkers and side on roll, in another phase."""
    return State(match or state.match, state.sides, state.seat, phase, dice, state.turns)


def on_roll(state: State) -> str | None:
    """Whose turn at the dice it is, which is nobody's before the opening throw."""
    return None if state.phase == "opening" else PLAYERS[state.seat]


def roller_first(state: State) -> Sides:
    """The checkers of the side on roll, then the other's."""
    white, black = state.sides
    return (black, white) if state.seat == BLACK else (white, black)


def white_first(seat: int, sides: Sides) -> Sides:
    """Two sides that begin with a seat's own, in the order in which a state keeps them."""
    mine, theirs = sides
    return (theirs, mine) if seat == BLACK else (mine, theirs)


def repetition_key(state: State) -> tuple[Match, Sides, int, Phase, Dice]:
    """What repetition compares, which leaves the count of turns out."""
    return state.match, state.sides, state.seat, state.phase, state.dice
