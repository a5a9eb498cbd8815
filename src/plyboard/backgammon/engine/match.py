"""What stands beside the checkers: the cube, the score, and what a game is worth."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple

from plyboard.backgammon.engine.sides import BLACK, PLAYERS, WHITE
from plyboard.backgammon.variants import Rules, Variant
from plyboard.rules import Status

KINDS = ("single", "gammon", "backgammon")
"""The kinds of win, which are worth once, twice and three times the cube."""

CubeBan = Literal["no-cube", "crawford", "cube-owned", "cube-limit", "dead-cube", "no-beaver"]
"""A reason why the cube may not be turned."""


@dataclass(frozen=True)
class GameResult:
    """The result of one game of a match.

    - `number` is the game's number in the match, from 1.
    - `how` is `bear-off`, `drop`, `concede` or `draw`.
    - `kind` is `single`, `gammon` or `backgammon`. A gammon is named as one even if the rules give
      it a `multiplier` of 1.
    - `turns` is the number of plays by both players, not counting a play that bears off the last
      checker.
    - `checkers` is the final board, as position text.
    """

    number: int
    winner: str | None
    how: str
    kind: str
    multiplier: int
    cube: int
    points: int
    turns: int
    checkers: str = field(repr=False)

    def __str__(self) -> str:
        if self.winner is None:
            return "drawn"
        return f"{self.winner} won {write_points(self.points)} ({cause_of(self)})"


def cause_of(result: GameResult) -> str:
    """The kind of a win where that raised its worth, and else how the game ended."""
    return result.kind if result.multiplier > 1 else result.how


def write_points(points: int) -> str:
    """A number of points in words, as in `2 points`."""
    return "1 point" if points == 1 else f"{points} points"


class Ending(NamedTuple):
    """The seat that won a match, or `None` for a draw, and the reason."""

    winner: int | None
    reason: str


@dataclass(frozen=True)
class Match:
    """The part of a state that no play changes until a game ends."""

    variant: Variant
    rules: Rules
    score: tuple[int, int] = (0, 0)
    is_crawford: bool = False
    cube: int = 1
    owner: int | None = None
    """The seat that owns the cube, or `None` while it is in the centre."""
    ending: Ending | None = None
    last_result: GameResult | None = field(default=None, compare=False)

    @property
    def games(self) -> int:
        """How many games have ended."""
        return self.last_result.number if self.last_result else 0

    @property
    def owner_name(self) -> str | None:
        """The player who owns the cube, if one does."""
        return None if self.owner is None else PLAYERS[self.owner]

    @cached_property
    def status(self) -> Status:
        """How the match stands. It is kept, since a game asks for it after every ply."""
        if self.ending is None:
            return Status(scores=self.score)
        winner, reason = self.ending
        if winner is None:
            return Status("draw", (), reason, self.score)
        return Status("won", (PLAYERS[winner],), reason, self.score)

    def result_since(self, earlier: Match) -> GameResult | None:
        """The latest result, if a game has ended since an earlier moment of this match."""
        return self.last_result if self.games > earlier.games else None

    def to_go(self, seat: int) -> int:
        """The points that a side still needs; 0 in money play."""
        return max(self.rules.points - self.score[seat], 0)

    def is_deciding_game(self) -> bool:
        """Whether a single win in this game wins the match, for either side."""
        return 0 < max(self.to_go(WHITE), self.to_go(BLACK)) <= self.cube

    def double_ban(self, seat: int) -> CubeBan | None:
        """The reason why a side that is about to roll may not double."""
        if not self.rules.cube or self.rules.points == 1:
            return "no-cube"
        if self.is_crawford:
            return "crawford"
        if self.owner == 1 - seat:
            return "cube-owned"
        if 2 * self.cube > self.rules.cube_limit:
            return "cube-limit"
        return "dead-cube" if self.is_deciding_game() else None

    @cached_property
    def may_double(self) -> tuple[bool, bool]:
        """For each seat, whether it has no `double_ban`. It is kept, since every turn asks."""
        return not self.double_ban(WHITE), not self.double_ban(BLACK)

    def beaver_ban(self) -> CubeBan | None:
        """The reason why a double may not be beavered, which turns the cube twice."""
        if not self.rules.beaver:
            return "no-beaver"
        return "cube-limit" if 4 * self.cube > self.rules.cube_limit else None

    def doubled(self, owner: int) -> Match:
        """The match with the cube turned, and given to a side."""
        return replace(self, cube=2 * self.cube, owner=owner)

    def multiplier(self, kind: str) -> int:
        """What a kind of win multiplies the cube by."""
        awaits_double = self.rules.jacoby and self.cube == 1
        return KINDS.index(kind) + 1 if self.rules.gammons and not awaits_double else 1

    def scored(self, result: GameResult, end_reason: str | None) -> Match:
        """The match after a game. With an `end_reason` it ends whatever the score."""
        winner = None if result.winner is None else PLAYERS.index(result.winner)
        white, black = self.score
        if winner == WHITE:
            white += result.points
        elif winner == BLACK:
            black += result.points
        score = white, black
        if end_reason or 0 < self.rules.points <= max(score):
            ending = Ending(winner, end_reason or result.how)
            return replace(self, score=score, ending=ending, last_result=result)
        match_point = self.rules.points - 1
        is_crawford = self.rules.crawford and match_point in score and match_point not in self.score
        return Match(self.variant, self.rules, score, is_crawford, last_result=result)
