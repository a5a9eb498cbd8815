"""What the pieces can do, whether or not it leaves the king safe."""

from collections.abc import Iterable, Iterator

from plyboard.fairy_chess.engine.castling import Castling
from plyboard.fairy_chess.engine.layout import EMPTY, Cells
from plyboard.fairy_chess.engine.move import FairyChessMove
from plyboard.fairy_chess.engine.routes import targets
from plyboard.fairy_chess.engine.state import State, squares_of


def pseudo_legal(state: State) -> list[FairyChessMove]:
    """Every move of the player to move, whether or not it leaves the king safe."""
    found = piece_moves(state, squares_of(state, state.seat))
    return found + drops(state, state.hands) if state.hands else found


def pseudo_legal_one_by_one(state: State) -> Iterator[FairyChessMove]:
    """The same moves a piece at a time, for a caller that may need only the first few."""
    own = state.tables.own[state.seat]
    for origin, code in enumerate(state.board):
        if code in own:
            yield from piece_moves(state, [origin])
    yield from drops(state, state.hands)


def piece_moves(state: State, origins: list[int]) -> list[FairyChessMove]:
    """The pseudo-legal moves of the mover's pieces on some squares."""
    tables, board, seat = state.tables, state.board, state.seat
    found = ordinary_moves(state, board, origins)
    for crossed, pawn in state.en_passant:
        if board[crossed] == EMPTY and board[pawn] in tables.capturable[seat]:
            for origin in origins:
                routes = tables.routes[board[origin]][origin]
                if crossed in routes.en_passant:
                    found += [move for move in routes.moves[crossed] if move not in found]
    if state.castling:
        king = board.find(tables.royals[seat])
        if king in origins:
            found += [castling.move for castling in open_castlings(state, king)]
    if "promotion-to-lost-pieces" in tables.rules:
        return without_unavailable_promotions(state, found)
    return found


def ordinary_moves(state: State, cells: Cells, origins: list[int]) -> list[FairyChessMove]:
    """The moves along the routes of the mover's pieces on some squares of the state's board."""
    capturable, routes_by_code = state.tables.capturable[state.seat], state.tables.routes
    found: list[FairyChessMove] = []
    for origin in origins:
        routes = routes_by_code[cells[origin]][origin]
        stop = routes.first_stop
        if stop is None:
            moves = routes.moves
            for target in targets(routes, state.board, capturable):
                found += moves[target]
        while stop is not None:
            code = cells[stop.square]
            if code == EMPTY:
                found += stop.quiet
                stop = stop.if_empty
            else:
                if code in capturable:
                    found += stop.captures
                stop = stop.if_occupied
    return found


def drops(state: State, codes: Iterable[str]) -> list[FairyChessMove]:
    """The pseudo-legal drops of those of some men that are in the mover's hand."""
    tables, board = state.tables, state.board
    found: list[FairyChessMove] = []
    for code in dict.fromkeys(codes):
        if code in tables.own[state.seat] and code in state.hands:
            free = [move for move in tables.drops[code] if board[move.end] == EMPTY]
            if tables.men[code].letter == "P" and "one-pawn-a-file" in tables.rules:
                files = tables.layout.files
                has_pawn = [code in board[file::files] for file in range(files)]
                free = [move for move in free if not has_pawn[move.end % files]]
            found += free
    return found


def open_castlings(state: State, king: int) -> list[Castling]:
    """The castlings of the mover's king that no piece is in the way of."""
    board, found = state.board, []
    for rook in state.castling[state.seat]:
        if rook is not None:
            castling = state.tables.castlings[board[king], king, rook]
            # This runs in most positions, and a loop costs a fraction of what `all` does.
            for square in castling.between:
                if board[square] != EMPTY:
                    break
            else:
                found.append(castling)
    return found


def without_unavailable_promotions(
    state: State, moves: list[FairyChessMove]
) -> list[FairyChessMove]:
    """Those of some moves that the rule `promotion-to-lost-pieces` allows."""
    return [move for move in moves if not move.promotion or _was_lost(state, move.lands)]


def _was_lost(state: State, code: str) -> bool:
    """Whether the board has fewer of a man than it started with."""
    return state.board.count(code) < state.tables.start.count(code)
