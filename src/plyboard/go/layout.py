"""The points of a board: their names, and sets of them as integers.

A point is the bit `row * (size + 1) + col`. The spare column keeps a shift from wrapping round.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial, reduce
from operator import getitem, iadd

from plyboard.core import checks
from plyboard.core.tables import Table
from plyboard.errors import CoordError, OptionError
from plyboard.go.move import PASS, WORDS, GoMove

MIN_SIZE = 2
MAX_SIZE = 25
"""The largest board, which is as far as the letters of a vertex go."""
LETTERS = "ABCDEFGHJKLMNOPQRSTUVWXYZ"

_MOST_MENDED = 10
_POINT = re.compile(r"[A-HJ-Za-hj-z][0-9]{1,9}|-?[0-9]{1,9}\|-?[0-9]{1,9}")


class Layout:
    """The geometry of one size of board. Get it from `layout`."""

    __slots__ = ("_by_byte", "_last_listed", "everywhere", "moves", "points", "size", "width")

    def __init__(self, size: int) -> None:
        self.size, self.width = size, size + 1
        places = {row * self.width + col: (row, col) for row in range(size) for col in range(size)}
        self.everywhere = sum(1 << at for at in places)
        self.points = {
            at: GoMove(
                f"{LETTERS[col]}{size - row}", f"{row}|{col}", size, 1 << at, self.around(1 << at)
            )
            for at, (row, col) in places.items()
        }
        self.moves: dict[object, GoMove] = {}
        """Each move under itself, its plain text and its coord."""
        for move in (*self.points.values(), *WORDS.values()):
            move._sides = tuple(self.points[at] for at in indices(move._near))
            self.moves |= dict.fromkeys((move, move._text, move.target or move), move)
        self._last_listed: dict[str, tuple[int, list[GoMove]]] = {}
        self._by_byte = [Table(partial(self._byte, at)) for at in range(0, size * self.width, 8)]

    def around(self, points: int) -> int:
        """The points that are adjacent to any of these."""
        width = self.width
        return (points << 1 | points >> 1 | points << width | points >> width) & self.everywhere

    def flood(self, seeds: int, within: int) -> int:
        """The seeds, and all of `within` that is joined to them."""
        width = self.width
        while True:
            grown = (seeds << 1 | seeds >> 1 | seeds << width | seeds >> width) & within | seeds
            if grown == seeds:
                return seeds
            seeds = grown

    def regions(self, points: int) -> Iterator[int]:
        """The connected parts of a set, from the top left."""
        while points:
            yield (region := self.flood(points & -points, points))
            points ^= region

    def listed(self, points: int) -> list[GoMove]:
        """The moves onto a set of points, row by row, looked up eight points at a time."""
        tables = self._by_byte
        return reduce(iadd, map(getitem, tables, points.to_bytes(len(tables), "little")), [])

    def listed_for(self, player: str, points: int) -> list[GoMove]:
        """`listed` and then the pass, by mending the player's last list: few points differ."""
        # Taking the list out makes it this thread's own.
        old_points, moves = self._last_listed.pop(player, (0, [PASS]))
        changed = points ^ old_points
        if changed.bit_count() > _MOST_MENDED:
            moves = [*self.listed(points), PASS]
        else:
            while changed:  # From the end, so that the places before are still the old ones.
                move = self.points[changed.bit_length() - 1]
                changed ^= move._bit
                place = (old_points & move._before).bit_count()
                if move._bit & points:
                    moves.insert(place, move)
                else:
                    del moves[place]
        self._last_listed[player] = points, moves.copy()
        return moves

    def coords(self, points: int) -> tuple[str, ...]:
        """The coords of a set of points, row by row."""
        return tuple([str(move.target) for move in self.listed(points)]) if points else ()

    def point(self, name: object) -> GoMove:
        """The move onto a point, given as a coord or a vertex."""
        text = name.strip() if isinstance(name, str) else ""
        if not is_point(text):
            raise CoordError(f"{checks.brief(name)} is not a point; write one like 'D4' or '3|3'")
        if (move := self.moves.get(text.upper())) is None:
            raise CoordError(f"{text} is off the {self.size}x{self.size} board")
        return move

    def gather(self, name: str, points: object) -> int:
        """The set of the points in a user's list."""
        return sum({self.point(each)._bit for each in checks.collection(name, points)})

    def __reduce__(self) -> tuple[object, ...]:
        return layout, (self.size,)

    def _byte(self, first: int, byte: int) -> tuple[GoMove, ...]:
        return tuple(self.points[first + at] for at in indices(byte))


_LAYOUTS = Table(Layout)


def layout(size: object) -> Layout:
    """The one layout of a size."""
    return _LAYOUTS[checks.whole_number("size", size, MIN_SIZE, MAX_SIZE)]


def interned_move(size: int, text: str) -> GoMove:
    """The move that a pickle names."""
    return layout(size).moves[text] if size else WORDS[text]


def indices(points: int) -> Iterator[int]:
    """The numbers of the bits of a set, lowest first."""
    while points:
        yield (lowest := points & -points).bit_length() - 1
        points ^= lowest


def is_point(text: str) -> bool:
    """Whether a text is shaped like a vertex or a coord, on the board or off it."""
    return bool(_POINT.fullmatch(text))


def to_square(coord: str, *, size: int = 19) -> str:
    """The GTP vertex of a coord.

    >>> to_square("3|3"), to_square("0|8", size=9)
    ('D16', 'J9')
    """
    return str(layout(size).point(coord))


def from_square(square: str, *, size: int = 19) -> str:
    """The coord of a GTP vertex, in either case.

    >>> from_square("d16")
    '3|3'
    """
    return str(layout(size).point(square).target)


def handicap_points(size: int, count: int) -> tuple[str, ...]:
    """The coords of a fixed handicap, as GTP places it.

    >>> [to_square(coord) for coord in handicap_points(19, 3)]
    ['D4', 'Q16', 'D16']
    """
    if not (most := most_handicap(layout(size).size)):
        raise OptionError(f"a {size}x{size} board has no fixed handicap; list the points instead")
    checks.whole_number(f"a fixed handicap on {size}x{size}", count, 2, most)
    near = 3 if size >= 13 else 2
    far, middle = size - 1 - near, size // 2
    points = [(far, near), (near, far), (near, near), (far, far)]
    points += [(middle, near), (middle, far), (far, middle), (near, middle)]
    if count > 4 and count % 2:
        points[count - 1 :] = [(middle, middle)]
    return tuple(f"{row}|{col}" for row, col in points[:count])


def most_handicap(size: int) -> int:
    """The largest fixed handicap of a board."""
    return 0 if size < 7 else 9 if size % 2 and size > 7 else 4
