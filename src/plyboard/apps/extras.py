"""The entry points that need an optional dependency. Importing this module needs none."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from plyboard.apps.loading import GameSource, game_class, require

if TYPE_CHECKING:
    from plyboard.apps.players import Player
    from plyboard.apps.web.notebook import BoardWidget
    from plyboard.game import Game
    from plyboard.records import Record


def widget(
    shown: Game[Any] | Record, /, *, players: Mapping[str, Player] | None = None, seconds: float = 1
) -> BoardWidget:
    """A board in a notebook: play on it and the game follows, or step through a record.

    `players` seats computers, as in `{"black": "medium"}`. It needs the `notebook` extra.
    """
    require("anywidget", "notebook")
    from plyboard.apps.web.host import BoardHost
    from plyboard.apps.web.notebook import BoardWidget

    return BoardWidget(BoardHost(shown, players=players, seconds=seconds))


def env(
    game: GameSource,
    /,
    *,
    max_plies: int = 1000,
    kinds: Sequence[str] | None = None,
    render_mode: str | None = None,
    **options: Any,
) -> Any:
    """A PettingZoo AEC environment of a game, or a Gymnasium one if it is for one player.

    An action picks one square, so a move may take several steps. `kinds` names the items that
    get a plane each, where sample games do not show them all. It needs the `rl` extra.
    """
    require("pettingzoo", "rl")
    from plyboard.apps.learning.environments import MultiplayerEnv, SoloEnv
    from plyboard.apps.learning.episode import Episode

    episode = Episode(game_class(game), options, max_plies, kinds)
    return (SoloEnv if len(episode.game.players) == 1 else MultiplayerEnv)(episode, render_mode)
