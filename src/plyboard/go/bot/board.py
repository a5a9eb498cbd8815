"""A mutable board on which moves are quick to make and to judge.

A point is its index, and a colour is one of `shapes.COLOURS`. The board knows simple ko and no
suicide, which is near enough for a guess; the moves that are really played come from the game.
"""

from __future__ import annotations

from plyboard.core.bits import lowest_first
from plyboard.go.bot.neighbourhoods import NEIGHBOURHOODS
from plyboard.go.bot.shapes import (
    BLACK_STONE,
    EMPTY,
    FLAGS,
    OTHER_COLOUR,
    TWO_LIBERTIES,
    WHITE_STONE,
)
from plyboard.go.engine.move import GoMove
from plyboard.go.engine.state import State, empty_points, stones_of
from plyboard.go.variants import BLACK, WHITE

NOWHERE = -1
"""The point of a pass, and of a ko or a last stone where there is none."""

_COLOUR_OF = {BLACK: BLACK_STONE, WHITE: WHITE_STONE}
_CAPTURE_LIBERTIES = 2
_SMALL_SACRIFICE = 3  # Stones.
_LARGEST_SACRIFICE = 5


class PlayoutBoard:
    """The stones and shapes, in lists by point.

    One stone of each group is its head. `heads` has the head for each stone, and `stones` and
    `liberties` have a group's stones and its exact set of liberties at its head.
    """

    __slots__ = (
        "colours", "empty", "heads", "ko", "last", "liberties", "neighbourhoods", "shapes",
        "stones", "turn",
    )  # fmt: skip

    def __init__(self, state: State, last_move: GoMove | None = None) -> None:
        layout = state.layout
        self.neighbourhoods = NEIGHBOURHOODS[layout]
        self.shapes = self.neighbourhoods.empty_shapes.copy()
        self.empty = empty_points(state)
        count = len(self.shapes)
        self.colours, self.heads, self.liberties = [EMPTY] * count, [0] * count, [0] * count
        self.stones: list[tuple[int, ...]] = [()] * count
        for player, colour in _COLOUR_OF.items():
            for group in layout.regions(stones_of(state, player)):
                self._add_group(
                    colour, tuple(lowest_first(group)), layout.around(group) & self.empty
                )
        self.turn = _COLOUR_OF[state.turn]
        self.ko = _index(state.ko) if state.ko else NOWHERE
        self.last = _index(last_move) if last_move and last_move.bit & state.them else NOWHERE

    def copy(self) -> PlayoutBoard:
        """An independent board."""
        twin = object.__new__(PlayoutBoard)
        twin.neighbourhoods, twin.empty = self.neighbourhoods, self.empty
        twin.turn, twin.ko, twin.last = self.turn, self.ko, self.last
        twin.colours, twin.heads = self.colours.copy(), self.heads.copy()
        twin.liberties, twin.stones = self.liberties.copy(), self.stones.copy()
        twin.shapes = self.shapes.copy()
        return twin

    def play(self, at: int) -> tuple[int, ...]:
        """Put the mover's stone on a point that it may take, or pass. Returns the captures."""
        mover = self.turn
        self.turn, self.ko, self.last = OTHER_COLOUR[mover], NOWHERE, at
        if at == NOWHERE:
            return ()
        bits, neighbours, sides, _, shape_changes, _ = self.neighbourhoods
        colours, heads, liberties = self.colours, self.heads, self.liberties
        stones, shapes, bit = self.stones, self.shapes, bits[at]
        self.empty ^= bit
        colours[at] = mover
        for other, change in shape_changes[mover][at]:
            shapes[other] += change
        own_head = heads[at] = at
        own_liberties = neighbours[at] & self.empty
        own_stones: tuple[int, ...] = (at,)
        captured: tuple[int, ...] = ()
        for side in sides[at]:
            if not colours[side]:
                continue
            head = heads[side]
            remaining = liberties[head]
            if not remaining & bit:  # This group has been met on another side already.
                continue
            liberties[head] = remaining = remaining ^ bit
            if colours[side] == mover:
                joining = stones[head]
                if len(joining) >= len(own_stones):  # The larger group keeps its head.
                    own_head, own_stones, joining = head, joining, own_stones
                for stone in joining:
                    heads[stone] = own_head
                own_stones += joining
                own_liberties |= remaining
            elif not remaining:
                captured += stones[head]
        stones[own_head], liberties[own_head] = own_stones, own_liberties
        if captured:
            self._remove(captured)
            if len(captured) == 1 and len(own_stones) == 1 and not own_liberties:
                self.ko = captured[0]
        return captured

    def liberties_after(self, at: int) -> int:
        """How many liberties the mover's stone would have on a point. Capturing counts as two."""
        around, colours, mover = self.neighbourhoods, self.colours, self.turn
        liberties, bit = around.neighbours[at] & self.empty, around.bits[at]
        by_capture = 0
        for side in around.sides[at]:
            if colours[side] == mover:
                liberties |= self.liberties[self.heads[side]]
            elif colours[side] and self.liberties[self.heads[side]] == bit:
                by_capture = _CAPTURE_LIBERTIES
        besides_the_point = (liberties | bit).bit_count() - 1
        return besides_the_point + by_capture

    def is_sensible(self, at: int) -> bool:
        """Whether the mover may take an empty point, and would fill no eye and waste no group."""
        flags = FLAGS[self.shapes[at]]
        if flags & TWO_LIBERTIES:
            return True
        is_own_eye = flags & self.turn
        if is_own_eye or at == self.ko:
            return False
        liberties = self.liberties_after(at)
        return self._is_useful_sacrifice(at) if liberties == 1 else liberties > 1

    def is_eye_of_one_group(self, at: int) -> bool:
        """Whether one group of the mover's encloses a point, which its shape alone may not show."""
        sides = self.neighbourhoods.sides[at]
        is_enclosed = all(self.colours[side] == self.turn for side in sides)
        return is_enclosed and len({self.heads[side] for side in sides}) == 1

    def rescues(self, head: int) -> list[int]:
        """The mover's captures that would give one of its groups a liberty."""
        colours, enemy, sides = self.colours, OTHER_COLOUR[self.turn], self.neighbourhoods.sides
        found = []
        for stone in self.stones[head]:
            for side in sides[stone]:
                if colours[side] == enemy:
                    liberties = self.liberties[self.heads[side]]
                    if liberties.bit_count() == 1 and liberties.bit_length() - 1 != self.ko:
                        found.append(liberties.bit_length() - 1)
        return found

    def owners(self) -> list[int]:
        """The colour that holds each point of a board that has been played out, or `EMPTY`."""
        colours, sides = self.colours, self.neighbourhoods.sides
        owners = colours.copy()
        both_colours = BLACK_STONE | WHITE_STONE
        for at in lowest_first(self.empty):
            beside = EMPTY
            for side in sides[at]:
                beside |= colours[side]
            owners[at] = EMPTY if beside == both_colours else beside
        return owners

    def _is_useful_sacrifice(self, at: int) -> bool:
        """Whether a stone that puts its own group in atari may be worth playing.

        Giving up a few stones, or a compact group whose capture leaves one eye, is how groups are
        killed. Giving up more is how a seki is lost.
        """
        around = self.neighbourhoods
        stones, liberty = {at}, around.neighbours[at] & self.empty
        for side in around.sides[at]:
            if self.colours[side] == self.turn:
                stones.update(self.stones[self.heads[side]])
                liberty |= self.liberties[self.heads[side]] ^ around.bits[at]
        if FLAGS[self.shapes[liberty.bit_length() - 1]] & self.turn:
            return False  # A group with an eye of its own is no sacrifice.
        if len(stones) <= _SMALL_SACRIFICE:
            return True
        if len(stones) > _LARGEST_SACRIFICE:
            return False
        # A group is compact if one stone touches three others, or if it is a square.
        touching = [len(stones.intersection(around.sides[stone])) for stone in stones]
        return max(touching) >= 3 or min(touching) == 2

    def _add_group(self, colour: int, stones: tuple[int, ...], liberties: int) -> None:
        head = stones[0]
        self.stones[head], self.liberties[head] = stones, liberties
        for at in stones:
            self.colours[at], self.heads[at] = colour, head
            for other, change in self.neighbourhoods.shape_changes[colour][at]:
                self.shapes[other] += change

    def _remove(self, captured: tuple[int, ...]) -> None:
        """Take off stones of the side that is now to move."""
        bits, _, sides, _, shape_changes, _ = self.neighbourhoods
        colours, shapes = self.colours, self.shapes
        victim, captor = self.turn, OTHER_COLOUR[self.turn]
        for stone in captured:
            colours[stone] = EMPTY
            self.empty |= bits[stone]
            for other, change in shape_changes[victim][stone]:
                shapes[other] -= change
            for side in sides[stone]:
                if colours[side] == captor:
                    self.liberties[self.heads[side]] |= bits[stone]


def _index(stone: GoMove) -> int:
    return stone.bit.bit_length() - 1
