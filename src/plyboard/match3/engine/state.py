"""`State`: all that the rules know of one moment, and the plain questions about it."""

from dataclasses import dataclass

from plyboard.core import FrozenBoard, Item, checks
from plyboard.core.engine_boards import BoardMaker
from plyboard.core.tables import Table
from plyboard.match3.engine.gems import LETTERS, size_of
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
    items = _ITEMS[tuple(state.settings.kinds)]
    return _BOARD_MAKERS[size_of(state.gems)].of_text(state.gems, items)


def squares_like(state: State, name: str | None, owner: str | None) -> list[int]:
    """The squares of the gems of a kind, or of all. No gem has an owner."""
    kinds = state.settings.kinds
    letters = {LETTERS[kinds.index(kind)] for kind in checks.one_or_all("kind", name, kinds)}
    if owner is not None:
        checks.one_of("owner", owner, PLAYERS)
        return []
    return [square for square, gem in enumerate(state.gems) if gem in letters]


def _board_maker(size: tuple[int, int]) -> BoardMaker:
    rows, cols = size
    width = cols + 1
    coords = {row * width + col: f"{row}|{col}" for row in range(rows) for col in range(cols)}
    return BoardMaker(rows, cols, coords)


def _items_by_letter(kinds: tuple[str, ...]) -> dict[str, Item]:
    return dict(zip(LETTERS, map(Item, kinds), strict=False))


_BOARD_MAKERS = Table(_board_maker, limit=8)
_ITEMS = Table(_items_by_letter, limit=8)
