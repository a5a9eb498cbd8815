"""`ChessFootballPosition`: the engine's state behind the common contract."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any, Unpack, final

from plyboard.chess_football import engine, notation
from plyboard.chess_football.engine import EMPTY, END, PIECES, Play, Rules, State
from plyboard.chess_football.move import (
    MOVES,
    ChessFootballDetails,
    ChessFootballMove,
    play_of,
    read_move,
)
from plyboard.chess_football.pitch import (
    COORDS,
    FILES,
    INDEX,
    NAMES,
    PLAYERS,
    RANKS,
    coords_of,
    from_square,
    index_of,
    squares_of,
    to_square,
)
from plyboard.chess_football.refusals import refusal
from plyboard.core import FrozenBoard, Item, checks
from plyboard.core.base_board import BaseBoard
from plyboard.core.text import board_text
from plyboard.errors import CoordError, IllegalMoveError, OptionError
from plyboard.rules import Status
from plyboard.rules.hooks import PositionHooks
from plyboard.rules.refusals import not_a_move, not_legal

if TYPE_CHECKING:
    from plyboard.drawing import Look


@final
@dataclass(frozen=True, slots=True, repr=False)
class ChessFootballPosition(PositionHooks[ChessFootballMove]):
    """A moment of a match. Make one with `from_text` or `from_board`.

    Both take the options `action_points`, `goals`, `offside` and `setup`.

    >>> position = ChessFootballPosition.from_text("9/4k4/9/9/9/9/4Q4/9/9/9/4K4/9 w E6")
    >>> position.describe(position.parse_move("E6>E11")).kind
    'goal'
    """

    _state: State
    players = PLAYERS

    @classmethod
    def from_text(cls, text: str, **options: Any) -> ChessFootballPosition:
        """The position that `to_text` gave. An impossible one raises `ParseError`."""
        return cls(notation.parse(text, _rules(options)))

    @classmethod
    def from_board(
        cls, board: BaseBoard[Any], *, ball: str | None = None, turn: str = "white", **options: Any
    ) -> ChessFootballPosition:
        """The start of a turn on a board of 12 rows and 9 columns.

        The ball is on the square `ball`, or by default with the mover's queen.
        """
        checks.instance("board", board, BaseBoard)
        if (board.rows, board.cols) != (12, 9) or board.holes:
            raise OptionError("the pitch has 12 rows, 9 columns and no holes")
        items = {
            INDEX[at]: checks.instance(f"the piece on {at}", i, Item) for at, i in board.items()
        }
        pieces = {at: notation.letter_of(item.name, item.owner) for at, item in items.items()}
        queen = notation.letter_of("queen", checks.one_of("turn", turn, PLAYERS))
        if ball is None:
            ball = next((COORDS[at] for at in pieces if pieces[at] == queen), None)
        if ball is None:
            raise OptionError(f"{turn} has no queen to hold the ball; give its square as ball")
        return cls(notation.checked(engine.arrange(pieces, turn, index_of(ball), _rules(options))))

    def to_text(self) -> str:
        """One line that holds all but the options."""
        return notation.write(self._state)

    def to_board(self) -> FrozenBoard[Item]:
        """The pieces, named as in chess. The ball is no item: see `ball`."""
        state = self._state
        items = {COORDS[at]: self._item(at) for at in squares_of(state.us | state.them)}
        return FrozenBoard(12, 9, items=items)

    @property
    def turn(self) -> str:
        """The side to play."""
        return self._state.side

    @property
    def ball(self) -> str:
        """The coord of the ball."""
        return COORDS[self._state.ball]

    @property
    def holder(self) -> Item | None:
        """The piece that holds the ball; `None` while it is loose."""
        return self._item(self._state.ball) if self._state.held else None

    @property
    def action_points(self) -> int:
        """The action points left in this turn."""
        return self._state.points

    def legal_moves(self) -> tuple[ChessFootballMove, ...]:
        if self._state.is_over:
            return ()
        return tuple(map(MOVES.__getitem__, engine.plays(self._state)))

    def after(self, move: ChessFootballMove) -> ChessFootballPosition:
        return ChessFootballPosition(engine.advance(self._state, self._legal(move)))

    def status(self) -> Status:
        state = self._state
        if state.is_over:
            return Status("won", (PLAYERS[state.score[1] > state.score[0]],), "goals", state.score)
        return Status(scores=state.score)

    def parse_move(self, text: str) -> ChessFootballMove:
        """The legal move of `E6-E4`, `E6>C4` or `end`, in either case."""
        return MOVES[self._legal(read_move(checks.instance("a move's text", text, str)))]

    def from_square(self, square: str) -> str:
        return from_square(square)

    def to_square(self, coord: str) -> str:
        return to_square(coord)

    def describe(self, move: ChessFootballMove) -> ChessFootballDetails:
        state, play = self._state, self._legal(move)
        then, event = engine.touch(state, play)
        sequel = None if then.points else engine.end_turn(then)[1]
        return ChessFootballDetails(
            kind=event,
            player=state.side,
            piece=None if play == END else PIECES[state.kind(play[1])],
            origin=move.origin,
            target=move.target,
            ball=COORDS[then.ball],
            picked_up=then.held and not state.held,
            displaced=next(iter(coords_of(then.them & ~state.them)), None),
            turn_ended=not then.points,
            release=sequel == "release",
            offside=sequel == "offside",
            scorer=state.side if event == "goal" else None,
        )

    def why_illegal(self, move: ChessFootballMove) -> IllegalMoveError | None:
        if type(move) is not ChessFootballMove:
            return not_a_move(move, ChessFootballMove)
        return refusal(self._state, play_of(move))

    def move_targets(self, square: str) -> list[str]:
        """Where a piece can go, whoever has the turn and whether or not it has moved."""
        return coords_of(engine.move_targets(self._state, self._piece(square)))

    def pass_targets(self, square: str) -> list[str]:
        """Where a piece could aim, if it had the ball and the turn."""
        return coords_of(engine.pass_targets(self._state, self._piece(square)))

    @property
    def key(self) -> Hashable:
        return self._state._replace(number=0)

    def state(self) -> Mapping[str, Any]:
        state = self._state
        return {
            "ball": self.ball,
            "held": state.held,
            "action_points": state.points,
            "max_action_points": state.rules.action_points,
            "moved": coords_of(state.moved),
            "must_release": state.must_release,
            "keeper_blocked": state.blocked,
            "score": dict(zip(PLAYERS, state.score, strict=True)),
            "goals": state.rules.goals,
            "turn_number": state.number,
        }

    def svg(self, **look: Unpack[Look]) -> str:
        from plyboard.chess_football.drawing import draw

        return draw(self, look)

    def __str__(self) -> str:
        state = self._state
        marks = {COORDS[at]: state.cells[at] for at in squares_of(state.us | state.them)}
        marks[self.ball] = "*" + marks.get(self.ball, "")
        board = FrozenBoard(12, 9, items=marks)
        lines = [board_text(board, str, files=FILES, ranks=RANKS)]
        lines.append("white {}:{} black, ".format(*state.score) + f"action points: {state.points}")
        if state.moved:
            lines.append(f"moved: {checks.listed(NAMES[at] for at in squares_of(state.moved))}")
        if state.must_release:
            lines.append(f"{state.must_release}'s king must release the ball")
        if state.blocked:
            lines.append(f"{state.blocked}'s king may not be passed to")
        return "\n".join(lines)

    def __repr__(self) -> str:
        changed = asdict(self._state.rules).items() - asdict(Rules()).items()
        options = "".join(f", {name}={value!r}" for name, value in sorted(changed))
        return f"ChessFootballPosition.from_text({self.to_text()!r}{options})"

    def _features(self) -> Mapping[str, Any]:
        state = dict(self.state())
        for key in ("must_release", "keeper_blocked"):
            state[key] = {player: player == state[key] for player in PLAYERS}
        return state

    def _step(self, given: object) -> tuple[ChessFootballMove, ChessFootballPosition]:
        if isinstance(given, str):
            move = read_move(given)
        else:
            move = given if type(given) is ChessFootballMove else self._resolve(given)
        return move, self.after(move)

    def _no_move_at(self, coords: tuple[str, ...]) -> IllegalMoveError:
        if len(coords) == 2 and all(coord in INDEX for coord in coords):
            return self.why_illegal(ChessFootballMove("move", *coords)) or not_legal(
                coords, self.turn
            )
        message = f"a move or a pass is two squares of the pitch, not {checks.listed(coords[:8])}"
        return IllegalMoveError(message, "unreadable")

    def _legal(self, move: ChessFootballMove) -> Play:
        if error := self.why_illegal(move):
            raise error
        return play_of(move)

    def _item(self, at: int) -> Item:
        return Item(PIECES[self._state.kind(at)], self._state.owner(at))

    def _piece(self, square: str) -> int:
        if self._state.cells[at := index_of(square)] == EMPTY:
            raise CoordError(f"there is no piece on {NAMES[at]}")
        return at


def _rules(options: Mapping[str, Any]) -> Rules:
    return Rules(**checks.mapping("option", options, asdict(Rules())))
