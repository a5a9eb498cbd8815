"""FEN in and out. Ranks recur far more often than positions, so both ways cache by rank."""

from __future__ import annotations

import struct
from operator import itemgetter
from typing import Any

from plyboard.chess.engine.attacks import attackers
from plyboard.chess.engine.bitboards import BACK_RANKS, BIT, FILE, RANK, SQUARES
from plyboard.chess.engine.generation import en_passant_moves
from plyboard.chess.engine.move import LETTERS
from plyboard.chess.engine.squares import FILES, INDEX, NAMES
from plyboard.chess.engine.state import OPPONENT, PLAYERS, State
from plyboard.chess.variants import VARIANTS
from plyboard.core import Item, checks
from plyboard.core.base_board import BaseBoard, shape_of
from plyboard.core.checks import brief
from plyboard.core.tables import Table
from plyboard.errors import OptionError, ParseError

MAX_FEN_LENGTH = 400
"""The most characters that a FEN may have."""

# A rank is kept as six bytes with a bit for each file. The bytes are its share of six bitboards:
# White's pieces, the pawns, the knights, the diagonal and the straight sliders, and the kings.
# Eight ranks in a row hold the bitboards interleaved, so slices turn the one order into the other.
_LAYERS = ("PNBRQK", "Pp", "Nn", "BbQq", "RrQq", "Kk")
_BITBOARDS = struct.Struct("<6Q")
_BY_LAYER = itemgetter(*(slice(layer, None, 6) for layer in range(6)))
_BY_RANK = itemgetter(*(slice(row, None, 8) for row in range(8)))
_DEFAULT_COUNTERS = ["0", "1"]
_MOST_DIGITS = 9
_CORNERS = BACK_RANKS & (FILE[0] | FILE[7])
_FILE_OF_RIGHT = {
    char: FILES.index(file)
    for letter, file in [("k", "h"), ("q", "a"), *zip(FILES, FILES, strict=True)]
    for char in (letter, letter.upper())
}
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


_RANK_BYTES = Table(_read_rank, limit=1 << 15)
RANK_TEXTS = Table(_write_rank, limit=1 << 15)


def parse(text: str, variant: str) -> State:
    """The state of a FEN with six fields or four, or of a line of EPD with its operations."""
    chess960 = variant != "standard" and checks.one_of("variant", variant, VARIANTS) == "chess960"
    checks.instance("a FEN", text, str)
    try:
        fen = _fen_of_epd(text) if ";" in text else text
        if len(fen) > MAX_FEN_LENGTH:
            raise ParseError(f"it is over the limit of {MAX_FEN_LENGTH} characters")
        return _parse(fen.lstrip("\ufeff").split(), chess960)
    except ParseError as error:
        raise ParseError(f"bad FEN {brief(text)}: {error}") from None


def _fen_of_epd(line: str) -> str:
    from plyboard.chess.notation import epd  # Its patterns would slow every import of chess.

    return epd.to_fen(*epd.parse(line.strip()))


def _parse(fields: list[str], chess960: bool) -> State:
    if not 4 <= len(fields) <= 6:
        raise ParseError(f"it needs 6 fields, or 4 as in EPD, and has {len(fields)}")
    placement, side, rights, passed, clock, number = fields + _DEFAULT_COUNTERS[len(fields) - 4 :]
    ranks = placement.split("/")
    if len(ranks) != 8:
        raise ParseError(f"it has {len(ranks)} ranks, not 8")
    data = b"".join(map(_RANK_BYTES.__getitem__, ranks))
    white, pawns, knights, diagonal, straight, kings = _BITBOARDS.unpack(b"".join(_BY_LAYER(data)))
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
    are_short = len(clock) <= _MOST_DIGITS and len(number) <= _MOST_DIGITS
    if not (are_short and clock.isdecimal() and number.isdecimal()):
        raise ParseError(
            f"the move counters are whole numbers, not {brief(clock)} and {brief(number)}"
        )
    rooks = straight & ~diagonal
    castling = 0 if rights == "-" else _read_rights(rights, white, rooks, kings, chess960)
    us, them = (white, black) if turn == "white" else (black, white)
    king, enemy_king = (kings & us).bit_length() - 1, (kings & them).bit_length() - 1
    state = State(
        turn, us, them, pawns, knights, diagonal, straight, king, enemy_king, castling, 0,
        int(clock), int(number) or 1, chess960,
    )  # fmt: skip
    if attackers(state, enemy_king) & us:
        raise ParseError(f"{OPPONENT[turn]}, the side not to move, is in check")
    if passed != "-":
        state.en_passant = _read_en_passant(state, passed)
    return state


