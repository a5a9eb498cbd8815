"""`Match3Position`: the gems, the score, and the generator of the gems still to drop."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import islice
from typing import TYPE_CHECKING, Any, Unpack, final

from plyboard.core import FrozenBoard, Item, checks, parse_coord
from plyboard.core.base_board import BaseBoard
from plyboard.core.tables import Table
from plyboard.core.text import board_text
from plyboard.errors import CoordError, IllegalMoveError, OptionError
from plyboard.game.saves import reading
from plyboard.match3 import dealing, gems, notation
from plyboard.match3.gems import EDGE, Step, Swap
from plyboard.match3.move import Match3Details, Match3Move, Match3Step, read_move
from plyboard.match3.settings import MAX_MOVE_LIMIT, MAX_SCORE, MAX_SIDE, Settings
from plyboard.rules import Action, NextCoords, Position, RandomSource, Status
from plyboard.rules.defaults import follow_routes
from plyboard.rules.hooks import PositionHooks
from plyboard.rules.randomness import Seed
from plyboard.rules.refusals import not_a_move

if TYPE_CHECKING:
    from plyboard.drawing import Look

PLAYER = "player"
SHUFFLE = "shuffle"
MAX_CASCADE = 1_000
"""The most steps of one cascade. Three kinds on 64x64, the worst case, take about 250."""

# Both tables are keyed by the board's width first.
_COORDS = Table[int, list[str]](
    lambda width: [f"{row}|{col}" for row in range(MAX_SIDE) for col in range(width)], limit=8
)
_MOVES = Table[int, Table[Swap, Match3Move]](
    lambda width: Table(lambda swap: Match3Move(*(_COORDS[width][at] for at in swap))), limit=8
)

MAX_SAVED_SQUARES = 4_096_000
"""Takes the place of the general limit, since a cascade costs more than other games' moves."""


