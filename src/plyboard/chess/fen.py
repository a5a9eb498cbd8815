"""FEN in and out. Ranks recur far more often than positions, so both ways cache by rank."""

from __future__ import annotations

import struct
from operator import itemgetter
from typing import TYPE_CHECKING, Any

from plyboard.chess.bitboards import BACK_RANKS, BIT, RANK, SQUARES
from plyboard.chess.move import LETTERS
from plyboard.chess.moves import attackers, en_passant_moves
from plyboard.chess.squares import FILES, INDEX, NAMES
from plyboard.chess.variants import VARIANTS
from plyboard.core import Item, checks
from plyboard.core.base_board import BaseBoard, shape_of
from plyboard.core.checks import brief
from plyboard.core.tables import Table
from plyboard.errors import OptionError, ParseError

if TYPE_CHECKING:
    from plyboard.chess.position import ChessPosition

MAX_FEN_LENGTH = 400
"""The most characters that a FEN may have."""

# A rank is six bytes, with a bit for each file: white, pawns, knights, diagonal, straight, kings.
_LAYERS = ("PNBRQK", "Pp", "Nn", "BbQq", "RrQq", "Kk")
_BOARDS = struct.Struct("<6Q")
_BY_LAYER = itemgetter(*(slice(layer, None, 6) for layer in range(6)))
_BY_RANK = itemgetter(*(slice(row, None, 8) for row in range(8)))
_TURNS = {"w": "white", "b": "black", "W": "white", "B": "black"}
# Each piece as it shows on the a-file, with the six bytes read as one number.
_ON_FILE_A = {
    char: int.from_bytes(bytes(char in layer for layer in _LAYERS)) for char in "PNBRQKpnbrqk"
}
_PIECE_OF = {bits: char for char, bits in _ON_FILE_A.items()}
_FILE_A = int.from_bytes(bytes([1] * 6))


def _read_rank(text: str) -> bytes:
    bits = col = 0
    for char in text:
        if char in _ON_FILE_A:
            bits |= _ON_FILE_A[char] << col
            col += 1
        elif "1" <= char <= "8":
            col += int(char)
        else:
            raise ParseError(f"{char!r} in {brief(text)} is no piece and no count of squares")
    if col != 8:
        raise ParseError(f"the rank {brief(text)} has {col} squares, not 8")
    return bits.to_bytes(6)


def _write_rank(layers: bytes) -> str:
    bits, text, empty = int.from_bytes(layers), "", 0
    for col in range(8):
        if piece := bits >> col & _FILE_A:
            text += f"{empty or ''}{_PIECE_OF[piece]}"
            empty = 0
        else:
            empty += 1
    return f"{text}{empty or ''}"


_RANKS_IN = Table(_read_rank, limit=1 << 15)
_RANKS_OUT = Table(_write_rank, limit=1 << 15)


def parse(cls: type[ChessPosition], text: str, variant: str) -> ChessPosition:
    """The position of a FEN with six fields, or four as in EPD."""
    chess960 = variant != "standard" and checks.one_of("variant", variant, VARIANTS) == "chess960"
    checks.instance("a FEN", text, str)
    try:
        if len(text) > MAX_FEN_LENGTH:
            raise ParseError(f"it is over the limit of {MAX_FEN_LENGTH} characters")
        return _parse(cls, text.lstrip("\ufeff").split(), chess960)
    except ParseError as error:
        raise ParseError(f"bad FEN {brief(text)}: {error}") from None


def _parse(cls: type[ChessPosition], fields: list[str], chess960: bool) -> ChessPosition:
    if not 4 <= len(fields) <= 6:
        raise ParseError(f"it needs 6 fields, or 4 as in EPD, and has {len(fields)}")
    placement, side, rights, passed, clock, number = fields + ["0", "1"][len(fields) - 4 :]
    ranks = placement.split("/")
    if len(ranks) != 8:
        raise ParseError(f"it has {len(ranks)} ranks, not 8")
    data = b"".join(map(_RANKS_IN.__getitem__, ranks))
    white, pawns, knights, diagonal, straight, kings = _BOARDS.unpack(b"".join(_BY_LAYER(data)))
    black = (pawns | knights | diagonal | straight | kings) ^ white
    if (kings & white).bit_count() != 1 or (kings & black).bit_count() != 1:
        colour, own = ("black", black) if (kings & white).bit_count() == 1 else ("white", white)
        raise ParseError(f"{colour} has {'more than one' if kings & own else 'no'} king")
    if pawns & BACK_RANKS:
        raise ParseError(
            f"a pawn stands on a back rank, on {NAMES[SQUARES[pawns & BACK_RANKS][0]]}"
        )
    if (turn := _TURNS.get(side)) is None:
        raise ParseError(f"the side to move is w or b, not {brief(side)}")
    if not (clock.isdecimal() and number.isdecimal() and len(clock) < 10 and len(number) < 10):
        raise ParseError(
            f"the move counters are whole numbers, not {brief(clock)} and {brief(number)}"
        )
    rooks = straight & ~diagonal
    castling = 0 if rights == "-" else _read_rights(rights, white, rooks, kings, chess960)
    us, them = (white, black) if turn == "white" else (black, white)
    position = cls(
        turn, us, them, pawns, knights, diagonal, straight, (kings & us).bit_length() - 1,
        (kings & them).bit_length() - 1, castling, 0, int(clock), int(number) or 1, chess960,
    )  # fmt: skip
    if attackers(position, position._rival) & us:
        raise ParseError(f"{position._other()}, the side not to move, is in check")
    if passed != "-":
        position._en_passant = _read_en_passant(position, passed)
    return position


