"""The rules of Sokoban."""

from dataclasses import dataclass, replace
from typing import Self, Unpack

from plyboard import FrozenBoard, IllegalMoveError, Item, Position, Status, step_coord
from plyboard.drawing import Look

from .drawing import draw

WAYS = {"l": "left", "u": "top", "r": "right", "d": "bottom"}
WALL, BOX, PLAYER, GOAL = Item("wall"), Item("box"), Item("player", "player"), Item("goal")
OFF_GOAL: dict[Item | None, str] = {None: " ", WALL: "#", BOX: "$", PLAYER: "@"}
ON_GOAL: dict[Item | None, str] = {GOAL: ".", BOX: "*", PLAYER: "+"}


@dataclass(frozen=True)
class Sokoban(Position[str]):
    """A move is one of the letters l, u, r and d."""

    players = ("player",)
    turn = "player"
    walls: FrozenBoard[Item]  # What lies outside the walls is holes, so an empty square is floor.
    goals: frozenset[str]
    boxes: frozenset[str]
    player: str

    def is_free(self, square: str) -> bool:
        """Whether a square is floor with no box on it."""
        return self.walls.is_empty(square) and square not in self.boxes

    def can_step(self, move: str) -> bool:
        """Whether the square ahead is free, or holds a box with a free square behind it."""
        match self.walls.ray(self.player, WAYS[move], steps=2):
            case [ahead, behind] if ahead in self.boxes:
                return self.is_free(behind)
            case [ahead, *_]:
                return self.is_free(ahead)
        return False

    def legal_moves(self) -> list[str]:
        return [] if self.boxes == self.goals else list(filter(self.can_step, WAYS))

    def parse_move(self, text: str) -> str:
        """A step that is blocked is refused with its cause."""
        if text in WAYS and (error := self.why_illegal(text)):
            raise error
        return super().parse_move(text)

    def why_illegal(self, move: str) -> IllegalMoveError | None:
        if move not in WAYS or self.can_step(move):
            return super().why_illegal(move)
        ahead, *behind = self.walls.ray(self.player, WAYS[move], steps=2) or [self.player]
        if ahead in self.boxes:
            return IllegalMoveError("the box has no room", "box-stuck", piece=ahead, blocker=behind)
        return IllegalMoveError("a wall is in the way", "wall", blocker=ahead)

    def after(self, move: str) -> Self:
        ahead, boxes = step_coord(self.player, WAYS[move]), self.boxes
        if ahead in boxes:
            boxes = boxes - {ahead} | {step_coord(ahead, WAYS[move])}
        return replace(self, player=ahead, boxes=boxes)

    def status(self) -> Status:
        if self.boxes == self.goals:
            return Status("won", self.players, "solved")
        return Status() if self.legal_moves() else Status("lost", reason="stuck")

    def to_board(self) -> FrozenBoard[Item]:
        things = dict.fromkeys(self.goals, GOAL) | dict.fromkeys(self.boxes, BOX)
        return self.walls.with_items(things | {self.player: PLAYER})

    def state(self) -> dict[str, list[str]]:
        """The board shows no goal that is stood on, so a client gets them all here."""
        return {"goals": sorted(self.goals)}

    def coords(self, move: str) -> tuple[str]:
        """Clicking the square ahead makes the move."""
        return (step_coord(self.player, WAYS[move]),)

    def format_move(self, move: str) -> str:
        """LURD notation writes a push as a capital."""
        return move.upper() if self.coords(move)[0] in self.boxes else move

    def __str__(self) -> str:
        def char(item: Item | None, coord: str) -> str:
            return (ON_GOAL if coord in self.goals else OFF_GOAL)[item]

        return "\n".join(row.rstrip() for row in self.to_board().to_rows(char))

    def svg(self, **look: Unpack[Look]) -> str:
        return draw(self.to_board(), self.goals, look)
