"""What the move list of a game and that of a record have in common.

An entry is the `Entry` of `study-types.js`.
"""

from __future__ import annotations

from typing import Any

from plyboard.apps.web.study.numbering import Count
from plyboard.game import Game, Ply
from plyboard.game.library import round_end
from plyboard.game.view import status_data
from plyboard.rules import CHANCE

Entry = dict[str, Any]


def turn_fields(ply: Ply[Any], count: Count) -> Entry:
    """Where in the columns a move or a roll stands, given the count after it."""
    fields: Entry = {"round": count.round, "number": count.number, "seat": count.seat or 0}
    return fields | {"is_roll": True} if ply.player == CHANCE else fields


def round_fields(game: Game[Any]) -> Entry:
    """How a game of a match has ended, if the game's last move or action has ended one."""
    end = round_end(game)
    return {} if end is None else {"round_end": status_data(end.status())}
