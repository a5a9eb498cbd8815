"""Reversi: `lines`, passing, and a computer player from one `evaluate` method.

Play it with `plyboard play examples/reversi.py` or `plyboard serve examples/reversi.py`.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self, Unpack

from plyboard import DIRECTIONS, FrozenBoard, Game, Item, Movement, Position, Status, parse_coord
from plyboard.drawing import Grid, Look, board_text, describe_board, disc, element, label

BLACK, WHITE = Item("disc", "black"), Item("disc", "white")
DISCS = {"black": BLACK, "white": WHITE}
OTHER = {"black": "white", "white": "black"}
PASS = "pass"

START = FrozenBoard(8, 8, items={"3|3": WHITE, "3|4": BLACK, "4|3": BLACK, "4|4": WHITE})
CORNERS = ("0|0", "0|7", "7|0", "7|7")
FILES, RANKS = "abcdefgh", "12345678"
COORDS = {
    file + rank: f"{row}|{col}" for row, rank in enumerate(RANKS) for col, file in enumerate(FILES)
}
THEMES = {
    "light": {"felt": "#4f9d6d", "line": "#1d4430", "selected": "#12301f"},
    "dark": {"felt": "#2f7355", "line": "#1d4430", "selected": "#a9e0c0"},
}

# The geometry never changes, so the eight lines from each square are looked up only once.
LINES = {at: START.lines(at, Movement(DIRECTIONS, steps=None)).values() for at in START}


@dataclass(frozen=True)
class Reversi(Position[str]):
    """A move is the coord of the new disc, or `PASS`."""

    players = ("black", "white")
    turn: str = "black"
    board: FrozenBoard[Item] = START

    def flips(self, square: str, player: str) -> Iterator[str]:
        """The enemy discs in the runs that a disc of `player` on `square` would close."""
        for line in LINES[square]:
            for length, coord in enumerate(line):
                item = self.board[coord]
                if item is None:
                    break
                if item.owner == player:
                    yield from line[:length]
                    break

    def placements(self, player: str) -> Iterator[str]:
        """The empty squares on which `player` would flip something."""
        return (at for at in self.board if self.board.is_empty(at) and any(self.flips(at, player)))

    def legal_moves(self) -> list[str]:
        if moves := list(self.placements(self.turn)):
            return moves
        return [PASS] if any(self.placements(OTHER[self.turn])) else []

    def after(self, move: str) -> Self:
        won = [] if move == PASS else [move, *self.flips(move, self.turn)]
        board = self.board.with_items(dict.fromkeys(won, DISCS[self.turn]))
        return replace(self, turn=OTHER[self.turn], board=board)

    def count(self, player: str) -> int:
        """How many discs a player has."""
        return self.board.count_items(lambda item, _: item.owner == player)

    def status(self) -> Status:
        black, white = scores = self.count("black"), self.count("white")
        if any(self.placements("black")) or any(self.placements("white")):
            return Status(scores=scores)
        if black == white:
            return Status("draw", (), "equal-discs", scores)
        return Status("won", ("black" if black > white else "white",), "most-discs", scores)

    def to_board(self) -> FrozenBoard[Item]:
        return self.board

    # That is the whole game. The rest is optional: a computer player, notation and looks.

    def evaluate(self, player: str) -> float:
        return self.strength(player) - self.strength(OTHER[player])

    def strength(self, player: str) -> int:
        """Choices are good and corners are better, but a disc beside an empty corner risks it."""
        points = len(list(self.placements(player)))
        for corner in CORNERS:
            if self.board[corner] == DISCS[player]:
                points += 25
            elif self.board.is_empty(corner):
                beside = self.board.neighbors(corner, diagonal=True)
                points -= 7 * sum(self.board[at] == DISCS[player] for at in beside)
        return points

    def to_square(self, coord: str) -> str:
        row, col = parse_coord(self.from_square(coord))
        return FILES[col] + RANKS[row]

    def from_square(self, square: str) -> str:
        return super().from_square(COORDS.get(square, square))

    def __str__(self) -> str:
        text = board_text(
            self.board, lambda item: "X" if item == BLACK else "O", files=FILES, ranks=RANKS
        )
        return f"{text}\nblack (X) {self.count('black')}, white (O) {self.count('white')}"

    def svg(self, **look: Unpack[Look]) -> str:
        grid = Grid(self.board, look, margin=(70, 0, 0, 0), themes=THEMES)
        grid.squares(lambda row, col: "felt", ruled=True)
        grid.label(FILES, RANKS)
        for coord, item in self.board.items():
            grid.place(coord, disc(grid, "black" if item == BLACK else "white"))
        for player, x in zip(self.players, (grid.width / 2 - 80, grid.width / 2 + 80), strict=True):
            score = label(str(self.count(player)), 0, 0, 34, grid.colors[OTHER[player]])
            at = f"translate({x} {grid.top / 2})"
            grid.overlay.append(element("g", disc(grid, player), score, transform=at))
        return grid.svg(describe_board(self.board, "Reversi"))


class ReversiGame(Game[Reversi]):
    """Have more discs of your colour than your opponent when neither of you can move.

    Black begins. Put a disc on an empty square so that it traps a straight or diagonal line of the
    opponent's discs against another of yours. All trapped discs turn over to your colour.

    - Every move must turn at least one disc. If you have no such move, you pass.
    - A disc in a corner can never be turned, so beware of the squares next to an empty one.

    Click one of the marked squares to play.
    """

    # The docstring is the page's "How to play". Turns, undo, saves and levels come with `Game`.
    name = "reversi"
    search_work = 3_000  # Positions that `strong` looks at: a second or two of work.

    def __init__(self) -> None:
        super().__init__(Reversi())
