"""The stack of positions under a game: history, undo, redo, rolls and repetition counts."""

from __future__ import annotations

import copy
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Any, Generic, Self

from plyboard.core import FrozenBoard
from plyboard.errors import IllegalMoveError, PlyboardError
from plyboard.game.ply import P_co, Ply, PlyDraft
from plyboard.rules import CHANCE, Action, RandomSource, Status
from plyboard.rules.hooks import HOOKS, PositionHooks

MAX_ROLLS = 10_000
"""The most automatic rolls in a row. More means that the rules never give a player the turn."""


class Timeline(Generic[P_co]):
    """The part of a game that remembers. It knows which plies were made, not which are allowed.

    Any layer may read its fields. Only its methods and `Game.play` change them, and `status` is
    a memo that the game fills.
    """

    start: P_co
    position: P_co
    plies: list[Ply[P_co]]
    rolls_by_hand: bool
    """Whether the caller plays the rolls, as with `chance="manual"`."""
    has_endings: bool
    """Whether the game's `history_status` can end it, and so must be asked before each move."""
    verdict: Status | None
    """The ending, if the last ply is an action that ended the game."""
    status: Status | None
    undone: list[tuple[list[Ply[P_co]], Status | None]]
    """For each `undo`, the plies that it took back, last first, and the verdict before it."""
    random_states: list[int | None]
    """The state of the random source before each automatic roll."""

    def __init__(
        self, start: P_co, random: RandomSource, *, rolls_by_hand: bool, has_endings: bool
    ) -> None:
        self.start = self.position = start
        self.plies = []
        self.rolls_by_hand = rolls_by_hand
        self.has_endings = has_endings
        self.verdict = self.status = None
        self.undone = []
        self._random = random
        self.random_states = []
        self._times_seen: dict[Hashable, int] = {}  # By key, in the first `_counted` plies.
        self._counted = 0
        self._last_board: tuple[P_co, FrozenBoard[Any]] | None = None
        self.roll()

    @property
    def ply_count(self) -> int:
        """How many moves, rolls and actions there have been."""
        return len(self.plies)

    @property
    def latest(self) -> Ply[P_co] | None:
        """The latest ply of any kind."""
        return self.plies[-1] if self.plies else None

    @property
    def board(self) -> FrozenBoard[Any]:
        """The present position's board, kept for programs that ask for it square by square."""
        position, last = self.position, self._last_board
        if last and last[0] is position:
            return last[1]
        board = position.to_board()
        if isinstance(position, PositionHooks):  # A user's board may hold items that can change.
            self._last_board = position, board
        return board

    @property
    def can_undo(self) -> bool:
        """Whether there is a ply that is no automatic roll."""
        return len(self.plies) > len(self.random_states)

    @property
    def is_seeded(self) -> bool:
        """Whether a seed decides the rolls."""
        return self._random.state is not None

    def switch_off_endings(self) -> None:
        """Note that the game's options leave its `history_status` nothing to find."""
        self.has_endings = False

    def add_action(self, ply: Ply[Any], verdict: Status | None) -> None:
        """Go on with an action, which ends the game if it has a verdict."""
        self._push(ply)
        self.verdict = verdict
        self.undone.clear()
        self.roll()

    def undo(self) -> Ply[P_co] | None:
        """Take back one ply with the automatic rolls after it, and keep them for `redo`."""
        if not self.can_undo:
            return None
        verdict = self.verdict
        plies = [self._pop()]
        while self.is_automatic(plies[-1]):
            plies.append(self._pop())
        self.undone.append((plies, verdict))
        return plies[-1]

    def redo(self) -> Ply[P_co] | None:
        """Put back what `undo` took last."""
        if not self.undone:
            return None
        plies, verdict = self.undone.pop()
        self._put_back(plies[::-1], verdict)
        return plies[-1]

    def take_back_to(self, ply_count: int) -> None:
        """Keep only so many plies, and nothing to redo. A roll that is then due is not made."""
        while len(self.plies) > ply_count:
            self._pop()
        self.undone.clear()

    def follow(self, longer: Timeline[Any]) -> None:
        """Go on as a timeline does that has our plies and more: by one ply, with its rolls."""
        first = len(self.plies)
        end = first + 1
        while end < len(longer.plies) and longer.is_automatic(longer.plies[end]):
            end += 1
        self.undone.clear()
        self._put_back(longer.plies[first:end], longer.verdict if end == longer.ply_count else None)

    def repetitions(self) -> int:
        """How often the present position's `key` has stood, now included."""
        return self.times_seen(self.position.key)

    def times_seen(self, key: Hashable) -> int:
        """How often a position with this key has stood."""
        # Keys are counted only when asked for, so that a game that never asks pays nothing.
        seen = self._times_seen
        if not seen:
            seen[self.start.key] = 1
        for ply in self.plies[self._counted :]:
            if ply.after is not ply.before:
                reached = ply.after.key
                seen[reached] = seen.get(reached, 0) + 1
        self._counted = len(self.plies)
        return seen.get(key, 0)

    def is_automatic(self, ply: Ply[Any]) -> bool:
        """Whether a ply is a roll that the game made by itself."""
        return ply.player == CHANCE and not self.rolls_by_hand

    def is_roll_due(self) -> bool:
        """Whether the next ply is an automatic roll."""
        position = self.position
        if position.turn != CHANCE or self.rolls_by_hand or self.verdict:
            return False
        return not position.status().is_over

    def roll(self) -> None:
        """Make every automatic roll that is due."""
        most = len(self.plies) + MAX_ROLLS
        while self.is_roll_due():
            if len(self.plies) == most:
                raise PlyboardError(f"after {MAX_ROLLS:,} rolls in a row the turn is still CHANCE")
            self.roll_once()

    def roll_once(self) -> None:
        """Make the one automatic roll that is due next."""
        before, outcome = self.position, self._draw()
        self._push_roll(outcome, before.after(outcome))

    @contextmanager
    def holding_rolls(self) -> Iterator[None]:
        """Let the game play and act without making the automatic rolls that become due."""
        by_hand, self.rolls_by_hand = self.rolls_by_hand, True
        try:
            yield
        finally:
            self.rolls_by_hand = by_hand

    def replay(self, saved: str | Action, carry_out: Callable[[Any], object]) -> None:
        """Add one ply of a save. `carry_out` is the game's `play` or `act`, as the ply needs.

        Automatic rolls are in the save too, so none is made here beyond the one that is given.
        """
        if self.position.turn == CHANCE and self.is_roll_due():
            self._replay_roll(saved)
            return
        if (respell := HOOKS[type(self.position)].plain_move) and isinstance(saved, str):
            saved = respell(self.position, saved)
        # This is `holding_rolls`, whose cost as a context manager would show in every load.
        by_hand, self.rolls_by_hand = self.rolls_by_hand, True
        try:
            carry_out(saved)
        finally:
            self.rolls_by_hand = by_hand

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        """Plies and positions are immutable, so a copy shares them."""
        twin = object.__new__(type(self))
        for name, value in vars(self).items():
            is_mutable = isinstance(value, list | dict | RandomSource)
            setattr(twin, name, copy.copy(value) if is_mutable else value)
        return twin

    def _push(self, ply: Ply[Any]) -> None:
        self.plies.append(ply)
        self.position = ply.after
        self.status = None

    def _push_roll(self, outcome: object, after: Any) -> None:
        """Add a roll. Its ply is made from a draft, as in `Game.play`, since rolls are as many."""
        ply = PlyDraft()
        ply.player, ply.move, ply.action = CHANCE, outcome, None
        ply.before, ply.after = self.position, after
        ply.__class__ = Ply
        self._push(ply)

    def _pop(self) -> Ply[P_co]:
        ply = self.plies.pop()
        if self._counted > len(self.plies):
            self._counted -= 1
            if ply.after is not ply.before and (count := self._times_seen.pop(ply.after.key)) > 1:
                self._times_seen[ply.after.key] = count - 1
        if self.is_automatic(ply):
            self._random.state = self.random_states.pop()
        self.position = ply.before
        self.status = self.verdict = None
        return ply

    def _put_back(self, plies: list[Ply[Any]], verdict: Status | None) -> None:
        for ply in plies:
            if self.is_automatic(ply):
                self._redraw()  # This only moves a seeded source on as far as it was.
            self._push(ply)
        self.verdict = verdict

    def _draw(self) -> Any:
        state = self._random.state
        outcome = self.position.draw(self._random)
        self.random_states.append(state)
        return outcome

    def _redraw(self) -> Any:
        """`_draw` for a roll that is known already. Without a seed there is nothing to draw."""
        if self._random.state is None:
            self.random_states.append(None)
            return None
        return self._draw()

    def _replay_roll(self, saved: str | Action) -> None:
        """Make the roll that is due as a save has it, which a seed must bear out."""
        before, drawn = self.position, self._redraw()
        if isinstance(saved, Action):
            raise IllegalMoveError("a roll is due here")
        outcome, after = HOOKS[type(before)].step(before, saved)
        if self._random.state is not None and outcome != drawn:
            raise IllegalMoveError("the seed gives another roll")
        self._push_roll(outcome, after)
