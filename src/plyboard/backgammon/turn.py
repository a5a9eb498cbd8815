"""A turn that is being played one checker at a time."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from plyboard.backgammon import notation
from plyboard.backgammon.move import Play, Step, write_steps
from plyboard.backgammon.moves import Dice, apply, dice_to_play, steps_of, without
from plyboard.backgammon.sides import BAR, OFF, Sides
from plyboard.backgammon.squares import board_of, coords_of
from plyboard.backgammon.variants import Variant
from plyboard.core import FrozenBoard, Item, checks
from plyboard.errors import IllegalMoveError
from plyboard.rules import NextCoords

if TYPE_CHECKING:
    from plyboard.backgammon.position import BackgammonPosition


@dataclass(frozen=True, slots=True)
class HalfTurn:
    """Some steps of a turn, which can always be completed. Get one from `position.half_turn()`.

    It is immutable, and the game does not change until you play its `move`.
    """

    position: BackgammonPosition
    steps: tuple[Step, ...] = ()

    @property
    def dice_left(self) -> Dice:
        """The dice that must still be played."""
        return self._less_spent(self.position.must_dice())

    @property
    def move(self) -> Play | None:
        """The legal move that the steps make, once no die is left."""
        return None if self.dice_left else notation.listed_play(self.position, self._own_first())

    def next_steps(self) -> list[Step]:
        """The steps that leave the rest of the dice playable, those of the smaller die first."""
        variant, sides, dice = self.position.variant, self._own_first(), self.dice_left
        return [
            step
            for die in sorted(set(dice))
            for step in steps_of(variant, *sides, die)
            if _can_play(variant, apply(variant, *sides, [step]), without(dice, die))
        ]

    def step(self, start: int, end: int) -> HalfTurn:
        """The turn with one more checker moved by one die: the smaller, if two would do."""
        checks.whole_number("start", start, 1, BAR)
        checks.whole_number("end", end, OFF, 24)
        for step in self.next_steps():
            if (step.start, step.end) == (start, end):
                return HalfTurn(self.position, (*self.steps, step))
        raise self._fault(start, end)

    def undo(self) -> HalfTurn:
        """The turn without its last step."""
        return HalfTurn(self.position, self.steps[:-1])

    def plays(self) -> list[Play]:
        """The legal plays that the turn can still become."""
        variant, start = self.position.variant, self.position._own_first()
        turns = [self]
        for _ in self.dice_left:
            longer = (HalfTurn(t.position, (*t.steps, s)) for t in turns for s in t.next_steps())
            turns = list({(turn._own_first(), turn.dice_left): turn for turn in longer}.values())
        results = {turn._own_first() for turn in turns}
        return [play for play in self.position._plays() if apply(variant, *start, play) in results]

    def to_board(self) -> FrozenBoard[Item]:
        """The checkers as they stand after the steps."""
        return board_of(self.position.variant, self._sides())

    def __repr__(self) -> str:
        return f"<HalfTurn {write_steps(self.steps)}, dice left {self.dice_left}>"

    def _own_first(self) -> Sides:
        return apply(self.position.variant, *self.position._own_first(), self.steps)

    def _sides(self) -> Sides:
        mine, theirs = self._own_first()
        return (theirs, mine) if self.position._seat else (mine, theirs)

    def _less_spent(self, dice: Dice) -> Dice:
        for step in self.steps:
            dice = without(dice, step.die)
        return dice

    def _fault(self, start: int, end: int) -> IllegalMoveError:
        position, sides = self.position, self._own_first()
        variant = position.variant
        dice = self._less_spent(dice_to_play(variant, position.dice))
        if any(step[:2] == (start, end) for die in dice for step in steps_of(variant, *sides, die)):
            return notation.incomplete(position, len(self.steps) + 1)
        if start - end > max(dice, default=BAR):
            return IllegalMoveError(f"no die moves {start - end} points", "no-die")
        return notation.hop_fault(variant, sides, dice, (start, end))


def _can_play(variant: Variant, sides: Sides, dice: Dice) -> bool:
    return not dice or any(
        _can_play(variant, apply(variant, *sides, [step]), without(dice, die))
        for die in set(dice)
        for step in steps_of(variant, *sides, die)
    )


def follow(position: BackgammonPosition, clicked: Sequence[str]) -> HalfTurn | None:
    """The turn after each pair of clicks, origin then target; `None` if a pair is no step."""
    turn, coords = HalfTurn(position), coords_of(position.variant, position._seat)
    try:
        for origin, target in zip(clicked[::2], clicked[1::2], strict=False):
            turn = turn.step(coords.index(origin), coords.index(target))
    except ValueError:  # One of our refusals, or the opponent's bar or tray.
        return None
    return turn


def next_coords(position: BackgammonPosition, clicked: Sequence[str]) -> NextCoords[Play]:
    """The checkers that may be picked, or the targets of the picked one, or the whole play."""
    if (turn := follow(position, clicked)) is None:
        return NextCoords((), ())
    coords, steps = coords_of(position.variant, position._seat), turn.next_steps()
    if len(clicked) % 2:
        points = {step.end for step in steps if coords[step.start] == clicked[-1]}
    elif move := turn.move:
        return NextCoords((), (move,))
    else:
        points = {step.start for step in steps}
    return NextCoords(tuple(coords[point] for point in sorted(points, reverse=True)), ())
