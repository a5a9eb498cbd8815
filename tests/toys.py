"""Two small games, written as a user would, that keep the contract generic."""

from dataclasses import dataclass, replace
from typing import Self

from plyboard import CHANCE, Action, FrozenBoard, Game, Position, RandomSource, Status


@dataclass(frozen=True)
class Pig(Position[str | int]):
    """Roll and add to the pot, or hold and bank it. A 1 loses the pot. A turn opens with a roll."""

    players = ("ann", "bob")
    goal: int
    mover: int = 0
    rolling: bool = True
    pot: int = 0
    banked: tuple[int, ...] = (0, 0)

    @property
    def turn(self) -> str:
        return CHANCE if self.rolling else self.players[self.mover]

    def legal_moves(self) -> list[str | int]:
        if self.status().is_over:
            return []
        return [1, 2, 3, 4, 5, 6] if self.rolling else ["roll", "hold"]

    def draw(self, random: RandomSource) -> int:
        return random.randint(1, 6)

    def after(self, move: str | int) -> Self:
        if move == "roll":
            return replace(self, rolling=True)
        if isinstance(move, int) and move > 1:
            return replace(self, rolling=False, pot=self.pot + move)
        banked = list(self.banked)
        banked[self.mover] += self.pot if move == "hold" else 0
        return replace(self, mover=1 - self.mover, rolling=True, pot=0, banked=tuple(banked))

    def status(self) -> Status:
        won = tuple(p for p, n in zip(self.players, self.banked, strict=True) if n >= self.goal)
        return Status("won", won, "goal", self.banked) if won else Status(scores=self.banked)

    def to_board(self) -> FrozenBoard[int]:
        return FrozenBoard(
            1, 3, items={"0|0": self.banked[0], "0|1": self.pot, "0|2": self.banked[1]}
        )


class PigGame(Game[Pig]):
    name = "pig"

    def __init__(
        self, *, goal: int = 30, seed: int | str | None = None, chance: str = "auto"
    ) -> None:
        super().__init__(Pig(goal), goal=goal, seed=seed, chance=chance)


@dataclass(frozen=True)
class Nim(Position[int]):
    """Three players take one or two sticks; the last stick wins. Who resigns drops out."""

    players = ("red", "green", "blue")
    sticks: int
    queue: tuple[str, ...] = ("red", "green", "blue")

    @property
    def turn(self) -> str:
        return self.queue[0]

    def legal_moves(self) -> list[int]:
        return [] if self.status().is_over else [1, 2][: self.sticks]

    def after(self, move: int) -> Self:
        return replace(self, sticks=self.sticks - move, queue=(*self.queue[1:], self.turn))

    def actions(self, player: str) -> list[Action]:
        return [Action("resign", player)] if player in self.queue else []

    def after_action(self, action: Action) -> Self | None:
        if action.name != "resign":
            return None
        return replace(self, queue=tuple(who for who in self.queue if who != action.player))

    def status(self) -> Status:
        if self.sticks and len(self.queue) > 1:
            return Status()
        return Status("won", self.queue[-1:], "last-player" if self.sticks else "last-stick")

    def to_board(self) -> FrozenBoard[str]:
        return FrozenBoard(1, 20, items={f"0|{col}": "|" for col in range(self.sticks)})


class NimGame(Game[Nim]):
    name = "nim"

    def __init__(self, *, sticks: int = 12) -> None:
        super().__init__(Nim(sticks), sticks=sticks)
