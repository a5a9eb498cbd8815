"""One entry of a game's history."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from plyboard.core.frozen import Frozen, draft_class, set_fields
from plyboard.rules import CHANCE, Action, Position
from plyboard.rules.hooks import HOOKS
from plyboard.rules.squares import action_text

if TYPE_CHECKING:
    from plyboard.rules.protocols import HasDetails

D = TypeVar("D")
M = TypeVar("M", bound=Hashable)
P_co = TypeVar("P_co", bound=Position[Any], covariant=True)


class Ply(Frozen, Generic[P_co]):
    """One entry of a game's history: a move, a roll of the dice or an action.

    - `move` is the move or the roll, and `action` is the action. One of the two is `None`.
    - `player` is who played it. It is `CHANCE` for a roll, and `None` for an action that no single
      player takes, such as an agreed draw.
    - `before` and `after` are the positions before and after it.
    """

    if TYPE_CHECKING:  # The slots are read-only to a type checker, and typed by the position.

        @property
        def player(self) -> str | None: ...
        @property
        def move(self: Ply[Position[M]]) -> M | None: ...
        @property
        def action(self) -> Action | None: ...
        @property
        def before(self) -> P_co: ...
        @property
        def after(self) -> P_co: ...

    else:
        __slots__ = ("action", "after", "before", "move", "player")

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

    # A protocol cannot derive from `Position`, as our type parameter asks; hence the ignores.
    @property
    def details(self: Ply[HasDetails[D]]) -> D | None:  # type: ignore[type-var]
        """Game-specific facts about the move, such as the piece and its captures, or `None`."""
        return None if self.action else self.before.describe(self.move)  # type: ignore[misc]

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


if TYPE_CHECKING:

    class MovePly(Ply[P_co]):
        """A ply that is known to be a move, such as the one that `Game.play` returns."""

        @property
        def player(self) -> str: ...
        @property
        def move(self: Ply[Position[M]]) -> M: ...
        @property
        def action(self) -> None: ...
        @property
        def details(self: Ply[HasDetails[D]]) -> D: ...  # type: ignore[type-var]

else:
    MovePly = Ply

PlyDraft = draft_class(Ply)


def chief_ply(plies: Sequence[Ply[Any]]) -> Ply[Any] | None:
    """The one that stands for some plies: a player's last move, else last action, else a roll."""
    by_players = [ply for ply in plies if ply.player != CHANCE]
    moves = [ply for ply in by_players if ply.action is None]
    candidates = moves or by_players or plies
    return candidates[-1] if candidates else None
