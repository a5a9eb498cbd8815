"""`Weights`: what each feature of a board is worth to the evaluation."""

from dataclasses import dataclass, fields

from plyboard.backgammon.variants import TOP_POINT
from plyboard.core import checks
from plyboard.errors import OptionError

MAX_WEIGHT = 100_000
"""The largest absolute value of a field of `Weights`."""

_MADE_POINTS = (
    *(1.5, 3, 4, 5.2, 5.8, 4.6),  # One's own home board.
    *[2.2] * 6,  # One's own outer board.
    *[0.6] * 6,  # The opponent's outer board.
    *(5, 7.5, 7.5, 5, 5, 5),  # The anchors in the opponent's home board.
)


@dataclass(frozen=True)
class Weights:
    """The weights of the formula that values a board in pips.

    Pass your own to `best_move` or `evaluate`.

    >>> Weights(blot=2).blot, Weights().blot
    (2, 1.15)
    """

    win: float = 1000
    """The value of a won game."""
    roll: float = 4
    """The penalty for the opponent having the next roll."""
    borne_off: float = 1.6
    """In a race, the bonus for each checker by which the player leads in bearing off."""
    made_points: tuple[float, ...] = _MADE_POINTS
    """The bonus for holding each of the player's points, from 1 to 24."""
    prime: float = 1.8
    """The bonus for the longest run of made points up to point 12, times (length - 2) squared."""
    stack: float = 1.4
    """The penalty for each checker beyond the fourth on a point."""
    blot: float = 1.15
    """The weight of the expected loss from blots: the chance of being hit, times its cost."""
    blot_tempo: float = 7
    """The cost of being hit, in addition to the pips lost."""
    blot_board: float = 1.2
    """The further cost of being hit, for each point made in the opponent's home board."""
    threat: float = 0.45
    """The weight of the expected gain from enemy blots: the chance of a hit, times its gain."""
    threat_tempo: float = 4
    """The gain from a hit, in addition to the pips that the opponent loses."""
    bar: float = 8
    """The penalty for each of the player's checkers that has to enter."""
    bar_board: float = 1.4
    """The further penalty for such a checker, for each point made in the opponent's home board."""
    their_bar: float = 0.8
    """The bonus for each enemy checker that has to enter, as a share of `bar` and `bar_board`."""
    static: float = 0.15
    """The share of a play's immediate score that is added to its score after looking ahead."""

    def __post_init__(self) -> None:
        points = tuple(checks.collection("made_points", self.made_points))
        if len(points) != TOP_POINT:
            raise OptionError(f"made_points needs {TOP_POINT} numbers, not {len(points)}")
        object.__setattr__(self, "made_points", points)
        for each in fields(self):
            values = points if each.name == "made_points" else [getattr(self, each.name)]
            for value in values:
                checks.number(each.name, value, -MAX_WEIGHT, MAX_WEIGHT)
