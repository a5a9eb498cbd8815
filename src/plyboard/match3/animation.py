"""A swap and its cascade as keyframes for each gem, and keyframes as SMIL."""

from __future__ import annotations

from dataclasses import dataclass, field

from plyboard.core import parse_coord
from plyboard.drawing import CELL, Markup, element
from plyboard.drawing.markup import number
from plyboard.game import Ply
from plyboard.match3.move import Match3Step
from plyboard.match3.position import Match3Position

MAX_DURATION = 8_000
"""The most milliseconds that an animation takes. A longer cascade plays faster."""
MAX_FALLS = 30_000
"""The most falls that are shown. Past that, the old board gives way to the new as in a shuffle."""

_SWAP, _CLEAR, _FALL, _SHUFFLE = 200, 240, 260, 300

Keyframes = list[tuple[int, str]]


@dataclass
class Sprite:
    """One gem's part in the story: where it is when, and when it grows or vanishes."""

    kind: str
    places: list[tuple[int, int, int]]  # Time, row and column.
    sizes: Keyframes = field(default_factory=lambda: [(0, "1")])

    def move(self, start: int, end: int, coord: str) -> None:
        """Stay until `start`, and be on a square at `end`."""
        self.places += [(start, *self.places[-1][1:]), (end, *parse_coord(coord))]


class Story:
    """What a ply did to each gem. `standing` has the gems that are left, by coord."""

    def __init__(self, ply: Ply[Match3Position]) -> None:
        self.time = 0
        self.standing = _sprites(ply.before)
        self.gone: list[Sprite] = []
        self.steps: list[tuple[int, int, Match3Step]] = []  # With the times of start and end.
        details = ply.details
        is_told = (
            details and sum(len(s.fallen) + len(s.spawned) for s in details.steps) <= MAX_FALLS
        )
        if is_told:
            a, b = ply.move.origin, ply.move.target
            self._move([(a, b), (b, a)], _SWAP)
            for step in details.steps:
                self._play(step)
        if not is_told or details.shuffled:
            self._clear(list(self.standing), _SHUFFLE)
            self.standing = _sprites(ply.after)
            for sprite in self.standing.values():
                sprite.sizes = [(0, "0"), (self.time, "0"), (self.time + _SHUFFLE, "1")]
            self.time += _SHUFFLE

    @property
    def duration(self) -> int:
        """The length in milliseconds."""
        return min(self.time, MAX_DURATION)

    def act(self, sprite: Sprite, body: Markup) -> Markup:
        """A gem in motion, drawn around its last place, where a still picture shows it."""
        if len(sprite.sizes) > 1:
            hidden = "scale(0)" if sprite.sizes[-1][1] == "0" else None
            body = element("g", self._transform("scale", sprite.sizes), body, transform=hidden)
        if len(sprite.places) > 1:
            _, row, col = sprite.places[-1]
            track = [(t, f"{(c - col) * CELL} {(r - row) * CELL}") for t, r, c in sprite.places]
            body = element("g", self._transform("translate", track), body)
        return body

    def shown(self, body: Markup, start: int, end: int | None) -> Markup:
        """Something that is seen from `start` until `end`, or for good."""
        frames = [(0, "0")] * (start > 0) + [(start, "1")] + ([] if end is None else [(end, "0")])
        switch = self._animate("animate", frames, attributeName="opacity", calcMode="discrete")
        return element("g", switch, body, opacity=frames[-1][1])

    def _play(self, step: Match3Step) -> None:
        start = self.time
        self._clear(list(step.cleared), _CLEAR)
        spawned = [(*parse_coord(coord), kind) for coord, kind in step.spawned]
        depths = {col: row + 1 for row, col, _ in sorted(spawned)}
        arrivals = []
        for row, col, kind in spawned:  # They wait above the board, unseen until they fall.
            above = f"{row - depths[col]}|{col}"
            sizes = [(0, "0"), (self.time - 1, "0"), (self.time, "1")]
            self.standing[above] = Sprite(kind, [(0, *parse_coord(above))], sizes)
            arrivals.append((above, f"{row}|{col}"))
        self._move([*step.fallen, *arrivals], _FALL)
        self.steps.append((start, self.time, step))

    def _move(self, pairs: list[tuple[str, str]], length: int) -> None:
        moved = {target: self.standing.pop(origin) for origin, target in pairs}
        for coord, sprite in moved.items():
            sprite.move(self.time, self.time + length, coord)
        self.standing |= moved
        self.time += length

    def _clear(self, coords: list[str], length: int) -> None:
        swell = self.time + length // 3
        for sprite in map(self.standing.pop, coords):
            sprite.sizes += [(self.time, "1"), (swell, "1.2"), (self.time + length, "0")]
            self.gone.append(sprite)
        self.time += length

    def _transform(self, kind: str, frames: Keyframes) -> Markup:
        return self._animate("animateTransform", frames, attributeName="transform", type=kind)

    def _animate(self, name: str, frames: Keyframes, **attributes: str) -> Markup:
        values = dict(frames)
        values.setdefault(self.time, frames[-1][1])
        return element(
            name,
            **attributes,
            values=";".join(values.values()),
            keyTimes=";".join(f"{round(time / self.time, 7):.7g}" for time in values),
            dur=f"{number(self.duration)}ms",
            fill="freeze",
        )


def _sprites(position: Match3Position) -> dict[str, Sprite]:
    items = position.to_board().items()
    return {coord: Sprite(item.name, [(0, *parse_coord(coord))]) for coord, item in items}
