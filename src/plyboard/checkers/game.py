"""`CheckersGame`: the draw rules, which need the history, and some conveniences."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from itertools import pairwise
from random import Random
from typing import TYPE_CHECKING, Any, Unpack

from plyboard.checkers.engine import endings
from plyboard.checkers.engine.generation import generate
from plyboard.checkers.engine.move import CheckersMove
from plyboard.checkers.engine.squares import Layout, layout_of
from plyboard.checkers.engine.state import State, opening
from plyboard.checkers.position import SET_UP, CheckersPosition
from plyboard.checkers.variants import DRAW_RULES, DRAW_SWITCHES, VARIANTS
from plyboard.core import checks
from plyboard.errors import IllegalMoveError, OptionError
from plyboard.game import Ply
from plyboard.game.library import LibraryGame
from plyboard.game.options import DrawRules, read_draw_rules, start_position
from plyboard.game.saves import as_action
from plyboard.rules import Action, RandomSource, Status
from plyboard.rules.library import state_of
from plyboard.rules.randomness import Seed
from plyboard.rules.status import PLAYING

if TYPE_CHECKING:
    from plyboard.drawing import Look
    from plyboard.search import Effort
    from plyboard.search.findings import Findings

Plies = Sequence[Ply[CheckersPosition]]

MAX_SET_UPS = 20
"""The most times that a new position may be set up during one game."""

_SHORTEST_CYCLE = 4  # A position comes again after this many plies at the soonest.
_ONE_PIECE_EACH = Status("draw", (), "one-piece-each")
_REPETITION = Status("draw", (), "repetition")
_KING_MOVES = Status("draw", (), "king-moves")
_LONE_KING = Status("draw", (), "lone-king")
_ENDGAME_LIMIT = Status("draw", (), "endgame-limit")


class CheckersGame(LibraryGame[CheckersPosition]):
    """A game of International, Turkish, American, Russian, Brazilian or Canadian checkers.

    - `size` plays the variant on a board of another size.
    - `start` is a position or a PDN FEN.
    - `draw_rules` is `False` for none, or a mapping with any of the keys `repetition`,
      `king_moves`, `lone_king`, `one_piece_each` and `endgame_limits`.

    >>> game = CheckersGame()
    >>> for move in "32-28 19-23 28x19 14x23".split():
    ...     ply = game.play(move)
    >>> game.captures
    {'white': ('man',), 'black': ('man',)}
    """

    name = "checkers"
    variants = tuple(VARIANTS)

    def __init__(
        self,
        *,
        variant: str | None = None,
        size: int | None = None,
        start: CheckersPosition | str | None = None,
        draw_rules: DrawRules = None,
    ) -> None:
        position, fen = _start(variant, size, start)
        kind = VARIANTS[position.variant]
        rules = read_draw_rules(draw_rules, {**DRAW_RULES, **kind.draw_rules}, DRAW_SWITCHES)
        self._most_repetitions = rules["repetition"]
        self._most_king_moves = rules["king_moves"]
        self._limits_lone_king = rules["lone_king"]
        self._draws_one_each = bool(rules["one_piece_each"])
        self._limits_endgames = rules["endgame_limits"]
        self._men_can_return = not kind.diagonal  # Men that step sideways can repeat a position.
        self._can_draw_without_kings = self._men_can_return or self._draws_one_each
        # Until the shorter of these spans has passed with no progress, neither rule can apply.
        spans = _SHORTEST_CYCLE * (self._most_repetitions - 1), self._most_king_moves
        self._fewest_idle_plies = min((span for span in spans if span > 0), default=0)
        super().__init__(
            position, variant=kind.name, size=position.size, start=fen, draw_rules=rules
        )

    def status(self) -> Status:
        # One piece each is a draw even if the mover is blocked, so the history is asked first.
        timeline = self._timeline
        status = timeline.status
        if status is None:
            # This runs at every ply, so it does without `state_of` and `position.status`.
            state, status = timeline.position._state, timeline.verdict  # noqa: SLF001
            if status is None and (state.kings or self._can_draw_without_kings):
                status = self.history_status()
            if status is None:
                moves = state.moves
                if moves is None:
                    moves = state.moves = generate(state)
                status = PLAYING if moves else timeline.position.status()
            timeline.status = status
        return status

    def history_status(self) -> Status | None:
        position = self._timeline.position
        state = state_of(position)
        if self._draws_one_each and endings.has_one_piece_each(state):
            return _ONE_PIECE_EACH
        if not (state.kings or self._men_can_return):
            return None
        draw = self._draw_for_no_progress(state)
        return draw if draw and position.legal_moves() else None

    def act(self, action: Action | Mapping[str, Any]) -> Ply[CheckersPosition]:
        is_set_up = as_action(action).name == SET_UP
        if is_set_up and sum(not ply.move for ply in self._timeline.plies) >= MAX_SET_UPS:
            raise IllegalMoveError(f"a game has at most {MAX_SET_UPS} set-ups", "too-many-set-ups")
        return super().act(action)

    @property
    def captures(self) -> Mapping[str, tuple[str, ...]]:
        """The names of the pieces that each player has taken, in order."""
        taken: dict[str, list[str]] = {player: [] for player in self.players}
        for ply in self._timeline.plies:
            if ply.move and ply.move.taken:
                taken[ply.before.turn] += ply.before.describe(ply.move).captured_pieces
        return {player: tuple(names) for player, names in taken.items()}

    def fen(self) -> str:
        """The position's PDN FEN."""
        return self.position.to_text()

    def auto_play(
        self,
        player: str | None = None,
        *,
        on_select: Callable[[str], object] | None = None,
        on_move: Callable[[str, str], object] | None = None,
        seed: Seed | None = None,
    ) -> CheckersMove | None:
        """Choose a move by simple heuristics, and report it to callbacks. The move is not played.

        `on_select` is called with the piece's coord. Then `on_move` is called with the start and
        the end of each step or jump. `player` defaults to the player to move.

        Returns the move. If there is no move, it returns `None` and calls nothing.
        """
        from plyboard.checkers.bot.quick import quick_choice

        for name, callback in (("on_select", on_select), ("on_move", on_move)):
            if callback is not None:
                checks.function(name, callback)
        position = self.position.with_turn(self.turn if player is None else player)
        random = Random(RandomSource(seed).state)
        move = None if self.status().is_over else quick_choice(state_of(position), random)
        if move and on_select:
            on_select(move.origin)
        if move and on_move:
            for start, end in pairwise(position.coords(move)):
                on_move(start, end)
        return move

    def svg(self, **look: Unpack[Look]) -> str:
        """A picture that marks the last move, and shows faintly the pieces that it took."""
        from plyboard.checkers.drawing import draw_after

        ply = self.last_ply
        if ply is None or ply.move is None or "last_move" in look:
            return self.position.svg(**look)
        return draw_after(state_of(ply.before), ply.move, state_of(ply.after), look)

    def movetext(self) -> str:
        """The moves so far on one line, as in `1. 32-28 19-23 2. 28x19`."""
        from plyboard.records.exporting import movetext

        return movetext(self, "pdn")

    def pdn(self, **tags: str) -> str:
        """The game in PDN, with tags such as `White="Ada"`."""
        from plyboard.records.exporting import export

        return export(self, "pdn", tags)

    def _find_lines(self, moves: Sequence[CheckersMove], effort: Effort) -> Findings:
        from plyboard.checkers.bot.search import search

        earlier = [state_of(ply.before) for ply in self.history] if self._most_repetitions else []
        root = state_of(self.position)
        return search(root, moves, effort, earlier, draws_one_each=self._draws_one_each)

    def _draw_for_no_progress(self, state: State) -> Status | None:
        """The draw that comes of making no progress up to the present state, if one has."""
        plies = self._timeline.plies
        if self._may_be_idle(state):
            if self._most_repetitions and self.repetitions() >= self._most_repetitions:
                return _REPETITION
            # The start may be a position from another game, whose king moves do not count here.
            king_moves = min(state.king_moves, len(plies))
            if self._most_king_moves and king_moves >= self._most_king_moves:
                return _KING_MOVES
        if endings.both_have_kings(state):
            if self._limits_lone_king and _has_run_out(endings.lone_king_limit, state, plies):
                return _LONE_KING
            if self._limits_endgames and _is_past_endgame_limit(state, plies):
                return _ENDGAME_LIMIT
        return None

    def _may_be_idle(self, now: State) -> bool:
        """False where one earlier state shows that the last plies made lasting progress."""
        plies, count = self._timeline.plies, self._fewest_idle_plies
        if not 0 < count <= len(plies):
            return False
        then = state_of(plies[-count].before)
        if self._men_can_return:
            return then.occupied.bit_count() == now.occupied.bit_count()
        men_then = (then.us | then.them) ^ then.kings
        men_now = (now.us | now.them) ^ now.kings
        return men_then == men_now


