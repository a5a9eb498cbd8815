"""Monte Carlo tree search for Go.

Playouts are few, so each also counts for every move that it made later on ("RAVE", after Gelly
and Silver), and moves start with the merits of `priors`.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from plyboard.go.layout import Layout, indices
from plyboard.go.playout import NOWHERE, Sketch
from plyboard.go.position import GoPosition
from plyboard.go.priors import merits
from plyboard.go.variants import BLACK, WHITE
from plyboard.search import Effort, Exhausted

_EVEN = 10  # The imagined games, half of them won, that every move starts with.
_TRUST = 1000  # About the visits at which a move's own results weigh as much as the borrowed ones.
_GROW_AFTER = 4
_MOST_NODES = 20_000
_WIN_SHARE = 0.6  # The rest of a reward goes by the margin, so a decided game is still played well.
_CHECK_EVERY = 60  # Playouts between two looks at whether more of them could matter.
_DECIDED = 0.92


class _Node:
    """The moves of one position, with their statistics in parallel lists."""

    __slots__ = (
        "children",
        "games",
        "later_games",
        "later_wins",
        "points",
        "values",
        "visits",
        "wins",
    )

    def __init__(self, points: list[int], merit: list[float], random: Callable[[], float]) -> None:
        self.points = points
        self.games = [_EVEN + abs(each) for each in merit]
        self.wins = [_EVEN / 2 + max(each, 0) for each in merit]
        self.later_games, self.later_wins = self.games.copy(), self.wins.copy()
        self.values = [w / n + random() / 1000 for w, n in zip(self.wins, self.games, strict=True)]
        self.visits = [0] * len(points)
        self.children: dict[int, _Node] = {}

    def learn(self, chosen: int, reward: float, made: set[int]) -> None:
        """Count a playout that began with one move, and in which the mover took `made`."""
        self.visits[chosen] += 1
        games, wins, values = self.games, self.wins, self.values
        later_games, later_wins = self.later_games, self.later_wins
        games[chosen] += 1
        wins[chosen] += reward
        for place, at in enumerate(self.points):
            if at in made or place == chosen:
                later_games[place] = later = later_games[place] + 1
                later_wins[place] = won = later_wins[place] + reward
                own = games[place]
                share = later / (later + own + later * own / _TRUST)
                values[place] = share * won / later + (1 - share) * wins[place] / own


class Search:
    """A search from one position. Work is counted in moves of playouts."""

    def __init__(self, position: GoPosition, board: Sketch, effort: Effort, depth: int) -> None:
        self._layout: Layout = position._layout
        self._board, self._effort, self._depth = board, effort, depth
        self._komi = _area_komi(position)
        self._nodes = 0

    def best(self, points: list[int]) -> int:
        """The best of two or more points for the mover."""
        root, effort = self._node(self._board, points), self._effort
        playouts = wins = 0
        with suppress(Exhausted):
            effort.spend(0)
            while True:
                has_won, length = self._visit(root)
                playouts, wins = playouts + 1, wins + has_won
                effort.spend(length + 10)
                if playouts % _CHECK_EVERY:
                    continue
                second, first = sorted(root.visits)[-2:]
                is_decided = max(wins, playouts - wins) > _DECIDED * playouts
                if is_decided or first - second > effort.work_left / (length + 10):
                    break
        return max(zip(root.visits, root.values, points, strict=True))[2]

    def _node(self, board: Sketch, points: list[int]) -> _Node:
        self._nodes += 1
        merit = merits(board, self._layout, points) if points else [0.0]
        return _Node(points or [NOWHERE], merit, self._effort.random.random)

    def _visit(self, root: _Node) -> tuple[bool, int]:
        """Go down the tree and play out. Returns whether the mover won, and in how many moves."""
        board, path, played = self._board.copy(), [], []
        node: _Node | None = root
        while node:
            chosen = node.values.index(max(node.values))
            path.append((node, chosen))
            played.append(node.points[chosen])
            board.play(played[-1])
            is_ripe = node.visits[chosen] >= _GROW_AFTER and chosen not in node.children
            if is_ripe and len(path) < self._depth and self._nodes < _MOST_NODES:
                points = list(filter(board.is_sensible, indices(board.empty)))
                node.children[chosen] = self._node(board, points)
            node = node.children.get(chosen)
        board.play_out(self._effort.random.random, played)
        owners = board.owners()
        margin = owners.count(1) - owners.count(2) - self._komi
        if self._board.turn == 2:
            margin = -margin
        lead = max(-1.0, min(1.0, 2 * margin / len(owners)))
        reward = 0.5 + (_WIN_SHARE * ((margin > 0) - (margin < 0)) + (1 - _WIN_SHARE) * lead) / 2
        # A point counts for the side that took it first.
        first = dict(zip(reversed(played), range(len(played) - 1, -1, -1), strict=True))
        made = [{at for at, ply in first.items() if ply % 2 == side} for side in (0, 1)]
        for ply, (visited, chosen) in enumerate(path):
            visited.learn(chosen, 1 - reward if ply % 2 else reward, made[ply % 2])
        return margin > 0, len(played)


def _area_komi(position: GoPosition) -> float:
    """The komi under which playouts, which count area, give the result of the game's own rules."""
    rules, (by_black, by_white) = position._rules, position._taken
    komi = rules.komi + rules.compensation
    if rules.base.counts_area:
        return komi
    black, white = position._stones(BLACK).bit_count(), position._stones(WHITE).bit_count()
    return (
        komi + (black + by_white) - (white + by_black) + (0.5 if position.turn == BLACK else -0.5)
    )
