"""The rules of Bomberman. They import no graphics, and move only by `tick`."""

from dataclasses import dataclass

from examples.realtime.clock import RealTimeGame
from plyboard import LINEAR_DIRECTIONS, Board, Item, Status, step_coord

FUSE_MS = 2400
FIRE_MS = 400
ENEMY_PACE_MS = 500
PACES_MS = (200, 160, 120, 100)  # The player's time for a step, by speed.
CHASE_STEPS = 6
CRATE_ODDS = 0.5
POWER_UP_ODDS = 0.3
POWER_UPS = ("more-bombs", "longer-blast", "more-speed")

# A wall is #, the player @ and an enemy E. A ? may get a crate, and a + is sure to.
ARENA = """
###############
#@..+???????.E#
#.#?#?#?#?#?#.#
#.????????????#
#+#?#?#?#?#?#?#
#??????.E.????#
#?#?#?#?#?#?#?#
#?????????????#
#.#?#?#?#?#?#.#
#E.?????????.E#
###############
"""


@dataclass(frozen=True)
class Fuse:
    """The `data` of a bomb."""

    ends: int
    reach: int


@dataclass
class Walker:
    """The player or an enemy. Walkers stand on top of items, so they are not on the board."""

    at: str
    came_from: str
    moved: int = -1000  # The time of the last step.

    def go(self, square: str, now: int) -> None:
        self.at, self.came_from, self.moved = square, self.at, now


class Bomberman(RealTimeGame):
    def __init__(self, seed: int | str | None = None, arena: str = ARENA) -> None:
        super().__init__(seed)
        plan = Board[str].from_rows(arena.split(), lambda char, _: char)
        self.board = Board[Item].from_rows(arena.split(), self.furnish)
        (self.player,) = (Walker(at, at) for at, char in plan.items() if char == "@")
        self.enemies = [Walker(at, at) for at, char in plan.items() if char == "E"]
        self.fire: dict[str, int] = {}  # The squares that burn, and until when.
        self.most_bombs, self.reach, self.speed = 1, 2, 0

    def furnish(self, char: str, coord: str) -> Item | None:
        """The item for a character of the arena. A crate's `data` is what it leaves behind."""
        if char == "+" or (char == "?" and self.random.random() < CRATE_ODDS):
            is_lucky = self.random.random() < POWER_UP_ODDS
            return Item("crate", data=Item(self.random.choice(POWER_UPS)) if is_lucky else None)
        return Item("wall") if char == "#" else None

    def step(self) -> None:
        self.fire = {at: ends for at, ends in self.fire.items() if ends > self.now}
        self.drop_bomb()
        self.move_player()
        self.explode()
        self.judge()  # Before the enemies move too, or the player could slip through one.
        if not self.status.is_over and self.every(ENEMY_PACE_MS, "enemies"):
            for enemy in self.enemies:
                enemy.go(self.next_square(enemy), self.now)
            self.judge()

    def name_at(self, square: str) -> str | None:
        """The name of the item on a square."""
        item = self.board[square]
        return item.name if item else None

    def is_open(self, square: str) -> bool:
        """Whether a walker may step on a square."""
        return self.board.is_empty(square) or self.name_at(square) in POWER_UPS

    def bombs(self) -> dict[str, Fuse]:
        """The fuse of each bomb, by coord."""
        return {at: item.data for at, item in self.board.items() if item.name == "bomb"}

    def drop_bomb(self) -> None:
        has_one = len(self.bombs()) < self.most_bombs
        if self.read_key("fire") and has_one and self.board.is_empty(self.player.at):
            fuse = Fuse(ends=self.now + FUSE_MS, reach=self.reach)
            self.board[self.player.at] = Item("bomb", data=fuse)

    def move_player(self) -> None:
        if self.now - self.player.moved < PACES_MS[self.speed]:
            return
        way = self.read_key(*LINEAR_DIRECTIONS)
        if way and self.is_open(ahead := step_coord(self.player.at, way)):
            self.player.go(ahead, self.now)
            match self.board.remove_item(ahead):
                case Item("more-bombs"):
                    self.most_bombs += 1
                case Item("longer-blast"):
                    self.reach += 1
                case Item("more-speed"):
                    self.speed = min(self.speed + 1, len(PACES_MS) - 1)

    def blast(self, bomb: str, reach: int) -> list[str]:
        """The squares that burn: four rays, which stop before a wall and on a crate or bomb."""
        squares = [bomb]
        for way in LINEAR_DIRECTIONS:
            for square in self.board.ray(bomb, way, reach):
                if self.name_at(square) != "wall":
                    squares.append(square)
                if not self.is_open(square):
                    break
        return squares

    def explode(self) -> None:
        """Set off the bombs that are due, and those that their blasts reach."""
        bombs = self.bombs()
        due = [at for at, fuse in bombs.items() if fuse.ends <= self.now]
        burnt: set[str] = set()
        while due:
            bomb = due.pop()
            reached = set(self.blast(bomb, bombs[bomb].reach)) - burnt
            burnt |= reached
            due += [at for at in reached if at in bombs and at != bomb]
        # The board changes only now, so one crate shields from every bomb of a chain.
        for square in burnt:
            item = self.board.remove_item(square)
            if item and item.name == "crate":
                self.board[square] = item.data
            self.fire[square] = self.now + FIRE_MS

    def next_square(self, enemy: Walker) -> str:
        """An enemy chases a player who is near, and else wanders, turning back at dead ends."""
        path = self.board.find_path(
            enemy.at, self.player.at, steps=CHASE_STEPS, can_enter=lambda at, _: self.is_open(at)
        )
        if path:
            return path[0]
        exits = list(filter(self.is_open, self.board.neighbors(enemy.at)))
        onward = [at for at in exits if at != enemy.came_from]
        return self.random.choice(onward or exits or [enemy.at])

    def judge(self) -> None:
        self.enemies = [enemy for enemy in self.enemies if enemy.at not in self.fire]
        if self.player.at in self.fire:
            self.status = Status("lost", reason="burnt")
        elif any(enemy.at == self.player.at for enemy in self.enemies):
            self.status = Status("lost", reason="caught")
        elif not self.enemies:
            self.status = Status("won", ("player",), "cleared")
