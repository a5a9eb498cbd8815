"""Tactics, a skirmish: `reachable`, `find_path`, and items with typed `data`.

Play it with `plyboard play examples/tactics.py` or `plyboard serve examples/tactics.py`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal, NamedTuple, Self, Unpack

from plyboard import Effort, FrozenBoard, Game, IllegalMoveError, Item, Position, Status, manhattan
from plyboard.drawing import Grid, Look, Markup, board_text, describe_board, disc, element, label


@dataclass(frozen=True)
class Stats:
    """The `data` of a unit."""

    hp: int
    attack: int
    movement: int
    range: int
    ready: bool = True  # It has yet to act in this turn.


Unit = Item[Stats]  # So a type checker knows that `unit.data.hp` is an int.

KINDS = {
    "knight": Stats(hp=12, attack=5, movement=3, range=1),
    "archer": Stats(hp=7, attack=4, movement=3, range=3),
    "scout": Stats(hp=8, attack=3, movement=5, range=1),
}
OTHER = {"blue": "red", "red": "blue"}
FOREST_COST = 2
FOREST_COVER = 1

# A rock is #, a forest is ^ and the rest is grass. Blue's units are the capital letters.
FIELD = [
    "...^....^^..",
    ".S^..#....s.",
    ".K...#.^...a",
    "A...^.....k.",
    ".K.....^...a",
    "A...^.#...k.",
    ".S....#..^s.",
    "..^^....^...",
]


def read_ground(char: str, coord: str) -> str | None:
    return {"#": "rock", "^": "forest"}.get(char)


def read_unit(char: str, coord: str) -> Unit | None:
    name = {"k": "knight", "a": "archer", "s": "scout"}.get(char.lower())
    return Item(name, "blue" if char.isupper() else "red", data=KINDS[name]) if name else None


# Units stand on terrain, so each has a board of its own, with the same coords.
TERRAIN = FrozenBoard[str].from_rows(FIELD, read_ground)
ARMIES = FrozenBoard[Unit].from_rows(FIELD, read_unit)


def step_cost(square: str, came_from: str) -> int:
    return FOREST_COST if TERRAIN[square] == "forest" else 1


def strike(attacker: Unit, victim: Unit, square: str) -> Unit | None:
    """What one blow leaves of a victim who stands on `square`."""
    cover = FOREST_COVER if TERRAIN[square] == "forest" else 0
    hp = victim.data.hp - (attacker.data.attack - cover)
    return victim.replace(data=replace(victim.data, hp=hp)) if hp > 0 else None


def with_ready(unit: Unit, ready: bool) -> Unit:
    return unit.replace(data=replace(unit.data, ready=ready))


class Order(NamedTuple):
    """A move. One without squares is a button in the browser."""

    kind: Literal["walk", "attack", "wait", "end"]
    origin: str = ""
    target: str = ""

    def __str__(self) -> str:
        sign = "x" if self.kind == "attack" else "-"
        return f"{self.origin}{sign}{self.target}" if self.origin else self.kind


WAIT = Order("wait")  # The unit that has just walked does not attack.
END = Order("end")  # The units that are still ready do nothing in this turn.


@dataclass(frozen=True)
class Walk:
    """The details of a walk. The browser moves a piece over the squares of a `path`."""

    path: tuple[str, ...]


@dataclass(frozen=True)
class Tactics(Position[Order]):
    """A side gives orders until all its units have acted, so `turn` stays for several moves."""

    players = ("blue", "red")
    turn: str = "blue"
    units: FrozenBoard[Unit] = ARMIES
    walker: str | None = None  # The unit that has just walked, and may still attack.

    def army(self, side: str) -> dict[str, Unit]:
        """The units of a side, by coord."""
        return {at: unit for at, unit in self.units.items() if unit.owner == side}

    def can_pass(self, square: str, came_from: str) -> bool:
        """Rocks and enemies block the way; allies do not."""
        unit = self.units[square]
        return TERRAIN[square] != "rock" and (unit is None or unit.owner == self.turn)

    def walks(self, origin: str, unit: Unit) -> list[Order]:
        """A walk to each free square that the unit's movement pays for."""
        within = self.units.reachable(
            origin, steps=unit.data.movement, can_enter=self.can_pass, cost=step_cost
        )
        return [Order("walk", origin, at) for at in within if self.units.is_empty(at)]

    def attacks(self, origin: str, unit: Unit) -> list[Order]:
        """An attack on each enemy in range."""
        near = (at for at in self.army(OTHER[self.turn]) if in_range(unit, origin, at))
        return [Order("attack", origin, at) for at in near]

    def legal_moves(self) -> list[Order]:
        if self.status().is_over:
            return []
        army = self.army(self.turn)
        if self.walker:
            return [*self.attacks(self.walker, army[self.walker]), WAIT]
        orders = []
        for at, unit in army.items():
            if unit.data.ready:
                orders += self.attacks(at, unit) + self.walks(at, unit)
        return [*orders, END]

    def after(self, move: Order) -> Self:
        if move == END:
            rested = {at: with_ready(unit, True) for at, unit in self.army(self.turn).items()}
            return replace(self, turn=OTHER[self.turn], units=self.units.with_items(rested))
        units, walker = self.units, None
        if move != WAIT:
            unit = with_ready(self.army(self.turn)[move.origin], False)
            if move.kind == "attack":
                units = units.with_items(self.fight(unit, move.origin, move.target))
            else:
                units = units.with_items({move.origin: None, move.target: unit})
                walker = move.target if self.attacks(move.target, unit) else None
        position = replace(self, units=units, walker=walker)
        has_more = walker or any(unit.data.ready for unit in position.army(self.turn).values())
        return position if has_more else position.after(END)

    def describe(self, move: Order) -> Walk | None:
        if move.kind != "walk":
            return None
        path = self.units.find_path(
            move.origin, move.target, can_enter=self.can_pass, cost=step_cost
        )
        return Walk(tuple(path or ()))

    def why_illegal(self, move: Order) -> IllegalMoveError | None:
        """Optional: the browser shows these reasons, and marks their squares."""
        error, unit = super().why_illegal(move), self.army(self.turn).get(move.origin)
        if error is None or unit is None:
            return error
        refusal = partial(IllegalMoveError, piece=move.origin, target=move.target)
        if self.walker and move.origin != self.walker:
            words = f"the unit on {self.walker} must attack or wait first"
            return refusal(words, "must-finish", required=self.walker)
        if move.target in self.army(OTHER[self.turn]) and (unit.data.ready or self.walker):
            return refusal(f"{move.target} is out of the {unit.name}'s range", "wrong-movement")
        if not unit.data.ready:
            return refusal(f"the {unit.name} has moved in this turn already", "already-moved")
        if TERRAIN[move.target] == "rock" or self.units[move.target]:
            return refusal(f"{move.target} is not free", "occupied", blocker=move.target)
        return refusal(f"the {unit.name} cannot walk as far as {move.target}", "wrong-movement")

    def fight(self, attacker: Unit, origin: str, target: str) -> dict[str, Unit | None]:
        """What is left on both squares. A survivor strikes back if the attacker is in its range."""
        survivor = strike(attacker, self.army(OTHER[self.turn])[target], target)
        if survivor and in_range(survivor, target, origin):
            return {origin: strike(survivor, attacker, origin), target: survivor}
        return {origin: attacker, target: survivor}

    def health(self, side: str) -> int:
        """The hit points that a side has left."""
        return sum(unit.data.hp for unit in self.army(side).values())

    def status(self) -> Status:
        scores = tuple(map(self.health, self.players))
        if all(scores):
            return Status(scores=scores)
        return Status("won", ("blue" if scores[0] else "red",), "last-side-standing", scores)

    def to_board(self) -> FrozenBoard[Item]:
        ground = {at: Item(name) for at, name in TERRAIN.items()}
        return FrozenBoard(TERRAIN.rows, TERRAIN.cols, items=ground | dict(self.units.items()))

    def __str__(self) -> str:
        def symbol(unit: Unit) -> str:
            letter = unit.name[0].upper() if unit.owner == "blue" else unit.name[0]
            return f"{letter}{unit.data.hp}{'' if unit.data.ready else '*'}"

        ground = {"rock": "#", "forest": "^", None: "."}
        text = board_text(self.units, symbol, empty=lambda at: ground[TERRAIN[at]])
        return f"{text}\nKnight, Archer, Scout (blue in capitals), * has acted, ^ forest, # rock"

    def svg(self, **look: Unpack[Look]) -> str:
        grid = Grid(self.units, look, themes=THEMES)
        grid.squares(lambda row, col: "dark" if (row + col) % 2 else "light")
        grid.label(*([str(n) for n in range(size)] for size in (TERRAIN.cols, TERRAIN.rows)))
        for coord, name in TERRAIN.items():
            at = "translate({} {})".format(*grid.center(coord))
            shape = element("path", d=ICONS[name], stroke="#0005", stroke_width=3)
            grid.ground.append(grid.shape(name, shape, transform=at, fill=grid.colors[name]))
        for side in self.players:
            for coord, unit in self.army(side).items():
                grid.place(coord, *draw_unit(grid, unit, side, coord == self.walker))
        return grid.svg(describe_board(self.to_board(), "Tactics"))