@final
@dataclass(frozen=True, slots=True, repr=False)
class Match3Position(PositionHooks[Match3Move]):
    """A board of gems. Make one with `from_text` or `from_board`.

    Both take the options `kinds`, `points_per_gem`, `move_limit`, `target` and `seed`.

    >>> Match3Position.from_text("rrg/gbr/byb").legal_moves()
    (<Match3Move 0|2-1|2>, <Match3Move 1|1-2|1>)
    """

    _gems: str
    _settings: Settings
    _generator: int
    score: int = 0
    moves_made: int = 0

    players = (PLAYER,)
    turn = PLAYER

    @classmethod
    def from_text(cls, text: str, *, seed: Seed = 0, **options: Any) -> Match3Position:
        """The position that `to_text` gave. `seed` serves a text that has no generator."""
        settings = _settings(options)
        board, numbers = notation.parse(text, settings)
        score, made, generator = numbers + [0, 0, _state(RandomSource(seed))][len(numbers) :]
        with reading("the position"):
            checks.whole_number("the score", score, 0, MAX_SCORE)
            checks.whole_number("the moves made", made, 0, settings.move_limit or MAX_MOVE_LIMIT)
            checks.whole_number("the generator", generator, 0, 2**32 - 1)
        return cls(board, settings, generator, score, made)._with_a_move()

    @classmethod
    def from_board(
        cls, board: BaseBoard[Any], *, turn: str = PLAYER, seed: Seed = 0, **options: Any
    ) -> Match3Position:
        """The position of a full board of items that are named by their kinds."""
        checks.one_of("turn", turn, cls.players)
        matrix = checks.instance("board", board, BaseBoard).matrix()
        rows = [[checks.instance("each square", item, Item).name for item in row] for row in matrix]
        return cls._of_rows(rows, _settings(options), RandomSource(seed))

    def to_text(self) -> str:
        """The rows, the score, the moves made and the generator, which foretells every gem."""
        rows = notation.write_gems(self._gems, self._settings)
        return f"{rows} {self.score} {self.moves_made} {self._generator}"

    def to_board(self) -> FrozenBoard[Item]:
        """The gems, each named by its kind."""
        items = {gem: Item(self._settings.name(gem)) for gem in set(self._gems) - {EDGE}}
        squares = zip(self._coords, self._gems, strict=False)
        return FrozenBoard(*self._size, items={at: items[g] for at, g in squares if g != EDGE})

    def kinds(self) -> list[list[str]]:
        """The kind of each gem, by row."""
        return [list(map(self._settings.name, row)) for row in self._gems.split(EDGE)[:-1]]

    def find_matches(self) -> tuple[tuple[str, ...], ...]:
        """The coords of each run. Only a `start` that was set up with runs has any."""
        return tuple(map(self._named, gems.find_runs(self._gems)))

    @property
    def moves_left(self) -> int | None:
        """The swaps that may still be made; `None` without a `move_limit`."""
        limit = self._settings.move_limit
        return None if limit is None else limit - self.moves_made

    def legal_moves(self) -> tuple[Match3Move, ...]:
        if self._is_over:
            return ()
        return tuple(
            map(_MOVES[gems.width_of(self._gems)].__getitem__, gems.find_swaps(self._gems))
        )

    def after(self, move: Match3Move) -> Match3Position:
        random = RandomSource(self._generator)
        board, points = self._gems, 0
        for gain, (_, _, now) in self._cascade(move, random):
            board, points = now, points + gain
        if not dealing.is_playable(board):
            board = dealing.shuffle(board, len(self._settings.kinds), random)
        score, made = self.score + points, self.moves_made + 1
        return Match3Position(board, self._settings, _state(random), score, made)

    def status(self) -> Status:
        scores, target = (self.score,), self._settings.target
        if not self._is_over:
            return Status(scores=scores)
        if target is None:
            return Status("won", self.players, "move-limit", scores)
        if self.score >= target:
            return Status("won", self.players, "target", scores)
        return Status("lost", (), "move-limit", scores)

    def parse_move(self, text: str) -> Match3Move:
        """The legal swap of two coords, such as `3|4-3|5`, in either order."""
        move = read_move(checks.instance("a move's text", text, str))
        self._swap(move)
        return move

    def describe(self, move: Match3Move) -> Match3Details:
        """Every step of the cascade. This reads the gems that are still to drop."""
        board, coords, steps = self._gems, self._coords, []
        for points, (runs, cleared, board) in self._cascade(move, RandomSource(self._generator)):
            fallen, opened = gems.falls(cleared, gems.width_of(board))
            step = Match3Step(
                matches=tuple(map(self._named, runs)),
                cleared=self._named(sorted(cleared)),
                fallen=tuple((coords[a], coords[b]) for a, b in fallen),
                spawned=tuple((coords[at], self._settings.name(board[at])) for at in opened),
                points=points,
            )
            steps.append(step)
        total = sum(step.points for step in steps)
        return Match3Details(True, total, tuple(steps), not dealing.is_playable(board))

    def why_illegal(self, move: Match3Move) -> IllegalMoveError | None:
        try:
            self._swap(move)
        except IllegalMoveError as error:
            return error
        return None

    def actions(self, player: str) -> tuple[Action, ...]:
        return Action(SHUFFLE, player), *Position.actions(self, player)

    def after_action(self, action: Action) -> Match3Position | None:
        """`Action("shuffle")` shuffles the gems, and costs no move."""
        return self._shuffled() if action.name == SHUFFLE and not action.args else None

    @property
    def key(self) -> Hashable:
        return self._gems

    def state(self) -> Mapping[str, Any]:
        return {"score": self.score, "moves_left": self.moves_left, **asdict(self._settings)}

    def svg(self, **look: Unpack[Look]) -> str:
        from plyboard.match3.drawing import draw

        return draw(self, look)

    def __str__(self) -> str:
        settings = self._settings
        symbols = dict(zip(settings.kinds, settings.symbols, strict=True))
        goal = "" if settings.target is None else f" of {settings.target}"
        left = "" if self.moves_left is None else f", moves left: {self.moves_left}"
        board = board_text(self.to_board(), lambda item: symbols[item.name])
        return f"{board}\nscore: {self.score}{goal}{left}"

    def __repr__(self) -> str:
        changed = asdict(self._settings).items() - asdict(Settings()).items()
        options = "".join(f", {name}={value!r}" for name, value in sorted(changed))
        return f"Match3Position.from_text({self.to_text()!r}{options})"

    @classmethod
    def _dealt(
        cls, rows: int, cols: int, settings: Settings, random: RandomSource
    ) -> Match3Position:
        return cls(dealing.deal(rows, cols, len(settings.kinds), random), settings, _state(random))

    @classmethod
    def _of_rows(cls, rows: object, settings: Settings, random: RandomSource) -> Match3Position:
        board = notation.read_gems(rows, settings.kinds, settings.symbols)
        return cls(board, settings, _state(random))._with_a_move()

    @property
    def _size(self) -> tuple[int, int]:
        return self._gems.count(EDGE), self._gems.index(EDGE)

    @property
    def _coords(self) -> list[str]:
        return _COORDS[gems.width_of(self._gems)]

    @property
    def _is_over(self) -> bool:
        target = self._settings.target
        return self.moves_left == 0 or (target is not None and self.score >= target)

    def _named(self, squares: Iterable[int]) -> tuple[str, ...]:
        return tuple(map(self._coords.__getitem__, squares))

    def _with_a_move(self) -> Match3Position:
        return self if gems.has_swap(self._gems) else self._shuffled()

    def _shuffled(self) -> Match3Position:
        random = RandomSource(self._generator)
        board = dealing.shuffle(self._gems, len(self._settings.kinds), random)
        return replace(self, _gems=board, _generator=_state(random))

    def _cascade(self, move: Match3Move, random: RandomSource) -> Iterator[tuple[int, Step]]:
        """Each step after a swap, with its points."""
        board, settings = gems.swapped(self._gems, self._swap(move)), self._settings
        steps = gems.cascade(board, lambda count: dealing.draw(count, len(settings.kinds), random))
        for number, step in enumerate(islice(steps, MAX_CASCADE), 1):
            yield len(step[1]) * settings.points_per_gem * number, step

    def _swap(self, move: Match3Move) -> Swap:
        """The squares of a legal move. Any other is refused."""
        if type(move) is not Match3Move:
            raise not_a_move(move, Match3Move)
        if self._is_over:
            raise IllegalMoveError("the game is over", "game-over")
        rows, cols = self._size
        ends = parse_coord(move.origin), parse_coord(move.target)
        a, b = swap = ends[0][0] * (cols + 1) + ends[0][1], ends[1][0] * (cols + 1) + ends[1][1]
        if not all(0 <= row < rows and 0 <= col < cols for row, col in ends):
            reason, words = "off-board", f"it reaches off the {rows}x{cols} board"
        elif b - a not in (1, cols + 1):
            reason, words = "not-adjacent", "the gems do not touch by a side"
        elif self._gems[a] == self._gems[b]:
            reason, words = "no-match", "the gems are of one kind"
        elif any(gems.is_in_run(gems.swapped(self._gems, swap), at, cols + 1) for at in swap):
            return swap
        else:
            reason, words = "no-match", "it makes no run of three"
        raise IllegalMoveError(f"{move} is illegal: {words}", reason)

    _most_saved_squares = MAX_SAVED_SQUARES

    def _features(self) -> Mapping[str, Any]:
        return {"score": self.score, "moves_left": self.moves_left}

    def _rare_items(self) -> Iterable[Item]:
        return map(Item, self._settings.kinds)

    def _step(self, given: object) -> tuple[Match3Move, Match3Position]:
        if isinstance(given, str):
            move = read_move(given)
        else:
            move = given if type(given) is Match3Move else self._resolve(given)
        return move, self.after(move)

    def _origins(self, move: Match3Move) -> tuple[str, ...]:
        return move.origin, move.target

    def _next_coords(
        self, clicked: tuple[str, ...], moves: Sequence[Match3Move]
    ) -> NextCoords[Match3Move]:
        """A swap may be clicked from either end."""
        routes = [
            (route, move)
            for move in moves
            for route in ((move.origin, move.target), (move.target, move.origin))
        ]
        return follow_routes(clicked, routes)

    def _move_at(self, squares: Sequence[str], promotion: object) -> Match3Move:
        if len(squares) != 2:
            raise IllegalMoveError(f"a swap is two squares, not {len(squares)}", "unreadable")
        try:
            return Match3Move(*squares)  # `after` checks it.
        except CoordError as error:
            raise IllegalMoveError(str(error), "unreadable") from None


def _settings(options: Mapping[str, Any]) -> Settings:
    return Settings(**checks.mapping("option", options, asdict(Settings())))


def _state(random: RandomSource) -> int:
    if random.state is None:
        raise OptionError("a position needs a seed, which is a number or text")
    return random.state
