"""What a state is worth, in hundredths of a man. The weights hold for any size of board."""

from __future__ import annotations

from functools import partial

from plyboard.checkers.engine.sides import Side, side_of
from plyboard.checkers.engine.squares import Layout
from plyboard.checkers.engine.state import State
from plyboard.checkers.variants import PLAYERS, Variant
from plyboard.core.bits import highest_first
from plyboard.core.tables import Table

_MAN = 100
_SHORT_KING = 135
_FLYING_KING = 300
_TURKISH_KING = 450
_EXCHANGE_BONUS = 300  # This is shared among the pieces left, so a lead grows with each exchange.

# Where a man stands. The two tables go by its distance from the nearer side of the board.
_CENTRE = (-3, 0, 2, 3, 4, 4)
_BACK_ROW = (0, 4, 8, 10, 12, 12)
_FULL_ADVANCE = 24  # For crossing the whole board.
_LAST_ROWS = 4  # On this many rows at the far end, the advance also counts by its square.

# How the men stand together.
_TWO_IN_LINE = 1
_THREE_IN_LINE = 2
_ISOLATED = -3
_UNEVEN_WINGS = 8

_KING_STEP = 2  # For a king that cannot fly: each step from the edge, and towards an enemy.
_HELD_OFF_BY_A_KING = 3  # One flying king draws against this many pieces.

_MOST_FORMATIONS = 30_000


