"""Arrows, and the numbered ones that show the candidates of an analysis."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from plyboard.drawing.markup import Markup, element, label, number

Point = tuple[float, float]

_OPACITY_OF_LATER_RANKS = 0.55
_BADGE_RADIUS = 21
_MARK_RADIUS = 38  # A move on one square has no arrow, so its badge is larger.
_BADGE_BEFORE_TIP = 62


def arrow(start: Point, end: Point, color: str) -> Markup:
    """An arrow between two points, or a ring if they are one."""
    (x, y), (end_x, end_y) = start, end
    length = math.dist(start, end)
    if not length:
        return element("circle", cx=x, cy=y, r=44, fill="none", stroke=color, stroke_width=8)
    angle = math.degrees(math.atan2(end_y - y, end_x - x))
    # The outline points along the x axis, from just off the start to just short of the end.
    return element(
        "path",
        d=f"M22 -9H{number(length - 44)}v-17l40 26l-40 26v-17H22z",
        transform=f"translate({number(x)} {number(y)}) rotate({number(angle)})",
        fill=color,
        opacity=0.8,
    )


def candidate_marks(routes: Sequence[Sequence[Point]], color: str) -> Iterator[Markup]:
    """For each route, arrows along it and a badge with its rank. The best lies on top."""
    ranked = [(rank, route) for rank, route in enumerate(routes, 1) if route]
    for rank, route in reversed(ranked):
        arrows = (arrow(start, end, color) for start, end in pairwise(route))
        yield element("g", *arrows, opacity=None if rank == 1 else _OPACITY_OF_LATER_RANKS)
    taken: list[Point] = []
    for rank, route in ranked:
        spot = _badge_spot(route, taken)
        taken.append(spot)
        yield _badge(rank, spot, _BADGE_RADIUS if len(set(route)) > 1 else _MARK_RADIUS, color)


def _badge_spot(route: Sequence[Point], taken: Sequence[Point]) -> Point:
    """On the last arrow behind its head, or on the one square. It moves aside for earlier ones."""
    x, y = end = route[-1]
    if len(route) > 1 and (length := math.dist(route[-2], end)):
        start_x, start_y = route[-2]
        share = min(_BADGE_BEFORE_TIP / length, 1)
        x, y = x + share * (start_x - x), y + share * (start_y - y)
    while any(math.dist((x, y), other) < 2 * _BADGE_RADIUS for other in taken):
        x += _BADGE_RADIUS
    return x, y


def _badge(rank: int, spot: Point, radius: float, color: str) -> Markup:
    """A disc in the arrows' colour, paler after the first. A white one would be like a stone."""
    x, y = spot
    backing = element("circle", cx=x, cy=y, r=radius + 2, fill="#fff")
    opacity, ink = (None, "#fff") if rank == 1 else (_OPACITY_OF_LATER_RANKS, "#111")
    disc = element("circle", cx=x, cy=y, r=radius, fill=color, opacity=opacity)
    text = label(str(rank), x, y, 1.35 * radius, ink, font_weight=700)
    return element("g", backing, disc, text, data_rank=rank)
