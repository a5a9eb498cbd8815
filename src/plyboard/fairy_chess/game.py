"""`FairyChessGame`: the endings that need the history, and what four-player chess shares of it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, Unpack

from plyboard.errors import OptionError
from plyboard.fairy_chess.engine.making import victims
from plyboard.fairy_chess.engine.move import FairyChessMove
from plyboard.fairy_chess.engine.referee import REFEREE, lost_by
from plyboard.fairy_chess.engine.state import cannot_mate, has_only_royals
from plyboard.fairy_chess.position.base import BasePosition
from plyboard.fairy_chess.position.fairy import FairyChessPosition
from plyboard.fairy_chess.position.variant import Variant, is_built_in, read_variant
from plyboard.fairy_chess.variants.built_in import VARIANTS
from plyboard.game import Ply
from plyboard.game.game import take_action
from plyboard.game.library import LibraryGame
from plyboard.game.options import DrawRules, read_draw_rules, start_position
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
                men = victims(state_of(ply.before), ply.move)
                taken[ply.before.turn] += [man.piece.name for man in men]
        return {player: tuple(names) for player, names in taken.items()}

    def fen(self) -> str:
        """The position's text."""
        return self.position.to_text()

    def is_check(self, player: str | None = None) -> bool:
        """Whether a player is in check; by default the one to move."""
        return self.position.is_check(player)


class FairyChessGame(BaseGame[FairyChessPosition]):
    """A game of a built-in variant, or of a `Variant` of your own, which is saved with it.

    `start` is a position or a FEN. `draw_rules` is `False`, or a mapping of `repetition`,
    `half_moves`, `insufficient_material` and `counting`, whose defaults are the variant's.

    >>> game = FairyChessGame(variant="shogi")
    >>> [game.play(move).text for move in ("c3c4", "g7g6", "b2h8+", "g9h8", "B@e5")]
    ['Pc4', 'Pg6', 'Bxh8+', 'Sxh8', 'B@e5']
    """

    name = "fairy_chess"
    variants = VARIANTS
    picture_options: ClassVar = {"pieces": ("symbols", "letters")}

    def __init__(
        self,
        *,
        variant: str | Variant | Mapping[str, Any] | None = None,
        start: FairyChessPosition | str | None = None,
        draw_rules: DrawRules = None,
    ) -> None:
        if variant is None:
            variant = start.variant if isinstance(start, FairyChessPosition) else VARIANTS[0]
        chosen = read_variant(variant)
        from_text = partial(FairyChessPosition.from_text, variant=chosen)
        position = start_position(
            chosen.start if start is None else start, FairyChessPosition, from_text
        )
        if position.variant != chosen:
            raise OptionError(f"the start is a position of {position.variant!r}, not of {chosen!r}")
        defaults = {
            "repetition": chosen.repetition or False,
            "half_moves": chosen.half_moves or False,
            "insufficient_material": chosen.goal == "checkmate",
            "counting": "counting" in chosen.rules,
        }
        self._draw_rules = read_draw_rules(
            draw_rules, defaults, ("insufficient_material", "counting")
        )
        super().__init__(
            position,
            variant=chosen.name if is_built_in(chosen) else chosen.to_dict(),
            start=position.to_text(),
            draw_rules=self._draw_rules,
        )

    def history_status(self) -> Status | None:
        state, rules = state_of(self.position), self._draw_rules
        clock, most_half_moves = state.halfmove_clock, rules["half_moves"]
        if rules["counting"] and state.count_limit and clock > state.count_limit:
            return Status("draw", (), "counting")
        if most_half_moves and clock >= most_half_moves:
            reason = "fifty-move" if most_half_moves == _FIFTY_MOVES else "move-count"
            return Status("draw", (), reason)
        if rules["insufficient_material"] and has_only_royals(state):
            return Status("draw", (), "insufficient-material")
        if rules["repetition"] and self.repetitions() >= rules["repetition"]:
            return self._ending_by_repetition()
        return None

    def act(self, action: Action | Mapping[str, Any]) -> Ply[FairyChessPosition]:
        lacks_material = partial(cannot_mate, state_of(self.position))
        return take_action(self, action, partial(chess_verdict, cannot_mate=lacks_material))

    def svg(self, *, pieces: str = "symbols", **look: Unpack[Look]) -> str:
        """A picture, with the last move marked. `pieces="letters"` puts letters for kanji."""
        # `Game.svg` hands all of its keywords to the position, though its type names only `Look`.
        return super().svg(pieces=pieces, **look)  # type: ignore[call-arg]

    def _find_lines(self, moves: Sequence[FairyChessMove], effort: Effort) -> Findings:
        from plyboard.fairy_chess.bot.search import Search

        earlier = {ply.before.key for ply in self.history[-_RECENT_PLIES:]}
        return Search(state_of(self.position), REFEREE, effort, earlier).search(moves)

    def _ending_by_repetition(self) -> Status:
        """A draw, unless the variant has a rule by which somebody loses."""
        state = state_of(self.position)
        if "perpetual-check-loses" in state.tables.rules:
            checker = self._perpetual_checker()
            if checker is not None:
                return lost_by(state, self.players.index(checker), "perpetual-check")
        if "repetition-loses-first-player" in state.tables.rules:
            return lost_by(state, 0, "repetition")
        return Status("draw", (), "repetition")

    def _perpetual_checker(self) -> str | None:
        """The player who alone has given check with every move since this position first stood."""
        plies = self.history
        first = [ply.before.key for ply in plies].index(self.position.key)
        made_a_quiet_move = {ply.before.turn for ply in plies[first:] if not ply.after.is_check()}
        checkers = [player for player in self.players if player not in made_a_quiet_move]
        return checkers[0] if len(checkers) == 1 else None
