"""A turn that is being played one checker at a time: a state with dice, and the steps `made`."""

from collections.abc import Iterator, Sequence
from itertools import chain

from plyboard.backgammon.engine.dice import Dice, without
from plyboard.backgammon.engine.move import Move, Play, Step, Steps
from plyboard.backgammon.engine.plays import legal_plays, listed_play, must_dice, sides_after
from plyboard.backgammon.engine.sides import Sides
from plyboard.backgammon.engine.squares import coords_of
from plyboard.backgammon.engine.state import Clicks, State
from plyboard.backgammon.engine.steps import apply, steps_of, unspent
from plyboard.backgammon.variants import Variant
from plyboard.rules import NextCoords


def dice_left(state: State, made: Steps) -> Dice:
    """The dice that must still be played."""
    return unspent(must_dice(state), made)


def whole_play(state: State, made: Steps) -> Play | None:
    """The legal play that the steps make, once no die is left."""
    return None if dice_left(state, made) else listed_play(state, made)


def next_steps(state: State, made: Steps) -> list[Step]:
    """The steps that leave the rest of the dice playable, those of the smaller die first."""
    if not (dice := dice_left(state, made)):
        return []
    variant, sides = state.match.variant, sides_after(state, made)
    by_die = [steps_of(variant, *sides, die) for die in sorted(set(dice))]
    steps = list(chain.from_iterable(by_die))
    # A step never hinders one from another point. So equal dice can be played in any order, and
    # no die can be left stranded while each has a starting point for every die of the roll.
    if len(by_die) == 1 or min(map(len, by_die)) >= len(dice):
        return steps
    return [
        step
        for step in steps
        if _can_play(variant, apply(variant, *sides, [step]), without(dice, step.die))
    ]


def step_between(state: State, made: Steps, start: int, end: int) -> Step | None:
    """The first of `next_steps` that goes from one point to another."""
    return _first_between(next_steps(state, made), start, end)


def ways_between(state: State, made: Steps, start: int, end: int) -> Iterator[Steps]:
    """The further steps by which one checker can go between two points, smaller dice first."""
    for step in next_steps(state, made):
        if (step.start, step.end) == (start, end):
            yield (step,)
        elif step.start == start and step.end > end:
            yield from ((step, *rest) for rest in ways_between(state, (*made, step), step.end, end))


def completions(state: State, made: Steps) -> list[Play]:
    """The legal plays that the turn can still become."""
    lines = [made]
    for _ in dice_left(state, made):
        longer = ((*line, step) for line in lines for step in next_steps(state, line))
        # Of the lines that reach one board with the same dice left, one is enough.
        distinct = {(sides_after(state, line), dice_left(state, line)): line for line in longer}
        lines = list(distinct.values())
    results = {sides_after(state, line) for line in lines}
    return [play for play in legal_plays(state) if sides_after(state, play) in results]


def clicked_steps(state: State, clicked: Sequence[str]) -> Steps | None:
    """The step for each pair of clicks, origin then target; `None` if a pair is no step."""
    clicks = _follow(state, tuple(clicked))
    return clicks.made if clicks else None


def next_coords(state: State, clicked: tuple[str, ...]) -> NextCoords[Move]:
    """The checkers that may be picked, or the targets of the picked one, or the whole play."""
    clicks = _follow(state, clicked)
    if clicks is None:
        return NextCoords((), ())
    coords, steps = coords_of(state.match.variant, state.seat), clicks.next_steps
    if len(clicked) % 2:  # The last click has picked a checker up.
        points = {step.end for step in steps if coords[step.start] == clicked[-1]}
    elif steps:
        points = {step.start for step in steps}
    else:
        return NextCoords((), (listed_play(state, clicks.made),))
    return NextCoords(tuple([coords[point] for point in sorted(points, reverse=True)]), ())


def _follow(state: State, clicked: tuple[str, ...]) -> Clicks | None:
    """Where the whole pairs among some clicks lead; `None` if a pair is no step."""
    clicks = state.clicks
    if clicks is None or clicked[: len(clicks.coords)] != clicks.coords:
        clicks = Clicks((), (), next_steps(state, ()))
    for place in range(len(clicks.coords), len(clicked) - 1, 2):
        coords = coords_of(state.match.variant, state.seat)
        origin, target = clicked[place : place + 2]
        if origin not in coords or target not in coords:  # It is the opponent's bar or tray.
            return None
        step = _first_between(clicks.next_steps, coords.index(origin), coords.index(target))
        if step is None:
            return None
        made = (*clicks.made, step)
        clicks = Clicks(clicked[: place + 2], made, next_steps(state, made))
    state.clicks = clicks
    return clicks


def _first_between(steps: Sequence[Step], start: int, end: int) -> Step | None:
    for step in steps:
        if step.start == start and step.end == end:
            return step
    return None


def _can_play(variant: Variant, sides: Sides, dice: Dice) -> bool:
    """Whether all of the dice can be played, in some order."""
    return not dice or any(
        _can_play(variant, apply(variant, *sides, [step]), without(dice, die))
        for die in set(dice)
        for step in steps_of(variant, *sides, die)
    )