def _read_rights(text: str, white: int, rooks: int, kings: int, chess960: bool) -> int:
    """The rooks that may castle, from KQkq, X-FEN or Shredder's letters of files."""
    rights = 0
    for char in text:
        if char not in "KQkqABCDEFGHabcdefgh":
            raise ParseError(f"{brief(text)} is not a set of castling rights")
        home = RANK[0] & white if char < "a" else RANK[7] & ~white
        if not (king := kings & home):
            continue
        own, first = rooks & home, 56 if char < "a" else 0
        if char in "Kk":
            rook = BIT[own.bit_length() - 1] if own > king and chess960 else own & BIT[first + 7]
        elif char in "Qq":
            rook = own & -own & (king - 1) if chess960 else own & BIT[first]
        else:
            rook = own & BIT[first + FILES.index(char.lower())]
        if chess960 or (king == BIT[first + 4] and rook in (BIT[first], BIT[first + 7])):
            if rights & home & (king - 1 if rook < king else -king) not in (0, rook) and rook:
                raise ParseError(f"{brief(text)} gives two castling rights on one side of a king")
            rights |= rook
        elif rook and char not in "KQkq":
            raise ParseError(f"the castling right {char} needs variant='chess960'")
    return rights


def _read_en_passant(position: ChessPosition, name: str) -> int:
    white = position.turn == "white"
    if name not in NAMES or name[1] != ("6" if white else "3"):
        raise ParseError(f"{brief(name)} is not an en passant square for {position.turn}")
    square, forward = INDEX[name], 8 if white else -8
    crossed = (BIT[square] | BIT[square - forward]) & (position._us | position._them)
    if crossed or not BIT[square + forward] & position._pawns & position._them:
        raise ParseError(f"no pawn can just have passed the en passant square {name}")
    return square if en_passant_moves(position, square) else 0


def write(position: ChessPosition) -> str:
    """The FEN, with X-FEN's castling rights, and en passant only where the capture is legal."""
    white = position._us if position.turn == "white" else position._them
    kings = BIT[position._king] | BIT[position._rival]
    data = _BOARDS.pack(
        white, position._pawns, position._knights, position._diagonal, position._straight, kings
    )
    placement = "/".join(map(_RANKS_OUT.__getitem__, _BY_RANK(data)))
    rights = _write_rights(position, white, kings) if position._castling else "-"
    passed = NAMES[position._en_passant] if position._en_passant else "-"
    counters = f"{position.halfmove_clock} {position.fullmove_number}"
    return f"{placement} {position.turn[0]} {rights} {passed} {counters}"


def _write_rights(position: ChessPosition, white: int, kings: int) -> str:
    text = ""
    for square in SQUARES[position._castling]:
        home = RANK[0] & white if square > 7 else RANK[7] & ~white
        rook, rooks = BIT[square], position._straight & ~position._diagonal & home
        if rook > kings & home:
            char = "k" if rooks < rook << 1 else NAMES[square][0]
        else:
            char = NAMES[square][0] if rooks & (rook - 1) else "q"
        text += char.upper() if square > 7 else char
    return text


def letter(item: Item) -> str:
    """A piece's letter, in upper case for White."""
    return LETTERS[item.name].upper() if item.owner == "white" else LETTERS[item.name]


def of_board(board: BaseBoard[Any], turn: str, castling: str) -> str:
    """The FEN of a board of items."""
    if not isinstance(board, BaseBoard) or shape_of(board) != (8, 8, frozenset()):
        raise OptionError(f"chess needs an 8x8 board without holes, not {brief(board)}")
    for coord, item in board.items():
        checks.one_of(
            f"piece on {coord}:", checks.instance(f"the item on {coord}", item, Item).name, LETTERS
        )
        checks.one_of(f"owner on {coord}:", item.owner, ("white", "black"))
    side = checks.one_of("turn", turn, ("white", "black"))[0]
    placement = "/".join(board.to_rows(lambda item, _: letter(item) if item else "1"))
    return f"{placement} {side} {checks.instance('castling', castling, str) or '-'} - 0 1"
