"""What WXF and Chinese notation both say of a move: the same parts, in different characters.

A move is described as its player sees it. Files are counted from 1 at their own right hand, and
the front piece of a file is the one nearest to the opponent.
"""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from plyboard.core.checks import listed
from plyboard.errors import IllegalMoveError
from plyboard.fairy_chess.engine.layout import squares_with, turned
from plyboard.fairy_chess.engine.move import FairyChessMove
from plyboard.fairy_chess.engine.state import State, man_on
from plyboard.fairy_chess.notation.parsing import board_move
from plyboard.fairy_chess.notation.refusals import coords_of
from plyboard.fairy_chess.notation.tokens import Token

FILES = 9
FORWARD, SIDEWAYS, BACK = "forward", "sideways", "back"
FRONT, MIDDLE, REAR = "front", "middle", "rear"

MARKS = "[+#!?]{0,4}"
"""The pattern of the signs that may follow a move, which are skipped."""

# For each piece that moves on a slant, the ranks that it crosses by the files that it crosses.
_SLANTS = {"A": {1: 1}, "B": {2: 2}, "N": {1: 2, 2: 1}}


class Description(NamedTuple):
    """The parts of a move's text."""

    letter: str
    """The kind of piece, in the variant's letters."""
    file: int | None
    place: str | int | None
    """Which of several like pieces on a file: `FRONT`, `MIDDLE`, `REAR` or a number.

    Numbers run from 1 and from the front. Where no file is named, they run on through every file
    that has several, from right to left.
    """
    direction: str
    number: int
    """The distance of a move along a file, and the file on which any other move ends."""


def file_numbers(seat: int) -> range:
    """A player's numbers for the files, from Red's left to right."""
    return range(FILES, 0, -1) if seat == 0 else range(1, FILES + 1)


def describe(state: State, move: FairyChessMove) -> Description:
    """The description of a move by its piece and file, which may fit another piece too."""
    file, rank = _file_and_rank(state, move.start)
    end_file, end_rank = _file_and_rank(state, move.end)
    if end_rank > rank:
        direction = FORWARD
    elif end_rank < rank:
        direction = BACK
    else:
        direction = SIDEWAYS
    number = abs(end_rank - rank) if end_file == file else end_file
    return Description(man_on(state, move.start).letter, file, None, direction, number)


def from_match(
    match: re.Match[str], letter: str, places: Mapping[str, str], directions: Mapping[str, str]
) -> Description:
    """The description in a text's groups, given a notation's signs for places and directions."""
    parts = match.groupdict()  # Each form of a move has only some of the groups.
    file, place = parts.get("file"), parts.get("place", "")
    return Description(
        letter=letter,
        file=int(file) if file else None,
        place=int(place) if place.isdigit() else places.get(place),
        direction=directions[match["direction"]],
        number=int(match["number"]),
    )


def tandems(state: State, letter: str) -> list[list[int]]:
    """For each file with several of the mover's pieces of a kind, their squares from the front.

    The files come from the mover's right to left.
    """
    return [squares for squares in _by_file(state, letter).values() if len(squares) > 1]


def needs_place(state: State, description: Description) -> bool:
    """Whether several of the pieces described would have room for the move on an empty board."""
    with_room = [
        start
        for start in _starts(state, description)
        if (end := _end(state, start, description)) is not None
        and man_on(state, start).may_stand_on(end)
    ]
    return len(with_room) > 1


def find_move(state: State, description: Description) -> FairyChessMove:
    """The one legal move that fits a description."""
    if description.letter not in state.tables.armies[state.seat]:
        raise IllegalMoveError("this variant has no such piece", "no-piece")
    starts = _starts(state, description)
    if not starts:
        raise _no_piece(state, description)
    ends = {start: _end(state, start, description) for start in starts}
    moves, refusals = [], []
    for start, end in ends.items():
        if end is None:
            continue
        token = Token(None, [start], via=None, end=end, takes=False, promotion=None, is_long=True)
        try:
            moves.append(board_move(state, token))
        except IllegalMoveError as refusal:
            refusals.append(refusal)
    if len(moves) > 1:
        raise _ambiguous(state, [move.start for move in moves])
    if moves:
        return moves[0]
    raise refusals[0] if refusals else _no_such_step(state, starts[0], description)


def _file_and_rank(state: State, square: int) -> tuple[int, int]:
    """A square's file from the mover's right, and its rank from their edge."""
    tables = state.tables
    from_left, rank = tables.layout.seen_from(tables.sides[state.seat], square)
    return FILES - from_left, rank


def _by_file(state: State, letter: str) -> dict[int, list[int]]:
    """The squares of the mover's pieces of a kind, from right to left and from front to rear."""

    def order(square: int) -> tuple[int, int]:
        file, rank = _file_and_rank(state, square)
        return file, -rank

    man = state.tables.armies[state.seat][letter]
    by_file = defaultdict(list)
    for square in sorted(squares_with(state.board, man.code), key=order):
        file, _ = _file_and_rank(state, square)
        by_file[file].append(square)
    return by_file


def _starts(state: State, description: Description) -> list[int]:
    """The squares of the pieces that a description may mean."""
    place = description.place
    files = [
        squares
        for file, squares in _by_file(state, description.letter).items()
        if description.file in (None, file) and (place is None or len(squares) > 1)
    ]
    in_order = [square for squares in files for square in squares]
    if isinstance(place, int):
        return in_order[place - 1 : place]
    if place == FRONT:
        return [squares[0] for squares in files]
    if place == MIDDLE:
        return [square for squares in files for square in squares[1:-1]]
    if place == REAR:
        return [squares[-1] for squares in files]
    return in_order


def _end(state: State, start: int, description: Description) -> int | None:
    """Where the described move would take a piece, or `None` if there is no such square."""
    man, number = man_on(state, start), description.number
    file, _ = _file_and_rank(state, start)
    slants = _SLANTS.get(man.letter)
    if description.direction == SIDEWAYS:
        right, ranks = file - number, 0
    elif slants is None:
        right, ranks = 0, number
    elif abs(file - number) in slants:
        right, ranks = file - number, slants[abs(file - number)]
    else:
        return None
    if not (right or ranks):
        return None
    step = turned(man.side, right, -ranks if description.direction == BACK else ranks)
    return next(iter(state.tables.layout.line(start, step)), None)


def _no_piece(state: State, description: Description) -> IllegalMoveError:
    piece = state.tables.armies[state.seat][description.letter].piece.name
    place, file = description.place, description.file
    if isinstance(place, int):
        piece = f"{piece} number {place}"
    elif place:
        piece = f"{place} {piece}"
    where = f"file {file}" if file else "any file"
    among = " among several" if place else ""
    return IllegalMoveError(f"{state.turn} has no {piece}{among} on {where}", "no-piece")


def _no_such_step(state: State, start: int, description: Description) -> IllegalMoveError:
    man, name = man_on(state, start), state.tables.layout.names[start]
    names_a_file = man.letter in _SLANTS or description.direction == SIDEWAYS
    how_far = "to file" if names_a_file else "by"
    step = f"{description.direction} {how_far} {description.number}"
    message = f"the {man.piece.name} on {name} cannot move {step}"
    return IllegalMoveError(message, "wrong-movement", piece=coords_of(state, [start]))


def _ambiguous(state: State, starts: list[int]) -> IllegalMoveError:
    piece = man_on(state, starts[0]).piece.name
    names = listed(state.tables.layout.names[start] for start in starts)
    message = f"it fits the {piece}s on {names}; name one by its place from the front"
    return IllegalMoveError(message, "ambiguous", piece=coords_of(state, starts))
