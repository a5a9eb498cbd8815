"""The browser board in a notebook. Importing this module needs no optional dependency."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from plyboard.core.extras import require

if TYPE_CHECKING:
    from plyboard.apps.notebook.board_widget import BoardWidget
    from plyboard.apps.shared.players import Player
    from plyboard.game import Game
    from plyboard.records import Record

__all__ = ["widget"]


def widget(
    shown: Game[Any] | Record, /, *, players: Mapping[str, Player] | None = None, seconds: float = 1
) -> BoardWidget:
    """Return an interactive board for a notebook. It needs the `notebook` extra.

    Given a game, the board plays your moves in that game object. Given a record, it steps through
    the moves. `players` maps seats to computer players, as in `{"black": "medium"}`. `seconds` is
    their time for a move.
    """
    require("anywidget", "notebook")
    from plyboard.apps.notebook.board_widget import BoardWidget
    from plyboard.apps.web.host import BoardHost

    return BoardWidget(BoardHost(shown, players=players, seconds=seconds))
