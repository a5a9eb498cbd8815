"""What Bomberman looks like, as shapes that the window and the web page both paint."""

from collections.abc import Iterator
from functools import cache

from examples.realtime.arcade import Arcade
from examples.realtime.shapes import Box, Disc, Polygon, Shape
from plyboard import parse_coord

from .rules import ARENA, FIRE_MS, Bomberman, Walker

TILE = 52
WIDTH, HEIGHT = len(ARENA.split()[0]) * TILE, len(ARENA.split()) * TILE
GLIDE_MS = 100  # How long a walker is shown on its way between two squares.
INK, PAPER = "#1d2029", "#f7f4ea"
FLAME, SPARK, BLUE = "#f2702b", "#ffdf6b", "#3f7fd0"
PLANK, STRUT = "#cf9650", "#8a5a28"


def center(coord: str) -> tuple[float, float]:
    row, col = parse_coord(coord)
    return (col + 0.5) * TILE, (row + 0.5) * TILE


def draw(game: Bomberman) -> Iterator[Shape]:
    yield Box("#559b5c", WIDTH / 2, HEIGHT / 2, WIDTH, HEIGHT)
    for coord, _, _, item in game.board.squares():
        yield from draw_square(coord, item.name if item else None)
    for coord in game.bombs():
        x, y = center(coord)
        is_swollen = game.now % 400 >= 200
        yield Disc(INK, x, y + 2, 20 if is_swollen else 18)
        yield Disc(SPARK, x + 12, y - 17, 5)
    for coord, ends in sorted(game.fire.items()):
        side = TILE - 24 * (1 - (ends - game.now) / FIRE_MS)
        yield Box(FLAME, *center(coord), side, side, corner=14)
        yield Box(SPARK, *center(coord), side - 18, side - 18, corner=5)
    for enemy in game.enemies:
        yield from draw_walker(enemy, "#c8459b", game.now)
    yield from draw_walker(game.player, BLUE, game.now)


@cache
def draw_square(coord: str, name: str | None) -> list[Shape]:
    """The grass of a square and the item on it, unless that is a bomb. These never move."""
    x, y = center(coord)
    is_light = sum(parse_coord(coord)) % 2 == 1
    grass: list[Shape] = [Box("#5da463", x, y, TILE, TILE)] if is_light else []
    card = Box(PAPER, x, y, 38, 38, corner=8)
    match name:
        case "wall":
            return [Box("#434b5c", x, y, TILE, TILE), Box("#69748a", x, y - 2, 46, 44, corner=4)]
        case "crate":
            return [
                *grass,
                Box(PLANK, x, y, 48, 48, corner=4),
                Box(STRUT, x, y, 38, 38),
                Box(PLANK, x, y, 32, 32),
                Polygon(STRUT, x, y, ((-18, -16), (-16, -18), (18, 16), (16, 18))),
                Polygon(STRUT, x, y, ((18, -16), (16, -18), (-18, 16), (-16, 18))),
            ]
        case "more-bombs":
            return [*grass, card, Disc(INK, x, y, 11)]
        case "longer-blast":
            return [*grass, card, Box(FLAME, x, y, 28, 8), Box(FLAME, x, y, 8, 28)]
        case "more-speed":
            return [*grass, card, Polygon(BLUE, x, y, ((-11, -12), (14, 0), (-11, 12), (-4, 0)))]
    return grass


def draw_walker(walker: Walker, color: str, now: int) -> Iterator[Shape]:
    """A ball that glides from its last square, and whose eyes look the way that it went."""
    (from_x, from_y), (to_x, to_y) = center(walker.came_from), center(walker.at)
    right, down = to_x - from_x, to_y - from_y
    progress = min((now - walker.moved) / GLIDE_MS, 1)
    x, y = from_x + right * progress, from_y + down * progress
    yield Disc(INK, x, y, 20)
    yield Disc(color, x, y, 18)
    for eye in (x - 7, x + 7):
        yield Disc(PAPER, eye, y - 4, 6)
        yield Disc(INK, eye + 2 * right / TILE, y - 4 + 2 * down / TILE, 3)


def counters(game: Bomberman) -> dict[str, int]:
    return {
        "Enemies": len(game.enemies),
        "Bombs": game.most_bombs,
        "Blast": game.reach,
        "Speed": game.speed + 1,
    }


ENDINGS = {
    "cleared": "You won: no enemy is left.",
    "burnt": "You lost: a blast hit you.",
    "caught": "You lost: an enemy caught you.",
}
ARCADE = Arcade("Bomberman", (WIDTH, HEIGHT), Bomberman, draw, counters, ENDINGS)
