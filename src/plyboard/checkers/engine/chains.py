"""The search for chains of jumps, which serves every capture that the tables do not hold."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from operator import itemgetter

from plyboard.checkers.engine.move import CheckersMove, Route, new_move
from plyboard.checkers.engine.sides import Rays
from plyboard.checkers.engine.state import State
from plyboard.errors import PlyboardError

MAX_JUMPS = 200_000
"""The most distinct jumps that are searched to list the captures of one position."""

Label = Callable[[Route], Hashable]
"""What tells routes apart, where they meet with the same pieces taken."""
_BY_START: Label = itemgetter(0)


class ChainSearch:
    """A search for the complete captures of some of the mover's pieces, long and short.

    A king can take the same pieces by millions of routes. So where routes meet with the same
    pieces taken, only the first goes on, unless `label` tells them apart. A route is cut off after
    `most_jumps`.
    """

    __slots__ = ("_label", "_most_jumps", "_removes_at_once", "_seen", "_side", "_them", "found")

    def __init__(
        self, state: State, pieces: int, label: Label = _BY_START, most_jumps: int = MAX_JUMPS
    ) -> None:
        self._side = side = state.side
        self._them = them = state.them
        self._removes_at_once = side.layout.variant.removes_at_once
        self._label = label
        self._most_jumps = most_jumps
        self._seen: set[Hashable] = set()
        self.found: list[tuple[Route, int]] = []
        """Each route, and the bits of the pieces that it takes."""
        occupied = state.us | them
        while pieces:  # This is `highest_first`, written out for the sake of move generation.
            start = pieces.bit_length() - 1
            bit = 1 << start
            pieces ^= bit
            rays = side.king_rays if bit & state.kings else side.man_rays
            self._extend(rays, (start,), them, occupied ^ bit, 0)

    def _extend(self, rays: Rays, route: Route, enemies: int, occupied: int, back: int) -> bool:
        """Follow every jump from the end of a route, and tell whether there is one.

        `enemies` are the pieces that are not taken yet. `back` is the direction that the piece
        came from, into which it may not turn.
        """
        if len(route) > self._most_jumps:
            return False
        can_jump = False
        for direction, ray, reaches in rays[route[-1]]:
            if direction == back or not ray & enemies:
                continue
            _, victim, landings = reaches[occupied & ray]
            if not victim & enemies:
                continue
            can_jump, survivors = True, enemies ^ victim
            # The first two jumps are too few to be worth remembering.
            if len(route) > 2 and self._is_seen((self._label(route), survivors, victim, direction)):
                continue
            blockers = occupied ^ victim if self._removes_at_once else occupied
            crowning, goes_on = self._side.crowns_in_passing, False
            for landing in landings:
                onward = self._side.king_rays if crowning and crowning >> landing & 1 else rays
                goes_on |= self._extend(onward, (*route, landing), survivors, blockers, -direction)
            if not goes_on:  # A king may stop only if it can go on from none of the landings.
                taken = self._them ^ survivors
                for landing in landings:
                    self.found.append(((*route, landing), taken))
        return can_jump

    def _is_seen(self, jump: Hashable) -> bool:
        """Whether a jump was followed before. From now on it has been."""
        if jump in self._seen:
            return True
        if len(self._seen) >= MAX_JUMPS:
            raise PlyboardError(
                f"the position's captures are over the limit of {MAX_JUMPS:,} jumps"
            )
        self._seen.add(jump)
        return False


def chains(
    state: State, pieces: int, label: Label = _BY_START, most_jumps: int = MAX_JUMPS
) -> list[CheckersMove]:
    """The captures that a `ChainSearch` finds, as moves. Only the mover's pieces are tried."""
    search = ChainSearch(state, pieces & state.us, label, most_jumps)
    return [new_move(state.layout, route, taken) for route, taken in search.found]


def every_chain(state: State, pieces: int) -> list[CheckersMove]:
    """The complete captures of some pieces, once for each route."""
    return chains(state, pieces, label=lambda route: route)


def chains_from(state: State, beginning: Route) -> list[CheckersMove]:
    """Complete captures that begin with some squares: each move, by each next landing."""
    length = len(beginning)

    def up_to_next_landing(route: Route) -> Route | None:
        is_on_course = route[:length] == beginning[: len(route)]
        return route[: length + 1] if is_on_course else None

    found = chains(state, 1 << beginning[0], up_to_next_landing)
    return [move for move in found if move.route[:length] == beginning]


def chains_through(state: State, squares: Route) -> list[CheckersMove]:
    """Complete captures from the first square to the last that land on the others in order."""
    start, *stops, end = squares

    def stops_made(route: Route) -> int:
        count = 0
        for landing in route[1:]:
            if count < len(stops) and landing == stops[count]:
                count += 1
        return count

    return [
        move
        for move in chains(state, 1 << start, stops_made)
        if move.end == end and stops_made(move.route[:-1]) == len(stops)
    ]
