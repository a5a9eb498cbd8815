"""Alpha-beta with iterative deepening and a transposition table, on positions or on any nodes."""

from __future__ import annotations

import math
from abc import abstractmethod
from collections.abc import Collection, Hashable, Mapping, Sequence
from time import perf_counter
from typing import ClassVar, Generic, Protocol, TypeVar

from plyboard.rules import CHANCE, Position, Status
from plyboard.search.chances import SCALES_BY_START, chance_of
from plyboard.search.effort import MAX_DEPTH, Effort, Limits
from plyboard.search.findings import Findings, Line, Unit, forced_ending
from plyboard.search.root import RootSearch


class Node(Protocol):
    """A place in a game's tree, such as a `Position` or an engine's `State`."""

    @property
    def turn(self) -> str: ...


N = TypeVar("N", bound=Node)
M = TypeVar("M", bound=Hashable)

WIN = 1e9
"""The value of a win at the root. One that takes some plies is worth as many less."""

_FORCED = WIN - 1000  # A value beyond this, either way, is that of a forced ending.
_MOST_EVALUATION = 1e6  # A value beyond this has a share of wins or losses in it.
_MOST_PLIES = 2 * MAX_DEPTH  # Forcing moves are followed no further from the root than this.
_CHANCE_SAMPLES = 6
_TABLE_SIZE = 200_000
_NOTHING_KNOWN = (0, -math.inf, math.inf, None)