def in_range(unit: Unit, origin: str, target: str) -> bool:
    return manhattan(origin, target) <= unit.data.range


class TacticsGame(Game[Tactics]):
    """Defeat every unit of the other side. Blue begins.

    In your turn each of your units may walk, and then attack an enemy within its range. Distances
    are counted along rows and columns. The number on a unit is its hit points.

    - A knight (sword) has 12 hit points, hits for 5, walks 3 and has a range of 1.
    - An archer (bow) has 7 hit points, hits for 4, walks 3 and has a range of 3.
    - A scout (eye) has 8 hit points, hits for 3, walks 5 and has a range of 1.

    Rocks and enemies block a walk, and friends do not. A forest costs 2 to enter, and takes 1 off
    every blow to a unit in it. A unit that survives strikes back, if the attacker is in its range.

    Click a unit, and then a square to walk to or an enemy to attack. After a walk, attack with that
    unit or press "Wait". "End turn" leaves your other units where they are.
    """

    name = "tactics"

    def __init__(self) -> None:
        super().__init__(Tactics())

    def think(self, moves: Sequence[Order], effort: Effort) -> Order:
        """A script in place of the search: pick the best fight, or else march on the enemy."""
        position = self.position
        moves = effort.random.sample(moves, len(moves))  # So that ties fall differently.
        fights = {move: gain for move in moves if (gain := best_gain(position, move)) is not None}
        if fights:
            return max(fights, key=lambda move: fights[move])
        walks = {move: gain for move in moves if (gain := progress(position, move)) > 0}
        return max(walks, key=lambda move: walks[move], default=END)


