"""`FourPlayerChessGame`: the options, the draw rules, and the ways out to other programs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from plyboard.core import checks
from plyboard.errors import OptionError
from plyboard.fairy_chess import FairyChessMove
from plyboard.fairy_chess.game import BaseGame
from plyboard.four_player_chess import ffa
from plyboard.four_player_chess.ledger import read_scoring
from plyboard.four_player_chess.position import FourPlayerChessPosition
from plyboard.four_player_chess.variants import (
    FFA,
    SETUPS,
    VARIANTS,
    VORTEX,
    start_text,
    usual_setup,
    variant_name,
)
from plyboard.game import Ply
from plyboard.game.game import take_action
from plyboard.game.options import DrawRules, read_draw_rules, start_position
from plyboard.game.verdicts import default_verdict
from plyboard.rules import Action, Status
from plyboard.rules.action import RESIGN

if TYPE_CHECKING:
    from plyboard.search import Effort

_VORTEX_DRAWS = {"repetition": 3, "half_moves": 100, "insufficient_material": True}
_CHESS_COM_DRAWS = {"repetition": 3, "moves_each": 50, "insufficient_material": True}


class FourPlayerChessGame(BaseGame[FourPlayerChessPosition]):
    """A game of four-player chess, for `red`, `blue`, `yellow` and `green` in that order.

    `setup` names where the kings and queens start, and `start` is a position or its text.
    `scoring` adjusts the points of `ffa`.

    >>> game = FourPlayerChessGame()
    >>> [game.play(move).text for move in ("e2e4", "b7c7", "e13e11", "m7l7")]
    ['e4', 'c7', 'e11', 'l7']
    >>> game.resign("red").text, game.turn
    ('resign', 'blue')
    """

    name = "four_player_chess"
    variants = VARIANTS

    def __init__(
        self,
        *,
        variant: str | None = None,
        setup: str | None = None,
        start: FourPlayerChessPosition | str | None = None,
        scoring: str | Mapping[str, int | None] | None = None,
        draw_rules: DrawRules = None,
    ) -> None:
        if variant is None:
            variant = start.variant if isinstance(start, FourPlayerChessPosition) else VORTEX
        variant = variant_name(variant)
        if scoring is not None and variant != FFA:
            raise OptionError(f"scoring is for variant='ffa'; {variant} has no points")
        if scoring is None and variant == FFA and isinstance(start, FourPlayerChessPosition):
            scoring = start._ledger.scoring._asdict()
        from_text = partial(FourPlayerChessPosition.from_text, variant=variant, scoring=scoring)
        if setup is not None or start is None:
            setup = checks.one_of("setup", usual_setup(variant) if setup is None else setup, SETUPS)
        usual = None if setup is None else start_text(variant, setup)
        given = start_position(
            usual if start is None else start, FourPlayerChessPosition, from_text
        )
        if given.variant != variant:
            raise OptionError(f"the start is a position of {given.variant}, not of {variant}")
        text = given.to_text()
        if usual not in (None, text):
            raise OptionError(f"start is not the {setup} set-up; give one of the two")
        draws = dict.fromkeys(_VORTEX_DRAWS, False) if variant == VORTEX else _CHESS_COM_DRAWS
        self._draw_rules = read_draw_rules(draw_rules, draws, ("insufficient_material",))
        super().__init__(
            given if isinstance(start, str | None) else from_text(text),  # As its save will start.
            variant=variant,
            setup=setup,
            start=text,
            scoring=read_scoring(scoring)._asdict() if variant == FFA else None,
            draw_rules=self._draw_rules,
        )

    def history_status(self) -> Status | None:
        if not (reasons := self._draws(self._draw_rules)):
            return None
        position = self._timeline.position
        return (
            ffa.drawn(
                position,
                reasons[0],
                self._timeline.plies[-1].player if self._timeline.plies else None,
            )
            if position.variant == FFA
            else Status("draw", (), reasons[0])
        )

    def draw_conditions(self) -> tuple[str, ...]:
        """Which of `insufficient-material`, `fifty-move` and `repetition` hold now.

        They are reported whether or not `draw_rules` lets them end the game.
        """
        return self._draws(
            _VORTEX_DRAWS if self._timeline.position.variant == VORTEX else _CHESS_COM_DRAWS
        )

    def pgn(self, style: str | None = None, **tags: str) -> str:
        """The game as PGN4, or under `4player@v1` as Vortex's PGN, with tags such as `Red="Ada"`.

        Vortex's styles are `4player`, `verbose` and `standard`.
        """
        from plyboard.four_player_chess.formats.pgn4 import PGN4
        from plyboard.four_player_chess.formats.vortex_pgn import VORTEX as VORTEX_PGN

        if style is None:
            record = (VORTEX_PGN if self._timeline.position.variant == VORTEX else PGN4).from_game(
                self
            )
        else:
            record = VORTEX_PGN.from_game(self, style)
        from plyboard.records.exporting import with_tags

        return with_tags(record, tags)

    def to_vortex(self, meta: Mapping[str, Any] | None = None) -> dict[str, Any]:
        """A game of `4player@v1` as the JSON data that Vortex saves. `plyboard.load` reads it."""
        from plyboard.four_player_chess.formats.vortex_json import dump

        return dump(self, meta)

    def _draws(self, rules: Mapping[str, int | bool]) -> tuple[str, ...]:
        if (position := self._timeline.position)._ending():
            return ()
        idle = rules.get("half_moves") or rules.get("moves_each", 0) * len(ffa.living(position))
        holds = {
            "insufficient-material": rules["insufficient_material"]
            and position.has_insufficient_material(),
            "fifty-move": position.halfmove_clock >= idle > 0,
            "repetition": rules["repetition"] and self.repetitions() >= rules["repetition"],
        }
        return tuple(reason for reason, is_so in holds.items() if is_so)

    def act(self, action: Action | Mapping[str, Any]) -> Ply[FourPlayerChessPosition]:
        return take_action(self, action, self._verdict_of)

    def _verdict_of(self, position: FourPlayerChessPosition, action: Action) -> Status:
        status = default_verdict(position, action)
        if action.name != RESIGN:
            return status
        # This is a game of teams, since only there does resigning end the game.
        rivals = position._tables.rivals[position._seat_of(action.player)]
        return replace(status, winners=tuple(self.players[seat] for seat in rivals))

    def think(self, moves: Sequence[FairyChessMove], effort: Effort) -> FairyChessMove:
        if self._timeline.position.is_walking(self.turn):
            return effort.random.choice(moves)
        return super().think(moves, effort)