class BaseAlphaBeta(RootSearch[M], Generic[N, M]):
    """A search for the player to move, who assumes that everyone but its `allies` is against it.

    That makes it serve any number of players, and several moves in a row. The abstract methods
    supply the rules. A game tunes the search by overriding `levels`, `ordered`, `forcing` and
    `quiescence`. All values are for the searching player.
    """

    levels: ClassVar[Mapping[str, Limits]] = {
        "easy": Limits(2_000, depth=1),
        "medium": Limits(5_000, depth=3),
        "strong": Limits(30_000),
    }

    def __init__(
        self,
        root: N,
        effort: Effort,
        *,
        allies: Collection[str] = (),
        drawn: Collection[Hashable] = (),
    ) -> None:
        """`drawn` has the keys of nodes that count as a draw if they come again."""
        super().__init__(effort)
        self.root = root
        self.player = root.turn
        self.team = {root.turn, *allies}
        self.drawn = drawn
        # The history heuristic: a move scores for each cutoff that it causes, and more if deep.
        self.cutoff_scores: dict[M, int] = {}
        # By key: the depth searched, the least and the most that the value can be, and the move.
        self._table: dict[Hashable, tuple[int, float, float, M | None]] = {}
        self._met_horizon = False
        self.work_of_a_node: float = 1
        self.tries_every_reply = True  # Only then is an ending that it finds certain.

    @abstractmethod
    def legal_moves(self, node: N) -> Sequence[M]:
        """The moves of an unfinished node."""

    @abstractmethod
    def child(self, node: N, move: M) -> N:
        """The node after a legal move."""

    @abstractmethod
    def status(self, node: N) -> Status:
        """What the node alone decides."""

    @abstractmethod
    def key(self, node: N) -> Hashable:
        """What is equal for nodes that play alike."""

    @abstractmethod
    def evaluate(self, node: N) -> float:
        """The value of an unfinished node, without a search."""

    @abstractmethod
    def chance_and_score(self, value: float) -> tuple[float, float]:
        """What an analysis shows for a value of `evaluate`."""

    def roll(self, node: N) -> M:
        """One outcome at a node whose turn is `CHANCE`. By default all are equally likely."""
        return self.effort.dice.choice(self.legal_moves(node))

    def ordered(self, node: N, moves: Sequence[M]) -> Sequence[M]:
        """The moves with the likeliest first: by default those that refuted most elsewhere."""
        scores = self.cutoff_scores
        return sorted(moves, key=lambda move: -scores.get(move, 0))

    def forcing(self, node: N) -> Sequence[M]:
        """The moves, such as captures, that are followed past the horizon."""
        return ()

    def search(self, moves: Sequence[M]) -> Findings:
        """Rank some legal moves of the root. Equal ones are told apart at random."""
        deepest = self.effort.limit(self.levels)
        shuffled = self.effort.random.sample(list(moves), len(moves))
        return self.rank(self.ordered(self.root, shuffled), deepest)

    def begin_round(self) -> None:
        self._met_horizon = False

    def value_of_move(self, move: M, depth: int, floor: float) -> float:
        return self._value(self.child(self.root, move), depth - 1, 1, floor, math.inf)

    def is_final(self, value: float, depth: int) -> bool:
        return abs(value) > _FORCED or not self._met_horizon

    def line_of_move(self, move: M, depth: int, value: float) -> Line:
        plies_to_the_end = round(WIN - abs(value)) if abs(value) > _FORCED else None
        moves, turns = self._expected_line(move, plies_to_the_end or depth)
        if plies_to_the_end and (self.tries_every_reply or plies_to_the_end == 1):
            # Where the table has lost the end of the line, the players are taken to move in turn.
            unknown = plies_to_the_end - len(moves)
            own_moves = turns[:-1].count(self.player) + (unknown + (turns[-1] == self.player)) // 2
            return forced_ending(moves, own_moves, is_win=value > 0)
        if abs(value) > _MOST_EVALUATION:
            return Line(moves, (1 + value / WIN) / 2)
        return Line(moves, *self.chance_and_score(value))

    def _expected_line(self, first: M, most_plies: int) -> tuple[tuple[M, ...], list[str]]:
        """A move with the table's best ones after it, and the turns before and after each."""
        node = self.child(self.root, first)
        moves, turns = [first], [self.player, node.turn]
        while len(moves) < most_plies:
            *_, move = self._table.get(self.key(node), _NOTHING_KNOWN)
            if move is None or self.status(node).is_over:
                break
            node = self.child(node, move)
            moves.append(move)
            turns.append(node.turn)
        return tuple(moves), turns

    def quiescence(self, node: N, ply: int, alpha: float, beta: float) -> float:
        """The value at the horizon, where the mover may make a forcing move or decline them all."""
        moves = self.forcing(node) if ply < _MOST_PLIES else ()
        best = self.evaluate(node)
        for move in moves:
            is_ours = node.turn in self.team
            if is_ours:
                alpha = max(alpha, best)
            else:
                beta = min(beta, best)
            if alpha >= beta:
                break
            value = self._value(self.child(node, move), 0, ply + 1, alpha, beta)
            best = max(best, value) if is_ours else min(best, value)
        return best

    def _value(self, node: N, depth: int, ply: int, alpha: float, beta: float) -> float:
        """The value of a node, which is exact if it lies between alpha and beta."""
        self.effort.spend(self.work_of_a_node)
        status = self.status(node)
        if status.is_over:
            if status.state == "draw":
                return 0
            return WIN - ply if self.player in status.winners else ply - WIN
        if self.drawn and self.key(node) in self.drawn:
            return 0
        if depth <= 0:
            self._met_horizon = True
            return self.quiescence(node, ply, alpha, beta)
        if node.turn == CHANCE:
            return self._expected_value(node, depth, ply)
        return self._search(node, depth, ply, alpha, beta)

    def _expected_value(self, node: N, depth: int, ply: int) -> float:
        """The mean value over a sample of rolls. A roll that comes up twice is searched once."""
        self.tries_every_reply = False
        rolls = [self.roll(node) for _ in range(_CHANCE_SAMPLES)]
        values = {
            roll: self._value(self.child(node, roll), depth - 1, ply + 1, -math.inf, math.inf)
            for roll in dict.fromkeys(rolls)
        }
        return sum(values[roll] for roll in rolls) / len(rolls)

    def _search(self, node: N, depth: int, ply: int, alpha: float, beta: float) -> float:
        key = self.key(node)
        known_depth, low, high, best_move = self._table.get(key, _NOTHING_KNOWN)
        if known_depth >= depth and (low >= beta or high <= alpha or low == high):
            # The table does not say whether that search met the horizon, so we assume that it did.
            self._met_horizon = True
            return low if low >= beta else high

        moves = self.ordered(node, self.legal_moves(node))
        if best_move is not None and best_move in moves:
            moves = [best_move, *(move for move in moves if move != best_move)]
        is_ours = node.turn in self.team
        best = -math.inf if is_ours else math.inf
        floor, ceiling = alpha, beta
        for move in moves:
            value = self._value(self.child(node, move), depth - 1, ply + 1, floor, ceiling)
            if is_ours and value > best:
                best, best_move, floor = value, move, max(floor, value)
            elif not is_ours and value < best:
                best, best_move, ceiling = value, move, min(ceiling, value)
            else:
                continue
            if floor >= ceiling:
                self.cutoff_scores[move] = self.cutoff_scores.get(move, 0) + depth * depth
                break

        if len(self._table) >= _TABLE_SIZE:
            self._table.clear()
        # The value of a forced ending depends on the ply, so only its move is kept.
        is_forced = abs(best) > _FORCED
        low = -math.inf if is_forced or best <= alpha else best
        high = math.inf if is_forced or best >= beta else best
        self._table[key] = depth, low, high, best_move
        return best


class AlphaBeta(BaseAlphaBeta[Position[M], M]):
    """The search of any `Position` that can `evaluate`, through its public members alone."""

    unit: ClassVar[Unit] = "points"

    def __init__(self, root: Position[M], effort: Effort, start: Position[M]) -> None:
        """For an analysis, random games from `start` tell what the game's scores mean."""
        super().__init__(root, effort)
        self._scale = 1.0
        if effort.lines and len(root.players) > 1:
            began = perf_counter()
            self._scale = SCALES_BY_START[start]
            effort.deadline += perf_counter() - began  # The search keeps all of its time.

    def chance_and_score(self, value: float) -> tuple[float, float]:
        return chance_of(value, self._scale, len(self.root.players)), value

    def legal_moves(self, node: Position[M]) -> Sequence[M]:
        return node.legal_moves()

    def child(self, node: Position[M], move: M) -> Position[M]:
        return node.after(move)

    def status(self, node: Position[M]) -> Status:
        return node.status()

    def key(self, node: Position[M]) -> Hashable:
        return node.key

    def evaluate(self, node: Position[M]) -> float:
        return node.evaluate(self.player)

    def roll(self, node: Position[M]) -> M:
        return node.draw(self.effort.dice)
