"""The legal plays of a roll.

The steps of any legal play can be put in order of falling start, so no other order is tried.
`_search` states the rules for every variant; the other generators are short cuts for the usual
movement, which build each distinct play once and so need not compare results. They take `foes`,
the opponent's counts on the mover's points. `legality.full_play` follows their order of steps.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import compress

from plyboard.backgammon.engine.dice import Dice, dice_to_play, without
from plyboard.backgammon.engine.move import Play, Steps
from plyboard.backgammon.engine.sides import (
    BAR,
    CLOSED,
    HOME,
    OFF,
    POINTS_FALLING,
    RESERVE,
    Side,
    Sides,
    facing,
)
from plyboard.backgammon.engine.steps import NO_HIT, STEPS, apply, steps_of
from plyboard.backgammon.variants import TOP_POINT, Variant

STEPS_OF_A_DOUBLE = 4

_Line = tuple[Steps, Sides, Dice]
"""The steps made so far, the sides after them, and the dice that are left."""

_Option = tuple[int, int, Steps, Steps, int]
"""A step that a double might make: its start and its end, the step as the first checker makes it
and as later ones do, and the slot from which on the board must be empty for it, or else 0.

It is a plain tuple, which unpacks faster than a named one.
"""


def generate(variant: Variant, mine: Side, theirs: Side, roll: Dice) -> tuple[Play, ...]:
    """One play for each distinct result of a roll, or the empty play if nothing can move."""
    if not has_usual_movement(variant, mine):
        return tuple(map(Play, _search(variant, mine, theirs, dice_to_play(variant, roll))))
    high, low = roll
    found: Sequence[Steps] = ()
    if high == low:
        found = _doubles(mine, facing(variant, theirs), high)
    elif mine[BAR]:
        found = _entries(mine, facing(variant, theirs), high, low)
    elif sum(mine[HOME + 1 :]) > 1:  # Nothing can be borne off in this turn.
        found = _pairs(mine, facing(variant, theirs), high, low)
    return tuple(map(Play, found or _search(variant, mine, theirs, roll)))


def has_usual_movement(variant: Variant, mine: Side) -> bool:
    """Whether a side moves as in backgammon: by two dice, with no reserve and nothing held back."""
    return variant.doubles == "four" and not variant.hold_below and not mine[RESERVE]


def _search(variant: Variant, mine: Side, theirs: Side, dice: Dice) -> list[Steps]:
    """Play one more die for as long as any line can, then keep the lines with the best dice."""
    lines: list[_Line] = [((), (mine, theirs), dice)]
    while longer := [
        ((*made, step), apply(variant, *sides, (step,)), without(left, die))
        for made, sides, left in lines
        for die in dict.fromkeys(left)
        for step in steps_of(variant, *sides, die, made[-1].start if made else BAR)
    ]:
        lines = longer
    # Where not all dice can be played, the larger ones must be.
    unplayed = min(left for _, _, left in lines)
    by_result: dict[Sides, Steps] = {}
    for made, sides, left in lines:
        if left == unplayed:
            by_result.setdefault(sides, made)
    return list(by_result.values())


def _pairs(mine: Side, foes: bytes, high: int, low: int) -> list[Steps]:
    """The plays of both dice, with no checker on the bar and none to bear off."""
    highs, lows = STEPS[high], STEPS[low]
    occupied = list(compress(POINTS_FALLING, mine[TOP_POINT:OFF:-1]))
    low_steps = [
        (start, lows[start][foes[start - low]])
        for start in occupied
        if start > low and foes[start - low] < CLOSED
    ]
    found: list[Steps] = []
    for start in occupied:
        stop = start - high
        if stop <= OFF:
            break
        foes_by_high, foes_by_low = foes[stop], foes[start - low]

        # One checker plays the high die from here, and another plays the low one.
        if foes_by_high < CLOSED:
            first = highs[start][foes_by_high]
            for other, second in low_steps:
                if other == start:
                    if mine[start] > 1:
                        found.append((first, second))
                elif other - low == stop:  # Both land on one point, and only the first can hit.
                    found.append((first, lows[other][NO_HIT]))
                # Steps that join up end as one checker's move does, which is listed below.
                elif other != stop and other - low != start:
                    found.append((first, second))

        # One checker plays both dice.
        if stop > low and (foes_at_end := foes[stop - low]) < CLOSED:
            if foes_by_high < CLOSED:
                found.append((highs[start][foes_by_high], lows[stop][foes_at_end]))
            # The low die first gives a new result only if a stop on the way is a hit or is closed.
            if foes_by_low < CLOSED and (foes_by_high or foes_by_low):
                found.append((lows[start][foes_by_low], highs[start - low][foes_at_end]))
    return found


def _entries(mine: Side, foes: bytes, high: int, low: int) -> list[Steps]:
    """The plays of two different dice with a checker on the bar."""
    entries = [STEPS[die][BAR][foes[BAR - die]] for die in (high, low) if foes[BAR - die] < CLOSED]
    if mine[BAR] > 1 or not entries:
        return [tuple(entries)]
    found: list[Steps] = []
    for entry in entries:
        other_die = low if entry.die == high else high
        by_start, can_start, foes_left = STEPS[other_die], bytearray(mine), bytearray(foes)
        foes_left[entry.end] = 0
        # Going on with the entered checker ends alike whichever die entered, unless an entry hits
        # or is closed. Without that, only the high die's entry goes on.
        can_start[entry.end] = entry.die == high or foes[BAR - high] > 0 or entry.hit
        found += [
            (entry, by_start[start][foes_left[start - other_die]])
            for start in compress(POINTS_FALLING, can_start[TOP_POINT:other_die:-1])
            if foes_left[start - other_die] < CLOSED
        ]
    return found or [(entries[0],)]  # If only one die can be played, it must be the higher.


def _doubles(mine: Side, foes: bytes, die: int) -> list[Steps]:
    """The plays of a double. Steps from one point follow each other, and only the first hits."""
    board = list(mine)
    entries: Steps = ()
    if mine[BAR]:
        foes_at_entry, from_bar = foes[BAR - die], STEPS[die][BAR]
        if foes_at_entry >= CLOSED:
            return [()]
        count = min(mine[BAR], STEPS_OF_A_DOUBLE)
        entries = (from_bar[foes_at_entry], *[from_bar[NO_HIT]] * (count - 1))
        board[BAR] -= count
        board[BAR - die] += count
    options = _options(board, foes, die, sum(mine[HOME + 1 :]) < STEPS_OF_A_DOUBLE)
    found: list[Steps] = []

    def extend(made: Steps, place: int, last_start: int, steps_left: int) -> None:
        """Find each way to go on by so many steps, with the options from `place` on."""
        for start, end, first, later, empty_from in options[place:]:
            if board[start] and not (empty_from and any(board[empty_from:])):
                steps = made + (later if start == last_start else first)
                if steps_left == 1:
                    found.append(steps)
                else:
                    board[start] -= 1
                    board[end] += 1
                    extend(steps, place, start, steps_left - 1)
                    board[start] += 1
                    board[end] -= 1
            place += 1

    for wanted in range(STEPS_OF_A_DOUBLE - len(entries), 0, -1):
        extend(entries, 0, BAR, wanted)
        if found:
            return found
    return [entries]


def _options(board: list[int], foes: bytes, die: int, may_bear_off: bool) -> list[_Option]:
    """The open steps of a double, from each point that a checker stands on or can get to."""
    by_start, is_reached = STEPS[die], bytearray(board)
    options: list[_Option] = []
    for start in range(TOP_POINT, OFF if may_bear_off else die, -1):
        if not is_reached[start]:
            continue
        if start > die:
            end, empty_from = start - die, 0
        elif start == die:
            end, empty_from = OFF, HOME + 1
        else:  # A die that is larger than needed bears off only the rearmost checker.
            end, empty_from = OFF, start + 1
        if foes[end] < CLOSED:
            is_reached[end] = True
            first, later = by_start[start][foes[end]], by_start[start][NO_HIT]
            options.append((start, end, (first,), (later,), empty_from))
    return options
