"""What a chess position is worth, in hundredths of a pawn, to the side to move.

Every term is a pair of middlegame and endgame values packed into one integer, so that they add
up at once. Each is looked up by the set of squares that it depends on, and those sets recur.
"""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from plyboard.chess.bitboards import (
    BISHOP,
    BISHOP_MASK,
    BIT,
    FILE,
    KING,
    KNIGHT,
    PAWN,
    RANK,
    ROOK,
    ROOK_MASK,
    SQUARES,
)
from plyboard.core.tables import Table

if TYPE_CHECKING:
    from plyboard.chess.position import ChessPosition

_TEMPO = 12
_FULL_PHASE = 24


def _pair(middle: float, end: float) -> int:
    return (round(middle) << 20) + round(end)


def _mirror(bits: int) -> int:
    return int.from_bytes(bits.to_bytes(8, "little"))


def _placement(piece: str, square: int) -> int:
    """A white piece's worth on a square."""
    rank, file = 7 - square // 8, square % 8
    inward, upward = min(file, 7 - file), min(rank, 7 - rank)
    central = (0, 4, 6, 7)[inward] + (0, 4, 6, 7)[upward]  # From 0 in a corner to 14.
    if piece == "pawn":
        push = (0, 0, 1, 3, 4, 5, 6, 0)[rank] * (-1, -1, 2, 7)[inward] - 8 * (
            rank == 1 and inward == 3
        )
        return _pair(82 + push + 4 * inward, 100 + (0, 0, 0, 3, 10, 25, 45, 0)[rank])
    if piece == "knight":
        return _pair(280 + 5 * central + (-6, -2, 0, 4, 12, 16, 4, -10)[rank], 265 + 4 * central)
    if piece == "bishop":
        return _pair(
            320 + 2 * central - 12 * (rank == 0) + 8 * (inward == upward), 295 + 2 * central
        )
    if piece == "rook":
        return _pair(460 + 4 * inward + 20 * (rank == 6), 530 + 14 * (rank == 6))
    if piece == "queen":
        return _pair(975 + central / 2 - 2 * max(rank - 2, 0), 950 + 3 * central)
    sheltered = (22, 34, 12, -18, -8, -12, 36, 24)[file] - (0, 18, 45, 65, 80, 85, 85, 85)[rank]
    return _pair(sheltered, 6 * central + 2 * rank)


def _army(piece: str, white: bool, bits: int) -> int:
    squares = SQUARES[bits if white else _mirror(bits)]
    both_bishops = _pair(28, 48) * (piece == "bishop" and len(squares) > 1)
    return sum(_placement(piece, square) for square in squares) + both_bishops


_BESIDE = [sum(FILE[near] for near in (file - 1, file + 1) if 0 <= near < 8) for file in range(8)]


def _white_pawns(own: int, enemy: int) -> int:
    score = 0
    for square in SQUARES[own]:
        rank, file = 7 - square // 8, square % 8
        ahead = BIT[square - file] - 1
        score += _PAWN_PLACEMENT[square]
        if not own & _BESIDE[file]:
            score -= _pair(10, 12)
        elif own & (PAWN["black"][square] | _BESIDE[file] & RANK[rank]):
            score += _pair(2 + 2 * rank, 2 * rank)
        if own & FILE[file] & ahead:
            score -= _pair(10, 20)
        elif not enemy & (FILE[file] | _BESIDE[file]) & ahead:
            score += _pair((0, 0, 2, 8, 22, 45, 75, 0)[rank], (0, 8, 12, 25, 48, 85, 120, 0)[rank])
    return score


def _structure(pawns: tuple[int, int]) -> tuple[int, int, int, int, int]:
    """White's lead in pawns; for each side, the files with no pawn and the squares pawns hit."""
    white, black = pawns
    lead = _white_pawns(white, black) - _white_pawns(_mirror(black), _mirror(white))
    files = [sum(file for file in FILE if not file & side) for side in pawns]
    hit = [0, 0]
    for side, colour in enumerate(("white", "black")):
        for square in SQUARES[pawns[side]]:
            hit[side] |= PAWN[colour][square]
    return lead, files[0], files[1], hit[0], hit[1]


