"""Where the clicks of a move in the making can lead, worked out from the contract alone.

`clicked` holds the squares clicked so far. A `prefix`, such as `P@` for a pawn from the hand, keeps
only the moves whose plain spelling starts with it. Without one, no move comes from the hand.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property
from html import unescape
from typing import Any

from plyboard.core import FrozenBoard, Item
from plyboard.game import Game
from plyboard.rules import NextCoords, Position
from plyboard.rules.hooks import HOOKS, board_after_clicks

Clicks = tuple[str, ...]

_PIECE_IN_HAND = re.compile(r"""data-prefix=(["'])(?P<prefix>.+?)\1""")


class Routes:
    """The ways to click the legal moves of a game as it stands."""

    def __init__(self, game: Game[Any], prefix: str = "") -> None:
        self.game, self.prefix = game, prefix
        self.position: Position[Any] = game.position
        self._hooks = HOOKS[type(self.position)]

    @cached_property
    def moves(self) -> Sequence[Any]:
        """The legal moves of the piece that is picked from the hand, or else those on the board."""
        moves = self.game.legal_moves()
        if self.prefix:
            return [move for move in moves if str(move).startswith(self.prefix)]
        if in_hand := self._prefixes_in_hand(moves):
            return [move for move in moves if not str(move).startswith(in_hand)]
        return moves

    @cached_property
    def placements(self) -> dict[str, Any]:
        """The moves that are made by one click, by their squares."""
        routes = ((self.position.coords(move), move) for move in self.moves)
        return {route[0]: move for route, move in routes if len(route) == 1}

    @cached_property
    def moves_pieces(self) -> bool:
        """Whether some move goes from one square to another."""
        return any(len(self.position.coords(move)) > 1 for move in self.moves)

    def onward(self, clicked: Clicks) -> NextCoords[Any]:
        """The squares that may be clicked next, and the moves that a button may complete.

        A click on the picked piece puts it down, so a move that would end there needs a button.
        """
        coords, moves = self._next(clicked)
        picked = self.picked(clicked)
        if picked is None or picked not in coords:
            return NextCoords(coords, moves)
        staying = self._next((*clicked, picked))
        if not staying.coords:
            coords = tuple(coord for coord in coords if coord != picked)
        return NextCoords(coords, (*moves, *staying.moves))

    def completed(self, clicked: Clicks) -> object:
        """The move that some clicks make with nothing left to choose, or `None`."""
        coords, moves = self._next(clicked)
        return moves[0] if clicked and len(moves) == 1 and not coords else None

    def leads_anywhere(self, clicked: Clicks) -> bool:
        """Whether some clicks are a legal move, or the beginning of one."""
        return any(self._next(clicked))

    def picked(self, clicked: Clicks) -> str | None:
        """The square on which the picture shows the picked piece."""
        index = self._hooks.picked_at(self.position, clicked)
        return None if index is None else clicked[index]

    def put_down(self, clicked: Clicks) -> Clicks:
        """The clicks without those of the picked piece."""
        while (index := self._hooks.picked_at(self.position, clicked)) is not None:
            clicked = clicked[:index]
        return clicked

    def is_under_way(self, clicked: Clicks) -> bool:
        """Whether the picked piece has gone a part of its way, as in a chain of captures."""
        return len(clicked) > len(self.put_down(clicked)) + 1

    def clicks_to(self, clicked: Clicks, target: str) -> Clicks:
        """The clicks that take the picked piece to a square. The game refuses it in its words."""
        return self._hooks.clicks_to(self.position, clicked, target)

    def board(self, clicked: Clicks) -> FrozenBoard[Any]:
        """The board as the picture shows it after some clicks."""
        half_played = board_after_clicks(self.position, clicked) if clicked else None
        return self.game.board if half_played is None else half_played

    def _next(self, clicked: Clicks) -> NextCoords[Any]:
        return self._hooks.next_coords(self.position, clicked, self.moves)

    def _prefixes_in_hand(self, moves: Sequence[Any]) -> tuple[str, ...]:
        """Only a game's picture tells of its hands. It is drawn only if a move could be a drop."""
        if not any(map(self._may_be_drop, moves)):
            return ()
        found = _PIECE_IN_HAND.finditer(self.game.svg())
        return tuple(unescape(each["prefix"]) for each in found)

    def _may_be_drop(self, move: object) -> bool:
        """Whether a move has one square, and more in its spelling than that square."""
        match self.position.coords(move):
            case [coord]:
                return str(move) not in (coord, self.position.to_square(coord))
        return False


def owner_of(item: object) -> str | None:
    """Whose an item is. A board may also hold plain values, which are nobody's."""
    return item.owner if isinstance(item, Item) else None


def name_of(item: object) -> str:
    """What an item is called."""
    return item.name if isinstance(item, Item) else str(item)
