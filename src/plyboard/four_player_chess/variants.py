"""The three sets of rules, the six ways to set the board up, and the awards of free-for-all."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from plyboard.core import checks
from plyboard.core.run_length import EMPTY, write_rank
from plyboard.fairy_chess.variants.definition import COLOURS, Definition
from plyboard.fairy_chess.variants.pieces import Piece

MAX_AWARD = 1000
"""The largest number of points in the `scoring` option."""

VORTEX, FFA, TEAMS = VARIANTS = ("4player@v1", "ffa", "teams")
PLAYERS = COLOURS
SIDE = 14
PROMOTED_QUEEN = "D"
"""The letter of what a pawn becomes in free-for-all, which is worth less than a queen."""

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
        "promotion": PROMOTED_QUEEN,
        "promotion_ranks": 7,
        "pieces": {PROMOTED_QUEEN: Piece("promoted queen", "Q", symbol="queen")},
    },
    TEAMS: {"promotion": "QRBN", "promotion_ranks": 4},
}
_FILES = "abcdefghijklmn"
_CORNERS = [f"{file}{rank}" for rank in (14, 13, 12, 3, 2, 1) for file in "abclmn"]
_HOME_FILES, _HOME_RANKS = "defghijk", range(4, 12)


class Scoring(NamedTuple):
    """The awards on which chess.com's games and its help pages differ. `None` asks for a share."""

    double_check: int = 1
    triple_check: int = 5
    double_check_without_queen: int = 1
    triple_check_without_queen: int = 5
    walking_stalemate: int | None = None
    draw: int | None = None


_SHARED_AWARDS = ("walking_stalemate", "draw")
_SCORINGS = {
    "observed": Scoring(),
    "help-pages": Scoring(
        double_check_without_queen=5, triple_check_without_queen=20, walking_stalemate=10, draw=10
    ),
}


def read_scoring(given: object) -> Scoring:
    """The `scoring` option: a preset's name, or a mapping that changes some of the awards."""
    if given is None:
        return _SCORINGS["observed"]
    if isinstance(given, str):
        return _SCORINGS[checks.one_of("scoring", given, _SCORINGS)]
    awards = checks.mapping("scoring", given, Scoring._fields)
    for name, points in awards.items():
        asks_for_a_share = points is None and name in _SHARED_AWARDS
        if not asks_for_a_share:
            checks.whole_number(name, points, 0, MAX_AWARD)
    return Scoring(**awards)


def variant_name(name: object) -> str:
    """One of `VARIANTS`. Vortex also calls its own `4player`."""
    return VORTEX if name == "4player" else checks.one_of("variant", name, VARIANTS)


def definition(variant: str) -> Definition:
    """As much of a variant as the fairy engine takes as data."""
    return Definition(
        name=variant,
        files=SIDE,
        ranks=SIDE,
        holes=_CORNERS,
        players=PLAYERS,
        start=start_text(VORTEX, usual_setup(variant)),
        rules=("forced-promotion",),
        **_RULES[variant],
    )


def usual_setup(variant: str) -> str:
    """The set-up that a variant has unless another is asked for."""
    return VORTEX if variant == VORTEX else "modern"


def start_text(variant: str, setup: str) -> str:
    """The text of a set-up: a FEN for Vortex's rules, and a FEN4 for chess.com's."""
    if variant == VORTEX:
        return f"{start_board(setup, hole='X')} r KQKQKQKQ - 0 1"
    return first_turn_fen4("R", start_board(setup, hole="x"))


def first_turn_fen4(turn: str, board: str) -> str:
    """The FEN4 of a board on which everyone is alive, may castle and has no points."""
    return f"{turn}-0,0,0,0-1,1,1,1-1,1,1,1-0,0,0,0-0-{board}"


def start_board(setup: str, hole: str) -> str:
    """The ranks of a set-up, with `hole` on the squares of the corners."""
    cells = dict.fromkeys(_CORNERS, hole)
    for letter, file, rank in zip("RNBQQBNR", _HOME_FILES, _HOME_RANKS, strict=True):
        homes = (f"{file}1", f"a{rank}", f"{file}14", f"n{rank}")
        fronts = (f"{file}2", f"b{rank}", f"{file}13", f"m{rank}")
        for player, king, home, front in zip(PLAYERS, SETUPS[setup], homes, fronts, strict=True):
            cells[home] = player[0] + ("K" if home == king else letter)
            cells[front] = player[0] + "P"
    return "/".join(
        write_rank([cells.get(f"{file}{rank}", EMPTY) for file in _FILES], ",")
        for rank in range(SIDE, 0, -1)
    )
