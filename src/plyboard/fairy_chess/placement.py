"""The first field of a FEN: as in chess, or in cells with commas where letters are not enough."""

from __future__ import annotations

import re
from itertools import groupby
from typing import TYPE_CHECKING

from plyboard.core.checks import brief
from plyboard.errors import ParseError
from plyboard.fairy_chess.layout import EMPTY, HOLE

if TYPE_CHECKING:
    from plyboard.fairy_chess.tables import Tables

MAX_FEN = 20_000
"""The most characters that a FEN may have."""

_CELL = re.compile(r"[0-9]{1,2}|\+?.")
_RUN = re.compile(r"[1-9][0-9]?")


def read(tables: Tables, text: str, *, walls: bool = False) -> str:
    """The board. A hole is marked or counted as empty; with `walls`, any square may be marked."""
    layout, rows = tables.layout, text.split("/")
    if len(rows) != layout.ranks:
        raise ParseError(f"the board needs {layout.ranks} ranks, and has {len(rows)}")
    codes: list[str] = []
    for rank, row in zip(layout.rank_names, rows, strict=True):
        cells = _CELL.findall(row) if tables.compact else row.split(",")
        line = "".join([_codes(tables, cell, rank) for cell in cells])
        if len(line) != layout.files:
            raise ParseError(f"rank {rank} needs {layout.files} squares, and has {len(line)}")
        codes += line
    for square in layout.holes:
        if codes[square] not in (EMPTY, HOLE):
            raise ParseError(f"a piece stands in the hole {layout.names[square]}")
        codes[square] = HOLE
    if not walls and codes.count(HOLE) > len(layout.holes):
        extra = next(at for at, code in enumerate(codes) if code == HOLE and at not in layout.holes)
        raise ParseError(f"{layout.names[extra]} is not among the variant's holes")
    return "".join(codes)


def write(tables: Tables, board: str, hole: str = "X") -> str:
    """The text of a board. `hole` marks the variant's holes where there are commas."""
    layout = tables.layout
    symbols = [
        "" if code == EMPTY else "X" if code == HOLE else tables.men[code].symbol for code in board
    ]
    for square in layout.holes:
        symbols[square] = "*" if tables.compact else hole
    return join(symbols, layout.files, "" if tables.compact else ",")


def join(symbols: list[str], files: int, comma: str) -> str:
    """The ranks of some symbols, with each run of empty ones as a number."""
    rows = []
    for first in range(0, len(symbols), files):
        cells: list[str] = []
        for symbol, run in groupby(symbols[first : first + files]):
            count = len(list(run))
            cells += [symbol] * count if symbol else [str(count)]
        rows.append(comma.join(cells))
    return "/".join(rows)


def _codes(tables: Tables, cell: str, rank: str) -> str:
    if man := tables.by_symbol.get(cell):
        return man.code
    if _RUN.fullmatch(cell):
        return EMPTY * int(cell)
    if cell in (("*",) if tables.compact else ("X", "x")):
        return HOLE
    form = "" if tables.compact else "; cells have a colour and commas, as in rK,3,bP"
    raise ParseError(f"{brief(cell)} on rank {rank} is no piece of this variant{form}")
