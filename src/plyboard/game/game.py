"""`Game`: one game in progress, and the only mutable thing."""

from __future__ import annotations

import copy
import json
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar, Unpack

from plyboard.core import FrozenBoard, checks
from plyboard.core.json_text import parse_json
from plyboard.errors import IllegalMoveError, OptionError
from plyboard.game import refusals, saves
from plyboard.game.options import create, option_names, options_json
from plyboard.game.ply import MovePly, P_co, Ply, PlyDraft
from plyboard.game.timeline import Timeline
from plyboard.game.verdicts import default_verdict
from plyboard.rules import CHANCE, Action, NextCoords, Position, RandomSource, Status
from plyboard.rules.action import AGREE_DRAW, RESIGN
from plyboard.rules.hooks import HOOKS
from plyboard.rules.randomness import Seed
from plyboard.rules.squares import any_coord, moves_from

if TYPE_CHECKING:
    from plyboard.drawing import Look
    from plyboard.game.analysis import Analysis
    from plyboard.game.view import GameView
    from plyboard.rules.levels import Level
    from plyboard.rules.protocols import HasBoard, HasPieces
    from plyboard.search import Effort
    from plyboard.search.findings import Findings

M = TypeVar("M", bound=Hashable)
T = TypeVar("T")


class Game(Generic[P_co]):
    """The base class of every game. It adds history, undo, status and saves to a `Position`.

    To start a built-in game, call `plyboard.new`.

    To define your own game, write a subclass with a `name` and a keyword-only `__init__`. Pass the
    start position and all of the game's options to `super().__init__`. The options must be JSON
    values, because saves store them. The options `seed` and `chance` control the dice.
    """

    name: ClassVar[str]
    variants: ClassVar[tuple[str, ...]] = ()
    """The names that the `variant` option takes, with the default first."""
    presets: ClassVar[Mapping[str, Mapping[str, Any]]] = {}
    """Named sets of options, which the browser offers."""
    picture_options: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """The game's own `svg` keywords with their choices, default first. The browser offers them."""
    keys: ClassVar[Mapping[str, str]] = {}
    """The moves that the arrow keys make, by the names `up`, `down`, `left` and `right`."""
    search_work: ClassVar[int] = 30_000
    """About how many positions the default `strong` player searches. Lower it for a slow game."""

    # A user's subclass may use any name for itself. So every private name here starts with two
    # underscores, which Python makes unique to this class, and the rest of the library works on a
    # game's history through `timeline_of`.

    __given: tuple[str, ...]  # The options that the caller named, which a save must hold.

    def __new__(cls, /, *args: Any, **options: Any) -> Self:
        if unknown := [name for name in options if name not in option_names(cls)]:
            known = checks.listed(option_names(cls))
            raise OptionError(f"unknown option {checks.brief(unknown[0])}; choose from {known}")
        game = super().__new__(cls)
        game.__given = tuple(options)
        return game

    def __init__(self, start: P_co, /, **options: Any) -> None:
        random = RandomSource(options.get("seed"))
        chance = checks.one_of("chance", options.get("chance", "auto"), ("auto", "manual"))
        self.__options = options_json(options)
        checks.instance("the start", start, Position)  # type: ignore[type-abstract]
        self.__step = HOOKS[type(start)].step
        self.__search = _default_search
        # `play` calls the two rules of history only in a game that overrides them.
        self.__has_bans = type(self).history_forbids is not Game.history_forbids
        has_endings = type(self).history_status is not Game.history_status
        self.__timeline = Timeline(
            start, random, rolls_by_hand=chance == "manual", has_endings=has_endings
        )

    @property
    def options(self) -> dict[str, Any]:
        """A copy of all the game's options, as a save stores them."""
        return dict(json.loads(self.__options))

    @property
    def position(self) -> P_co:
        """The current position."""
        return self.__timeline.position

    @property
    def players(self) -> tuple[str, ...]:
        """The names of the players."""
        return self.__timeline.position.players

    @property
    def turn(self) -> str:
        """The player to move, or `CHANCE` if the caller has to supply a roll."""
        return self.__timeline.position.turn

    # `board` and `piece_at` take their types from the position's. A protocol cannot derive from
    # `Position`, as the bound of our type parameter asks, but each call is checked all the same.
    @property
    def board(self: Game[HasBoard[T]]) -> FrozenBoard[T]:  # type: ignore[type-var]
        """The items on the board in the current position."""
        return self.__timeline.board

    @property
    def history(self) -> tuple[Ply[P_co], ...]:
        """Every move, roll and action so far."""
        return tuple(self.__timeline.plies)

    @property
    def last_ply(self) -> Ply[P_co] | None:
        """The latest ply that is not a roll, or `None`."""
        return next((ply for ply in reversed(self.__timeline.plies) if ply.player != CHANCE), None)

    @property
    def can_undo(self) -> bool:
        """Whether `undo` has a ply to take back."""
        return self.__timeline.can_undo

    @property
    def can_redo(self) -> bool:
        """Whether `redo` has a ply to put back."""
        return bool(self.__timeline.undone)

    def piece_at(self: Game[HasPieces[T]], square: str) -> T:  # type: ignore[type-var]
        """Return the item on a square, or `None` if it is empty. `square` is a name or a coord."""
        return self.__timeline.position.piece_at(square)

    def from_square(self, square: str) -> str:
        """Return the coord for a square's name, such as `e4`. A coord is returned unchanged.

        Raises `CoordError` if the square is not on the board.
        """
        return self.__timeline.position.from_square(square)

    def to_square(self, coord: str) -> str:
        """Return the game's name for a coord, or the coord itself if the square has no name."""
        return self.__timeline.position.to_square(coord)

    def status(self) -> Status:
        """Return whether the game is over, who won and why. Draw rules and resignations count."""
        timeline = self.__timeline
        status = timeline.status
        if status is None:
            status = timeline.verdict or timeline.position.status()
            if timeline.has_endings and not status.is_over:
                status = self.history_status() or status
            timeline.status = status
        return status

    def repetitions(self) -> int:
        """Count how often the current position's `key` has occurred in this game, including now."""
        return self.__timeline.repetitions()

    def history_status(self) -> Status | None:
        """Override this for endings that depend on the history, such as repetition.

        Return the `Status` that ends the game, or `None` if play goes on.
        """
        return None

    def history_forbids(self, move: Any) -> IllegalMoveError | None:
        """Override this to forbid a move because of the history, as superko does.

        The position already allows the move. Return the error to raise, or `None` to allow it.
        """
        return None

    def legal_moves(self: Game[Position[M]], origin: str | None = None) -> Sequence[M]:
        """Return the legal moves, or only those from the square `origin`.

        The result is empty once the game is over. To test a move's text, use `is_legal`.
        """
        timeline = self.__timeline
        if (timeline.status or self.status()).is_over:
            return ()
        moves = timeline.position.legal_moves()
        if self.__has_bans:
            moves = [move for move in moves if not self.history_forbids(move)]
        return moves if origin is None else moves_from(timeline.position, origin, moves)

    def play(self, move: object, *, player: str | None = None) -> MovePly[P_co]:
        """Play a move, and return its `Ply`.

        `move` is one of `legal_moves()`, its text, or its squares as a tuple or list. It can also
        be a mapping with the keys `from`, `to` and optionally `promotion`.

        An illegal move raises `IllegalMoveError` and changes nothing. If you pass `player`, the
        move is also refused unless it is that player's turn.
        """
        # Every playout and replay runs through here, so the ply is made and added without a call.
        timeline = self.__timeline
        before, status = timeline.position, timeline.status
        # Where the status is not known yet, an ending by the position alone shows in `step`.
        if status is None:
            status = timeline.verdict or (self.history_status() if timeline.has_endings else None)
        if status and status.is_over:
            raise refusals.game_over(self.status())
        if player is not None and player != before.turn:
            raise self.__explained(refusals.out_of_turn(player, before), move)
        step = self.__step
        try:
            own, after = step(before, move)
        except IllegalMoveError as error:
            raise self.__explained(error, move) from None
        if self.__has_bans and (ban := self.history_forbids(own)):
            raise self.__explained(ban, move)
        draft = PlyDraft()
        draft.player, draft.move, draft.action = before.turn, own, None
        draft.before, draft.after = before, after
        draft.__class__ = Ply
        ply: MovePly[P_co] = draft
        timeline.plies.append(ply)
        timeline.position, timeline.status = after, None
        if timeline.undone:
            timeline.undone.clear()
        if after.turn == CHANCE:
            timeline.roll()
        return ply

    def is_legal(self, move: object) -> bool:
        """Whether `play` would accept a move."""
        return self.__refusal(move) is None

    def why_illegal(self, move: object) -> IllegalMoveError | None:
        """The error that `play` would raise, or `None`."""
        error = self.__refusal(move)
        return error and self.__explained(error, move)

    def next_coords(self: Game[Position[M]], clicked: Iterable[str] = ()) -> NextCoords[M]:
        """Build a move from clicks. `clicked` has the squares that were clicked so far, in order.

        Returns the coords that may be clicked next, and the moves that are already complete.
        """
        position = self.__timeline.position
        coords = tuple(any_coord(position, each) for each in checks.collection("clicked", clicked))
        return HOOKS[type(position)].next_coords(position, coords, self.legal_moves())

    def actions(self, player: str) -> Sequence[Action]:
        """Return the actions that a player may take now without anyone's consent.

        They never include setting up a position or agreeing a draw.
        """
        checks.one_of("player", player, self.players)
        return () if self.status().is_over else tuple(self.__timeline.position.actions(player))

    def act(self, action: Action | Mapping[str, Any]) -> Ply[P_co]:
        """Take an action, and return its `Ply`. A refused action raises `IllegalMoveError`.

        `action` is an `Action`, or a mapping as `view()` lists it. This method trusts its caller,
        so a server should first check that the action is among the sender's `actions`.
        """
        return take_action(self, action, default_verdict)

    def resign(self, player: str | None = None, *, reason: str = "resignation") -> Ply[P_co]:
        """Resign for `player`, by default the player to move. `reason` can be `"timeout"`, say."""
        args = () if reason == "resignation" else (reason,)
        return self.act(Action(RESIGN, self.turn if player is None else player, args))

    def agree_draw(self) -> Ply[P_co]:
        """End the game as a draw that the players have agreed."""
        return self.act(Action(AGREE_DRAW))

    def undo(self) -> Ply[P_co] | None:
        """Take back the last ply and the automatic rolls after it.

        Returns that ply, or `None` if there is nothing to undo.
        """
        return self.__timeline.undo()

    def redo(self) -> Ply[P_co] | None:
        """Replay the ply that `undo` took back, with the same rolls after it.

        Returns that ply, or `None` if there is nothing to redo.
        """
        return self.__timeline.redo()

    def reset(self) -> None:
        """Go back to the start and forget the history."""
        self.__timeline.take_back_to(0)
        self.__timeline.roll()

    def copy(self) -> Self:
        """Return an independent game with the same history, moves to redo and future dice."""
        twin = object.__new__(type(self))
        vars(twin).update(copy.deepcopy(vars(self), {id(self): twin}))
        return twin

    def best_move(
        self: Game[Position[M]],
        level: Level = "strong",
        *,
        seconds: float | None = None,
        depth: int | None = None,
        seed: Seed | None = None,
    ) -> M | None:
        """Return the computer player's move without playing it, or `None` if the game is over.

        `level` is `random`, `easy`, `medium` or `strong`. A level limits the amount of work, not
        the time, so the same `seed` returns the same move. That does not hold if you pass
        `seconds`, which is a time limit. `depth` replaces the level's own limits.
        """
        from plyboard.search import Effort

        effort = Effort(level, seconds, depth, seed, self.search_work)
        moves = self.legal_moves()
        if not moves:
            return None
        if self.turn == CHANCE:
            return self.__timeline.position.draw(effort.dice)
        if level == "random" or len(moves) == 1:
            return effort.random.choice(moves)
        choice: M = self.think(moves, effort)
        return choice

    def think(self, moves: Sequence[Any], effort: Effort) -> Any:
        """Override this to give the game its own search. Return one of `moves`.

        `best_move` calls it only when there are at least two moves to choose from.
        """
        findings = self.__search(self, moves, effort)
        effort.latest = self.__timeline.position, findings
        return findings.best_move

    def analyse(
        self: Game[Position[M]],
        level: Level = "strong",
        *,
        lines: int | None = 3,
        seconds: float | None = None,
        depth: int | None = None,
        seed: Seed | None = None,
        moves: Iterable[object] | None = None,
    ) -> Analysis[M]:
        """Rank the legal moves, and return the best ones with their values.

        `lines` is the number of candidates to return, and `None` ranks every legal move. Pass
        `moves` to analyse only those. The search and the other arguments are the same as for
        `best_move`.

        There are no candidates if the game is over, or if the dice have to be rolled next.
        """
        from plyboard.game import analysing
        from plyboard.search import Effort

        effort = Effort(level, seconds, depth, seed, self.search_work)
        search: analysing.Search = partial(self.__search, self)
        if type(self).think is not Game.think:
            search = partial(analysing.by_own_think, self.think, self.position)
        return analysing.analyse(self, lines, moves, partial(analysing.with_effort, search, effort))

    def to_dict(self) -> dict[str, Any]:
        """Return the game's save, which holds its name, its options and its moves."""
        options = self.options
        if lost := [name for name in self.__given if name not in options]:
            message = f"to be saved, the option {lost[0]} must be passed on to Game.__init__"
            raise OptionError(message)
        return saves.dump(self.name, options, self.__timeline)

    def to_json(self) -> str:
        """The save as JSON text."""
        return json.dumps(self.to_dict())

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        """Load a game from `to_dict`'s output. Every move is replayed and checked.

        A bad save raises `ParseError`.
        """
        saves.check_name(data, cls.name)
        with saves.reading("the save's options"):
            game = create(cls, checks.mapping("options", data["options"]))
        saves.restore(data["moves"], timeline_of(game), game.play, game.act)
        return game

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        """Load a game from `to_json`'s output, with the same checks as `from_dict`."""
        return cls.from_dict(parse_json(text))

    def view(self) -> GameView:
        """Return all that a client needs, as plain data for JSON. It never contains the seed."""
        from plyboard.game.view import game_view

        return game_view(self, self.__timeline.ply_count)

    def svg(self, **look: Unpack[Look]) -> str:
        """Return an SVG with the last move marked. `plyboard.drawing.Look` lists the options."""
        if (ply := self.last_ply) and not ply.action:
            look.setdefault("last_move", ply.before.coords(ply.move))
        return self.__timeline.position.svg(**look)

    def png(self, **look: Unpack[Look]) -> bytes:
        """Return the same picture as `svg`, as a PNG. It needs the `pictures` extra."""
        from plyboard.drawing import svg_to_png

        return svg_to_png(self.svg(**look))

    def _repr_svg_(self) -> str:
        return self.svg()

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self.copy()

    def __str__(self) -> str:
        status = self.status()
        return f"{self.__timeline.position}\n{status if status.is_over else f'{self.turn} to play'}"

    def __repr__(self) -> str:
        return f"<{type(self).__name__} after {self.__timeline.ply_count} plies: {self.status()}>"

    def __refusal(self, move: object) -> IllegalMoveError | None:
        """Why `play` would refuse a move, without the hints that take time to find."""
        if self.status().is_over:
            return refusals.game_over(self.status())
        try:
            own, _ = self.__step(self.__timeline.position, move)
        except IllegalMoveError as error:
            return error
        return self.history_forbids(own)

    def __explained(self, error: IllegalMoveError, move: object) -> IllegalMoveError:
        """A refusal as the caller gets it, with the nearest legal moves."""
        if self.status().is_over:
            return refusals.game_over(self.status())
        return refusals.with_hints(error, move, self.__timeline.position, self.legal_moves())


