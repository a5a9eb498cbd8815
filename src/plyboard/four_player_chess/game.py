"""`FourPlayerChessGame`: the options, the draw rules, and the ways out to other programs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import TYPE_CHECKING, Any

from plyboard.core import checks
from plyboard.errors import OptionError
from plyboard.fairy_chess.engine.endings import lost_by
from plyboard.fairy_chess.engine.move import FairyChessMove
from plyboard.fairy_chess.game import BaseGame
from plyboard.four_player_chess.engine import ffa
from plyboard.four_player_chess.engine.referees import referee_of
from plyboard.four_player_chess.engine.state import Ledger, State, has_insufficient_material, living
from plyboard.four_player_chess.position import FourPlayerChessPosition
from plyboard.four_player_chess.variants import (
    FFA,
    SETUPS,
    VARIANTS,
    VORTEX,
    read_scoring,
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
from plyboard.rules.library import state_of

if TYPE_CHECKING:
    from plyboard.search import Effort
    from plyboard.search.findings import Findings

_VORTEX_DRAWS = {"repetition": 3, "half_moves": 100, "insufficient_material": True}
_CHESS_COM_DRAWS = {"repetition": 3, "moves_each": 50, "insufficient_material": True}


class FourPlayerChessGame(BaseGame[FourPlayerChessPosition]):
    """A game of four-player chess. The players are `red`, `blue`, `yellow` and `green`, in order.

    - `setup` names the starting arrangement of the kings and queens.
    - `start` is a position or its text.
    - `scoring` changes the points that the variant `ffa` awards.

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
            scoring = state_of(start).ledger.scoring._asdict()
        if setup is None and start is None:
            setup = usual_setup(variant)
        position, text = _start(variant, setup, start, scoring)
        # Vortex reports its draw conditions, and lets none of them end the game.
        draws = dict.fromkeys(_VORTEX_DRAWS, False) if variant == VORTEX else _CHESS_COM_DRAWS
        self._draw_rules = read_draw_rules(draw_rules, draws, ("insufficient_material",))
        super().__init__(
            position,
            variant=variant,
            setup=setup,
            start=text,
            scoring=read_scoring(scoring)._asdict() if variant == FFA else None,
            draw_rules=self._draw_rules,
        )

    def history_status(self) -> Status | None:
        reasons = self._draws_that_hold(self._draw_rules)
        if not reasons:
            return None
        if self.position.variant != FFA:
            return Status("draw", (), reasons[0])
        last_player = self.last_ply.player if self.last_ply else None
        return ffa.ending_by_draw_rule(state_of(self.position), reasons[0], last_player)

    def draw_conditions(self) -> tuple[str, ...]:
        """Which of `insufficient-material`, `fifty-move` and `repetition` hold now.

        They are reported whether or not `draw_rules` lets them end the game.
        """
        is_vortex = self.position.variant == VORTEX
        return self._draws_that_hold(_VORTEX_DRAWS if is_vortex else _CHESS_COM_DRAWS)

    def act(self, action: Action | Mapping[str, Any]) -> Ply[FourPlayerChessPosition]:
        return take_action(self, action, _verdict_of)

    def pgn(self, style: str | None = None, **tags: str) -> str:
        """Return the game as PGN4, with tags such as `Red="Ada"`.

        A game of `4player@v1` is written as Vortex's PGN instead. `style` selects one of Vortex's
        styles: `4player`, `verbose` or `standard`.
        """
        from plyboard.records.exporting import export, with_tags
        from plyboard.records.lookup import handler_named

        if "format" in tags:  # This is Vortex's own word for the style.
            raise OptionError(f"pgn takes no format; pass style={checks.brief(tags['format'])}")
        if style is not None:
            return with_tags(handler_named("vortex").from_game(self, style), tags)
        return export(self, "vortex" if self.position.variant == VORTEX else "pgn4", tags)

    def to_vortex(self, meta: Mapping[str, Any] | None = None) -> dict[str, Any]:
        """Return the game as the JSON data that Vortex saves, which `plyboard.load` also reads.

        Raises `OptionError` unless the variant is `4player@v1`.
        """
        from plyboard.four_player_chess.notation.vortex_data import Turn, game_data

        if self.position.variant != VORTEX:
            raise OptionError(f"Vortex plays {VORTEX}, not {self.position.variant}")
        # Vortex has no entry for an action that leaves the position as it is, such as a draw.
        turns = [
            Turn(self.players.index(ply.player), ply.move, state_of(ply.after))
            for ply in self.history
            if ply.after is not ply.before
        ]
        data = game_data(state_of(self._timeline.start), turns)
        return data if meta is None else data | {"meta": checks.mapping("meta", meta)}

    def _find_lines(self, moves: Sequence[FairyChessMove], effort: Effort) -> Findings:
        from plyboard.four_player_chess.bot import search

        return search(state_of(self.position), moves, effort)

    def _draws_that_hold(self, rules: Mapping[str, int | bool]) -> tuple[str, ...]:
        state = state_of(self.position)
        most_half_moves = rules.get("half_moves") or rules.get("moves_each", 0) * len(living(state))
        reasons: tuple[str, ...] = ()
        if rules["insufficient_material"] and has_insufficient_material(state):
            reasons += ("insufficient-material",)
        if most_half_moves and state.halfmove_clock >= most_half_moves:
            reasons += ("fifty-move",)
        times = rules["repetition"]
        if times and _may_have_stood(state, times) and self.repetitions() >= times:
            reasons += ("repetition",)
        return () if reasons and referee_of(state).ending(state) else reasons


def _may_have_stood(state: State, times: int) -> bool:
    """Whether a position could have stood so often. If not, the history need not be searched.

    It comes back only once each of the living has moved away and back, which the clock counts, or
    when a bare king's player resigns.
    """
    if state.ledger.resigned or state.ledger.flagged:
        return True
    return state.halfmove_clock >= 2 * len(living(state)) * (times - 1)


def _start(
    variant: str,
    setup: str | None,
    start: FourPlayerChessPosition | str | None,
    scoring: str | Mapping[str, int | None] | None,
) -> tuple[FourPlayerChessPosition, str]:
    """The first position that the options describe, and its text. Two options must agree."""
    from_text = partial(FourPlayerChessPosition.from_text, variant=variant, scoring=scoring)
    setup_text = None
    if setup is not None:
        setup_text, state = _set_up(variant, checks.one_of("setup", setup, SETUPS))
        if start is None or (isinstance(start, str) and start == setup_text):
            ledger = Ledger(read_scoring(scoring))
            return FourPlayerChessPosition(replace(state, ledger=ledger)), setup_text
    position = start_position(start, FourPlayerChessPosition, from_text)
    if position.variant != variant:
        raise OptionError(f"the start is a position of {position.variant}, not of {variant}")
    if setup_text is not None and position.to_text() != setup_text:
        raise OptionError(f"start is not the {setup} set-up; give one of the two")
    # A position goes through its text, so that the game starts just as its save will.
    if not isinstance(start, str):
        position = from_text(position.to_text())
    return position, position.to_text()


@cache
def _set_up(variant: str, setup: str) -> tuple[str, State]:
    """The text and the state of one of the few set-ups, each of which is read once."""
    text = start_text(variant, setup)
    return text, state_of(FourPlayerChessPosition.from_text(text, variant=variant))


def _verdict_of(position: FourPlayerChessPosition, action: Action) -> Status:
    status = default_verdict(position, action)
    if action.name != RESIGN:
        return status
    # This is a game of teams, since only there does resigning end the game.
    resigner = position.players.index(action.player)
    return lost_by(state_of(position), resigner, str(status.reason))
