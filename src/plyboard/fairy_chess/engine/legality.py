"""Which pseudo-legal moves the rules allow: those of check, of explosions and of compulsion."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain

from plyboard.fairy_chess.engine.attacks import checks_on, is_blast_proof, is_check
from plyboard.fairy_chess.engine.castling import Castling
from plyboard.fairy_chess.engine.generation import (
    drops,
    open_castlings,
    ordinary_moves,
    pseudo_legal,
    pseudo_legal_one_by_one,
    without_unavailable_promotions,
)
from plyboard.fairy_chess.engine.guards import critical_squares, is_attacked
from plyboard.fairy_chess.engine.layout import EMPTY, put
from plyboard.fairy_chess.engine.making import board_after, caught_in_blast, is_capture, make
from plyboard.fairy_chess.engine.move import FairyChessMove
from plyboard.fairy_chess.engine.state import State, has_royal, squares_of


def allowed_moves(state: State) -> list[FairyChessMove]:
    """The pseudo-legal moves that pass `is_allowed`, of which only a few have to be tried out."""
    moves = _safe_moves(state)
    rules = state.tables.rules
    if state.tables.bans_safe_moves:
        if "no-checks" in rules:
            moves = [move for move in moves if not gives_check(state, move)]
        if "compulsory-capture" in rules:
            moves = [move for move in moves if is_capture(state, move)] or moves
    return moves


def is_allowed(state: State, move: FairyChessMove) -> bool:
    """Whether a pseudo-legal move is legal."""
    if state.tables.bans_safe_moves:
        return move in (state.moves or allowed_moves(state))
    return is_safe(state, move)


def is_safe(state: State, move: FairyChessMove) -> bool:
    """Whether a pseudo-legal move keeps the mover's king whole, and is no forbidden mate."""
    if state.tables.has_explosions and blows_up_own_king(state, move):
        return False
    return not (exposes_king(state, move) or (move.drop and _is_pawn_drop_mate(state, move)))


def can_move(state: State) -> bool:
    """Whether the mover has a legal move, which is mostly known from the first piece or two."""
    if state.moves is not None:
        return bool(state.moves)
    # A duty to capture only chooses among the moves, so it never takes the last one away.
    safe = (move for move in pseudo_legal_one_by_one(state) if is_safe(state, move))
    if "no-checks" in state.tables.rules:
        return not all(gives_check(state, move) for move in safe)
    return any(safe)


def gives_check(state: State, move: FairyChessMove) -> bool:
    """Whether a move checks the other of two players."""
    return bool(checks_on(state, 1 - state.seat, board_after(state, move)))


def blows_up_own_king(state: State, move: FairyChessMove) -> bool:
    """Whether a move's explosion would take one of the mover's own royal pieces."""
    if not is_capture(state, move):
        return False
    royals = state.tables.royals[state.seat]
    blown_up = (move.start, *caught_in_blast(state, move))
    return any(state.board[square] in royals for square in blown_up)


def is_checkmate(state: State, seat: int) -> bool:
    """Whether a player is in check, and would have no move if it were their turn."""
    return is_check(state, seat) and _would_have_no_move(state, seat)


def is_stalemate(state: State, seat: int) -> bool:
    """Whether a player is not in check, and would have no move if it were their turn."""
    return not is_check(state, seat) and _would_have_no_move(state, seat)


def exposes_king(state: State, move: FairyChessMove) -> bool:
    """Whether a move leaves the king in check, or castles out of or through it."""
    if move.rook and checks_on_the_way(state, move):
        return True
    return bool(checks_on(state, state.seat, board_after(state, move)))


def checks_on_the_way(state: State, castling: FairyChessMove) -> list[int]:
    """The squares of those who attack a square that a castling king leaves or crosses."""
    assert castling.rook is not None
    crossed = state.tables.castlings[castling.lands, castling.start, castling.rook.start].crossed
    without_king = put(state.board, castling.start, EMPTY)
    boards = (put(without_king, square, castling.lands) for square in crossed)
    return [checker for board in boards for checker in checks_on(state, state.seat, board)]


def _safe_moves(state: State) -> list[FairyChessMove]:
    """The pseudo-legal moves that pass `is_safe`, in the same order."""
    tables, board = state.tables, state.board
    king = board.find(tables.royals[state.seat]) if tables.has_check else -1
    bans_pawn_drop_mate = state.hands and "no-pawn-drop-mate" in tables.rules
    if king < 0:
        moves = pseudo_legal(state)
        must_try = tables.has_explosions or bans_pawn_drop_mate
        return [move for move in moves if is_safe(state, move)] if must_try else moves
    cells = list(board)
    in_check, critical = critical_squares(cells, tables.guards[state.seat][king])
    if state.en_passant:
        critical.update([step.crossed for step in state.en_passant])
    if bans_pawn_drop_mate:
        critical.update(_pawn_drop_checks(state))
    if critical or tables.has_explosions:
        return _safe_moves_by_trying(state, cells, king, in_check, critical)
    return _safe_moves_when_none_is_critical(state, cells, king)


