"""Setting up a user's game, through its position's `from_board` and `to_text`."""

from __future__ import annotations

import inspect
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

from plyboard.core import FrozenBoard
from plyboard.drawing import Look, board_svg
from plyboard.game.drafts import Draft, Drafter
from plyboard.game.options import create, option_names
from plyboard.rules import RandomSource

_SAMPLE_GAMES, _SAMPLE_PLIES = 4, 150
_MOST_KINDS = 200


class BoardDrafter(Drafter[Any]):
    """Its pieces are those of the position, and those that turn up in a few random games."""

    def options(self) -> dict[str, Any]:
        names = set(option_names(type(self.game))) - {"start", "seed", "chance"}
        return {name: value for name, value in self.game.options.items() if name in names}

    def pieces(self) -> Sequence[Any]:
        return self._pieces

    def draft(self) -> Draft:
        players, turn = self.position.players, self.position.turn
        return Draft(super().draft().pieces, turn if turn in players else players[0])

    def write(self, draft: Draft) -> str:
        return str(self._position_of(draft).to_text())

    def draw(self, draft: Draft, look: Look) -> str:
        with suppress(Exception):  # A draft that the game refuses is drawn as a plain board.
            return str(self._position_of(draft).svg(**look))
        return board_svg(self._board_of(draft), look, players=self.position.players)

    @cached_property
    def _pieces(self) -> list[Any]:
        own = [item for _, item in self.position.to_board().items()]
        common = list(dict.fromkeys(self._sample_items()))[:_MOST_KINDS]
        return list(dict.fromkeys([*common, *own]))

    def _sample_items(self) -> Iterator[Any]:
        seeded = {"seed": 0} if "seed" in option_names(type(self.game)) else {}
        start = create(type(self.game), self.options() | seeded).position
        for seed in range(_SAMPLE_GAMES):
            position, random = start, RandomSource(seed)
            for _ in range(_SAMPLE_PLIES):
                yield from (item for _, item in position.to_board().items())
                if position.status().is_over or not (moves := position.legal_moves()):
                    break
                position = position.after(random.choice(moves))

    def _board_of(self, draft: Draft) -> FrozenBoard[Any]:
        shape = self.position.to_board()
        return FrozenBoard(shape.rows, shape.cols, holes=shape.holes, items=draft.pieces)

    def _position_of(self, draft: Draft) -> Any:
        """`from_board` is given the turn, and those of the game's options that it names."""
        build = self.position.from_board
        known, wanted = self.options() | {"turn": draft.turn}, inspect.signature(build).parameters
        return build(self._board_of(draft), **{key: known[key] for key in known if key in wanted})
