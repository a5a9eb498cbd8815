"""Writing a legal move: SAN, or long algebraic on a board that has a file `x`."""

from plyboard.fairy_chess.engine.attacks import is_check
from plyboard.fairy_chess.engine.elimination import eliminate_kingless
from plyboard.fairy_chess.engine.generation import piece_moves
from plyboard.fairy_chess.engine.legality import allowed_moves, gives_check, is_allowed
from plyboard.fairy_chess.engine.making import make, victims
from plyboard.fairy_chess.engine.men import Man
from plyboard.fairy_chess.engine.move import HAND, FairyChessMove
from plyboard.fairy_chess.engine.referee import REFEREE
from plyboard.fairy_chess.engine.state import State, man_on, squares_of_kind
from plyboard.fairy_chess.notation.tokens import has_file_x
from plyboard.fairy_chess.variants.pieces import is_promoted


def san(state: State, move: FairyChessMove) -> str:
    """The text of a legal move. Its `+` or `#` is about the next player."""
    if move.rook:
        text = "O-O" if castles_kingside(state, move) else "O-O-O"
    elif move.drop:
        text = str(move)
    elif has_file_x(state.tables.layout):
        text = _long_text(state, move)
    else:
        text = _short_text(state, move)
    return text + _check_mark(state, move)


def castles_kingside(state: State, move: FairyChessMove) -> bool:
    """Whether a legal move is castling on the kingside."""
    if move.rook is None:
        return False
    kingside, _ = state.castling[state.seat]
    return move.rook.start == kingside


def _check_mark(state: State, move: FairyChessMove) -> str:
    tables = state.tables
    if tables.marks_every_win and _decides(state, move):
        return "#"
    # Between two players the board alone tells a check, and most moves need no more than that.
    if not (tables.has_check and (tables.is_multiplayer or gives_check(state, move))):
        return ""
    after = make(state, move)
    if tables.is_multiplayer:
        after = eliminate_kingless(after)
        if not is_check(after, after.seat):
            return ""
    # In check few moves are legal, so listing those is quicker than trying one after another.
    if not allowed_moves(after):
        return "#"
    return "" if tables.has_promoted_forms else "+"  # In shogi a plus means a promotion.


def _decides(state: State, move: FairyChessMove) -> bool:
    """Whether the game has a winner after a move."""
    after = REFEREE.after(state, move)
    if ending := REFEREE.ending(after):
        return bool(ending.winners)
    may_be_decided = state.tables.variant.stalemate != "draw" or is_check(after, after.seat)
    return may_be_decided and bool(REFEREE.status(after).winners)


def _long_text(state: State, move: FairyChessMove) -> str:
    names, captures = state.tables.layout.names, len(victims(state, move))
    text = man_on(state, move.start).letter + names[move.start]
    if move.via:
        (via,) = move.clears
        text += "x" + names[via]
        captures -= 1
    return text + ("x" if captures else "-") + _end_text(state, move)


def _short_text(state: State, move: FairyChessMove) -> str:
    man, takes = man_on(state, move.start), bool(victims(state, move))
    letter = "" if man.is_pawn else man.letter
    joint = "x" if takes else ""
    return letter + _start_text(state, move, man, takes) + joint + _end_text(state, move)


def _start_text(state: State, move: FairyChessMove, man: Man, takes: bool) -> str:
    """As much of a move's first square as tells it from like moves to the same square."""
    other_starts = []
    for other in _like_moves(state, move, man.letter):
        if not man.is_pawn or takes == bool(victims(state, other)):
            other_starts.append(other.start)
    if not (other_starts or (man.is_pawn and takes)):
        return ""
    layout = state.tables.layout
    row, col = divmod(move.start, layout.files)
    file, rank = layout.file_names[col], layout.rank_names[row]
    shares_file = any(start % layout.files == col for start in other_starts)
    shares_rank = any(start // layout.files == row for start in other_starts)
    if man.is_pawn:
        return file if takes and not shares_file else file + rank
    if not shares_file:
        return file
    return file + rank if shares_rank else rank


def _like_moves(state: State, move: FairyChessMove, letter: str) -> list[FairyChessMove]:
    """The legal moves of the other pieces with a letter to the square on which a move ends."""
    start, end = move.start, move.end
    if legal := state.moves:  # Whoever writes all the moves of a position has listed them.
        return [
            other
            for other in legal
            if other.end == end
            and other.start not in (start, HAND)
            and man_on(state, other.start).letter == letter
        ]
    like_pieces = [square for square in squares_of_kind(state, letter) if square != start]
    moves = piece_moves(state, like_pieces)
    return [other for other in moves if other.end == end and is_allowed(state, other)]


def _end_text(state: State, move: FairyChessMove) -> str:
    """A move's last square, with its promotion."""
    name = state.tables.layout.names[move.end]
    if not move.promotion:
        return name
    letter = state.tables.men[move.lands].letter
    return f"{name}+" if is_promoted(letter) else f"{name}={letter}"
