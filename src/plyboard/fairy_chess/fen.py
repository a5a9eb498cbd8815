"""FEN for any variant: reading it, refusing what cannot be played, and writing it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from plyboard.core import Item, checks
from plyboard.core.checks import brief, listed
from plyboard.errors import OptionError, ParseError
from plyboard.fairy_chess import moves, placement
from plyboard.fairy_chess.castling import STALE, Rights, find_rook, tidy
from plyboard.fairy_chess.layout import EMPTY, HOLE, turned
from plyboard.fairy_chess.placement import MAX_FEN
from plyboard.fairy_chess.routes import targets
from plyboard.fairy_chess.state import Passed, can_take_passing

if TYPE_CHECKING:
    from plyboard.core.base_board import BaseBoard
    from plyboard.fairy_chess.base import BasePosition
    from plyboard.fairy_chess.tables import Tables

P = TypeVar("P", bound="BasePosition")

MAX_MOVES = 50_000
"""The most moves that one player's pieces in a FEN may have, each alone on the board.

Those of Taikyoku shogi come to about 40,000 at most.
"""

_NUMBER = re.compile("[0-9]{1,9}")
_DEFAULTS = ("-", "-", "0", "1")
_SIDE_NAMES = ("kingside", "queenside")


def checked_text(text: object) -> str:
    """The text of a position, without a byte order mark, if it is within the limit."""
    if len(fen := checks.instance("a FEN", text, str)) > MAX_FEN:
        raise ParseError(f"the FEN is over the limit of {MAX_FEN:,} characters")
    return fen.strip().lstrip("\ufeff")


def parse(cls: type[P], tables: Tables, text: str, *, walls: bool = False) -> P:
    """The position of a FEN. Fields that are left off the end take their defaults."""
    fields = checked_text(text).split()
    try:
        if len(fields) == 4 and _NUMBER.fullmatch(fields[2]):  # Shogi leaves out two fields.
            fields[2:2] = "--"
        if not 1 <= len(fields) <= 6:
            raise ParseError(f"it has {len(fields)} fields, and a FEN has six")
        fields += (tables.players[0][0], *_DEFAULTS)[len(fields) - 1 :]
        pieces, bracket, held = fields[0].partition("[")
        board = placement.read(tables, pieces, walls=walls)
        seat = _seat(tables, fields[1])
        counts = "counting" in tables.rules and _NUMBER.fullmatch(fields[3])
        position = cls(
            tables,
            board,
            seat,
            _hands(tables, bracket + held),
            _rights(tables, board, fields[2]),
            () if counts else _passed(tables, board, seat, fields[3]),
            number("the halfmove clock", fields[4]),
            max(number("the move number", fields[5]), 1),
            int(fields[3]) if counts else 0,
        )
        return playable(position)
    except ParseError as error:
        raise ParseError(f"bad FEN {brief(text)}: {error}") from None


def write(position: BasePosition) -> str:
    """The FEN of a position."""
    tables, rights = position._tables, position._rights
    pieces = placement.write(tables, position._board)
    if tables.variant.drops:
        pieces += f"[{''.join(tables.men[code].symbol for code in position._hands)}]"
    castling = castling_field([rook is not None for rook in rights], tables.compact)
    passed = "".join(tables.layout.names[target] for target, _ in position._passed)
    counters = position._tally or passed or "-", position.halfmove_clock, position.fullmove_number
    return " ".join(map(str, (pieces, position.turn[0], castling, *counters)))


def playable(position: P) -> P:
    """The position with its eliminations made. One that could not arise is refused."""
    tables, board = position._tables, position._board
    _check_pieces(tables, board)
    counts = [sum(map(board.count, codes)) for codes in tables.royals]
    for seat, count in enumerate(counts):
        player, king = tables.players[seat], tables.men[tables.royals[seat][0]].piece.name
        if tables.has_check and (count > 1 or not (count or tables.many)):
            raise ParseError(f"{player} needs one {king}, and has {count}")
    if not any(counts):
        raise ParseError("no player has a royal piece")
    if tables.many:
        return position._settled()
    if moves.checks_on(position, waiting := 1 - position._seat):
        raise ParseError(f"{tables.players[waiting]} is in check, and is not to move")
    return position


def board_of(tables: Tables, board: BaseBoard[Any]) -> str:
    """The engine's board for one of items."""
    layout = tables.layout
    if (getattr(board, "rows", 0), getattr(board, "cols", 0)) != (layout.ranks, layout.files):
        raise OptionError(f"board must be a Board of {layout.ranks} rows, {layout.files} columns")
    men = {(man.item.name, man.item.owner, man.item.data): man for man in tables.men.values()}
    plain = {(name, owner): man for (name, owner, _), man in reversed(men.items())}
    codes = [HOLE if coord in board.holes else EMPTY for coord in layout.coords]
    for coord, item in board.items():
        key = (item.name, item.owner) if isinstance(item, Item) else None
        if key not in plain or key is None:
            raise OptionError(f"{brief(item)} on {coord} is no piece of {tables.variant.name}")
        exact = men.get((*key, item.data)) if isinstance(item.data, str) else None
        codes[layout.square(coord)] = (exact or plain[key]).code
    return "".join(codes)


