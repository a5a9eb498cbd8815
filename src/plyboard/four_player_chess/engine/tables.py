"""The three sets of rules, compiled for the fairy engine."""

from typing import Any

from plyboard.core.tables import Table
from plyboard.fairy_chess.engine.rulebook import ExtraRules
from plyboard.fairy_chess.engine.tables import Tables
from plyboard.four_player_chess.variants import TEAMS, VORTEX, definition, variant_name


class _SharedTables(Tables):
    """The tables of one of the three. They exist once in a process, so they pickle by name."""

    def __reduce__(self) -> tuple[Any, ...]:
        return tables_named, (self.variant.name,)


def tables_named(variant: object) -> Tables:
    """The tables of a variant."""
    return _TABLES[variant_name(variant)]


def _build(variant: str) -> Tables:
    is_chess_com = variant != VORTEX
    extra = ExtraRules(
        teams=variant == TEAMS,
        dead_pieces_stay=is_chess_com,
        en_passant_lasts=is_chess_com,
        default_promotion="Q",
    )
    return _SharedTables(definition(variant), extra)


_TABLES = Table(_build)
