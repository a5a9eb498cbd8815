"""What a chess record's result means, where the moves do not end the game by themselves."""

from collections.abc import Sequence

from plyboard.chess.engine.state import State, has_insufficient_material, repetition_key
from plyboard.chess.variants import DRAW_RULES

RESULTS = {"white": "1-0", "black": "0-1", None: "1/2-1/2"}
"""By winner."""


def why_drawn(states: Sequence[State]) -> str:
    """The draw rule that applies to the last of a game's states, or else `agreement`."""
    last = states[-1]
    if has_insufficient_material(last):
        return "insufficient-material"
    if last.halfmove_clock >= DRAW_RULES["half_moves"]:
        return "fifty-move"
    keys = [repetition_key(state) for state in states[-last.halfmove_clock - 1 :]]
    return "repetition" if keys.count(keys[-1]) >= DRAW_RULES["repetition"] else "agreement"
