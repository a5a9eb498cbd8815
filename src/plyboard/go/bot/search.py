"""Monte Carlo tree search for Go.

Playouts are few, so each also counts for every move that it made later on ("RAVE", after Gelly
and Silver), and moves start with the results that `priors` imagines.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from operator import add
from time import perf_counter

from plyboard.core.bits import lowest_first
from plyboard.go.bot.board import NOWHERE, PlayoutBoard
from plyboard.go.bot.playout import play_out
from plyboard.go.bot.priors import priors
from plyboard.go.bot.shapes import BLACK_STONE, WHITE_STONE
from plyboard.go.engine.move import GoMove
from plyboard.go.engine.state import State, stones_of
from plyboard.go.variants import BLACK, WHITE
from plyboard.search import Effort, Exhausted

_EVEN_GAMES = 10  # The imagined games, half of them won, that every move starts with.
_TIE_BREAK = 1000  # A move's first value is raised at random, by up to one part in this many.
_RAVE_EQUIVALENCE = 1000  # About the visits at which a move's own results weigh as much as RAVE's.
_EXPAND_AFTER = 4  # The visits that a move needs to get a node of its own.
_MOST_NODES = 20_000
_WIN_SHARE = 0.6  # The rest of a reward goes by the margin, so a decided game is still played well.
_PLAYOUT_OVERHEAD = 10  # The work of a playout besides its moves.
_CHECK_EVERY = 60  # Playouts between two looks at whether more of them could matter.
_DECIDED = 0.92  # The share of playouts that one side must win for the search to stop early.
_VISITS_TO_TRUST = 8  # A line goes no further than its moves were tried so often.
_SIGNS = {BLACK_STONE: 1, WHITE_STONE: -1}


class _Node:
    """The moves of one position, with their statistics in parallel lists."""

    __slots__ = (
        "children", "games", "points", "rave_games", "rave_wins", "values", "visits", "wins",
    )  # fmt: skip

    def __init__(self, points: list[int], priors: list[float], random: Callable[[], float]) -> None:
        self.points = points
        self.games = [_EVEN_GAMES + abs(prior) for prior in priors]
        self.wins = [_EVEN_GAMES / 2 + max(prior, 0) for prior in priors]
        self.rave_games, self.rave_wins = self.games.copy(), self.wins.copy()
        self.values = [
            wins / games + random() / _TIE_BREAK
            for wins, games in zip(self.wins, self.games, strict=True)
        ]
        self.visits = [0] * len(points)
        self.children: dict[int, _Node] = {}

    def update(self, chosen: int, reward: float, taken: set[int]) -> None:
        """Count a playout that began with one move, and in which the mover took these points."""
        self.visits[chosen] += 1
        games, wins, values = self.games, self.wins, self.values
        rave_games, rave_wins = self.rave_games, self.rave_wins
        games[chosen] += 1
        wins[chosen] += reward
        for place, at in enumerate(self.points):
            if at in taken or place == chosen:
                rave_games[place] = rave = rave_games[place] + 1
                rave_wins[place] = rave_won = rave_wins[place] + reward
                own = games[place]
                rave_share = rave / (rave + own + rave * own / _RAVE_EQUIVALENCE)
                values[place] = rave_share * rave_won / rave + (1 - rave_share) * wins[place] / own


class Search:
    """A search from one state. Work is counted in moves of playouts."""

    def __init__(self, state: State, board: PlayoutBoard, effort: Effort, depth: int) -> None:
        self._layout = state.layout
        self._board, self._effort, self._depth = board, effort, depth
        self._komi = _area_komi(state)
        self._node_count = 0
        # The rest is kept only for an analysis.
        self.margins: dict[int, list[float]] = {}
        """By first point, the mover's margin in each playout."""
        self._owner_sums = [0] * len(board.colours)
        self._roots: dict[int, _Node] = {}  # For `try_point`, a tree of each point's own.

    def rank(self, points: list[int]) -> list[int]:
        """Two or more points, the best for the mover first. An analysis keeps half of its time."""
        root, effort = self._new_node(self._board, points), self._effort
        halfway = (perf_counter() + effort.deadline) / 2
        playouts = wins = 0
        with suppress(Exhausted):
            effort.spend(0)  # The time may be up before the first playout.
            while not (effort.lines and perf_counter() > halfway):
                has_won, length = self._visit(root)
                playouts += 1
                if has_won:
                    wins += 1
                work = length + _PLAYOUT_OVERHEAD
                effort.spend(work)
                if playouts % _CHECK_EVERY:
                    continue
                runner_up, leader = sorted(root.visits)[-2:]
                is_out_of_reach = leader - runner_up > effort.work_left / work
                is_decided = max(wins, playouts - wins) > _DECIDED * playouts
                if is_decided or is_out_of_reach:
                    break
        ranked = sorted(zip(root.visits, root.values, points, strict=True), reverse=True)
        return [point for _visits, _value, point in ranked]

    def point_of(self, move: GoMove) -> int:
        """The point of a legal move. The board knows no suicide, so that counts as a pass."""
        at = move.bit.bit_length() - 1
        return at if move.bit and self._board.liberties_after(at) else NOWHERE

    def try_point(self, point: int) -> None:
        """Make one more playout that begins on a point."""
        self._effort.spend(0)
        if point not in self._roots:
            self._roots[point] = _Node([point], [0.0], self._effort.random.random)
        _, length = self._visit(self._roots[point])
        self._effort.spend(length + _PLAYOUT_OVERHEAD)

    def replies_to(self, point: int) -> list[int]:
        """The points that `try_point` has most often played after one."""
        replies = []
        node = self._roots[point].children.get(0) if point in self._roots else None
        while node and max(node.visits) >= _VISITS_TO_TRUST:
            chosen = node.visits.index(max(node.visits))
            replies.append(node.points[chosen])
            node = node.children.get(chosen)
        return replies

    def ownership(self) -> list[float]:
        """How surely the playouts gave each point to Black, 1, or to White, -1."""
        playouts = sum(map(len, self.margins.values()))
        return [total / playouts for total in self._owner_sums]

    def _new_node(self, board: PlayoutBoard, points: list[int]) -> _Node:
        self._node_count += 1
        random = self._effort.random.random
        if not points:
            return _Node([NOWHERE], [0.0], random)
        return _Node(points, priors(board, self._layout, points), random)

    def _visit(self, root: _Node) -> tuple[bool, int]:
        """Go down the tree and play out. Returns whether the mover won, and in how many moves."""
        board = self._board.copy()
        path = self._descend(root, board)
        played = [node.points[chosen] for node, chosen in path]
        played += play_out(board, self._effort.random.random)
        owners = board.owners()
        margin = owners.count(BLACK_STONE) - owners.count(WHITE_STONE) - self._komi
        if self._board.turn == WHITE_STONE:
            margin = -margin
        if self._effort.lines:
            self.margins.setdefault(played[0], []).append(margin)
            signs = [_SIGNS.get(owner, 0) for owner in owners]
            self._owner_sums = list(map(add, self._owner_sums, signs))
        reward = _reward(margin, len(owners))
        ours, theirs = _first_takers(played)
        for node, chosen in path[::2]:
            node.update(chosen, reward, ours)
        for node, chosen in path[1::2]:
            node.update(chosen, 1 - reward, theirs)
        return margin > 0, len(played)

    def _descend(self, root: _Node, board: PlayoutBoard) -> list[tuple[_Node, int]]:
        """Play the best moves down to a leaf. Returns each node with the place of its move."""
        path = []
        node: _Node | None = root
        while node:
            chosen = node.values.index(max(node.values))
            path.append((node, chosen))
            board.play(node.points[chosen])
            needs_node = node.visits[chosen] >= _EXPAND_AFTER and chosen not in node.children
            if needs_node and len(path) < self._depth and self._node_count < _MOST_NODES:
                points = list(filter(board.is_sensible, lowest_first(board.empty)))
                node.children[chosen] = self._new_node(board, points)
            node = node.children.get(chosen)
        return path


