"""The legal plays of a roll.

The steps of any legal play can be put in order of falling start, so no other order is tried.
`_search` states the rules for every variant; the other generators are short cuts for the usual
movement, which build each distinct play once and so need not compare results.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import combinations_with_replacement, compress, product

from plyboard.backgammon.move import Play, Step, write_dice
from plyboard.backgammon.sides import BAR, HOME, OFF, RESERVE, Side, Sides, facing, rearmost
from plyboard.backgammon.variants import Variant
from plyboard.core.tables import Table

Dice = tuple[int, ...]
Steps = tuple[Step, ...]

FACES = (6, 5, 4, 3, 2, 1)
ROLLS: Table[int, dict[str, Dice]] = Table(
    lambda count: {write_dice(d): d for d in combinations_with_replacement(FACES, count)}
)
"""For a number of dice, each roll by its text, with the high die first."""
OPENINGS: dict[str, Dice] = {write_dice(dice): dice for dice in product(FACES, repeat=2)}
"""The opening throws, with White's die first."""

_STEPS: Table[int, list[tuple[Step, Step]]] = Table(
    lambda die: [
        (Step(start, max(start - die, OFF), die, False), Step(start, start - die, die, True))
        for start in range(26)
    ]
)
"""`_STEPS[die][start][n]` is the step that lands where the opponent has `n` checkers."""
_FALLING = range(24, 0, -1)


def dice_to_play(variant: Variant, roll: Dice) -> Dice:
    """The dice that a roll gives, a double counting twice."""
    return roll * 2 if variant.doubles == "four" and roll[0] == roll[1] else roll


def without(dice: Dice, die: int) -> Dice:
    """The dice less one."""
    place = dice.index(die)
    return dice[:place] + dice[place + 1 :]


def steps_of(variant: Variant, mine: Side, theirs: Side, die: int, top: int = BAR) -> list[Step]:
    """The steps that one die allows from `top` or lower, whatever becomes of the other dice."""
    foes, table, rear = facing(variant, theirs), _STEPS[die], rearmost(mine)
    starts = [BAR] if rear >= top == BAR else []
    if not mine[BAR]:
        starts += [point for point in range(min(top, rear, 24), 0, -1) if mine[point]]
    lowest = variant.hold_below if rear >= BAR else 0
    steps = []
    for start in starts:
        if (end := start - die) > lowest:
            if foes[end] < 2:
                steps.append(table[start][foes[end]])
        elif rear <= HOME and (end == OFF or start == rear):
            steps.append(table[start][0])
    return steps


def apply(variant: Variant, mine: Side, theirs: Side, steps: Iterable[Step]) -> Sides:
    """Both sides after some steps that are known to be legal."""
    moved = bytearray(mine)
    for start, end, _, hit in steps:
        moved[start if moved[start] else RESERVE] -= 1
        moved[end] += 1
        if hit:
            victim = bytearray(theirs)
            victim[variant.opposite(end)] = 0
            victim[BAR] += 1
            theirs = bytes(victim)
    return bytes(moved), theirs


def generate(variant: Variant, mine: Side, theirs: Side, roll: Dice) -> tuple[Play, ...]:
    """One play for each distinct result of a roll, or the empty play if nothing can move."""
    found: Sequence[Steps]
    if mine[RESERVE] or variant.hold_below or variant.doubles != "four":
        found = _search(variant, mine, theirs, dice_to_play(variant, roll))
    elif roll[0] == roll[1]:
        found = _doubles(mine, facing(variant, theirs), roll[0])
    elif mine[BAR]:
        found = _entries(mine, facing(variant, theirs), *roll)
    elif sum(mine[HOME + 1 :]) > 1:  # Nothing can be borne off in this turn.
        found = _pairs(mine, facing(variant, theirs), *roll) or _search(variant, mine, theirs, roll)
    else:
        found = _search(variant, mine, theirs, roll)
    return tuple(map(Play, found))


