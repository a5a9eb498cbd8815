"""Why a move is illegal. None of this runs until a move has been refused."""

import math
from collections.abc import Sequence

from plyboard.core.checks import brief, listed
from plyboard.errors import IllegalMoveError
from plyboard.fairy_chess.engine.attacks import attackers, checks_on, is_check
from plyboard.fairy_chess.engine.castling import rooks_of
from plyboard.fairy_chess.engine.layout import EMPTY, HOLE
from plyboard.fairy_chess.engine.legality import exposes_king
from plyboard.fairy_chess.engine.making import board_after
from plyboard.fairy_chess.engine.move import FairyChessMove
from plyboard.fairy_chess.engine.routes import targets, targets_when_alone
from plyboard.fairy_chess.engine.state import State, man_on
from plyboard.fairy_chess.notation.tokens import Token

# Where a text fits several pieces, the one that came nearest to moving explains it best.
_NEAREST_FIRST = (
    "bad-promotion",
    "no-castling-right",
    "blocked",
    "no-capture",
    "wrong-movement",
)


def no_route(state: State, token: Token, starts: list[int]) -> IllegalMoveError:
    """The refusal of a text that no piece can follow, of those on `starts` that it may mean."""
    if not starts:
        return _no_piece(state, token)
    files = state.tables.layout.files
    end = divmod(token.end, files)
    by_distance = sorted(starts, key=lambda start: math.dist(divmod(start, files), end))
    causes = [_cannot_go(state, start, token) for start in by_distance]
    return min(causes, key=lambda error: _NEAREST_FIRST.index(error.reason))


def no_capture(state: State, square: int) -> IllegalMoveError:
    """The refusal of a capture of nothing."""
    name = state.tables.layout.names[square]
    return IllegalMoveError(f"there is nothing to capture on {name}", "no-capture")


def of_check(state: State, move: FairyChessMove) -> IllegalMoveError:
    """The refusal of a move that is pseudo-legal."""
    tables = state.tables
    king = tables.men[tables.royals[state.seat]].piece.name
    if move.rook:
        how = "out of" if is_check(state, state.seat) else "through or into"
        return IllegalMoveError(f"the {king} may not castle {how} check", "castling-attacked")
    if not exposes_king(state, move):
        return IllegalMoveError("a dropped pawn may not give mate", "pawn-drop-mate")
    board = board_after(state, move)
    square = checks_on(state, state.seat, board)[0]
    checker = f"the {tables.men[board[square]].piece.name} on {tables.layout.names[square]}"
    message = f"it leaves {state.turn}'s {king} in check from {checker}"
    return IllegalMoveError(message, "king-in-check")


def of_castling(state: State, rook: int | None) -> IllegalMoveError:
    """The refusal to castle with the rook on a square, or with none."""
    if rook is None:
        message = f"{state.turn} has no right to castle on that side"
        return IllegalMoveError(message, "no-castling-right")
    tables, board = state.tables, state.board
    code = tables.royals[state.seat]
    between = tables.castlings[code, board.index(code), rook].between
    blocked = [tables.layout.names[square] for square in between if board[square] != EMPTY]
    return IllegalMoveError(f"castling is blocked on {listed(blocked)}", "blocked")


def of_drop(state: State, letter: str, square: int) -> IllegalMoveError:
    """The refusal of a drop that is not pseudo-legal."""
    tables = state.tables
    man, name = tables.armies[state.seat].get(letter), tables.layout.names[square]
    if man is None or man.code not in state.hands:
        piece = man.piece.name if man else letter
        return IllegalMoveError(f"{state.turn} has no {piece} in hand", "not-in-hand")
    if state.board[square] != EMPTY:
        return IllegalMoveError(f"{name} is not an empty square", "blocked")
    if all(drop.end != square for drop in tables.drops[man.code]):
        return IllegalMoveError(f"a {man.piece.name} could never move from {name}", "dead-drop")
    return IllegalMoveError(f"{state.turn} has a pawn on that file already", "two-pawns")


def bad_promotion(offered: Sequence[FairyChessMove], wanted: object) -> IllegalMoveError:
    """The refusal of a promotion that is not among those offered, or is not named."""
    choices = listed(move for move in offered if move.promotion)
    if wanted is None or wanted is False:
        return IllegalMoveError(f"it must promote; choose from {choices}", "promotion-needed")
    if not any(move.promotion for move in offered):
        return IllegalMoveError("that move does not promote", "bad-promotion")
    message = f"it cannot promote to {brief(wanted)}; choose from {choices}"
    return IllegalMoveError(message, "bad-promotion")


def _no_piece(state: State, token: Token) -> IllegalMoveError:
    """The refusal of a text that names none of the mover's pieces."""
    tables, names = state.tables, state.tables.layout.names
    named = tables.armies[state.seat].get(token.letter or "")
    piece = named.piece.name if named else token.letter
    if not token.starts:
        where = " on that file" if token.is_long else ""
        message = f"{state.turn} has no {piece}{where} that could go to {names[token.end]}"
        return IllegalMoveError(message, "no-piece")
    start = token.starts[0]
    man = tables.men.get(state.board[start])
    if man is None or man.code in tables.own[state.seat]:
        return IllegalMoveError(f"there is no {piece or 'piece'} on {names[start]}", "no-piece")
    whose = "dead" if man.is_dead else f"not {state.turn}'s"
    return IllegalMoveError(f"the {man.piece.name} on {names[start]} is {whose}", "not-your-piece")


def _cannot_go(state: State, start: int, token: Token) -> IllegalMoveError:
    """Why the mover's piece on a square cannot do what a token says."""
    tables, board, seat, end = state.tables, state.board, state.seat, token.end
    man, names = man_on(state, start), tables.layout.names
    the_piece = f"the {man.piece.name} on {names[start]}"
    if board[end] == HOLE:
        return IllegalMoveError(f"{names[end]} is a hole in the board", "wrong-movement")
    if token.via is None:
        if token.is_long and man.piece.royal:
            for rook in rooks_of(state.castling, seat):
                if rook is not None and tables.castlings[man.code, start, rook].move.end == end:
                    return of_castling(state, rook)
        routes = tables.routes[man.code][start]
        is_open = end in targets(routes, board, tables.capturable[seat])
        if is_open and (token.is_long or token.takes or board[end] == EMPTY):
            # The way is open and yet no move was listed, so the piece would have to promote.
            message = f"{the_piece} has nothing that it may promote to"
            return IllegalMoveError(message, "bad-promotion")
        if end in targets_when_alone(routes, len(board)):
            return IllegalMoveError(f"{the_piece} is blocked on its way to {names[end]}", "blocked")
    if board[end] == EMPTY and start in attackers(state, end, seat):
        return no_capture(state, end)
    return IllegalMoveError(f"{the_piece} cannot move to {names[end]}", "wrong-movement")
