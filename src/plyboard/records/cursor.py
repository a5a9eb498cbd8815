"""A game that moves about a record's tree by undoing and playing only what differs."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from plyboard.game import Game
from plyboard.game.game import timeline_of


class _TreeNode(Protocol):
    move: str | None

    @property
    def parent(self) -> Self | None: ...


N = TypeVar("N", bound=_TreeNode)


class _Step(NamedTuple):
    """A node as a cursor carried it out: its move at that time, and the game's length after it."""

    move: str | None
    ply_count: int


class Cursor(Generic[N]):
    """It starts with the game at the root, which some tags gave. `advance` carries nodes out."""

    def __init__(
        self,
        root: N,
        tags: Mapping[str, str],
        game: Game[Any],
        advance: Callable[[Game[Any], Iterable[N]], None],
    ) -> None:
        self.tags, self.game = dict(tags), game
        self._advance, self._timeline = advance, timeline_of(game)
        self._path: dict[N, _Step] = {}  # From the root to here, in order.
        self._add_step(root)

    def go_to(self, target: N) -> None:
        """Go back to the last node that the path shares with the target's, and on from there."""
        fork, ahead = target, []
        while fork.parent and not self._has_played(fork):
            ahead.append(fork)
            fork = fork.parent
        while next(reversed(self._path)) is not fork:
            self._path.popitem()
        self._timeline.take_back_to(self._path[fork].ply_count)
        for node in reversed(ahead):
            self._advance(self.game, [node])
            self._add_step(node)

    def _has_played(self, node: N) -> bool:
        """Whether a node is on the path, and its move has not been edited since."""
        return node in self._path and self._path[node].move == node.move

    def _add_step(self, node: N) -> None:
        self._path[node] = _Step(node.move, self._timeline.ply_count)
