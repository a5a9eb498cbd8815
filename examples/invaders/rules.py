"""The rules of Invaders. They import no graphics, and move only by `tick`."""

from examples.realtime.clock import RealTimeGame
from plyboard import Board, Item, Status, parse_coord, step_coord, to_coord

ROWS, COLS = 20, 33
GROUND = ROWS - 1
LIVES = 3
RANK_POINTS = (30, 20, 20, 10, 10)  # For an invader of each row, from the top.
MYSTERY_POINTS = (50, 100, 150, 300)
SHIELD_HITS = 3

# How many milliseconds pass between two steps of each thing.
CANNON_MS, SHOT_MS, BOMB_MS, SHIP_MS = 80, 40, 100, 140
DROP_MS = 900
MYSTERY_MS = 15_000


class Invaders(RealTimeGame):
    """The `data` of an invader or a ship is its points, and that of a shield its hits to go."""

    def __init__(self, seed: int | str | None = None) -> None:
        super().__init__(seed)
        self.board = Board[Item[int]](ROWS, COLS)
        self.cannon = to_coord(GROUND, COLS // 2)
        self.cannon_moved = -CANNON_MS
        self.lives, self.score, self.wave = LIVES, 0, 0
        self.next_wave()

    def next_wave(self) -> None:
        """Fresh shields, and five rows of invaders that start lower than the last ones did."""
        self.wave += 1
        self.heading = "right"
        self.shot: str | None = None  # Missiles fly over the items, so they are not on the board.
        self.bombs: list[str] = []
        self.board.clear()
        for row, points in enumerate(RANK_POINTS, start=1 + min(self.wave, 6)):
            for col in range(6, COLS - 6, 2):
                self.board[to_coord(row, col)] = Item("invader", data=points)
        for row in (GROUND - 3, GROUND - 2):
            for col in range(COLS):
                if col % 8 in (3, 4, 5):
                    self.board[to_coord(row, col)] = Item("shield", data=SHIELD_HITS)

    def find(self, name: str) -> list[str]:
        """The squares of the items of one name, row by row."""
        return self.board.find_coords(lambda item, _: item.name == name)

    def step(self) -> None:
        # Hits are settled after each kind of thing has moved, so that nothing jumps over another.
        for move in (self.move_cannon, self.move_shot, self.move_bombs, self.move_ship, self.march):
            move()
            self.settle_shot()
            self.settle_bombs()
        invaders = self.find("invader")
        if not self.lives:
            self.status = Status("lost", reason="destroyed", scores=(self.score,))
        elif not invaders:
            self.next_wave()
        elif parse_coord(invaders[-1])[0] == GROUND:
            self.status = Status("lost", reason="invaded", scores=(self.score,))

    def ahead(self, square: str, way: str) -> str | None:
        """The next square in a direction, or `None` at the edge."""
        return next(iter(self.board.ray(square, way, steps=1)), None)

    def move_cannon(self) -> None:
        if self.now - self.cannon_moved >= CANNON_MS and (way := self.read_key("left", "right")):
            self.cannon = self.ahead(self.cannon, way) or self.cannon
            self.cannon_moved = self.now

    def move_shot(self) -> None:
        """Only one shot is in the air at a time."""
        fires, flies = self.read_key("fire"), self.every(SHOT_MS, "shot")
        if self.shot and flies:
            self.shot = self.ahead(self.shot, "top")
        elif not self.shot and fires:
            self.shot = self.ahead(self.cannon, "top")

    def move_bombs(self) -> None:
        if self.every(BOMB_MS, "bombs"):
            self.bombs = [at for bomb in self.bombs if (at := self.ahead(bomb, "bottom"))]
        if self.every(DROP_MS, "drop") and (bombers := self.bombers()):
            self.bombs.append(step_coord(self.random.choice(bombers), "bottom"))

    def bombers(self) -> list[str]:
        """The invaders with none below them."""
        invaders = self.find("invader")
        return [at for at in invaders if set(invaders).isdisjoint(self.board.ray(at, "bottom"))]

    def move_ship(self) -> None:
        """Now and then a mystery ship crosses the top row."""
        ships = self.find("ship")
        if not ships and self.every(MYSTERY_MS, "mystery"):
            self.board["0|0"] = Item("ship", data=self.random.choice(MYSTERY_POINTS))
        elif ships and self.every(SHIP_MS, "ship"):
            if ahead := self.ahead(ships[0], "right"):
                self.board.move_item(ships[0], ahead)
            else:
                del self.board[ships[0]]

    def march(self) -> None:
        """All step sideways, or down at an edge, where they turn. The fewer, the faster."""
        invaders = self.find("invader")
        if not self.every(60 + 10 * len(invaders), "march"):
            return
        way = self.heading
        if not all(self.ahead(at, way) for at in invaders):
            way, self.heading = "bottom", "left" if way == "right" else "right"
        # Lift them all before putting any down, so that none lands on another. Shields give way.
        lifted = {step_coord(at, way): self.board.remove_item(at) for at in invaders}
        for square, invader in lifted.items():
            self.board[square] = invader

    def settle_shot(self) -> None:
        if self.shot is None:
            return
        if self.shot in self.bombs:
            self.bombs.remove(self.shot)
        elif item := self.board[self.shot]:
            if not self.wear_shield(self.shot):
                self.score += item.data
                del self.board[self.shot]
        else:
            return
        self.shot = None

    def settle_bombs(self) -> None:
        self.bombs = [bomb for bomb in self.bombs if not self.wear_shield(bomb)]
        if self.cannon in self.bombs:
            self.lives -= 1
            self.bombs.clear()

    def wear_shield(self, square: str) -> bool:
        """Take one hit off the shield on a square, and say whether there was one."""
        item = self.board[square]
        if item is None or item.name != "shield":
            return False
        self.board[square] = item.replace(data=item.data - 1) if item.data > 1 else None
        return True
