"""Keeping track of four kings, without looking all round each of them after every move.

A plain move changes two squares, so it can put a king in check only along a line through one of
them. Whatever is not so simple is left to the fairy engine's general rules.
"""

from dataclasses import replace

from plyboard.fairy_chess.engine.attacks import is_check
from plyboard.fairy_chess.engine.elimination import eliminate_kingless
from plyboard.fairy_chess.engine.guards import Threat, is_attacked
from plyboard.fairy_chess.engine.layout import EMPTY, put
from plyboard.fairy_chess.engine.legality import can_move, is_allowed
from plyboard.fairy_chess.engine.making import make
from plyboard.fairy_chess.engine.move import FairyChessMove
from plyboard.four_player_chess.engine.state import State, living


def seats_in_check(state: State) -> tuple[int, ...]:
    """The seats of the kings that are in check. The state remembers them."""
    seats = state.in_check
    if seats is None:
        seats = state.in_check = tuple(seat for seat in state.tables.seats if is_check(state, seat))
    return seats


def moved(before: State, move: FairyChessMove) -> State:
    """The state after a legal move, with a player out whose king it takes."""
    after = make(before, move)
    tables, board, start, end = after.tables, after.board, move.start, move.end
    may_take_en_passant = move.may_take_en_passant and before.en_passant
    if move.rook or may_take_en_passant or before.board[end] in tables.royals:
        return eliminate_kingless(after)

    were_in_check = seats_in_check(before)
    in_check: tuple[int, ...] = ()
    for seat in tables.others[before.seat]:  # A legal move leaves the mover out of check.
        king = board.find(tables.royals[seat])
        if king < 0:
            continue
        lines = tables.lines_to_king[seat][king]
        if seat in were_in_check:
            if is_attacked(board, tables.guards[seat][king]):
                in_check += (seat,)
        elif (end in lines and _checks_along(board, lines[end])) or (
            start in lines and _checks_along(board, lines[start])
        ):
            in_check += (seat,)
    after.in_check, after.alive = in_check, living(before)
    return after


def is_legal(state: State, move: FairyChessMove) -> bool:
    """`is_allowed`, which need not try out the plain move of a piece that is not pinned."""
    tables, board, seat = state.tables, state.board, state.seat
    king = board.find(tables.royals[seat])
    may_take_en_passant = move.may_take_en_passant and state.en_passant
    if move.start == king or may_take_en_passant or seat in seats_in_check(state):
        return is_allowed(state, move)
    line = tables.lines_to_king[seat][king].get(move.start)
    is_pinned = line is not None and _checks_along(put(board, move.start, EMPTY), line)
    return not is_pinned or is_allowed(state, move)


def has_move(state: State, seat: int) -> bool:
    """Whether a player would have a legal move if it were their turn.

    A step of a pawn or of the king nearly always shows that, before any moves are listed.
    """
    tables, board = state.tables, state.board
    king = board.find(tables.royals[seat])
    if king >= 0:
        if seat not in seats_in_check(state) and _has_free_pawn(state, seat, king):
            return True
        without_king, guards = put(board, king, EMPTY), tables.guards[seat]
        for square in tables.neighbours[king]:
            is_open = board[square] == EMPTY or board[square] in tables.capturable[seat]
            if is_open and not is_attacked(without_king, guards[square]):
                return True
    return can_move(replace(state, seat=seat))


def _has_free_pawn(state: State, seat: int, king: int) -> bool:
    """Whether a player has a pawn with an empty square ahead, on no line to their king."""
    tables, board = state.tables, state.board
    pawn, lines = tables.armies[seat]["P"].code, tables.lines_to_king[seat][king]
    square = board.find(pawn)
    while square >= 0:
        # No pawn stands at the far edge, since it would have promoted.
        if square not in lines and board[square + tables.forward[seat]] == EMPTY:
            return True
        square = board.find(pawn, square + 1)
    return False


def _checks_along(board: str, nearest: Threat) -> bool:
    """Whether the first piece on a line from a king gives check."""
    threat: Threat | None = nearest
    while threat is not None:
        code = board[threat.square]
        if code != EMPTY:
            return code in threat.codes
        threat = threat.behind
    return False
