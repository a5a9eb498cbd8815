"""How Vortex Chess, or 4chess, numbers things: squares, pieces, moves and positions."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from plyboard.fairy_chess.engine.castling import WINGS, held_rights
from plyboard.fairy_chess.engine.making import victims
from plyboard.fairy_chess.engine.men import Man
from plyboard.fairy_chess.engine.move import FairyChessMove
from plyboard.fairy_chess.engine.state import men_on_board
from plyboard.fairy_chess.notation.details import kind_of
from plyboard.four_player_chess.engine.state import State
from plyboard.four_player_chess.variants import PLAYERS, PROMOTED_QUEEN, SIDE, VORTEX
from plyboard.rules import RandomSource

TYPES = {"P": 1, "N": 2, "B": 3, "R": 4, "Q": 5, "K": 6}
"""The type of each piece, by its letter."""
LETTERS = {piece_type: letter for letter, piece_type in TYPES.items()}
CODES_A_SEAT = 8
"""A piece's code is this times its seat, plus its type. That of an empty square is 0."""
LARGEST_PACKED = 2**32 - 1


class Flag(NamedTuple):
    """A kind of move, as a number in a packed move and as a letter elsewhere."""

    number: int
    letter: str


FLAGS = {
    "normal": Flag(0, "n"),
    "double-push": Flag(1, "b"),
    "castle-king": Flag(2, "k"),
    "castle-queen": Flag(3, "q"),
    "capture": Flag(4, "c"),
    "en-passant": Flag(5, "e"),
    "promotion": Flag(8, "p"),
    "capturing-promotion": Flag(12, "m"),
}


class Unpacked(NamedTuple):
    """The fields of a packed move, from its lowest bits up. Its squares are in Vortex's numbers."""

    start: int
    end: int
    flag: int
    promotion: int
    """The type that a pawn becomes, or 0."""


# These are the numbers of values that the first three fields have room for: 8, 8 and 4 bits.
_SQUARE_VALUES = 2**8
_FLAG_VALUES = 2**4

# Each group of the hash's keys begins here, after those of each man on each square. One more key
# at the very end is in every hash.
_MEN = len(PLAYERS) * len(TYPES)
_TURN_KEYS = _MEN * SIDE * SIDE
_CASTLING_KEYS = _TURN_KEYS + len(PLAYERS)
_EN_PASSANT_KEYS = _CASTLING_KEYS + len(PLAYERS) * len(WINGS)
_LAST_KEY = _EN_PASSANT_KEYS + SIDE * SIDE
# The keys come from a linear congruential generator of 32 bits, with these constants.
_GENERATOR_BITS = 32
_MULTIPLIER, _INCREMENT = 1664525, 1013904223


def index(square: int) -> int:
    """Vortex's number for one of the engine's squares, or the other way: it counts from a1."""
    row, col = divmod(square, SIDE)
    return (SIDE - 1 - row) * SIDE + col


def square_name(number: int, side: int = SIDE) -> str:
    """The name of a square by its number, on a board of some side."""
    rank, file = divmod(number, side)
    return f"{chr(ord('a') + file)}{rank + 1}"


def piece_type(man: Man) -> int:
    """The type of a man. A promoted queen is a queen."""
    return TYPES["Q" if man.letter == PROMOTED_QUEEN else man.letter]


def piece_code(man: Man | None) -> int:
    """The code of a man, or of none."""
    return CODES_A_SEAT * man.seat + piece_type(man) if man else 0


def flag(state: State, move: FairyChessMove) -> Flag:
    """The flag of a legal move."""
    kind, captures = kind_of(state, move), victims(state, move)
    if move.promotion:
        return FLAGS["capturing-promotion" if captures else "promotion"]
    return FLAGS["capture" if captures and kind == "normal" else kind]


def pack(state: State, move: FairyChessMove) -> int:
    """A legal move as one number. See `Unpacked`."""
    packed = piece_type(state.tables.men[move.lands]) if move.promotion else 0
    packed = packed * _FLAG_VALUES + flag(state, move).number
    packed = packed * _SQUARE_VALUES + index(move.end)
    return packed * _SQUARE_VALUES + index(move.start)


def unpack(packed: int) -> Unpacked:
    """The fields of a packed move, which are not checked."""
    rest, start = divmod(packed, _SQUARE_VALUES)
    rest, end = divmod(rest, _SQUARE_VALUES)
    promotion, flag_number = divmod(rest, _FLAG_VALUES)
    return Unpacked(start, end, flag_number, promotion)


def packed_text(packed: int, side: int = SIDE) -> str:
    """The plain spelling of a packed move. Bits above those of a piece's type are skipped."""
    move = unpack(packed)
    promotion = LETTERS.get(move.promotion % CODES_A_SEAT, "").lower()
    return square_name(move.start, side) + square_name(move.end, side) + promotion


def zobrist_hash(state: State) -> int:
    """The hash of a state. Dead pieces, which Vortex does not have, are left out."""
    used = [_LAST_KEY, _TURN_KEYS + state.seat]
    for square, man in men_on_board(state).items():
        if not man.is_dead:
            used.append(_MEN * index(square) + len(TYPES) * man.seat + piece_type(man) - 1)
    used += [_CASTLING_KEYS + at for at, held in enumerate(held_rights(state.castling)) if held]
    used += [_EN_PASSANT_KEYS + index(step.crossed) for step in state.en_passant]
    keys, total = _keys(), 0
    for at in used:
        total ^= keys[at]
    return total


@cache
def _keys() -> tuple[int, ...]:
    """Each key is two numbers of the generator, the low half first."""
    numbers = _generator()
    return tuple(next(numbers) | next(numbers) << _GENERATOR_BITS for _ in range(_LAST_KEY + 1))


def _generator() -> Iterator[int]:
    # The seed is the FNV-1a hash of this text, which is also how `RandomSource` takes a text.
    number = RandomSource(f"{VORTEX}|{SIDE}x{SIDE}|players=4").state or 0
    while True:
        number = (_MULTIPLIER * number + _INCREMENT) % 2**_GENERATOR_BITS
        yield number
