"""Why a move is illegal. None of this runs until a move has been refused."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from plyboard.core.checks import brief, listed
from plyboard.errors import IllegalMoveError
from plyboard.fairy_chess import moves
from plyboard.fairy_chess.layout import EMPTY, HOLE
from plyboard.fairy_chess.routes import targets

if TYPE_CHECKING:
    from plyboard.fairy_chess.base import BasePosition
    from plyboard.fairy_chess.move import FairyChessMove
    from plyboard.fairy_chess.notation import Token

# Where a text fits several pieces, the one that came nearest to moving explains it best.
_NEAREST_FIRST = (
    "bad-promotion",
    "no-castling-right",
    "blocked",
    "no-capture",
    "wrong-movement",
)


def no_route(position: BasePosition, token: Token, starts: list[int]) -> IllegalMoveError:
    """The refusal of a text that no piece can follow, of those on `starts` that it may mean."""
    tables, names = position._tables, position._tables.layout.names
    if starts:
        files = tables.layout.files
        end = divmod(token.end, files)
        nearest = sorted(starts, key=lambda start: math.dist(divmod(start, files), end))
        causes = [_cause(position, start, token) for start in nearest]
        return min(causes, key=lambda error: _NEAREST_FIRST.index(error.reason))
    named = tables.armies[position._seat].get(token.letter or "")
    piece = named.piece.name if named else token.letter
    if not token.starts:
        where = " on that file" * token.is_long
        message = f"{position.turn} has no {piece}{where} that could go to {names[token.end]}"
        return IllegalMoveError(message, "no-piece")
    start = token.starts[0]
    man = tables.men.get(position._board[start])
    if man is None or man.code in tables.own[position._seat]:
        return IllegalMoveError(f"there is no {piece or 'piece'} on {names[start]}", "no-piece")
    whose = "dead" if man.is_dead else f"not {position.turn}'s"
    return IllegalMoveError(f"the {man.piece.name} on {names[start]} is {whose}", "not-your-piece")


def no_capture(position: BasePosition, square: int) -> IllegalMoveError:
    """The refusal of a capture of nothing."""
    name = position._tables.layout.names[square]
    return IllegalMoveError(f"there is nothing to capture on {name}", "no-capture")


def of_check(position: BasePosition, move: FairyChessMove) -> IllegalMoveError:
    """The refusal of a move that is pseudo-legal."""
    tables = position._tables
    king = tables.men[tables.royals[position._seat]].piece.name
    if move._rook:
        how = "out of" if position.is_check() else "through or into"
        return IllegalMoveError(f"the {king} may not castle {how} check", "castling-attacked")
    if not moves.exposes_king(position, move):
        return IllegalMoveError("a dropped pawn may not give mate", "pawn-drop-mate")
    board = moves.played(position, move)
    square = moves.checks_on(position, position._seat, board)[0]
    checker = f"the {tables.men[board[square]].piece.name} on {tables.layout.names[square]}"
    message = f"it leaves {position.turn}'s {king} in check from {checker}"
    return IllegalMoveError(message, "king-in-check")


def of_castling(position: BasePosition, rook: int | None) -> IllegalMoveError:
    """The refusal to castle with the rook on a square, or with none."""
    if rook is None:
        message = f"{position.turn} has no right to castle on that side"
        return IllegalMoveError(message, "no-castling-right")
    tables, board = position._tables, position._board
    code = tables.royals[position._seat]
    between = tables.castlings[code, board.index(code), rook].empty
    blocked = [tables.layout.names[square] for square in between if board[square] != EMPTY]
    return IllegalMoveError(f"castling is blocked on {listed(blocked)}", "blocked")


def of_drop(position: BasePosition, letter: str, square: int) -> IllegalMoveError:
    """The refusal of a drop that is not pseudo-legal."""
    tables = position._tables
    man, name = tables.armies[position._seat].get(letter), tables.layout.names[square]
    if man is None or man.code not in position._hands:
        piece = man.piece.name if man else letter
        return IllegalMoveError(f"{position.turn} has no {piece} in hand", "not-in-hand")
    if position._board[square] != EMPTY:
        return IllegalMoveError(f"{name} is not an empty square", "blocked")
    if square not in dict(tables.drops[man.code]):
        return IllegalMoveError(f"a {man.piece.name} could never move from {name}", "dead-drop")
    return IllegalMoveError(f"{position.turn} has a pawn on that file already", "two-pawns")


def bad_promotion(
    position: BasePosition, offered: Sequence[FairyChessMove], wanted: object
) -> IllegalMoveError:
    """The refusal of a promotion that is not among those offered, or is not named."""
    choices = listed(move for move in offered if move.promotion)
    if wanted is None or wanted is False:
        return IllegalMoveError(f"it must promote; choose from {choices}", "promotion-needed")
    if not any(move.promotion for move in offered):
        return IllegalMoveError("that move does not promote", "bad-promotion")
    message = f"it cannot promote to {brief(wanted)}; choose from {choices}"
    return IllegalMoveError(message, "bad-promotion")


def _cause(position: BasePosition, start: int, token: Token) -> IllegalMoveError:
    tables, board, seat, end = position._tables, position._board, position._seat, token.end
    man, names = tables.men[board[start]], tables.layout.names
    the_piece, routes = f"the {man.piece.name} on {names[start]}", tables.routes[man.code][start]
    if board[end] == HOLE:
        return IllegalMoveError(f"{names[end]} is a hole in the board", "wrong-movement")
    if token.via is None and token.is_long and man.piece.royal:
        rooks = [r for r in position._rights[2 * seat : 2 * seat + 2] if r is not None]
        for rook in rooks:
            if tables.castlings[man.code, start, rook].move._end == end:
                return of_castling(position, rook)
    lands = token.via is None and end in targets(routes, board, tables.prey[seat])
    if lands and (token.is_long or token.takes or board[end] == EMPTY):
        message = f"{the_piece} has nothing that it may promote to"
        return IllegalMoveError(message, "bad-promotion")
    if token.via is None and end in targets(routes, EMPTY * len(board), frozenset()):
        return IllegalMoveError(f"{the_piece} is blocked on its way to {names[end]}", "blocked")
    if board[end] == EMPTY and start in moves.attackers(position, end, seat):
        return no_capture(position, end)
    return IllegalMoveError(f"{the_piece} cannot move to {names[end]}", "wrong-movement")
