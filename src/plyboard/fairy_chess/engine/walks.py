"""The ways of moving that are no plain ride: lame leaps, hops, and those of Taikyoku shogi.

Each is prepared once for a man on a square, and gives a function from a board to its targets.
"""

from collections.abc import Callable, Iterator

from plyboard.fairy_chess.engine.layout import EMPTY, Layout, Line, turned
from plyboard.fairy_chess.engine.men import Man
from plyboard.fairy_chess.engine.rulebook import Rulebook
from plyboard.fairy_chess.variants.betza import MAX_SIDE, Leg

Walk = Callable[[str, frozenset[str]], Iterator[int]]
"""Given a board and the codes of the men that may be captured, the targets that are open."""

_MOST_VAULTED = 3


def join_target(layout: Layout, via: int, end: int) -> int:
    """The target of a lion's move that captures on its way: a number past all of the squares."""
    return (via + 1) * layout.size + end


def split_target(layout: Layout, target: int) -> tuple[int | None, int]:
    """The square on which a move captures on its way, if it does, and that on which it ends."""
    if target < layout.size:
        return None, target
    return divmod(target - layout.size, layout.size)


def _ride(board: str, capturable: frozenset[str], line: Line, leg: Leg) -> Iterator[int]:
    for square in line:
        if board[square] != EMPTY:
            if leg.captures and board[square] in capturable:
                yield square
            return
        if leg.moves:
            yield square


def _lame(rulebook: Rulebook, man: Man, leg: Leg, origin: int, line: Line) -> Walk:
    """A leap that one square on its way can block."""
    blocker = rulebook.layout.blocking_square(origin, turned(man.side, leg.right, leg.forward))

    def walk(board: str, capturable: frozenset[str]) -> Iterator[int]:
        return _ride(board, capturable, line if board[blocker] == EMPTY else (), leg)

    return walk


def _hop(rulebook: Rulebook, man: Man, leg: Leg, origin: int, line: Line) -> Walk:
    """A ride that starts behind the first piece in its way, which is called the screen."""

    def walk(board: str, capturable: frozenset[str]) -> Iterator[int]:
        screen = next((at for at, square in enumerate(line) if board[square] != EMPTY), len(line))
        return _ride(board, capturable, line[screen + 1 :], leg)

    return walk


def _hook(rulebook: Rulebook, man: Man, leg: Leg, origin: int, line: Line) -> Walk:
    """A ride that may turn a right angle once, on an empty square."""
    down, across = turned(man.side, leg.right, leg.forward)
    right_angles = (across, -down), (-across, down)

    def walk(board: str, capturable: frozenset[str]) -> Iterator[int]:
        for corner in _ride(board, capturable, line, leg):
            yield corner
            if board[corner] == EMPTY:
                for step in right_angles:
                    onwards = rulebook.layout.line(corner, step, MAX_SIDE)
                    yield from _ride(board, capturable, onwards, leg)

    return walk


def _vault(rulebook: Rulebook, man: Man, leg: Leg, origin: int, line: Line) -> Walk:
    """A ride that passes over up to three pieces and leaves them be."""

    def walk(board: str, capturable: frozenset[str]) -> Iterator[int]:
        pieces_met = 0
        for square in line:
            if board[square] == EMPTY or board[square] in capturable:
                yield square
            if board[square] != EMPTY:
                pieces_met += 1
                if pieces_met > _MOST_VAULTED:
                    return

    return walk


def _sweep(rulebook: Rulebook, man: Man, leg: Leg, origin: int, line: Line) -> Walk:
    """A range capture: a ride that takes every piece of lower rank in its way, friends too."""

    def walk(board: str, capturable: frozenset[str]) -> Iterator[int]:
        for square in line:
            code = board[square]
            if code != EMPTY and rulebook.men[code].letter not in leg.over:
                # Only `attacks` counts friends as capturable. One of any rank is defended, since
                # the piece that takes it may be of a lower one.
                if code in capturable and code in rulebook.own[man.seat]:
                    yield square
                return
            if code == EMPTY or code in capturable:
                yield square

    return walk


def _lion(rulebook: Rulebook, man: Man, leg: Leg, origin: int, line: Line) -> Walk:
    """Two king steps that capture on both, or with `igui` only those that go out and back."""
    layout, around = rulebook.layout, rulebook.layout.neighbours
    if leg.way == "lion":
        second_steps = {via: around(via) for via in around(origin)}
        within_two_steps = set(second_steps).union(*second_steps.values())
        jumps = sorted(within_two_steps - {origin})
    else:
        second_steps = dict.fromkeys(around(origin), (origin,))
        jumps = []

    def walk(board: str, capturable: frozenset[str]) -> Iterator[int]:
        yield from (end for end in jumps if board[end] == EMPTY or board[end] in capturable)
        for via, ends in second_steps.items():
            if board[via] == EMPTY:
                yield origin  # Going out and back without a capture passes the turn.
            elif board[via] in capturable:
                for end in ends:
                    if end == origin or board[end] == EMPTY or board[end] in capturable:
                        yield join_target(layout, via, end)

    return walk


WALKS = {
    "lame": _lame,
    "hop": _hop,
    "hook": _hook,
    "vault": _vault,
    "sweep": _sweep,
    "lion": _lion,
    "igui": _lion,
}
