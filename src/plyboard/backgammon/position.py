"""`BackgammonPosition` and `HalfTurn`: the public faces of a `State`, which check their arguments.

The two share a module because each leads to the other.
"""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Final, Unpack, final

from plyboard.backgammon.engine import flow, half_turn, sides, squares
from plyboard.backgammon.engine.dice import HIGHEST_FACE, ROLL_OF_THROW, Dice, write_dice
from plyboard.backgammon.engine.match import GameResult
from plyboard.backgammon.engine.move import Move, Play, Step, write_steps
from plyboard.backgammon.engine.plays import must_dice, sides_after
from plyboard.backgammon.engine.sides import BAR, HOME, OFF, PLAYERS, RESERVE, Side
from plyboard.backgammon.engine.state import (
    Phase,
    State,
    in_phase,
    on_roll,
    repetition_key,
    roller_first,
    white_first,
)
from plyboard.backgammon.engine.steps import steps_of
from plyboard.backgammon.notation import actions, gnu_ids, parsing, refusals, text, xgid
from plyboard.backgammon.notation.details import BackgammonDetails, details
from plyboard.backgammon.notation.features import features
from plyboard.backgammon.notation.reading import read_state
from plyboard.backgammon.variants import TOP_POINT, Rules, Variant, read_variant, variant_option
from plyboard.core import FrozenBoard, Item, checks
from plyboard.core.stable_hash import stable_hash
from plyboard.errors import IllegalMoveError
from plyboard.rules import Action, NextCoords, RandomSource, Status
from plyboard.rules.defaults import clicked_coords, count_sequences
from plyboard.rules.library import LibraryPosition, state_of, wrapper

if TYPE_CHECKING:
    from plyboard.backgammon.bot.weights import Weights
    from plyboard.backgammon.drawing.geometry import Layout
    from plyboard.backgammon.drawing.look import BackgammonLook
    from plyboard.core.base_board import BaseBoard


