"""One entry of a game's history."""

from __future__ import annotations

from typing import Any, Generic, Self, TypeVar

from plyboard.core.frozen import Frozen, draft_class, set_fields
from plyboard.rules import Action, Position
from plyboard.rules.hooks import HOOKS
from plyboard.rules.squares import action_text

P_co = TypeVar("P_co", bound=Position[Any], covariant=True)


class Ply(Frozen, Generic[P_co]):
    """A move, a roll or an action, with the positions around it.

    One of `move` and `action` is `None`. `player` is `CHANCE` for a roll, and `None` for an
    action that is nobody's alone.
    """

    __slots__ = ("action", "after", "before", "move", "player")
    player: str | None
    move: Any
    action: Action | None
    before: P_co
    after: P_co

    def __init__(
        self, player: str | None, move: Any, action: Action | None, before: P_co, after: P_co
    ) -> None:
        set_fields(self, player=player, move=move, action=action, before=before, after=after)

    @property
    def text(self) -> str:
        """The move in the game's usual notation, or the action's name and arguments."""
        if self.action:
            return action_text(self.before, self.action)
        return HOOKS[type(self.before)].played_text(self.before, self.move, self.after)

    @property
    def details(self) -> Any:
        """What the game says of the move, such as the piece and its captures; or `None`."""
        return None if self.action else self.before.describe(self.move)

    def __reduce__(self) -> tuple[type[Self], tuple[Any, ...]]:
        return type(self), self._fields()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ply) and self._fields() == other._fields()

    def __hash__(self) -> int:
        return hash(self._fields())

    def __repr__(self) -> str:
        return f"Ply(player={self.player!r}, text={self.text!r})"

    def _fields(self) -> tuple[Any, ...]:
        return self.player, self.move, self.action, self.before, self.after


PlyDraft = draft_class(Ply)
