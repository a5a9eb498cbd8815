"""Move generation in two layers: what the pieces can do, and what leaves the king safe."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from plyboard.fairy_chess.guards import checkers, survey
from plyboard.fairy_chess.layout import EMPTY, put
from plyboard.fairy_chess.move import HAND, FairyChessMove
from plyboard.fairy_chess.routes import targets

if TYPE_CHECKING:
    from plyboard.fairy_chess.state import State


def pseudo_legal(state: State) -> list[FairyChessMove]:
    """Every move of the player to move, whether or not it leaves the king safe."""
    found = piece_moves(state, squares_of(state, state._seat))
    return found + drops(state) if state._hands else found


def legal(state: State) -> list[FairyChessMove]:
    """The pseudo-legal moves that the rules of check allow."""
    found = pseudo_legal(state)
    tables, board, seat = state._tables, state._board, state._seat
    if not tables.has_check:
        return found
    king = board.index(tables.royals[seat])
    in_check, hot = survey(board, tables.guards[seat][king])
    hot.add(king)
    for target, _ in state._passed:
        hot.add(target)
    if state._hands and "no-pawn-drop-mate" in tables.rules:
        hot.update(_pawn_checks(state))
    if in_check:
        return [m for m in found if (m._start in hot or m._end in hot) and is_allowed(state, m)]
    return [m for m in found if (m._start not in hot and m._end not in hot) or is_allowed(state, m)]


def can_move(state: State) -> bool:
    """Whether there is a legal move, which is mostly known from the first piece or two."""
    return any(is_allowed(state, move) for move in _one_by_one(state))


def is_allowed(state: State, move: FairyChessMove) -> bool:
    """Whether a pseudo-legal move is legal."""
    return not (exposes_king(state, move) or (move.drop and is_pawn_drop_mate(state, move)))


def squares_of(state: State, seat: int) -> list[int]:
    """Where a player's pieces stand."""
    own = state._tables.own[seat]
    return [square for square, code in enumerate(state._board) if code in own]


def piece_moves(state: State, origins: list[int]) -> list[FairyChessMove]:
    """The pseudo-legal moves of the mover's pieces on some squares."""
    tables, board, seat = state._tables, state._board, state._seat
    prey, by_code = tables.prey[seat], tables.routes
    found: list[FairyChessMove] = []
    for origin in origins:
        routes = by_code[board[origin]][origin]
        moves = routes.moves
        for target in targets(routes, board, prey):
            found += moves[target]
    for target, pawn in state._passed:
        if board[target] == EMPTY and board[pawn] in prey:
            for origin in origins:
                if target in (routes := by_code[board[origin]][origin]).passing:
                    found += [move for move in routes.moves[target] if move not in found]
    if state._rights and (king := board.find(code := tables.royals[seat])) in origins:
        for rook in state._rights[2 * seat : 2 * seat + 2]:
            if rook is not None:
                move, empty, _ = tables.castlings[code, king, rook]
                for square in empty:
                    if board[square] != EMPTY:
                        break
                else:
                    found.append(move)
    if "promotion-to-lost-pieces" in tables.rules:
        count = tables.start.count
        return [m for m in found if not m.promotion or board.count(m._lands) < count(m._lands)]
    return found


def drops(state: State, codes: Iterable[str] | None = None) -> list[FairyChessMove]:
    """The pseudo-legal drops from the mover's hand, or those of some of its pieces."""
    tables, board = state._tables, state._board
    found: list[FairyChessMove] = []
    for code in dict.fromkeys(state._hands if codes is None else codes):
        if code in tables.own[state._seat] and code in state._hands:
            free = [move for square, move in tables.drops[code] if board[square] == EMPTY]
            if tables.men[code].letter == "P" and "one-pawn-a-file" in tables.rules:
                files = tables.layout.files
                taken = [code in board[file::files] for file in range(files)]
                free = [move for move in free if not taken[move._end % files]]
            found += free
    return found


def played(state: State, move: FairyChessMove) -> str:
    """The board after a move."""
    board = state._board
    if move._start != HAND:
        board = put(board, move._start, EMPTY)
    for square in move._clears:
        board = put(board, square, EMPTY)
    if move._rook:
        corner, beside = move._rook
        board = put(put(board, corner, EMPTY), beside, board[corner])
    elif state._passed and (pawn := passed_pawn(state, move)) is not None:
        board = put(board, pawn, EMPTY)
    return put(board, move._end, move._lands)


def passed_pawn(state: State, move: FairyChessMove) -> int | None:
    """The square of the pawn that a move takes en passant."""
    prey = state._tables.prey[state._seat]
    for target, pawn in state._passed:
        if move._passing and target == move._end and state._board[pawn] in prey:
            return pawn
    return None


def victims(state: State, move: FairyChessMove) -> list[str]:
    """The codes of the pieces that a move captures."""
    squares = [*move._clears]
    if move._end != move._start and not move._rook:
        squares.append(move._end)
    if (pawn := passed_pawn(state, move)) is not None:
        squares.append(pawn)
    return [code for square in squares if (code := state._board[square]) != EMPTY]


def checks_on(state: State, seat: int, board: str | None = None) -> list[int]:
    """The squares from which a player's king is in check, on the state's board or another."""
    tables, board = state._tables, board or state._board
    king = board.find(tables.royals[seat]) if tables.has_check else -1
    return checkers(board, tables.guards[seat][king]) if king >= 0 else []


def exposes_king(state: State, move: FairyChessMove) -> bool:
    """Whether a move leaves the king in check, or castles out of or through it."""
    if move._rook:
        code, king = move._lands, move._start
        lifted = put(state._board, king, EMPTY)
        for square in state._tables.castlings[code, king, move._rook[0]].crossed:
            if checks_on(state, state._seat, put(lifted, square, code)):
                return True
    return bool(checks_on(state, state._seat, played(state, move)))


def is_pawn_drop_mate(state: State, move: FairyChessMove) -> bool:
    """Whether a drop is that of a pawn that mates, where the variant forbids it."""
    tables = state._tables
    if "no-pawn-drop-mate" not in tables.rules or tables.men[move._lands].letter != "P":
        return False
    after = state._moved(move)
    in_check = bool(checks_on(after, after._seat))
    return in_check and all(exposes_king(after, reply) for reply in _one_by_one(after))


def attackers(state: State, square: int, seat: int) -> list[int]:
    """Where a player's pieces stand that could capture a rival's piece on a square."""
    tables, board, prey = state._tables, state._board, state._tables.prey[seat]
    if board[square] not in prey:
        board = put(board, square, min(prey))
    return [
        origin
        for origin in squares_of(state, seat)
        if origin != square and square in targets(tables.routes[board[origin]][origin], board, prey)
    ]


def _one_by_one(state: State) -> Iterator[FairyChessMove]:
    own = state._tables.own[state._seat]
    for origin, code in enumerate(state._board):
        if code in own:
            yield from piece_moves(state, [origin])
    yield from drops(state)


def _pawn_checks(state: State) -> list[int]:
    """The squares on which a dropped pawn might give check."""
    tables, rival = state._tables, 1 - state._seat
    pawn = tables.armies[state._seat].get("P")
    if pawn is None or pawn.code not in state._hands:
        return []
    guard = tables.guards[rival][state._board.index(tables.royals[rival])]
    if guard.lame or guard.hops:
        return list(range(tables.layout.size))
    lines = (guard.leaps, *guard.lines)
    return [square for line in lines for square, codes in line if pawn.code in codes]
