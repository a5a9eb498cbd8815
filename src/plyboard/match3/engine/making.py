"""First states, and the state after a swap or a shuffle. These trust the swaps they are given."""

from collections.abc import Iterator
from dataclasses import replace

from plyboard.errors import OptionError
from plyboard.match3.engine import dealing
from plyboard.match3.engine.cascade import Step, cascade
from plyboard.match3.engine.state import State
from plyboard.match3.engine.swaps import Swap, has_swap, swapped
from plyboard.match3.variants import Settings
from plyboard.rules import RandomSource


def generator_of(random: RandomSource) -> int:
    """The number from which a source goes on. Only one with a seed has any."""
    if random.state is None:
        raise OptionError("a position needs a seed, which is a number or text")
    return random.state


def dealt(rows: int, cols: int, settings: Settings, random: RandomSource) -> State:
    """The start of a game on a new board."""
    gems = dealing.deal(rows, cols, len(settings.kinds), random)
    return State(gems, settings, generator_of(random))


def with_a_move(state: State) -> State:
    """The state itself if it has a swap, and otherwise shuffled."""
    return state if has_swap(state.gems) else shuffled(state)


def shuffled(state: State) -> State:
    """The state after a shuffle, which costs no move."""
    random = RandomSource(state.generator)
    gems = dealing.shuffle(state.gems, len(state.settings.kinds), random)
    return replace(state, gems=gems, generator=generator_of(random))


def steps_after(state: State, swap: Swap, random: RandomSource) -> Iterator[Step]:
    """Each step of a swap's cascade, with new gems from `random`."""
    kinds = len(state.settings.kinds)

    def drop(count: int) -> str:
        return dealing.new_gems(count, kinds, random)

    return cascade(swapped(state.gems, swap), drop, state.settings.points_per_gem)


def make(state: State, swap: Swap) -> State:
    """The state after a swap and its cascade, shuffled if that leaves no move, or a run."""
    random = RandomSource(state.generator)
    gems, score = state.gems, state.score
    for _runs, _cleared, points, refilled in steps_after(state, swap, random):
        gems = refilled
        score += points
    after = State(gems, state.settings, generator_of(random), score, state.moves_made + 1)
    return after if dealing.is_playable(gems) else shuffled(after)
