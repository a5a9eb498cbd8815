"""The computer player: alpha-beta, with captures followed a little way past the horizon.

Among three or four players it searches by best reply: after each of its moves one rival answers,
whichever can do it most harm, and then it moves again. Getting out of check is not that answer.
"""

from __future__ import annotations

from collections.abc import Collection, Hashable, Sequence
from contextlib import suppress
from operator import itemgetter

from plyboard.fairy_chess.base import BasePosition
from plyboard.fairy_chess.evaluation import worths
from plyboard.fairy_chess.layout import EMPTY
from plyboard.fairy_chess.move import HAND, FairyChessMove
from plyboard.fairy_chess.moves import checks_on
from plyboard.search import AlphaBeta, Effort, Exhausted, Limits

_MOST_EXCHANGES = 5
_MOST_CAPTURES = 4
_MOVES_PER_WORK = 25  # Listing this many moves costs about as much as visiting a position.


class Search(AlphaBeta[BasePosition]):
    """A search from one position."""

    levels = {  # noqa: RUF012 (AlphaBeta declares it)
        "easy": Limits(6_000, depth=1),
        "medium": Limits(8_000, depth=3),
        "strong": Limits(24_000),
    }

    def __init__(self, root: BasePosition, effort: Effort, earlier: Collection[Hashable]) -> None:
        """`earlier` has the keys of the positions that the game has been through."""
        tables = root._tables
        self.rivals = tables.rivals[root._seat]
        allies = [tables.players[seat] for seat in tables.seats if seat not in self.rivals]
        super().__init__(root, effort, allies=allies, drawn=() if tables.many else earlier)
        self.worths = worths(tables)
        self.exchanges = 0

    def best(self, moves: Sequence[FairyChessMove]) -> FairyChessMove:
        """A move that wins at once if there is one, however many there are to search."""
        root, wins = self.root, []
        with suppress(Exhausted):
            for move in moves:
                self.effort.spend(0)
                if (
                    self.player
                    in (status := root._judged(move, root._moved(move)).status()).winners
                ):
                    wins.append((status.reason == "stalemate", move))
        if wins:
            return min(wins, key=itemgetter(0))[1]
        choice: FairyChessMove = super().best(moves)
        return choice

    def child(self, position: BasePosition, move: FairyChessMove) -> BasePosition:
        tables = position._tables
        self.effort.spend(tables.layout.size / 250 + 2 * tables.many)
        if not tables.many:
            return position._judged(move, position._moved(move))
        mover = tables.men[move._lands].seat
        before = position if mover == position._seat else position._with(seat=mover)
        after = before._judged(move, before._moved(move))
        later = self._rivals_after(after, mover)
        if mover != self.root._seat and not before.is_check():
            later = [seat for seat in later if checks_on(after, seat)]
        seat = later[0] if later else self.root._seat
        if seat == after._seat or not after._has_royal(seat) or after.status().is_over:
            return after
        return after._with(seat=seat)._settled()

    def ordered(
        self, position: BasePosition, moves: Sequence[FairyChessMove]
    ) -> Sequence[FairyChessMove]:
        gain, cutoffs = self._gain, self._cutoffs
        replies = self._replies(position, moves)
        return sorted(replies, key=lambda move: (-gain(position, move), -cutoffs.get(move, 0)))

    def forcing(self, position: BasePosition) -> Sequence[FairyChessMove]:
        board, men, seat = position._board, position._tables.men, self.root._seat
        captures = [
            move
            for move in self._replies(position, position.legal_moves())
            if (code := board[move._end]) != EMPTY
            and seat in (men[move._lands].seat, men[code].seat)
            and self._gain(position, move) > 0
        ]
        return sorted(captures, key=lambda move: -self._gain(position, move))[:_MOST_CAPTURES]

    def _replies(
        self, position: BasePosition, moves: Sequence[FairyChessMove]
    ) -> Sequence[FairyChessMove]:
        """The mover's moves, with those of the later rivals if the mover is one."""
        if position._tables.many and position._seat in self.rivals:
            others = self._rivals_after(position, position._seat)
            moves = [*moves, *(m for s in others for m in position._with(seat=s).legal_moves())]
        if position is not self.root:
            self.effort.spend(len(moves) / _MOVES_PER_WORK)
        return moves

    def _rivals_after(self, position: BasePosition, seat: int) -> list[int]:
        """The rivals whose turns lie between a seat's and the searching player's."""
        count, own = len(position._tables.seats), self.root._seat
        seats = ((own + step) % count for step in range((seat - own) % count + 1, count))
        return [each for each in seats if each in self.rivals and position._has_royal(each)]

    def _gain(self, position: BasePosition, move: FairyChessMove) -> float:
        """What a move wins at first sight, a little less if a dear piece takes the risk."""
        if move._start == HAND:
            return 0
        board, table = position._board, self.worths
        mover, prey = table[board[move._start]], position._tables.prey
        gain = table[move._lands].value - mover.value
        for square in (move._end, *move._clears):
            if (code := board[square]) in table and square != move._start and not move._rook:
                gain += table[code].value * (1 if code in prey[mover.seat] else -1)
                gain -= min(mover.value, 1000) / 50
        return gain

    def _quiet_value(self, position: BasePosition, ply: int, alpha: float, beta: float) -> float:
        # Standing still is tried first, since on a large board listing the captures is dear.
        value = self.evaluate(position)
        is_enough = value >= beta if position.turn in self.team else value <= alpha
        if is_enough or self.exchanges == _MOST_EXCHANGES:
            return value
        self.exchanges += 1
        value = super()._quiet_value(position, ply, alpha, beta)
        self.exchanges -= 1
        return value
