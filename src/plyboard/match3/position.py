"""`Match3Position`: the public face of a match-3 `State`, which checks its arguments."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Any, Final, Unpack, final

from plyboard.core import FrozenBoard, Item, checks, parse_coord
from plyboard.core.base_board import BaseBoard
from plyboard.core.frozen import set_fields
from plyboard.errors import IllegalMoveError
from plyboard.match3.engine.gems import coords_of, find_runs, rows_of, width_of
from plyboard.match3.engine.making import make, shuffled
from plyboard.match3.engine.move import MOVES, Match3Move
from plyboard.match3.engine.state import (
    PLAYER,
    PLAYERS,
    State,
    has_reached_target,
    is_over,
    kind_of,
    legal_swaps,
    moves_left,
    squares_like,
    to_board,
)
from plyboard.match3.engine.swaps import Swap
from plyboard.match3.notation.details import Match3Details, details
from plyboard.match3.notation.moves import legal_swap, move_between, read_move
from plyboard.match3.notation.text import of_rows, parse, write
from plyboard.match3.variants import SettingOptions, Settings, read_settings
from plyboard.rules import Action, NextCoords, RandomSource, Status
from plyboard.rules.defaults import count_sequences, follow_routes
from plyboard.rules.library import LibraryPosition
from plyboard.rules.randomness import Seed
from plyboard.rules.refusals import not_a_move

if TYPE_CHECKING:
    from plyboard.drawing import Look

SHUFFLE = "shuffle"
MAX_SAVED_SQUARES = 4_096_000
"""The largest product of a save's plies and squares. It is lower here, as cascades are slow."""


