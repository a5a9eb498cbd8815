"""`Match3Game`: the options, and the conveniences that a match-3 client expects."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Any, ClassVar, Unpack

from plyboard.core import checks
from plyboard.errors import OptionError
from plyboard.game import Ply
from plyboard.game.library import LibraryGame
from plyboard.match3.engine.gems import size_of
from plyboard.match3.engine.making import dealt
from plyboard.match3.engine.move import Match3Move
from plyboard.match3.engine.state import PLAYER, State
from plyboard.match3.engine.swaps import find_swaps
from plyboard.match3.notation.details import Match3Details
from plyboard.match3.notation.text import of_rows, parse, split_rows, symbols_of, write
from plyboard.match3.position import SHUFFLE, Match3Position
from plyboard.match3.variants import COLOURS, MAX_SIDE, MIN_SIDE, PRESETS, USUAL_SIDE, read_settings
from plyboard.rules import Action, RandomSource
from plyboard.rules.library import state_of
from plyboard.rules.randomness import Seed

if TYPE_CHECKING:
    from plyboard.drawing import Look
    from plyboard.search import Effort
    from plyboard.search.findings import Findings

Rows = Sequence[Sequence[str]]

_SEEDS = 2**32  # A `RandomSource` tells this many seeds apart.


class Match3Game(LibraryGame[Match3Position]):
    """A one-player game of match-3. By default it is endless, on 8x8 with six colours.

    `start` is a position, its text, or rows of the gems' kinds. Without a `seed`, the game picks
    one at random.

    >>> game = Match3Game(start=["rrg", "gbr", "byo"], seed=1)
    >>> game.swap("0|2", "1|2").steps[0].cleared
    ('0|0', '0|1', '0|2')
    """

    name = "match3"
    presets: ClassVar[Mapping[str, Mapping[str, Any]]] = PRESETS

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
            seed = RandomSource().randrange(_SEEDS)
        named = {
            "kinds": kinds,
            "points_per_gem": points_per_gem,
            "move_limit": move_limit,
            "target": target,
        }
        given = {name: value for name, value in named.items() if value is not None}
        random = RandomSource(seed)
        if start is None:
            state = dealt(rows or USUAL_SIDE, cols or USUAL_SIDE, read_settings(given), random)
        else:
            state = _given_start(start, given, random)
        height, width = size_of(state.gems)
        if rows not in (None, height) or cols not in (None, width):
            raise OptionError(f"the start has {height} rows and {width} cols, unlike the options")
        super().__init__(
            Match3Position(state),
            rows=height,
            cols=width,
            **asdict(state.settings),
            seed=seed,
            start=write(state),
        )

    @property
    def score(self) -> int:
        """The points so far."""
        return self.position.score

    @property
    def moves_left(self) -> int | None:
        """The swaps that may still be made; `None` without a `move_limit`."""
        return self.position.moves_left

    def kinds(self) -> list[list[str]]:
        """The kind of each gem, by row."""
        return self.position.kinds()

    def find_matches(self) -> tuple[tuple[str, ...], ...]:
        """Return the coords of each run on the board. Only a custom `start` can contain runs."""
        return self.position.find_matches()

    def can_swap(self, a: str, b: str) -> bool:
        """Whether swapping the gems on two coords is a legal move."""
        move = Match3Move(a, b)
        return not self.status().is_over and self.position.why_illegal(move) is None

    def swap(self, a: str, b: str) -> Match3Details:
        """Swap the gems on two coords, and return the details.

        An illegal swap changes nothing, and returns details with `valid=False`.
        """
        if not self.can_swap(a, b):
            return Match3Details(valid=False)
        details: Match3Details = self.play(Match3Move(a, b)).details
        return details

    def shuffle(self) -> Ply[Match3Position]:
        """Shuffle the gems. It is an action, so it costs no move and can be undone."""
        return self.act(Action(SHUFFLE, PLAYER))

    def svg(self, **look: Unpack[Look]) -> str:
        """A picture. With `animate`, the last swap and its cascade play out in it."""
        from plyboard.match3.drawing.picture import draw

        state, ply = state_of(self.position), self.last_ply
        if ply is None or (ply.action and ply.action.name != SHUFFLE):
            return draw(state, look)
        return draw(state, look, state_of(ply.before), ply.move)

    def _find_lines(self, moves: Sequence[Match3Move], effort: Effort) -> Findings:
        from plyboard.match3.bot import Search

        state = state_of(self.position)
        kinds = len(state.settings.kinds)
        swaps = dict(zip(self.position.legal_moves(), find_swaps(state.gems), strict=True))
        search = Search(effort, state.gems, kinds, is_last_move=self.moves_left == 1)
        return search.search({move: swaps[move] for move in moves})


def _given_start(start: object, options: Mapping[str, object], random: RandomSource) -> State:
    """The state of a `start`, which is a position, its text or rows of kinds."""
    if isinstance(start, str):
        return parse(start, read_settings(options), random)
    if isinstance(start, Match3Position):
        own = state_of(start).settings
        settings = read_settings({**asdict(own), **options})
        if settings.kinds != own.kinds:
            raise OptionError("the start has other kinds than the options")
        return parse(start.to_text(), settings, random)  # This checks it under the new settings.
    rows = split_rows(start)
    names = list(dict.fromkeys(name for row in rows for name in row))
    if not set(names) <= {*COLOURS, *symbols_of(COLOURS)}:
        options = {"kinds": names, **options}
    return of_rows(rows, read_settings(options), random)