def text_of_board(tables: Tables, board: BaseBoard[Any], turn: str | None) -> str:
    """The FEN of a board of items, with each right of the start whose king and rook are at home."""
    codes = board_of(tables, board)
    player = checks.one_of("turn", tables.players[0] if turn is None else turn, tables.players)
    granted = _granted(tables, [*tables.variant.start.split(), "", ""][2] or "-")
    kept = [
        has and find_rook(tables, codes, at // 2, not at % 2) is not None
        for at, has in enumerate(granted)
    ]
    return f"{placement.write(tables, codes)} {player[0]} {castling_field(kept, tables.compact)}"


def castling_field(rights: Sequence[object], compact: bool) -> str:
    """The text of each player's kingside and queenside right, as `KQq` or as `KQ_Q____`."""
    letters, lost = ("KQkq", "") if compact else ("KQ" * 4, "_")
    text = "".join(letters[at] if has else lost for at, has in enumerate(rights))
    return text if any(rights) else "-"


def number(name: str, text: str) -> int:
    """A count in a FEN."""
    if not _NUMBER.fullmatch(text):
        raise ParseError(f"{name} must be a number of up to nine digits, not {brief(text)}")
    return int(text)


def _check_pieces(tables: Tables, board: str) -> None:
    reaches = [0 for _ in tables.seats]
    for square, code in enumerate(board):
        if (man := tables.men.get(code)) is None or man.is_dead:
            continue
        place = f"the {man.piece.name} on {tables.layout.names[square]}"
        if man.zone is not None and square not in man.zone:
            raise ParseError(f"{place} is outside its zone")
        reach, promotions = tables.routes[code][square].reach, tables.promotions(man)
        may_promote = promotions and tables.in_promotion_zone(man, square)
        if may_promote and not reach and "optional-promotion" not in tables.rules:
            raise ParseError(f"{place} would have promoted")
        reaches[man.seat] += reach * (1 + len(promotions))
        if reaches[man.seat] > MAX_MOVES:
            raise ParseError(f"{man.item.owner}'s pieces could have over {MAX_MOVES:,} moves")


def _seat(tables: Tables, text: str) -> int:
    letters = [player[0] for player in tables.players]
    if text.lower() in letters:
        return letters.index(text.lower())
    if text == "w":
        return 0
    raise ParseError(f"the player to move is one of {listed(letters)}, not {brief(text)}")


def _hands(tables: Tables, text: str) -> str:
    if text in ("", "[]", "[-]"):
        return ""
    if not tables.variant.drops:
        raise ParseError("this variant has no pieces in hand")
    men = [tables.by_symbol.get(symbol) for symbol in text[1:-1]]
    codes = sorted(man.code for man in men if man and not man.piece.royal)
    if text[-1] != "]" or len(codes) < len(men):
        raise ParseError(f"{brief(text)} is not a hand, which has a letter a piece, as in [PPRb]")
    return "".join(codes)


def _granted(tables: Tables, text: str) -> list[bool]:
    """For each seat, whether a castling field grants the kingside and the queenside."""
    count = len(tables.seats)
    if text == "-":
        return [False] * 2 * count
    if tables.compact and re.fullmatch("[KQkq]{1,4}", text):
        return [letter in text for letter in "KQkq"]
    if not tables.compact and re.fullmatch(f"([K_][Q_]){{{count}}}", text):
        return [letter != "_" for letter in text]
    example = "KQkq" if tables.compact else "KQ" * (count - 1) + "K_"
    raise ParseError(f"the castling field is - or like {example}, not {brief(text)}")


def _rights(tables: Tables, board: str, text: str) -> Rights:
    rights: list[int | None] = []
    for at, granted in enumerate(_granted(tables, text)):
        seat, side = divmod(at, 2)
        is_out = not any(code in board for code in tables.royals[seat])
        rook = (
            None if not granted else STALE if is_out else find_rook(tables, board, seat, not side)
        )
        if granted and rook is None:
            raise ParseError(
                f"{tables.players[seat]} cannot castle {_SIDE_NAMES[side]}: that needs one king, a "
                f"rook R where it starts, and a square for the king that only castling reaches"
            )
        rights.append(rook)
    return tidy(rights)


def _passed(tables: Tables, board: str, mover: int, text: str) -> Passed:
    """The pawn that has crossed a square. Among many players it may be gone already."""
    if text == "-":
        return ()
    if "|" in text or (target := tables.layout.squares.get(text)) is None:
        raise ParseError(f"the en passant field is - or a square, not {brief(text)}")
    for seat in tables.rivals[mover]:
        pawn, side = tables.armies[seat].get("P"), tables.sides[seat]
        ahead, behind = (tables.layout.line(target, turned(side, 0, way)) for way in (1, -1))
        if not (pawn and ahead and behind and board[ahead[0]] == pawn.code):
            continue
        empty = EMPTY * len(board)
        reach = targets(tables.routes[pawn.code][behind[0]], empty, frozenset())
        if ahead[0] in reach and board[target] == EMPTY:
            is_real = tables.many or can_take_passing(tables, board, mover, target)
            return ((target, ahead[0]),) if is_real else ()
    if tables.many:
        return ()
    raise ParseError(f"no pawn has just crossed {text}")
