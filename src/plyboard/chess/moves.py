"""Move generation: all legal moves at once, and the test of a single one.

A queen is kept as a rook and a bishop on one square, which leaves two kinds of slider and few
enough target sets that the moves to each can be cached as a tuple.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from plyboard.chess.bitboards import (
    ALL,
    BACK_RANKS,
    BETWEEN,
    BISHOP,
    BISHOP_MASK,
    BISHOP_RAYS,
    BIT,
    KING,
    KNIGHT,
    KNIGHTS,
    NOT_FILE_A,
    NOT_FILE_H,
    PAWN,
    RANK,
    ROOK,
    ROOK_MASK,
    ROOK_RAYS,
    SQUARES,
)
from plyboard.chess.move import MOVES, PROMOTIONS, ChessMove
from plyboard.core.tables import Table

if TYPE_CHECKING:
    from plyboard.chess.position import ChessPosition

Moves = tuple[ChessMove, ...]

_RANK_3, _RANK_6 = RANK[2], RANK[5]


def _piece_moves(start: int, end: int) -> Moves:
    return (MOVES[start, end, None],)


def _pawn_moves(back: int, end: int) -> Moves:
    promotions = PROMOTIONS if BIT[end] & BACK_RANKS else (None,)
    return tuple(MOVES[end + back, end, promotion] for promotion in promotions)


def _by_targets(moves_to: Callable[[int], Moves], limit: int) -> Table[int, Moves]:
    """The moves onto each set of squares. Play keeps meeting new sets, so those must be cheap."""
    onto: list[Moves | None] = [None] * 64

    def gather(targets: int) -> Moves:
        moves: Moves = ()
        while targets:
            end = targets.bit_length() - 1
            targets ^= BIT[end]
            if (more := onto[end]) is None:
                more = onto[end] = moves_to(end)
            moves += more
        return moves

    return Table(gather, limit)


_FROM = [_by_targets(partial(_piece_moves, square), 2048) for square in range(64)]
# For each colour, the moves by target set of a step, a double step and the two captures.
_PAWN_MOVES = {
    colour: [_by_targets(partial(_pawn_moves, back), 4096) for back in backs]
    for colour, backs in (("white", (8, 16, 9, 7)), ("black", (-8, -16, -7, -9)))
}


class Castling(NamedTuple):
    """What castling with a king and a rook on given squares needs and does."""

    empty: int
    safe: int
    king_end: int
    rook_end: int


def _castling(squares: tuple[int, int]) -> Castling:
    king, rook = squares
    king_end, rook_end = (king // 8 * 8 + col for col in ((6, 5) if rook > king else (2, 3)))
    safe = BETWEEN[king][king_end] | BIT[king_end]
    empty = (safe | BETWEEN[rook][rook_end] | BIT[rook_end]) & ~(BIT[king] | BIT[rook])
    return Castling(empty, safe, king_end, rook_end)


def _castlings_with(king: int, rooks: int) -> list[tuple[int, int, int, int]]:
    return [(rook, *CASTLINGS[king, rook][:3]) for rook in SQUARES[rooks]]


CASTLINGS = Table(_castling)
_CASTLINGS_WITH = [Table(partial(_castlings_with, king)) for king in range(64)]


def generate(position: ChessPosition, wanted: int = ALL) -> list[ChessMove]:
    """The legal moves; of those that are not the pawns' or castling, only the ones to `wanted`.

    It is one function, with pins and checks as masks, because this is where perft, playouts and
    the search spend their time.
    """
    us, them, king = position._us, position._them, position._king
    straight, diagonal, turn = position._straight, position._diagonal, position.turn
    pawns, knights = position._pawns, position._knights
    occupied = us | them
    allowed = (ALL ^ us) & wanted
    moves: list[ChessMove] = []

    checkers = (KNIGHT[king] & knights | PAWN[turn][king] & pawns) & them
    pins: tuple[tuple[int, int], ...] = ()  # A pinned piece, and the line that it may not leave.
    free = us
    if snipers := (ROOK_RAYS[king] & straight | BISHOP_RAYS[king] & diagonal) & them:
        for sniper in SQUARES[snipers]:
            line = BETWEEN[king][sniper]
            blockers = line & occupied
            if not blockers:
                checkers |= BIT[sniper]
            elif blockers & us and not blockers & (blockers - 1):
                free ^= blockers
                pins += ((blockers, line | BIT[sniper]),)

    if (steps := KING[king] & allowed) and (
        steps := steps ^ attacked(position, steps, occupied ^ BIT[king])
    ):
        moves += _FROM[king][steps]
    if checkers:
        if checkers & (checkers - 1):
            return moves
        remedies = checkers | BETWEEN[king][checkers.bit_length() - 1]
        allowed &= remedies
    else:
        remedies = ALL
        if rooks := position._castling & us:
            for rook, empty, safe, king_end in _CASTLINGS_WITH[king][rooks]:
                if not empty & occupied and not attacked(position, safe, occupied ^ BIT[rook]):
                    moves.append(MOVES[king, rook if position._chess960 else king_end, None])
        for piece, line in pins:  # A pinned piece can never answer a check.
            if piece & pawns:
                moves += _pawns_to(position, piece, line)
            elif not piece & knights:
                start = piece.bit_length() - 1
                if piece & (straight if piece & ROOK_RAYS[king] else diagonal):
                    moves += _FROM[start][line & allowed]

    for start in SQUARES[knights & free]:
        moves += _FROM[start][KNIGHT[start] & allowed]
    for start in SQUARES[diagonal & free]:
        if targets := BISHOP[start][occupied & BISHOP_MASK[start]] & allowed:
            moves += _FROM[start][targets]
    for start in SQUARES[straight & free]:
        if targets := ROOK[start][occupied & ROOK_MASK[start]] & allowed:
            moves += _FROM[start][targets]
    moves += _pawns_to(position, pawns & free, remedies)
    if position._en_passant:
        moves += en_passant_moves(position, position._en_passant)
    return moves


def has_move(position: ChessPosition) -> bool:
    """Whether there is a legal move. Mostly a step of the king shows that."""
    king = position._king
    for end in SQUARES[KING[king] & ~position._us]:
        if not in_danger(position, end, BIT[king], BIT[end]):
            return True
    return bool(generate(position))


def _pawns_to(position: ChessPosition, pawns: int, allowed: int) -> tuple[ChessMove, ...]:
    """The moves of some pawns, all shifted at once, but for en passant."""
    them = position._them
    empty = ALL ^ (position._us | them)
    them &= allowed
    if position.turn == "white":
        steps = pawns >> 8 & empty
        doubles = (steps & _RANK_3) >> 8 & empty & allowed
        left, right = (pawns & NOT_FILE_A) >> 9 & them, (pawns & NOT_FILE_H) >> 7 & them
    else:
        steps = pawns << 8 & empty
        doubles = (steps & _RANK_6) << 8 & empty & allowed
        left, right = (pawns & NOT_FILE_A) << 7 & them, (pawns & NOT_FILE_H) << 9 & them
    stepping, doubling, to_left, to_right = _PAWN_MOVES[position.turn]
    moves = stepping[steps & allowed] + doubling[doubles]
    return moves + to_left[left] + to_right[right] if left or right else moves


def en_passant_moves(position: ChessPosition, end: int) -> list[ChessMove]:
    """The legal captures en passant onto a square that an enemy pawn has just passed."""
    white = position.turn == "white"
    takers = PAWN["black" if white else "white"][end] & position._pawns & position._us
    victim = BIT[end + 8 if white else end - 8]
    return [
        MOVES[start, end, None]
        for start in SQUARES[takers]
        if not in_danger(position, position._king, BIT[start] | victim, BIT[end])
    ]


def attacked(position: ChessPosition, zone: int, occupied: int) -> int:
    """The squares of a zone that the side not to move attacks."""
    them = position._them
    pawns = position._pawns & them
    if position.turn == "white":
        danger = KING[position._rival] | (pawns & NOT_FILE_A) << 7 | (pawns & NOT_FILE_H) << 9
    else:
        danger = KING[position._rival] | (pawns & NOT_FILE_A) >> 9 | (pawns & NOT_FILE_H) >> 7
    danger |= KNIGHTS[position._knights & them]
    for square in SQUARES[position._diagonal & them]:
        if BISHOP_RAYS[square] & zone:
            danger |= BISHOP[square][occupied & BISHOP_MASK[square]]
    for square in SQUARES[position._straight & them]:
        if ROOK_RAYS[square] & zone:
            danger |= ROOK[square][occupied & ROOK_MASK[square]]
    return danger & zone


def in_danger(position: ChessPosition, square: int, emptied: int = 0, filled: int = 0) -> bool:
    """Whether the side not to move attacks a square, once a move has emptied and filled others."""
    them = position._them
    occupied = (position._us | them) ^ emptied | filled
    them &= occupied ^ filled
    if (KNIGHT[square] & position._knights | PAWN[position.turn][square] & position._pawns) & them:
        return True
    rooks = ROOK_RAYS[square] & position._straight & them
    if rooks and ROOK[square][occupied & ROOK_MASK[square]] & rooks:
        return True
    bishops = BISHOP_RAYS[square] & position._diagonal & them
    if bishops and BISHOP[square][occupied & BISHOP_MASK[square]] & bishops:
        return True
    return square != position._king and KING[square] & BIT[position._rival] != 0


def attackers(position: ChessPosition, square: int) -> int:
    """The pieces of both sides that attack a square."""
    occupied = position._us | position._them
    white = position._us if position.turn == "white" else position._them
    pawns = PAWN["black"][square] & white | PAWN["white"][square] & ~white
    return (
        pawns & position._pawns
        | KNIGHT[square] & position._knights
        | BISHOP[square][occupied & BISHOP_MASK[square]] & position._diagonal
        | ROOK[square][occupied & ROOK_MASK[square]] & position._straight
        | KING[square] & (BIT[position._king] | BIT[position._rival])
    )


def origins(position: ChessPosition, piece: str, end: int) -> int:
    """The mover's pieces of one kind that reach a square, if their king's safety is ignored."""
    us, target = position._us, BIT[end]
    if target & us:
        return 0
    if piece == "pawn":
        white, pawns = position.turn == "white", position._pawns & us
        if target & position._them or (end and end == position._en_passant):
            return PAWN["black" if white else "white"][end] & pawns
        behind = target << 8 if white else target >> 8
        if behind & (_RANK_3 if white else _RANK_6) and not behind & (us | position._them):
            behind = behind << 8 if white else behind >> 8
        return behind & pawns
    if piece == "knight":
        return KNIGHT[end] & position._knights & us
    if piece == "king":
        return KING[end] & BIT[position._king]
    occupied, straight, diagonal = us | position._them, position._straight, position._diagonal
    if piece == "rook":
        return ROOK[end][occupied & ROOK_MASK[end]] & us & (straight ^ straight & diagonal)
    if piece == "bishop":
        return BISHOP[end][occupied & BISHOP_MASK[end]] & us & (diagonal ^ straight & diagonal)
    lines = ROOK[end][occupied & ROOK_MASK[end]] | BISHOP[end][occupied & BISHOP_MASK[end]]
    return lines & us & straight & diagonal


def exposes_king(position: ChessPosition, start: int, end: int) -> bool:
    """Whether a move that is otherwise right, and no castling, leaves its king in check."""
    emptied = BIT[start]
    if end and end == position._en_passant and emptied & position._pawns:
        emptied |= BIT[start // 8 * 8 + end % 8]
    king = position._king
    return in_danger(position, end if start == king else king, emptied, BIT[end])


def castling_rook(position: ChessPosition, start: int, end: int) -> int | None:
    """The rook's square, if a move is spelled as castling is in this position's variant."""
    if start != position._king:
        return None
    if position._chess960:
        return end if BIT[end] & position._castling & position._us else None
    home = 60 if position.turn == "white" else 4
    return {home + 2: home + 3, home - 2: home - 4}.get(end) if start == home else None


def may_castle(position: ChessPosition, rook: int) -> bool:
    """Whether castling with the rook on a square is legal."""
    empty, safe, _, _ = CASTLINGS[position._king, rook]
    occupied = position._us | position._them
    return bool(
        BIT[rook] & position._castling & position._us
        and not empty & occupied
        and not attacked(position, safe | BIT[position._king], occupied ^ BIT[rook])
    )


def is_legal(position: ChessPosition, move: ChessMove) -> bool:
    """Test one move, which is several times quicker than listing them all."""
    start, end, origin, target, us = move._start, move._end, move._from, move._to, position._us
    if origin & position._pawns:
        if (move.promotion is None) != (not target & BACK_RANKS):
            return False
        if end == position._en_passant != 0:
            return move in generate(position)
        reaches = origins(position, "pawn", end) & origin
        return reaches != 0 and not in_danger(position, position._king, origin, target)
    if move.promotion or not origin & us:
        return False
    king = position._king
    if start == king:
        if (rook := castling_rook(position, start, end)) is not None:
            return may_castle(position, rook)
        reach, king = KING[start], end
    elif origin & position._knights:
        reach = KNIGHT[start]
    elif BETWEEN[start][end] & (us | position._them):
        return False
    else:
        reach = ROOK_RAYS[start] if origin & position._straight else 0
        if origin & position._diagonal:
            reach |= BISHOP_RAYS[start]
    return bool(reach & target) and not (target & us or in_danger(position, king, origin, target))


def pseudo_legal(position: ChessPosition) -> list[ChessMove]:
    """The legal moves, and those that fail only by leaving the king in check."""
    moves = [
        MOVES[start, end, promotion]
        for end in range(64)
        for piece in ("pawn", "knight", "bishop", "rook", "queen", "king")
        for start in SQUARES[origins(position, piece, end)]
        for promotion in (PROMOTIONS if piece == "pawn" and BIT[end] & BACK_RANKS else (None,))
    ]
    return list(dict.fromkeys(generate(position) + moves))


def pinned(position: ChessPosition, side: int) -> int:
    """The pieces of one side that stand alone between their king and an enemy slider."""
    king = position._king if side == position._us else position._rival
    occupied = position._us | position._them
    snipers = ROOK_RAYS[king] & position._straight | BISHOP_RAYS[king] & position._diagonal
    lines = (BETWEEN[king][sniper] & occupied for sniper in SQUARES[snipers & ~side])
    return sum(blockers & side for blockers in lines if blockers.bit_count() == 1)
