"""`ChessGame`: the draw rules, which need the history, and some conveniences."""

from __future__ import annotations

import sys
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any

from plyboard.chess.move import ChessMove
from plyboard.chess.position import ChessPosition
from plyboard.chess.variants import DRAW_PRESETS, DRAW_RULES, USUAL_START, VARIANTS, start_fen
from plyboard.core import checks
from plyboard.errors import IllegalMoveError, OptionError
from plyboard.game import Ply
from plyboard.game.game import take_action
from plyboard.game.library import LibraryGame
from plyboard.game.options import DrawRules, read_draw_rules, start_position
from plyboard.game.verdicts import default_verdict
from plyboard.rules import Action, RandomSource, Status
from plyboard.rules.randomness import Seed

if TYPE_CHECKING:
    from plyboard.search import Effort

_CLAIM_DRAW = "claim-draw"
_SHORT_CLOCK = 100
_REPETITION = Status("draw", (), "repetition")
_FIFTY_MOVES = Status("draw", (), "fifty-move")
_NO_MATERIAL = Status("draw", (), "insufficient-material")


class ChessGame(LibraryGame[ChessPosition]):
    """A game of chess or Chess960.

    `start` is a position, a FEN, or a Chess960 number from 0 to 959; without one, Chess960 draws
    its start by `seed`. `draw_rules` is `"fide"`, `False`, or a mapping of `repetition`,
    `half_moves` and `insufficient_material`.

    >>> game = ChessGame()
    >>> for move in "f3 e5 g4 Qh4".split():
    ...     ply = game.play(move)
    >>> game.movetext(), game.status().winner
    ('1. f3 e5 2. g4 Qh4#', 'black')
    """

    name = "chess"
    variants = VARIANTS

    def __init__(
        self,
        *,
        variant: str | None = None,
        start: ChessPosition | str | int | None = None,
        seed: Seed | None = None,
        draw_rules: DrawRules = None,
    ) -> None:
        position, fen = _start(variant, start, seed)
        rules = read_draw_rules(draw_rules, DRAW_RULES, ("insufficient_material",), DRAW_PRESETS)
        self._most_repetitions = rules["repetition"]
        self._most_half_moves = rules["half_moves"]
        self._needs_material = rules["insufficient_material"]
        # Below this clock neither rule can hold: with null moves, a position recurs in two plies.
        spans = 2 * self._most_repetitions - 2, self._most_half_moves
        self._least_clock = min((span for span in spans if span > 0), default=sys.maxsize)
        super().__init__(position, variant=position.variant, start=fen, seed=seed, draw_rules=rules)

    def history_status(self) -> Status | None:
        position = self._timeline.position
        if position._pawns and position.halfmove_clock < self._least_clock:
            return None
        if not position._pawns and self._needs_material and position.has_insufficient_material():
            return _NO_MATERIAL
        clock = position.halfmove_clock
        if clock >= self._most_half_moves > 0:
            return _FIFTY_MOVES
        if not (most := self._most_repetitions) or clock < self._least_clock:
            return None
        if clock < _SHORT_CLOCK:
            # Seeing how often the men stood on these squares is quicker than counting keys.
            us, them, times = position._us, position._them, 1
            for ply in self._timeline.plies[-2 : -clock - 1 : -2]:
                if ply.before._us == us and ply.before._them == them:
                    times += 1
            if times < most:
                return None
        return _REPETITION if self.repetitions() >= most else None

    def can_claim_draw(self) -> bool:
        """Whether this position stands for the third time, or after fifty moves of no progress."""
        return not self.status().is_over and self._claimable() is not None

    def claim_draw(self, player: str | None = None) -> Ply[ChessPosition]:
        """End the game by a claim, if `can_claim_draw`."""
        return self.act(Action(_CLAIM_DRAW, self.turn if player is None else player))

    def actions(self, player: str) -> Sequence[Action]:
        claim = (Action(_CLAIM_DRAW, player),) if self.can_claim_draw() else ()
        return (*super().actions(player), *claim)

    @property
    def captures(self) -> Mapping[str, tuple[str, ...]]:
        """The names of the pieces that each player has taken, in order."""
        made = [
            ply.details for ply in self._timeline.plies if ply.move and not ply.after.halfmove_clock
        ]
        return {
            player: tuple(each.captured for each in made if each.captured and each.player == player)
            for player in self.players
        }

    def fen(self) -> str:
        """The position's FEN."""
        return self._timeline.position.to_text()

    def is_check(self, player: str | None = None) -> bool:
        """Whether a player is in check; by default the one to move."""
        return self._timeline.position.is_check(player)

    def movetext(self) -> str:
        """The moves so far on one line, as in `1. e4 e5 2. Nf3`."""
        from plyboard.records.exporting import movetext

        return movetext(self, "pgn")

    def pgn(self, **tags: str) -> str:
        """The game in PGN's export format, with tags such as `White="Ada"`."""
        from plyboard.records.exporting import export

        return export(self, "pgn", tags)

    def _claimable(self) -> Status | None:
        if self._timeline.position.halfmove_clock >= DRAW_RULES["half_moves"]:
            return _FIFTY_MOVES
        return _REPETITION if self.repetitions() >= DRAW_RULES["repetition"] else None

    def act(self, action: Action | Mapping[str, Any]) -> Ply[ChessPosition]:
        return take_action(self, action, self._verdict_of)

    def _verdict_of(self, position: ChessPosition, action: Action) -> Status:
        if action.name != _CLAIM_DRAW or action.args:
            return default_verdict(position, action)
        if status := self._claimable():
            return status
        message = "a draw can be claimed only on a third repetition or after fifty idle moves"
        raise IllegalMoveError(message, "no-claim")

    def think(self, moves: Sequence[ChessMove], effort: Effort) -> ChessMove:
        from plyboard.chess.bot import Search

        clock = self._timeline.position.halfmove_clock
        earlier = {
            ply.before.key
            for ply in self._timeline.plies[max(len(self._timeline.plies) - clock, 0) :]
        }
        return Search(effort, earlier).best(self._timeline.position, moves)


def _start(variant: str | None, start: object, seed: Seed | None) -> tuple[ChessPosition, str]:
    if variant is None:
        variant = start.variant if isinstance(start, ChessPosition) else "standard"
    checks.one_of("variant", variant, VARIANTS)
    if start is None:
        start = RandomSource(seed).randrange(960) if variant == "chess960" else USUAL_START
    if isinstance(start, int):
        if checks.whole_number("start", start, 0, 959) != USUAL_START and variant != "chess960":
            raise OptionError(f"the numbered start {start} needs variant='chess960'")
        return _numbered_start(start, variant)
    position = start_position(
        start, ChessPosition, partial(ChessPosition.from_text, variant=variant)
    )
    if position.variant != variant:
        raise OptionError(f"the start is a {position.variant} position, not a {variant} one")
    return position, position.to_text()


@lru_cache(maxsize=16)
def _numbered_start(number: int, variant: str) -> tuple[ChessPosition, str]:
    return ChessPosition.from_text(fen := start_fen(number), variant=variant), fen
