"""Which pieces give check, and which attack a square."""

from plyboard.fairy_chess.engine.guards import checkers
from plyboard.fairy_chess.engine.layout import put
from plyboard.fairy_chess.engine.routes import targets
from plyboard.fairy_chess.engine.state import State, squares_of
from plyboard.fairy_chess.engine.tables import Tables


def checks_on(state: State, seat: int, board: str | None = None) -> list[int]:
    """The squares from which a player's king is in check, on the state's board or another."""
    tables, board = state.tables, board or state.board
    if not tables.has_check:
        return []
    king = board.find(tables.royals[seat])
    if king < 0 or (tables.has_explosions and is_blast_proof(tables, board, seat, king)):
        return []
    return checkers(board, tables.guards[seat][king])


def is_blast_proof(tables: Tables, board: str, seat: int, king: int) -> bool:
    """Whether a king cannot be taken, since the rival's would explode with it or has exploded."""
    rival_king = board.find(tables.royals[1 - seat])
    if rival_king < 0:
        return not tables.is_kingless[1 - seat]
    return rival_king in tables.neighbours[king]


def is_check(state: State, seat: int) -> bool:
    """Whether a player's king is in check."""
    return bool(checks_on(state, seat))


def attackers(state: State, square: int, seat: int) -> list[int]:
    """Where a player's pieces stand that could capture a rival's piece on a square."""
    tables = state.tables
    board, capturable = _with_rival_on(state, square, seat), tables.capturable[seat]
    return [
        origin
        for origin in squares_of(state, seat)
        if origin != square
        and square in targets(tables.routes[board[origin]][origin], board, capturable)
    ]


def attacks(state: State, origin: int) -> list[int]:
    """The squares on which the piece on `origin` could capture a rival's piece, in rising order."""
    tables, board = state.tables, state.board
    man = tables.men.get(board[origin])
    if man is None or man.is_dead:
        return []
    reached = targets(tables.attack_routes[man.code, origin], board, tables.all_codes)
    # A lion's targets include its own square, and numbers past the board for its double moves.
    return sorted([square for square in reached if square != origin and square < len(board)])


def _with_rival_on(state: State, square: int, seat: int) -> str:
    """The board with a piece on a square that a player may capture."""
    capturable = state.tables.capturable[seat]
    if state.board[square] in capturable:
        return state.board
    any_rival = min(capturable)
    return put(state.board, square, any_rival)
