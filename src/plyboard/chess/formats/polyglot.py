"""Polyglot's opening books: entries of 16 bytes, in the order of their positions' keys.

`polyglot_keys.txt` has the 781 numbers that the format prescribes for those keys.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping
from functools import cache, reduce
from importlib.resources import files
from operator import xor
from pathlib import Path
from struct import Struct
from typing import IO, Any, NamedTuple

from plyboard.chess.engine.bitboards import BIT, PAWN, SQUARES
from plyboard.chess.engine.castling import castling_rook
from plyboard.chess.engine.move import ChessMove
from plyboard.chess.engine.state import OPPONENT, State, piece_on, pieces_of
from plyboard.chess.game import ChessGame
from plyboard.chess.position import ChessPosition
from plyboard.errors import ParseError
from plyboard.rules import Position
from plyboard.rules.library import state_of

_ENTRY = Struct(">QHH4x")  # The last four bytes are for programs that learn.
_LARGEST_WEIGHT = 0xFFFF
_ENTRIES_CHECKED = 1000
_PIECES = ("pawn", "knight", "bishop", "rook", "queen", "king")
# Where the numbers for each of these begin, after those for the pieces.
_CASTLING, _EN_PASSANT, _WHITE_TO_MOVE = 768, 772, 780
_MIRROR = 56  # Polyglot counts squares from a1, and the engine from a8.


class _Entry(NamedTuple):
    key: int
    move: int
    weight: int


class PolyglotFile:
    """A book on disk. It is searched there for each position, so its size does not matter."""

    def __init__(self, path: Path) -> None:
        self._path = path.resolve()
        self._count, left_over = divmod(path.stat().st_size, _ENTRY.size)
        if left_over:
            raise ParseError("it is no Polyglot book, or is cut off: entries have 16 bytes each")
        step = self._count // _ENTRIES_CHECKED + 1
        with self._path.open("rb") as file:
            keys = [_entry_at(file, place).key for place in range(0, self._count, step)]
        if keys != sorted(keys):
            raise ParseError(
                "it is no Polyglot book: its entries are not in the order of their keys"
            )

    def weights(self, position: Position[Any], last_move: object) -> Mapping[str, int]:
        """The weight of each legal move, by its UCI."""
        if not isinstance(position, ChessPosition):
            return {}
        state, by_code = state_of(position), Counter[int]()
        for entry in self._entries(key(state, last_move)):
            by_code[entry.move] += entry.weight
        return {move.uci: by_code[_code(state, move)] for move in position.legal_moves()}

    @staticmethod
    def entries_of(
        weights: Callable[[ChessPosition, object], Mapping[ChessMove, int]],
    ) -> list[bytes]:
        """The entries of a new book, given the moves for a position and the move that led to it."""
        entries: list[_Entry] = []
        seen: set[int] = set()
        waiting: deque[tuple[ChessPosition, object]] = deque([(ChessGame().position, None)])
        while waiting:
            position, last_move = waiting.popleft()
            state = state_of(position)
            if (own_key := key(state, last_move)) in seen:
                continue
            seen.add(own_key)
            moves = weights(position, last_move)
            shrink = max([1, *(weight / _LARGEST_WEIGHT for weight in moves.values())])
            for move, weight in moves.items():
                entries.append(_Entry(own_key, _code(state, move), max(round(weight / shrink), 1)))
                waiting.append((position.after(move), move))
        return [_ENTRY.pack(*entry) for entry in sorted(entries, key=lambda entry: entry.key)]

    def _entries(self, wanted: int) -> Iterator[_Entry]:
        with self._path.open("rb") as file:
            first = bisect_left(range(self._count), wanted, key=lambda at: _entry_at(file, at).key)
            for place in range(first, self._count):
                if (entry := _entry_at(file, place)).key != wanted:
                    return
                yield entry


def _entry_at(file: IO[bytes], place: int) -> _Entry:
    file.seek(place * _ENTRY.size)
    data = file.read(_ENTRY.size)
    if len(data) < _ENTRY.size:
        raise ParseError(f"{file.name} has been cut short since the book was opened")
    return _Entry(*_ENTRY.unpack(data))


def key(state: State, last_move: object = None) -> int:
    """Polyglot's hash of a position."""
    return reduce(xor, map(_numbers().__getitem__, _features(state, last_move)))


@cache
def _numbers() -> list[int]:
    text = files(__package__).joinpath("polyglot_keys.txt").read_text("ascii")
    return [int(number, 16) for number in text.split()]


def _features(state: State, last_move: object) -> Iterator[int]:
    """The place among the numbers of each thing that is true of a position."""
    white = pieces_of(state, "white")
    for square in SQUARES[state.us | state.them]:
        kind = 2 * _PIECES.index(piece_on(state, BIT[square])) + bool(BIT[square] & white)
        yield 64 * kind + (square ^ _MIRROR)
    for rook in SQUARES[state.castling]:
        king = state.king if BIT[rook] & state.us else state.enemy_king
        is_black, is_long = not BIT[rook] & white, rook < king
        yield _CASTLING + 2 * is_black + is_long
    if passed := state.en_passant or _passed_beside_pawn(state, last_move):
        yield _EN_PASSANT + passed % 8
    if state.turn == "white":
        yield _WHITE_TO_MOVE


def _passed_beside_pawn(state: State, move: object) -> int:
    """The square that a double step crossed, if a pawn attacks it, or else 0.

    Polyglot counts that even where the capture is illegal, of which a state keeps no trace.
    """
    if not (isinstance(move, ChessMove) and move.end_bit & state.pawns):
        return 0
    passed = (move.start + move.end) // 2
    attackers = PAWN[OPPONENT[state.turn]][passed] & state.pawns & state.us
    return passed if abs(move.start - move.end) == 16 and attackers else 0


def _code(state: State, move: ChessMove) -> int:
    """Six bits of target, six of origin, and the promotion. A king castles onto its rook."""
    rook = castling_rook(state, move.start, move.end) if move.start == state.king else None
    end = move.end if rook is None else rook
    promotion = _PIECES.index(move.promotion or "pawn")
    return (end ^ _MIRROR) | (move.start ^ _MIRROR) << 6 | promotion << 12
