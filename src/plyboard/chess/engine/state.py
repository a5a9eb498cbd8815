"""`State`: all that the rules know of one moment, and the plain questions about it."""

from __future__ import annotations

from dataclasses import dataclass, field
from struct import Struct

from plyboard.chess.engine.bitboards import LIGHT_SQUARES
from plyboard.chess.engine.move import LETTERS, ChessMove
from plyboard.core import Item
from plyboard.core.stable_hash import as_key, digest

PLAYERS = ("white", "black")
OPPONENT = {"white": "black", "black": "white"}

Key = tuple[str, int, int, int, int, int, int, int]
Material = dict[str | None, dict[str | None, int]]
"""How many pieces there are, by name and then by owner. `None` stands for any."""

_PACKED_KEY = Struct("<?7Q")
ITEMS = {(name, owner): Item(name, owner) for name in LETTERS for owner in PLAYERS}


@dataclass(slots=True, unsafe_hash=True, repr=False)
class State:
    """The pieces as bitboards, seen from the side to move, with the rights and the counters.

    A queen is kept as a rook and a bishop on one square, which leaves two kinds of slider.
    """

    turn: str
    us: int
    """The pieces of the side to move."""
    them: int
    pawns: int
    knights: int
    diagonal: int
    """The bishops and the queens."""
    straight: int
    """The rooks and the queens."""
    king: int
    """The square of the mover's king."""
    enemy_king: int
    castling: int
    """The rooks that may still castle."""
    en_passant: int
    """The square onto which a pawn can legally capture en passant, or else 0."""
    halfmove_clock: int
    fullmove_number: int
    chess960: bool
    moves: tuple[ChessMove, ...] | None = field(default=None, init=False, compare=False)
    """The memo of `legal_moves`."""
    material: Material = field(default_factory=dict, init=False, compare=False)
    """The memo of `fill_material`. All the states up to the next capture or promotion share it."""


def pieces_of(state: State, player: str) -> int:
    """The squares of a player's pieces."""
    return state.us if player == state.turn else state.them


def piece_on(state: State, bit: int) -> str:
    """The name of the piece on an occupied square."""
    if bit & state.pawns:
        return "pawn"
    if bit & state.knights:
        return "knight"
    if bit & state.straight:
        return "queen" if bit & state.diagonal else "rook"
    return "bishop" if bit & state.diagonal else "king"


def item_on(state: State, bit: int) -> Item:
    """The piece on an occupied square, with its owner."""
    return ITEMS[piece_on(state, bit), state.turn if bit & state.us else OPPONENT[state.turn]]


def repetition_key(state: State) -> Key:
    """What repetition compares, which leaves the counters out."""
    # A square's number takes six bits, so three of them share one small integer.
    squares = state.king << 12 | state.enemy_king << 6 | state.en_passant
    return (
        state.turn, state.us, state.pawns, state.knights, state.diagonal, state.straight,
        state.castling, squares,
    )  # fmt: skip


def stable_hash(state: State) -> int:
    """A 64-bit hash of `repetition_key`, the same in every process."""
    turn, *numbers = repetition_key(state)
    return digest(_PACKED_KEY.pack(turn == "white", *numbers))


def stable_key(state: State) -> int:
    """What `key_of` gives for the position of a state."""
    return as_key(stable_hash(state))


def has_insufficient_material(state: State) -> bool:
    """Whether nobody can mate: at most one knight, or only bishops on one colour, is left."""
    if state.pawns or state.straight:
        return False
    if state.knights:
        return not state.diagonal and state.knights.bit_count() == 1
    on_light_squares = state.diagonal & LIGHT_SQUARES
    return on_light_squares in (0, state.diagonal)


def cannot_mate(state: State, player: str) -> bool:
    """Whether a player lacks the material for any mate, even with the opponent's help."""
    own = pieces_of(state, player)
    if own & (state.pawns | state.straight):
        return False
    knights, bishops = own & state.knights, own & state.diagonal
    if knights:
        # A lone knight needs an enemy piece to block the king, and a queen there would take it.
        rooks_and_bishops = state.straight ^ state.diagonal
        blockers = state.pawns | rooks_and_bishops | (state.knights & ~own)
        return knights.bit_count() == 1 and not blockers
    if bishops:
        # Bishops of one colour need a blocker on the other, and a rook or queen there would parry.
        all_bishops = state.diagonal & ~state.straight
        are_of_one_colour = (all_bishops & LIGHT_SQUARES) in (0, all_bishops)
        return are_of_one_colour and not (state.pawns or state.knights)
    return True