def _shelter(white: bool, key: tuple[int, int]) -> int:
    """A king's placement, less the gaps among the pawns before it."""
    king, pawns = key if white else (key[0] ^ 56, _mirror(key[1]))
    middle = min(max(king % 8, 1), 6)
    gaps = 0
    for file in FILE[middle - 1 : middle + 2]:
        nearest = (pawns & file & (BIT[king | 7] * 2 - 1)).bit_length() - 1
        gaps += 26 if nearest < 0 else min(max(king // 8 - nearest // 8 - 1, 0) * 9, 22)
    return _placement("king", king) - _pair(gaps, 0)


_PAWN_PLACEMENT = [_placement("pawn", square) for square in range(64)]
_STRUCTURE = Table(_structure, limit=1 << 15)
_SHELTER = [Table(partial(_shelter, white), limit=1 << 14) for white in (False, True)]
_ARMIES = [
    [
        Table(partial(_army, piece, white), limit=1 << 12)
        for piece in ("knight", "bishop", "rook", "queen")
    ]
    for white in (False, True)
]
_KNIGHT_STEP, _DIAGONAL_STEP, _STRAIGHT_STEP = _pair(4, 3), _pair(4, 3), _pair(2, 3)
_HALF_OPEN, _OPEN, _HARRIED = _pair(12, 6), _pair(16, 2), _pair(35, 25)
_PRESSURE = [_pair(min(units * units * 1.6, 350), units) for units in range(200)]


def _pieces(
    position: ChessPosition,
    white: bool,
    own: int,
    king: int,
    rival: int,
    bare: int,
    open_: int,
    hit: int,
) -> int:
    """One side's pieces: their places, their room to move, and their pressure on the enemy king."""
    straight, diagonal, knights = (
        position._straight & own,
        position._diagonal & own,
        position._knights & own,
    )
    queens, pawns = straight & diagonal, position._pawns & own
    of_knights, of_bishops, of_rooks, of_queens = _ARMIES[white]
    score = of_knights[knights] + of_bishops[diagonal ^ queens] + of_rooks[straight ^ queens]
    score += of_queens[queens] + _SHELTER[white][king, pawns]
    occupied, room, zone = position._us | position._them, ~(pawns | hit), KING[rival]
    pressure = 0
    for square in SQUARES[knights]:
        reach = KNIGHT[square]
        score += _KNIGHT_STEP * ((reach & room).bit_count() - 4)
        if reach & zone:
            pressure += 3
    for square in SQUARES[diagonal]:
        reach = BISHOP[square][occupied & BISHOP_MASK[square]]
        if not BIT[square] & queens:
            score += _DIAGONAL_STEP * ((reach & room).bit_count() - 5)
        if reach & zone:
            pressure += 1 + (reach & zone).bit_count()
    for square in SQUARES[straight]:
        reach = ROOK[square][occupied & ROOK_MASK[square]]
        score += _STRAIGHT_STEP * ((reach & room).bit_count() - 5)
        if reach & zone:
            pressure += 1 + (reach & zone).bit_count()
    if rooks := (straight ^ queens) & bare:
        score += _HALF_OPEN * rooks.bit_count() + _OPEN * (rooks & open_).bit_count()
    if (knights | diagonal | straight) & hit:
        score -= _HARRIED
    return score + _PRESSURE[pressure] if queens else score


def evaluate(position: ChessPosition) -> int:
    """The worth of a position, with no look at what can be captured."""
    kings = position._king, position._rival
    if moving := position.turn == "white":
        white, black, (white_king, black_king) = position._us, position._them, kings
    else:
        black, white, (black_king, white_king) = position._us, position._them, kings
    pawns = position._pawns
    score, no_white, no_black, by_white, by_black = _STRUCTURE[pawns & white, pawns & black]
    score += _pieces(position, True, white, white_king, black_king, no_white, no_black, by_black)
    score -= _pieces(position, False, black, black_king, white_king, no_black, no_white, by_white)
    middle = (score + (1 << 19)) >> 20
    end = score - (middle << 20)
    phase = min(_force(position, white | black), _FULL_PHASE)
    value = (middle * phase + end * (_FULL_PHASE - phase)) / _FULL_PHASE
    if phase <= 8:
        value = _in_ending(position, value, *((white, black) if value > 0 else (black, white)))
    return int(value if moving else -value) + _TEMPO


def _force(position: ChessPosition, side: int) -> int:
    """A minor piece counts 1, a rook 2 and a queen 4."""
    straight, diagonal = position._straight & side, position._diagonal & side
    minors = (position._knights & side | diagonal).bit_count()
    return minors + 2 * straight.bit_count() + (straight & diagonal).bit_count()


def _in_ending(position: ChessPosition, value: float, ahead: int, behind: int) -> float:
    """A small lead without pawns does not win, and a large one needs the king's help to mate."""
    if not position._pawns & ahead:
        only_knights = not (position._straight | position._diagonal) & ahead
        if only_knights or _force(position, ahead) - _force(position, behind) <= 1:
            return value / 8
    if abs(value) > 400:
        (row, col), (other_row, other_col) = divmod(position._king, 8), divmod(position._rival, 8)
        nearness = 14 - abs(row - other_row) - abs(col - other_col)
        return value + (10 * nearness if value > 0 else -10 * nearness)
    return value