def _reward(margin: float, point_count: int) -> float:
    """From 0 to 1: mostly whether a playout was won, and partly by how much of half the board."""
    result = (1 if margin > 0 else -1) if margin else 0
    lead = max(-1.0, min(1.0, 2 * margin / point_count))
    return 0.5 + (_WIN_SHARE * result + (1 - _WIN_SHARE) * lead) / 2


def _first_takers(played: list[int]) -> tuple[set[int], set[int]]:
    """The points that the first mover took before its opponent did, and then the opponent's."""
    # The plies are entered from the last, so each point is left with its earliest.
    first_ply = dict(zip(reversed(played), reversed(range(len(played))), strict=True))
    ours = {at for at, ply in first_ply.items() if ply % 2 == 0}
    return ours, first_ply.keys() - ours


def _area_komi(state: State) -> float:
    """The komi under which playouts, which count area, give the result of the game's own rules."""
    rules = state.rules
    komi = rules.komi + rules.compensation
    if rules.rule_set.counts_area:
        return komi
    # Unlike territory, area gives a point for each stone that was played. The mover plays one
    # more of those that are to come about half of the time.
    played_by_black = stones_of(state, BLACK).bit_count() + state.captures.by_white
    played_by_white = stones_of(state, WHITE).bit_count() + state.captures.by_black
    return komi + played_by_black - played_by_white + (0.5 if state.turn == BLACK else -0.5)
