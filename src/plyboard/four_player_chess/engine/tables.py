"""The three sets of rules, compiled for the fairy engine."""

from functools import partial
from typing import Any

from plyboard.core.tables import Table
from plyboard.fairy_chess.engine.guards import Threat
from plyboard.fairy_chess.engine.rulebook import ExtraRules
from plyboard.fairy_chess.engine.tables import Tables as FairyTables
from plyboard.fairy_chess.variants.definition import Definition
from plyboard.four_player_chess.variants import TEAMS, VORTEX, definition, variant_name


class Tables(FairyTables):
    """The tables of one of the three. They exist once in a process, so they pickle by name."""

    def __init__(self, variant: Definition, extra: ExtraRules) -> None:
        super().__init__(variant, extra)
        # By a player's seat, all the other seats.
        self.others = [[other for other in self.seats if other != seat] for seat in self.seats]
        # By a player's seat, and then their king's square.
        self.lines_to_king = [Table(partial(self._lines_to_king, seat)) for seat in self.seats]
        # The codes of the living men of which one is always enough material, the commonest first.
        self.enough_to_mate = [
            army[letter].code for letter in "PRQD" for army in self.armies if letter in army
        ]

    def __reduce__(self) -> tuple[Any, ...]:
        return tables_named, (self.variant.name,)

    def _lines_to_king(self, seat: int, king: int) -> dict[int, Threat]:
        """For each square that a check could come from or through, the start of its line.

        With the pieces of chess no square is on two lines, and none is lame or hops.
        """
        guard = self.guards[seat][king]
        return {
            threat.square: nearest
            for nearest in (*guard.leaps, *guard.lines)
            for threat in nearest.line()
        }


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
    return Tables(definition(variant), extra)


_TABLES = Table(_build)
