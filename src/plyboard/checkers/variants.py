"""The variants, as data."""

from collections.abc import Mapping
from dataclasses import dataclass, field

PLAYERS = ("white", "black")

MIN_SIZE = 6
MAX_SIZE = 12
"""The most squares along one side of a board."""

DRAW_RULES = {
    "repetition": 3,
    "king_moves": False,
    "lone_king": False,
    "one_piece_each": False,
    "endgame_limits": False,
}
"""The draw rules, as they stand where a variant says nothing else."""
DRAW_SWITCHES = ("lone_king", "one_piece_each", "endgame_limits")
"""The draw rules that are on or off, and take no count."""


@dataclass(frozen=True)
class Variant:
    """One set of rules. The defaults are those that most variants have."""

    name: str
    game_type: int
    """Its number in PDN."""
    size: int = 8
    players: tuple[str, str] = PLAYERS
    """In the order of their first moves."""
    diagonal: bool = True
    """Whether play is on the dark diagonals, or else along ranks and files."""
    captures_backwards: bool = True
    flying_kings: bool = True
    takes_most: bool = True
    """Whether the capture that takes the most pieces is compulsory."""
    removes_at_once: bool = False
    """Whether a captured piece leaves as it is jumped, or else when the move ends."""
    crowns_in_passing: bool = False
    """Whether a man that touches the far row in mid-capture goes on as a king."""
    numbered: bool = False
    """Whether squares are written as numbers, or else as in chess."""
    capture_sign: str = "x"
    counts_in_twos: bool = False
    """Whether a win is written 2-0, or else 1-0."""
    draw_rules: Mapping[str, int | bool] = field(default_factory=dict, hash=False)
    """The draw rules that are on by default, beside repetition."""


VARIANTS = {
    variant.name: variant
    for variant in (
        Variant(
            "international",
            game_type=20,
            size=10,
            numbered=True,
            counts_in_twos=True,
            draw_rules={"king_moves": 50, "lone_king": True},
        ),
        Variant(
            "turkish",
            game_type=30,
            diagonal=False,
            captures_backwards=False,
            removes_at_once=True,
            draw_rules={"one_piece_each": True},
        ),
        Variant(
            "american",
            game_type=21,
            players=("black", "white"),
            captures_backwards=False,
            flying_kings=False,
            takes_most=False,
            numbered=True,
            draw_rules={"king_moves": 80},
        ),
        Variant(
            "russian",
            game_type=25,
            takes_most=False,
            crowns_in_passing=True,
            capture_sign=":",
            draw_rules={"king_moves": 30},
        ),
        Variant("brazilian", game_type=26, draw_rules={"king_moves": 30}),
        Variant(
            "canadian",
            game_type=27,
            size=12,
            numbered=True,
            counts_in_twos=True,
            draw_rules={"king_moves": 50, "lone_king": True},
        ),
    )
}
