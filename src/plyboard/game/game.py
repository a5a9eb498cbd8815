"""`Game`: one game in progress, and the only mutable thing."""

from __future__ import annotations

import json
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar, Unpack

from plyboard.core import FrozenBoard, checks
from plyboard.core.json_text import parse_json
from plyboard.errors import IllegalMoveError, OptionError
from plyboard.game import refusals, saves
from plyboard.game.options import option_names, options_json
from plyboard.game.ply import P_co, Ply
from plyboard.game.timeline import Timeline
from plyboard.game.view import game_view
from plyboard.rules import CHANCE, Action, NextCoords, Position, RandomSource, Status
from plyboard.rules.action import AGREE_DRAW, RESIGN
from plyboard.rules.randomness import Seed

if TYPE_CHECKING:
    from plyboard.drawing import Look
    from plyboard.search import Effort

M = TypeVar("M", bound=Hashable)

_blank = object.__new__


class Game(Timeline[P_co]):
    """Turns, history, undo, status and saves, on top of a `Position`.

    A game's class has a `name`, and a keyword-only `__init__` that passes the start and all of its
    options, as JSON values, to this one. `seed` and `chance` among them govern the dice.
    """

    name: ClassVar[str]
    variants: ClassVar[tuple[str, ...]] = ()
    """The names that the `variant` option takes, with the default first."""
    presets: ClassVar[Mapping[str, Mapping[str, Any]]] = {}
    """Named sets of options, which the browser offers."""
    picture_options: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """The game's own keywords of `svg` with their choices, default first, for the browser."""
    keys: ClassVar[Mapping[str, str]] = {}
    """The moves that the arrow keys `up`, `down`, `left` and `right` make, if any."""
    search_work: ClassVar[int] = 30_000
    """About how many positions the default `strong` player tries. Lower it if yours are slow."""

    _given: tuple[str, ...]  # The options that the caller named, which a save must hold.
    _has_bans: ClassVar[bool] = False
    _most_saved_squares: ClassVar[int] = saves.MAX_SAVED_SQUARES

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        cls._has_bans = cls.history_forbids is not Game.history_forbids

    def __new__(cls, /, *args: Any, **options: Any) -> Self:
        if unknown := [name for name in options if name not in option_names(cls)]:
            known = checks.listed(option_names(cls))
            raise OptionError(f"unknown option {checks.brief(unknown[0])}; choose from {known}")
        game = super().__new__(cls)
        game._given = tuple(options)
        return game

    def __init__(self, start: P_co, /, **options: Any) -> None:
        random = RandomSource(options.get("seed"))
        chance = checks.one_of("chance", options.get("chance", "auto"), ("auto", "manual"))
        self._options = options_json(options)
        checks.instance("the start", start, Position)  # type: ignore[type-abstract]
        super().__init__(start, random, chance == "manual")

    @property
    def options(self) -> dict[str, Any]:
        """A copy of the options in full, as a save holds them."""
        return dict(json.loads(self._options))

    @property
    def players(self) -> tuple[str, ...]:
        """The names of the players."""
        return self._position.players

    @property
    def turn(self) -> str:
        """Who acts next."""
        return self._position.turn

    @property
    def board(self) -> FrozenBoard[Any]:
        """What stands where."""
        return self._position.to_board()

    def piece_at(self, square: str) -> Any:
        """The item on a square, given by name or coord, or `None`."""
        return self._position.piece_at(square)

    def from_square(self, square: str) -> str:
        """The coord of a square, given as one or by the game's name for it, such as `e4`."""
        return self._position.from_square(square)

    def to_square(self, coord: str) -> str:
        """The game's name for a square. One that has none goes by its coord."""
        return self._position.to_square(coord)

    def status(self) -> Status:
        """How the game stands, draw rules and resignation included."""
        status = self._status
        if status is None:
            status = self._verdict or self._position.status()
            if not status.is_over:
                status = self.history_status() or status
            self._status = status
        return status

    def history_status(self) -> Status | None:
        """Override for endings that need the history, such as repetition."""
        return None

    def history_forbids(self, move: Any) -> IllegalMoveError | None:
        """Override to refuse, because of the history, a move that the position allows."""
        return None

    def legal_moves(self: Game[Position[M]], origin: str | None = None) -> Sequence[M]:
        """The moves that may be played, or those from one square. None once the game is over."""
        if (self._status or self.status()).is_over:
            return ()
        position = self._position
        moves = self._unbanned_moves() if self._has_bans else position.legal_moves()
        if origin is None:
            return moves
        coord = position._any_coord(origin)
        return [move for move in moves if coord in position._origins(move)]

    def play(self, move: object, *, player: str | None = None) -> Ply[P_co]:
        """Make a move, or raise `IllegalMoveError` and change nothing.

        Give one of `legal_moves()`, its text, its squares as a tuple or list, or a mapping with
        `from`, `to` and perhaps `promotion`. With `player`, a move out of turn is refused.
        """
        # `_check`, `Ply()` and `_push` are written out here, as every playout runs through them.
        before, status = self._position, self._status
        if status.is_over if status else self._verdict or self.history_status():
            raise refusals.game_over(self.status())
        if player is not None and player != before.turn:
            raise self._refusal(refusals.out_of_turn(player, before), move)
        try:
            own, after = before._step(move)
        except IllegalMoveError as error:
            raise self._refusal(error, move) from None
        if self._has_bans and (ban := self.history_forbids(own)):
            raise self._refusal(ban, move)
        ply: Ply[P_co] = _blank(Ply)
        ply.player, ply.move, ply.action = before.turn, own, None
        ply.before, ply.after = before, after
        self._plies.append(ply)
        self._position = after
        self._status = None
        if self._undone:
            self._undone.clear()
        if after.turn == CHANCE:
            self._roll()
        return ply

    def is_legal(self, move: object) -> bool:
        """Whether `play` would take a move."""
        return self._check(move) is None

    def why_illegal(self, move: object) -> IllegalMoveError | None:
        """The error that `play` would raise, or `None`."""
        error = self._check(move)
        return error and self._refusal(error, move)

    def next_coords(self: Game[Position[M]], clicked: Iterable[str] = ()) -> NextCoords[M]:
        """The squares that may be clicked after these, and the moves that these complete."""
        coords = tuple(map(self._position._any_coord, checks.collection("clicked", clicked)))
        return self._position._next_coords(coords, self.legal_moves())

    def actions(self, player: str) -> Sequence[Action]:
        """The actions that a player may take alone now, so never a set-up or an agreed draw."""
        checks.one_of("player", player, self.players)
        return () if self.status().is_over else tuple(self._position.actions(player))

    def act(self, action: Action | Mapping[str, Any]) -> Ply[P_co]:
        """Take an action, or one as `view()` lists it.

        A server should first check that it is among those of the player who asks.
        """
        action = saves.as_action(action)
        if action.player is not None:
            checks.one_of("player", action.player, self.players)
        if self.status().is_over:
            raise refusals.game_over(self.status())
        before = self._position
        after = before.after_action(action)
        verdict = self._verdict_of(action) if after is None else None
        ply = Ply(action.player, None, action, before, before if after is None else after)
        self._push(ply)
        self._verdict = verdict
        self._undone.clear()
        self._roll()
        return ply

    def resign(self, player: str | None = None, *, reason: str = "resignation") -> Ply[P_co]:
        """Give up, for `player` or whoever has the turn. `reason` may be `"timeout"`, say."""
        args = () if reason == "resignation" else (reason,)
        return self.act(Action(RESIGN, self.turn if player is None else player, args))

    def agree_draw(self) -> Ply[P_co]:
        """End the game as a draw that the players have agreed."""
        return self.act(Action(AGREE_DRAW))

    def best_move(
        self: Game[Position[M]],
        level: str = "strong",
        *,
        seconds: float | None = None,
        depth: int | None = None,
        seed: Seed | None = None,
    ) -> M | None:
        """The computer's choice among `legal_moves()`, or `None` when the game is over.

        The levels are `random`, `easy`, `medium` and `strong`. Without `seconds` the search is
        bounded by work, so a seed repeats it. `depth` replaces the level's own bounds.
        """
        from plyboard.search import Effort

        effort = Effort(level, seconds, depth, seed)
        moves = self.legal_moves()
        if not moves:
            return None
        if self.turn == CHANCE:
            return self._position.draw(effort.dice)
        if level == "random" or len(moves) == 1:
            return effort.random.choice(moves)
        choice: M = self.think(moves, effort)
        return choice

    def think(self, moves: Sequence[Any], effort: Effort) -> Any:
        """Override to give the game a player of its own: `best_move`'s choice among two or more."""
        from plyboard.search import choose_move

        effort.scale = self.search_work / Game.search_work
        return choose_move(self._position, moves, effort)

    def to_dict(self) -> dict[str, Any]:
        """The save: the game's name, its options and its moves."""
        return saves.dump(self)

    def to_json(self) -> str:
        """The save as JSON text."""
        return json.dumps(self.to_dict())

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        """The game of a save. Every move is replayed and checked."""
        return saves.restore(cls, data)

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        """The game of a save's JSON text."""
        return cls.from_dict(parse_json(text))

    def view(self) -> dict[str, Any]:
        """All that a client needs, as plain JSON data. Unlike a save it never holds a seed."""
        return game_view(self)

    def svg(self, **look: Unpack[Look]) -> str:
        """A picture, with the last move marked. See `plyboard.drawing.Look` for the options."""
        if (ply := self.last_ply) and not ply.action:
            look.setdefault("last_move", ply.before.coords(ply.move))
        return self._position.svg(**look)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        status = self.status()
        return f"{self._position}\n{status if status.is_over else f'{self.turn} to play'}"

    def __repr__(self) -> str:
        return f"<{type(self).__name__} after {len(self._plies)} plies: {self.status()}>"

    def _computer_action(self) -> Action | None:
        """One of `actions(turn)` that a seated computer takes before it moves, if any."""
        return None

    def _round_end(self) -> Position[Any] | None:
        """How the last ply left a round, such as a game of a match, before the next was set up."""
        return None

    def _cue(self) -> str | None:
        """What a front end sounds for the last ply, `clack`, `hit` or `cube`, if the game says."""
        return None

    def _unbanned_moves(self) -> Sequence[Any]:
        """The position's moves less those that `history_forbids`; override to find them faster."""
        return [move for move in self._position.legal_moves() if not self.history_forbids(move)]

    def _verdict_of(self, action: Action) -> Status:
        """The ending that an action brings, where the position has left it to the default."""
        scores = self._position.status().scores
        if action.name == AGREE_DRAW and not action.args:
            return Status("draw", (), "agreement", scores)
        if action.name == RESIGN and action.player is not None and len(action.args) <= 1:
            others = tuple(player for player in self.players if player != action.player)
            reason = str(action.args[0]) if action.args else "resignation"
            return Status("won" if others else "lost", others, reason, scores)
        if action.name == RESIGN and action.player is None:
            raise OptionError("a resignation needs its player")
        raise IllegalMoveError(f"this game does not take {checks.brief(action)}", "unknown-action")

    def _check(self, move: object) -> IllegalMoveError | None:
        if self.status().is_over:
            return refusals.game_over(self.status())
        try:
            own, _ = self._position._step(move)
        except IllegalMoveError as error:
            return error
        return self.history_forbids(own)

    def _refusal(self, error: IllegalMoveError, move: object) -> IllegalMoveError:
        if self.status().is_over:
            return refusals.game_over(self.status())
        return refusals.with_hints(error, move, self._position, self.legal_moves())
