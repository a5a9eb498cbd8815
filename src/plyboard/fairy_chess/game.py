"""`FairyChessGame`: the endings that need the history, and what four-player chess shares of it."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, Unpack

from plyboard.errors import OptionError
from plyboard.fairy_chess.engine.declaration import DECLARE, may_declare
from plyboard.fairy_chess.engine.endings import lost_by, won_by
from plyboard.fairy_chess.engine.making import spoils
from plyboard.fairy_chess.engine.material import cannot_win, is_dead_draw
from plyboard.fairy_chess.engine.move import FairyChessMove
from plyboard.fairy_chess.engine.referee import REFEREE
from plyboard.fairy_chess.engine.repetition import LOSSES_BY_REPETITION, ending_by_repetition
from plyboard.fairy_chess.engine.state import State
from plyboard.fairy_chess.notation import fen
from plyboard.fairy_chess.position.base import BasePosition
from plyboard.fairy_chess.position.fairy import FairyChessPosition, in_notation
from plyboard.fairy_chess.position.variant import (
    Variant,
    is_built_in,
    read_variant,
    start_fen_of,
    start_of,
)
from plyboard.fairy_chess.variants.built_in import VARIANTS
from plyboard.game import Ply
from plyboard.game.game import take_action
from plyboard.game.library import LibraryGame
from plyboard.game.options import DrawRules, read_draw_rules, start_position
from plyboard.game.refusals import out_of_turn
from plyboard.game.verdicts import chess_verdict
from plyboard.rules import Action, Status
from plyboard.rules.library import state_of

if TYPE_CHECKING:
    from plyboard.drawing import Look
    from plyboard.search import Effort
    from plyboard.search.findings import Findings

P_co = TypeVar("P_co", bound=BasePosition[Any], covariant=True)

_FIFTY_MOVES = 100  # In plies.
_RECENT_PLIES = 100  # The computer knows when it would repeat a position of the last so many.


class BaseGame(LibraryGame[P_co]):
    """The conveniences of any game on the fairy engine."""

    @property
    def captures(self) -> Mapping[str, tuple[str, ...]]:
        """The names of the pieces that each player has taken, in order."""
        taken: dict[str, list[str]] = {player: [] for player in self.players}
        for ply in self.history:
            if ply.move:
                men = spoils(state_of(ply.before), ply.move)
                taken[ply.before.turn] += [man.piece.name for man in men]
        return {player: tuple(names) for player, names in taken.items()}

    def fen(self) -> str:
        """The position's text."""
        return self.position.to_text()

    def is_check(self, player: str | None = None) -> bool:
        """Whether a player is in check. The default is the player to move."""
        return self.position.is_check(player)


