"""`GoGame`: superko, which needs the history, and some conveniences."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Self, Unpack

from plyboard.errors import IllegalMoveError, ParseError
from plyboard.game import Ply
from plyboard.game.library import LibraryGame
from plyboard.game.saves import as_action
from plyboard.go import actions, superko
from plyboard.go.actions import SUGGEST_DEAD
from plyboard.go.move import GoMove
from plyboard.go.moves import playable
from plyboard.go.position import GoGroup, GoPosition
from plyboard.go.scoring import GoScore
from plyboard.go.start import resolve
from plyboard.go.variants import BLACK, WHITE
from plyboard.rules import Action
from plyboard.rules.squares import moves_from

if TYPE_CHECKING:
    from plyboard.go.drawing import GoLook
    from plyboard.search import Effort


class GoGame(LibraryGame[GoPosition]):
    """A game of Go, by default on 19x19 with area scoring.

    `rules` names a rule set, which `komi`, `ko`, `suicide` and `compensation` overrule.
    `handicap` is a count of fixed stones or a list of points, and `setup` maps points to colours;
    with either White moves first, unless `turn` says otherwise. `start` is a position or its text.

    >>> game = GoGame(size=5, komi=0.5)
    >>> for move in "C3 pass pass accept accept".split():
    ...     ply = game.play(move)
    >>> str(game.score()), game.status().winner
    ('B+24.5', 'black')
    """

    name = "go"
    presets: ClassVar[Mapping[str, Mapping[str, Any]]] = {
        f"{n}x{n}": {"size": n} for n in (9, 13, 19)
    }

    def __init__(
        self,
        *,
        size: int | None = None,
        rules: str | None = None,
        komi: float | None = None,
        ko: str | None = None,
        suicide: bool | None = None,
        handicap: int | Iterable[str] | None = None,
        compensation: float | None = None,
        setup: Mapping[str, str] | None = None,
        turn: str | None = None,
        start: GoPosition | str | None = None,
    ) -> None:
        terms = {"rules": rules, "komi": komi, "suicide": suicide, "compensation": compensation}
        stones = {"size": size, "handicap": handicap, "setup": setup, "start": start}
        position, options = resolve({**terms, **stones, "ko": ko, "turn": turn})
        self._superko: str | None = None if options["ko"] == "simple" else options["ko"]
        self._may_suicide = position._rules.suicide
        self._suspected: tuple[GoPosition | None, int] = None, 0
        super().__init__(position, **options)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        # A save holds the stones that were suggested, so that loading one never buys playouts.
        moves = data.get("moves") if isinstance(data, Mapping) else None
        for number, entry in enumerate(moves if isinstance(moves, list | tuple) else (), 1):
            if isinstance(entry, Mapping) and entry.get("action") == SUGGEST_DEAD:
                raise ParseError(f"move {number} of the save: a save cannot hold {SUGGEST_DEAD}")
        return super().from_dict(data)

    def history_forbids(self, move: GoMove) -> IllegalMoveError | None:
        if (
            (move._bit & self._timeline.position._lifted or self._may_suicide)
            and self._superko
            and move._bit & self._suspects()
            and self._repeats(move, self._superko)
        ):
            message = f"{move} repeats an earlier board, which {self._superko} superko forbids"
            return IllegalMoveError(message, "ko")
        return None

    def actions(self, player: str) -> Sequence[Action]:
        offered = super().actions(player)
        is_scoring = offered and self._timeline.position._review
        return (*offered, Action(SUGGEST_DEAD, player)) if is_scoring else offered

    def act(self, action: Action | Mapping[str, Any]) -> Ply[GoPosition]:
        """Take an action. `suggest-dead` enters the history as the `mark-dead` that it comes to."""
        action = as_action(action)
        if action == Action(SUGGEST_DEAD, action.player):
            actions.review_of(self._timeline.position)
            return self.mark_dead(self.suggest_dead(), action.player)
        return super().act(action)

    @property
    def size(self) -> int:
        """The number of lines each way."""
        return self._timeline.position.size

    @property
    def captures(self) -> Mapping[str, int]:
        """How many stones each player has taken in play."""
        return self._timeline.position.captures

    @property
    def ko_point(self) -> str | None:
        """The coord on which the mover may not retake a ko."""
        return self._timeline.position.ko_point

    @property
    def dead_stones(self) -> tuple[str, ...]:
        """The coords of the stones that are marked dead."""
        return self._timeline.position.dead_stones

    def group_at(self, point: str) -> GoGroup | None:
        """The group on a point, given as a coord or a vertex, or `None` if that is empty."""
        return self._timeline.position.group_at(point)

    def groups(self) -> list[GoGroup]:
        """Black's groups and then White's."""
        return self._timeline.position.groups()

    def score(self, dead: Iterable[str] | None = None) -> GoScore:
        """The score as the board stands, less the marked stones or else the groups of `dead`."""
        return self._timeline.position.score(dead)

    def suggest_dead(self) -> tuple[str, ...]:
        """The coords of the stones that playouts find dead. A position has one answer."""
        from plyboard.go.ownership import likely_dead

        return self._timeline.position._layout.coords(likely_dead(self._timeline.position))

    def toggle_dead(self, point: str, player: str | None = None) -> Ply[GoPosition] | None:
        """While scoring, mark a group dead or alive again. An empty point does nothing."""
        actions.review_of(self._timeline.position)
        if self.group_at(point) is None:
            return None
        return self.act(
            Action(actions.TOGGLE_DEAD, player, (self._timeline.position.from_square(point),))
        )

    def mark_dead(self, points: Iterable[str], player: str | None = None) -> Ply[GoPosition]:
        """While scoring, mark the groups on these points dead and all others alive."""
        board = self._timeline.position._layout
        return self.act(
            Action(actions.MARK_DEAD, player, board.coords(board.gather("dead", points)))
        )

    def toggle_seki(self, point: str, player: str | None = None) -> Ply[GoPosition]:
        """While scoring by Japanese rules, make an eye count for nobody, or count again."""
        return self.act(
            Action(actions.TOGGLE_SEKI, player, (self._timeline.position.from_square(point),))
        )

    def set_up(self, stones: Mapping[str, str | None]) -> Ply[GoPosition]:
        """Put stones on points, or take them off with `None`. Nothing is captured."""
        board, held = self._timeline.position._layout, self._timeline.position._stones
        black, white = actions.arranged(board, stones, held(BLACK), held(WHITE))
        return self.act(actions.set_up_action(board, black, white))

    def set_turn(self, player: str) -> Ply[GoPosition]:
        """Give a player the move, so that one colour can play twice. It ends any scoring."""
        return self.act(Action(actions.SET_TURN, None, (player,)))

    def sgf(self, **tags: str) -> str:
        """The game in SGF, with tags such as `PB="Ada"`."""
        from plyboard.records.exporting import export

        return export(self, "sgf", tags)

    def svg(self, **look: Unpack[GoLook]) -> str:
        """A picture. `numbers=True` numbers the stones, and `territory` shows whose land is."""
        from plyboard.go.drawing import history_look

        return self._timeline.position.svg(**history_look(self._timeline.plies, look))

    def __str__(self) -> str:
        status, (by_black, by_white) = self.status(), self._timeline.position._taken
        standing = str(status) if status.is_over else f"{self.turn} to play"
        if self._timeline.position._review and not self._timeline.verdict:
            doing = standing if status.is_over else f"{self.turn} to accept or resume"
            standing = f"{self.score()}: {doing}"
        return f"{self.position}\ncaptures: black (X) {by_black}, white (O) {by_white}\n{standing}"

    def legal_moves(self, origin: str | None = None) -> Sequence[GoMove]:
        if (self._timeline.status or self.status()).is_over:
            return ()
        moves = self._unbanned_moves()
        return moves if origin is None else moves_from(self.position, origin, moves)

    def _unbanned_moves(self) -> Sequence[GoMove]:
        position, rule = self._timeline.position, self._superko
        if not rule or position._review:
            return position.legal_moves()
        board, points = position._layout, playable(position)
        if self._timeline.plies and superko.is_final(position, self._timeline.plies[-1]):
            self._suspected = position, 0
        elif suspects := self._suspects() & points:
            points ^= sum(move._bit for move in board.listed(suspects) if self._repeats(move, rule))
        return board.listed_for(position.turn, points)

    def _suspects(self) -> int:
        """`superko.suspects`, worked out once for both the list of moves and the move played."""
        if self._suspected[0] is not self._timeline.position:
            self._suspected = (
                self._timeline.position,
                superko.suspects(self._timeline.position, self._timeline.plies),
            )
        return self._suspected[1]

    def _repeats(self, move: GoMove, rule: str) -> bool:
        """Whether a stone that the position allows brings back a board under a superko rule."""
        seen = self._timeline.times_seen
        after = self._timeline.position.after(move)
        other_turn = self._timeline.position.turn, after._them, after._us
        return bool(seen(after.key) or (rule == "positional" and seen(other_turn)))

    def _computer_action(self) -> Action | None:
        from plyboard.go.bot import has_marks

        untouched = self.status().state == "scoring" and not has_marks(self._timeline.plies)
        return Action(SUGGEST_DEAD, self.turn) if untouched else None

    def think(self, moves: Sequence[GoMove], effort: Effort) -> GoMove:
        from plyboard.go.bot import choose

        return choose(self, moves, effort)
