"""What a chess position is worth, in hundredths of a pawn, to the side to move.

Every term is a pair of middlegame and endgame values packed into one integer, so that they add
up at once. Each is looked up by the set of squares that it depends on, and those sets recur.
"""

from __future__ import annotations

from functools import partial, reduce
from operator import or_

from plyboard.chess.engine.bitboards import (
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
from plyboard.chess.engine.state import State
from plyboard.core.tables import Table

_TEMPO = 12
_FULL_PHASE = 24  # The `_force` of both sides at the start.
_ENDING_PHASE = 8
# A pair has its middlegame value above this many bits, and its endgame value, signed, below them.
_END_BITS = 20
_HALF = 1 << (_END_BITS - 1)


def _pair(middle: float, end: float) -> int:
    return (round(middle) << _END_BITS) + round(end)


def _unpair(score: int) -> tuple[int, int]:
    """The two values of a sum of pairs. Rounding undoes what a negative endgame value borrows."""
    middle = (score + _HALF) >> _END_BITS
    return middle, score - (middle << _END_BITS)


def _mirror(bits: int) -> int:
    """The same files with the ranks reversed, so that Black's pieces can be judged as White's."""
    return int.from_bytes(bits.to_bytes(8, "little"))


def _placement(piece: str, square: int) -> int:
    """A white piece's worth on a square."""
    rank, file = 7 - square // 8, square % 8
    inward, upward = min(file, 7 - file), min(rank, 7 - rank)
    central = (0, 4, 6, 7)[inward] + (0, 4, 6, 7)[upward]  # From 0 in a corner to 14.
    if piece == "pawn":
        push = (0, 0, 1, 3, 4, 5, 6, 0)[rank] * (-1, -1, 2, 7)[inward]
        if rank == 1 and inward == 3:  # A centre pawn at home blocks the pieces.
            push -= 8
        return _pair(82 + push + 4 * inward, 100 + (0, 0, 0, 3, 10, 25, 45, 0)[rank])
    if piece == "knight":
        return _pair(280 + 5 * central + (-6, -2, 0, 4, 12, 16, 4, -10)[rank], 265 + 4 * central)
    if piece == "bishop":
        undeveloped = 12 if rank == 0 else 0
        long_diagonal = 8 if inward == upward else 0
        return _pair(320 + 2 * central - undeveloped + long_diagonal, 295 + 2 * central)
    if piece == "rook":
        return _pair(460 + 4 * inward, 530) + (_pair(20, 14) if rank == 6 else 0)
    if piece == "queen":
        return _pair(975 + central / 2 - 2 * max(rank - 2, 0), 950 + 3 * central)
    sheltered = (22, 34, 12, -18, -8, -12, 36, 24)[file] - (0, 18, 45, 65, 80, 85, 85, 85)[rank]
    return _pair(sheltered, 6 * central + 2 * rank)


def _army(piece: str, white: bool, bits: int) -> int:
    """The worth of all of one side's pieces of one kind."""
    squares = SQUARES[bits if white else _mirror(bits)]
    both_bishops = _pair(28, 48) if piece == "bishop" and len(squares) > 1 else 0
    return sum(_placement(piece, square) for square in squares) + both_bishops


_BESIDE = [sum(FILE[near] for near in (file - 1, file + 1) if 0 <= near < 8) for file in range(8)]


def _white_pawns(own: int, enemy: int) -> int:
    """The worth of White's pawns: where they stand, and how they stand to other pawns."""
    score = 0
    for square in SQUARES[own]:
        rank, file = 7 - square // 8, square % 8
        ranks_ahead = BIT[square - file] - 1
        is_isolated = not own & _BESIDE[file]
        is_connected = own & (PAWN["black"][square] | _BESIDE[file] & RANK[rank])
        is_doubled = own & FILE[file] & ranks_ahead
        is_passed = not enemy & (FILE[file] | _BESIDE[file]) & ranks_ahead
        score += _PAWN_PLACEMENT[square]
        if is_isolated:
            score -= _pair(10, 12)
        elif is_connected:
            score += _pair(2 + 2 * rank, 2 * rank)
        if is_doubled:
            score -= _pair(10, 20)
        elif is_passed:
            score += _pair((0, 0, 2, 8, 22, 45, 75, 0)[rank], (0, 8, 12, 25, 48, 85, 120, 0)[rank])
    return score


def _structure(pawns: tuple[int, int]) -> tuple[int, int, int, int, int]:
    """White's lead in pawns, each side's files without a pawn, and each side's pawn attacks."""
    white, black = pawns
    lead = _white_pawns(white, black) - _white_pawns(_mirror(black), _mirror(white))
    attacks = _pawn_attacks("white", white), _pawn_attacks("black", black)
    return lead, _files_without(white), _files_without(black), *attacks


def _files_without(pawns: int) -> int:
    return sum(file for file in FILE if not file & pawns)


def _pawn_attacks(colour: str, pawns: int) -> int:
    return reduce(or_, [PAWN[colour][square] for square in SQUARES[pawns]], 0)


def _shelter(white: bool, key: tuple[int, int]) -> int:
    """A king's placement, less the gaps among the pawns before it."""
    king, pawns = key
    if not white:
        king, pawns = _mirror(BIT[king]).bit_length() - 1, _mirror(pawns)
    row, col = divmod(king, 8)
    level_or_ahead = (1 << 8 * (row + 1)) - 1
    middle = min(max(col, 1), 6)
    gaps = 0
    for file in FILE[middle - 1 : middle + 2]:
        if shield := pawns & file & level_or_ahead:
            nearest_row = (shield.bit_length() - 1) // 8
            gaps += min(max(row - nearest_row - 1, 0) * 9, 22)
        else:
            gaps += 26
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
_KNIGHT_MOBILITY, _DIAGONAL_MOBILITY, _STRAIGHT_MOBILITY = _pair(4, 3), _pair(4, 3), _pair(2, 3)
_HALF_OPEN, _OPEN, _ATTACKED_BY_PAWN = _pair(12, 6), _pair(16, 2), _pair(35, 25)
_PRESSURE = [_pair(min(units * units * 1.6, 350), units) for units in range(200)]


def _pieces(
    state: State,
    white: bool,
    own: int,
    king: int,
    enemy_king: int,
    half_open: int,
    enemy_half_open: int,
    unsafe: int,
) -> int:
    """One side's pieces: their places, their room to move, and their pressure on the enemy king.

    `half_open` has the files without a pawn of this side's, and `unsafe` what enemy pawns attack.
    """
    straight, diagonal, knights = state.straight & own, state.diagonal & own, state.knights & own
    queens, pawns = straight & diagonal, state.pawns & own
    of_knights, of_bishops, of_rooks, of_queens = _ARMIES[white]
    score = of_knights[knights] + of_bishops[diagonal ^ queens] + of_rooks[straight ^ queens]
    score += of_queens[queens] + _SHELTER[white][king, pawns]
    occupied, room, zone = state.us | state.them, ~(pawns | unsafe), KING[enemy_king]
    pressure = 0
    for square in SQUARES[knights]:
        reach = KNIGHT[square]
        score += _KNIGHT_MOBILITY * ((reach & room).bit_count() - 4)
        if reach & zone:
            pressure += 3
    for square in SQUARES[diagonal]:
        reach = BISHOP[square][occupied & BISHOP_MASK[square]]
        if not BIT[square] & queens:
            score += _DIAGONAL_MOBILITY * ((reach & room).bit_count() - 5)
        if reach & zone:
            pressure += 1 + (reach & zone).bit_count()
    for square in SQUARES[straight]:
        reach = ROOK[square][occupied & ROOK_MASK[square]]
        score += _STRAIGHT_MOBILITY * ((reach & room).bit_count() - 5)
        if reach & zone:
            pressure += 1 + (reach & zone).bit_count()
    if rooks := (straight ^ queens) & half_open:
        score += _HALF_OPEN * rooks.bit_count() + _OPEN * (rooks & enemy_half_open).bit_count()
    if (knights | diagonal | straight) & unsafe:
        score -= _ATTACKED_BY_PAWN
    return score + _PRESSURE[pressure] if queens else score


def evaluate(state: State) -> int:
    """The worth of a position, with no look at what can be captured."""
    if state.turn == "white":
        white, black, white_king, black_king = state.us, state.them, state.king, state.enemy_king
    else:
        black, white, black_king, white_king = state.us, state.them, state.king, state.enemy_king
    structure = _STRUCTURE[state.pawns & white, state.pawns & black]
    score, white_open, black_open, by_white, by_black = structure
    score += _pieces(state, True, white, white_king, black_king, white_open, black_open, by_black)
    score -= _pieces(state, False, black, black_king, white_king, black_open, white_open, by_white)
    middle, end = _unpair(score)
    phase = min(_force(state, white | black), _FULL_PHASE)
    value = (middle * phase + end * (_FULL_PHASE - phase)) / _FULL_PHASE
    if phase <= _ENDING_PHASE:
        ahead, behind = (white, black) if value > 0 else (black, white)
        value = _in_ending(state, value, ahead, behind)
    return int(value if state.turn == "white" else -value) + _TEMPO


def _force(state: State, side: int) -> int:
    """A minor piece counts 1, a rook 2 and a queen 4."""
    straight, diagonal = state.straight & side, state.diagonal & side
    minors = (state.knights & side | diagonal).bit_count()
    return minors + 2 * straight.bit_count() + (straight & diagonal).bit_count()


def _in_ending(state: State, value: float, ahead: int, behind: int) -> float:
    """A small lead without pawns does not win, and a large one needs the king's help to mate."""
    if not state.pawns & ahead:
        only_knights = not (state.straight | state.diagonal) & ahead
        if only_knights or _force(state, ahead) - _force(state, behind) <= 1:
            return value / 8
    if abs(value) > 400:
        (row, col), (other_row, other_col) = divmod(state.king, 8), divmod(state.enemy_king, 8)
        nearness = 14 - abs(row - other_row) - abs(col - other_col)
        return value + (10 * nearness if value > 0 else -10 * nearness)
    return value
