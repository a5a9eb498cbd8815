"""What a position is worth, in hundredths of a man. The weights hold for any size of board."""

from __future__ import annotations

from functools import partial

from plyboard.checkers.position import CheckersPosition
from plyboard.checkers.sides import Side, side_of
from plyboard.checkers.squares import Layout, squares_of
from plyboard.checkers.variants import PLAYERS
from plyboard.core.tables import Table

_MAN = 100
_MOST_FORMATIONS = 30_000


class Judge:
    """The evaluation for one variant and size."""

    def __init__(self, layout: Layout) -> None:
        variant, size = layout.variant, layout.size
        self.layout = layout
        self.full = size * (size - 2) if variant.diagonal else 4 * size
        """How many pieces a game starts with."""
        self.king = 135 if not variant.flying_kings else 300 if variant.diagonal else 450
        self.few_cannot_win = variant.flying_kings and variant.diagonal
        sides = [side_of(layout, player) for player in PLAYERS]
        self.squares = {side: _squares(side) for side in sides}
        # In a search one side's men stand the same way in many positions, so their worth is kept.
        self.formations = {
            side: Table(partial(self._formation, side), _MOST_FORMATIONS) for side in sides
        }
        self.runways = {side: _runways(side, self.king) for side in sides}
        self.outposts = {side: sum(1 << at for at in self.runways[side]) for side in sides}

    def evaluate(self, position: CheckersPosition) -> int:
        """The worth of a quiet position to its mover."""
        side, us, them, kings = position._side, position._us, position._them, position._kings
        other, full = side.other, self.full
        ours, theirs = us.bit_count(), them.bit_count()
        men, rivals = (us & ~kings, them & ~kings) if kings else (us, them)
        early, late = self.formations[side][men]
        their_early, their_late = self.formations[other][rivals]
        count = ours + theirs
        value = ((early - their_early) * count + (late - their_late) * (full - count)) // full
        value += (ours - theirs) * (_MAN + 300 // (count + 2))  # A lead grows with each exchange.
        if men & self.outposts[side]:
            value += self._breakthrough(side, men, them, kings)
        if rivals & self.outposts[other]:
            value -= self._breakthrough(other, rivals, us, kings)
        if not kings:
            return value
        value += self._kings(us & kings, them, ours > theirs)
        value -= self._kings(them & kings, us, theirs > ours)
        if self.few_cannot_win and (them if value > 0 else us) & kings:
            # One flying king holds off three pieces, and makes it hard for more.
            return value // (8 if (ours if value > 0 else theirs) <= 3 else 2)
        return value

    def _formation(self, side: Side, men: int) -> tuple[int, int]:
        """The worth of where some men stand, early in a game and late."""
        early = late = lean = 0
        squares = self.squares[side]
        for at in squares_of(men):
            square_early, square_late, wing = squares[at]
            early += square_early
            late += square_late
            lean += wing
        short, long = self.layout.ways[2:]
        rising, falling = men & men >> short, men & men >> long
        pairs = rising.bit_count() + falling.bit_count()
        columns = (rising & rising >> short).bit_count() + (falling & falling >> long).bit_count()
        alone = (men & ~(rising | falling | rising << short | falling << long)).bit_count()
        shape = pairs + 2 * columns - 3 * alone - 8 * abs(lean) // self.layout.size
        return early + shape, late + shape

    def _breakthrough(self, side: Side, men: int, them: int, kings: int) -> int:
        """The worth of the best man that has nothing, or little, between it and the far row."""
        best, runways = 0, self.runways[side]
        for at in squares_of(men & self.outposts[side]):
            cone, worth = runways[at]
            if not cone & them and worth > best:
                best = worth
        return best // 2 if them & kings else best

    def _kings(self, kings: int, them: int, is_ahead: bool) -> int:
        """What kings are worth beyond men. Those that cannot fly must close in to win."""
        if not kings:
            return 0
        extra, places = self.king - _MAN, self.layout.places
        if self.layout.variant.flying_kings:
            return extra + (kings.bit_count() - 1) * extra * 2 // 3
        value, last = 0, self.layout.size - 1
        prey = [places[at] for at in squares_of(them)] if is_ahead else []
        for row, col in (places[at] for at in squares_of(kings)):
            value += extra + 2 * min(row, col, last - row, last - col)
            value -= 2 * min((max(abs(row - r), abs(col - c)) for r, c in prey), default=0)
        return value


def _squares(side: Side) -> dict[int, tuple[int, int, int]]:
    """For a man on each square: its worth early and late, and how far it is to one wing."""
    layout, found = side.layout, {}
    last = layout.size - 1
    for at, (row, col) in layout.places.items():
        rank, inward = row if side.player == "white" else last - row, min(col, last - col)
        centre = (-3, 0, 2, 3, 4, 4)[inward] if layout.variant.diagonal else 0
        guard = (0, 4, 8, 10, 12, 12)[inward] if rank == 0 and layout.variant.diagonal else 0
        advance = rank * 24 // last + max(rank - last + 4, 0) ** 2
        early = centre + guard + (0 if layout.variant.diagonal else advance)
        found[at] = early, centre + guard // 3 + advance, 2 * col - last
    return found


def _runways(side: Side, king: int) -> dict[int, tuple[int, int]]:
    """For the squares near the far row: where a rival could stop a man, and its worth if none."""
    layout, found = side.layout, {}
    far = layout.size - 1 if side.player == "white" else 0
    for at, (row, col) in layout.places.items():
        if 0 < (steps := abs(far - row)) <= layout.size // 2 - 1:
            cone = sum(
                1 << there
                for there, (r, c) in layout.places.items()
                if (ahead := steps - abs(far - r)) > 0
                and abs(c - col) <= (ahead if layout.variant.diagonal else 1)
            )
            found[at] = cone, (king - _MAN) * (8 - steps) // 10
    return found


JUDGES = Table(Judge)
