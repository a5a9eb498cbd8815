"""`ChessFootballPosition`: the public face of a `State`, which checks its arguments."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import asdict
from typing import TYPE_CHECKING, Any, Final, Unpack, cast, final

from plyboard.chess_football.engine.generation import legal_moves, move_targets, pass_targets
from plyboard.chess_football.engine.making import act, end_turn, make
from plyboard.chess_football.engine.move import ChessFootballMove
from plyboard.chess_football.engine.pitch import (
    COORDS,
    INDEX,
    NAMES,
    PLAYERS,
    coords_of,
    from_square,
    index_of,
    to_square,
)
from plyboard.chess_football.engine.state import (
    EMPTY,
    State,
    item_on,
    repetition_key,
    squares_like,
    to_board,
    winner,
)
from plyboard.chess_football.notation.details import ChessFootballDetails, details
from plyboard.chess_football.notation.parsing import read_move
from plyboard.chess_football.notation.refusals import refusal
from plyboard.chess_football.notation.text import of_board, parse, write
from plyboard.chess_football.variants import USUAL_RULES, RuleOptions, read_rules
from plyboard.core import FrozenBoard, Item, checks, parse_coord
from plyboard.errors import CoordError, IllegalMoveError
from plyboard.rules import Status
from plyboard.rules.defaults import count_sequences
from plyboard.rules.library import LibraryPosition, wrapper
from plyboard.rules.refusals import not_a_move, not_legal

if TYPE_CHECKING:
    from plyboard.core.base_board import BaseBoard
    from plyboard.drawing import Look

_MOST_SQUARES_SHOWN = 8


@final
class ChessFootballPosition(LibraryPosition[State, ChessFootballMove]):
    """A chess-football position. Make one with `from_text` or `from_board`.

    Both take the options `action_points`, `goals`, `offside` and `setup`.

    >>> position = ChessFootballPosition.from_text("9/4k4/9/9/9/9/4Q4/9/9/9/4K4/9 w E6")
    >>> position.describe(position.parse_move("E6>E11")).kind
    'goal'
    """

    __slots__ = ()
    players: Final = PLAYERS

    @classmethod
    def from_text(cls, text: str, **options: Unpack[RuleOptions]) -> ChessFootballPosition:
        """Parse the output of `to_text`. An impossible position raises `ParseError`."""
        return _wrap(parse(text, read_rules(options)))

    @classmethod
    def from_board(
        cls,
        board: BaseBoard[Any],
        *,
        ball: str | None = None,
        turn: str = "white",
        **options: Unpack[RuleOptions],
    ) -> ChessFootballPosition:
        """Build the position at the start of a turn, from a board of 12 rows and 9 columns.

        `ball` is the ball's square. By default the queen of the player to move has the ball.
        """
        return _wrap(of_board(board, ball, turn, read_rules(options)))

    @property
    def ball(self) -> str:
        """The coord of the ball."""
        return COORDS[self._state.ball]

    @property
    def holder(self) -> Item | None:
        """The piece that holds the ball; `None` while it is loose."""
        return item_on(self._state, self._state.ball) if self._state.is_held else None

    @property
    def action_points(self) -> int:
        """The action points left in this turn."""
        return self._state.points_left

    @property
    def key(self) -> Hashable:
        return repetition_key(self._state)

    def to_text(self) -> str:
        """Return the position as one line of text. It leaves out the options."""
        return write(self._state)

    def to_board(self) -> FrozenBoard[Item]:
        """The pieces, named as in chess. The ball is no item: see `ball`."""
        return to_board(self._state)

    def piece_at(self, square: str) -> Item | None:
        """The piece on a square, given by name or coord."""
        at = index_of(square)
        return None if self._state.cells[at] == EMPTY else item_on(self._state, at)

    def find(self, name: str | None = None, owner: str | None = None) -> list[str]:
        return sorted(
            (COORDS[at] for at in squares_like(self._state, name, owner)), key=parse_coord
        )

    def legal_moves(self) -> tuple[ChessFootballMove, ...]:
        return tuple(legal_moves(self._state))

    def after(self, move: ChessFootballMove) -> ChessFootballPosition:
        return _wrap(make(self._state, self._legal(move)))

    def status(self) -> Status:
        state = self._state
        if state.is_over:
            return Status("won", (winner(state),), "goals", state.score)
        return Status(scores=state.score)

    def parse_move(self, text: str) -> ChessFootballMove:
        """The legal move of `E6-E4`, `E6>C4` or `end`, in either case."""
        return self._legal(read_move(checks.instance("a move's text", text, str)))

    def from_square(self, square: str) -> str:
        return from_square(square)

    def to_square(self, coord: str) -> str:
        return to_square(coord)

    def describe(self, move: ChessFootballMove) -> ChessFootballDetails:
        return details(self._state, self._legal(move))

    def why_illegal(self, move: ChessFootballMove) -> IllegalMoveError | None:
        if type(move) is not ChessFootballMove:
            return not_a_move(move, ChessFootballMove)
        return refusal(self._state, move)

    def move_targets(self, square: str) -> list[str]:
        """Return the coords that a piece can move to, even out of turn or after it has moved.

        An empty square raises `CoordError`.
        """
        return coords_of(move_targets(self._state, self._occupied(square)))

    def pass_targets(self, square: str) -> list[str]:
        """Return the coords that a piece could pass to, if it had the ball and the turn.

        An empty square raises `CoordError`.
        """
        return coords_of(pass_targets(self._state, self._occupied(square)))

    def state(self) -> Mapping[str, Any]:
        state = self._state
        return {
            "ball": self.ball,
            "held": state.is_held,
            "action_points": state.points_left,
            "max_action_points": state.rules.action_points,
            "moved": coords_of(state.moved),
            "must_release": state.must_release,
            "keeper_blocked": state.keeper_blocked,
            "score": dict(zip(PLAYERS, state.score, strict=True)),
            "goals": state.rules.goals,
            "turn_number": state.turn_number,
        }

    def svg(self, **look: Unpack[Look]) -> str:
        from plyboard.chess_football.drawing.picture import draw

        return draw(self._state, look)

    def __str__(self) -> str:
        from plyboard.chess_football.drawing.diagram import diagram

        return diagram(self._state)

    def __repr__(self) -> str:
        changed = asdict(self._state.rules).items() - asdict(USUAL_RULES).items()
        options = "".join(f", {name}={value!r}" for name, value in sorted(changed))
        return f"ChessFootballPosition.from_text({self.to_text()!r}{options})"

    def _legal_text(self, move: ChessFootballMove) -> str:
        return move.text

    def _step(self, given: object) -> tuple[ChessFootballMove, ChessFootballPosition]:
        if isinstance(given, str):
            move = read_move(given)
        elif type(given) is ChessFootballMove:
            move = given
        else:
            move = self._resolve(given)
        return move, self.after(move)

    def _no_move_at(self, coords: tuple[str, ...]) -> IllegalMoveError:
        if len(coords) == 2 and all(coord in INDEX for coord in coords):
            error = refusal(self._state, ChessFootballMove("move", *coords))
            return error or not_legal(coords, self.turn, coords)
        shown = checks.listed(coords[:_MOST_SQUARES_SHOWN])
        message = f"a move or a pass is two squares of the pitch, not {shown}"
        return IllegalMoveError(message, "unreadable")

    def _picture_midway(self, move: ChessFootballMove, look: Mapping[str, Any]) -> str | None:
        """The ball in the goal, before the sides line up again."""
        from plyboard.chess_football.drawing.picture import draw_goal

        last, after = details(self._state, move), make(self._state, move)
        if last.scorer is None or after.is_over:
            return None
        shot, _ = act(self._state, move)
        in_the_net, _ = end_turn(shot)
        in_the_net.score = after.score
        return draw_goal(in_the_net, cast("Look", look), last)

    def _features(self) -> Mapping[str, Any]:
        features = dict(self.state())
        for flag in ("must_release", "keeper_blocked"):
            features[flag] = {player: player == features[flag] for player in PLAYERS}
        return features

    def _perft(self, depth: int) -> int:
        return count_sequences(self._state, depth, legal_moves, make)

    def _legal(self, move: ChessFootballMove) -> ChessFootballMove:
        """The move, which is refused unless it is legal."""
        if error := self.why_illegal(move):
            raise error
        return move

    def _occupied(self, square: str) -> int:
        """The engine's number for a square, which must have a piece."""
        at = index_of(square)
        if self._state.cells[at] == EMPTY:
            raise CoordError(f"there is no piece on {NAMES[at]}")
        return at


_wrap = wrapper(ChessFootballPosition)
