"""PDN's FEN, such as `W:W31,32,K46:B1,2`: who moves, then the pieces of each colour."""

from __future__ import annotations

import re

from plyboard.checkers.engine.squares import Layout
from plyboard.checkers.engine.state import State, new_state, pieces_of
from plyboard.checkers.notation.naming import Naming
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
_BARE_NUMBER = re.compile(r"(?:^|,)[0-9]")
_FILE_AND_RANK = re.compile(r"(?:kk|[a-jl])[0-9]")
_HALF_CROWNED_RANGE = re.compile(r"(?<![k0-9])[0-9]++-k")


def parse(text: str, layout: Layout, naming: Naming | None = None) -> State:
    """The state of a FEN. One that cannot be read raises `ParseError` with the cause."""
    if len(checks.instance("a FEN", text, str)) > MAX_FEN_LENGTH:
        raise ParseError(f"a FEN is over the limit of {MAX_FEN_LENGTH:,} characters")
    try:
        return _parse(text, layout, naming or layout)
    except (CoordError, ParseError) as error:
        raise ParseError(f"the FEN {brief(text)}: {error}") from None


def _parse(text: str, layout: Layout, naming: Naming) -> State:
    mover, *fields = _tidied(text).split(":")
    turn = layout.variant.players[0] if mover == "?" else _COLORS.get(mover)
    if turn is None:
        raise ParseError("it must start with W: or B:, for the side to move")
    lists = [(field[0], field[1:]) for field in fields if field and not _COUNTER.fullmatch(field)]
    if sorted(color for color, _ in lists) != ["b", "w"]:
        raise ParseError("it needs one list of squares after :W and one after :B")
    numbered = _is_numbered(",".join(entries for _, entries in lists), naming)
    pieces, kings = dict.fromkeys(PLAYERS, 0), 0
    for color, entries in lists:
        for entry in filter(None, entries.strip().split(",")):
            is_king, squares = _read_entry(entry, naming, numbered=numbered)
            for square in squares:
                bit = 1 << square
                if bit & (pieces["white"] | pieces["black"]):
                    raise ParseError(f"it has two pieces on {naming.names[square]}")
                pieces[_COLORS[color]] |= bit
                if is_king:
                    kings |= bit
    return new_state(layout, turn, pieces, kings)


def _tidied(text: str) -> str:
    """A FEN in lower case, without spaces at its signs, quotes around it or a final dot."""
    single_spaced = " ".join(text.lower().split())
    return re.sub(r"\s*([-:,])\s*", r"\1", single_spaced).strip('\ufeff". ')


def _is_numbered(entries: str, naming: Naming) -> bool:
    """Whether `k3` among these entries is a king on square 3, or else a man on the file k."""
    if _BARE_NUMBER.search(entries):
        return True
    return naming.numbered and not _FILE_AND_RANK.search(entries)


def _read_entry(entry: str, naming: Naming, *, numbered: bool) -> tuple[bool, list[int]]:
    """Whether an entry such as `k46` or `1-20` is of kings, and its squares."""
    if entry.startswith("k") and entry in naming.spellings and not numbered:
        # A 12x12 board has a file k, which is no king.
        return False, [naming.spellings[entry]]
    if not (match := _ENTRY.fullmatch(entry)):
        raise ParseError(f"{brief(entry)} is not a square, a king's square or a range")
    squares = [naming.find(match["name"] or match["first"])]
    if match["last"]:
        naming.find(match["last"])  # A range that runs off the board is refused by its end.
        numbers = range(int(match["first"]), int(match["last"]) + 1)
        if not numbers:
            raise ParseError(f"the range {entry} runs backwards")
        squares = [naming.find(str(number)) for number in numbers]
    return bool(match["king"]), squares


def lacks_turn(text: str) -> bool:
    """Whether a FEN has `?` for the side to move."""
    return _tidied(text).startswith("?")


def doubts(text: str, turn: str) -> list[str]:
    """What had to be guessed in a FEN that could be read, given the side that was left to move."""
    tidied, found = _tidied(text), []
    if lacks_turn(text):
        found.append(f"does not say who moves, so the turn went to {turn}")
    if ",," in tidied:
        found.append("has two commas with no square between them")
    if _HALF_CROWNED_RANGE.search(tidied):
        found.append("has a range from a man to a king, which was read as men")
    return [f"the FEN {brief(text)} {doubt}" for doubt in found]


def write(state: State, naming: Naming | None = None) -> str:
    """The FEN, with White first and the squares in ascending order."""
    names = (naming or state.layout).names

    def file_then_number(square: int) -> tuple[str, int]:
        name = names[square]
        return ("", int(name)) if name.isdigit() else (name[0], int(name[1:]))

    def entry(square: int) -> str:
        return f"K{names[square]}" if state.kings >> square & 1 else names[square]

    fields = [_LETTERS[state.turn]]
    for player in PLAYERS:
        squares = sorted(highest_first(pieces_of(state, player)), key=file_then_number)
        fields.append(_LETTERS[player] + ",".join(map(entry, squares)))
    return ":".join(fields)
