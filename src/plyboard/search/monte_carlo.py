"""Monte Carlo tree search on any `Position`: any number of players, chance, moves in a row."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any, ClassVar, Generic, TypeVar

from plyboard.core.checks import brief
from plyboard.errors import PlyboardError
from plyboard.rules import CHANCE, Position, Status
from plyboard.search.effort import Effort, Exhausted, Limits
from plyboard.search.findings import Findings, Line, capped, forced_ending

P = TypeVar("P", bound=Position[Any])
Rewards = Mapping[str, float]
"""What an outcome is worth to each player, from `_LOSS` to `_WIN`."""

_LOSS, _EVEN, _WIN = 0.0, 0.5, 1.0
_WEIGHT_OF_LEAD = 0.4  # Under a half, so that a lead in points is worth less than a win.
_EXPLORATION = 1.0
_TREE_SIZE = 200_000
_VISITS_TO_TRUST = 8  # A line goes no further than its moves were tried so often.


class _Node(Generic[P]):
    __slots__ = ("children", "position", "proven", "total_reward", "untried", "visits")

    def __init__(self, position: P, proven: Rewards | None) -> None:
        self.position = position
        self.proven = proven  # The outcome under best play, once it is certain.
        self.children: dict[Any, _Node[P]] = {}
        self.untried: list[Any] | None = None  # The moves without a child, once they are listed.
        self.visits = 0
        self.total_reward = 0.0  # For the player who moved here.

    def worth(self, mover: str) -> float:
        """The reward that the player who moved here may expect."""
        if self.proven:
            return self.proven[mover]
        return self.total_reward / self.visits if self.visits else _LOSS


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
        self.horizon = effort.limit_playouts(self.levels)
        self._node_count = 0

    def playout(self, position: P) -> Rewards:
        """Each player's reward after random play to the end or the horizon."""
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

    def search(self, moves: Sequence[Any]) -> Findings:
        """Rank some legal moves of the root."""
        root = _Node(self.root, None)
        shuffled = self._shuffled(moves)
        root.untried = shuffled.copy()
        lines: list[Line] = []
        wanted = min(max(self.effort.lines, 1), len(moves))
        with suppress(Exhausted):
            while len(lines) < wanted:
                self._grow(root)
                # The best move is certain, so it is set aside and the work goes to the others.
                best = max(root.children, key=lambda move: _rank(root, move))
                lines.append(_line(root, best))
                del root.children[best]
                root.proven = None
                _prove(root)
        ranked = sorted(root.children, key=lambda move: _rank(root, move), reverse=True)
        lines += [_line(root, move) for move in ranked[: wanted - len(lines)]]
        tried = {line.moves[0] for line in lines}
        lines += [Line((move,)) for move in shuffled if move not in tried][: wanted - len(lines)]
        return Findings(capped(lines))

    def _grow(self, root: _Node[P]) -> None:
        """Add playouts to the tree until its root is proven."""
        while root.proven is None:
            path = self._select(root)
            leaf = path[-1]
            _back_up(path, leaf.proven or self.playout(leaf.position))

    def _select(self, root: _Node[P]) -> list[_Node[P]]:
        """The nodes from the root down to one that is new or proven."""
        node, path = root, [root]
        while True:
            self.effort.spend()
            node = self._next_child(node)
            path.append(node)
            if node.proven is not None or node.visits == 0:
                return path

    def _next_child(self, node: _Node[P]) -> _Node[P]:
        """That of a roll, or of an untried move, or else the one with the highest UCB1 bound."""
        position = node.position
        if position.turn == CHANCE:
            roll = position.draw(self.effort.dice)
            return node.children.get(roll) or self._expand(node, roll)
        if node.untried is None:
            node.untried = self._shuffled(_moves_of(position))
        if node.untried:
            if self._node_count < _TREE_SIZE:
                return self._expand(node, node.untried.pop())
            return self._expand(node, self.effort.random.choice(node.untried))
        mover = position.turn
        exploration = _EXPLORATION * math.sqrt(math.log(node.visits + 1))
        return max(
            node.children.values(),
            key=lambda child: child.worth(mover) + exploration / math.sqrt(child.visits),
        )

    def _expand(self, node: _Node[P], move: Any) -> _Node[P]:
        """The child of a move, which joins the tree unless that is full."""
        position = node.position.after(move)
        status = position.status()
        child = _Node(position, rewards(status, position.players) if status.is_over else None)
        if self._node_count < _TREE_SIZE:
            self._node_count += 1
            node.children[move] = child
        return child

    def _shuffled(self, moves: Sequence[Any]) -> list[Any]:
        return self.effort.random.sample(list(moves), len(moves))


