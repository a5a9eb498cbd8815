"""A mutable board that plays a game out quickly, by rules of thumb.

A point is its bit's number, and a colour is 1 for Black or 2 for White. It knows simple ko and no
suicide, which is near enough for a guess; the moves that are really played come from `Game`.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from plyboard.core.tables import Table
from plyboard.go.layout import Layout, indices
from plyboard.go.position import GoPosition
from plyboard.go.shapes import FLAGS, OFF_BOARD, RING, ROOMY, URGENT
from plyboard.go.variants import BLACK, WHITE

NOWHERE = -1


class Links(NamedTuple):
    """The neighbourhood of each point of a board, in lists by point."""

    bits: list[int]
    near: list[int]
    sides: list[tuple[int, ...]]
    ring: list[tuple[int, ...]]
    stamps: list[list[tuple[tuple[int, int], ...]]]  # By colour: what a stone adds to each shape.
    bare: list[int]  # The shapes of the empty board.


def _links(board: Layout) -> Links:
    count = board.size * board.width
    rings = [[at + down * board.width + right for down, right in RING] for at in range(count)]
    inside = [[(n, at) for n, at in enumerate(ring) if at in board.points] for ring in rings]
    near = [board.around(1 << at) for at in range(count)]
    return Links(
        [1 << at for at in range(count)],
        near,
        [tuple(indices(points)) for points in near],
        [tuple(at for _, at in ring) for ring in inside],
        [[tuple((at, c << 2 * (7 - n)) for n, at in ring) for ring in inside] for c in range(3)],
        [0xFFFF - sum(OFF_BOARD << 2 * n for n, _ in ring) for ring in inside],
    )


_LINKS = Table(_links)


class Sketch:
    """Each group keeps its stones and its exact liberties, under the number of one of them."""

    __slots__ = (
        "colours", "empty", "groups", "ko", "last", "liberties", "links", "shapes", "stones",
        "turn",
    )  # fmt: skip

    def __init__(self, position: GoPosition, last: int = NOWHERE) -> None:
        board = position._layout
        self.links = links = _LINKS[board]
        count = len(links.bits)
        self.empty = board.everywhere ^ position._us ^ position._them
        self.colours, self.groups, self.liberties = [0] * count, [0] * count, [0] * count
        self.stones: list[tuple[int, ...]] = [()] * count
        self.shapes = links.bare.copy()
        for colour, player in enumerate((BLACK, WHITE), 1):
            for region in board.regions(position._stones(player)):
                head, *_ = stones = tuple(indices(region))
                self.stones[head], self.liberties[head] = stones, board.around(region) & self.empty
                for at in stones:
                    self.colours[at], self.groups[at] = colour, head
                    for other, stamp in links.stamps[colour][at]:
                        self.shapes[other] += stamp
        self.turn = 1 if position.turn == BLACK else 2
        self.ko = position._ko._bit.bit_length() - 1 if position._ko else NOWHERE
        self.last = last if last != NOWHERE and self.colours[last] == 3 - self.turn else NOWHERE

    def copy(self) -> Sketch:
        """An independent board."""
        twin = object.__new__(Sketch)
        twin.links, twin.empty, twin.shapes = self.links, self.empty, self.shapes.copy()
        twin.colours, twin.groups = self.colours.copy(), self.groups.copy()
        twin.liberties, twin.stones = self.liberties.copy(), self.stones.copy()
        twin.turn, twin.ko, twin.last = self.turn, self.ko, self.last
        return twin

    def play(self, at: int) -> tuple[int, ...]:
        """Put the mover's stone on a point that it may take, or pass; returns the captured."""
        mover, self.ko, self.last = self.turn, NOWHERE, at
        self.turn = 3 - mover
        if at == NOWHERE:
            return ()
        bits, near, sides, _, stamps, _ = self.links
        colours, groups, liberties = self.colours, self.groups, self.liberties
        stones, shapes, bit = self.stones, self.shapes, bits[at]
        self.empty ^= bit
        colours[at] = mover
        for other, stamp in stamps[mover][at]:
            shapes[other] += stamp
        head = groups[at] = at
        free = near[at] & self.empty
        own: tuple[int, ...] = (at,)
        captured: tuple[int, ...] = ()
        for side in sides[at]:
            # A group that touches the point twice has lost the liberty by the second time.
            if colours[side] and (left := liberties[group := groups[side]]) & bit:
                liberties[group] = left = left ^ bit
                if colours[side] == mover:
                    joined = stones[group]
                    if len(joined) >= len(own):
                        head, own, joined = group, joined, own
                    for stone in joined:
                        groups[stone] = head
                    own += joined
                    free |= left
                elif not left:
                    captured += stones[group]
        stones[head], liberties[head] = own, free
        if captured:
            self._lift(captured)
            if len(captured) == 1 == len(own) and not free:
                self.ko = captured[0]
        return captured

    def room(self, at: int) -> int:
        """The liberties that the mover's stone would have on a point. A capture counts as two."""
        links, colours, mover = self.links, self.colours, self.turn
        free, bit = links.near[at] & self.empty, links.bits[at]
        captures = 0
        for side in links.sides[at]:
            if colours[side] == mover:
                free |= self.liberties[self.groups[side]]
            elif colours[side] and self.liberties[self.groups[side]] == bit:
                captures = 2
        return (free | bit).bit_count() - 1 + captures

    def is_sensible(self, at: int) -> bool:
        """Whether the mover may take an empty point, and would fill no eye and waste no group.

        Giving up a few stones, or a lump that leaves one eye, is how groups are killed. Giving up
        more is how a seki is lost.
        """
        flags = FLAGS[self.shapes[at]]
        if flags & ROOMY:
            return True
        if flags & self.turn or at == self.ko:
            return False
        if (room := self.room(at)) != 1:
            return room > 1
        links, stones, free = self.links, {at}, self.links.near[at] & self.empty
        for side in links.sides[at]:
            if self.colours[side] == self.turn:
                stones.update(self.stones[self.groups[side]])
                free |= self.liberties[self.groups[side]] ^ links.bits[at]
        if FLAGS[self.shapes[free.bit_length() - 1]] & self.turn:
            return False  # A group with an eye of its own is no sacrifice.
        if not 3 < len(stones) < 6:
            return len(stones) <= 3
        touching = [len(stones.intersection(links.sides[stone])) for stone in stones]
        return max(touching) >= 3 or min(touching) == 2

    def rescues(self, group: int) -> list[int]:
        """The mover's captures that would give one of its groups a liberty."""
        colours, enemy, sides = self.colours, self.turn ^ 3, self.links.sides
        return [
            at
            for stone in self.stones[group]
            for side in sides[stone]
            if colours[side] == enemy
            and (free := self.liberties[self.groups[side]]).bit_count() == 1
            and (at := free.bit_length() - 1) != self.ko
        ]

    def play_out(self, random: Callable[[], float], played: list[int]) -> None:
        """Play on until both sides pass, and add the points to `played`."""
        colours, shapes, play, answer = self.colours, self.shapes, self.play, self._answer
        spots = list(indices(self.empty))  # It may hold taken points, which go as they are met.
        passes = 0
        for _ in range(3 * len(colours)):
            at = NOWHERE if self.last == NOWHERE else answer(random)
            untried = len(spots) if at == NOWHERE else 0
            while untried:
                place = int(random() * untried)
                untried -= 1
                spot = spots[place]
                spots[place] = spots[untried]
                if colours[spot] or FLAGS[shapes[spot]] & ROOMY or self.is_sensible(spot):
                    spots[untried] = spots[-1]
                    spots.pop()
                    if not colours[spot]:
                        at = spot
                        break
                else:
                    spots[untried] = spot
            played.append(at)
            if captured := play(at):
                spots += captured
            passes = passes + 1 if at == NOWHERE else 0
            if passes == 2:
                return

    def owners(self) -> list[int]:
        """The colour that holds each point of a board that has been played out, or 0."""
        colours, sides = self.colours, self.links.sides
        owners = colours.copy()
        for at in indices(self.empty):
            around = 0
            for side in sides[at]:
                around |= colours[side]
            owners[at] = around % 3
        return owners

    def _answer(self, random: Callable[[], float]) -> int:
        """A reply to the last stone: take it, save what it threatens, or make good shape by it."""
        colours, groups, liberties, last = self.colours, self.groups, self.liberties, self.last
        free = liberties[groups[last]]
        if free.bit_count() == 1 and (at := free.bit_length() - 1) != self.ko and random() < 0.9:
            return at
        for side in self.links.sides[last]:
            if colours[side] == self.turn and (free := liberties[groups[side]]).bit_count() == 1:
                if captures := self.rescues(groups[side]):
                    return captures[0]
                at = free.bit_length() - 1
                if at != self.ko and self.room(at) > 1 + (random() < 0.3):
                    return at
        shapes, urgent = self.shapes, []
        for at in self.links.ring[last]:
            if not colours[at] and FLAGS[shapes[at]] & URGENT:
                urgent.append(at)
        if urgent and (draw := random() * 1.15) < 1:
            at = urgent[int(draw * len(urgent))]
            if FLAGS[shapes[at]] & ROOMY or (at != self.ko and self.room(at) > 1):
                return at
        return NOWHERE

    def _lift(self, captured: tuple[int, ...]) -> None:
        bits, _, sides, _, stamps, _ = self.links
        colours, shapes, victim = self.colours, self.shapes, self.turn
        for stone in captured:
            colours[stone] = 0
            self.empty |= bits[stone]
            for other, stamp in stamps[victim][stone]:
                shapes[other] -= stamp
            for side in sides[stone]:
                if colours[side] == 3 - victim:
                    self.liberties[self.groups[side]] |= bits[stone]
