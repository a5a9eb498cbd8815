"""`State`: all that the rules know of one moment, and the plain questions about it."""

from dataclasses import dataclass

from plyboard.core import FrozenBoard, Item
from plyboard.match3.engine.gems import COORDS, EDGE, LETTERS, UNKNOWN, size_of, width_of
from plyboard.match3.engine.swaps import Swap, find_swaps
from plyboard.match3.variants import Settings

PLAYER = "player"
PLAYERS = (PLAYER,)


@dataclass(slots=True, unsafe_hash=True, repr=False)
class State:
    """The gems on the board, what decides those still to drop, and the counters."""

    gems: str
    settings: Settings
    generator: int
    """The state of the `RandomSource` that gives the next gems."""
    score: int = 0
    moves_made: int = 0

    @property
    def turn(self) -> str:
        """The only player."""
        return PLAYER


def moves_left(state: State) -> int | None:
    """The swaps that may still be made; `None` without a limit."""
    limit = state.settings.move_limit
    return None if limit is None else limit - state.moves_made


def has_reached_target(state: State) -> bool:
    """Whether the game has a target, and the score is up to it."""
    target = state.settings.target
    return target is not None and state.score >= target


def is_over(state: State) -> bool:
    """Whether the moves have run out or the target is reached."""
    return moves_left(state) == 0 or has_reached_target(state)


def legal_swaps(state: State) -> list[Swap]:
    """The swaps that may be made, in reading order."""
    return [] if is_over(state) else find_swaps(state.gems)


def kind_of(state: State, gem: str) -> str:
    """The name of the kind that one of the engine's letters stands for."""
    return state.settings.kinds[LETTERS.index(gem)]


def to_board(state: State) -> FrozenBoard[Item]:
    """The gems on a board, each named by its kind."""
    gems, coords = state.gems, COORDS[width_of(state.gems)]
    item_of = {gem: Item(kind_of(state, gem)) for gem in set(gems) - {EDGE, UNKNOWN}}
    items = {coords[square]: item_of[gem] for square, gem in enumerate(gems) if gem in item_of}
    return FrozenBoard(*size_of(gems), items=items)
