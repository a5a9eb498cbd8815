"""`BackgammonGame`: a match, by default of one game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Any, ClassVar, Unpack

from plyboard.backgammon.engine.ending import concessions
from plyboard.backgammon.engine.match import GameResult, Match, cause_of
from plyboard.backgammon.engine.move import ANSWERS, Move, Play
from plyboard.backgammon.engine.state import State, opening_state
from plyboard.backgammon.notation import text
from plyboard.backgammon.notation.actions import CONCEDE, THIS_GAME
from plyboard.backgammon.notation.reading import read_state
from plyboard.backgammon.position import BackgammonPosition
from plyboard.backgammon.variants import (
    PRESETS,
    VARIANTS,
    Variant,
    checked_rules,
    find_preset,
    read_variant,
    variant_option,
)
from plyboard.core import checks
from plyboard.errors import OptionError
from plyboard.game import Ply
from plyboard.game.library import Cue, LibraryGame
from plyboard.game.options import start_position
from plyboard.rules import CHANCE, Action
from plyboard.rules.action import AGREE_DRAW
from plyboard.rules.levels import Level
from plyboard.rules.library import state_of
from plyboard.rules.randomness import Seed

if TYPE_CHECKING:
    from plyboard.backgammon.bot.weights import Weights
    from plyboard.backgammon.drawing.look import BackgammonLook
    from plyboard.search import Effort
    from plyboard.search.findings import Findings

_PLIES_SINCE_A_PLAY = 8  # This is more than a double, its answers and the next roll can take.


class BackgammonGame(LibraryGame[BackgammonPosition]):
    """A backgammon match, which by default has one game. `status()` describes the whole match.

    - `preset` names a variant together with match rules.
    - `start` is a position, position text, a Position ID, `PositionID:MatchID` or an XGID.
    - `turn` is the player on roll, if `start` does not say.
    - `points` is the length of the match. 0 means money play.
    - `chance="manual"` lets the caller play each roll as a move.

    If you leave a rule out, it comes from the preset, or else from `start`. Otherwise it has its
    default in `Rules`.

    >>> game = BackgammonGame(seed=1)
    >>> game.turn, game.position.dice
    ('white', (4, 1))
    >>> game.play("13/9 24/23").text, game.legal_moves()
    ('24/23 13/9', ('roll',))
    """

    name = "backgammon"
    variants = tuple(VARIANTS)
    presets: ClassVar[Mapping[str, Mapping[str, Any]]] = {
        each.names[0]: {"preset": each.key} for each in PRESETS.values()
    }
    picture_options: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "board": ("green", "blue", "red", "black", "wood"),
        "checkers": ("classic", "red-and-white", "gold-and-blue", "contrast"),
        "home": ("right", "left"),
        "orientation": ("landscape", "portrait"),
    }

    def __init__(
        self,
        *,
        variant: Variant | Mapping[str, Any] | str | None = None,
        preset: str | None = None,
        start: BackgammonPosition | str | None = None,
        turn: str | None = None,
        points: int | None = None,
        cube: bool | None = None,
        crawford: bool | None = None,
        jacoby: bool | None = None,
        beaver: bool | None = None,
        gammons: bool | None = None,
        cube_limit: int | None = None,
        seed: Seed | None = None,
        chance: str = "auto",
    ) -> None:
        given = {
            "points": points,
            "cube": cube,
            "crawford": crawford,
            "jacoby": jacoby,
            "beaver": beaver,
            "gammons": gammons,
            "cube_limit": cube_limit,
        }
        rules = {name: value for name, value in given.items() if value is not None}
        chosen = None if preset is None else find_preset(preset)
        if chosen:
            rules = asdict(chosen.rules) | rules
        position = _start([variant, chosen.variant if chosen else None], start, rules, turn)
        super().__init__(
            position,
            variant=variant_option(position.variant),
            preset=chosen.key if chosen else None,
            start=position.to_text(),
            turn=None,  # The text of the start now says who is on roll.
            **asdict(position.rules),
            seed=seed,
            chance=chance,
        )

    @property
    def results(self) -> tuple[GameResult, ...]:
        """The games that have ended, in order."""
        latest = (ply.after.last_result for ply in self._timeline.plies)
        by_number = {result.number: result for result in latest if result}
        return tuple(by_number.values())

    def concede(
        self, player: str | None = None, kind: str | None = None
    ) -> Ply[BackgammonPosition]:
        """Give up the current game. The match goes on unless this decides it.

        `kind` is `single`, `gammon` or `backgammon`. The default is the largest loss that the
        position allows. To give up the whole match, use `resign`.
        """
        args = () if kind is None else (checks.instance("kind", kind, str),)
        return self.act(Action(CONCEDE, self.turn if player is None else player, args))

    def draw_game(self) -> Ply[BackgammonPosition]:
        """End this game as an agreed draw, and go on to the next. `agree_draw` ends the match."""
        return self.act(Action(AGREE_DRAW, args=(THIS_GAME,)))

    def best_move(
        self,
        level: Level = "strong",
        *,
        seconds: float | None = None,
        depth: int | None = None,
        seed: Seed | None = None,
        weights: Weights | None = None,
    ) -> Move | None:
        """Return the computer's play or cube decision, or `None` if the match is over.

        If you pass `weights`, every level judges by them instead of by the neural networks. A
        `depth` of 1 judges each play with no look-ahead, 2 looks one roll ahead, and 3 or more
        looks two rolls ahead.
        """
        from plyboard.backgammon.bot.search import choose_by_weights
        from plyboard.search import Effort

        has_choice = self.turn != CHANCE and len(self.legal_moves()) > 1
        # `Game` would choose at random among all moves, and our `random` level never doubles.
        if has_choice and (weights is not None or level == "random"):
            effort = Effort(level, seconds, depth, seed)
            return choose_by_weights(state_of(self.position), self.legal_moves(), effort, weights)
        return super().best_move(level, seconds=seconds, depth=depth, seed=seed)

    def _find_lines(self, moves: Sequence[Move], effort: Effort) -> Findings:
        from plyboard.backgammon.bot.search import search

        return search(state_of(self.position), moves, effort)

    def svg(self, **look: Unpack[BackgammonLook]) -> str:
        """A picture, with the last play and its dice marked."""
        from plyboard.backgammon.drawing.picture import draw

        last = self._last_play()
        if last is None or last.move is None:
            return draw(state_of(self.position), look)
        look.setdefault("last_move", last.before.coords(last.move))
        return draw(state_of(self.position), look, earlier=state_of(last.before))

    if TYPE_CHECKING:  # The inherited method hands all of its keywords to `svg`.

        def png(self, **look: Unpack[BackgammonLook]) -> bytes: ...

    def _last_play(self) -> Ply[BackgammonPosition] | None:
        """The latest play of the present game."""
        if not self.position.turns:
            return None
        recent = self._timeline.plies[-_PLIES_SINCE_A_PLAY:]
        return next((ply for ply in reversed(recent) if isinstance(ply.move, Play)), None)

    def _computer_objection(self, action: Action) -> str | None:
        from plyboard.backgammon.bot.concessions import declines_single

        for seat, player in enumerate(self.players):
            concedes_single = action == Action(CONCEDE, player, ("single",))
            if concedes_single and declines_single(state_of(self.position), seat):
                return "the computer plays on for a gammon, unless you concede one"
        return None

    def _needs_consent(self, action: Action) -> bool:
        """Conceding less than can still be lost would be a way out of any gammon."""
        if action.name != CONCEDE or not action.args:
            return False
        seat = self.players.index(str(action.player))
        return action.args[0] != concessions(state_of(self.position), seat)[-1]

    def _round_end(self) -> BackgammonPosition | None:
        """The last board of a game that has just ended, shown as if it had ended the match."""
        ply = self.last_ply
        if ply is None or ply.after.phase == "over":
            return None
        before = state_of(ply.before)
        result = state_of(ply.after).match.result_since(before.match)
        if result is None:
            return None
        sides = text.read(result.checkers, before.variant).sides
        match = before.match.scored(result, end_reason=cause_of(result))
        return BackgammonPosition(State(match, sides, before.seat, "over", (), result.turns))

    def _cue(self) -> Cue | None:
        move = self.last_ply.move if self.last_ply else None
        if isinstance(move, Play):
            return "hit" if any(step.hit for step in move) else "clack"
        return "cube" if move in ("double", *ANSWERS) else None


def _start(
    variants: Sequence[object], start: object, rules: Mapping[str, object], turn: str | None
) -> BackgammonPosition:
    """The first position. `variants` has what each option says of the variant, or `None`."""
    if isinstance(start, BackgammonPosition):
        variants, start = [*variants, start.variant], start.to_text()
    variant = _agreed_variant(variants)
    if start is None:
        if turn is not None:
            raise OptionError("turn needs a start; without one, the opening throw says who begins")
        return BackgammonPosition(opening_state(Match(variant, checked_rules(variant, rules))))

    def read(given: str) -> BackgammonPosition:
        return BackgammonPosition(read_state(given, variant, rules, turn))

    return start_position(start, BackgammonPosition, read)


def _agreed_variant(variants: Sequence[object]) -> Variant:
    """The one variant that the options name, or else the usual one."""
    named = dict.fromkeys(read_variant(each) for each in variants if each is not None)
    variant, *others = named or [VARIANTS["backgammon"]]
    if others:
        both = f"{checks.brief(variant.name)} and {checks.brief(others[0].name)}"
        raise OptionError(f"variant, preset and start must agree, but they are of {both}")
    return variant
