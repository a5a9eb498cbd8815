"""`ChessGame`: the draw rules, which need the history, and some conveniences."""

from __future__ import annotations

import sys
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from itertools import islice
from typing import TYPE_CHECKING, Any

from plyboard.chess.engine.move import ChessMove
from plyboard.chess.engine.state import has_insufficient_material, repetition_key
from plyboard.chess.position import ChessPosition, check_variant
from plyboard.chess.variants import DRAW_PRESETS, DRAW_RULES, USUAL_START, VARIANTS, start_fen
from plyboard.core import checks
from plyboard.errors import IllegalMoveError, OptionError
from plyboard.game import Ply
from plyboard.game.game import take_action
from plyboard.game.library import LibraryGame
from plyboard.game.options import DrawRules, read_draw_rules, start_position
from plyboard.game.verdicts import chess_verdict
from plyboard.rules import Action, RandomSource, Status
from plyboard.rules.library import state_of
from plyboard.rules.randomness import Seed

if TYPE_CHECKING:
    from plyboard.search import Effort
    from plyboard.search.findings import Findings

_CLAIM_DRAW = "claim-draw"
_SHORT_CLOCK = 100  # Up to this many idle plies, looking through them beats counting keys.
_REPETITION = Status("draw", (), "repetition")
_FIFTY_MOVES = Status("draw", (), "fifty-move")
_NO_MATERIAL = Status("draw", (), "insufficient-material")


class ChessGame(LibraryGame[ChessPosition]):
    """A game of chess or Chess960.

    - `start` is a position, a FEN, or a Chess960 number from 0 to 959.
    - `seed` picks the random start of a Chess960 game that has no `start`.
    - `draw_rules` is `"fide"`, `False` for none, or a mapping with any of the keys `repetition`,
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
        # With null moves a position can recur after two plies. Until the halfmove clock reaches
        # the shorter of these spans, neither rule needs to be looked at.
        spans = 2 * self._most_repetitions - 2, self._most_half_moves
        self._least_clock = min((span for span in spans if span > 0), default=sys.maxsize)
        super().__init__(position, variant=position.variant, start=fen, seed=seed, draw_rules=rules)
        # Records replay with the draw rules off. A subclass may have endings of its own.
        if type(self) is ChessGame and not any(rules.values()):
            self._timeline.switch_off_endings()

    def history_status(self) -> Status | None:
        # This runs before every move, so it reads states without a call of `state_of`.
        state = self._timeline.position._state  # noqa: SLF001
        clock = state.halfmove_clock
        if not state.pawns and self._needs_material and has_insufficient_material(state):
            return _NO_MATERIAL
        if clock < self._least_clock:
            return None
        if self._most_half_moves and clock >= self._most_half_moves:
            return _FIFTY_MOVES
        if not (most := self._most_repetitions):
            return None
        if clock < _SHORT_CLOCK:
            # A position cannot have stood more often than both sides have held these squares.
            us, them, times = state.us, state.them, 1
            for ply in self._timeline.plies[-2 : -clock - 1 : -2]:
                earlier = ply.before._state  # noqa: SLF001
                if earlier.us == us and earlier.them == them:
                    times += 1
            if times < most:
                return None
        return _REPETITION if self.repetitions() >= most else None

    def can_claim_draw(self) -> bool:
        """Whether a draw can be claimed by threefold repetition or by the fifty-move rule."""
        return not self.status().is_over and self._claimable() is not None

    def claim_draw(self, player: str | None = None) -> Ply[ChessPosition]:
        """End the game as a claimed draw. Raises `IllegalMoveError` unless `can_claim_draw()`."""
        return self.act(Action(_CLAIM_DRAW, self.turn if player is None else player))

    def actions(self, player: str) -> Sequence[Action]:
        claim = (Action(_CLAIM_DRAW, player),) if self.can_claim_draw() else ()
        return (*super().actions(player), *claim)

    def act(self, action: Action | Mapping[str, Any]) -> Ply[ChessPosition]:
        return take_action(self, action, self._verdict_of)

    @property
    def captures(self) -> Mapping[str, tuple[str, ...]]:
        """The names of the pieces that each player has taken, in order."""
        # A capture sets the halfmove clock back, so the other plies need no details.
        plies = [ply for ply in self._timeline.plies if not ply.after.halfmove_clock]
        made = [ply.before.describe(ply.move) for ply in plies if ply.move]
        return {
            player: tuple(each.captured for each in made if each.captured and each.player == player)
            for player in self.players
        }

    def fen(self) -> str:
        """The position's FEN."""
        return self.position.to_text()

    def is_check(self, player: str | None = None) -> bool:
        """Whether a player is in check. The default is the player to move."""
        return self.position.is_check(player)

    def movetext(self) -> str:
        """The moves so far on one line, as in `1. e4 e5 2. Nf3`."""
        from plyboard.records.exporting import movetext

        return movetext(self, "pgn")

    def pgn(self, **tags: str) -> str:
        """The game in PGN's export format, with tags such as `White="Ada"`."""
        from plyboard.records.exporting import export

        return export(self, "pgn", tags)

    def _find_lines(self, moves: Sequence[ChessMove], effort: Effort) -> Findings:
        from plyboard.chess.bot.search import search

        state = state_of(self.position)
        idle_plies = islice(reversed(self._timeline.plies), state.halfmove_clock)
        earlier = {repetition_key(state_of(ply.before)) for ply in idle_plies}
        return search(state, moves, effort, earlier)

    def _claimable(self) -> Status | None:
        if self.position.halfmove_clock >= DRAW_RULES["half_moves"]:
            return _FIFTY_MOVES
        return _REPETITION if self.repetitions() >= DRAW_RULES["repetition"] else None

    def _verdict_of(self, position: ChessPosition, action: Action) -> Status:
        if action.name != _CLAIM_DRAW or action.args:
            return chess_verdict(position, action, position.has_insufficient_material)
        if status := self._claimable():
            return status
        message = "a draw can be claimed only on a third repetition or after fifty idle moves"
        raise IllegalMoveError(message, "no-claim")


def _start(variant: str | None, start: object, seed: Seed | None) -> tuple[ChessPosition, str]:
    """The first position that the options describe, and its FEN."""
    if variant is None:
        variant = start.variant if isinstance(start, ChessPosition) else "standard"
    check_variant(variant)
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
    fen = start_fen(number)
    return ChessPosition.from_text(fen, variant=variant), fen
