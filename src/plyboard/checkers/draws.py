"""The draw rules, and the endings that must be won within some number of plies."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from plyboard.checkers.position import CheckersPosition
from plyboard.checkers.squares import squares_of
from plyboard.game import Ply

DRAW_RULES = {
    "repetition": 3,
    "king_moves": False,
    "lone_king": False,
    "one_piece_each": False,
    "endgame_limits": False,
}
SWITCHES = ("lone_king", "one_piece_each", "endgame_limits")

Plies = Sequence[Ply[CheckersPosition]]
Limit = Callable[[CheckersPosition], int]
"""The plies that a kind of ending may last without a capture; 0 for a position of another kind."""


def lone_king(position: CheckersPosition) -> int:
    """A king and up to two more pieces against a lone king."""
    return {1: 10, 2: 10, 3: 32}.get(_hunters(position).bit_count(), 0)


def _few_hunters(position: CheckersPosition) -> int:
    return 10 if 0 < _hunters(position).bit_count() < 3 else 0


def _three_kings(position: CheckersPosition) -> int:
    return 30 if (_hunters(position) & position._kings).bit_count() >= 3 else 0


def _long_diagonal(position: CheckersPosition) -> int:
    if (hunters := _hunters(position)).bit_count() != 3:
        return 0
    (lone,) = squares_of((position._us | position._them) ^ hunters)
    return 10 if sum(position._side.layout.places[lone]) == position.size - 1 else 0


def _kings_on_both_sides(position: CheckersPosition) -> int:
    if not (position._us & position._kings and position._them & position._kings):
        return 0
    return {4: 60, 5: 60, 6: 120, 7: 120}.get((position._us | position._them).bit_count(), 0)


def _hunters(position: CheckersPosition) -> int:
    """The pieces, among them a king, that face a lone king; else nothing."""
    us, them, kings = position._us, position._them, position._kings
    if not (us & kings and them & kings):
        return 0
    return them if us.bit_count() == 1 else us if them.bit_count() == 1 else 0


def has_run_out(limit: Limit, plies: Plies) -> bool:
    """Whether as many plies as an ending allows were played in it, with no capture."""
    count = limit(plies[-1].after) if plies else 0
    return (
        0 < count <= len(plies)
        and limit(plies[-count].before) == count  # This settles nearly every case at once.
        and all(ply.move and not ply.move._taken and limit(ply.before) for ply in plies[-count:])
    )


def is_past_endgame_limit(plies: Plies) -> bool:
    """Whether one of the endings of the Russian and Brazilian federations has run out."""
    if any(has_run_out(limit, plies) for limit in (_few_hunters, _three_kings, _long_diagonal)):
        return True
    if not has_run_out(_kings_on_both_sides, plies):
        return False
    now = plies[-1].after  # This clock is also restarted by a crowning.
    return plies[-_kings_on_both_sides(now)].before._kings.bit_count() == now._kings.bit_count()
