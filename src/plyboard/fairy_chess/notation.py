"""Reading and writing moves: SAN, long algebraic, and drops."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, NamedTuple

from plyboard.core.checks import brief, listed
from plyboard.errors import IllegalMoveError
from plyboard.fairy_chess import moves, refusals
from plyboard.fairy_chess.move import HAND, FairyChessDetails, FairyChessMove

if TYPE_CHECKING:
    from plyboard.fairy_chess.base import BasePosition

_NARROW = 23  # With more files one is named x, and a short move such as Rxa5 could mean two things.
_SQUARE = "(?:a[a-j]|[a-z])[0-9]{1,2}"
_PIECE = r"(?P<letter>\+?[A-Z]{1,3})?"
_END = (
    rf"(?P<end>{_SQUARE})(?:=?\(?(?P<promotion>[A-Za-z]{{1,3}})\)?)?"
    r"(?: ?e\.p\.)?(?P<marks>[+#=]{0,6})[!?]{0,2}"
)
_LONG = re.compile(
    rf"{_PIECE}(?P<start>{_SQUARE})(?:[-x]?(?P<via>{_SQUARE}))?(?:-|(?P<takes>x)[A-Z]?)?{_END}"
)
_SHORT = re.compile(rf"{_PIECE}(?P<file>[a-w])?(?P<rank>[0-9]{{1,2}})?(?P<takes>x)?{_END}")
_SHORT_ON_WIDE = re.compile(rf"{_PIECE}(?P<takes>x)?{_END}")
_DROP = re.compile(rf"([A-Za-z]?)[@*]({_SQUARE})[+#]?[!?]{{0,2}}")
_CASTLING = re.compile(r"[O0]-[O0](-[O0])?[+#]{0,6}[!?]{0,2}")


class Token(NamedTuple):
    """What the text of a move on the board says."""

    letter: str | None
    starts: list[int]  # The squares that it may start from.
    via: int | None
    end: int
    takes: bool
    promotion: str | None
    is_long: bool


def parse(position: BasePosition, text: str) -> FairyChessMove:
    """The one legal move that a text spells."""
    word = text.strip()
    try:
        if castling := _CASTLING.fullmatch(word):
            return _castle(position, is_kingside=not castling[1])
        if drop := _DROP.fullmatch(word):
            return _drop(position, drop[1].upper() or "P", _square(position, drop[2]))
        token = _token(position, word)
        if token is not None:
            return _board_move(position, token)
    except IllegalMoveError as error:
        verdict = "ambiguous" if error.reason == "ambiguous" else "illegal"
        raise IllegalMoveError(f"{word} is {verdict}: {error}", error.reason) from None
    message = f"{brief(text)} is not a move; write one like Nf3, e2e4, a7a8q or P@e5"
    raise IllegalMoveError(message, "unreadable")


def san(position: BasePosition, move: FairyChessMove) -> str:
    """The text of a legal move. Its `+` or `#` is about the next player."""
    tables = position._tables
    if move._rook:
        text = "O-O" if kind(position, move) == "castle-king" else "O-O-O"
    else:
        text = str(move) if move.drop else _board_text(position, move)
    if not tables.has_check:
        return text
    moved = position._moved(move)
    if tables.many:
        moved = moved._without_kingless()
    if not moved.is_check():
        return text
    return text + ("#" if not moves.can_move(moved) else "" if tables.plus_promotes else "+")


def kind(position: BasePosition, move: FairyChessMove) -> str:
    """Which of the special moves a legal move is, or `normal`."""
    tables, start = position._tables, move._start
    if start == HAND:
        return "drop"
    if move._rook:
        is_kingside = move._rook[0] == position._rights[2 * position._seat]
        return "castle-king" if is_kingside else "castle-queen"
    if moves.passed_pawn(position, move) is not None:
        return "en-passant"
    man = tables.men[position._board[start]]
    (file, rank), end = (tables.layout.seen_from(man.side, at) for at in (start, move._end))
    if man.is_pawn and end == (file, rank + 2):
        return "double-push"
    return "pass" if start == move._end and not move.via else "normal"


def details(position: BasePosition, move: FairyChessMove) -> FairyChessDetails:
    """All that can be said of a legal move."""
    men, players = position._tables.men, position.players
    moved = position._moved(move)
    after = position._judged(move, moved)
    taken = tuple(men[code].piece.name for code in moves.victims(position, move))
    return FairyChessDetails(
        origin=move.origin,
        target=move.target,
        player=position.turn,
        piece=move.drop or men[position._board[move._start]].piece.name,
        captured=taken[0] if taken else None,
        captured_pieces=taken,
        promotion=move.promotion,
        kind=kind(position, move),
        check=any(map(moved.is_check, players)),
        san=san(position, move),
        eliminated=tuple(p for p in players if position.is_alive(p) and not after.is_alive(p)),
    )


def promotes_to(position: BasePosition, move: FairyChessMove, wanted: object) -> bool:
    """Whether a move promotes as a letter, a name, `+`, true or false asks."""
    if not (isinstance(wanted, str) and move.promotion):
        return wanted is bool(move.promotion)
    letter = position._tables.men[move._lands].letter
    return wanted.lower() in (letter.lower(), move.promotion.lower()) or wanted == letter[0] == "+"


def _square(position: BasePosition, name: str) -> int:
    if name not in position._tables.layout.squares:
        raise IllegalMoveError(f"there is no square {name}", "unreadable")
    return position._tables.layout.squares[name]


def _token(position: BasePosition, word: str) -> Token | None:
    tables, layout = position._tables, position._tables.layout
    short = _SHORT if layout.files <= _NARROW else _SHORT_ON_WIDE
    if not (match := _LONG.fullmatch(word) or short.fullmatch(word)):
        return None
    part = match.groupdict().get
    letter, file, rank, via = part("letter"), part("file"), part("rank"), part("via")
    if start := part("start"):
        starts = [_square(position, start)]
    else:
        man = tables.armies[position._seat].get(letter := letter or "P")
        starts = [
            square
            for square in _find_all(position._board, man.code if man else None)
            if file in (None, layout.file_names[square % layout.files])
            and rank in (None, layout.rank_names[square // layout.files])
        ]
    plus = "+" if tables.plus_promotes and match["marks"].startswith("+") else None
    return Token(
        letter,
        starts,
        _square(position, via) if via else None,
        _square(position, match["end"]),
        bool(match["takes"]),
        match["promotion"] or plus,
        bool(start or file),
    )


def _board_move(position: BasePosition, token: Token) -> FairyChessMove:
    tables, board = position._tables, position._board
    starts = [
        start
        for start in token.starts
        if board[start] in tables.own[position._seat]
        and token.letter in (None, tables.men[board[start]].letter)
    ]
    via = None if token.via is None else tables.layout.coords[token.via]
    fitting = [
        m for m in moves.piece_moves(position, starts) if (m._end, m.via) == (token.end, via)
    ]
    if not token.is_long:
        # A short text is never taken for castling, nor a pawn's plain step for a capture.
        quiet = not token.takes and any(tables.men[board[start]].is_pawn for start in starts)
        fitting = [m for m in fitting if not (m._rook or (quiet and moves.victims(position, m)))]
    if not fitting:
        raise refusals.no_route(position, token, starts)
    allowed = [move for move in fitting if moves.is_allowed(position, move)]
    if not allowed:
        raise refusals.of_check(position, fitting[0])
    if token.takes and not (allowed := [m for m in allowed if moves.victims(position, m)]):
        raise refusals.no_capture(position, token.end)
    if len({move._start for move in allowed}) > 1:
        names = listed(sorted(san(position, move) for move in allowed))
        raise IllegalMoveError(f"it fits {names}", "ambiguous")
    if token.promotion is None and (len(allowed) == 1 or not allowed[0].promotion):
        return allowed[0]
    wanted = token.promotion or position._default_promotion
    if chosen := [move for move in allowed if promotes_to(position, move, wanted)]:
        return chosen[0]
    raise refusals.bad_promotion(position, allowed, token.promotion)


def _castle(position: BasePosition, is_kingside: bool) -> FairyChessMove:
    at = 2 * position._seat + (not is_kingside)
    rook = position._rights[at] if position._rights else None
    king = position._board.find(position._tables.royals[position._seat])
    for move in moves.piece_moves(position, [king]) if rook is not None else ():
        if move._rook and move._rook[0] == rook:
            if moves.is_allowed(position, move):
                return move
            raise refusals.of_check(position, move)
    raise refusals.of_castling(position, rook)


def _drop(position: BasePosition, letter: str, end: int) -> FairyChessMove:
    man = position._tables.armies[position._seat].get(letter)
    for move in moves.drops(position, [man.code] if man else []):
        if move._end == end:
            if moves.is_allowed(position, move):
                return move
            raise refusals.of_check(position, move)
    raise refusals.of_drop(position, letter, end)


def _board_text(position: BasePosition, move: FairyChessMove) -> str:
    tables, layout = position._tables, position._tables.layout
    man, lands = tables.men[position._board[move._start]], tables.men[move._lands].letter
    takes = len(moves.victims(position, move)) > bool(move.via)
    end = layout.names[move._end]
    if move.promotion:
        end += "+" if lands[0] == "+" else "=" + lands
    if layout.files > _NARROW:
        via = "x" + layout.names[move._clears[0]] if move.via else ""
        return f"{man.letter}{layout.names[move._start]}{via}{'x' if takes else '-'}{end}"
    row, col = divmod(move._start, layout.files)
    others = [at for at in _find_all(position._board, man.code) if at != move._start]
    twins = [
        divmod(other._start, layout.files)
        for other in moves.piece_moves(position, others)
        if other._end == move._end
        and (not man.is_pawn or takes == bool(moves.victims(position, other)))
        and moves.is_allowed(position, other)
    ]
    file, rank = layout.file_names[col], layout.rank_names[row]
    if all(each != col for _, each in twins):
        start = file if twins or (man.is_pawn and takes) else ""
    else:
        start = rank if not man.is_pawn and all(each != row for each, _ in twins) else file + rank
    if man.is_pawn and twins and not takes:
        start = file + rank
    return f"{'' if man.is_pawn else man.letter}{start}{'x' * takes}{end}"


def _find_all(board: str, code: str | None) -> list[int]:
    return [square for square, each in enumerate(board) if each == code]
