"""The graph of a review: the chances after each move, or the scores in a game for one."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from plyboard.drawing import Look, Markup, element, label
from plyboard.drawing.any_board import side_colors
from plyboard.drawing.look import palette
from plyboard.drawing.markup import number
from plyboard.drawing.picture import document
from plyboard.records.annotation import GLYPHS, JUDGEMENTS
from plyboard.study.judging import ReviewedPly

_WIDTH, _HEIGHT = 720, 250
_LEFT, _RIGHT, _TOP, _BOTTOM = 52, 704, 38, 218
_FONT_SIZE = 13
_LETTER_WIDTH = 7.6  # About, for spacing the legend.
_LONGEST_NAME = 12
_MOST_TICKS = 12
_UNSEEN = ("white", "black")  # One theme or the other would hide a curve in these colours.
# Each is told by its colour and by its size.
_MARKS = {"inaccuracy": ("#3d9be0", 4), "mistake": ("#f0a238", 5.5), "blunder": ("#e0312b", 7)}


class _Point(NamedTuple):
    move: int
    """The move's number, from 1."""
    value: float
    reviewed: ReviewedPly


def draw_graph(plies: Sequence[ReviewedPly], players: Sequence[str], look: Look) -> str:
    """The picture. Two players share one curve, which is the first one's; others have one each."""
    curves = _curves(plies, players)
    graph = _Graph(look, len(plies), curves, is_chance=len(players) > 1)
    parts = [element("rect", width=_WIDTH, height=_HEIGHT, rx=10, fill=graph.colors["frame"])]
    parts += [*graph.axes(), *graph.legend()]
    for player, points in curves.items():
        parts += graph.curve(points, graph.colors_by_player[player], is_shaded=len(curves) == 1)
    parts += [graph.mark(point) for points in curves.values() for point in points]
    judgements = [each.judgement for each in plies]
    counts = ", ".join(f"{name} {judgements.count(name)}" for name in JUDGEMENTS)
    return document(parts, _WIDTH, _HEIGHT, look, f"Review of {len(plies)} moves: {counts}", _WIDTH)


def _curves(plies: Sequence[ReviewedPly], players: Sequence[str]) -> dict[str, list[_Point]]:
    shown = players[:1] if len(players) == 2 else players
    curves: dict[str, list[_Point]] = {player: [] for player in shown}
    for move, reviewed in enumerate(plies, 1):
        player = str(reviewed.ply.player)
        value = reviewed.played.chance if len(players) > 1 else reviewed.played.score
        if value is None and reviewed.judgement:
            value = 0  # In a game for one, a move that loses by force has no score.
        if value is not None:
            if player not in curves:
                player, value = players[0], 1 - value
            curves[player].append(_Point(move, value, reviewed))
    return curves


class _Graph:
    def __init__(
        self, look: Look, moves: int, curves: dict[str, list[_Point]], *, is_chance: bool
    ) -> None:
        self.colors = palette(look)
        self.moves = max(moves, 1)
        self.is_chance = is_chance
        values = [point.value for points in curves.values() for point in points]
        self.low = 0.0 if is_chance else min([0.0, *values])
        self.high = 1.0 if is_chance else max([self.low + 1, *values])
        names = side_colors(list(curves))
        self.colors_by_player = {
            player: self.colors[name if len(curves) > 1 and name not in _UNSEEN else "label"]
            for player, name in names.items()
        }

    def x(self, move: float) -> float:
        return _LEFT + (_RIGHT - _LEFT) * move / self.moves

    def y(self, value: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (value - self.low) / (self.high - self.low)

    def axes(self) -> Iterator[Markup]:
        ink = self.colors["label"]
        for value in (self.low, (self.low + self.high) / 2, self.high):
            y = self.y(value)
            yield element("path", d=f"M{_LEFT} {number(y)}H{_RIGHT}", stroke=ink, opacity=0.4)
            text = f"{value:.0%}" if self.is_chance else f"{value:.3g}"
            yield label(text, _LEFT - 8, y, _FONT_SIZE, ink, text_anchor="end")
        step = _round_step(self.moves / _MOST_TICKS)
        for move in range(step, self.moves + 1, step):
            yield label(str(move), self.x(move), _BOTTOM + 18, _FONT_SIZE, ink)
        yield label("ply", _LEFT - 8, _BOTTOM + 18, _FONT_SIZE, ink, text_anchor="end")

    def legend(self) -> Iterator[Markup]:
        """What the curves are, from the left, and what the marks are, from the right."""
        x, y, ink = float(_LEFT), _TOP / 2, self.colors["label"]
        for player, color in self.colors_by_player.items():
            name = player[:_LONGEST_NAME]
            if len(self.colors_by_player) == 1:
                name = f"chance for {name}" if self.is_chance else "score of each move"
            yield element("path", d=f"M{number(x)} {y}h14", stroke=color, stroke_width=3)
            yield label(name, x + 19, y, _FONT_SIZE, ink, text_anchor="start")
            x += 30 + _LETTER_WIDTH * len(name)
        x = _RIGHT
        for name, (color, radius) in reversed(_MARKS.items()):
            x -= _LETTER_WIDTH * len(name)
            yield label(name, x, y, _FONT_SIZE, ink, text_anchor="start")
            yield element("circle", cx=x - 5 - radius, cy=y, r=radius, fill=color)
            x -= 26

    def curve(self, points: list[_Point], color: str, *, is_shaded: bool) -> Iterator[Markup]:
        """A line through the points, shaded down or up to an even chance or a score of 0."""
        if not points:
            return
        line = "L".join(
            f"{number(self.x(move))} {number(self.y(value))}" for move, value, _ in points
        )
        if is_shaded:
            level = number(self.y(0.5 if self.is_chance else 0))
            area = f"M{line}V{level}H{number(self.x(points[0].move))}z"
            yield element("path", d=area, fill=color, opacity=0.25)
        pen = {"stroke": color, "stroke_width": 2, "stroke_linejoin": "round"}
        yield element("path", d=f"M{line}", fill="none", **pen)

    def mark(self, point: _Point) -> Markup:
        """A dot that names its move when it is pointed at. Only an error's can be seen."""
        judgement, text = point.reviewed.judgement, f"{point.move}. {point.reviewed.played.text}"
        place = {"cx": self.x(point.move), "cy": self.y(point.value)}
        if judgement is None:
            return element("circle", element("title", text), **place, r=4, opacity=0)
        color, radius = _MARKS[judgement]
        title = element("title", f"{text}{GLYPHS[judgement]} best {point.reviewed.best.text}")
        edge = self.colors["frame"]
        return element(
            "circle", title, **place, r=radius, fill=color, stroke=edge, data_judgement=judgement
        )


def _round_step(least: float) -> int:
    """The smallest of 1, 2, 5, 10, 20 and so on that is at least so large."""
    power: int = 10 ** math.floor(math.log10(max(least, 1)))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)
