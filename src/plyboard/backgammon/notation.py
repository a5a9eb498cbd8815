"""Reading a play, and saying what is wrong with one."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from plyboard.backgammon.move import Play, point_name, write_dice
from plyboard.backgammon.moves import Dice, Steps, apply, dice_to_play, steps_of, without
from plyboard.backgammon.sides import BAR, HOME, OFF, Sides, facing, rearmost, waiting
from plyboard.backgammon.variants import Variant
from plyboard.core.checks import brief
from plyboard.errors import IllegalMoveError

if TYPE_CHECKING:
    from plyboard.backgammon.position import BackgammonPosition

Hop = tuple[int, int]
"""One checker's way from a point to another, by one die or several."""

_POINT = r"(?:bar|off|2[0-5]|1?[0-9])"
_CHAIN = re.compile(rf"({_POINT}(?:/{_POINT})+)(?:\(([1-4])\))?")
_POINTS = {"bar": BAR, "off": OFF}
_NO_MOVE = ("", "-", "pass", "no move", "cannot move")


def read_hops(text: str) -> list[Hop] | None:
    """The hops of a play's text, or `None` if it is no play. Stars are ignored."""
    plain = " ".join(text.lower().replace("*", "").replace(",", " ").split())
    if plain in _NO_MOVE:
        return []
    hops: list[Hop] = []
    for word in re.sub(r" ?([/(]) ?", r"\1", plain).split():
        if not (chain := _CHAIN.fullmatch(word)):
            return None
        points = [_POINTS[name] if name in _POINTS else int(name) for name in chain[1].split("/")]
        hops += list(pairwise(points)) * int(chain[2] or 1)
    return hops


def find_play(position: BackgammonPosition, hops: Sequence[Hop], *, quiet: bool = False) -> Play:
    """The listed play that some hops make.

    A hop over several dice takes the smaller first. If `quiet`, it hits as little as it can.
    """
    variant, sides, must = position.variant, position._own_first(), position.must_dice()
    dice = dice_to_play(variant, position.dice)
    routes = list(_routes(variant, sides, dice, hops))
    if not routes:
        raise _impossible(position, hops)
    whole = [steps for steps in routes if dice_of(steps) == must]
    if not whole:
        raise incomplete(position, max(map(len, routes)))
    chosen = min(whole, key=lambda steps: sum(step.hit for step in steps)) if quiet else whole[0]
    return listed_play(position, apply(variant, *sides, chosen))


def listed_play(position: BackgammonPosition, result: Sides) -> Play:
    """The one of the legal plays that has a result, which is known to be legal."""
    variant, (mine, theirs) = position.variant, position._own_first()
    return next(p for p in position._plays() if apply(variant, mine, theirs, p) == result)


def dice_of(steps: Steps) -> Dice:
    """The dice that some steps use, high first."""
    return tuple(sorted([step.die for step in steps], reverse=True))


def _routes(variant: Variant, sides: Sides, dice: Dice, hops: Sequence[Hop]) -> Iterator[Steps]:
    """Every way to make the hops with some of the dice. The rearmost can always go first."""
    if not hops:
        yield ()
        return
    (start, end), *others = sorted(hops, reverse=True)
    for die in sorted(set(dice)):
        for step in steps_of(variant, *sides, die, start)[:1]:
            if step.start == start and step.end >= end:
                rest = others if step.end == end else [*others, (step.end, end)]
                after = apply(variant, *sides, [step])
                for steps in _routes(variant, after, without(dice, die), rest):
                    yield step, *steps


def incomplete(position: BackgammonPosition, played: int) -> IllegalMoveError:
    """The refusal of a play that is possible as far as it goes."""
    must, roll = position.must_dice(), write_dice(position.dice)
    if played >= len(must):
        larger = "die" if len(must) == 1 else "dice"
        message = f"not all of {roll} can be played, so the larger {larger} must be"
        return IllegalMoveError(f"{message}: {write_dice(must)}", "larger-die")
    if len(must) == 1:
        return IllegalMoveError(f"the {must[0]} of {roll} can be played, so it must", "unused-dice")
    amount = "both dice" if must == position.dice[:2] == position.dice else f"{len(must)} dice"
    return IllegalMoveError(f"{amount} of {roll} can be played, so they must", "unused-dice")


def _impossible(position: BackgammonPosition, hops: Sequence[Hop]) -> IllegalMoveError:
    """The fault of the first hop, from the rear, that cannot follow those before it."""
    variant, sides = position.variant, position._own_first()
    dice, ordered = dice_to_play(variant, position.dice), sorted(hops, reverse=True)
    made: Steps = ()
    for count in range(1, len(ordered) + 1):
        if not (routes := list(_routes(variant, sides, dice, ordered[:count]))):
            break
        made = min(routes, key=len)
    for step in made:
        dice = without(dice, step.die)
    return hop_fault(variant, apply(variant, *sides, made), dice, ordered[count - 1])


def hop_fault(variant: Variant, sides: Sides, dice: Dice, hop: Hop) -> IllegalMoveError:
    """Why the dice that are left cannot make a hop."""
    (start, end), (mine, theirs) = hop, sides
    foes, stops = facing(variant, theirs), _stops(start, end, dice)
    if end >= start:
        reason, cause = "backwards", "checkers move to lower points"
    elif mine[BAR] and start != BAR:
        reason, cause = "bar-first", "the checker on the bar must enter first"
    elif not (waiting(mine) if start == BAR else mine[start]):
        place = "the bar" if start == BAR else f"point {start}"
        reason, cause = "no-checker", f"you have no checker on {place}"
    elif not dice:
        reason, cause = "no-die", "all the dice are used"
    elif not stops:
        reason, cause = "no-die", f"it does not fit the dice to play, {write_dice(dice)}"
    elif end == OFF and sum(mine[HOME + 1 :]) > (start > HOME):
        reason, cause = "not-home", "all your checkers must be home before one is borne off"
    elif closed := [point for point in ([end] if foes[end] > 1 else stops) if foes[point] > 1]:
        points = " and ".join(map(str, closed))
        cause = f"points {points} are closed" if closed[1:] else f"point {points} is closed"
        reason = "closed-point"
    elif end == OFF:
        reason = "not-highest"
        cause = f"a larger die bears off only from your highest point, {rearmost(mine)}"
    else:
        reason = "held"
        cause = f"no checker may land on {variant.hold_below} or lower until all have entered"
    return IllegalMoveError(f"{point_name(start)}/{point_name(end)}: {cause}", reason)


def _stops(start: int, end: int, dice: Dice) -> list[int]:
    """The points on which a checker could land on its way, if the board were empty."""
    stops: set[int] = set()
    for die in set(dice):
        if (stop := max(start - die, OFF)) == end:
            stops.add(end)
        elif stop > end and (later := _stops(stop, end, without(dice, die))):
            stops.update((stop, *later))
    return sorted(stops, reverse=True)


def unreadable(text: object) -> IllegalMoveError:
    """The refusal of what is no move at all."""
    message = f"cannot read {brief(text)}; write a play such as '24/18 13/11', or 'roll'"
    return IllegalMoveError(message, "unreadable")