def _search(variant: Variant, mine: Side, theirs: Side, dice: Dice) -> list[Steps]:
    """Play one more die for as long as any line can, then keep the lines with the best dice."""
    lines: list[tuple[Steps, Sides, Dice]] = [((), (mine, theirs), dice)]
    while longer := [
        ((*made, step), apply(variant, *sides, (step,)), without(left, die))
        for made, sides, left in lines
        for die in dict.fromkeys(left)
        for step in steps_of(variant, *sides, die, made[-1].start if made else BAR)
    ]:
        lines = longer
    unplayed = min(left for _, _, left in lines)
    results: dict[Sides, Steps] = {}
    for made, sides, left in lines:
        if left == unplayed:
            results.setdefault(sides, made)
    return list(results.values())


def _pairs(mine: Side, foes: bytes, high: int, low: int) -> list[Steps]:
    """The plays of both dice, with no checker on the bar and none to bear off."""
    highs, lows = _STEPS[high], _STEPS[low]
    points = list(compress(_FALLING, mine[24:0:-1]))
    seconds = [(p, lows[p][foes[p - low]]) for p in points if p > low and foes[p - low] < 2]
    found: list[Steps] = []
    for start in points:
        if (stop := start - high) < 1:
            break
        by_high, by_low = foes[stop], foes[start - low]
        if by_high < 2:
            first = highs[start][by_high]
            for other, second in seconds:
                if other == start:
                    if mine[start] > 1:
                        found.append((first, second))
                elif other - low == stop:  # Both land on one point, and only the first can hit.
                    found.append((first, lows[other][0]))
                elif other != stop and other - low != start:  # Else it is one checker's way.
                    found.append((first, second))
        if stop > low and (at_end := foes[stop - low]) < 2:
            if by_high < 2:
                found.append((highs[start][by_high], lows[stop][at_end]))
            if by_low < 2 and (by_high or by_low):  # The two ways differ only by a hit or a block.
                found.append((lows[start][by_low], highs[start - low][at_end]))
    return found


def _entries(mine: Side, foes: bytes, high: int, low: int) -> list[Steps]:
    """The plays of two different dice with a checker on the bar."""
    entries = [_STEPS[die][BAR][foes[BAR - die]] for die in (high, low) if foes[BAR - die] < 2]
    if mine[BAR] > 1 or not entries:
        return [tuple(entries)]
    found: list[Steps] = []
    for entry in entries:
        die, stop = high + low - entry.die, entry.end
        table, board, rivals = _STEPS[die], bytearray(mine), bytearray(foes)
        rivals[stop] = 0
        # Going on with the entered checker ends alike by either die, unless one of them hits.
        board[stop] = entry.die == high or foes[BAR - high] or entry.hit
        found += [
            (entry, table[start][rivals[start - die]])
            for start in compress(_FALLING, board[24:die:-1])
            if rivals[start - die] < 2
        ]
    return found or [(entries[0],)]


def _doubles(mine: Side, foes: bytes, die: int) -> list[Steps]:
    """The plays of a double. Steps from one point follow each other, and only the first hits."""
    table, board = _STEPS[die], list(mine)
    entered: Steps = ()
    if count := min(mine[BAR], 4):
        if (rivals := foes[BAR - die]) > 1:
            return [()]
        entered = (table[BAR][rivals], *[table[BAR][0]] * (count - 1))
        board[BAR] -= count
        board[BAR - die] += count
    # A way is a start, an end, its first step, its later steps, and for bearing off the slot
    # from which on the board must be empty.
    ways: list[tuple[int, int, Steps, Steps, int]] = []
    reached = bytearray(board)
    for start in range(24, 0 if sum(mine[HOME + 1 :]) < 4 else die, -1):
        if reached[start] and foes[end := start - die if start > die else OFF] < 2:
            reached[end] = 1
            behind = 0 if end else HOME + 1 if start == die else start + 1
            ways.append((start, end, (table[start][foes[end]],), table[start][:1], behind))
    found: list[Steps] = []

    def extend(made: Steps, place: int, last: int, left: int) -> None:
        for start, end, first, later, behind in ways[place:]:
            if board[start] and not (behind and any(board[behind:])):
                steps = made + (later if start == last else first)
                if left == 1:
                    found.append(steps)
                else:
                    board[start] -= 1
                    board[end] += 1
                    extend(steps, place, start, left - 1)
                    board[start] += 1
                    board[end] -= 1
            place += 1

    for wanted in range(4 - count, 0, -1):
        extend(entered, 0, BAR, wanted)
        if found:
            return found
    return [entered]