@final
class BackgammonPosition(LibraryPosition[State, Move]):
    """The checkers, the dice, the cube and the score. Make one with `from_text` or `from_board`.

    `phase` is `opening`, `before-roll`, `rolling`, `playing`, `double-offered`, `beaver-offered`
    or `over`.

    >>> position = BackgammonPosition.from_text("4HPwATDgc/ABMA").after("roll").after("31")
    >>> position.after(position.parse_move("8/5 6/5")).position_id()
    'sGfwATDgc/ABMA'
    """

    __slots__ = ()
    players: Final = PLAYERS

    @classmethod
    def from_text(
        cls,
        text: str,
        *,
        variant: Variant | str = "backgammon",
        turn: str | None = None,
        **rules: int | bool,
    ) -> BackgammonPosition:
        """Parse position text, a Position ID, `PositionID:MatchID` or an XGID.

        Some texts, such as a bare Position ID, do not say who is on roll. `turn` then does, and the
        default is White. `rules`, such as `points=5`, override the rules in the text.
        """
        return _wrap(read_state(text, read_variant(variant), rules, turn))

    @classmethod
    def from_board(
        cls,
        board: BaseBoard[Any],
        *,
        turn: str = "white",
        variant: Variant | str = "backgammon",
        reserve: tuple[int, int] = (0, 0),
    ) -> BackgammonPosition:
        """Build a position from a board that is laid out as `to_board` returns it.

        The bar's square also holds the checkers that have not yet entered. `reserve` is the number
        of those for White and for Black.
        """
        checkers = sides.write_checkers(squares.sides_of(read_variant(variant), board, reserve))
        checks.one_of("turn", turn, PLAYERS)
        return cls.from_text(f"{checkers} turn={turn}", variant=variant)

    @property
    def variant(self) -> Variant:
        """How the checkers move."""
        return self._state.match.variant

    @property
    def rules(self) -> Rules:
        """How the match is scored."""
        return self._state.match.rules

    @property
    def phase(self) -> Phase:
        """The stage of the turn, which decides the kind of move that comes next."""
        return self._state.phase

    @property
    def dice(self) -> Dice:
        """The roll to play, high die first."""
        return self._state.dice

    @property
    def turns(self) -> int:
        """The number of plays that both players have made in this game."""
        return self._state.turns

    @property
    def on_roll(self) -> str | None:
        """The player whose turn at the dice it is, even while the opponent answers a double."""
        return on_roll(self._state)

    @property
    def cube(self) -> int:
        """The value of the cube. A double counts only once it has been taken."""
        return self._state.match.cube

    @property
    def cube_owner(self) -> str | None:
        """Who owns the cube; `None` while it is in the centre."""
        return self._state.match.owner_name

    @property
    def is_crawford(self) -> bool:
        """Whether this is the Crawford game."""
        return self._state.match.is_crawford

    @property
    def last_result(self) -> GameResult | None:
        """The result of the last finished game, or `None`. `==` and `to_text` ignore it."""
        return self._state.match.last_result

    @property
    def key(self) -> Hashable:
        return repetition_key(self._state)

    def to_text(self) -> str:
        """The position text: the checkers, then whatever else differs from its default."""
        return text.write(self._state)

    def position_id(self) -> str:
        """GNU Backgammon's Position ID."""
        return gnu_ids.position_id(self._state)

    def match_id(self) -> str:
        """GNU Backgammon's Match ID, in which White is player 1."""
        return str(gnu_ids.match_id(self._state))

    def xgid(self) -> str:
        """eXtreme Gammon's ID, in which White is the bottom player."""
        return xgid.write(self._state)

    def to_board(self) -> FrozenBoard[Item[int]]:
        """2 by 14, with the bars and the trays last. A stack is a `checker` with its count."""
        return squares.board_of(self.variant, self._state.sides)

    def legal_moves(self) -> tuple[Move, ...]:
        return flow.legal_moves(self._state)

    def after(self, move: Move) -> BackgammonPosition:
        if dice := flow.due_roll(self._state, move):
            return _wrap(in_phase(self._state, "playing", dice))
        if error := self.why_illegal(move):
            raise error
        return _wrap(flow.make(self._state, move))

    def status(self) -> Status:
        return self._state.match.status

    def parse_move(self, text: str) -> Move:
        """The legal move that a text spells: a play, a roll, or a word such as `double`."""
        return parsing.parse_move(self._state, checks.instance("a move's text", text, str))

    def coords(self, move: Move) -> tuple[str, ...]:
        """The origin and the target of each step in turn."""
        return () if isinstance(move, str) else squares.step_coords(self._state, move)

    def from_square(self, square: str) -> str:
        return squares.from_square(self._state, square)

    def to_square(self, coord: str) -> str:
        return squares.to_square(self._state, self.from_square(coord))

    def piece_at(self, square: str) -> Item[int] | None:
        """The stack on a square, given by name or coord."""
        return squares.stack_at(self._state, self.from_square(square))

    def find(self, name: str | None = None, owner: str | None = None) -> list[str]:
        """Return the coords of the stacks, row by row, including those on the bar and in the trays.

        A whole stack of checkers is one item, so `count` also counts stacks. The number of checkers
        in a stack is `piece_at(coord).data`.
        """
        return squares.stacks_like(self._state, name, owner)

    def describe(self, move: Move) -> BackgammonDetails:
        return details(self._state, move, state_of(self.after(move)))

    def why_illegal(self, move: Move) -> IllegalMoveError | None:
        is_listed = isinstance(move, Play | str) and move in self.legal_moves()
        if is_listed or flow.due_roll(self._state, move):
            return None
        return parsing.why_unlisted(self._state, move)

    def actions(self, player: str) -> Sequence[Action]:
        """Resigning the match, and conceding this game."""
        return actions.actions_of(self._state, _seat_of(player))

    def after_action(self, action: Action) -> BackgammonPosition | None:
        after = actions.after_action(self._state, checks.instance("action", action, Action))
        return None if after is None else _wrap(after)

    def evaluate(self, player: str, weights: Weights | None = None) -> float:
        """Return a player's lead in pips, judged by `Weights` as if that player had just moved."""
        from plyboard.backgammon.bot.evaluation import evaluate

        return evaluate(self._state, _seat_of(player), weights)

    def win_chance(self, player: str, weights: Weights | None = None) -> float:
        """Return a player's chance of winning this game without the cube, from 0 to 1.

        It ignores `dice`. If you pass `weights`, the value is a rough estimate from them instead of
        the neural networks' value.
        """
        from plyboard.backgammon.bot.outcomes import win_chance

        return win_chance(self._state, _seat_of(player), weights)

    def draw(self, random: RandomSource) -> str:
        is_opening = self._state.phase == "opening"
        throw: Dice = ()
        for _ in range(len(PLAYERS) if is_opening else self._state.match.variant.dice):
            throw += (random.randint(1, HIGHEST_FACE),)
        return write_dice(throw) if is_opening else ROLL_OF_THROW[throw]

    def state(self) -> Mapping[str, Any]:
        return {
            "text": self.to_text(),
            "variant": self.variant.name,
            "rules": self.rules,
            "phase": self.phase,
            "on_roll": self.on_roll,
            "dice": self.dice,
            "must_dice": self.must_dice(),
            "cube": self.cube,
            "cube_owner": self.cube_owner,
            "score": dict(zip(PLAYERS, self._state.match.score, strict=True)),
            "is_crawford": self.is_crawford,
            "pips": {player: self.pip_count(player) for player in PLAYERS},
            "reserve": {player: self._side_of(player)[RESERVE] for player in PLAYERS},
            "last_result": self.last_result,
        }

    def svg(self, **look: Unpack[BackgammonLook]) -> str:
        """A picture. It takes the options of `plyboard.drawing.Look`, and some of its own."""
        from plyboard.backgammon.drawing.picture import draw

        return draw(self._state, look)

    if TYPE_CHECKING:  # The inherited method hands all of its keywords to `svg`.

        def png(self, **look: Unpack[BackgammonLook]) -> bytes: ...

    def layout(self, **look: Unpack[BackgammonLook]) -> Layout:
        """Return the geometry of the picture that `svg` draws with the same options.

        The result has the view box's `width` and `height`, and in `boxes` each coord's rectangle.
        """
        from plyboard.backgammon.drawing.geometry import Geometry

        return Geometry(self._state, look).layout()

    def checkers(self, player: str) -> dict[int | str, int]:
        """Return the number of a player's checkers on each point, by that player's numbering.

        The keys can also be `bar`, `reserve` and `off`. Places with no checkers are left out.
        """
        return sides.named_counts(self._side_of(player))

    def pip_count(self, player: str) -> int:
        """The pips that a player needs to bear off."""
        return sides.pips(self._side_of(player))

    def keith_count(self, player: str) -> int:
        """The pip count with additions for wastage, plus a seventh for the player on roll."""
        return sides.keith_count(self._side_of(player), on_roll=player == self.on_roll)

    def points_to_go(self, player: str) -> int:
        """The points that a player still needs for the match; 0 in money play."""
        return self._state.match.to_go(_seat_of(player))

    def is_home(self, player: str) -> bool:
        """Whether a player may bear off."""
        return sides.rearmost(self._side_of(player)) <= HOME

    def has_contact(self) -> bool:
        """Whether a hit is still possible. If it is not, the game is a pure race."""
        return sides.has_contact(self.variant, *self._state.sides)

    def plain_steps(self, die: int) -> list[Step]:
        """The steps that the player on roll could make with one die, whatever the roll is."""
        checks.whole_number("die", die, 1, HIGHEST_FACE)
        return steps_of(self.variant, *roller_first(self._state), die)

    def must_dice(self) -> Dice:
        """Return the dice that every legal play uses, highest first.

        The result is empty outside the phase `playing`.
        """
        return must_dice(self._state)

    def half_turn(self) -> HalfTurn:
        """Start building a play step by step.

        Raises `IllegalMoveError` if there is no roll to play.
        """
        if not self.dice:
            raise refusals.out_of_phase(self._state, "a play")
        return HalfTurn(self)

    def __str__(self) -> str:
        from plyboard.backgammon.drawing.diagram import diagram

        return diagram(self._state)

    def __repr__(self) -> str:
        arguments, option = repr(self.to_text()), variant_option(self.variant)
        if option != "backgammon":
            arguments += f", variant={option if isinstance(option, str) else self.variant!r}"
        return f"BackgammonPosition.from_text({arguments})"

    def _step(self, given: object) -> tuple[Move, BackgammonPosition]:
        state = self._state
        if isinstance(given, str):
            move = parsing.parse_move(state, given)
        elif isinstance(given, Play) and not state.dice:
            raise refusals.out_of_phase(state, "a play")
        else:
            move = self._resolve(given)
        state.plays = state.clicks = None  # A long match would otherwise keep them for each turn.
        return move, _wrap(flow.make(state, move))

    def _move_at(self, squares: Sequence[str], promotion: object) -> Move:
        return parsing.parse_clicks(self._state, clicked_coords(self, squares))

    def _next_coords(self, clicked: tuple[str, ...], moves: Sequence[Move]) -> NextCoords[Move]:
        if self.dice and moves:
            return half_turn.next_coords(self._state, clicked)
        return super()._next_coords(clicked, moves)

    def _picked_at(self, clicked: tuple[str, ...]) -> int | None:
        return len(clicked) - 1 if len(clicked) % 2 else None

    def _clicks_to(self, clicked: tuple[str, ...], target: str) -> tuple[str, ...]:
        return parsing.clicks_to(self._state, clicked, target)

    def _board_after_clicks(self, clicked: tuple[str, ...]) -> FrozenBoard[Item[int]]:
        made = half_turn.clicked_steps(self._state, clicked) if self.dice else None
        return HalfTurn(self, made).to_board() if made else self.to_board()

    def _origins(self, move: Move) -> tuple[str, ...]:
        return self.coords(move)[::2]

    def _stable_hash(self) -> int:
        """The score and the rules are left out, so that a board is known again in any match."""
        state, match = self._state, self._state.match
        cube = match.cube, match.owner
        board = match.variant.name, state.sides, state.seat
        return stable_hash((board, state.phase, state.dice, cube))

    def _features(self) -> Mapping[str, Any]:
        return features(self._state)

    def _perft(self, depth: int) -> int:
        return count_sequences(self._state, depth, flow.legal_moves, flow.make)

    def _side_of(self, player: str) -> Side:
        return self._state.sides[_seat_of(player)]


