"""Makruk's count, which limits a game once the pawns are gone. It runs in the halfmove clock."""

from dataclasses import replace

from plyboard.fairy_chess.engine.making import victims
from plyboard.fairy_chess.engine.move import FairyChessMove
from plyboard.fairy_chess.engine.state import S, State, piece_count

# A bare king must be mated in so many moves, by the first of these that the other side has. Each
# is a piece's letter, the least number of such pieces, and the moves.
_MOVES_TO_MATE = (("R", 2, 8), ("R", 1, 16), ("S", 2, 22), ("N", 2, 32), ("S", 1, 44))
_LONGEST_COUNT = 64
_PLIES_A_MOVE = 2


def counted(before: S, move: FairyChessMove, after: S) -> S:
    """The state after a move, with the count started, restarted or moved on."""
    pawns = [army["P"].code for army in before.tables.armies if "P" in army]
    if any(pawn in after.board for pawn in pawns):
        return after
    ours, theirs = piece_count(after, before.seat), piece_count(after, after.seat)
    # The count against a bare king starts from the number of pieces that are left.
    first_count = _PLIES_A_MOVE * (ours + theirs)
    faces_bare_king = theirs == 1 and ours > 1
    if faces_bare_king and (victims(before, move) or not before.count_limit):
        return replace(after, count_limit=_limit(after, before.seat), halfmove_clock=first_count)
    if before.count_limit:
        return replace(after, halfmove_clock=before.halfmove_clock + 1)
    if ours == 1:  # A bare king has taken the last pawn, and its count includes that move.
        return replace(after, count_limit=_limit(after, after.seat), halfmove_clock=first_count - 1)
    return replace(after, count_limit=_PLIES_A_MOVE * _LONGEST_COUNT, halfmove_clock=0)


def _limit(state: State, seat: int) -> int:
    """In plies, how long a player has to mate a bare king."""
    army = state.tables.armies[seat]
    for letter, least, moves in _MOVES_TO_MATE:
        if letter in army and state.board.count(army[letter].code) >= least:
            return _PLIES_A_MOVE * moves
    return _PLIES_A_MOVE * _LONGEST_COUNT
