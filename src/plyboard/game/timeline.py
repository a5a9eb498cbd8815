"""The stack of positions under a game: history, undo, redo, rolls and repetition counts."""

from __future__ import annotations

import copy
from collections.abc import Hashable
from typing import Any, Generic, Self

from plyboard.errors import IllegalMoveError, PlyboardError
from plyboard.game.ply import P_co, Ply
from plyboard.rules import CHANCE, Action, RandomSource, Status

MAX_ROLLS = 10_000
"""The most automatic rolls in a row. Past that, the rules have forgotten to hand the turn on."""


class Timeline(Generic[P_co]):
    """The half of `Game` that remembers. It knows which plies were made, not which are allowed."""

    def __init__(self, start: P_co, random: RandomSource, manual: bool, /) -> None:
        self._start = self._position = start
        self._plies: list[Ply[P_co]] = []
        self._undone: list[tuple[list[Ply[P_co]], Status | None]] = []
        self._random = random
        self._manual = manual
        self._rewinds: list[int | None] = []  # The source's state before each automatic roll.
        self._verdict: Status | None = None  # The ending, if the last ply is an action that is one.
        self._status: Status | None = None  # A memo.
        self._seen: dict[Hashable, int] = {}  # The keys after the first `_counted` plies.
        self._counted = 0
        self._roll()

    @property
    def position(self) -> P_co:
        """The present position."""
        return self._position

    @property
    def history(self) -> tuple[Ply[P_co], ...]:
        """Every move, roll and action so far."""
        return tuple(self._plies)

    @property
    def last_ply(self) -> Ply[P_co] | None:
        """The latest ply that is no roll."""
        return next((ply for ply in reversed(self._plies) if ply.player != CHANCE), None)

    @property
    def can_undo(self) -> bool:
        """Whether `undo` has a ply to take back."""
        return len(self._plies) > len(self._rewinds)

    @property
    def can_redo(self) -> bool:
        """Whether `redo` has a ply to put back."""
        return bool(self._undone)

    def undo(self) -> Ply[P_co] | None:
        """Take back one ply with the automatic rolls after it, and return it, or `None`."""
        if not self.can_undo:
            return None
        verdict = self._verdict
        plies = [self._pop()]
        while plies[-1].player == CHANCE and not self._manual:
            plies.append(self._pop())
        self._undone.append((plies, verdict))
        return plies[-1]

    def redo(self) -> Ply[P_co] | None:
        """Put back what `undo` took, with the same rolls, and return the ply, or `None`."""
        if not self._undone:
            return None
        plies, verdict = self._undone.pop()
        for ply in reversed(plies):
            if ply.player == CHANCE and not self._manual:
                self._draw()  # Only to move a seeded source on as far as it was.
            self._push(ply)
        self._verdict = verdict
        return plies[-1]

    def reset(self) -> None:
        """Go back to the start and forget the history."""
        self._rewind()
        self._roll()

    def repetitions(self) -> int:
        """How often the present position's `key` has stood in this game, now included."""
        # Counted only when asked for, so that a game that never asks pays nothing.
        seen = self._seen
        if not seen:
            seen[self._start.key] = 1
        for ply in self._plies[self._counted :]:
            if ply.after is not ply.before:
                key = ply.after.key
                seen[key] = seen.get(key, 0) + 1
        self._counted = len(self._plies)
        return seen[self._position.key]

    def copy(self) -> Self:
        """An independent game with the same history, redo list and dice to come."""
        twin = object.__new__(type(self))
        for name, value in vars(self).items():
            immutable_inside = name in ("_start", "_position", "_plies", "_undone", "_seen")
            if immutable_inside:
                vars(twin)[name] = value.copy() if type(value) in (list, dict) else value
            else:
                vars(twin)[name] = copy.deepcopy(value, {id(self): twin})
        return twin

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self.copy()

    def _push(self, ply: Ply[Any]) -> None:
        self._plies.append(ply)
        self._position = ply.after
        self._status = None

    def _pop(self) -> Ply[P_co]:
        """Remove the last ply. A game that keeps an index of its history extends this."""
        ply = self._plies.pop()
        if self._counted > len(self._plies):
            self._counted -= 1
            if ply.after is not ply.before and (count := self._seen.pop(ply.after.key)) > 1:
                self._seen[ply.after.key] = count - 1
        if ply.player == CHANCE and not self._manual:
            self._random.state = self._rewinds.pop()
        self._position = ply.before
        self._status = self._verdict = None
        return ply

    def _rewind(self) -> None:
        """Go back to before the first ply, even if that is a roll."""
        while self._plies:
            self._pop()
        self._undone.clear()

    def _roll_is_due(self) -> bool:
        position = self._position
        if position.turn != CHANCE or self._manual or self._verdict:
            return False
        return not position.status().is_over

    def _draw(self) -> Any:
        self._rewinds.append(self._random.state)
        return self._position.draw(self._random)

    def _roll(self) -> None:
        """Make every automatic roll that is due."""
        most = len(self._plies) + MAX_ROLLS
        while self._roll_is_due():
            if len(self._plies) == most:
                raise PlyboardError(f"after {MAX_ROLLS:,} rolls in a row the turn is still CHANCE")
            before, outcome = self._position, self._draw()
            self._push(Ply(CHANCE, outcome, None, before, before.after(outcome)))

    def _replay_roll(self, recorded: str | Action) -> None:
        """Make the roll that is due as a save has it, which a seed must bear out."""
        before, drawn = self._position, self._draw()
        if isinstance(recorded, Action):
            raise IllegalMoveError("a roll is due here")
        outcome, after = before._step(recorded)
        if self._random.state is not None and outcome != drawn:
            raise IllegalMoveError("the seed gives another roll")
        self._push(Ply(CHANCE, outcome, None, before, after))
