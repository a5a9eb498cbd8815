"""Hnefatafl by the Copenhagen rules: `Movement`, special squares and flood fill.

Play it with `plyboard play examples/hnefatafl.py` or `plyboard serve examples/hnefatafl.py`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple, Self, Unpack

from plyboard import (
    LINEAR_DIRECTIONS,
    Effort,
    FrozenBoard,
    Game,
    Item,
    Movement,
    OptionError,
    ParseError,
    Position,
    Status,
    manhattan,
    parse_coord,
    step_coord,
)
from plyboard.drawing import Grid, Look, board_text, chessman, describe_board, disc, element

ATTACKERS, DEFENDERS = "attackers", "defenders"
OTHER = {ATTACKERS: DEFENDERS, DEFENDERS: ATTACKERS}

ROOK = Movement(LINEAR_DIRECTIONS, steps=None)
ATTACKER = Item("attacker", ATTACKERS)
DEFENDER = Item("defender", DEFENDERS)
KING = Item("king", DEFENDERS)
PIECES = {"A": ATTACKER, "D": DEFENDER, "K": KING, ".": None}

SIZE = 11
THRONE = "5|5"
CORNERS = ("0|0", "0|10", "10|0", "10|10")
KINGS_SQUARES = (THRONE, *CORNERS)
AXES = (("top", "bottom"), ("left", "right"))
FILES, RANKS = "abcdefghijk", [str(SIZE - row) for row in range(SIZE)]
COORDS = {
    file + rank: f"{row}|{col}" for row, rank in enumerate(RANKS) for col, file in enumerate(FILES)
}

START = """
...AAAAA...
.....A.....
...........
A....D....A
A...DDD...A
AA.DDKDD.AA
A...DDD...A
A....D....A
...........
.....A.....
...AAAAA...
"""


class Move(NamedTuple):
    """`origin` and `target` are the names that the library looks for, to know what is clicked."""

    origin: str
    target: str

    def __str__(self) -> str:
        return "-".join(FILES[col] + RANKS[row] for row, col in map(parse_coord, self))


@dataclass(frozen=True)
class Hnefatafl(Position[Move]):
    players = (ATTACKERS, DEFENDERS)
    turn: str
    board: FrozenBoard[Item]

    def to_board(self) -> FrozenBoard[Item]:
        return self.board

    def owner(self, square: str) -> str | None:
        """The side whose piece stands on a square."""
        piece = self.board[square]
        return piece.owner if piece else None

    def squares_of(self, side: str) -> list[str]:
        """Where the pieces of a side stand, the king among them."""
        return self.board.find_coords(lambda piece, _: piece.owner == side)

    def king(self) -> str | None:
        """Where the king stands, unless he has been captured."""
        return self.board.find_coord(lambda piece, _: piece.name == "king")

    # Moving

    def stops(self, origin: str) -> Iterator[str]:
        """Where a piece may stop. Anyone may cross the empty throne, but it is the king's."""
        is_king = self.board[origin] == KING
        for line in self.board.lines(origin, ROOK).values():
            for square in takewhile(self.board.is_empty, line):
                if is_king or square not in KINGS_SQUARES:
                    yield square

    def moves(self) -> Iterator[Move]:
        """The moves of the side to play, one by one, so that `status` can stop at the first."""
        return (Move(at, to) for at in self.squares_of(self.turn) for to in self.stops(at))

    def legal_moves(self) -> list[Move]:
        return [] if self.status().is_over else list(self.moves())

    def after(self, move: Move) -> Self:
        step = {move.origin: None, move.target: self.board[move.origin]}
        moved = replace(self, board=self.board.with_items(step))
        board = moved.board.with_items(dict.fromkeys(moved.captures(move.target)))
        return replace(self, turn=OTHER[self.turn], board=board)

    # Capturing. These look at the board on which the mover has just arrived on `square`.

    def captures(self, square: str) -> Iterator[str]:
        """The pieces that fall. Only those next to the mover can, so moving in between is safe."""
        for direction, line in self.board.lines(square, ROOK).items():
            enemies = list(takewhile(lambda at: self.owner(at) == OTHER[self.turn], line))
            if not enemies:
                continue
            if self.board[enemies[0]] == KING and self.is_surrounded(enemies[0]):
                yield enemies[0]
            is_closed = self.is_hostile(step_coord(enemies[-1], direction))
            if is_closed and (len(enemies) == 1 or self.is_shieldwall(enemies)):
                yield from (at for at in enemies if self.board[at] != KING)

    def is_hostile(self, square: str) -> bool:
        """Whether a square helps the mover to capture: a friend, a corner or the empty throne."""
        return self.owner(square) == self.turn or (
            square in KINGS_SQUARES and self.board.is_empty(square)
        )

    def is_surrounded(self, king: str) -> bool:
        """Whether attackers, or three and the throne, close four sides. An edge has only three."""
        return sum(map(self.is_hostile, self.board.neighbors(king))) == 4

    def is_shieldwall(self, row: list[str]) -> bool:
        """Whether a row of pieces lies along an edge, each with a piece of the mover in front."""
        board = self.board
        fronts = [at for piece in row for at in board.neighbors(piece) if not board.is_edge(at)]
        return all(map(board.is_edge, row)) and all(self.owner(at) == self.turn for at in fronts)

    # Winning

    def status(self) -> Status:
        king = self.king()
        if king is None:
            return Status("won", (ATTACKERS,), "king-captured")
        if king in CORNERS:
            return Status("won", (DEFENDERS,), "king-escaped")
        if self.is_encircled():
            return Status("won", (ATTACKERS,), "encirclement")
        if self.has_exit_fort(king):
            return Status("won", (DEFENDERS,), "exit-fort")
        if not any(self.moves()):
            return Status("won", (OTHER[self.turn],), "no-move")
        return Status()

    def is_encircled(self) -> bool:
        """Flood the empty squares from all defenders. In an unbroken ring, no edge gets wet."""
        return not any(map(self.board.is_edge, self.board.reachable(self.squares_of(DEFENDERS))))

    def has_exit_fort(self, king: str) -> bool:
        """Whether the king is on an edge, can move, and is behind a wall that cannot be broken.

        Flood the board from the attackers, take away each defender whom they could sandwich,
        and flood again, until the flood reaches the king or nothing more gives way.
        """
        if not (self.board.is_edge(king) and any(self.stops(king))):
            return False
        wall = set(self.squares_of(DEFENDERS)) - {king}

        def can_enter(square: str, came_from: str) -> bool:
            return square not in wall and square not in CORNERS

        while True:
            flood = self.board.reachable(self.squares_of(ATTACKERS), can_enter=can_enter)
            if king in flood:
                return False
            hostile = {*flood, *KINGS_SQUARES}
            weak = {
                at for at in wall for axis in AXES if {step_coord(at, w) for w in axis} <= hostile
            }
            if not weak:
                return True
            wall -= weak

    # The rest is optional: a computer player, names for the squares, and looks.

    def evaluate(self, player: str) -> float:
        """Material, and how free the king is and how near to a corner."""
        king = self.king()
        assert king is not None  # Only unfinished positions are evaluated.
        stops = list(self.stops(king))
        value = (
            20 * len(self.squares_of(DEFENDERS))
            - 12 * len(self.squares_of(ATTACKERS))
            + len(stops)
            + 200 * sum(at in CORNERS for at in stops)
            - 2 * min(manhattan(king, corner) for corner in CORNERS)
            - 6 * sum(self.owner(at) == ATTACKERS for at in self.board.neighbors(king))
        )
        return value if player == DEFENDERS else -value

    def to_square(self, coord: str) -> str:
        row, col = parse_coord(self.from_square(coord))
        return FILES[col] + RANKS[row]

    def from_square(self, square: str) -> str:
        return super().from_square(COORDS.get(square, square))

    def __str__(self) -> str:
        return board_text(
            self.board,
            lambda piece: piece.name[0].upper(),
            files=FILES,
            ranks=RANKS,
            empty=lambda at: "+" if at in KINGS_SQUARES else ".",
        )

    def svg(self, **look: Unpack[Look]) -> str:
        grid = Grid(self.board, look)
        grid.squares(lambda row, col: "light", ruled=True)
        grid.label(FILES, RANKS)
        pen = {"stroke": grid.colors["line"], "stroke_width": 2}
        for square in KINGS_SQUARES:
            x, y = grid.center(square)
            knot = f"M{x} {y - 38}l38 38-38 38-38-38zm-27 11h54v54h-54z"
            grid.ground.append(grid.tile(square, fill=grid.colors["dark"], **pen))
            grid.ground.append(element("path", d=knot, fill="none", **pen))
        for coord, piece in self.board.items():
            parts = [disc(grid, "black" if piece == ATTACKER else "white")]
            if piece == KING:
                parts.append(element("g", chessman(grid, "king", "yellow"), transform="scale(.7)"))
            grid.place(coord, *parts)
        return grid.svg(describe_board(self.board, "Hnefatafl"))


