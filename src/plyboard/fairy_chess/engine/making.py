"""What a move captures and how it changes the state. Nothing here checks that it is legal."""

from plyboard.fairy_chess.engine.castling import NO_ROOKS, Rights, as_rights, with_rooks, without
from plyboard.fairy_chess.engine.layout import EMPTY, put
from plyboard.fairy_chess.engine.men import Man
from plyboard.fairy_chess.engine.move import HAND, FairyChessMove
from plyboard.fairy_chess.engine.state import DoubleStep, S, State
from plyboard.fairy_chess.engine.tables import Tables
from plyboard.fairy_chess.variants.pieces import unpromoted


def make(state: S, move: FairyChessMove) -> S:
    """The state after a pseudo-legal move, before the referee eliminates anyone."""
    tables, seat, before = state.tables, state.seat, state.board
    board = board_after(state, move)
    is_drop = move.start == HAND
    man = tables.men[move.lands if is_drop else before[move.start]]
    captures = board.count(EMPTY) > before.count(EMPTY)

    hands = state.hands
    if is_drop:
        hands = hands.replace(man.code, "", 1)
    elif captures and tables.variant.drops:
        hands = _hands_after_capture(state, move)

    castling = state.castling
    # Only a capture, or a move of a king or a rook, can cost a right.
    if castling and (captures or man.piece.royal or man.letter == "R"):
        castling = _castling_after(state, move, man)
    if captures and castling and tables.has_explosions:
        castling = _castling_after_explosion(state, castling, board)

    en_passant = still_open(state, board) if tables.en_passant_lasts and state.en_passant else ()
    is_two_ahead = move.end - move.start == 2 * tables.forward[seat]
    if is_two_ahead and man.is_pawn and not (captures or is_drop or move.promotion):
        double_step = _double_step(state, move, board)
        if double_step:
            en_passant = tuple(sorted((*en_passant, double_step)))

    following = next_seat(tables, board, seat) if tables.is_multiplayer else 1 - seat
    clock = 0 if captures or man.is_pawn else state.halfmove_clock + 1
    number = state.fullmove_number + 1 if following <= seat else state.fullmove_number
    after = state.successor(board, following, hands, castling, en_passant, clock, number)
    after.arrival = move.end
    return after


def board_after(state: State, move: FairyChessMove) -> str:
    """The board after a move."""
    board, start, end = state.board, move.start, move.end
    if start == HAND:
        return put(board, end, move.lands)
    if move.clears or move.rook or state.en_passant or state.tables.has_explosions or start == end:
        return _board_with_side_effects(state, move)
    # Nearly every move changes just two squares, and the board is copied once for both.
    if start < end:
        return f"{board[:start]}{EMPTY}{board[start + 1 : end]}{move.lands}{board[end + 1 :]}"
    return f"{board[:end]}{move.lands}{board[end + 1 : start]}{EMPTY}{board[start + 1 :]}"


def _board_with_side_effects(state: State, move: FairyChessMove) -> str:
    """The board after a move that may change more squares than its first and its last."""
    board = put(state.board, move.start, EMPTY)
    for square in move.clears:
        board = put(board, square, EMPTY)
    if move.rook:
        rook = board[move.rook.start]
        board = put(board, move.rook.start, EMPTY)
        board = put(board, move.rook.end, rook)
    elif state.en_passant and (pawn := pawn_taken_en_passant(state, move)) is not None:
        board = put(board, pawn, EMPTY)
    if state.tables.has_explosions and is_capture(state, move):
        for square in (move.end, *caught_in_blast(state, move)):
            board = put(board, square, EMPTY)
        return board
    return put(board, move.end, move.lands)


def is_capture(state: State, move: FairyChessMove) -> bool:
    """Whether a move takes the piece on its target, or a pawn en passant."""
    if state.board[move.end] != EMPTY:
        return not move.rook
    return pawn_taken_en_passant(state, move) is not None


def caught_in_blast(state: State, capture: FairyChessMove) -> list[int]:
    """Where the pieces stand that explode beside a capture. Pawns are spared."""
    board, men = state.board, state.tables.men
    return [
        square
        for square in state.tables.neighbours[capture.end]
        if board[square] != EMPTY and men[board[square]].letter != "P" and square != capture.start
    ]


