"""Move generation."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from operator import itemgetter
from typing import TYPE_CHECKING

from plyboard.checkers.move import CheckersMove, Route
from plyboard.checkers.sides import Moves, Rays
from plyboard.errors import PlyboardError

if TYPE_CHECKING:
    from plyboard.checkers.position import CheckersPosition

MAX_JUMPS = 200_000
"""The most different jumps that are followed to list the captures of one position."""
MAX_CAPTURES = 1000
"""The most distinct legal captures that one position may have."""

Label = Callable[[Route], Hashable]
_ORIGIN: Label = itemgetter(0)


def generate(position: CheckersPosition) -> Moves:
    """The distinct legal moves. All else waits on this, so its loops over bits are written out."""
    side, men, them = position._side, position._us, position._them
    occupied = men | them
    empty = side.everywhere ^ occupied
    moves: list[CheckersMove] = []
    jumpers = 0
    if position._kings and (kings := men & position._kings):
        men ^= kings
        while kings:
            at = kings.bit_length() - 1
            kings ^= 1 << at
            for _, ray, sights in side.king_rays[at]:
                steps, victim, _ = sights[occupied & ray]
                moves += steps
                if victim & them:
                    jumpers |= 1 << at
    men *= side.here
    jumps = men & them * side.next & empty * side.beyond
    if jumps or jumpers:
        return _captures(position, jumps, jumpers, empty)
    free, table = men & empty * side.next_step, side.steps
    while free:
        bit, move = table[free.bit_length()]
        free ^= bit
        moves.append(move)
    return tuple(moves)


def _captures(position: CheckersPosition, jumps: int, kings: int, empty: int) -> Moves:
    """The legal captures. Nearly all are one or two jumps of a man, and those are ready made."""
    side, them = position._side, position._them
    singles: Moves = ()
    doubles: Moves = ()
    jumpers = needs_search = kings
    while jumps:
        bit, single, onward = side.hops[jumps.bit_length()]
        jumps ^= bit
        jumpers |= single._from
        goes_on = False
        for over, landing, double, further in onward:
            if over & them and landing & empty:
                doubles += (double,)
                goes_on = True
                needs_search |= landing & side.crowns_in_passing
                for over, landing, _, _ in further:
                    if over & them and landing & empty:
                        needs_search = True
        if not goes_on:
            singles += (single,)
        if side.crowns_in_passing:
            needs_search |= single._both & side.crowns_in_passing
    if needs_search:
        return _searched(position, jumpers)
    return doubles if doubles and side.layout.variant.takes_most else singles + doubles


def _searched(position: CheckersPosition, jumpers: int) -> Moves:
    layout = position._side.layout
    found = Chains(position, jumpers).found
    if len(found) == 1:
        return (CheckersMove(layout, *found[0]),)
    least = max([len(route) for route, _ in found]) if layout.variant.takes_most else 0
    distinct: dict[tuple[int, int, int], CheckersMove] = {}
    for route, taken in found:
        if len(route) >= least and (key := (route[0], route[-1], taken)) not in distinct:
            distinct[key] = CheckersMove(layout, route, taken)
    if len(distinct) > MAX_CAPTURES:
        raise PlyboardError(f"the position is over the limit of {MAX_CAPTURES:,} legal captures")
    return tuple(distinct.values())


class Chains:
    """A search for the complete captures of some of the mover's pieces, long and short.

    A king can take the same pieces by millions of routes. So where routes meet with the same
    pieces taken, only the first goes on, unless `label` tells them apart. With `most`, a route
    is cut off after that many jumps.
    """

    __slots__ = ("_label", "_lifts", "_met", "_most", "_side", "_them", "found")

    def __init__(
        self, position: CheckersPosition, pieces: int, label: Label = _ORIGIN, most: int = MAX_JUMPS
    ) -> None:
        self._side = side = position._side
        self._them = them = position._them
        self._lifts = side.layout.variant.removes_at_once
        self._label = label
        self._most = most
        self._met: set[Hashable] = set()
        self.found: list[tuple[Route, int]] = []
        """Each route, and the bits of the pieces that it takes."""
        occupied = position._us | them
        while pieces:
            at = pieces.bit_length() - 1
            pieces ^= (bit := 1 << at)
            rays = side.king_rays if bit & position._kings else side.man_rays
            self._extend(rays, (at,), them, occupied ^ bit, 0)

    def _extend(self, rays: Rays, route: Route, prey: int, occupied: int, back: int) -> bool:
        """Follow every jump from the end of a route, and tell whether there is one."""
        if len(route) > self._most:
            return False
        can_jump = False
        for way, ray, sights in rays[route[-1]]:
            if not ray & prey or way == back:
                continue
            _, victim, landings = sights[occupied & ray]
            if not victim & prey:
                continue
            can_jump, left = True, prey ^ victim
            if len(route) > 2 and self._has_met((self._label(route), left, victim, way)):
                continue
            blocking = occupied ^ victim if self._lifts else occupied
            crowning, goes_on = self._side.crowns_in_passing, False
            for at in landings:
                onward = self._side.king_rays if crowning and crowning >> at & 1 else rays
                goes_on |= self._extend(onward, (*route, at), left, blocking, -way)
            if not goes_on:  # A king may stop only if it can go on from none of the landings.
                for at in landings:
                    self.found.append(((*route, at), self._them ^ left))
        return can_jump

    def _has_met(self, jump: Hashable) -> bool:
        if jump in self._met:
            return True
        if len(self._met) >= MAX_JUMPS:
            raise PlyboardError(
                f"the position's captures are over the limit of {MAX_JUMPS:,} jumps"
            )
        self._met.add(jump)
        return False


def chains(position: CheckersPosition, pieces: int, label: Label = _ORIGIN) -> list[CheckersMove]:
    """The captures that `Chains` finds, as moves. With `label=tuple` that is every route."""
    layout = position._side.layout
    return [CheckersMove(layout, *each) for each in Chains(position, pieces, label).found]


def chains_from(position: CheckersPosition, start: Route) -> list[CheckersMove]:
    """Complete captures that begin with some squares: each move, by each next landing."""
    depth = len(start)

    def label(route: Route) -> Hashable:
        return route[:depth] == start[: len(route)] and route[: depth + 1]

    found = chains(position, 1 << start[0] & position._us, label)
    return [move for move in found if move._route[:depth] == start]


def chains_through(position: CheckersPosition, squares: Route) -> list[CheckersMove]:
    """Complete captures from the first square to the last that land on the others in order."""
    origin, *wanted, target = squares

    def passed(route: Route) -> int:
        count = 0
        for at in route[1:]:
            count += count < len(wanted) and at == wanted[count]
        return count

    return [
        move
        for move in chains(position, 1 << origin & position._us, passed)
        if move._route[-1] == target and passed(move._route[:-1]) == len(wanted)
    ]


def plain_moves(position: CheckersPosition, at: int) -> list[CheckersMove]:
    """The steps of the mover's piece on a square, whether or not a capture is due."""
    side, occupied = position._side, position._us | position._them
    if position._kings >> at & 1:
        return [step for _, ray, sights in side.king_rays[at] for step in sights[occupied & ray][0]]
    ends = [at + way for way in side.man_ways if at + way in side.layout.places]
    return [CheckersMove(side.layout, (at, end), 0) for end in ends if not occupied >> end & 1]
