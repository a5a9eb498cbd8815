"""`Weights`: what each feature of a board is worth to the evaluation."""

from dataclasses import dataclass, fields

from plyboard.backgammon.variants import TOP_POINT
from plyboard.core import checks
from plyboard.errors import OptionError

MAX_WEIGHT = 100_000
"""The largest size of a weight."""

_MADE_POINTS = (
    *(1.5, 3, 4, 5.2, 5.8, 4.6),  # One's own home board.
    *[2.2] * 6,  # One's own outer board.
    *[0.6] * 6,  # The opponent's outer board.
    *(5, 7.5, 7.5, 5, 5, 5),  # The anchors in the opponent's home board.
)


@dataclass(frozen=True)
class Weights:
    """The terms of the evaluation, in pips. Pass your own to `best_move` or `evaluate`.

    >>> Weights(blot=2).blot, Weights().blot
    (2, 1.15)
    """

    win: float = 1000
    """A finished game."""
    roll: float = 4
    """The opponent's having the next roll."""
    borne_off: float = 1.6
    """Each checker more that is off, in a race."""
    made_points: tuple[float, ...] = _MADE_POINTS
    """Holding each of one's points 1 to 24."""
    prime: float = 1.8
    """Times (length - 2) squared, for the longest run of made points up to 12."""
    stack: float = 1.4
    """Each checker beyond four on a point."""
    blot: float = 1.15
    """Times the chance that one's blot is hit, times what that would cost."""
    blot_tempo: float = 7
    """That cost beyond the pips lost."""
    blot_board: float = 1.2
    """And its increase for each point of the opponent's home board."""
    threat: float = 0.45
    """Times the chance of hitting an opposing blot, times what that would gain."""
    threat_tempo: float = 4
    """That gain beyond the pips."""
    bar: float = 8
    """Each of one's checkers that has to enter."""
    bar_board: float = 1.4
    """Its increase for each point of the home board that it must enter."""
    their_bar: float = 0.8
    """The share of those two that an opposing checker's entry is worth."""
    static: float = 0.15
    """The share of a play's own score that is added to its look-ahead."""

    def __post_init__(self) -> None:
        points = tuple(checks.collection("made_points", self.made_points))
        if len(points) != TOP_POINT:
            raise OptionError(f"made_points needs {TOP_POINT} numbers, not {len(points)}")
        object.__setattr__(self, "made_points", points)
        for each in fields(self):
            values = points if each.name == "made_points" else [getattr(self, each.name)]
            for value in values:
                checks.number(each.name, value, -MAX_WEIGHT, MAX_WEIGHT)
