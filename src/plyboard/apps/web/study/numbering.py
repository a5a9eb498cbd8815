"""Which turn of which player a ply belongs to, and what number a move list gives it."""

from __future__ import annotations

from typing import Any, NamedTuple

from plyboard.apps.shared.titles import variant_of
from plyboard.game import Game, Ply
from plyboard.game.game import timeline_of
from plyboard.rules import CHANCE

_COUNT_EACH_MOVE = ("go", "shogi", "minishogi", "taikyoku")


def only_rolls(ply: Ply[Any]) -> bool:
    """Whether a ply is a player's throw of the dice, for which the list shows what came up."""
    return ply.player != CHANCE and ply.after.turn == CHANCE and str(ply.move) == "roll"


class Count(NamedTuple):
    """How far the numbering of a line has come."""

    round: int
    """The game of a match, from 1."""
    number: int
    """That of the latest turn, or before the first turn, that which it will get."""
    seat: int | None = None
    """Whose turn that was, as an index of the players."""
    has_thrown: bool = False
    """Whether that player has just thrown the dice, so that the roll which follows is theirs."""

    def next_round(self) -> Count:
        """The count at the start of the next game of a match."""
        return Count(self.round + 1, 1)


class Numbering:
    """The custom of one game: a number for each move, or one for a turn of every player."""

    def __init__(self, game: Game[Any]) -> None:
        start = timeline_of(game).start
        self._players = game.players
        names = (getattr(game, "name", None), variant_of(game))
        self.counts_each_move = len(self._players) == 1 or any(
            name in _COUNT_EACH_MOVE for name in names
        )
        given = getattr(start, "fullmove_number", 1)
        number = given if isinstance(given, int) else 1
        if self.counts_each_move and number > 1 and start.turn in self._players:
            number = (number - 1) * len(self._players) + self._players.index(start.turn) + 1
        self.start = Count(1, number)

    def after(self, count: Count, ply: Ply[Any]) -> Count:
        """The count once a move or a roll has been made."""
        is_own_roll = count.has_thrown and ply.player == CHANCE
        seat = count.seat if is_own_roll else self._seat_of(ply)
        if seat is None:
            return count
        takes_a_number = count.seat is not None and (
            seat < count.seat or (self.counts_each_move and ply.player != CHANCE)
        )
        return Count(count.round, count.number + takes_a_number, seat, only_rolls(ply))

    def _seat_of(self, ply: Ply[Any]) -> int | None:
        """A roll that nobody threw is of who uses it, and a double's answer is of the doubler."""
        if ply.player == CHANCE:
            owners = [ply.after.turn]
        else:
            owners = [getattr(ply.before, "on_roll", None), ply.player, ply.before.turn]
        return next((self._players.index(each) for each in owners if each in self._players), None)
