"""`Match3Game`: the options, and the conveniences that a match-3 client expects."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Any, ClassVar, Unpack

from plyboard.core import checks
from plyboard.errors import OptionError
from plyboard.game import Ply
from plyboard.game.library import LibraryGame
from plyboard.match3.move import Match3Details, Match3Move
from plyboard.match3.notation import split_rows
from plyboard.match3.position import PLAYER, SHUFFLE, Match3Position
from plyboard.match3.settings import COLOURS, MAX_SIDE, MIN_SIDE, Settings
from plyboard.rules import Action, RandomSource
from plyboard.rules.randomness import Seed

if TYPE_CHECKING:
    from plyboard.drawing import Look
    from plyboard.search import Effort

Rows = Sequence[Sequence[str]]


class Match3Game(LibraryGame[Match3Position]):
    """A game of match-3 for one, by default endless, on 8x8 with six colours.

    `start` is rows of kinds, a position or its text. Without a `seed` the game picks one.

    >>> game = Match3Game(start=["rrg", "gbr", "byo"], seed=1)
    >>> game.swap("0|2", "1|2").steps[0].cleared
    ('0|0', '0|1', '0|2')
    """

    name = "match3"
    presets: ClassVar[Mapping[str, Mapping[str, Any]]] = {
        "20-move puzzle": {"move_limit": 20, "target": 2000}
    }

    def __init__(
        self,
        *,
        rows: int | None = None,
        cols: int | None = None,
        kinds: Sequence[str] | None = None,
        points_per_gem: int | None = None,
        move_limit: int | None = None,
        target: int | None = None,
        seed: Seed | None = None,
        start: Match3Position | str | Rows | None = None,
    ) -> None:
        for name, side in (("rows", rows), ("cols", cols)):
            if side is not None:
                checks.whole_number(name, side, MIN_SIDE, MAX_SIDE)
        if seed is None:
            seed = RandomSource().randrange(2**32)
        named = {
            "kinds": kinds,
            "points_per_gem": points_per_gem,
            "move_limit": move_limit,
            "target": target,
        }
        given: dict[str, Any] = {name: value for name, value in named.items() if value is not None}
        if start is None:
            position = Match3Position._dealt(
                rows or 8, cols or 8, Settings(**given), RandomSource(seed)
            )
        else:
            position = _start(start, given, seed)
        height, width = position._size
        if (rows or height, cols or width) != (height, width):
            raise OptionError(f"the start has {height} rows and {width} cols, unlike the options")
        settings = asdict(position._settings)
        super().__init__(
            position, rows=height, cols=width, **settings, seed=seed, start=position.to_text()
        )

    @property
    def score(self) -> int:
        """The points so far."""
        return self._timeline.position.score

    @property
    def moves_left(self) -> int | None:
        """The swaps that may still be made; `None` without a `move_limit`."""
        return self._timeline.position.moves_left

    def kinds(self) -> list[list[str]]:
        """The kind of each gem, by row."""
        return self._timeline.position.kinds()

    def find_matches(self) -> tuple[tuple[str, ...], ...]:
        """The coords of each run. Only a `start` that was set up with runs has any."""
        return self._timeline.position.find_matches()

    def can_swap(self, a: str, b: str) -> bool:
        """Whether swapping the gems on two coords is a legal move."""
        move = Match3Move(a, b)
        return not self.status().is_over and self._timeline.position.why_illegal(move) is None

    def swap(self, a: str, b: str) -> Match3Details:
        """Play a swap and say what it did. One that `play` would refuse gives `valid=False`."""
        if not self.can_swap(a, b):
            return Match3Details(valid=False)
        details: Match3Details = self.play(Match3Move(a, b)).details
        return details

    def shuffle(self) -> Ply[Match3Position]:
        """Shuffle the gems. It is an action, so it costs no move and can be undone."""
        return self.act(Action(SHUFFLE, PLAYER))

    def svg(self, **look: Unpack[Look]) -> str:
        """A picture. With `animate`, the last swap and its cascade play out in it."""
        from plyboard.match3.drawing import draw

        return draw(self._timeline.position, look, self.last_ply)

    def think(self, moves: Sequence[Match3Move], effort: Effort) -> Match3Move:
        from plyboard.match3.bot import choose

        position = self._timeline.position
        kinds = len(position._settings.kinds)
        return moves[choose(position._gems, kinds, position.moves_left == 1, effort)]


def _start(start: object, given: dict[str, Any], seed: Seed) -> Match3Position:
    if isinstance(start, str):
        return Match3Position.from_text(start, seed=seed, **given)
    if isinstance(start, Match3Position):
        own = asdict(start._settings)
        if Settings(**own | given).kinds != own["kinds"]:
            raise OptionError("the start has other kinds than the options")
        return Match3Position.from_text(start.to_text(), **own | given)
    rows = split_rows(start)
    names = list(dict.fromkeys(name for row in rows for name in row))
    if not set(names) <= {*COLOURS, *Settings().symbols}:
        given = {"kinds": names} | given
    return Match3Position._of_rows(rows, Settings(**given), RandomSource(seed))
