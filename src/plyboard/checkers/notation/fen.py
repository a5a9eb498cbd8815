"""PDN's FEN, such as `W:W31,32,K46:B1,2`: who moves, then the pieces of each colour."""

from __future__ import annotations

import re

from plyboard.checkers.engine.squares import Layout
from plyboard.checkers.engine.state import State, new_state, pieces_of
from plyboard.checkers.variants import PLAYERS
from plyboard.core import checks
from plyboard.core.bits import highest_first
from plyboard.core.checks import brief
from plyboard.errors import CoordError, ParseError

MAX_FEN_LENGTH = 2000
"""The most characters that a FEN may have."""

_LETTERS = {"white": "W", "black": "B"}

# A FEN is put in lower case before it is read.
_COLORS = {"w": "white", "b": "black"}
_ENTRY = re.compile(
    r"(?P<king>k?)(?:(?P<name>[a-l][0-9]+)|(?P<first>[0-9]+)(?:-k?(?P<last>[0-9]+))?)"
)
_COUNTER = re.compile(r"[hf][0-9]+")  # The halfmove clock or the move's number, which are ignored.


def parse(text: str, layout: Layout) -> State:
    """The state of a FEN. One that cannot be read raises `ParseError` with the cause."""
    if len(checks.instance("a FEN", text, str)) > MAX_FEN_LENGTH:
        raise ParseError(f"a FEN is over the limit of {MAX_FEN_LENGTH:,} characters")
    try:
        return _parse(text, layout)
    except (CoordError, ParseError) as error:
        raise ParseError(f"the FEN {brief(text)}: {error}") from None


def _parse(text: str, layout: Layout) -> State:
    mover, *fields = _tidied(text).split(":")
    turn = layout.variant.players[0] if mover == "?" else _COLORS.get(mover)
    if turn is None:
        raise ParseError("it must start with W: or B:, for the side to move")
    lists = [(field[0], field[1:]) for field in fields if field and not _COUNTER.fullmatch(field)]
    if sorted(color for color, _ in lists) != ["b", "w"]:
        raise ParseError("it needs one list of squares after :W and one after :B")
    pieces, kings = dict.fromkeys(PLAYERS, 0), 0
    for color, entries in lists:
        for entry in filter(None, entries.strip().split(",")):
            is_king, squares = _read_entry(entry, layout)
            for square in squares:
                bit = 1 << square
                if bit & (pieces["white"] | pieces["black"]):
                    raise ParseError(f"it has two pieces on {layout.names[square]}")
                pieces[_COLORS[color]] |= bit
                if is_king:
                    kings |= bit
    return new_state(layout, turn, pieces, kings)


def _tidied(text: str) -> str:
    """A FEN in lower case, without spaces at its signs, quotes around it or a final dot."""
    single_spaced = " ".join(text.lower().split())
    return re.sub(r"\s*([-:,])\s*", r"\1", single_spaced).strip('\ufeff". ')


def _read_entry(entry: str, layout: Layout) -> tuple[bool, list[int]]:
    """Whether an entry such as `k46` or `1-20` is of kings, and its squares."""
    if entry.startswith("k") and entry in layout.spellings and not layout.variant.numbered:
        # A 12x12 board has a file k, which is no king.
        return False, [layout.spellings[entry]]
    if not (match := _ENTRY.fullmatch(entry)):
        raise ParseError(f"{brief(entry)} is not a square, a king's square or a range")
    # The higher a square's number, the lower its bit.
    high = layout.find(match["name"] or match["first"])
    low = layout.find(match["last"]) if match["last"] else high
    if low > high:
        raise ParseError(f"the range {entry} runs backwards")
    return bool(match["king"]), [each for each in range(low, high + 1) if each in layout.places]


def write(state: State) -> str:
    """The FEN, with White first and the squares in ascending order."""
    layout = state.layout

    def file_then_rank(square: int) -> tuple[str, int]:
        row, col = layout.places[square]
        return layout.files[col], row

    def entry(square: int) -> str:
        name = layout.names[square]
        return f"K{name}" if state.kings >> square & 1 else name

    fields = [_LETTERS[state.turn]]
    for player in PLAYERS:
        squares = list(highest_first(pieces_of(state, player)))
        if not layout.variant.numbered:
            squares.sort(key=file_then_rank)
        fields.append(_LETTERS[player] + ",".join(map(entry, squares)))
    return ":".join(fields)