def _safe_moves_when_none_is_critical(
    state: State, cells: list[str], king: int
) -> list[FairyChessMove]:
    """In most positions only the king's own moves can be unsafe, so no others are looked at."""
    guards, origins = state.tables.guards[state.seat], squares_of(state, state.seat)
    kings_place = origins.index(king)
    safe = ordinary_moves(state, cells, origins[:kings_place])
    of_king = ordinary_moves(state, cells, [king])
    after_king = ordinary_moves(state, cells, origins[kings_place + 1 :])

    # The guard of a square never looks at the square itself, so the king need only be lifted.
    cells[king] = EMPTY
    unattacked = [king]
    for move in of_king:
        if not is_attacked(cells, guards[move.end]):
            safe.append(move)
            unattacked.append(move.end)
    safe += after_king
    if state.castling:
        for castling in open_castlings(state, king):
            if _is_safe_castling(state, castling, cells, unattacked):
                safe.append(castling.move)
    if "promotion-to-lost-pieces" in state.tables.rules:
        safe = without_unavailable_promotions(state, safe)
    return safe + drops(state, state.hands) if state.hands else safe


def _safe_moves_by_trying(
    state: State, cells: list[str], king: int, in_check: bool, critical: set[int]
) -> list[FairyChessMove]:
    """Each move from or to a critical square is tried out."""
    tables, moves = state.tables, pseudo_legal(state)
    if tables.has_explosions:  # Any capture may open a line, or blow up a checker or a king.
        critical.update([king], [move.end for move in moves if cells[move.end] != EMPTY])
        in_check = in_check and not is_blast_proof(tables, state.board, state.seat, king)

    guards = tables.guards[state.seat]
    cells[king] = EMPTY
    safe = []
    for move in moves:
        if move.start in critical or move.end in critical:
            if is_safe(state, move):
                safe.append(move)
        elif move.start != king:
            if not in_check:
                safe.append(move)
        elif move.rook:
            castling = tables.castlings[move.lands, king, move.rook.start]
            if not in_check and _is_safe_castling(state, castling, cells, unattacked=[king]):
                safe.append(move)
        elif not is_attacked(cells, guards[move.end]):
            safe.append(move)
    return safe


def _is_safe_castling(
    state: State, castling: Castling, without_king: list[str], unattacked: list[int]
) -> bool:
    """`is_safe` for a castling, given the squares that are known not to be attacked."""
    guards, move = state.tables.guards[state.seat], castling.move
    for square in castling.crossed:
        if square not in unattacked and is_attacked(without_king, guards[square]):
            return False
    assert move.rook is not None
    castled = without_king.copy()
    castled[move.rook.start] = EMPTY
    castled[move.rook.end] = without_king[move.rook.start]
    return not is_attacked(castled, guards[move.end])


def _would_have_no_move(state: State, seat: int) -> bool:
    is_playing = has_royal(state, seat) or state.tables.may_lack_royals(seat)
    return is_playing and not can_move(replace(state, seat=seat))


def _is_pawn_drop_mate(state: State, drop: FairyChessMove) -> bool:
    """Whether a drop is that of a pawn that mates, where the variant forbids it."""
    tables = state.tables
    if "no-pawn-drop-mate" not in tables.rules or tables.men[drop.lands].letter != "P":
        return False
    after = make(state, drop)
    if not is_check(after, after.seat):
        return False
    return all(exposes_king(after, reply) for reply in pseudo_legal_one_by_one(after))


def _pawn_drop_checks(state: State) -> Iterable[int]:
    """The squares on which a dropped pawn might give check."""
    tables, rival = state.tables, 1 - state.seat
    pawn = tables.armies[state.seat].get("P")
    king = state.board.find(tables.royals[rival])
    if pawn is None or pawn.code not in state.hands or king < 0:
        return ()
    guard = tables.guards[rival][king]
    if guard.lame_leaps or guard.hops:  # These are rare, so every square is tried.
        return range(tables.layout.size)
    threats = chain(guard.leaps, *(nearest.line() for nearest in guard.lines))
    return [threat.square for threat in threats if pawn.code in threat.codes]