def read_board(text: str) -> FrozenBoard[Item]:
    """The board of a text like `START`."""
    rows = text.split()
    if [len(row) for row in rows] != [SIZE] * SIZE or not set("".join(rows)) <= set(PIECES):
        raise ParseError(f"a board is {SIZE} rows of {SIZE} of the characters {' '.join(PIECES)}")
    board = FrozenBoard[Item].from_rows(rows, lambda char, _: PIECES[char])
    if text.count("K") != 1 or any(board[at] in (ATTACKER, DEFENDER) for at in KINGS_SQUARES):
        raise ParseError("a board has one king, and nobody else on the throne or in a corner")
    return board


class HnefataflGame(Game[Hnefatafl]):
    """The white defenders win by bringing their king to a corner. The black attackers, who move
    first, win by capturing him.

    - Every piece slides any distance along a row or a column, and none can jump.
    - Only the king may stop on the throne in the middle, or in a corner.
    - You capture a piece by moving so that it stands between two of yours, or between yours and a
      corner or the empty throne. It is safe to move between two enemies yourself.
    - A row of pieces along the edge falls together if you close both its ends while each of them
      has one of yours in front of it.
    - The king is captured only when attackers close all four of his sides, or three beside the
      throne. On the edge he cannot be captured.

    The defenders also win if the king can move on the edge, inside a wall that cannot be broken.
    The attackers also win by ringing in all defenders, or when a position comes a third time. A
    side with no move loses.

    Click a piece and then its square, or drag it there.
    """

    name = "hnefatafl"
    search_work = 3_000  # Positions that `strong` looks at: a second or two of work.

    def __init__(self, *, start: str = START, turn: str = ATTACKERS) -> None:
        if not isinstance(start, str) or turn not in (ATTACKERS, DEFENDERS):
            raise OptionError(f"start is a board as text, and turn is {ATTACKERS} or {DEFENDERS}")
        super().__init__(Hnefatafl(turn, read_board(start)), start=start, turn=turn)

    def history_status(self) -> Status | None:
        """Repetition depends on the history, so that rule is the game's and not the position's."""
        return Status("won", (ATTACKERS,), "repetition") if self.repetitions() >= 3 else None

    def think(self, moves: Sequence[Move], effort: Effort) -> object:
        """The search sees no history, so keep the defenders from going round in circles."""
        if self.turn == DEFENDERS:
            seen = {ply.before for ply in self.history}
            moves = [move for move in moves if self.position.after(move) not in seen] or moves
        return super().think(moves, effort)