def _has_run_out(limit_of: endings.Limit, now: State, plies: Plies) -> bool:
    """Whether as many plies as an ending allows were played in it, with no capture."""
    limit = limit_of(now)
    if not 0 < limit <= len(plies):
        return False
    if limit_of(state_of(plies[-limit].before)) != limit:  # This settles nearly every case at once.
        return False
    return all(
        ply.move and not ply.move.taken and limit_of(state_of(ply.before)) for ply in plies[-limit:]
    )


def _is_past_endgame_limit(now: State, plies: Plies) -> bool:
    """Whether one of the endings of the Russian and Brazilian federations has run out."""
    lone_king = endings.two_pieces_limit, endings.three_kings_limit, endings.long_diagonal_limit
    if any(_has_run_out(limit_of, now, plies) for limit_of in lone_king):
        return True
    if not _has_run_out(endings.few_pieces_limit, now, plies):
        return False
    # This count is also restarted by a crowning.
    then = state_of(plies[-endings.few_pieces_limit(now)].before)
    return then.kings.bit_count() == now.kings.bit_count()


def _start(variant: str | None, size: int | None, start: object) -> tuple[CheckersPosition, str]:
    """The first position that the options describe, and its FEN."""
    if isinstance(start, CheckersPosition):
        variant = start.variant if variant is None else variant
        size = start.size if size is None else size
    layout = layout_of(CheckersGame.variants[0] if variant is None else variant, size)
    if start is None:
        return _opening(layout)
    from_text = partial(CheckersPosition.from_text, variant=layout.variant.name, size=size)
    position = start_position(start, CheckersPosition, from_text)
    if state_of(position).layout is not layout:
        raise OptionError(
            f"the start is {position.variant} of size {position.size}, "
            f"not {layout.variant.name} of size {layout.size}"
        )
    position.legal_moves()  # A position past the limits on captures is refused here, not later.
    return position, position.to_text()


@lru_cache
def _opening(layout: Layout) -> tuple[CheckersPosition, str]:
    position = CheckersPosition(opening(layout))
    return position, position.to_text()