def _back_up(path: list[_Node[P]], outcome: Rewards) -> None:
    """Count an outcome in every node that led to it, from the leaf up to the root."""
    for child, parent in pairwise(reversed(path)):
        mover = parent.position.turn
        child.visits += 1
        child.total_reward += outcome.get(mover, 0)
        if child.proven and mover != CHANCE:
            _prove(parent)
    path[0].visits += 1


def _prove(node: _Node[Any]) -> None:
    """A node is proven by one move that wins for sure, or once all of its moves are proven."""
    mover = node.position.turn
    outcomes = [child.proven for child in node.children.values() if child.proven]
    best = max(outcomes, key=lambda outcome: outcome[mover], default=None)
    are_all_proven = not node.untried and len(outcomes) == len(node.children)
    if best and (best[mover] == _WIN or are_all_proven):
        node.proven = best


def _rank(root: _Node[Any], move: Any) -> tuple[float, int, float]:
    """Proven wins rank highest and proven losses lowest. Between them, the most visited leads.

    A proven draw ranks by its worth only if the root is proven, since an open move may be better.
    """
    child = root.children[move]
    worth = child.worth(root.position.turn)
    is_decisive = child.proven and (root.proven or worth in (_LOSS, _WIN))
    return worth if is_decisive else _EVEN, child.visits, worth


def _line(root: _Node[Any], first: Any) -> Line:
    """A move of the root with the likeliest ones after it, up to a roll."""
    player, child = root.position.turn, root.children[first]
    moves, node = [first], child
    while node.children and node.position.turn != CHANCE:
        move = _expected_move(node, player)
        node = node.children[move]
        if not node.proven and node.visits < _VISITS_TO_TRUST:
            break
        moves.append(move)
    worth = child.worth(player)
    if child.proven and worth in (_LOSS, _WIN):
        return forced_ending(tuple(moves), 1 + _moves_to_end(child, player), is_win=worth == _WIN)
    return Line(tuple(moves), worth if child.visits else None)


def _expected_move(node: _Node[Any], player: str) -> Any:
    """The best move. In a proof, the winner takes the shortest way and the loser the longest."""
    if not node.proven:
        return max(node.children, key=lambda move: _rank(node, move))
    lengths = {move: _moves_to_end(child, player) for move, child in _proof(node).items()}
    pick = min if node.proven[node.position.turn] == _WIN else max
    return pick(lengths, key=lengths.__getitem__)


def _proof(node: _Node[Any]) -> dict[Any, _Node[Any]]:
    """The children of a proven node that have its outcome."""
    return {move: child for move, child in node.children.items() if child.proven == node.proven}


def _moves_to_end(node: _Node[Any], player: str) -> int:
    """How many moves a player makes from a proven node to the end, by the proof in the tree."""
    lengths = [_moves_to_end(child, player) for child in _proof(node).values()]
    if not (node.proven and lengths):
        return 0
    mover = node.position.turn
    rest = min(lengths) if node.proven[mover] == _WIN else max(lengths)
    return rest + 1 if mover == player else rest


def rewards(status: Status, players: Sequence[str]) -> Rewards:
    """1 for a win and 0 for a loss. A draw is shared, and an unfinished game goes by its scores."""
    if status.state in ("won", "lost"):
        return {player: _WIN if player in status.winners else _LOSS for player in players}
    equal_share = _WIN / max(len(players), 2)
    all_points = sum(map(abs, status.scores))
    if status.is_over or not all_points:
        return dict.fromkeys(players, equal_share)
    if len(players) == 1:
        (score,) = status.scores
        return {players[0]: _reward_of_lone_score(score)}
    return {
        player: _EVEN + _WEIGHT_OF_LEAD * (score / all_points - equal_share)
        for player, score in zip(players, status.scores, strict=True)
    }


def _reward_of_lone_score(score: float) -> float:
    """A score with no rival has no scale, so it nears a win or a loss only by its logarithm."""
    distance_from_even = _EVEN - _EVEN / math.log(abs(score) + math.e)
    return _EVEN + math.copysign(distance_from_even, score)


def _moves_of(unfinished: Position[Any]) -> Sequence[Any]:
    if moves := unfinished.legal_moves():
        return moves
    raise PlyboardError(f"status() is not over, but there is no move: {brief(unfinished)}")
