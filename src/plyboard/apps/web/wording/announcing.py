"""The plies that a player could miss, because they leave no trace on the board."""

from __future__ import annotations

from itertools import takewhile
from typing import Any

from plyboard.apps.web.wording.plies import outcome_of_pass
from plyboard.core.coords import is_coord
from plyboard.game import Game, Ply
from plyboard.game.game import timeline_of
from plyboard.rules import CHANCE

_MOST_PLIES_BACK = 40
_SHOWS_AS_DICE = "roll"


def unseen_plies(game: Game[Any]) -> list[Ply[Any]]:
    """Each opponent's last such ply, since the player to move last did anything."""
    latest_first = reversed(timeline_of(game).plies[-_MOST_PLIES_BACK:])
    by_players = (ply for ply in latest_first if ply.player not in (CHANCE, None))
    by_player: dict[str | None, Ply[Any]] = {}
    for ply in takewhile(lambda ply: ply.player != game.turn, by_players):
        if not _shows_on_the_board(ply):
            by_player.setdefault(ply.player, ply)
    return list(reversed(by_player.values()))


def _shows_on_the_board(ply: Ply[Any]) -> bool:
    if ply.action:
        return any(map(is_coord, ply.action.args))
    if outcome_of_pass(ply.before, ply.move):  # The ball is not where it was aimed.
        return False
    coords = ply.before.coords(ply.move)
    stays_in_place = len(coords) == 2 and coords[0] == coords[1]
    return (bool(coords) and not stays_in_place) or str(ply.move) == _SHOWS_AS_DICE
