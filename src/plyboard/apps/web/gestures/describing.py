"""The part of a reply that the pointer and the animations need."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from plyboard.apps.web.gestures import motion
from plyboard.apps.web.gestures.ghost import ghost
from plyboard.apps.web.gestures.routes import Clicks, Routes, name_of, owner_of
from plyboard.game import Game
from plyboard.game.game import timeline_of

_LARGE_BOARD = 14
_MANY_KINDS = 12


def describe_gestures(
    game: Game[Any],
    clicked: Sequence[str],
    prefix: str,
    look: Mapping[str, Any],
    *,
    can_move: bool,
    wants_motion: bool,
) -> dict[str, Any]:
    """The keys of `StageState` in `stage-types.js`."""
    routes, clicks = Routes(game, prefix), tuple(clicked)
    start = timeline_of(game).start.to_board()  # So no tool comes or goes during a game.
    is_large = min(start.rows, start.cols) >= _LARGE_BOARD
    # These pictures are of other positions, so nothing that is drawn on this one belongs in them.
    kept = ("flipped", "theme", "view", *game.picture_options)
    plain_look = {key: value for key, value in look.items() if key in kept}
    return {
        "is_large": is_large,
        "has_search": is_large and len({name_of(item) for _, item in start.items()}) >= _MANY_KINDS,
        "picked": routes.picked(clicks),
        "is_whole": routes.completed(clicks) is not None,
        "is_under_way": routes.is_under_way(clicks),
        "draggable": _draggable(Routes(game), clicks, is_large=is_large) if can_move else [],
        "ghost": ghost(routes, plain_look) if can_move else None,
        "steps": list(motion.steps(game.position, clicks).values()),
        "motion": motion.last_motion(game, plain_look, with_pictures=wants_motion and not clicks),
    }


def _draggable(routes: Routes, clicked: Clicks, *, is_large: bool) -> list[str]:
    """The squares whose pieces follow the pointer.

    So do the mover's pieces that have no move, to be told why. A large board is crowded with those,
    and needs them to be scrolled by.
    """
    if not routes.moves_pieces:
        return []
    board = routes.board(clicked)
    origins = routes.onward(routes.put_down(clicked)).coords
    free = [coord for coord in (*origins, routes.picked(clicked)) if coord and board[coord]]
    owners = () if is_large else {owner_of(board[coord]) for coord in free}
    stuck = [coord for coord, item in board.items() if owner_of(item) in owners]
    return list(dict.fromkeys([*free, *stuck]))
