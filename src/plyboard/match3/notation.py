"""A position as text, and a board as rows of kinds."""

import re
from collections.abc import Sequence

from plyboard.core import checks
from plyboard.errors import OptionError
from plyboard.game.saves import reading
from plyboard.match3.gems import EDGE, LETTERS
from plyboard.match3.settings import MAX_SIDE, MIN_SIDE, Settings

MAX_TEXT = 5_000
"""The most characters of a position's text."""


def write_gems(gems: str, settings: Settings) -> str:
    """The rows in the symbols of their kinds, with `/` between."""
    symbols = settings.symbols
    return gems[:-1].translate(str.maketrans(LETTERS[: len(symbols)], symbols))


def parse(text: str, settings: Settings) -> tuple[str, list[int]]:
    """The gems of a position's text, and those of its three numbers that are there."""
    checks.instance("a position's text", text, str)
    with reading("the position"):
        if len(text) > MAX_TEXT:
            raise OptionError(f"it is over the limit of {MAX_TEXT:,} characters")
        board, *numbers = text.lstrip("\ufeff").split() or [""]
        if len(numbers) > 3 or not all(re.fullmatch("[0-9]{1,20}", each) for each in numbers):
            raise OptionError(
                "the rows, with / between, may be followed only by three whole numbers: "
                "the score, the moves made and the generator"
            )
        return read_gems(board.split(EDGE), settings.symbols), list(map(int, numbers))


def split_rows(rows: object) -> list[list[str]]:
    """The names in each row. A row of text is split at its spaces, or else into characters."""
    lines = checks.collection("start", rows)
    checks.whole_number("the number of rows", len(lines), MIN_SIDE, MAX_SIDE)
    split = []
    for line in lines:
        if isinstance(line, str):
            line = line.split() if " " in line.strip() else list(line.strip())
        names = checks.collection("a row", line)
        checks.whole_number("the number of columns", len(names), MIN_SIDE, MAX_SIDE)
        split.append([checks.instance("a gem", name, str) for name in names])
    return split


def read_gems(rows: object, *spellings: Sequence[str]) -> str:
    """The engine's board for rows of names. Each of `spellings` has a name for each kind."""
    letters = {name: LETTERS[n] for names in reversed(spellings) for n, name in enumerate(names)}
    lines = split_rows(rows)
    for row, line in enumerate(lines):
        if len(line) != len(lines[0]):
            raise OptionError(f"row {row} has {len(line)} gems, and row 0 has {len(lines[0])}")
        for col, name in enumerate(line):
            if name not in letters:
                choices = checks.listed(spellings[0])
                where = f"{checks.brief(name)} on {row}|{col}"
                raise OptionError(f"{where} is none of {choices}; name others by kinds=")
    return "".join("".join(map(letters.__getitem__, line)) + EDGE for line in lines)