def best_gain(position: Tactics, move: Order) -> int | None:
    """The lead in hit points and units after an attack, or the best attack that a walk sets up."""
    side, enemy, after = position.turn, OTHER[position.turn], position.after(move)
    if move.kind == "attack":
        units = len(after.army(side)) - len(after.army(enemy))
        return after.health(side) - after.health(enemy) + 5 * units
    follow_ups = after.legal_moves() if after.walker else []
    gains = [best_gain(after, attack) for attack in follow_ups]
    return max((gain for gain in gains if gain is not None), default=None)


def progress(position: Tactics, move: Order) -> int:
    """How many steps a walk gains on the cheapest route to the nearest enemy."""
    if move.kind != "walk":
        return 0
    enemy = min(position.army(OTHER[position.turn]), key=lambda at: manhattan(move.origin, at))
    route = TERRAIN.find_path(
        move.origin, enemy, can_enter=lambda at, _: TERRAIN[at] != "rock", cost=step_cost
    )
    return route.index(move.target) + 1 if route and move.target in route else 0


MARKS = {"selected": "#ffffff"}  # The usual green would be lost on grass.
THEMES = {
    "light": {
        "light": "#a9cc78",
        "dark": "#9fc36d",
        "forest": "#3f8450",
        "rock": "#9a9a98",
        **MARKS,
    },
    "dark": {
        "light": "#6c8d62",
        "dark": "#638459",
        "forest": "#25523a",
        "rock": "#7c838c",
        **MARKS,
    },
}
ICONS = {
    "forest": "M-16-42l19 30h-9l16 26h-21v12h-10v-12h-21l16-26h-9z"
    "M20-22l17 28h-8l15 24h-19v12h-10v-12h-19l15-24h-8z",
    "rock": "M-42 32l6-34 20-28 28-4 22 24 9 42-30 6zM-16-30l10 30M-6 0l40-10M-6 0l19 38",
    "knight": "M0-26l4 6v28h-8v-28zM-13 9h26M0 9v14",
    "archer": "M-9-23q32 23 0 46zM-21 0h43m-7-6l7 6-7 6",
    "scout": "M-22 0q22-24 44 0q-22 24-44 0zM0-4a4 4 0 1 0 .01 0z",
}


def draw_unit(grid: Grid, unit: Unit, side: str, is_walker: bool) -> list[Markup]:
    """A disc with an icon, faded once it has acted, and a badge with its hit points."""
    stats, white, black = unit.data, grid.colors["white"], grid.colors["black"]
    pen = {"stroke_width": 4, "stroke_linecap": "round", "stroke_linejoin": "round"}
    icon = element("path", d=ICONS[unit.name], fill="none", stroke=white, **pen)
    tip = f"{unit.name}: attack {stats.attack}, movement {stats.movement}, range {stats.range}"
    figures = f"attack={stats.attack}&movement={stats.movement}&range={stats.range}"
    return [
        element("title", tip, data_word=f"unit?term={unit.name}&{figures}"),  # For other languages.
        element("g", disc(grid, side), icon, opacity=1 if stats.ready or is_walker else 0.5),
        element("circle", cx=30, cy=30, r=17, fill=white, stroke=black, stroke_width=2),
        label(str(stats.hp), 30, 30, 21, black, font_weight=700),
    ]
