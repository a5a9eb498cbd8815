"""`CheckersGame`: the draw rules, which need the history, and some conveniences."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from itertools import pairwise
from random import Random
from typing import TYPE_CHECKING, Any, Unpack

from plyboard.checkers import draws, tactics
from plyboard.checkers.move import CheckersMove
from plyboard.checkers.position import SET_UP, CheckersPosition, opening
from plyboard.checkers.squares import Layout, layout_of
from plyboard.checkers.variants import VARIANTS
from plyboard.core.checks import brief
from plyboard.errors import IllegalMoveError, OptionError
from plyboard.game import Ply
from plyboard.game.library import LibraryGame
from plyboard.game.options import DrawRules, read_draw_rules, start_position
from plyboard.game.saves import as_action
from plyboard.rules import Action, RandomSource, Status
from plyboard.rules.randomness import Seed

if TYPE_CHECKING:
    from plyboard.drawing import Look
    from plyboard.search import Effort

MAX_SET_UPS = 20
"""The most times that the position of one game may be replaced."""

_ONE_PIECE_EACH = Status("draw", (), "one-piece-each")
_REPETITION = Status("draw", (), "repetition")
_KING_MOVES = Status("draw", (), "king-moves")
_LONE_KING = Status("draw", (), "lone-king")
_ENDGAME_LIMIT = Status("draw", (), "endgame-limit")


class CheckersGame(LibraryGame[CheckersPosition]):
    """A game of International, Turkish, American, Russian or Brazilian checkers.

    `start` is a position or a PDN FEN, and `size` gives the variant another board. `draw_rules`
    is `False`, or a mapping of `repetition`, `king_moves`, `lone_king`, `one_piece_each` and
    `endgame_limits`.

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
        kind = position._side.layout.variant
        rules = read_draw_rules(draw_rules, {**draws.DRAW_RULES, **kind.draw_rules}, draws.SWITCHES)
        self._most_repetitions = rules["repetition"]
        self._most_king_moves = rules["king_moves"]
        self._limits_lone_king = rules["lone_king"]
        self._draws_one_each = rules["one_piece_each"]
        self._limits_endgames = rules["endgame_limits"]
        self._men_go_back = not kind.diagonal  # Men that step sideways can repeat a position.
        self._men_can_draw = self._men_go_back or self._draws_one_each
        # A position comes again after four plies at the soonest.
        spans = (4 * self._most_repetitions - 4, self._most_king_moves)
        self._fewest_idle = min((span for span in spans if span > 0), default=0)
        # Each ply that has been looked at, with how many king moves in a row it ends.
        self._king_moves: list[tuple[Ply[CheckersPosition], int]] = []
        super().__init__(
            position, variant=kind.name, size=position.size, start=fen, draw_rules=rules
        )

    def status(self) -> Status:
        # One piece each is a draw even if the mover is blocked, so the history is asked first.
        status = self._timeline.status
        if status is None:
            position, status = self._timeline.position, self._timeline.verdict
            if status is None and (position._kings or self._men_can_draw):
                status = self.history_status()
            status = self._timeline.status = status or position.status()
        return status

    def history_status(self) -> Status | None:
        position = self._timeline.position
        if self._draws_one_each and position._us.bit_count() == 1 == position._them.bit_count():
            return _ONE_PIECE_EACH
        if not (position._kings or self._men_go_back):
            return None
        draw = self._slow_draw()
        return draw if draw and position.legal_moves() else None

    def act(self, action: Action | Mapping[str, Any]) -> Ply[CheckersPosition]:
        is_set_up = as_action(action).name == SET_UP
        if is_set_up and sum(not ply.move for ply in self._timeline.plies) >= MAX_SET_UPS:
            raise IllegalMoveError(f"a game has at most {MAX_SET_UPS} set-ups", "too-many-set-ups")
        return super().act(action)

    @property
    def captures(self) -> Mapping[str, tuple[str, ...]]:
        """The names of the pieces that each player has taken, in order."""
        made = [ply.details for ply in self._timeline.plies if ply.move and ply.move._taken]
        return {
            who: tuple(name for each in made if each.player == who for name in each.captured_pieces)
            for who in self.players
        }

    def fen(self) -> str:
        """The position's PDN FEN."""
        return self._timeline.position.to_text()

    def auto_play(
        self,
        player: str | None = None,
        *,
        on_select: Callable[[str], object] | None = None,
        on_move: Callable[[str, str], object] | None = None,
        seed: Seed | None = None,
    ) -> CheckersMove | None:
        """Choose a move by rules of thumb and spell it out to a front end, without playing it.

        `on_select` gets the piece's coord, then `on_move` the two ends of each step or jump.
        `player` defaults to the one to move. With no move, nothing is called.
        """
        for name, callback in (("on_select", on_select), ("on_move", on_move)):
            if callback is not None and not callable(callback):
                raise OptionError(f"{name} must be a function, not {brief(callback)}")
        position = self._timeline.position.with_turn(self.turn if player is None else player)
        random = Random(RandomSource(seed).state)
        move = None if self.status().is_over else tactics.quick_choice(position, random)
        if move and on_select:
            on_select(move.origin)
        if move and on_move:
            for start, end in pairwise(position.coords(move)):
                on_move(start, end)
        return move

    def svg(self, **look: Unpack[Look]) -> str:
        """A picture that marks the last move, and shows faintly the pieces that it took."""
        from plyboard.checkers.drawing import draw

        ply = self.last_ply
        return draw(self._timeline.position, look, ply if ply and ply.move else None)

    def movetext(self) -> str:
        """The moves so far on one line, as in `1. 32-28 19-23 2. 28x19`."""
        from plyboard.records.exporting import movetext

        return movetext(self, "pdn")

    def pdn(self, **tags: str) -> str:
        """The game in PDN, with tags such as `White="Ada"`."""
        from plyboard.records.exporting import export

        return export(self, "pdn", tags)

    def _slow_draw(self) -> Status | None:
        """The draw that comes of making no progress, if one has."""
        position, plies = self._timeline.position, self._timeline.plies
        if self._may_be_idle(self._fewest_idle):
            if self._most_repetitions and self.repetitions() >= self._most_repetitions:
                return _REPETITION
            if self._count_king_moves() >= self._most_king_moves > 0:
                return _KING_MOVES
        if position._us & position._kings and position._them & position._kings:
            if self._limits_lone_king and draws.has_run_out(draws.lone_king, plies):
                return _LONE_KING
            if self._limits_endgames and draws.is_past_endgame_limit(plies):
                return _ENDGAME_LIMIT
        return None

    def _may_be_idle(self, count: int) -> bool:
        """False where a glance shows that the last plies made progress that cannot be undone."""
        if not 0 < count <= len(self._timeline.plies):
            return False
        then, now = self._timeline.plies[-count].before, self._timeline.position
        if self._men_go_back:
            return (then._us | then._them).bit_count() == (now._us | now._them).bit_count()
        return then._us ^ then._them ^ then._kings == now._us ^ now._them ^ now._kings

    def _count_king_moves(self) -> int:
        counted, plies = self._king_moves, self._timeline.plies
        del counted[len(plies) :]
        while counted and counted[-1][0] is not plies[len(counted) - 1]:
            counted.pop()
        count = counted[-1][1] if counted else 0
        for ply in plies[len(counted) :]:
            is_idle = ply.move and not ply.move._taken and ply.move._from & ply.before._kings
            count = count + 1 if is_idle else 0
            counted.append((ply, count))
        return count

    def think(self, moves: Sequence[CheckersMove], effort: Effort) -> CheckersMove:
        from plyboard.checkers.bot import Search

        earlier = [ply.before for ply in self._timeline.plies] if self._most_repetitions else []
        return Search(self._timeline.position, effort, earlier, bool(self._draws_one_each)).best(
            moves
        )


def _start(variant: str | None, size: int | None, start: object) -> tuple[CheckersPosition, str]:
    if isinstance(start, CheckersPosition):
        variant = start.variant if variant is None else variant
        size = start.size if size is None else size
    layout = layout_of(CheckersGame.variants[0] if variant is None else variant, size)
    if start is None:
        return _opening(layout)
    from_text = partial(CheckersPosition.from_text, variant=layout.variant.name, size=size)
    position = start_position(start, CheckersPosition, from_text)
    if position._side.layout is not layout:
        raise OptionError(
            f"the start is {position.variant} of size {position.size}, "
            f"not {layout.variant.name} of size {layout.size}"
        )
    position.legal_moves()  # A position past the limits on captures is refused here, not later.
    return position, position.to_text()


@lru_cache
def _opening(layout: Layout) -> tuple[CheckersPosition, str]:
    return (position := opening(layout)), position.to_text()