_wrap = wrapper(BackgammonPosition)


@dataclass(frozen=True)
class HalfTurn:
    """A partly built play, which can always be completed. Get one from `position.half_turn()`.

    It is immutable. The game does not change until you pass its `move` to `game.play`.
    """

    position: BackgammonPosition
    steps: tuple[Step, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "steps", tuple(self.steps))

    @property
    def dice_left(self) -> Dice:
        """The dice that must still be played."""
        return half_turn.dice_left(self._state, self.steps)

    @property
    def move(self) -> Play | None:
        """The legal play that the steps make up, or `None` while a die is left to play."""
        return half_turn.whole_play(self._state, self.steps)

    def next_steps(self) -> list[Step]:
        """The steps that leave the other dice playable. The smaller die's steps come first."""
        return half_turn.next_steps(self._state, self.steps)

    def step(self, start: int, end: int) -> HalfTurn:
        """Return a new `HalfTurn` with one more checker moved by one die.

        If either die would do, the smaller is used. An illegal step raises `IllegalMoveError`.
        """
        checks.whole_number("start", start, 1, BAR)
        checks.whole_number("end", end, OFF, TOP_POINT)
        step = half_turn.step_between(self._state, self.steps, start, end)
        if step is None:
            raise refusals.of_step(self._state, self.steps, start, end)
        return HalfTurn(self.position, (*self.steps, step))

    def undo(self) -> HalfTurn:
        """Return a new `HalfTurn` without the last step."""
        return HalfTurn(self.position, self.steps[:-1])

    def plays(self) -> list[Play]:
        """The legal plays that the turn can still become."""
        return half_turn.completions(self._state, self.steps)

    def to_board(self) -> FrozenBoard[Item[int]]:
        """The checkers as they stand after the steps."""
        state = self._state
        moved = white_first(state.seat, sides_after(state, self.steps))
        return squares.board_of(state.variant, moved)

    def __repr__(self) -> str:
        return f"<HalfTurn {write_steps(self.steps)}, dice left {self.dice_left}>"

    @property
    def _state(self) -> State:
        return state_of(self.position)


def _seat_of(player: str) -> int:
    """The seat of a `player` argument, checked."""
    return PLAYERS.index(checks.one_of("player", player, PLAYERS))
