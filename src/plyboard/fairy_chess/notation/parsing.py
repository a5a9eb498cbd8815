"""Finding the legal move that a text spells: SAN, long algebraic, castling or a drop."""

from plyboard.core.checks import listed
from plyboard.core.figurines import AS_TYPED
from plyboard.errors import IllegalMoveError
from plyboard.fairy_chess.engine.castling import rooks_of
from plyboard.fairy_chess.engine.generation import drops, piece_moves
from plyboard.fairy_chess.engine.legality import is_allowed
from plyboard.fairy_chess.engine.making import victims
from plyboard.fairy_chess.engine.move import FairyChessMove
from plyboard.fairy_chess.engine.state import State, man_on, royal_squares
from plyboard.fairy_chess.notation import refusals
from plyboard.fairy_chess.notation.san import san
from plyboard.fairy_chess.notation.tokens import CASTLING, DROP, Token, read_square, read_token
from plyboard.fairy_chess.variants.pieces import is_promoted

EXAMPLES = "Nf3, e2e4, a7a8q or P@e5"


def parse_move(state: State, text: str) -> FairyChessMove:
    """The one legal move that a text spells, in a game that is not over."""
    word = text.strip()
    try:
        move = read_move(state, word)
    except IllegalMoveError as error:
        raise refusals.of_word(word, error, str(error)) from None
    if move is None:
        raise refusals.unreadable(text, EXAMPLES)
    return move


def read_move(state: State, word: str) -> FairyChessMove | None:
    """The legal move that a word spells, or `None` if it is not shaped like a move."""
    if (move := spelled_move(state, word)) and is_allowed(state, move):
        return move
    if not word.isascii():
        word = word.translate(AS_TYPED)
    if castling := CASTLING.fullmatch(word):
        kingside, queenside = rooks_of(state.castling, state.seat)
        return _castling(state, queenside if castling["queenside"] else kingside)
    if dropped := DROP.fullmatch(word):
        end = read_square(state.tables.layout, dropped["end"])
        return drop(state, dropped["letter"].upper() or "P", end)
    if (token := read_token(state, word)) is None:
        return None
    # Lichess's API, like Chess960, spells castling as the king's move onto its rook.
    is_onto_rook = state.castling and token.end in rooks_of(state.castling, state.seat)
    if is_onto_rook and token.is_long and token.starts == royal_squares(state, state.seat):
        return _castling(state, token.end)
    return board_move(state, token)


def spelled_move(state: State, word: str) -> FairyChessMove | None:
    """The pseudo-legal move on the board whose `str` is a word.

    Saves hold moves in this form, and finding one so takes a fraction of what the grammar does.
    """
    has_long_name = word[2:3].isdigit()
    start = state.tables.layout.squares.get(word[:3] if has_long_name else word[:2])
    if start is not None and state.board[start] in state.tables.own[state.seat]:
        for move in piece_moves(state, [start]):
            if move.spelling == word:
                return move
    return None


def promotes_to(state: State, move: FairyChessMove, wanted: object) -> bool:
    """Whether a move promotes as a letter, a name, `+`, true or false asks."""
    if isinstance(wanted, bool):
        return wanted == bool(move.promotion)
    if not (isinstance(wanted, str) and move.promotion):
        return False
    letter = state.tables.men[move.lands].letter
    if wanted == "+" and is_promoted(letter):
        return True
    return wanted.lower() in (letter.lower(), move.promotion.lower())


def board_move(state: State, token: Token) -> FairyChessMove:
    """The one legal move on the board that fits a token."""
    allowed = _allowed_moves(state, token)
    if len({move.start for move in allowed}) > 1:
        texts = sorted(san(state, move) for move in allowed)
        starts = refusals.coords_of(state, {move.start for move in allowed})
        target = allowed[0].target
        raise IllegalMoveError(f"it fits {listed(texts)}", "ambiguous", piece=starts, target=target)
    # The moves that are left differ only in their promotion, and one that declines comes first.
    if token.promotion is None and (len(allowed) == 1 or not allowed[0].promotion):
        return allowed[0]
    wanted = token.promotion or state.tables.default_promotion
    for move in allowed:
        if promotes_to(state, move, wanted):
            return move
    raise refusals.bad_promotion(allowed, token.promotion)


def _allowed_moves(state: State, token: Token) -> list[FairyChessMove]:
    """The legal moves that fit a token but for its promotion. If there is none, it is refused."""
    tables = state.tables
    starts = [
        start
        for start in token.starts
        if state.board[start] in tables.own[state.seat]
        and token.letter in (None, man_on(state, start).letter)
    ]
    via = None if token.via is None else tables.layout.coords[token.via]
    fitting = [
        move for move in piece_moves(state, starts) if move.end == token.end and move.via == via
    ]
    if not token.is_long:
        # A short text is never taken for castling, nor a pawn's plain step for a capture.
        fitting = [move for move in fitting if not move.rook]
        if not token.takes and any(man_on(state, start).is_pawn for start in starts):
            fitting = [move for move in fitting if not victims(state, move)]
    if not fitting:
        raise refusals.no_route(state, token, starts)
    allowed = [move for move in fitting if is_allowed(state, move)]
    if not allowed:
        raise refusals.of_banned(state, fitting[0])
    if token.takes:
        allowed = [move for move in allowed if victims(state, move)]
        if not allowed:
            raise refusals.no_capture(state, token.end)
    return allowed


def _castling(state: State, rook: int | None) -> FairyChessMove:
    """The castling with the rook on a square. `None` stands for a right that is lost."""
    if rook is not None:
        for move in piece_moves(state, royal_squares(state, state.seat)):
            if move.rook and move.rook.start == rook:
                return _if_allowed(state, move)
    raise refusals.of_castling(state, rook)


def drop(state: State, letter: str, end: int) -> FairyChessMove:
    """The legal drop of the piece with a letter on a square."""
    if man := state.tables.armies[state.seat].get(letter):
        for move in drops(state, [man.code]):
            if move.end == end:
                return _if_allowed(state, move)
    raise refusals.of_drop(state, letter, end)


def _if_allowed(state: State, move: FairyChessMove) -> FairyChessMove:
    if not is_allowed(state, move):
        raise refusals.of_banned(state, move)
    return move
