"""Any game as an environment for reinforcement learning.

Importing this module needs no optional dependency.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from plyboard.apps.shared.loading import GameSource, class_and_options
from plyboard.core.extras import require

__all__ = ["env"]


def env(
    game: GameSource,
    /,
    *,
    max_plies: int = 1000,
    kinds: Sequence[str] | None = None,
    render_mode: str | None = None,
    **options: Any,
) -> Any:
    """Return a reinforcement-learning environment for a game. It needs the `rl` extra.

    It is a PettingZoo AEC environment, or a Gymnasium environment for a one-player game. An action
    picks one square, so a move may take several steps.

    The observation has a plane for each kind of item. The kinds are found by playing sample games.
    If those games do not show every kind, list the kinds in `kinds`.

    An episode is cut off after `max_plies`. `options` are the game's options.
    """
    require("pettingzoo", "rl")
    from plyboard.apps.learning.environments import MultiplayerEnv, SoloEnv
    from plyboard.apps.learning.episode import Episode

    episode = Episode(*class_and_options(game, options), max_plies, kinds)
    if len(episode.game.players) == 1:
        return SoloEnv(episode, render_mode)
    return MultiplayerEnv(episode, render_mode)
