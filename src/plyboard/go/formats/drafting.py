"""Setting up a Go position."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from plyboard.core import Item
from plyboard.drawing import Look
from plyboard.game.drafts import Draft, Drafter, Field, key_of
from plyboard.go.engine.state import Captures, new_state
from plyboard.go.notation.stones import read_setup
from plyboard.go.position.position import GoPosition
from plyboard.go.variants import BLACK, PLAYERS, WHITE
from plyboard.rules.library import state_of


class GoDrafter(Drafter[GoPosition]):
    """Any stones make a position, as in SGF: setting one down captures nothing."""

    kept_options = ("size", "rules", "komi", "ko", "suicide", "compensation")

    def pieces(self) -> Sequence[Item]:
        return [Item("stone", player) for player in PLAYERS]

    def draft(self) -> Draft:
        taken = self.position.captures
        return super().draft().with_values({key_of("prisoners", who): taken[who] for who in taken})

    def fields(self, draft: Draft) -> Sequence[Field]:
        return [Field("prisoners", 0, player) for player in PLAYERS]

    def write(self, draft: Draft) -> str:
        return self._position_of(draft).to_text()

    def draw(self, draft: Draft, look: Look) -> str:
        return self._position_of(draft).svg(**look)

    def _position_of(self, draft: Draft) -> GoPosition:
        own = state_of(self.position)
        colours = {coord: stone.owner for coord, stone in draft.pieces.items()}
        state = new_state(own.layout, own.rules, draft.turn, *read_setup(own.layout, colours))
        captures = Captures(draft.count("prisoners", BLACK), draft.count("prisoners", WHITE))
        return GoPosition(replace(state, captures=captures))
