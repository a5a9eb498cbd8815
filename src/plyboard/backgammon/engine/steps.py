"""Where one die can move a checker, and what that does to the board."""

from collections.abc import Iterable

from plyboard.backgammon.engine.dice import Dice, without
from plyboard.backgammon.engine.move import Step
from plyboard.backgammon.engine.sides import (
    BAR,
    CLOSED,
    HOME,
    OFF,
    RESERVE,
    Side,
    Sides,
    facing,
    rearmost,
)
from plyboard.backgammon.variants import TOP_POINT, Variant
from plyboard.core.tables import Table

NO_HIT = 0


def _steps_by_start(die: int) -> list[tuple[Step, Step]]:
    steps = []
    for start in range(BAR + 1):
        plain = Step(start, max(start - die, OFF), die, hit=False)
        steps.append((plain, plain._replace(hit=True)))
    return steps


STEPS = Table(_steps_by_start)
"""`STEPS[die][start][count]` is the step that lands where the opponent has `count` checkers.

A count of 1 gives the step that hits, and `NO_HIT` gives the other.
"""


def steps_of(variant: Variant, mine: Side, theirs: Side, die: int, top: int = BAR) -> list[Step]:
    """The steps that one die allows from `top` or lower, whatever becomes of the other dice."""
    foes, by_start, rear = facing(variant, theirs), STEPS[die], rearmost(mine)
    is_entering = rear >= BAR
    starts = [BAR] if is_entering and top == BAR else []
    if not mine[BAR]:
        starts += [point for point in range(min(top, rear, TOP_POINT), OFF, -1) if mine[point]]
    floor = variant.hold_below if is_entering else OFF
    steps = []
    for start in starts:
        end = start - die
        if end > floor:
            if foes[end] < CLOSED:
                steps.append(by_start[start][foes[end]])
        # A die that is larger than needed bears off only the rearmost checker.
        elif rear <= HOME and (end == OFF or start == rear):
            steps.append(by_start[start][NO_HIT])
    return steps


def apply(variant: Variant, mine: Side, theirs: Side, steps: Iterable[Step]) -> Sides:
    """Both sides after some steps that are known to be legal."""
    moved = bytearray(mine)
    for start, end, _, hit in steps:
        moved[start if moved[start] else RESERVE] -= 1  # The reserve enters from an empty bar.
        moved[end] += 1
        if hit:
            victim = bytearray(theirs)
            victim[variant.opposite(end)] = 0
            victim[BAR] += 1
            theirs = bytes(victim)
    return bytes(moved), theirs


def unspent(dice: Dice, steps: Iterable[Step]) -> Dice:
    """The dice less those that some steps use."""
    for step in steps:
        dice = without(dice, step.die)
    return dice
