"""All that came of a swap, step by step, so that a client can show it."""

from dataclasses import dataclass

from plyboard.match3.engine.cascade import Step, falls
from plyboard.match3.engine.dealing import is_playable
from plyboard.match3.engine.gems import COORDS, coords_of, width_of
from plyboard.match3.engine.making import steps_after
from plyboard.match3.engine.state import State, kind_of
from plyboard.match3.engine.swaps import Swap
from plyboard.rules import RandomSource


@dataclass(frozen=True)
class Match3Step:
    """One step of a cascade. To show it, remove `cleared`, move `fallen`, and add `spawned`.

    - `matches` has the coords of each run, and `cleared` those of all the removed gems.
    - `fallen` has pairs of an old and a new coord. In this order, each gem lands on an empty
      square.
    - `spawned` has pairs of a coord and the kind of the new gem there.
    """

    matches: tuple[tuple[str, ...], ...]
    cleared: tuple[str, ...]
    fallen: tuple[tuple[str, str], ...]
    spawned: tuple[tuple[str, str], ...]
    points: int


@dataclass(frozen=True)
class Match3Details:
    """The `details` of a swap.

    `steps` has a `Match3Step` for each step of the cascade. `shuffled` is whether the board was
    shuffled after the last step. `valid` is false if `swap` refused the move.
    """

    valid: bool
    points: int = 0
    steps: tuple[Match3Step, ...] = ()
    shuffled: bool = False


def details(state: State, swap: Swap) -> Match3Details:
    """What a legal swap does. This reads the gems that are still to drop."""
    cascade = list(steps_after(state, swap, RandomSource(state.generator)))
    steps = tuple(_described(state, step) for step in cascade)
    *_, last_board = cascade[-1]
    return Match3Details(
        valid=True,
        points=sum(step.points for step in steps),
        steps=steps,
        shuffled=not is_playable(last_board),
    )


def _described(state: State, step: Step) -> Match3Step:
    runs, cleared, points, gems = step
    width = width_of(gems)
    coords = COORDS[width]
    fallen, opened = falls(cleared, width)
    return Match3Step(
        matches=tuple(coords_of(gems, run) for run in runs),
        cleared=coords_of(gems, sorted(cleared)),
        fallen=tuple((coords[origin], coords[target]) for origin, target in fallen),
        spawned=tuple((coords[square], kind_of(state, gems[square])) for square in opened),
        points=points,
    )