@final
class Match3Position(LibraryPosition[State, Match3Move]):
    """A board of gems. Make one with `from_text` or `from_board`.

    Both take the options `kinds`, `points_per_gem`, `move_limit`, `target` and `seed`.

    >>> Match3Position.from_text("rrg/gbr/byb").legal_moves()
    (<Match3Move 0|2-1|2>, <Match3Move 1|1-2|1>)
    """

    __slots__ = ()
    players: Final = PLAYERS
    turn: Final = PLAYER
    _most_saved_squares = MAX_SAVED_SQUARES

    def __init__(self, state: State, /) -> None:
        set_fields(self, _state=state)  # The turn never changes, so the class has it.

    @classmethod
    def from_text(
        cls, text: str, *, seed: Seed = 0, **options: Unpack[SettingOptions]
    ) -> Match3Position:
        """Parse the output of `to_text`. `seed` is used if the text has no generator state."""
        return cls(parse(text, read_settings(options), RandomSource(seed)))

    @classmethod
    def from_board(
        cls,
        board: BaseBoard[Any],
        *,
        turn: str = PLAYER,
        seed: Seed = 0,
        **options: Unpack[SettingOptions],
    ) -> Match3Position:
        """Build a position from a full board of items. An item's name is its kind."""
        checks.one_of("turn", turn, PLAYERS)
        matrix = checks.instance("board", board, BaseBoard).matrix()
        rows = [[checks.instance("each square", item, Item).name for item in row] for row in matrix]
        return cls(of_rows(rows, read_settings(options), RandomSource(seed)))

    @property
    def score(self) -> int:
        """The points so far."""
        return self._state.score

    @property
    def moves_made(self) -> int:
        """The swaps so far."""
        return self._state.moves_made

    @property
    def moves_left(self) -> int | None:
        """The swaps that may still be made; `None` without a `move_limit`."""
        return moves_left(self._state)

    @property
    def key(self) -> Hashable:
        return self._state.gems

    def to_text(self) -> str:
        """Return the rows, the score, the moves made and the random generator's state, as text.

        Anyone who has that state can predict every future gem.
        """
        return write(self._state)

    def to_board(self) -> FrozenBoard[Item]:
        """The gems, each named by its kind."""
        return to_board(self._state)

    def piece_at(self, square: str) -> Item:
        """The gem on a coord. No square is ever empty."""
        row, col = parse_coord(self.from_square(square))
        return Item(kind_of(self._state, rows_of(self._state.gems)[row][col]))

    def find(self, name: str | None = None, owner: str | None = None) -> list[str]:
        return list(coords_of(self._state.gems, squares_like(self._state, name, owner)))

    def kinds(self) -> list[list[str]]:
        """The kind of each gem, by row."""
        state = self._state
        return [[kind_of(state, gem) for gem in row] for row in rows_of(state.gems)]

    def find_matches(self) -> tuple[tuple[str, ...], ...]:
        """Return the coords of each run on the board. Only a custom `start` can contain runs."""
        gems = self._state.gems
        return tuple(coords_of(gems, run) for run in find_runs(gems))

    def legal_moves(self) -> tuple[Match3Move, ...]:
        moves = MOVES[width_of(self._state.gems)]
        return tuple(map(moves.__getitem__, legal_swaps(self._state)))

    def after(self, move: Match3Move) -> Match3Position:
        return Match3Position(make(self._state, self._legal_swap(move)))

    def status(self) -> Status:
        state, scores = self._state, (self.score,)
        if not is_over(state):
            return Status(scores=scores)
        if has_reached_target(state):
            return Status("won", PLAYERS, "target", scores)
        if state.settings.target is None:
            return Status("won", PLAYERS, "move-limit", scores)
        return Status("lost", (), "move-limit", scores)

    def parse_move(self, text: str) -> Match3Move:
        """The legal swap of two coords, such as `3|4-3|5`, in either order."""
        move = read_move(checks.instance("a move's text", text, str))
        self._legal_swap(move)
        return move

    def describe(self, move: Match3Move) -> Match3Details:
        """Every step of the cascade. This reads the gems that are still to drop."""
        return details(self._state, self._legal_swap(move))

    def why_illegal(self, move: Match3Move) -> IllegalMoveError | None:
        try:
            self._legal_swap(move)
        except IllegalMoveError as error:
            return error
        return None

    def actions(self, player: str) -> tuple[Action, ...]:
        return Action(SHUFFLE, player), *super().actions(player)

    def after_action(self, action: Action) -> Match3Position | None:
        """`Action("shuffle")` shuffles the gems, and costs no move."""
        if action.name != SHUFFLE or action.args:
            return None
        return Match3Position(shuffled(self._state))

    def state(self) -> Mapping[str, Any]:
        return {"score": self.score, "moves_left": self.moves_left, **vars(self._state.settings)}

    def svg(self, **look: Unpack[Look]) -> str:
        from plyboard.match3.drawing.picture import draw

        return draw(self._state, look)

    def __str__(self) -> str:
        from plyboard.match3.drawing.diagram import diagram

        return diagram(self._state)

    def __repr__(self) -> str:
        changed = asdict(self._state.settings).items() - asdict(Settings()).items()
        options = "".join(f", {name}={value!r}" for name, value in sorted(changed))
        return f"Match3Position.from_text({self.to_text()!r}{options})"

    def _step(self, given: object) -> tuple[Match3Move, Match3Position]:
        if isinstance(given, str):
            move = read_move(given)
        elif type(given) is Match3Move:
            move = given
        else:
            move = self._resolve(given)
        return move, self.after(move)

    def _move_at(self, squares: Sequence[str], promotion: object) -> Match3Move:
        return move_between(squares)  # `_step` goes on to check that it is legal.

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

    def _origins(self, move: Match3Move) -> tuple[str, ...]:
        return move.origin, move.target

    def _features(self) -> Mapping[str, Any]:
        return {"score": self.score, "moves_left": self.moves_left}

    def _rare_items(self) -> Iterable[Item]:
        return map(Item, self._state.settings.kinds)

    def _perft(self, depth: int) -> int:
        return count_sequences(self._state, depth, legal_swaps, make)

    def _legal_swap(self, move: Match3Move) -> Swap:
        """The squares of a move, which is refused unless it is legal."""
        if type(move) is not Match3Move:
            raise not_a_move(move, Match3Move)
        return legal_swap(self._state, move)
