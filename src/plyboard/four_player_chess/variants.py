"""The three sets of rules as variants of the fairy engine, and the six ways to set the board up."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from plyboard.core import checks
from plyboard.core.tables import Table
from plyboard.fairy_chess import Piece, Variant
from plyboard.fairy_chess.placement import join
from plyboard.fairy_chess.tables import Tables

VORTEX, FFA, TEAMS = VARIANTS = ("4player@v1", "ffa", "teams")
PLAYERS = ("red", "blue", "yellow", "green")
SIDE = 14

SETUPS = {
    "modern": ("h1", "a7", "g14", "n8"),
    "classic": ("h1", "a8", "g14", "n7"),
    "by": ("h1", "a7", "h14", "n7"),
    "byg": ("h1", "a7", "h14", "n8"),
    "rg": ("g1", "a8", "g14", "n8"),
    VORTEX: ("h1", "a8", "h14", "n8"),
}
"""The squares of the kings. Each queen has the other middle square of her home line."""

_RULES: Mapping[str, Mapping[str, Any]] = {
    VORTEX: {"stalemate": "loss", "promotion": "QRBN"},
    FFA: {
        "promotion": "D",
        "promotion_ranks": 7,
        "pieces": {"D": Piece("promoted queen", "Q", symbol="queen")},
    },
    TEAMS: {"promotion": "QRBN", "promotion_ranks": 4},
}
_FILES = "abcdefghijklmn"
_NAMES = [file + str(rank) for rank in range(SIDE, 0, -1) for file in _FILES]
_CORNERS = [name for name in _NAMES if name[0] in "abclmn" and not 3 < int(name[1:]) < 12]


class FourTables(Tables):
    """The tables of one of the three, which exist once in a process."""

    def __reduce__(self) -> tuple[Any, ...]:
        return tables_of, (self.variant.name,)


def variant_name(name: object) -> str:
    """One of `VARIANTS`. Vortex also calls its own `4player`."""
    return VORTEX if name == "4player" else checks.one_of("variant", name, VARIANTS)


def tables_of(name: object) -> FourTables:
    """The tables of a variant."""
    return _TABLES[variant_name(name)]


def usual_setup(variant: str) -> str:
    """The set-up that a variant has unless another is asked for."""
    return VORTEX if variant == VORTEX else "modern"


def start_text(variant: str, setup: str) -> str:
    """The text of a set-up: a FEN for Vortex's rules, and a FEN4 for chess.com's."""
    cells = dict.fromkeys(_CORNERS, "X" if variant == VORTEX else "x")
    for at, letter in enumerate("RNBQQBNR"):
        file, rank = _FILES[at + 3], at + 4
        homes = (f"{file}1", f"a{rank}", f"{file}14", f"n{rank}")
        fronts = (f"{file}2", f"b{rank}", f"{file}13", f"m{rank}")
        for player, king, home, front in zip(PLAYERS, SETUPS[setup], homes, fronts, strict=True):
            cells[home] = player[0] + ("K" if home == king else letter)
            cells[front] = player[0] + "P"
    board = join([cells.get(name, "") for name in _NAMES], SIDE, ",")
    if variant == VORTEX:
        return f"{board} r KQKQKQKQ - 0 1"
    return f"R-0,0,0,0-1,1,1,1-1,1,1,1-0,0,0,0-0-{board}"


def _build(name: str) -> FourTables:
    variant = Variant(
        name=name,
        files=SIDE,
        ranks=SIDE,
        holes=_CORNERS,
        players=PLAYERS,
        start=start_text(VORTEX, usual_setup(name)),
        rules=("forced-promotion",),
        **_RULES[name],
    )
    return FourTables(variant, teams=name == TEAMS, corpses=name != VORTEX, lingers=name != VORTEX)


_TABLES = Table(_build)
