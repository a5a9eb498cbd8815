"""Monte Carlo tree search on any `Position`: any number of players, chance, moves in a row."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, ClassVar, Generic, TypeVar

from plyboard.core.checks import brief
from plyboard.errors import PlyboardError
from plyboard.rules import CHANCE, Position, Status
from plyboard.search.effort import Effort, Exhausted, Limits

P = TypeVar("P", bound=Position[Any])
Rewards = Mapping[str, float]

_EXPLORATION = 1.0
_TREE_SIZE = 200_000


class _Node(Generic[P]):
    __slots__ = ("children", "position", "proven", "total", "untried", "visits")

    def __init__(self, position: P, proven: Rewards | None) -> None:
        self.position = position
        self.proven = proven  # The outcome under best play, once it is certain.
        self.children: dict[Any, _Node[P]] = {}
        self.untried: list[Any] | None = None
        self.visits = 0
        self.total = 0.0  # The rewards of whoever moved here.


class MonteCarlo(Generic[P]):
    """A search by random playouts, which also proves wins and losses where the tree is whole.

    Work is counted in plies played. A game tunes it by overriding `levels` and `playout`.
    """

    levels: ClassVar[Mapping[str, Limits]] = {
        "easy": Limits(300, depth=200),
        "medium": Limits(4_000, depth=200),
        "strong": Limits(40_000, depth=200),
    }

    def __init__(self, root: P, effort: Effort) -> None:
        self.root = root
        self.effort = effort
        self.horizon = effort.limit(self.levels)
        if effort.depth is not None and effort.seconds is None:  # Nothing else would stop it.
            effort.work_left = self.levels[effort.level].work * effort.scale
        self._size = 0

    def playout(self, position: P) -> Rewards:
        """Each player's reward, from 0 to 1, after random play to the end or the horizon."""
        effort = self.effort
        for _ in range(self.horizon):
            if position.status().is_over:
                break
            effort.spend()
            if position.turn == CHANCE:
                position = position.after(position.draw(effort.dice))
            else:
                position = position.after(effort.random.choice(_moves_of(position)))
        return rewards(position.status(), position.players)

    def best(self, moves: Sequence[Any]) -> Any:
        """The best of some legal moves of the root."""
        root = _Node(self.root, None)
        root.untried = self.effort.random.sample(list(moves), len(moves))
        fallback = root.untried[0]
        with suppress(Exhausted):
            while root.proven is None:
                self._visit(root)
        player = self.root.turn

        def merit(move: Any) -> tuple[float, float, float]:
            child = root.children[move]
            mean = child.proven[player] if child.proven else child.total / max(child.visits, 1)
            certain = mean if child.proven and (root.proven or mean in (0, 1)) else 0.5
            return certain, child.visits, mean

        return max(root.children, key=merit, default=fallback)

    def _visit(self, node: _Node[P]) -> None:
        path = [node]
        while node.proven is None and (node.visits or len(path) == 1):
            self.effort.spend()
            node = self._descend(node)
            path.append(node)
        outcome = node.proven or self.playout(node.position)
        path[0].visits += 1
        for parent, child in zip(path[-2::-1], path[::-1], strict=False):
            child.visits += 1
            child.total += outcome.get(parent.position.turn, 0)
            if child.proven and parent.position.turn != CHANCE:
                _prove(parent)

    def _descend(self, node: _Node[P]) -> _Node[P]:
        position = node.position
        if position.turn == CHANCE:
            roll = position.draw(self.effort.dice)
            return node.children.get(roll) or self._grow(node, roll)
        if node.untried is None:
            moves = list(_moves_of(position))
            node.untried = self.effort.random.sample(moves, len(moves))
        if node.untried:
            if self._size < _TREE_SIZE:
                return self._grow(node, node.untried.pop())
            return self._grow(node, self.effort.random.choice(node.untried))
        turn, scale = position.turn, _EXPLORATION * math.sqrt(math.log(node.visits + 1))
        return max(
            node.children.values(),
            key=lambda child: (
                (child.proven[turn] if child.proven else child.total / child.visits)
                + scale / math.sqrt(child.visits)
            ),
        )

    def _grow(self, node: _Node[P], move: Any) -> _Node[P]:
        """The child of a move, which joins the tree unless that is full."""
        position = node.position.after(move)
        status = position.status()
        child = _Node(position, rewards(status, position.players) if status.is_over else None)
        if self._size < _TREE_SIZE:
            self._size += 1
            node.children[move] = child
        return child


def _prove(node: _Node[Any]) -> None:
    """A node is settled by one move that wins for sure, or once all of its moves are settled."""
    turn = node.position.turn
    known = [child.proven for child in node.children.values() if child.proven]
    best = max(known, key=lambda outcome: outcome[turn], default=None)
    if best and (best[turn] == 1 or (not node.untried and len(known) == len(node.children))):
        node.proven = best


def rewards(status: Status, players: Sequence[str]) -> Rewards:
    """1 for a win and 0 for a loss. A draw is shared, and an unfinished game goes by its scores."""
    if status.state in ("won", "lost"):
        return {player: float(player in status.winners) for player in players}
    share = 1 / max(len(players), 2)
    if status.is_over or not (spread := sum(map(abs, status.scores))):
        return dict.fromkeys(players, share)
    if len(players) == 1:
        return {
            players[0]: 0.5 + math.copysign(0.5 - 0.5 / math.log(spread + math.e), *status.scores)
        }
    return {
        who: 0.5 + 0.4 * (score / spread - share)
        for who, score in zip(players, status.scores, strict=True)
    }


def _moves_of(unfinished: Position[Any]) -> Sequence[Any]:
    if moves := unfinished.legal_moves():
        return moves
    raise PlyboardError(f"status() is not over, but there is no move: {brief(unfinished)}")
