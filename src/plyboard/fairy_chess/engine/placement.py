"""The first field of a FEN: as in chess, or in cells with commas where letters are not enough.

It is in the engine because some rules look at the start, which a variant gives in this form.
"""

from collections.abc import Iterable, Sequence

from plyboard.core import run_length
from plyboard.core.checks import brief
from plyboard.errors import ParseError
from plyboard.fairy_chess.engine.layout import EMPTY, HOLE, Layout
from plyboard.fairy_chess.engine.men import Man


class Placement:
    """The reader and writer of one variant's boards."""

    def __init__(self, layout: Layout, men: Iterable[Man], *, is_compact: bool) -> None:
        self._layout = layout
        self._is_compact = is_compact
        self._separator = "" if is_compact else ","
        self._symbols = {EMPTY: run_length.EMPTY, **{man.code: man.symbol for man in men}}
        self._codes = {symbol: code for code, symbol in self._symbols.items()}
        self._codes |= dict.fromkeys("*" if is_compact else "Xx", HOLE)

    def read(self, text: str, *, walls: bool = False) -> str:
        """The board. A hole is marked or counted as empty.

        With `walls`, any other square may be marked too, and is then closed like a hole.
        """
        layout, ranks = self._layout, text.split("/")
        if len(ranks) != layout.ranks:
            raise ParseError(f"the board needs {layout.ranks} ranks, and has {len(ranks)}")
        codes: list[str] = []
        for name, rank in zip(layout.rank_names, ranks, strict=True):
            codes += self._read_rank(name, rank)
        for square in layout.holes:
            if codes[square] not in (EMPTY, HOLE):
                raise ParseError(f"a piece stands in the hole {layout.names[square]}")
            codes[square] = HOLE
        if not walls and codes.count(HOLE) > len(layout.holes):
            marked = {square for square, code in enumerate(codes) if code == HOLE}
            wall = min(marked - layout.holes)
            raise ParseError(f"{layout.names[wall]} is not among the variant's holes")
        return "".join(codes)

    def write(self, board: str, hole: str = "X") -> str:
        """The text of a board. `hole` marks the variant's holes where there are commas."""
        symbols = ["X" if code == HOLE else self._symbols[code] for code in board]
        for square in self._layout.holes:
            symbols[square] = "*" if self._is_compact else hole
        return "/".join(write_ranks(symbols, self._layout.files, self._separator))

    def _read_rank(self, name: str, text: str) -> list[str]:
        symbols = run_length.read_rank(text, self._separator)
        if unknown := [symbol for symbol in symbols if symbol not in self._codes]:
            message = f"{brief(unknown[0])} on rank {name} is no piece of this variant"
            if not self._is_compact:
                message += "; cells have a colour and commas, as in rK,3,bP"
            raise ParseError(message)
        files = self._layout.files
        if len(symbols) != files:
            raise ParseError(f"rank {name} needs {files} squares, and has {len(symbols)}")
        return [self._codes[symbol] for symbol in symbols]


def write_ranks(symbols: Sequence[str], files: int, separator: str) -> list[str]:
    """The text of each rank, given a symbol for each square of a board."""
    return [
        run_length.write_rank(symbols[first : first + files], separator)
        for first in range(0, len(symbols), files)
    ]
