"""`BackgammonPosition`: a match at one moment, from the opening throw to the last result."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Final, Unpack, final

from plyboard.backgammon import flow, ids, notation, text, turn
from plyboard.backgammon.match import GameResult, Match
from plyboard.backgammon.move import BackgammonDetails, Move, Play, Step, point_name
from plyboard.backgammon.moves import OPENINGS, ROLLS, Dice, generate, steps_of
from plyboard.backgammon.sides import (
    BAR,
    HOME,
    OFF,
    PLAYERS,
    RESERVE,
    Sides,
    has_contact,
    keith_count,
    pips,
    rearmost,
)
from plyboard.backgammon.squares import any_coord, board_of, coords_of, sides_of
from plyboard.backgammon.variants import Rules, Variant, read_variant, variant_option
from plyboard.core import FrozenBoard, Item, checks
from plyboard.errors import CoordError, IllegalMoveError
from plyboard.rules import CHANCE, Action, NextCoords, RandomSource, Status
from plyboard.rules.hooks import PositionHooks

if TYPE_CHECKING:
    from plyboard.backgammon.evaluation import Weights
    from plyboard.backgammon.layout import BackgammonLook, Layout
    from plyboard.core.base_board import BaseBoard

_TURNS = {
    **dict.fromkeys(("before-roll", "playing", "beaver-offered", "over"), PLAYERS),
    **dict.fromkeys(("opening", "rolling"), (CHANCE, CHANCE)),
    "double-offered": PLAYERS[::-1],
}
"""Who acts in each phase, by the seat that is on roll."""


@final
class BackgammonPosition(PositionHooks[Move]):
    """The checkers, the dice, the cube and the score. Make one with `from_text` or `from_board`.

    `phase` is `opening`, `before-roll`, `rolling`, `playing`, `double-offered`, `beaver-offered`
    or `over`. `dice` is the roll to play, high die first, and `turns` counts this game's plays.

    >>> position = BackgammonPosition.from_text("4HPwATDgc/ABMA").after("roll").after("31")
    >>> position.after(position.parse_move("8/5 6/5")).position_id()
    'sGfwATDgc/ABMA'
    """

    __slots__ = ("_match", "_moves", "_seat", "_sides", "dice", "phase", "turn", "turns")
    players = PLAYERS

    def __init__(
        self, match: Match, sides: Sides, seat: int, phase: str, dice: Dice, turns: int, /
    ) -> None:
        self._match: Final = match
        self._sides: Final = sides  # White's, then Black's.
        self._seat: Final = seat  # Who is on roll: 0 for White.
        self.phase: Final = phase
        self.dice: Final = dice
        self.turns: Final = turns
        self.turn: Final = _TURNS[phase][seat]
        self._moves: tuple[Play, ...] | None = None

    @classmethod
    def from_text(
        cls, text: str, *, variant: Variant | str = "backgammon", **rules: int | bool
    ) -> BackgammonPosition:
        """The position of position text, a Position ID, `ID:MatchID` or an XGID.

        White is to roll unless the text says otherwise. `rules`, such as `points=5`, overrule it.
        """
        from plyboard.backgammon.setup import read_position

        return read_position(text, read_variant(variant), rules)

    @classmethod
    def from_board(
        cls,
        board: BaseBoard[Any],
        *,
        turn: str = "white",
        variant: Variant | str = "backgammon",
        reserve: tuple[int, int] = (0, 0),
    ) -> BackgammonPosition:
        """The position of a board like `to_board`'s. `reserve` of those on the bar were not hit."""
        checkers = text.write_checkers(sides_of(read_variant(variant), board, reserve))
        checks.one_of("turn", turn, PLAYERS)
        return cls.from_text(f"{checkers} turn={turn}", variant=variant)

    def to_text(self) -> str:
        """The position text: the checkers, then whatever else differs from its default."""
        return text.write(self)

    def position_id(self) -> str:
        """GNU Backgammon's Position ID."""
        return ids.position_id(self)

    def match_id(self) -> str:
        """GNU Backgammon's Match ID, in which White is player 1."""
        return str(ids.match_id(self))

    def xgid(self) -> str:
        """eXtreme Gammon's ID, in which White is the bottom player."""
        return ids.xgid(self)

    def to_board(self) -> FrozenBoard[Item]:
        """2 by 14, with the bars and the trays last. A stack is a `checker` with its count."""
        return board_of(self.variant, self._sides)

    def legal_moves(self) -> Sequence[Move]:
        return self._plays() if self.phase == "playing" else flow.choices(self)

    def after(self, move: Move) -> BackgammonPosition:
        if dice := self._roll_of(move):
            return self._with("playing", dice)
        if error := self.why_illegal(move):
            raise error
        return flow.make(self, move)

    def status(self) -> Status:
        return self._match.status()

    def parse_move(self, text: str) -> Move:
        """The legal move that a text spells: a play, a roll, or a word such as `double`."""
        return flow.parse(self, checks.instance("a move's text", text, str))

    def coords(self, move: Move) -> tuple[str, ...]:
        """The origin and the target of each step in turn."""
        coords = coords_of(self.variant, self._seat)
        return () if isinstance(move, str) else tuple(coords[at] for s in move for at in s[:2])

    def from_square(self, square: str) -> str:
        return any_coord(self.variant, self._seat, square)

    def to_square(self, coord: str) -> str:
        coord, own = self.from_square(coord), coords_of(self.variant, self._seat)
        return point_name(own.index(coord)) if coord in own else coord

    def describe(self, move: Move) -> BackgammonDetails:
        after, coords = self.after(move), coords_of(self.variant, self._seat)
        steps = () if isinstance(move, str) else tuple(move)
        kind = {"playing": "play", "opening": "opening", "rolling": "dice"}.get(self.phase)
        result = after.last_result if after._match.games > self._match.games else None
        return BackgammonDetails(
            kind=kind or str(move),
            player=self.turn,
            dice=OPENINGS[str(move)] if kind == "opening" else self.dice or after.dice,
            steps=steps,
            hits=tuple(coords[step.end] for step in steps if step.hit),
            borne_off=sum(step.end == OFF for step in steps),
            cube=result.cube if result else after.cube,
            result=result,
        )

    def why_illegal(self, move: Move) -> IllegalMoveError | None:
        if self._roll_of(move) or (isinstance(move, Play | str) and move in self.legal_moves()):
            return None
        return flow.refusal(self, move)

    def actions(self, player: str) -> Sequence[Action]:
        """Resigning the match, and conceding this game."""
        return flow.actions(self, self._seat_of(player))

    def after_action(self, action: Action) -> BackgammonPosition | None:
        return flow.act(self, action)

    @property
    def key(self) -> Hashable:
        return self._fields()[:-1]

    def evaluate(self, player: str, weights: Weights | None = None) -> float:
        """A player's lead in pips, as the computer judges it just after that player's move."""
        from plyboard.backgammon.evaluation import Judge

        seat = self._seat_of(player)
        return Judge(self.variant, weights).score(self._sides[seat], self._sides[1 - seat])

    def win_chance(self, player: str, weights: Weights | None = None) -> float:
        """An estimate, from 0 to 1, of a player's chance to win this game. It ignores `dice`."""
        from plyboard.backgammon.evaluation import Judge

        seat = self._seat_of(player)
        if ending := self._match.ending:
            return 0.5 if ending[0] is None else float(ending[0] == seat)
        if self.phase == "opening":
            return 0.5
        chance = Judge(self.variant, weights).chance_on_roll(*self._own_first())
        return chance if seat == self._seat else 1 - chance

    def draw(self, random: RandomSource) -> str:
        if self.phase == "opening":
            return f"{random.randint(1, 6)}{random.randint(1, 6)}"
        faces = [str(random.randint(1, 6)) for _ in range(self.variant.dice)]
        return "".join(sorted(faces, reverse=True))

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
            "score": dict(zip(PLAYERS, self._match.score, strict=True)),
            "is_crawford": self.is_crawford,
            "pips": {player: self.pip_count(player) for player in PLAYERS},
            "reserve": {player: self.checkers(player).get("reserve", 0) for player in PLAYERS},
            "last_result": self.last_result,
        }

    def svg(self, **look: Unpack[BackgammonLook]) -> str:
        """A picture. It takes the options of `plyboard.drawing.Look`, and some of its own."""
        from plyboard.backgammon.drawing import draw

        return draw(self, look)

    def layout(self, **look: Unpack[BackgammonLook]) -> Layout:
        """The `width` and `height` of the picture's view box, and the `boxes` of its coords."""
        from plyboard.backgammon.layout import Layout

        return Layout(self, look)

    @property
    def variant(self) -> Variant:
        """How the checkers move."""
        return self._match.variant

    @property
    def rules(self) -> Rules:
        """How the match is scored."""
        return self._match.rules

    @property
    def on_roll(self) -> str | None:
        """Whose turn at the dice it is, also while the opponent answers a double."""
        return None if self.phase == "opening" else PLAYERS[self._seat]

    @property
    def cube(self) -> int:
        """The cube's value, without a double that has yet to be taken."""
        return self._match.cube

    @property
    def cube_owner(self) -> str | None:
        """Who owns the cube; `None` while it is in the centre."""
        return None if self._match.owner is None else PLAYERS[self._match.owner]

    @property
    def is_crawford(self) -> bool:
        """Whether this is the Crawford game."""
        return self._match.is_crawford

    @property
    def last_result(self) -> GameResult | None:
        """The latest game to end. It is history, so no part of equality or of the text."""
        return self._match.last_result

    def checkers(self, player: str) -> dict[int | str, int]:
        """A player's counts on their own points, and for `bar`, `reserve` and `off`, but no 0."""
        names = {OFF: "off", BAR: "bar", RESERVE: "reserve"}
        side = self._sides[self._seat_of(player)]
        return {names.get(at) or at: side[at] for at in range(RESERVE, -1, -1) if side[at]}

    def pip_count(self, player: str) -> int:
        """The pips that a player needs to bear off."""
        return pips(self._sides[self._seat_of(player)])

    def keith_count(self, player: str) -> int:
        """The pips with additions for wastage, and a seventh more for the player on roll."""
        return keith_count(self._sides[self._seat_of(player)], player == self.on_roll)

    def points_to_go(self, player: str) -> int:
        """The points that a player still needs for the match; 0 in money play."""
        return self._match.to_go(self._seat_of(player))

    def is_home(self, player: str) -> bool:
        """Whether a player may bear off."""
        return rearmost(self._sides[self._seat_of(player)]) <= HOME

    def has_contact(self) -> bool:
        """Whether a hit is still possible, or the game is a pure race."""
        return has_contact(self.variant, *self._sides)

    def plain_steps(self, die: int) -> list[Step]:
        """What one die could do for the side on roll, whatever was thrown and must be played."""
        return [*steps_of(self.variant, *self._own_first(), checks.whole_number("die", die, 1, 6))]

    def must_dice(self) -> Dice:
        """The dice that every legal play uses, high first; none outside the phase `playing`."""
        return notation.dice_of(self._plays()[0]) if self.dice else ()

    def half_turn(self) -> turn.HalfTurn:
        """The turn with no checker moved yet, to go on with step by step."""
        if not self.dice:
            raise flow.out_of_phase(self, "a play")
        return turn.HalfTurn(self)

    def __eq__(self, other: object) -> bool:
        return type(other) is BackgammonPosition and self._fields() == other._fields()

    def __hash__(self) -> int:
        return hash(self._fields()[1:])

    def __reduce__(self) -> tuple[Any, ...]:
        return BackgammonPosition, self._fields()

    def __str__(self) -> str:
        from plyboard.backgammon.diagram import diagram

        return diagram(self)

    def __repr__(self) -> str:
        name = variant_option(self.variant)
        given = f", variant={name if isinstance(name, str) else self.variant!r}"
        return f"BackgammonPosition.from_text({self.to_text()!r}{given * (name != 'backgammon')})"

    def _fields(self) -> tuple[Any, ...]:
        return self._match, self._sides, self._seat, self.phase, self.dice, self.turns

    def _with(self, phase: str, dice: Dice = (), match: Match | None = None) -> BackgammonPosition:
        """The same checkers and side on roll, in another phase."""
        match = match or self._match
        return BackgammonPosition(match, self._sides, self._seat, phase, dice, self.turns)

    def _own_first(self) -> Sides:
        """The side on roll, then the other."""
        return self._sides[self._seat], self._sides[1 - self._seat]

    def _plays(self) -> tuple[Play, ...]:
        plays = self._moves
        if plays is None:
            mine, theirs = self._own_first()
            plays = self._moves = generate(self._match.variant, mine, theirs, self.dice)
        return plays

    def _roll_of(self, move: object) -> Dice | None:
        """The dice of a move, in either order, if it is a roll and one is due."""
        if self.phase != "rolling" or not isinstance(move, str):
            return None
        rolls = ROLLS[self._match.variant.dice]
        return rolls.get(move) or rolls.get("".join(sorted(move, reverse=True)))

    def _seat_of(self, player: str) -> int:
        return PLAYERS.index(checks.one_of("player", player, PLAYERS))

    def _features(self) -> Mapping[str, Any]:
        state, dice = self.state(), (*self.dice, *[0] * self.variant.dice)
        return {
            **{key: state[key] for key in ("cube", "score", "is_crawford", "pips", "reserve")},
            "phase": {phase: phase == self.phase for phase in _TURNS},
            "dice": dice[: self.variant.dice],
            "on_roll": {player: player == self.on_roll for player in PLAYERS},
            "cube_owner": {player: player == self.cube_owner for player in PLAYERS},
        }

    def _step(self, given: object) -> tuple[Move, BackgammonPosition]:
        if isinstance(given, Play) and not self.dice:
            raise flow.out_of_phase(self, "a play")
        move = self._resolve(given)
        self._moves = None
        return move, flow.make(self, move)

    def _origins(self, move: Move) -> tuple[str, ...]:
        return self.coords(move)[::2]

    def _next_coords(self, clicked: tuple[str, ...], moves: Sequence[Move]) -> NextCoords[Any]:
        if self.dice and moves:
            return turn.next_coords(self, clicked)
        return super()._next_coords(clicked, moves)

    def _move_at(self, squares: Sequence[str], promotion: object) -> Move:
        """The play that takes a checker from each first square to each second."""
        coords = coords_of(self.variant, self._seat)
        try:
            clicked = list(map(self.from_square, squares))
        except CoordError as error:
            raise IllegalMoveError(str(error), "unreadable") from None
        if len(clicked) % 2 or not set(clicked) <= set(coords):
            message = "a play's squares are pairs of your own origin and target"
            raise IllegalMoveError(message, "unreadable")
        points = list(map(coords.index, clicked))
        return self.parse_move(" ".join(map("{}/{}".format, points[::2], points[1::2])))