class Evaluator:
    """The evaluation for one variant and size."""

    def __init__(self, layout: Layout) -> None:
        variant, size = layout.variant, layout.size
        self.layout = layout
        self.starting_pieces = size * (size - 2) if variant.diagonal else 4 * size
        self.king_bonus = _king_worth(variant) - _MAN
        self.king_holds_draws = variant.flying_kings and variant.diagonal
        sides = [side_of(layout, player) for player in PLAYERS]
        self.placements = {side: _placements(side) for side in sides}
        # In a search one side's men stand the same way in many states, so their worth is kept.
        self.formations = {
            side: Table(partial(self._formation, side), _MOST_FORMATIONS) for side in sides
        }
        self.breakthroughs = {side: _breakthroughs(side, self.king_bonus) for side in sides}
        self.near_crowning = {
            side: sum(1 << square for square in self.breakthroughs[side]) for side in sides
        }

    def evaluate(self, state: State) -> int:
        """The worth of a quiet state to its mover."""
        side, us, them, kings = state.side, state.us, state.them, state.kings
        opponent, at_start = side.opponent, self.starting_pieces
        our_count, their_count = us.bit_count(), them.bit_count()
        our_men, their_men = (us & ~kings, them & ~kings) if kings else (us, them)

        # As pieces leave the board, the early worth of a formation gives way to the late one.
        our_early, our_late = self.formations[side][our_men]
        their_early, their_late = self.formations[opponent][their_men]
        left = our_count + their_count
        early, late = our_early - their_early, our_late - their_late
        value = (early * left + late * (at_start - left)) // at_start

        value += (our_count - their_count) * (_MAN + _EXCHANGE_BONUS // (left + 2))
        if our_men & self.near_crowning[side]:
            value += self._breakthrough(side, our_men, them, kings)
        if their_men & self.near_crowning[opponent]:
            value -= self._breakthrough(opponent, their_men, us, kings)
        if not kings:
            return value

        value += self._kings(us & kings, them, our_count > their_count)
        value -= self._kings(them & kings, us, their_count > our_count)
        leader_count, defenders = (our_count, them) if value > 0 else (their_count, us)
        if self.king_holds_draws and defenders & kings:
            # Against a flying king a few pieces can hardly win, and more of them find it hard.
            return value // 8 if leader_count <= _HELD_OFF_BY_A_KING else value // 2
        return value

    def _formation(self, side: Side, men: int) -> tuple[int, int]:
        """The worth of where some men stand, early in a game and late."""
        early = late = imbalance = 0
        placements = self.placements[side]
        for square in highest_first(men):
            square_early, square_late, off_centre = placements[square]
            early += square_early
            late += square_late
            imbalance += off_centre

        # A pair of neighbours is marked by its lower bit, along each of the board's two lines.
        short, long = self.layout.rising
        short_pairs, long_pairs = men & (men >> short), men & (men >> long)
        short_threes = short_pairs & (short_pairs >> short)
        long_threes = long_pairs & (long_pairs >> long)
        paired = short_pairs | long_pairs | (short_pairs << short) | (long_pairs << long)
        shape = (
            _TWO_IN_LINE * (short_pairs.bit_count() + long_pairs.bit_count())
            + _THREE_IN_LINE * (short_threes.bit_count() + long_threes.bit_count())
            + _ISOLATED * (men & ~paired).bit_count()
            - _UNEVEN_WINGS * abs(imbalance) // self.layout.size
        )
        return early + shape, late + shape

    def _breakthrough(self, side: Side, men: int, enemies: int, kings: int) -> int:
        """The worth of the best man that no enemy man can stop. An enemy king halves it."""
        best, breakthroughs = 0, self.breakthroughs[side]
        for square in highest_first(men & self.near_crowning[side]):
            guard_squares, worth = breakthroughs[square]
            if not guard_squares & enemies and worth > best:
                best = worth
        return best // 2 if enemies & kings else best

    def _kings(self, kings: int, enemies: int, is_ahead: bool) -> int:
        """What one side's kings are worth beyond men."""
        if not kings:
            return 0
        bonus, places = self.king_bonus, self.layout.places
        if self.layout.variant.flying_kings:  # Each king after the first adds two thirds as much.
            return bonus + (kings.bit_count() - 1) * bonus * 2 // 3
        # Kings that cannot fly are best in the centre, and must close in to win.
        value, last = 0, self.layout.size - 1
        targets = [places[square] for square in highest_first(enemies)] if is_ahead else []
        for square in highest_first(kings):
            row, col = places[square]
            from_edge = min(row, col, last - row, last - col)
            distances = (max(abs(row - to_row), abs(col - to_col)) for to_row, to_col in targets)
            value += bonus + _KING_STEP * (from_edge - min(distances, default=0))
        return value


def _king_worth(variant: Variant) -> int:
    if not variant.flying_kings:
        return _SHORT_KING
    return _FLYING_KING if variant.diagonal else _TURKISH_KING


def _placements(side: Side) -> dict[int, tuple[int, int, int]]:
    """For a man on each square: its worth early and late, and how far it is to one wing."""
    layout, placements = side.layout, {}
    last = layout.size - 1
    for square, (row, col) in layout.places.items():
        rank = row if side.player == "white" else last - row
        advance = rank * _FULL_ADVANCE // last + max(_LAST_ROWS - (last - rank), 0) ** 2
        if layout.variant.diagonal:
            from_side = min(col, last - col)
            centre = _CENTRE[from_side]
            back_row = _BACK_ROW[from_side] if rank == 0 else 0
            early, late = centre + back_row, centre + back_row // 3 + advance
        else:
            early = late = advance
        placements[square] = early, late, 2 * col - last
    return placements


def _breakthroughs(side: Side, king_bonus: int) -> dict[int, tuple[int, int]]:
    """For a man near the far row: the squares that guard against it, and its worth if none do."""
    layout, breakthroughs = side.layout, {}
    far_row = layout.crowning_row(side.player)
    for square, (row, col) in layout.places.items():
        steps_left = abs(far_row - row)
        if not 0 < steps_left < layout.size // 2:
            continue
        guard_squares = 0
        for guard, (guard_row, guard_col) in layout.places.items():
            rows_ahead = steps_left - abs(far_row - guard_row)
            spread = rows_ahead if layout.variant.diagonal else 1
            if rows_ahead > 0 and abs(guard_col - col) <= spread:
                guard_squares |= 1 << guard
        tenths_of_a_crowning = 8 - steps_left
        breakthroughs[square] = guard_squares, king_bonus * tenths_of_a_crowning // 10
    return breakthroughs


EVALUATORS = Table(Evaluator)
