"""The geometry of one size of board: its points by index and by name, and what joins them."""

from __future__ import annotations

from collections.abc import Iterator

from plyboard.core import checks
from plyboard.core.bits import at_bits
from plyboard.core.engine_boards import BoardMaker
from plyboard.core.tables import Table
from plyboard.errors import CoordError
from plyboard.go.engine.move import PASS, STONES, WORDS, GoMove
from plyboard.go.engine.points import MAX_SIZE, MIN_SIZE, is_point, width_of

_MOST_UPDATES = 20  # With more changed points than this, a new list of moves is quicker.


class Layout:
    """The geometry of one size of board. Get it from `layout_of`."""

    __slots__ = (
        "_coords",
        "_last_listed",
        "_stones",
        "board_maker",
        "everywhere",
        "last_point",
        "moves",
        "points",
        "size",
        "width",
    )

    size: int
    width: int
    everywhere: int
    """The set of all points."""
    points: dict[int, GoMove]
    """The move onto each point, by its index."""
    last_point: list[GoMove]
    """The move onto the last point of a set, by its `bit_length`. It is quicker than `points`."""
    moves: dict[object, GoMove]
    """Each move under itself, its plain text and its coord."""

    def __init__(self, size: int) -> None:
        self.size, self.width = size, width_of(size)
        self.points = {
            row * self.width + col: STONES[size, row, col]
            for row in range(size)
            for col in range(size)
        }
        # These lists have a place for each index. The spare column is filled up with passes.
        self._stones = [self.points.get(index, PASS) for index in range(size * self.width)]
        self._coords = [move.target or "" for move in self._stones]
        self.last_point = [PASS, *self._stones]
        self.everywhere = sum(move.bit for move in self.points.values())
        coords = {index: str(move.target) for index, move in self.points.items()}
        self.board_maker = BoardMaker(size, size, coords)
        self.moves = {}
        for move in (*self.points.values(), *WORDS.values()):
            self.moves[move] = self.moves[move.text] = move
            if move.target:
                self.moves[move.target] = move
        self._last_listed: dict[str, tuple[int, list[GoMove]]] = {}

    def around(self, points: int) -> int:
        """The points that are adjacent to any of these."""
        width = self.width
        return (points << 1 | points >> 1 | points << width | points >> width) & self.everywhere

    def flood(self, seeds: int, within: int) -> int:
        """The seeds, and all of `within` that is joined to them."""
        width = self.width
        while True:
            around = seeds << 1 | seeds >> 1 | seeds << width | seeds >> width
            grown = seeds | (around & within)
            if grown == seeds:
                return seeds
            seeds = grown

    def regions(self, points: int) -> Iterator[int]:
        """The connected parts of a set, from the top left."""
        while points:
            lowest = points & -points
            region = self.flood(lowest, points)
            yield region
            points ^= region

    def moves_onto(self, points: int) -> list[GoMove]:
        """The moves onto a set of points, row by row."""
        return list(at_bits(self._stones, points))

    def move_list(self, player: str, points: int) -> list[GoMove]:
        """`moves_onto` and then the pass, in a list that is the caller's own.

        Few points change between two turns of a player, so that player's last list is updated.
        """
        # The list is taken out of the cache, so that no other thread updates it meanwhile.
        old_points, moves = self._last_listed.pop(player, (0, [PASS]))
        changed = points ^ old_points
        if changed.bit_count() > _MOST_UPDATES:
            moves = [*self.moves_onto(points), PASS]
        else:
            while changed:  # The last point goes first, so the earlier ones keep their places.
                move = self.last_point[changed.bit_length()]
                changed ^= move.bit
                place = (old_points & move.earlier_points).bit_count()
                if moves[place] is move:
                    del moves[place]
                else:
                    moves.insert(place, move)
        self._last_listed[player] = points, moves.copy()
        return moves

    def coords(self, points: int) -> tuple[str, ...]:
        """The coords of a set of points, row by row."""
        return tuple(at_bits(self._coords, points)) if points else ()

    def point(self, name: object) -> GoMove:
        """The move onto a point, given as a coord or a vertex."""
        text = name.strip() if isinstance(name, str) else ""
        if (move := self.moves.get(text)) and move.bit:
            return move
        if not is_point(text):
            raise CoordError(f"{checks.brief(name)} is not a point; write one like 'D4' or '3|3'")
        if (move := self.moves.get(text.upper())) is None:
            raise CoordError(f"{text} is off the {self.size}x{self.size} board")
        return move

    def coord(self, name: object) -> str:
        """The coord of a point, given as a coord or a vertex."""
        return str(self.point(name).target)

    def point_set(self, argument: str, names: object) -> int:
        """The set of the points in a user's list. An error calls that list `argument`."""
        return sum({self.point(name).bit for name in checks.collection(argument, names)})

    def __reduce__(self) -> tuple[object, ...]:
        return layout_of, (self.size,)


_LAYOUTS = Table(Layout)


def layout_of(size: object) -> Layout:
    """The one layout of a size."""
    return _LAYOUTS[checks.whole_number("size", size, MIN_SIZE, MAX_SIZE)]


def to_square(coord: str, *, size: int = 19) -> str:
    """The GTP vertex of a coord.

    >>> to_square("3|3"), to_square("0|8", size=9)
    ('D16', 'J9')
    """
    return layout_of(size).point(coord).text


def from_square(square: str, *, size: int = 19) -> str:
    """Return the coord for a GTP vertex, such as `D4` or `d4`.

    >>> from_square("d16")
    '3|3'
    """
    return layout_of(size).coord(square)