def timeline_of(game: Game[P_co]) -> Timeline[P_co]:
    """A game's history with its operations, for the library's records, formats and apps."""
    timeline: Timeline[P_co] = getattr(game, "_Game__timeline")  # noqa: B009 (a mangled name)
    return timeline


def use_search(game: Game[Any], search: Callable[[Any, Sequence[Any], Effort], Findings]) -> None:
    """Give a game of the library's its own search, for both `think` and `analyse`."""
    setattr(game, "_Game__search", search)  # noqa: B010 (a mangled name)


def _default_search(game: Game[Any], moves: Sequence[Any], effort: Effort) -> Findings:
    from plyboard.search import search_any_game

    effort.scale = game.search_work / Game.search_work
    timeline = timeline_of(game)
    return search_any_game(timeline.position, moves, effort, timeline.start)


def take_action(
    game: Game[P_co], given: object, verdict_of: Callable[[P_co, Action], Status]
) -> Ply[P_co]:
    """`Game.act`, where `verdict_of` rules on an action that the position leaves to the game."""
    action = saves.as_action(given)
    if action.player is not None:
        checks.one_of("player", action.player, game.players)
    if game.status().is_over:
        raise refusals.game_over(game.status())
    timeline = timeline_of(game)
    before = timeline.position
    after = before.after_action(action)
    verdict = verdict_of(before, action) if after is None else None
    ply = Ply(action.player, None, action, before, before if after is None else after)
    timeline.add_action(ply, verdict)
    return ply
