"""All legal moves at once.

A piece has few enough sets of targets that the moves to each set are cached as a tuple.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from plyboard.chess.engine.attacks import attacked_among, is_attacked
from plyboard.chess.engine.bitboards import (
    ALL,
    BACK_RANKS,
    BETWEEN,
    BISHOP,
    BISHOP_MASK,
    BISHOP_RAYS,
    BIT,
    KING,
    KNIGHT,
    NOT_FILE_A,
    NOT_FILE_H,
    PAWN,
    RANK_3,
    RANK_6,
    ROOK,
    ROOK_MASK,
    ROOK_RAYS,
    SQUARES,
)
from plyboard.chess.engine.castling import CASTLINGS
from plyboard.chess.engine.move import MOVES, PROMOTIONS, ChessMove
from plyboard.chess.engine.state import OPPONENT, State
from plyboard.core.tables import Table

Moves = tuple[ChessMove, ...]


def legal_moves(state: State) -> Moves:
    """The legal moves, which the state remembers."""
    moves = state.moves
    if moves is None:
        moves = state.moves = tuple(generate(state))
    return moves


def has_move(state: State) -> bool:
    """Whether there is a legal move. Mostly a step of the king shows that."""
    king = state.king
    for end in SQUARES[KING[king] & ~state.us]:
        if not is_attacked(state, end, BIT[king], BIT[end]):
            return True
    return bool(generate(state))


def generate(state: State, wanted: int = ALL) -> list[ChessMove]:
    """The legal moves; of those that are not the pawns' or castling, only the ones to `wanted`.

    It is one function, with pins and checks as masks, because this is where perft, playouts and
    the search spend their time. `bits & (bits - 1)` is true of a set of two or more squares.
    """
    us, them, king = state.us, state.them, state.king
    straight, diagonal = state.straight, state.diagonal
    pawns, knights = state.pawns, state.knights
    occupied = us | them
    allowed = (ALL ^ us) & wanted
    moves: list[ChessMove] = []

    # An enemy slider in line with the king gives check, pins a piece, or does neither.
    checkers = (KNIGHT[king] & knights | PAWN[state.turn][king] & pawns) & them
    pins: tuple[tuple[int, int], ...] = ()  # A pinned piece, and the line that it may not leave.
    unpinned = us
    if sliders := (ROOK_RAYS[king] & straight | BISHOP_RAYS[king] & diagonal) & them:
        for slider in SQUARES[sliders]:
            line = BETWEEN[king][slider]
            blockers = line & occupied
            if not blockers:
                checkers |= BIT[slider]
            elif blockers & us and not blockers & (blockers - 1):
                unpinned ^= blockers
                pins += ((blockers, line | BIT[slider]),)

    if steps := KING[king] & allowed:
        safe_steps = steps ^ attacked_among(state, steps, occupied ^ BIT[king])
        if safe_steps:
            moves += _FROM[king][safe_steps]

    if checkers:
        if checkers & (checkers - 1):  # Only the king can answer a double check.
            return moves
        # Any other piece must take the checker or block it, which a pinned one never can.
        answers = checkers | BETWEEN[king][checkers.bit_length() - 1]
        allowed &= answers
    else:
        answers = ALL
        if rooks := state.castling & us:
            for rook, empty, safe, king_end in _CASTLINGS_WITH[king][rooks]:
                if not empty & occupied and not attacked_among(state, safe, occupied ^ BIT[rook]):
                    moves.append(MOVES[king, rook if state.chess960 else king_end, None])
        for piece, line in pins:
            if piece & pawns:
                moves += _pawn_moves(state, piece, line)
            elif piece & (straight if piece & ROOK_RAYS[king] else diagonal):
                moves += _FROM[piece.bit_length() - 1][line & allowed]

    for start in SQUARES[knights & unpinned]:
        moves += _FROM[start][KNIGHT[start] & allowed]
    for start in SQUARES[diagonal & unpinned]:
        if targets := BISHOP[start][occupied & BISHOP_MASK[start]] & allowed:
            moves += _FROM[start][targets]
    for start in SQUARES[straight & unpinned]:
        if targets := ROOK[start][occupied & ROOK_MASK[start]] & allowed:
            moves += _FROM[start][targets]
    moves += _pawn_moves(state, pawns & unpinned, answers)
    if state.en_passant:
        moves += en_passant_moves(state, state.en_passant)
    return moves


def en_passant_moves(state: State, end: int) -> list[ChessMove]:
    """The legal captures en passant onto a square that an enemy pawn has just passed."""
    capturers = PAWN[OPPONENT[state.turn]][end] & state.pawns & state.us
    captured = BIT[end + 8 if state.turn == "white" else end - 8]
    return [
        MOVES[start, end, None]
        for start in SQUARES[capturers]
        if not is_attacked(state, state.king, BIT[start] | captured, BIT[end])
    ]


def _pawn_moves(state: State, pawns: int, allowed: int) -> Moves:
    """The moves of some pawns, all shifted at once, but for en passant."""
    empty = ALL ^ (state.us | state.them)
    enemies = state.them & allowed
    if state.turn == "white":
        steps = pawns >> 8 & empty
        doubles = (steps & RANK_3) >> 8 & empty & allowed
        left, right = (pawns & NOT_FILE_A) >> 9 & enemies, (pawns & NOT_FILE_H) >> 7 & enemies
    else:
        steps = pawns << 8 & empty
        doubles = (steps & RANK_6) << 8 & empty & allowed
        left, right = (pawns & NOT_FILE_A) << 7 & enemies, (pawns & NOT_FILE_H) << 9 & enemies
    stepping, doubling, to_left, to_right = _PAWN_MOVES[state.turn]
    moves = stepping[steps & allowed] + doubling[doubles]
    return moves + to_left[left] + to_right[right] if left or right else moves


def _piece_moves_onto(start: int, end: int) -> Moves:
    return (MOVES[start, end, None],)


def _pawn_moves_onto(way_back: int, end: int) -> Moves:
    promotions = PROMOTIONS if BIT[end] & BACK_RANKS else (None,)
    return tuple(MOVES[end + way_back, end, promotion] for promotion in promotions)


def _by_targets(moves_onto: Callable[[int], Moves], limit: int) -> Table[int, Moves]:
    """The moves onto each set of squares. Play keeps meeting new sets, so those must be cheap."""
    by_square: list[Moves | None] = [None] * 64

    def gather(targets: int) -> Moves:
        moves: Moves = ()
        while targets:
            end = targets.bit_length() - 1
            targets ^= BIT[end]
            if (more := by_square[end]) is None:
                more = by_square[end] = moves_onto(end)
            moves += more
        return moves

    return Table(gather, limit)


def _castlings_with(king: int, rooks: int) -> list[tuple[int, int, int, int]]:
    """Each rook with the first three fields of its `Castling`. Plain tuples unpack faster."""
    return [(rook, *CASTLINGS[king, rook][:3]) for rook in SQUARES[rooks]]


_FROM = [_by_targets(partial(_piece_moves_onto, square), 2048) for square in range(64)]
"""`_FROM[start][targets]` has the moves of a piece that is no pawn."""
_PAWN_MOVES = {
    colour: [_by_targets(partial(_pawn_moves_onto, way_back), 4096) for way_back in ways_back]
    for colour, ways_back in (("white", (8, 16, 9, 7)), ("black", (-8, -16, -7, -9)))
}
"""For each colour, the moves by target set of a step, a double step and the two captures."""
_CASTLINGS_WITH = [Table(partial(_castlings_with, king)) for king in range(64)]
