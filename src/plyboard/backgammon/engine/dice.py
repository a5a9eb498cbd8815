"""Rolls, and the dice that they give a player to move by."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations_with_replacement, product

from plyboard.backgammon.variants import Variant
from plyboard.core.tables import Table

Dice = tuple[int, ...]

HIGHEST_FACE = 6
FACES = tuple(range(HIGHEST_FACE, 0, -1))


def write_dice(dice: Sequence[int]) -> str:
    """Dice as one word, such as `52`."""
    return "".join(map(str, dice))


def _rolls(count: int) -> dict[str, Dice]:
    return {write_dice(dice): dice for dice in combinations_with_replacement(FACES, count)}


ROLLS = Table(_rolls)
"""For a number of dice, each roll by its text, with the high die first."""
ROLL_TEXTS: Table[int, tuple[str, ...]] = Table(lambda count: tuple(ROLLS[count]))
"""For a number of dice, the rolls as moves."""
OPENINGS: dict[str, Dice] = {write_dice(dice): dice for dice in product(FACES, repeat=2)}
"""The opening throws, with White's die first."""


def high_first(dice: Sequence[int]) -> Dice:
    """Dice in the order in which a roll keeps them."""
    return tuple(sorted(dice, reverse=True))


ROLL_OF_THROW: Table[Dice, str] = Table(lambda throw: write_dice(high_first(throw)))
"""For dice in the order in which they fell, the text of their roll."""


def dice_to_play(variant: Variant, roll: Dice) -> Dice:
    """The dice that a roll gives, a double counting twice."""
    return roll * 2 if variant.doubles == "four" and roll[0] == roll[1] else roll


def without(dice: Dice, die: int) -> Dice:
    """The dice less one."""
    place = dice.index(die)
    return dice[:place] + dice[place + 1 :]


def _ways_to_roll(dice: int) -> Counter[Dice]:
    return Counter(map(high_first, product(FACES, repeat=dice)))


WAYS_TO_ROLL = Table(_ways_to_roll)
"""By the number of dice: each roll, with the number of throws that give it."""
