"""`GoPosition`: the public face of a Go `State`, which checks its arguments."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Final, Unpack, final

from plyboard.core import FrozenBoard, Item, checks
from plyboard.core.base_board import BaseBoard
from plyboard.core.frozen import draft_class
from plyboard.core.stable_hash import stable_hash
from plyboard.errors import IllegalMoveError
from plyboard.go.engine.editing import with_turn
from plyboard.go.engine.generation import legal_moves
from plyboard.go.engine.groups import GoGroup, all_groups, describe_group, groups_on
from plyboard.go.engine.making import make
from plyboard.go.engine.move import GoMove
from plyboard.go.engine.scoring import GoScore, count, marked_score
from plyboard.go.engine.state import (
    State,
    acceptances,
    dead_stones,
    is_over,
    item_on,
    new_state,
    repetition_key,
    stones_like,
    to_board,
)
from plyboard.go.notation import positions, refusals
from plyboard.go.notation.details import GoDetails, details
from plyboard.go.notation.moves import read_move
from plyboard.go.notation.stones import read_board
from plyboard.go.position import actions
from plyboard.go.variants import BLACK, OPPONENT, PLAYERS, WHITE, read_rules
from plyboard.rules import Action, NextCoords, Status
from plyboard.rules.defaults import count_sequences
from plyboard.rules.hooks import Bitboards
from plyboard.rules.library import LibraryPosition, state_of, wrapper
from plyboard.rules.refusals import not_a_move
from plyboard.rules.status import PLAYING

if TYPE_CHECKING:
    from plyboard.go.drawing import GoLook


@final
class GoPosition(LibraryPosition[State, GoMove]):
    """A Go position. Make one with `from_text` or `from_board`.

    >>> position = GoPosition.from_text("wb1/3/3 b")
    >>> position.describe(position.parse_move("A2")).captured
    ('0|0',)
    """

    __slots__ = ()
    players: Final = PLAYERS
    _instead_of_assigning: ClassVar = {
        "turn": "for the same stones with another player to move, use position.with_turn(player)"
    }

    @classmethod
    def from_text(
        cls,
        text: str,
        *,
        rules: str = "area",
        komi: float | None = None,
        suicide: bool | None = None,
        compensation: float = 0,
    ) -> GoPosition:
        """Parse position text such as `3/1b1/3 w`. The options are the same as for `GoGame`."""
        return _wrap(positions.parse(text, read_rules(rules, komi, suicide, compensation)))

    @classmethod
    def from_board(
        cls,
        board: BaseBoard[Any],
        *,
        turn: str = BLACK,
        rules: str = "area",
        komi: float | None = None,
        suicide: bool | None = None,
        compensation: float = 0,
    ) -> GoPosition:
        """Build a position from a square board of `stone` items, owned by `black` and `white`."""
        layout, black, white = read_board(board)
        full_rules = read_rules(rules, komi, suicide, compensation)
        turn = checks.one_of("turn", turn, PLAYERS)
        return _wrap(new_state(layout, full_rules, turn, black, white))

    @property
    def size(self) -> int:
        """The number of lines each way."""
        return self._state.layout.size

    @property
    def captures(self) -> Mapping[str, int]:
        """How many stones each player has taken in play."""
        captures = self._state.captures
        return {BLACK: captures.by_black, WHITE: captures.by_white}

    @property
    def ko_point(self) -> str | None:
        """The coord where the ko rule forbids the player to move from recapturing, or `None`."""
        return self._state.ko.target if self._state.ko else None

    @property
    def dead_stones(self) -> tuple[str, ...]:
        """The coords of the stones that are marked dead."""
        return self._state.layout.coords(dead_stones(self._state))

    @property
    def key(self) -> Hashable:
        return repetition_key(self._state)

    def to_text(self) -> str:
        """Return the stones, turn, ko point, captures and phase as text, but not the rules."""
        return positions.write(self._state)

    def to_board(self) -> FrozenBoard[Item]:
        """The stones, named `stone` and owned by `black` or `white`."""
        return to_board(self._state)

    def legal_moves(self) -> Sequence[GoMove]:
        """The stones row by row and then `pass`; while scoring, `accept` and `resume`."""
        return legal_moves(self._state)

    def after(self, move: GoMove) -> GoPosition:
        _, after = self._step(move)
        return after

    def status(self) -> Status:
        if self._state.scoring is None:
            return PLAYING
        score = self.score()
        totals = score.black, score.white
        if not is_over(self._state):
            return Status("scoring", scores=totals)
        if score.winner:
            return Status("won", (score.winner,), "score", totals)
        return Status("draw", (), "score", totals)

    def parse_move(self, text: str) -> GoMove:
        """The legal move of a vertex, a coord, `pass`, `accept`, `resume`, or SGF's `B[pd]`."""
        move, _ = self._step(checks.instance("a move's text", text, str))
        return move

    def coords(self, move: GoMove) -> tuple[str, ...]:
        if type(move) is not GoMove:
            raise not_a_move(move, GoMove)
        return (move.target,) if move.target else ()

    def from_square(self, square: str) -> str:
        return self._state.layout.coord(square)

    def to_square(self, coord: str) -> str:
        return self._state.layout.point(coord).text

    def piece_at(self, square: str) -> Item | None:
        """The stone on a point, given as a coord or a vertex."""
        return item_on(self._state, self._state.layout.point(square).bit)

    def find(self, name: str | None = None, owner: str | None = None) -> list[str]:
        return list(self._state.layout.coords(stones_like(self._state, name, owner)))

    def count(self, name: str | None = None, owner: str | None = None) -> int:
        return stones_like(self._state, name, owner).bit_count()

    def describe(self, move: GoMove | str) -> GoDetails:
        """What a legal move, or its text, would capture."""
        own_move, after = self._step(move)
        return details(self._state, own_move, state_of(after))

    def why_illegal(self, move: GoMove) -> IllegalMoveError | None:
        try:
            self._step(move)
        except IllegalMoveError as error:
            return error
        return None

    def actions(self, player: str) -> Sequence[Action]:
        """Resigning, and while scoring the toggles."""
        return (*super().actions(player), *actions.toggles(self._state, player))

    def after_action(self, action: Action) -> GoPosition | None:
        after = actions.carry_out(self._state, action)
        if after is None:
            return None
        # A game counts a repetition for each new position, so an idle action must not make one.
        return self if after is self._state else _wrap(after)

    def state(self) -> Mapping[str, Any]:
        state = self._state
        return {
            "size": self.size,
            "rules": state.rules.name,
            "komi": state.rules.komi,
            "captures": self.captures,
            "ko": self.ko_point,
            "passes": state.passes,
            "accepted": acceptances(state),
            "score": self.score() if state.scoring else None,
        }

    def svg(self, **look: Unpack[GoLook]) -> str:
        """A picture. Beside the options of `Look` it takes `numbers`, `territory` and `crop`."""
        from plyboard.go.drawing import draw

        return draw(self._state, look)

    if TYPE_CHECKING:  # The inherited method hands all of its keywords to `svg`.

        def png(self, **look: Unpack[GoLook]) -> bytes: ...

    def group_at(self, point: str) -> GoGroup | None:
        """Return the group on a point, or `None` if it is empty. `point` is a coord or a vertex."""
        stones = groups_on(self._state, self._state.layout.point(point).bit)
        return describe_group(self._state, stones) if stones else None

    def groups(self) -> list[GoGroup]:
        """Return all groups, Black's first."""
        return [describe_group(self._state, stones) for stones in all_groups(self._state)]

    def score(self, dead: Iterable[str] | None = None) -> GoScore:
        """Score the current board, with the dead stones removed.

        The dead stones are the groups on the points in `dead`. By default they are the marked ones.
        """
        state = self._state
        if dead is None:
            return marked_score(state)
        return count(state, groups_on(state, state.layout.point_set("dead", dead)))

    def with_turn(self, player: str) -> GoPosition:
        """Return a position with the same stones and `player` to move, in play and with no ko."""
        return _wrap(with_turn(self._state, checks.one_of("player", player, PLAYERS)))

    def __str__(self) -> str:
        from plyboard.go.drawing import diagram

        return diagram(self._state)

    def __repr__(self) -> str:
        rules = self._state.rules
        usual = read_rules(rules.name).as_options()
        overruled = "".join(
            f", {name}={value}"
            for name, value in rules.as_options().items()
            if value != usual[name]
        )
        return f"GoPosition.from_text({self.to_text()!r}, rules={rules.name!r}{overruled})"

    def _step(self, given: object) -> tuple[GoMove, GoPosition]:
        state = self._state
        try:
            move = state.layout.moves[given]
        except (KeyError, TypeError):
            move = self._read_move(given)
        after = make(state, move)  # This is `_state_after`, to spare every ply of a game one call.
        if after is None:
            raise refusals.of_move(state, move)
        position = _Draft()  # This is `_wrap`, written out for the same reason.
        position._state = after  # noqa: SLF001 (a draft of this class)
        position.turn = after.turn
        position.__class__ = GoPosition
        return move, position

    def _move_at(self, squares: Sequence[str], promotion: object) -> GoMove:
        if len(squares) != 1 or not isinstance(squares[0], str):
            message = f"a move is one point, not {checks.brief(squares)}"
            raise IllegalMoveError(message, "unreadable")
        return read_move(self._state, squares[0])

    def _next_coords(self, clicked: tuple[str, ...], moves: Sequence[GoMove]) -> NextCoords[GoMove]:
        if not clicked:
            points = [move.target for move in moves if move.target]
            return NextCoords(tuple(points), tuple([move for move in moves if not move.target]))
        stone = self._state.layout.moves.get(clicked[0])
        if stone and (stone.target,) == clicked and stone in moves:
            return NextCoords((), (stone,))
        return NextCoords((), ())

    def _legal_text(self, move: GoMove) -> str:
        return move.text

    def _stable_hash(self) -> int:
        return stable_hash((self.size, self.key))

    def _features(self) -> Mapping[str, Any]:
        state = self._state
        return {
            "captures": self.captures,
            "ko": [self.ko_point] if state.ko else [],
            "passes": state.passes,
            "scoring": state.scoring is not None,
            "accepted": acceptances(state),
        }

    def _bitboards(self) -> Bitboards:
        state = self._state
        by_owner = {state.turn: state.us, OPPONENT[state.turn]: state.them}
        return Bitboards(state.layout.width, {"stone": state.us | state.them}, by_owner)

    def _perft(self, depth: int) -> int:
        return count_sequences(self._state, depth, legal_moves, _state_after)

    def _read_move(self, given: object) -> GoMove:
        """The move, legal or not, of anything but this board's own moves and their plain texts."""
        if is_over(self._state):
            raise refusals.game_over()
        if isinstance(given, str):
            return read_move(self._state, given)
        if type(given) is GoMove:
            raise IllegalMoveError(f"{given} is a move on a board of another size", "off-board")
        return self._resolve(given)


_wrap = wrapper(GoPosition)
_Draft = draft_class(GoPosition)


def _state_after(state: State, move: GoMove) -> State:
    """The state after a move, which is refused unless it is legal."""
    after = make(state, move)
    if after is None:
        raise refusals.of_move(state, move)
    return after