class FairyChessGame(BaseGame[FairyChessPosition]):
    """A game of a built-in variant, or of your own `Variant`, which its saves then include.

    - `start` is a position or a FEN.
    - `draw_rules` is `False` for none, or a mapping with any of the keys `repetition`,
      `half_moves`, `insufficient_material` and `counting`. The defaults depend on the variant.
    - `notation` can be `usi` or `japanese` in shogi, and `wxf`, `chinese` or `iccs` in xiangqi.

    >>> game = FairyChessGame(variant="shogi")
    >>> [game.play(move).text for move in ("c3c4", "g7g6", "b2h8+", "g9h8", "B@e5")]
    ['Pc4', 'Pg6', 'Bxh8+', 'Sxh8', 'B@e5']
    """

    name = "fairy_chess"
    variants = VARIANTS
    picture_options: ClassVar = {"pieces": ("symbols", "letters")}
    _saved_if_set = ("notation",)

    def __init__(
        self,
        *,
        variant: str | Variant | Mapping[str, Any] | None = None,
        start: FairyChessPosition | str | None = None,
        draw_rules: DrawRules = None,
        notation: str | None = None,
    ) -> None:
        if notation is None and isinstance(start, FairyChessPosition):
            notation = state_of(start).tables.notation
        if variant is None:
            variant = start.variant if isinstance(start, FairyChessPosition) else VARIANTS[0]
        chosen = read_variant(variant)
        has_usual_start = start == start_fen_of(chosen) if isinstance(start, str) else start is None
        if has_usual_start:
            start = FairyChessPosition(start_of(chosen))
        from_text = partial(FairyChessPosition.from_text, variant=chosen, notation=notation)
        position = start_position(start, FairyChessPosition, from_text)
        if position.variant != chosen:
            raise OptionError(f"the start is a position of {position.variant!r}, not of {chosen!r}")
        defaults = {
            "repetition": chosen.repetition or False,
            "half_moves": chosen.half_moves or False,
            "insufficient_material": chosen.goal != "capture",
            "counting": "counting" in chosen.rules,
        }
        self._draw_rules = read_draw_rules(
            draw_rules, defaults, ("insufficient_material", "counting")
        )
        position = in_notation(position, notation)
        super().__init__(
            position,
            variant=chosen.name if is_built_in(chosen) else chosen.to_dict(),
            start=start_fen_of(chosen) if has_usual_start else _saved_text(position),
            draw_rules=self._draw_rules,
            **({} if notation is None else {"notation": notation}),
        )

    def pgn(self, **tags: str) -> str:
        """The game in PGN's export format, with tags such as `White="Ada"`."""
        from plyboard.records.exporting import export

        return export(self, "pgn", tags)

    def history_status(self) -> Status | None:
        state, rules = state_of(self.position), self._draw_rules
        clock, most_half_moves = state.halfmove_clock, rules["half_moves"]
        if rules["counting"] and state.count_limit and clock > state.count_limit:
            return Status("draw", (), "counting")
        if most_half_moves and clock >= most_half_moves:
            reason = "fifty-move" if most_half_moves == _FIFTY_MOVES else "move-count"
            return Status("draw", (), reason)
        if rules["insufficient_material"] and is_dead_draw(state):
            return Status("draw", (), "insufficient-material")
        if rules["repetition"] and self.repetitions() >= rules["repetition"]:
            return ending_by_repetition(*self._since_first_occurrence())
        return None

    def act(self, action: Action | Mapping[str, Any]) -> Ply[FairyChessPosition]:
        return take_action(self, action, _verdict)

    def svg(self, *, pieces: str = "symbols", **look: Unpack[Look]) -> str:
        """Return an SVG with the last move marked. `pieces="letters"` draws letters, not kanji."""
        # `Game.svg` hands all of its keywords to the position, though its type names only `Look`.
        return super().svg(pieces=pieces, **look)  # type: ignore[call-arg]

    if TYPE_CHECKING:  # The inherited method hands all of its keywords to `svg`.

        def png(self, *, pieces: str = "symbols", **look: Unpack[Look]) -> bytes: ...

    def _find_lines(self, moves: Sequence[FairyChessMove], effort: Effort) -> Findings:
        from plyboard.fairy_chess.bot.search import Search

        earlier = {ply.before.key for ply in self.history[-_RECENT_PLIES:]}
        decided = self._wins_by_repetition(moves, earlier)
        return Search(state_of(self.position), REFEREE, effort, earlier, decided).search(moves)

    def _wins_by_repetition(
        self, moves: Sequence[FairyChessMove], earlier: Collection[Hashable]
    ) -> dict[Hashable, Status]:
        """By the key of the position that it repeats, how a move would give someone the game."""
        if state_of(self.position).tables.rules.isdisjoint(LOSSES_BY_REPETITION):
            return {}
        decided = {}
        for move in moves:
            if (key := self.position.after(move).key) in earlier:
                trial = self.copy()
                trial.play(move)
                if trial.status().winners:
                    decided[key] = trial.status()
        return decided

    def _computer_action(self) -> Action | None:
        can_declare = not self.status().is_over and may_declare(state_of(self.position))
        return Action(DECLARE, self.turn) if can_declare else None

    def _since_first_occurrence(self) -> tuple[list[State], list[FairyChessMove]]:
        """The moves from that which first brought the present state about, with their states."""
        plies = self.history
        first = [ply.before.key for ply in plies].index(self.position.key)
        cycle = plies[max(first - 1, 0) :]
        states = [state_of(ply.before) for ply in cycle if ply.move]
        return [*states, state_of(self.position)], [ply.move for ply in cycle if ply.move]


def _saved_text(start: FairyChessPosition) -> str:
    """Our FEN, unless it cannot tell that an SFEN's plies are numbered from a move of gote."""
    state = state_of(start)
    return start.to_text() if state.ply_offset else fen.write(state)


def _verdict(position: FairyChessPosition, action: Action) -> Status:
    """The ending that an action brings."""
    state = state_of(position)
    if action.name != DECLARE or action.args or "declaration" not in state.tables.rules:
        return chess_verdict(position, action, partial(cannot_win, state))
    if action.player != position.turn:
        raise out_of_turn(action.player, position)
    if may_declare(state):
        return won_by(state, state.seat, "declaration")
    return lost_by(state, state.seat, "false-declaration")
