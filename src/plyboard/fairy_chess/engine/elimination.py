"""How a player leaves a game of three or four, which the others play on."""

from dataclasses import replace

from plyboard.fairy_chess.engine.castling import ELIMINATED, rooks_of, with_rooks
from plyboard.fairy_chess.engine.layout import EMPTY
from plyboard.fairy_chess.engine.making import next_seat, still_open
from plyboard.fairy_chess.engine.state import S, State, has_royal


def pass_turn(state: S) -> S:
    """The state once the mover's turn has gone by without a move."""
    seat = next_seat(state.tables, state.board, state.seat)
    number = state.fullmove_number + 1 if seat <= state.seat else state.fullmove_number
    en_passant = still_open(state, state.board)
    return replace(state, seat=seat, en_passant=en_passant, fullmove_number=number)


def eliminate(state: S, seat: int) -> S:
    """The state once a player is out, with their pieces, their rights and any turn of theirs."""
    after = remove_army(state, seat, spare_king=False)
    rooks = rooks_of(state.castling, seat)
    kingside, queenside = (None if rook is None else ELIMINATED for rook in rooks)
    after = replace(after, castling=with_rooks(state.castling, seat, (kingside, queenside)))
    return pass_turn(after) if seat == state.seat else after


def eliminate_kingless(state: S) -> S:
    """The state once those whose last royal piece has just been taken are out."""
    after = state
    for seat in state.tables.seats:
        if not has_royal(state, seat) and (seat == after.seat or _has_anything_left(state, seat)):
            after = eliminate(after, seat)
    return after


def remove_army(state: S, seat: int, *, spare_king: bool) -> S:
    """The state once a player's pieces have vanished, or died where the variant keeps them."""
    dead = state.tables.dead_armies.get(seat)
    replacements = {
        ord(man.code): dead[letter].code if dead else EMPTY
        for letter, man in state.tables.armies[seat].items()
        if not (spare_king and man.piece.royal)
    }
    board = state.board.translate(replacements)
    unharmed = (step for step in state.en_passant if board[step.pawn] == state.board[step.pawn])
    return replace(state, board=board, en_passant=tuple(unharmed))


def _has_anything_left(state: State, seat: int) -> bool:
    """Whether a player has a living piece or a right to castle."""
    has_piece = any(code in state.board for code in state.tables.own[seat])
    has_right = any(rook not in (None, ELIMINATED) for rook in rooks_of(state.castling, seat))
    return has_piece or has_right
