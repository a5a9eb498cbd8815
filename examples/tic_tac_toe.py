"""Tic-tac-toe, a whole game in forty lines. Run this file to see the computer play itself.

Play it with `plyboard play examples/tic_tac_toe.py` or `plyboard serve examples/tic_tac_toe.py`.
"""

from dataclasses import dataclass, replace
from typing import Self

from plyboard import FrozenBoard, Game, Item, Position, Status

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
SQUARES = tuple(FrozenBoard[Item](3, 3))


@dataclass(frozen=True)
class TicTacToe(Position[str]):
    players = ("x", "o")
    turn: str = "x"
    marks: str = "." * 9

    def legal_moves(self) -> list[str]:
        free = [at for at, mark in zip(SQUARES, self.marks, strict=True) if mark == "."]
        return [] if self.status().is_over else free

    def after(self, move: str) -> Self:
        at = SQUARES.index(move)
        marks = self.marks[:at] + self.turn + self.marks[at + 1 :]
        return replace(self, turn="o" if self.turn == "x" else "x", marks=marks)

    def status(self) -> Status:
        for a, b, c in LINES:
            if self.marks[a] == self.marks[b] == self.marks[c] != ".":
                return Status("won", (self.marks[a],), "three-in-a-row")
        return Status() if "." in self.marks else Status("draw", reason="full-board")

    def to_board(self) -> FrozenBoard[Item]:
        marks = zip(SQUARES, self.marks, strict=True)
        return FrozenBoard(3, 3, items={at: Item("mark", who) for at, who in marks if who != "."})


class TicTacToeGame(Game[TicTacToe]):
    name = "tic_tac_toe"

    def __init__(self) -> None:
        super().__init__(TicTacToe())


if __name__ == "__main__":
    game = TicTacToeGame()
    while not game.status().is_over:
        game.play(game.best_move())
        print(game, end="\n\n")