def _read_rights(text: str, white: int, rooks: int, kings: int, chess960: bool) -> int:
    """The rooks that may castle, from KQkq, X-FEN or Shredder's letters of files.

    A right whose king or rook is not in place is dropped. Within a rank, a higher bit lies further
    towards the h-file.
    """
    rights = 0
    for char in text:
        if char not in "KQkqABCDEFGHabcdefgh":
            raise ParseError(f"{brief(text)} is not a set of castling rights")
        if char.isupper():
            home, a_file = RANK[0] & white, INDEX["a1"]
        else:
            home, a_file = RANK[7] & ~white, INDEX["a8"]
        if not (king := kings & home):
            continue
        own_rooks, queenside = rooks & home, king - 1
        if chess960 and char in "KkQq":
            rook = _outer_rook(own_rooks, king, kingside=char in "Kk")
        else:
            rook = own_rooks & BIT[a_file + _FILE_OF_RIGHT[char]]
        if not rook:
            continue
        is_standard = king == BIT[a_file + 4] and rook & _CORNERS
        if chess960 or is_standard:
            same_wing = queenside if rook < king else ~queenside
            other_rooks = rights & home & ~rook
            if other_rooks & same_wing:
                raise ParseError(f"{brief(text)} gives two castling rights on one side of a king")
            rights |= rook
        elif char not in "KQkq":
            raise ParseError(f"the castling right {char} needs variant='chess960'")
    return rights


def _outer_rook(rooks: int, king: int, kingside: bool) -> int:
    """Of the rooks on one side of their king, the one nearest the corner; or 0."""
    on_wing = [BIT[square] for square in SQUARES[rooks] if (BIT[square] > king) == kingside]
    return max(on_wing, default=0) if kingside else min(on_wing, default=0)


def _read_en_passant(state: State, name: str) -> int:
    """The en passant square as a state has it, which is 0 where no capture is legal."""
    is_white = state.turn == "white"
    if name not in NAMES or name[1] != ("6" if is_white else "3"):
        raise ParseError(f"{brief(name)} is not an en passant square for {state.turn}")
    square, onward = INDEX[name], 8 if is_white else -8
    crossed, pawn = BIT[square - onward] | BIT[square], BIT[square + onward]
    if crossed & (state.us | state.them) or not pawn & state.pawns & state.them:
        raise ParseError(f"no pawn can just have passed the en passant square {name}")
    return square if en_passant_moves(state, square) else 0


def write(state: State) -> str:
    """The FEN, with X-FEN's castling rights, and en passant only where the capture is legal."""
    white = state.us if state.turn == "white" else state.them
    kings = BIT[state.king] | BIT[state.enemy_king]
    data = _BITBOARDS.pack(white, state.pawns, state.knights, state.diagonal, state.straight, kings)
    placement = "/".join(map(RANK_TEXTS.__getitem__, _BY_RANK(data)))
    if state.chess960 and state.castling:
        rights = _write_rights(state, white, kings)
    else:
        rights = _STANDARD_RIGHTS[state.castling]
    passed = NAMES[state.en_passant] if state.en_passant else "-"
    clock, number = state.halfmove_clock, state.fullmove_number
    return f"{placement} {state.turn[0]} {rights} {passed} {clock} {number}"


def _write_standard_rights(rooks: int) -> str:
    corners = zip("KQkq", ("h1", "a1", "h8", "a8"), strict=True)
    return "".join(right for right, corner in corners if rooks & BIT[INDEX[corner]]) or "-"


_STANDARD_RIGHTS = Table(_write_standard_rights)


def _write_rights(state: State, white: int, kings: int) -> str:
    """A right is `k` or `q` if its rook is the outer one on that wing, and else the rook's file."""
    text = ""
    for square in SQUARES[state.castling]:
        rook = BIT[square]
        home = RANK[0] & white if rook & white else RANK[7] & ~white
        own_rooks = state.straight & ~state.diagonal & home
        if rook > kings & home:
            char, further_out = "k", own_rooks >> (square + 1)
        else:
            char, further_out = "q", own_rooks & (rook - 1)
        if further_out:
            char = FILES[square % 8]
        text += char.upper() if rook & white else char
    return text


def letter(item: Item) -> str:
    """A piece's letter, in upper case for White."""
    return LETTERS[item.name].upper() if item.owner == "white" else LETTERS[item.name]


def of_board(board: BaseBoard[Any], turn: str, castling: str) -> str:
    """The FEN of a board of items."""
    if not isinstance(board, BaseBoard) or shape_of(board) != (8, 8, frozenset()):
        raise OptionError(f"chess needs an 8x8 board without holes, not {brief(board)}")
    for coord, item in board.items():
        checks.instance(f"the item on {coord}", item, Item)
        checks.one_of(f"piece on {coord}:", item.name, LETTERS)
        checks.one_of(f"owner on {coord}:", item.owner, PLAYERS)
    side = checks.one_of("turn", turn, PLAYERS)[0]
    placement = "/".join(board.to_rows(lambda item, _: letter(item) if item else "1"))
    return f"{placement} {side} {checks.instance('castling', castling, str) or '-'} - 0 1"
