"""The statements with which CSA sets up a start: `PI`, the rows `P1` to `P9`, `P+` and `P-`."""

import re

from plyboard.core.checks import brief
from plyboard.errors import ParseError
from plyboard.fairy_chess.engine.layout import EMPTY
from plyboard.fairy_chess.engine.state import State
from plyboard.fairy_chess.formats.csa.words import (
    IN_HAND,
    LETTERS,
    NAMES,
    PIECE,
    SIGNS,
    square_name,
)
from plyboard.fairy_chess.formats.shogi.setup import EVEN, SIDE, TABLES, Setup, numbered_square
from plyboard.fairy_chess.formats.shogi.text import Lines, on_line
from plyboard.fairy_chess.notation.shogi.sfen import hand_of

_ALL_THE_REST = "AL"
_EMPTY_CELL = " * "
_CELL = re.compile(rf"\*|[-+](?:{PIECE})")
_PLACED = re.compile(rf"(00|[1-9]{{2}})({PIECE}|{_ALL_THE_REST})")
_ROW = re.compile("P[1-9]")


def read(statements: Lines, setup: Setup) -> None:
    """Add what some statements that begin with `P` say to a set-up."""
    rows: set[int] = set()
    for number, statement in statements:
        kind, rest = statement[:2], "".join(statement[2:].split())
        with on_line(number):
            if kind == "PI":
                _read_removals(rest, setup)
            elif kind[1:] in SIGNS:
                _read_pieces(rest, SIGNS.index(kind[1]), setup)
            elif not _ROW.fullmatch(kind):
                raise ParseError(f"{brief(statement)} is not part of a start position")
            elif int(kind[1]) in rows:
                raise ParseError(f"the row {kind} comes twice")
            else:
                rows.add(int(kind[1]))
                _read_row(rest, int(kind[1]), setup)
    if rows and (missing := set(range(1, SIDE + 1)) - rows):
        raise ParseError(f"the board lacks the row P{min(missing)}", statements[0][0])


def write(state: State) -> list[str]:
    """The lines of a start, with whose move it is."""
    layout, men = TABLES.layout, TABLES.men
    changed = [square for square, code in enumerate(state.board) if code != TABLES.start[square]]
    if not state.hands and all(state.board[square] == EMPTY for square in changed):
        names = (NAMES[men[TABLES.start[square]].letter] for square in changed)
        removed = (square_name(layout, at) + name for at, name in zip(changed, names, strict=True))
        return [f"PI{''.join(removed)}", SIGNS[state.seat]]
    cells = [
        _EMPTY_CELL if code == EMPTY else SIGNS[men[code].seat] + NAMES[men[code].letter]
        for code in state.board
    ]
    lines = [f"P{row + 1}{''.join(cells[row * SIDE : (row + 1) * SIDE])}" for row in range(SIDE)]
    for seat, sign in enumerate(SIGNS):
        hand = hand_of(state, seat)
        if held := "".join((IN_HAND + NAMES[letter]) * count for letter, count in hand.items()):
            lines.append(f"P{sign}{held}")
    return [*lines, SIGNS[state.seat]]


def _placed(text: str) -> list[tuple[str, str]]:
    """Each square and name of a list such as `82HI22KA`."""
    if _PLACED.sub("", text):
        raise ParseError(f"{brief(text)} is not a list of squares and pieces, such as 82HI22KA")
    return _PLACED.findall(text)


def _read_removals(text: str, setup: Setup) -> None:
    setup.use_handicap(EVEN)
    for place, name in _placed(text):
        man = None if place == IN_HAND else TABLES.men.get(setup.board[numbered_square(int(place))])
        if man is None or man.letter != LETTERS.get(name):
            raise ParseError(f"there is no {name} on {place} to remove")
        setup.board[numbered_square(int(place))] = EMPTY


def _read_pieces(text: str, seat: int, setup: Setup) -> None:
    for place, name in _placed(text):
        if (place, name) == (IN_HAND, _ALL_THE_REST):
            setup.holder_of_rest = seat
        elif name == _ALL_THE_REST:
            raise ParseError(f"{name} gives a hand all the rest, so it follows {IN_HAND}")
        elif place == IN_HAND:
            setup.give(seat, LETTERS[name])
        elif setup.board[square := numbered_square(int(place))] == EMPTY:
            setup.put(square, seat, LETTERS[name])
        else:
            raise ParseError(f"two pieces stand on {place}")


def _read_row(text: str, rank: int, setup: Setup) -> None:
    cells = _CELL.findall(text)
    if len(cells) != SIDE or "".join(cells) != text:
        raise ParseError(f"the row P{rank} needs {SIDE} squares, each ' * ' or like -KY")
    for square, cell in enumerate(cells, (rank - 1) * SIDE):
        if cell == "*":
            setup.board[square] = EMPTY
        else:
            setup.put(square, SIGNS.index(cell[0]), LETTERS[cell[1:]])
