"""What stands beside the checkers: the cube, the score, and what a game is worth."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from plyboard.backgammon.sides import (
    BAR,
    HOME,
    OFF,
    PLAYERS,
    Side,
    facing,
    rearmost,
    waiting,
)
from plyboard.backgammon.variants import Rules, Variant
from plyboard.errors import IllegalMoveError
from plyboard.rules import Status

KINDS = ("single", "gammon", "backgammon")


@dataclass(frozen=True, slots=True)
class GameResult:
    """How one game of a match ended.

    `number` counts from 1, and `how` is `bear-off`, `drop`, `concede` or `draw`. `kind` is
    `single`, `gammon` or `backgammon`, also where the rules give it a `multiplier` of 1. `turns`
    counts both sides' plays but one that bears the last checker off, and `checkers` is the position
    text of the last board.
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
        cause = self.kind if self.multiplier > 1 else self.how
        return f"{self.winner} won {count_of(self.points, 'point')} ({cause})"


@dataclass(frozen=True, slots=True)
class Match:
    """The part of a position that no play changes until a game ends. Seat 0 is White's."""

    variant: Variant
    rules: Rules
    score: tuple[int, int] = (0, 0)
    is_crawford: bool = False
    cube: int = 1
    owner: int | None = None
    ending: tuple[int | None, str] | None = None
    """The seat of the winner and the reason, once the match is over."""
    last_result: GameResult | None = field(default=None, compare=False)

    @property
    def games(self) -> int:
        """How many games have ended."""
        return self.last_result.number if self.last_result else 0

    def status(self) -> Status:
        if self.ending is None:
            return Status(scores=self.score)
        seat, reason = self.ending
        if seat is None:
            return Status("draw", (), reason, self.score)
        return Status("won", (PLAYERS[seat],), reason, self.score)

    def to_go(self, seat: int) -> int:
        """The points that a side still needs; 0 in money play."""
        return max(self.rules.points - self.score[seat], 0)

    def why_no_double(self, seat: int) -> IllegalMoveError | None:
        """The reason why a side that is about to roll may not double."""
        if not self.rules.cube or self.rules.points == 1:
            return IllegalMoveError("this match is played without the cube", "no-cube")
        if self.is_crawford:
            return IllegalMoveError("nobody may double in the Crawford game", "crawford")
        if self.owner == 1 - seat:
            return IllegalMoveError(f"{PLAYERS[1 - seat]} owns the cube", "cube-owned")
        if 2 * self.cube > self.rules.cube_limit:
            return self._over_limit()
        if self.rules.points and self.cube >= max(self.to_go(0), self.to_go(1)):
            return IllegalMoveError("the cube is dead: this game decides the match", "dead-cube")
        return None

    def why_no_beaver(self) -> IllegalMoveError | None:
        """The reason why a double may not be beavered."""
        if not self.rules.beaver:
            return IllegalMoveError("this match is played without beavers", "no-beaver")
        return self._over_limit() if 4 * self.cube > self.rules.cube_limit else None

    def doubled(self, owner: int) -> Match:
        """The match with the cube turned, and given to a side."""
        return replace(self, cube=2 * self.cube, owner=owner)

    def multiplier(self, kind: str) -> int:
        """What a kind of win multiplies the cube by."""
        counts = self.rules.gammons and not (self.rules.jacoby and self.cube == 1)
        return KINDS.index(kind) + 1 if counts else 1

    def scored(self, result: GameResult, last_for: str | None) -> Match:
        """The match after a game. With `last_for`, a reason, it ends whatever the score."""
        seat = None if result.winner is None else PLAYERS.index(result.winner)
        score = (
            self.score[0] + result.points * (seat == 0),
            self.score[1] + result.points * (seat == 1),
        )
        if last_for or 0 < self.rules.points <= max(score):
            ending = seat, last_for or result.how
            return replace(self, score=score, ending=ending, last_result=result)
        match_point = self.rules.points - 1
        is_crawford = self.rules.crawford and match_point in score and match_point not in self.score
        return Match(self.variant, self.rules, score, is_crawford, last_result=result)

    def _over_limit(self) -> IllegalMoveError:
        return IllegalMoveError(f"the cube may not pass {self.rules.cube_limit}", "cube-limit")


def kind_of_loss(variant: Variant, loser: Side) -> str:
    """What a side has lost when the opponent's last checker is off."""
    if loser[OFF] or variant.goal == "last-off":
        return "single"
    return "backgammon" if waiting(loser) or any(facing(variant, loser)[: HOME + 1]) else "gammon"


def worst_loss(variant: Variant, loser: Side, winner: Side) -> str:
    """The most that a side may concede."""
    if loser[OFF] or variant.goal == "last-off":
        return "single"
    engaged = variant.direction == "same" or rearmost(loser[:BAR]) + rearmost(winner[:BAR]) > 25
    return "backgammon" if engaged or waiting(loser) else "gammon"


def count_of(number: int, noun: str) -> str:
    """A number with its noun, as in `2 points`."""
    return f"{number} {noun}{'s' * (number != 1)}"
