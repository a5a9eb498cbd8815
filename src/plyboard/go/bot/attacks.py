"""The moves with which the computer goes about capturing stones that it holds dead."""

from __future__ import annotations

from plyboard.core.bits import lowest_first
from plyboard.go.bot.board import PlayoutBoard
from plyboard.go.engine.state import State, empty_points


def sensible_points(board: PlayoutBoard, points: int) -> int:
    """Those of the points on which a stone fills no eye and wastes no group."""
    return sum(
        1 << at
        for at in lowest_first(points)
        if board.is_sensible(at) and not board.is_eye_of_one_group(at)
    )


def attacking_points(state: State, points: int, targets: int) -> int:
    """Those of the points on which the mover brings the capture of these stones nearer."""
    liberties, attackers = _siege(state, targets)
    # While no liberty can be filled, the groups that would fill them are strengthened.
    return points & liberties or points & state.layout.around(attackers)


def beyond_attack(state: State, targets: int) -> int:
    """Those of the opponent's stones against which the mover has no sensible move, as in a seki."""
    layout, board = state.layout, PlayoutBoard(state)
    liberties, attackers = _siege(state, targets)
    # A sacrifice kills from inside an eye. A group that touches living stones is not inside one.
    outside = layout.flood(layout.around(state.them & ~targets) & attackers, attackers)
    extensions = lowest_first(layout.around(outside) & liberties)
    wasteful = sum(1 << at for at in extensions if board.liberties_after(at) == 1)
    points = sensible_points(board, empty_points(state) & ~wasteful)
    # Stones that share a liberty or an attacker stand or fall together.
    fights = (fight & targets for fight in layout.regions(targets | liberties | attackers))
    return sum(stones for stones in fights if not attacking_points(state, points, stones))


def _siege(state: State, targets: int) -> tuple[int, int]:
    """The liberties of some of the opponent's stones, and the mover's groups that share them."""
    layout = state.layout
    liberties = layout.around(targets) & empty_points(state)
    return liberties, layout.flood(layout.around(liberties) & state.us, state.us)
