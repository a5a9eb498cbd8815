"""PDN's `GameType`, such as `20` or `20,W,10,10,N2,0`: rules, starter, board and notation."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import lru_cache
from string import ascii_lowercase

from plyboard.checkers.engine.squares import Layout, layout_of
from plyboard.checkers.notation.naming import Renaming
from plyboard.checkers.variants import MAX_SIZE, MIN_SIZE, VARIANTS
from plyboard.core.checks import brief, listed
from plyboard.errors import ParseError

_VARIANTS = {str(variant.game_type): name for name, variant in VARIANTS.items()}
_OTHER_GAMES = {
    "0": "chess",
    "1": "Chinese chess",
    "22": "Italian draughts",
    "23": "pool checkers",
    "24": "Spanish draughts",
    "28": "Portuguese draughts",
    "29": "Czech draughts",
    "31": "Thai draughts",
    "40": "Frisian draughts",
    "41": "Spantsiretti draughts",
    "50": "Othello",
}
_SIZES = [str(size) for size in range(MIN_SIZE, MAX_SIZE + 1, 2)]
_STARTERS = {"W": "white", "B": "black"}
_BOTTOM_LEFT, _BOTTOM_RIGHT, _TOP_LEFT, _TOP_RIGHT = range(4)
_FULL_FORM = re.compile(
    r"[0-9]+,(?P<starter>[WB]),(?P<width>[0-9]+),(?P<height>[0-9]+),"
    r"(?P<notation>[ANS])(?P<corner>[0-3])(?:,(?P<inverted>[01]))?"
)


@dataclass(frozen=True)
class GameType:
    """All that the tag says. Its `str` is the tag, which is the number alone where that will do."""

    layout: Layout
    starter: str
    """The colour that moves first, from whose seat the last two fields are seen."""
    notation: str
    """`N` for numbers, `A` for letters and ranks, or `S` for the short form of those."""
    corner: int
    """Where square 1 or a1 is."""
    is_inverted: bool = False
    """Whether the bottom left square is not played on. Such a board is a mirror image of ours."""

    @property
    def variant(self) -> str:
        """The name of the rules."""
        return self.layout.variant.name

    def naming(self) -> Renaming:
        """The squares as this type names them. A notation that we lack raises `ParseError`."""
        return _naming(self)

    def __str__(self) -> str:
        number, size = self.layout.variant.game_type, self.layout.size
        if self == usual(self.variant):
            return str(number)
        notation = f"{self.notation}{self.corner},{self.is_inverted:d}"
        return f"{number},{self.starter[0].upper()},{size},{size},{notation}"


@lru_cache
def usual(variant: str, size: int | None = None) -> GameType:
    """The type that names squares as our games do."""
    layout = layout_of(variant, size)
    starter = layout.variant.players[0]
    if not layout.numbered:
        return GameType(layout, starter, "A", _BOTTOM_LEFT)
    return GameType(layout, starter, "N", _TOP_LEFT if starter == "white" else _BOTTOM_RIGHT)


def american_in_letters(size: int) -> GameType:
    """American checkers as some servers write it, with Black, who starts, on the first ranks."""
    return GameType(layout_of("american", size), "black", "A", _BOTTOM_LEFT)


def variant_of(tag: str) -> str:
    """The variant of a tag's number. Any other game raises `ParseError`."""
    number = tag.partition(",")[0].strip()
    if number in _VARIANTS:
        return _VARIANTS[number]
    game = f" ({_OTHER_GAMES[number]})" if number in _OTHER_GAMES else ""
    known = listed(f"{number} ({name})" for number, name in _VARIANTS.items())
    raise ParseError(f"the GameType {brief(tag)} is not supported{game}, only {known}")


def parse(tag: str) -> GameType | None:
    """The type of a tag, or `None` if what follows its number cannot be read.

    A game or a board that we cannot play raises `ParseError`.
    """
    variant = variant_of(tag)
    if "," not in tag:
        return usual(variant)
    fields = _FULL_FORM.fullmatch("".join(tag.upper().split()))
    if not fields:
        return None
    if fields["width"] != fields["height"] or fields["width"] not in _SIZES:
        boards = listed(f"{size}x{size}" for size in _SIZES)
        raise ParseError(f"the board of the GameType {brief(tag)} is not supported, only {boards}")
    return GameType(
        layout_of(variant, int(fields["width"])),
        _STARTERS[fields["starter"]],
        fields["notation"],
        int(fields["corner"]),
        is_inverted=fields["inverted"] == "1",
    )


@lru_cache
def _naming(game_type: GameType) -> Renaming:
    layout, tag = game_type.layout, brief(str(game_type))
    if game_type.notation == "S":
        raise ParseError(f"the short notation of the GameType {tag} is not supported")
    if game_type.notation == "N" and not layout.variant.diagonal:
        raise ParseError(f"the GameType {tag} is not supported: Turkish squares have no numbers")
    return Renaming(layout, {square: _name(game_type, square) for square in layout.places})


def _name(game_type: GameType, square: int) -> str:
    """A square's name, counted along the rows from the type's corner."""
    layout = game_type.layout
    last = layout.size - 1
    row, col = layout.places[square]
    # These two start as the distances from the starter's bottom left corner.
    rank, file = (row, last - col) if game_type.starter == "white" else (last - row, col)
    if game_type.is_inverted and layout.variant.diagonal:
        file = last - file
    if game_type.corner in (_TOP_LEFT, _TOP_RIGHT):
        rank = last - rank
    if game_type.corner in (_BOTTOM_RIGHT, _TOP_RIGHT):
        file = last - file
    if game_type.notation == "N":
        return str((rank * layout.size + file) // 2 + 1)
    return f"{ascii_lowercase[file]}{rank + 1}"
