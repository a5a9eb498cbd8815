"""The part of a reply that the pointer and the animations need."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from plyboard.game import Game


def describe_gestures(
    game: Game[Any], clicked: Sequence[str], prefix: str, *, can_move: bool
) -> dict[str, Any]:
    """The keys of `StageState` in `stage-types.js`."""
    return {}
