"""`FairyChessGame`: the endings that need the history, and what four-player chess shares of it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar, Unpack

from plyboard.errors import OptionError
from plyboard.fairy_chess import moves
from plyboard.fairy_chess.base import BasePosition
from plyboard.fairy_chess.definition import Variant
from plyboard.fairy_chess.move import FairyChessMove
from plyboard.fairy_chess.position import FairyChessPosition
from plyboard.fairy_chess.variants import VARIANTS, is_built_in, read_variant
from plyboard.game.library import LibraryGame
from plyboard.game.options import DrawRules, read_draw_rules, start_position
from plyboard.rules import Status

if TYPE_CHECKING:
    from plyboard.drawing import Look
    from plyboard.search import Effort

P_co = TypeVar("P_co", bound=BasePosition, covariant=True)


class BaseGame(LibraryGame[P_co]):
    """The conveniences and the computer player of any game on the fairy engine."""

    @property
    def captures(self) -> Mapping[str, tuple[str, ...]]:
        """The names of the pieces that each player has taken, in order."""
        men = self._timeline.position._tables.men
        taken: dict[str, list[str]] = {player: [] for player in self.players}
        for ply in self._timeline.plies:
            codes = moves.victims(ply.before, ply.move) if ply.move else ()
            taken[ply.before.turn] += [men[code].piece.name for code in codes]
        return {player: tuple(names) for player, names in taken.items()}

    def fen(self) -> str:
        """The position's text."""
        return self._timeline.position.to_text()

    def is_check(self, player: str | None = None) -> bool:
        """Whether a player is in check; by default the one to move."""
        return self._timeline.position.is_check(player)

    def think(self, moves: Sequence[FairyChessMove], effort: Effort) -> FairyChessMove:
        from plyboard.fairy_chess.bot import Search

        earlier = {ply.before.key for ply in self._timeline.plies[-100:]}
        return Search(self._timeline.position, effort, earlier).best(moves)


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
    picture_options = {"pieces": ("symbols", "letters")}  # noqa: RUF012 (Game declares it)

    def __init__(
        self,
        *,
        variant: str | Variant | Mapping[str, Any] | None = None,
        start: FairyChessPosition | str | None = None,
        draw_rules: DrawRules = None,
    ) -> None:
        if variant is None:
            variant = start.variant if isinstance(start, FairyChessPosition) else VARIANTS[0]
        rules = read_variant(variant)
        from_text = partial(FairyChessPosition.from_text, variant=rules)
        given = start_position(
            rules.start if start is None else start, FairyChessPosition, from_text
        )
        if given.variant != rules:
            raise OptionError(f"the start is a position of {given.variant!r}, not of {rules!r}")
        defaults = {
            "repetition": rules.repetition or False,
            "half_moves": rules.half_moves or False,
            "insufficient_material": rules.goal == "checkmate",
            "counting": "counting" in rules.rules,
        }
        self._draw_rules = read_draw_rules(
            draw_rules, defaults, ("insufficient_material", "counting")
        )
        super().__init__(
            given,
            variant=rules.name if is_built_in(rules) else rules.to_dict(),
            start=given.to_text(),
            draw_rules=self._draw_rules,
        )

    def history_status(self) -> Status | None:
        position, rules = self._timeline.position, self._draw_rules
        tables, clock = position._tables, position.halfmove_clock
        if rules["counting"] and clock > position._tally > 0:
            return Status("draw", (), "counting")
        if clock >= rules["half_moves"] > 0:
            return Status("draw", (), "fifty-move" if rules["half_moves"] == 100 else "move-count")
        if rules["insufficient_material"] and not position._hands:
            men = map(tables.men.get, set(position._board))
            if all(man.piece.royal for man in men if man):
                return Status("draw", (), "insufficient-material")
        if rules["repetition"] and self.repetitions() >= rules["repetition"]:
            return self._repeated()
        return None

    def svg(self, *, pieces: str = "symbols", **look: Unpack[Look]) -> str:
        """A picture, with the last move marked. `pieces="letters"` puts letters for kanji."""
        return super().svg(pieces=pieces, **look)  # type: ignore[call-arg]

    def _repeated(self) -> Status:
        """The ending by repetition, which in some variants somebody loses."""
        position, rules = self._timeline.position, self._timeline.position._tables.rules
        if "perpetual-check-loses" in rules:
            first = next(
                n for n, ply in enumerate(self._timeline.plies) if ply.before.key == position.key
            )
            quiet = {
                ply.before._seat for ply in self._timeline.plies[first:] if not ply.after.is_check()
            }
            if len(quiet) == 1:
                return position._lost_by(1 - quiet.pop(), "perpetual-check")
        if "repetition-loses-first-player" in rules:
            return position._lost_by(0, "repetition")
        return Status("draw", (), "repetition")
