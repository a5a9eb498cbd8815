"""The legal plays of a state, and the ways to make one that is given by its hops."""

from collections.abc import Iterator, Sequence

from plyboard.backgammon.engine.dice import Dice, high_first, without
from plyboard.backgammon.engine.generation import generate
from plyboard.backgammon.engine.legality import full_play
from plyboard.backgammon.engine.move import Hop, Play, Steps
from plyboard.backgammon.engine.sides import Sides
from plyboard.backgammon.engine.state import State, roller_first
from plyboard.backgammon.engine.steps import apply, steps_of
from plyboard.backgammon.variants import Variant


def legal_plays(state: State) -> tuple[Play, ...]:
    """The plays of a state that has dice."""
    plays = state.plays
    if plays is None:
        mine, theirs = roller_first(state)
        plays = state.plays = generate(state.match.variant, mine, theirs, state.dice)
    return plays


def dice_of(steps: Steps) -> Dice:
    """The dice that some steps use, high first."""
    return high_first([step.die for step in steps])


def must_dice(state: State) -> Dice:
    """The dice that every legal play uses, high first; none outside the phase `playing`."""
    return dice_of(legal_plays(state)[0]) if state.dice else ()


def sides_after(state: State, steps: Steps) -> Sides:
    """The side on roll after some legal steps, then the other."""
    mine, theirs = roller_first(state)
    return apply(state.match.variant, mine, theirs, steps)


def listed_play(state: State, steps: Steps) -> Play:
    """The one of `legal_plays` that ends as these steps do, which must make a whole play."""
    if play := full_play(state, [(step.start, step.end) for step in steps]):
        return play
    variant, (mine, theirs) = state.variant, roller_first(state)
    result = apply(variant, mine, theirs, steps)
    return next(play for play in legal_plays(state) if apply(variant, mine, theirs, play) == result)


def routes(variant: Variant, sides: Sides, dice: Dice, hops: Sequence[Hop]) -> Iterator[Steps]:
    """Every way to make the hops with some of the dice. The rearmost can always go first."""
    if not hops:
        yield ()
        return
    (start, end), *others = sorted(hops, reverse=True)
    for die in sorted(set(dice)):
        step = next(iter(steps_of(variant, *sides, die, top=start)), None)
        if step is None or step.start != start or step.end < end:
            continue
        rest = others if step.end == end else [*others, (step.end, end)]
        after = apply(variant, *sides, [step])
        for later in routes(variant, after, without(dice, die), rest):
            yield step, *later
