"""Why a chess move is illegal. None of this runs until a move has been refused."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from plyboard.chess.engine.attacks import attackers, is_check
from plyboard.chess.engine.bitboards import (
    BACK_RANKS,
    BETWEEN,
    BISHOP_RAYS,
    BIT,
    KING,
    KNIGHT,
    PAWN,
    RANK,
    ROOK_RAYS,
    SQUARES,
)
from plyboard.chess.engine.castling import CASTLINGS, castling_rook
from plyboard.chess.engine.legality import exposes_king, is_legal, origins
from plyboard.chess.engine.making import make
from plyboard.chess.engine.move import MOVES, ChessMove
from plyboard.chess.engine.squares import COORDS, INDEX, NAMES
from plyboard.chess.engine.state import State, piece_on
from plyboard.chess.notation.san import san
from plyboard.chess.notation.tokens import Token
from plyboard.core.checks import listed
from plyboard.core.text import printable
from plyboard.errors import IllegalMoveError
from plyboard.rules.refusals import reworded

# Where a text fits several pieces, the one that came nearest to moving explains it best.
_NEAREST_FIRST = ("promotion-needed", "bad-promotion", "king-in-check", "blocked", "wrong-movement")


def labelled(text: str, error: IllegalMoveError) -> IllegalMoveError:
    """The refusal, led by the move as it was written."""
    return reworded(error, f"{printable(text.strip())} is illegal: {error}")


def of_move(state: State, move: ChessMove) -> IllegalMoveError:
    """The refusal of an illegal move."""
    return labelled(str(move), _cause(state, move))


def of_coords(state: State, coords: tuple[str, ...]) -> IllegalMoveError:
    """The refusal of squares that no legal move goes over."""
    if len(coords) != 2 or not all(coord in INDEX for coord in coords):
        message = f"a chess move is two squares of the board, not {listed(coords[:8])}"
        return IllegalMoveError(message, "unreadable")
    start, end = INDEX[coords[0]], INDEX[coords[1]]
    promotes = BIT[start] & state.pawns and BIT[end] & BACK_RANKS
    return of_move(state, MOVES[start, end, "queen" if promotes else None])


def of_text(state: State, text: str, token: Token) -> IllegalMoveError:
    """The refusal of a text that spells no legal move."""
    piece, starts, end, promotion, _ = token
    if piece != "any":
        own = SQUARES[starts & state.us]
        starts = sum(BIT[at] for at in own if piece_on(state, BIT[at]) == piece)
    tried = [MOVES[start, end, promotion] for start in SQUARES[starts]]
    if piece == "king" and tried and castling_rook(state, state.king, end) is not None:
        error = IllegalMoveError("castling is written O-O or O-O-O", "wrong-movement")
    elif any(is_legal(state, move) for move in tried):
        error = IllegalMoveError(f"there is nothing to capture on {NAMES[end]}", "no-capture")
    elif tried:
        error = min((_cause(state, move) for move in tried), key=_distance)
    else:
        message = f"{state.turn} has no {piece} that could go to {NAMES[end]}"
        hint = " (a bishop is B)" if text.startswith("b") else ""
        error = IllegalMoveError(message + hint, "no-piece")
    return labelled(text, reworded(error, str(error), target=COORDS[end]))


def ambiguous(state: State, text: str, fitting: list[ChessMove]) -> IllegalMoveError:
    """The refusal of a text that fits several pieces."""
    names = [
        san(state, move, make(state, move)) if is_legal(state, move) else move.uci
        for move in fitting
    ]
    message = f"{printable(text.strip())} is ambiguous: it fits {listed(sorted(names))}"
    starts = sorted(move.origin for move in fitting)
    return IllegalMoveError(message, "ambiguous", piece=starts, target=fitting[0].target)


def of_castling(state: State, rook: int | None) -> IllegalMoveError:
    """Why the king may not castle with the rook on a square."""
    king = COORDS[state.king]
    if rook is None or not BIT[rook] & state.castling & state.us:
        message = f"{state.turn} has lost the right to castle on that side"
        return IllegalMoveError(message, "no-castling-right", piece=king)
    castling = CASTLINGS[state.king, rook]
    if blockers := castling.must_be_empty & (state.us | state.them):
        message = f"castling is blocked on {NAMES[SQUARES[blockers][0]]}"
        return IllegalMoveError(message, "blocked", piece=king, blocker=_coords(blockers))
    # In Chess960 the rook may shield a square of the king's way, until it moves itself.
    without_rook, enemies = replace(state, us=state.us ^ BIT[rook]), 0
    for square in SQUARES[castling.must_be_safe | BIT[state.king]]:
        enemies |= attackers(without_rook, square) & state.them
    how = "out of" if is_check(state) else "through or into"
    message = f"the king may not castle {how} check"
    return IllegalMoveError(
        message, "castling-attacked", piece=king, king=king, attacker=_coords(enemies)
    )


def _coords(bits: int) -> list[str]:
    return [COORDS[square] for square in sorted(SQUARES[bits])]


def _distance(error: IllegalMoveError) -> int:
    """How far from legal the refused move was."""
    return (*_NEAREST_FIRST, error.reason).index(error.reason)


def _cause(state: State, move: ChessMove) -> IllegalMoveError:
    start, end = move.start, move.end
    refusal = partial(IllegalMoveError, piece=move.origin, target=move.target)
    if not move.start_bit & (state.us | state.them):
        return refusal(f"there is no piece on {NAMES[start]}", "no-piece")
    piece = piece_on(state, move.start_bit)
    the_piece = f"the {piece} on {NAMES[start]}"
    if move.start_bit & state.them:
        return refusal(f"{the_piece} is not {state.turn}'s", "not-your-piece")
    if move.promotion and not (piece == "pawn" and move.end_bit & BACK_RANKS):
        return refusal("only a pawn that reaches the last rank promotes", "bad-promotion")
    if (rook := castling_rook(state, start, end)) is not None:
        return of_castling(state, rook)
    if not origins(state, piece, end) & move.start_bit:
        if move.end_bit & _open_board_targets(state, piece, start):
            message = f"{the_piece} is blocked on its way to {NAMES[end]}"
            return refusal(message, "blocked", blocker=COORDS[_first_blocker(state, move)])
        if piece == "pawn" and move.end_bit & PAWN[state.turn][start]:
            return refusal(f"{the_piece} has nothing to capture on {NAMES[end]}", "no-capture")
        return refusal(f"{the_piece} cannot move to {NAMES[end]}", "wrong-movement")
    if exposes_king(state, start, end):
        after = make(state, move)
        king, checkers = after.enemy_king, attackers(after, after.enemy_king) & after.us
        message = f"it leaves {state.turn}'s king in check"
        return refusal(message, "king-in-check", king=COORDS[king], attacker=_coords(checkers))
    return refusal("name the piece that the pawn becomes, as in e8=Q", "promotion-needed")


def _first_blocker(state: State, move: ChessMove) -> int:
    """The nearest piece on the way of a move that is blocked, or else the one on its target."""
    between = BETWEEN[move.start][move.end] & (state.us | state.them)
    return min(SQUARES[between], key=lambda square: abs(square - move.start), default=move.end)


def _open_board_targets(state: State, piece: str, start: int) -> int:
    """Where a piece could go on an empty board."""
    if piece == "pawn":
        bit = BIT[start]
        if state.turn == "white":
            return bit >> 8 | (bit & RANK[1]) >> 16
        return bit << 8 | (bit & RANK[6]) << 16
    rook, bishop = ROOK_RAYS[start], BISHOP_RAYS[start]
    leaps = {"knight": KNIGHT[start], "king": KING[start]}
    return (leaps | {"rook": rook, "bishop": bishop, "queen": rook | bishop})[piece]
