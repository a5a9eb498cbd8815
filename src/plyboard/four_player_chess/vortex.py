"""How Vortex Chess, or 4chess, numbers things: squares, pieces, moves and positions."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from plyboard.core.checks import brief
from plyboard.errors import ParseError
from plyboard.fairy_chess import FairyChessMove, fen, moves, notation, placement
from plyboard.fairy_chess.layout import HOLE
from plyboard.four_player_chess.variants import SIDE, VORTEX, start_text, tables_of
from plyboard.rules import RandomSource

if TYPE_CHECKING:
    from plyboard.fairy_chess.tables import Man, Tables
    from plyboard.four_player_chess.position import FourPlayerChessPosition as Position

TYPES = " PNBRQK"
"""The letter of each type of piece. A piece's code is eight times its seat, plus its type."""
FLAGS = {
    "normal": (0, "n"),
    "double-push": (1, "b"),
    "castle-king": (2, "k"),
    "castle-queen": (3, "q"),
    "capture": (4, "c"),
    "en-passant": (5, "e"),
    "promotion": (8, "p"),
    "capturing-promotion": (12, "m"),
}

# Where each group of the hash's keys begins, after those of 24 men on each square.
_TURN_KEYS = 24 * SIDE * SIDE
_CASTLING_KEYS = _TURN_KEYS + 4
_PASSED_KEYS = _CASTLING_KEYS + 8
_KEY_COUNT = _PASSED_KEYS + SIDE * SIDE + 1


def index(square: int) -> int:
    """Vortex's number for one of the engine's squares, or the other way: it counts from a1."""
    row, col = divmod(square, SIDE)
    return (SIDE - 1 - row) * SIDE + col


def square_name(number: int, side: int = SIDE) -> str:
    """The name of a square by its number, on a board of some side."""
    return f"{chr(ord('a') + number % side)}{number // side + 1}"


def piece_type(man: Man) -> int:
    """The type of a man. A promoted queen is a queen."""
    return TYPES.index(man.letter.replace("D", "Q"))


def piece_code(man: Man | None) -> int:
    """The code of a man, or of none."""
    return 8 * man.seat + piece_type(man) if man else 0


def flag(position: Position, move: FairyChessMove) -> tuple[int, str]:
    """The number and the letter of a legal move's flag."""
    kind, captures = notation.kind(position, move), moves.victims(position, move)
    if move.promotion:
        return FLAGS["capturing-promotion" if captures else "promotion"]
    return FLAGS["capture" if captures and kind == "normal" else kind]


def pack(position: Position, move: FairyChessMove) -> int:
    """A legal move as a number: from, to, flag and promotion, from the lowest bits up."""
    promotion = piece_type(position._tables.men[move._lands]) if move.promotion else 0
    return (
        index(move._start) | index(move._end) << 8 | flag(position, move)[0] << 16 | promotion << 20
    )


def packed_text(packed: int, side: int = SIDE) -> str:
    """The plain spelling of a packed move."""
    promotion = f"{TYPES} "[packed >> 20 & 7].strip().lower()
    return square_name(packed & 255, side) + square_name(packed >> 8 & 255, side) + promotion


def zobrist_hash(position: Position) -> int:
    """The hash of a position. Dead pieces, which Vortex does not have, are left out."""
    men, keys = position._tables.men, _keys()
    used = [
        24 * index(square) + 6 * man.seat + piece_type(man) - 1
        for square, man in enumerate(map(men.get, position._board))
        if man and not man.is_dead
    ]
    used += [_CASTLING_KEYS + at for at, rook in enumerate(position._rights) if rook is not None]
    used += [_PASSED_KEYS + index(target) for target, _ in position._passed]
    total = keys[-1] ^ keys[_TURN_KEYS + position._seat]
    for at in used:
        total ^= keys[at]
    return total


def legacy_fen(position: Position) -> str:
    """The FEN in which Red's letters are capitals, and all the others' are small."""
    fields = fen.write(position._with(tally=0, passed=position._passed[:1])).split()
    return " ".join([_legacy_board(position._tables, position._board), *fields[1:]])


def with_colours(text: str) -> str:
    """A FEN in our form. Of 4chess's own, only the start's colours are known."""
    board, _, rest = text.partition(" ")
    if "," in board or "X" not in board:
        return text
    tables = tables_of(VORTEX)
    if board != _legacy_board(tables, tables.start):
        raise ParseError(
            f"bad FEN {brief(text)}: 4chess's form does not tell Blue, Yellow and Green apart, so "
            f"only its start can be read; load the game's JSON or PGN instead"
        )
    return f"{start_text(VORTEX, VORTEX).split()[0]} {rest}"


def _legacy_board(tables: Tables, board: str) -> str:
    letters = {code: m.letter.lower() if m.seat else m.letter for code, m in tables.men.items()}
    return placement.join([letters.get(code, "X" * (code == HOLE)) for code in board], SIDE, "")


@cache
def _keys() -> tuple[int, ...]:
    """Each is two steps of a linear congruential generator, whose seed is a text's FNV-1a."""
    state = RandomSource(f"{VORTEX}|{SIDE}x{SIDE}|players=4").state or 0
    halves = [state := (1664525 * state + 1013904223) % 2**32 for _ in range(2 * _KEY_COUNT)]
    return tuple(low | high << 32 for low, high in zip(halves[::2], halves[1::2], strict=True))