def pawn_taken_en_passant(state: State, move: FairyChessMove) -> int | None:
    """The square of the pawn that a move takes en passant, if it does."""
    if move.may_take_en_passant:
        for crossed, pawn in state.en_passant:
            if crossed == move.end and state.board[pawn] in state.tables.capturable[state.seat]:
                return pawn
    return None


def victims(state: State, move: FairyChessMove) -> list[Man]:
    """The men that a move captures."""
    if state.board[move.end] == EMPTY and not (move.clears or move.may_take_en_passant):
        return []
    squares = [*move.clears]
    if move.end != move.start and not move.rook:
        squares.append(move.end)
    if (pawn := pawn_taken_en_passant(state, move)) is not None:
        squares.append(pawn)
    board, men = state.board, state.tables.men
    return [men[board[square]] for square in squares if board[square] != EMPTY]


def spoils(state: State, move: FairyChessMove) -> list[Man]:
    """The men that a move captures, and then those of the rival that it blows up."""
    taken, tables = victims(state, move), state.tables
    if taken and tables.has_explosions:
        blown_up = (tables.men[state.board[square]] for square in caught_in_blast(state, move))
        taken += [man for man in blown_up if man.seat != state.seat]
    return taken


def next_seat(tables: Tables, board: str, seat: int) -> int:
    """The first seat after this one that has a royal piece, or this one if no other has."""
    count = len(tables.seats)
    for distance in range(1, count):
        later = (seat + distance) % count
        for code in tables.royals[later]:
            if code in board:
                return later
    return seat


def still_open(state: State, board: str) -> tuple[DoubleStep, ...]:
    """The other players' pawns that stay open to en passant once the mover's turn is over."""
    before, own = state.board, state.tables.own[state.seat]
    return tuple(
        step
        for step in state.en_passant
        if board[step.pawn] == before[step.pawn] and before[step.pawn] not in own
    )


def can_take_en_passant(tables: Tables, board: str, seat: int, crossed: int) -> bool:
    """Whether one of a player's pieces has an en passant move to a square, pinned or not."""
    for code, origin in tables.en_passant_takers[seat][crossed]:
        if board[origin] == code and crossed in tables.routes[code][origin].en_passant:
            return True
    return False


def _hands_after_capture(state: State, move: FairyChessMove) -> str:
    """A captured piece changes sides and loses its promotion. A royal one leaves the game."""
    army = state.tables.armies[state.seat]
    won = [
        army["P" if man.was_pawn else unpromoted(man.letter)].code
        for man in victims(state, move)
        if not man.piece.royal
    ]
    return "".join(sorted([*state.hands, *won]))


def _castling_after(state: State, move: FairyChessMove, man: Man) -> Rights:
    """A right is lost when its king moves, and when its rook moves or is captured."""
    rights = state.castling
    if man.piece.royal:
        rights = with_rooks(rights, state.seat, NO_ROOKS)
    for seat, rooks in enumerate(rights):
        if move.start in rooks or move.end in rooks:
            rights = with_rooks(rights, seat, without(rooks, (move.start, move.end)))
    return rights


def _castling_after_explosion(state: State, rights: Rights, board: str) -> Rights:
    """A right is lost too when its king or its rook is blown up."""
    by_seat = []
    for rooks, king in zip(rights, state.tables.royals, strict=True):
        gone = [rook for rook in rooks if rook is not None and board[rook] == EMPTY]
        by_seat.append(without(rooks, gone) if king and king in board else NO_ROOKS)
    return as_rights(by_seat)


def _double_step(state: State, move: FairyChessMove, board: str) -> DoubleStep | None:
    """The chance of en passant that a pawn gives by going two ahead. Of two players, a real one."""
    tables = state.tables
    crossed = move.start + tables.forward[state.seat]
    if board[crossed] != EMPTY:
        return None
    if not tables.allows_en_passant(tables.sides[state.seat], move.start):
        return None
    if tables.is_multiplayer or can_take_en_passant(tables, board, 1 - state.seat, crossed):
        return DoubleStep(crossed, move.end)
    return None
