"""`GoGame`: superko, which needs the history, and some conveniences."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Self, Unpack

from plyboard.errors import IllegalMoveError, ParseError
from plyboard.game import Ply
from plyboard.game.library import LibraryGame
from plyboard.game.saves import as_action
from plyboard.go.engine.generation import legal_moves, playable_points
from plyboard.go.engine.groups import GoGroup, groups_on
from plyboard.go.engine.marking import marks_of, seki_toggles
from plyboard.go.engine.move import GoMove
from plyboard.go.engine.scoring import GoScore
from plyboard.go.engine.state import stones_of
from plyboard.go.game import history, superko
from plyboard.go.game.options import read_options
from plyboard.go.notation.stones import read_setup
from plyboard.go.position import actions
from plyboard.go.position.position import GoPosition
from plyboard.go.variants import BLACK, WHITE
from plyboard.rules import Action
from plyboard.rules.library import state_of
from plyboard.rules.squares import moves_from

if TYPE_CHECKING:
    from plyboard.go.drawing import GoLook
    from plyboard.rules.levels import Level
    from plyboard.rules.randomness import Seed
    from plyboard.search import Effort
    from plyboard.search.findings import Findings

_SUGGEST_DEAD = "suggest-dead"


class GoGame(LibraryGame[GoPosition]):
    """A game of Go, by default on 19x19 with area scoring.

    - `rules` names a rule set. `komi`, `ko`, `suicide` and `compensation` override its values.
    - `handicap` is a number of stones on the fixed points, or a list of points.
    - `setup` maps points to the colours of the stones that start there.
    - `turn` is the first player to move. With `handicap` or `setup`, the default is White.
    - `start` is a position or its text.

    >>> game = GoGame(size=5, komi=0.5)
    >>> for move in "C3 pass pass accept accept".split():
    ...     ply = game.play(move)
    >>> str(game.score()), game.status().winner
    ('B+24.5', 'black')
    """

    name = "go"
    presets: ClassVar[Mapping[str, Mapping[str, Any]]] = {
        f"{size}x{size}": {"size": size} for size in (9, 13, 19)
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
        state, options = read_options(
            {
                "size": size,
                "rules": rules,
                "komi": komi,
                "ko": ko,
                "suicide": suicide,
                "handicap": handicap,
                "compensation": compensation,
                "setup": setup,
                "turn": turn,
                "start": start,
            }
        )
        self._superko_rule: str | None = None if options["ko"] == "simple" else options["ko"]
        self._allows_suicide = state.rules.suicide
        # `legal_moves` notes what superko forbids in a position, so `play` need not look again.
        self._listed_position: GoPosition | None = None
        self._repeating_points = 0
        super().__init__(GoPosition(state), **options)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        # A save holds the stones that were suggested, so that loading one never runs playouts.
        entries = data.get("moves") if isinstance(data, Mapping) else None
        if isinstance(entries, list | tuple):
            for number, entry in enumerate(entries, 1):
                if isinstance(entry, Mapping) and entry.get("action") == _SUGGEST_DEAD:
                    message = f"move {number} of the save: a save cannot hold {_SUGGEST_DEAD}"
                    raise ParseError(message)
        return super().from_dict(data)

    def history_forbids(self, move: GoMove) -> IllegalMoveError | None:
        rule = self._superko_rule
        if rule is None:
            return None
        state = self._timeline.position._state  # noqa: SLF001 (`state_of` adds 3% to a replay)
        # Suicide aside, a stone repeats a board only on a point where its side has lost one before.
        if not (move.bit & state.our_losses or self._allows_suicide):
            return None
        if self._timeline.position is self._listed_position:
            repeats = bool(move.bit & self._repeating_points)
        else:
            repeats = superko.repeats(self._timeline, rule, move)
        if not repeats:
            return None
        message = f"{move} repeats an earlier board, which {rule} superko forbids"
        return IllegalMoveError(message, "ko", target=state.layout.coords(move.bit))

    def legal_moves(self, origin: str | None = None) -> Sequence[GoMove]:
        # `Game` would ask `history_forbids` about each move. Here all are tested at once.
        timeline, rule = self._timeline, self._superko_rule
        if (timeline.status or self.status()).is_over:
            return ()
        position = timeline.position
        state = position._state  # noqa: SLF001 (as in `history_forbids`)
        if rule is None or state.scoring:
            moves = legal_moves(state)
        else:
            points = playable_points(state)
            if repeating := superko.repeating_points(timeline, rule, points, state.in_atari):
                points ^= repeating
            self._listed_position, self._repeating_points = position, repeating
            moves = state.layout.move_list(state.turn, points)
        return moves if origin is None else moves_from(position, origin, moves)

    def actions(self, player: str) -> Sequence[Action]:
        offered = super().actions(player)
        if offered and state_of(self.position).scoring:
            return (*offered, Action(_SUGGEST_DEAD, player))
        return offered

    def act(self, action: Action | Mapping[str, Any]) -> Ply[GoPosition]:
        """Take an action. `suggest-dead` is played as a `mark-dead`, and any toggles of seki."""
        action = as_action(action)
        if action.name == _SUGGEST_DEAD and not action.args:
            return self._mark_as_suggested(action.player)
        return super().act(action)

    @property
    def size(self) -> int:
        """The number of lines each way."""
        return self.position.size

    @property
    def captures(self) -> Mapping[str, int]:
        """How many stones each player has taken in play."""
        return self.position.captures

    @property
    def ko_point(self) -> str | None:
        """The coord where the ko rule forbids the player to move from recapturing, or `None`."""
        return self.position.ko_point

    @property
    def dead_stones(self) -> tuple[str, ...]:
        """The coords of the stones that are marked dead."""
        return self.position.dead_stones

    def group_at(self, point: str) -> GoGroup | None:
        """Return the group on a point, or `None` if it is empty. `point` is a coord or a vertex."""
        return self.position.group_at(point)

    def groups(self) -> list[GoGroup]:
        """Return all groups, Black's first."""
        return self.position.groups()

    def score(self, dead: Iterable[str] | None = None) -> GoScore:
        """Score the current board, with the dead stones removed.

        The dead stones are the groups on the points in `dead`. By default they are the marked ones.
        """
        return self.position.score(dead)

    def suggest_dead(self) -> tuple[str, ...]:
        """Return the coords of the stones that are probably dead, judged by playouts.

        The same position always gets the same answer.
        """
        from plyboard.go.bot.marks import suggest_dead

        state = state_of(self.position)
        return state.layout.coords(suggest_dead(state))

    def suggest_seki(self, dead: Iterable[str] | None = None) -> tuple[str, ...]:
        """Return one coord for each eye in seki that is not marked yet, to pass to `toggle_seki`.

        The groups on the points in `dead` count as dead. The default is `suggest_dead()`. The
        result is empty except under Japanese rules.
        """
        from plyboard.go.bot.marks import suggest_seki

        state = state_of(self.position)
        layout, marked = state.layout, marks_of(state).seki
        points = layout.point_set("dead", self.suggest_dead() if dead is None else dead)
        dead_groups = groups_on(state, points)
        seki = suggest_seki(state, dead_groups)
        eyes = (space & seki for space in layout.regions(seki | dead_groups))
        return tuple(layout.coords(eye)[0] for eye in eyes if eye and not eye & marked)

    def toggle_dead(self, point: str, player: str | None = None) -> Ply[GoPosition] | None:
        """In the scoring phase, mark the group on a point as dead, or as alive again.

        On an empty point, it does nothing and returns `None`.
        """
        actions.require_scoring(state_of(self.position))
        if self.position.piece_at(point) is None:
            return None
        return self.act(Action(actions.TOGGLE_DEAD, player, (self.from_square(point),)))

    def mark_dead(self, points: Iterable[str], player: str | None = None) -> Ply[GoPosition]:
        """In the scoring phase, mark the groups on these points dead, and all others alive."""
        layout = state_of(self.position).layout
        coords = layout.coords(layout.point_set("dead", points))
        return self.act(Action(actions.MARK_DEAD, player, coords))

    def toggle_seki(self, point: str, player: str | None = None) -> Ply[GoPosition]:
        """In the scoring phase under Japanese rules, mark an eye as in seki, or unmark it.

        A marked eye is nobody's territory.
        """
        return self.act(Action(actions.TOGGLE_SEKI, player, (self.from_square(point),)))

    def set_up(self, stones: Mapping[str, str | None]) -> Ply[GoPosition]:
        """Add or remove stones without capturing. `stones` maps points to a colour or to `None`."""
        state = state_of(self.position)
        black, white = stones_of(state, BLACK), stones_of(state, WHITE)
        black, white = read_setup(state.layout, stones, black, white)
        return self.act(actions.set_up_action(state.layout, black, white))

    def set_turn(self, player: str) -> Ply[GoPosition]:
        """Make it a player's turn, so that one colour can play twice. It ends any scoring phase."""
        return self.act(Action(actions.SET_TURN, None, (player,)))

    def sgf(self, **tags: str) -> str:
        """The game in SGF, with tags such as `PB="Ada"`."""
        from plyboard.records.exporting import export

        return export(self, "sgf", tags)

    def svg(self, **look: Unpack[GoLook]) -> str:
        """A picture. `numbers=True` numbers the stones, and `crop` shows a part of the board."""
        moves = list(filter(None, map(history.stone_or_pass, self._timeline.plies)))
        last_stone = moves[-1].target if moves else None
        look.setdefault("last_move", [last_stone] if last_stone else [])
        if look.get("numbers") is True:
            look["numbers"] = {
                move.target: number for number, move in enumerate(moves, 1) if move.target
            }
        return self.position.svg(**look)

    if TYPE_CHECKING:  # The inherited method hands all of its keywords to `svg`.

        def png(self, **look: Unpack[GoLook]) -> bytes: ...

    def best_move(
        self,
        level: Level = "strong",
        *,
        seconds: float | None = None,
        depth: int | None = None,
        seed: Seed | None = None,
    ) -> GoMove | None:
        """The computer's choice. While scoring, every level judges the marks by the same count."""
        if level == "random" and self.status().state == "scoring":
            level = "easy"  # `Game` would toss a coin between `accept` and `resume`.
        return super().best_move(level, seconds=seconds, depth=depth, seed=seed)

    def _find_lines(self, moves: Sequence[GoMove], effort: Effort) -> Findings:
        from plyboard.go.bot.choice import Past, search

        timeline, state = self._timeline, state_of(self.position)
        offered_points = playable_points(state) & sum(move.bit for move in moves)
        past = Past(
            last_move=timeline.latest.move if timeline.latest else None,
            repeating_points=superko.repeating_points(
                timeline, "positional", offered_points, state.in_atari
            ),
            disputes=history.disputes(timeline.plies, self.turn),
            has_marks=any(marks_of(state)) or bool(history.markers(timeline.plies)),
        )
        return search(state, moves, past, effort)

    def __str__(self) -> str:
        state, status = state_of(self.position), self.status()
        if status.is_over:
            standing = str(status)
        else:
            standing = f"{self.turn} to {'accept or resume' if state.scoring else 'play'}"
        if state.scoring and not self._timeline.verdict:
            standing = f"{self.score()}: {standing}"
        by_black, by_white = state.captures
        return f"{self.position}\ncaptures: black (X) {by_black}, white (O) {by_white}\n{standing}"

    def _computer_action(self) -> Action | None:
        """The suggested marks: if nobody has marked yet, or once to put unfair marks right."""
        if self.status().state != "scoring":
            return None
        from plyboard.go.bot.marks import is_fair, suggest_marks

        state, markers = state_of(self.position), history.markers(self._timeline.plies)
        if self.turn in markers or marks_of(state) == suggest_marks(state):
            return None
        if markers and is_fair(state):
            return None
        return Action(_SUGGEST_DEAD, self.turn)

    def _mark_as_suggested(self, player: str | None) -> Ply[GoPosition]:
        """Replace all marks by the suggested ones, and return the ply that marks the dead."""
        from plyboard.go.bot.marks import suggest_seki

        actions.require_scoring(state_of(self.position))
        ply = self.mark_dead(self.suggest_dead(), player)
        state = state_of(self.position)
        scoring = actions.require_scoring(state)
        for point in seki_toggles(state, scoring, suggest_seki(state, scoring.dead)):
            self.toggle_seki(state.layout.coords(point)[0], player)
        return ply
