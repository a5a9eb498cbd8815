"""A state as text, and a board as rows of kinds."""

import re
from collections.abc import Sequence

from plyboard.core import checks
from plyboard.errors import OptionError
from plyboard.game.saves import reading
from plyboard.match3.engine.gems import EDGE, LETTERS
from plyboard.match3.engine.making import generator_of, with_a_move
from plyboard.match3.engine.state import State
from plyboard.match3.variants import MAX_MOVE_LIMIT, MAX_SCORE, MAX_SIDE, MIN_SIDE, Settings
from plyboard.rules import RandomSource

MAX_TEXT = 5_000
"""The most characters of a position's text."""

_LARGEST_GENERATOR = 2**32 - 1
_NUMBER = re.compile("[0-9]{1,20}")
_BYTE_ORDER_MARK = "\ufeff"


def symbols_of(kinds: Sequence[str]) -> str:
    """A character for each kind: its first, if those all differ, and otherwise a, b, c..."""
    initials = "".join(kind[0] for kind in kinds)
    usable = {char for char in initials if char.isprintable() and char not in (" ", EDGE)}
    return initials if len(usable) == len(kinds) else LETTERS[: len(kinds)]


def write(state: State) -> str:
    """The rows in symbols with `/` between, then the score, the moves made and the generator."""
    symbols = symbols_of(state.settings.kinds)
    to_symbols = str.maketrans(LETTERS[: len(symbols)], symbols)
    rows = state.gems.removesuffix(EDGE).translate(to_symbols)
    return f"{rows} {state.score} {state.moves_made} {state.generator}"


def parse(text: str, settings: Settings, random: RandomSource) -> State:
    """The state that `write` gave. The numbers may be left out, and `random` then drops gems."""
    checks.instance("a position's text", text, str)
    defaults = [0, 0, generator_of(random)]
    with reading("the position"):
        if len(text) > MAX_TEXT:
            raise OptionError(f"it is over the limit of {MAX_TEXT:,} characters")
        board, *numbers = text.lstrip(_BYTE_ORDER_MARK).split() or [""]
        if len(numbers) > len(defaults) or not all(map(_NUMBER.fullmatch, numbers)):
            raise OptionError(
                "the rows, with / between, may be followed only by three whole numbers: "
                "the score, the moves made and the generator"
            )
        gems = _read_gems(board.split(EDGE), symbols_of(settings.kinds))
        score, moves_made, generator = [*map(int, numbers), *defaults[len(numbers) :]]
        checks.whole_number("the score", score, 0, MAX_SCORE)
        checks.whole_number("the moves made", moves_made, 0, settings.move_limit or MAX_MOVE_LIMIT)
        checks.whole_number("the generator", generator, 0, _LARGEST_GENERATOR)
    return with_a_move(State(gems, settings, generator, score, moves_made))


def of_rows(rows: object, settings: Settings, random: RandomSource) -> State:
    """The start of a game on rows of kinds, each given by its name or its symbol."""
    gems = _read_gems(rows, settings.kinds, symbols_of(settings.kinds))
    return with_a_move(State(gems, settings, generator_of(random)))


def split_rows(rows: object) -> list[list[str]]:
    """The names in each row. A row of text is split at its spaces, or else into characters."""
    lines = checks.collection("start", rows)
    checks.whole_number("the number of rows", len(lines), MIN_SIDE, MAX_SIDE)
    return [_split_row(line) for line in lines]


def _split_row(row: object) -> list[str]:
    if isinstance(row, str):
        row = row.split() if " " in row.strip() else list(row.strip())
    names = checks.collection("a row", row)
    checks.whole_number("the number of columns", len(names), MIN_SIDE, MAX_SIDE)
    return [checks.instance("a gem", name, str) for name in names]


def _read_gems(rows: object, names: Sequence[str], aliases: Sequence[str] = ()) -> str:
    """The engine's board for rows that call each kind by one of `names`, or else of `aliases`."""
    letters = dict(zip(aliases, LETTERS, strict=False)) | dict(zip(names, LETTERS, strict=False))
    lines = split_rows(rows)
    cols = len(lines[0])
    cells = []
    for row, line in enumerate(lines):
        if len(line) != cols:
            raise OptionError(f"row {row} has {len(line)} gems, and row 0 has {cols}")
        for col, name in enumerate(line):
            if name not in letters:
                gem, choices = f"{checks.brief(name)} on {row}|{col}", checks.listed(names)
                raise OptionError(f"{gem} is none of {choices}; name others by kinds=")
            cells.append(letters[name])
        cells.append(EDGE)
    return "".join(cells)
