"""Why a position cannot be used, as a reason code that a page can put into its own language.

A game refuses a position in English words alone, so the commonest are known by their patterns.
"""

from __future__ import annotations

import re
from contextlib import suppress
from typing import Any

from plyboard.apps.web.wording.names import seat_names
from plyboard.core import Item
from plyboard.errors import IllegalMoveError, PlyboardError
from plyboard.game.drafts import Draft, Drafter

_QUOTED_TEXT = re.compile(
    r"""\A(?:(?:bad|the) S?FEN4? (['"]).*?\1|(?:impossible|the) position): """
)
_PLAYER, _PIECE, _SQUARE = r"(?P<player>\w+)", r"(?P<piece>[\w' -]+?)", r"(?P<square>\w+)"
_KINGS = ["king", "general"]
_PATTERNS = (
    ("no-king", rf"{_PLAYER} has (?:no|0) (?P<piece>king)"),
    ("no-king", rf"{_PLAYER} needs one {_PIECE}, and has 0"),
    ("many-kings", rf"{_PLAYER} has (?:more than one|\d+) (?P<piece>king)"),
    ("many-kings", rf"{_PLAYER} needs one {_PIECE}, and has \d"),
    ("plays-kingless", rf"{_PLAYER} plays without a {_PIECE},"),
    ("no-royals", "no player has a royal piece"),
    ("empty-board", "the board is empty"),
    ("cannot-stand", rf"a (?P<piece>pawn) stands on a back rank, on {_SQUARE}"),
    ("cannot-stand", rf"the {_PIECE} on {_SQUARE} (?:would have promoted|is outside its zone)"),
    ("cannot-stand", rf"\w+'s (?P<piece>king) on {_SQUARE} is outside its area"),
    ("waits-in-check", rf"{_PLAYER}(?:, the side not to move, is in check| is in check, and)"),
    ("forbidden-check", rf"{_PLAYER} is in check, which no move"),
    ("too-many-pieces", r"a side has over \d+ pieces|\w+'s pieces could have over"),
    ("bad-score", r"a score of \d+ has already won|a match to \d+ cannot stand"),
    ("no-cube", "a last-off variant has no cube"),
    ("bad-crawford", "a Crawford game needs"),
)


def problem_of(error: PlyboardError, drafter: Drafter[Any], draft: Draft | None) -> dict[str, Any]:
    """An error's reason, its words without the text that it quotes, and what it is about."""
    message = _QUOTED_TEXT.sub("", str(error))
    problem: dict[str, Any] = {"reason": None, "message": message, "squares": []}
    for reason, pattern in _PATTERNS:
        if found := re.match(pattern, message):
            about = found.groupdict()
            squares = _squares(reason, about, drafter, draft) if draft else []
            return problem | about | {"reason": reason, "squares": squares}
    if isinstance(error, IllegalMoveError):
        squares = [coord for coords in error.squares.values() for coord in coords]
        return problem | {"reason": error.reason, "squares": squares}
    return problem


def _squares(reason: str, about: dict[str, str], drafter: Drafter[Any], draft: Draft) -> list[str]:
    """The square that an error names, or else those of the pieces that it speaks of."""
    if "square" in about:
        with suppress(PlyboardError):
            return [drafter.position.from_square(about["square"])]
    if reason not in ("many-kings", "plays-kingless", "waits-in-check", "forbidden-check"):
        return []
    seats = {name: seat for seat, name in seat_names(drafter.game).items()}
    owner = seats.get(about["player"], about["player"])
    kinds = [about["piece"]] if "piece" in about else _KINGS
    kings = [Item(kind, owner) for kind in kinds]
    return [coord for coord, piece in draft.pieces.items() if piece in kings]
