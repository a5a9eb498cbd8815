"""A swap and its cascade as keyframes for each gem, and keyframes as SMIL.

Times are in milliseconds from the start. Keyframes map a time to the value at that time.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from plyboard.core import parse_coord
from plyboard.drawing import CELL, Markup, element
from plyboard.drawing.markup import number
from plyboard.match3.engine.move import Match3Move
from plyboard.match3.engine.state import State, to_board
from plyboard.match3.notation.details import Match3Step, details
from plyboard.match3.notation.moves import legal_swap

MAX_DURATION = 8_000
"""The most milliseconds that an animation takes. A longer cascade plays faster."""
MAX_FALLS = 30_000
"""The most falls of gems that are animated. A longer cascade is shown like a shuffle."""

_SWAP_TIME = 200
_CLEAR_TIME = 240
_FALL_TIME = 260
_SHUFFLE_TIME = 300
_SWOLLEN = 1.2  # A gem grows to this size before it vanishes.

T = TypeVar("T")


@dataclass
class Sprite:
    """One gem, with keyframes of its row and column, and of its size."""

    kind: str
    places: dict[int, tuple[int, int]]
    sizes: dict[int, float] = field(default_factory=lambda: {0: 1})

    @property
    def last_place(self) -> tuple[int, int]:
        """The row and column where it ends."""
        return _last_value(self.places)

    def move(self, start: int, end: int, coord: str) -> None:
        """Stay until `start`, and be on a square at `end`."""
        self.places |= {start: self.last_place, end: parse_coord(coord)}

    def appear(self, start: int, end: int) -> None:
        """Be unseen until `start`, and have the full size at `end`."""
        self.sizes = {0: 0, start: 0, end: 1}

    def vanish(self, start: int, end: int) -> None:
        """Swell for a third of the time, and then shrink to nothing."""
        self.sizes |= {start: 1, start + (end - start) // 3: _SWOLLEN, end: 0}


class Animation:
    """What a swap did to each gem, or what a shuffle did if there is no move."""

    sprites: dict[str, Sprite]
    """The gems that are left on the board, by coord."""
    vanished: list[Sprite]
    steps: list[tuple[int, int, Match3Step]]
    """Each step of the cascade, after the times of its start and its end."""

    def __init__(self, before: State, move: Match3Move | None, after: State) -> None:
        self.sprites = _sprites_of(before)
        self.vanished = []
        self.steps = []
        self._time = 0  # The end of all that has been added so far.
        if move is None:
            self._add_shuffle(after)
            return
        swap = details(before, legal_swap(before, move))
        if sum(len(step.fallen) + len(step.spawned) for step in swap.steps) > MAX_FALLS:
            self._add_shuffle(after)
            return
        self._add_moves([(move.origin, move.target), (move.target, move.origin)], _SWAP_TIME)
        for step in swap.steps:
            self._add_step(step)
        if swap.shuffled:
            self._add_shuffle(after)

    @property
    def duration(self) -> int:
        """The length in milliseconds."""
        return min(self._time, MAX_DURATION)

    def animated(self, sprite: Sprite, body: Markup) -> Markup:
        """A gem in motion, drawn around its last place, where a still picture shows it."""
        if len(sprite.sizes) > 1:
            hidden = "scale(0)" if _last_value(sprite.sizes) == 0 else None
            body = element("g", self._transform("scale", sprite.sizes), body, transform=hidden)
        if len(sprite.places) > 1:
            last_row, last_col = sprite.last_place
            offsets = {
                time: f"{(col - last_col) * CELL} {(row - last_row) * CELL}"
                for time, (row, col) in sprite.places.items()
            }
            body = element("g", self._transform("translate", offsets), body)
        return body

    def visible_between(self, body: Markup, start: int, end: int | None) -> Markup:
        """Something that is seen from `start` until `end`, or for good."""
        opacities = {0: 0} if start > 0 else {}
        opacities[start] = 1
        if end is not None:
            opacities[end] = 0
        switch = self._smil("animate", opacities, attributeName="opacity", calcMode="discrete")
        return element("g", switch, body, opacity=_last_value(opacities))

    def _add_step(self, step: Match3Step) -> None:
        start = self._time
        self._add_clearing(step.cleared, _CLEAR_TIME)
        spawned = [(*parse_coord(coord), kind) for coord, kind in step.spawned]
        new_in_column = {col: row + 1 for row, col, _ in sorted(spawned)}
        arrivals = []
        for row, col, kind in spawned:  # They wait above the board, unseen until they fall.
            waiting_row = row - new_in_column[col]
            sprite = Sprite(kind, {0: (waiting_row, col)})
            sprite.appear(self._time - 1, self._time)
            self.sprites[f"{waiting_row}|{col}"] = sprite
            arrivals.append((f"{waiting_row}|{col}", f"{row}|{col}"))
        self._add_moves([*step.fallen, *arrivals], _FALL_TIME)
        self.steps.append((start, self._time, step))

    def _add_shuffle(self, after: State) -> None:
        """All gems vanish, and those of the new state appear."""
        self._add_clearing(list(self.sprites), _SHUFFLE_TIME)
        self.sprites = _sprites_of(after)
        for sprite in self.sprites.values():
            sprite.appear(self._time, self._time + _SHUFFLE_TIME)
        self._time += _SHUFFLE_TIME

    def _add_moves(self, moves: Iterable[tuple[str, str]], length: int) -> None:
        moved = {target: self.sprites.pop(origin) for origin, target in moves}
        for coord, sprite in moved.items():
            sprite.move(self._time, self._time + length, coord)
        self.sprites |= moved
        self._time += length

    def _add_clearing(self, coords: Iterable[str], length: int) -> None:
        for coord in coords:
            sprite = self.sprites.pop(coord)
            sprite.vanish(self._time, self._time + length)
            self.vanished.append(sprite)
        self._time += length

    def _transform(self, kind: str, keyframes: Mapping[int, object]) -> Markup:
        return self._smil("animateTransform", keyframes, attributeName="transform", type=kind)

    def _smil(self, name: str, keyframes: Mapping[int, object], **attributes: str) -> Markup:
        """An element that plays some keyframes, and holds the last of them to the end."""
        keyframes = {**keyframes, self._time: _last_value(keyframes)}
        return element(
            name,
            **attributes,
            values=";".join(map(str, keyframes.values())),
            keyTimes=";".join(f"{round(time / self._time, 7):.7g}" for time in keyframes),
            dur=f"{number(self.duration)}ms",
            fill="freeze",
        )


def _last_value(keyframes: Mapping[int, T]) -> T:
    return keyframes[max(keyframes)]


def _sprites_of(state: State) -> dict[str, Sprite]:
    items = to_board(state).items()
    return {coord: Sprite(item.name, {0: parse_coord(coord)}) for coord, item in items}
