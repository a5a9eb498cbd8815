"""`State`: all that the rules know of one moment, and the plain questions about it."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field

from plyboard.chess_football.engine.lines import BISHOP, KING, KNIGHT, QUEEN, ROOK
from plyboard.chess_football.engine.pitch import (
    BIT,
    COLS,
    COORDS,
    INDEX,
    PLAYERS,
    ROWS,
    WIDTH,
    set_of,
)
from plyboard.chess_football.variants import KICK_OFF_SQUARES, SETUPS, Rules
from plyboard.core import FrozenBoard, Item, checks
from plyboard.core.bits import lowest_first
from plyboard.core.engine_boards import BoardMaker

EMPTY = "."
PIECES = {KING: "king", QUEEN: "queen", ROOK: "rook", BISHOP: "bishop", KNIGHT: "knight"}
KINGS = {"white": "K", "black": "k"}

_ITEMS = {
    **{letter.upper(): Item(name, "white") for letter, name in PIECES.items()},
    **{letter: Item(name, "black") for letter, name in PIECES.items()},
}
_BOARD_MAKER = BoardMaker(ROWS, COLS, COORDS)


@dataclass(slots=True, unsafe_hash=True, repr=False)
class State:
    """The pieces, the ball, how far the turn has got, and the score."""

    cells: str
    """A letter for each square, in capitals for White, or else `EMPTY`."""
    turn: str
    us: int
    """The pieces of the side to play."""
    them: int
    ball: int
    """The ball's square."""
    is_held: bool
    points_left: int
    """The action points left in this turn."""
    rules: Rules = field(hash=False)  # All states of a search have the same.
    moved: int = 0
    """The pieces that have moved in this turn."""
    must_release: str | None = None
    """The side whose king must give the ball up."""
    keeper_blocked: str | None = None
    """The side whose king may not be passed to."""
    score: tuple[int, int] = (0, 0)
    turn_number: int = 1

    def copy(self) -> State:
        """A twin, to change before it is handed on. This is far quicker than `replace`."""
        return State(
            self.cells, self.turn, self.us, self.them, self.ball, self.is_held, self.points_left,
            self.rules, self.moved, self.must_release, self.keeper_blocked, self.score,
            self.turn_number,
        )  # fmt: skip

    @property
    def has_ball(self) -> bool:
        """Whether the side to play holds the ball."""
        return self.is_held and bool(BIT[self.ball] & self.us)

    @property
    def is_over(self) -> bool:
        """Whether a side has the goals that win."""
        return self.rules.goals in self.score

    def kind_on(self, at: int) -> str:
        """The small letter of the piece on a square."""
        return self.cells[at].lower()

    def name_on(self, at: int) -> str:
        """The name of the piece on a square, such as `rook`."""
        return PIECES[self.kind_on(at)]

    def side_on(self, at: int) -> str:
        """The side of the piece on a square."""
        return "white" if self.cells[at].isupper() else "black"

    def king(self, side: str) -> int:
        """The square of a side's king."""
        return self.cells.index(KINGS[side])


def arrange(pieces: Mapping[int, str], turn: str, ball: int, rules: Rules) -> State:
    """The first turn of a match with these letters by square. Whoever is on the ball holds it."""
    white = set_of(at for at, letter in pieces.items() if letter.isupper())
    black = set_of(pieces) & ~white
    return State(
        cells="".join(pieces.get(at, EMPTY) for at in range(ROWS * WIDTH)),
        turn=turn,
        us=white if turn == "white" else black,
        them=black if turn == "white" else white,
        ball=ball,
        is_held=ball in pieces,
        points_left=rules.action_points,
        rules=rules,
    )


def line_up(setup: str) -> dict[int, str]:
    """The letters of the pieces at a kick-off, by square."""
    return {INDEX[piece[1:]]: piece[0] for piece in SETUPS[setup].split()}


def kick_off(side: str, rules: Rules) -> State:
    """The line-up, with the ball at the feet of a side's queen."""
    return arrange(line_up(rules.setup), side, INDEX[KICK_OFF_SQUARES[side]], rules)


def winner(state: State) -> str:
    """The side that has won a match that is over."""
    white, black = state.score
    return "white" if white > black else "black"


def item_on(state: State, at: int) -> Item:
    """The piece on an occupied square, with its owner."""
    return _ITEMS[state.cells[at]]


def to_board(state: State) -> FrozenBoard[Item]:
    """The pieces on a board."""
    return _BOARD_MAKER.of_text(state.cells, _ITEMS)


def squares_like(state: State, name: str | None, owner: str | None) -> list[int]:
    """The squares of the pieces with a name and an owner, either of which may be `None` for any."""
    names = checks.one_or_all("piece", name, PIECES.values())
    owners = checks.one_or_all("owner", owner, PLAYERS)
    placed = ((at, item_on(state, at)) for at in lowest_first(state.us | state.them))
    return [at for at, item in placed if item.name in names and item.owner in owners]


def repetition_key(state: State) -> Hashable:
    """What repetition compares, which is all but the turn's number."""
    return (
        state.cells, state.turn, state.ball, state.is_held, state.points_left, state.rules,
        state.moved, state.must_release, state.keeper_blocked, state.score,
    )  # fmt: skip
