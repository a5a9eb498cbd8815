"""`BackgammonGame`: a match, by default of one game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, Unpack

from plyboard.backgammon import text
from plyboard.backgammon.flow import CONCEDE
from plyboard.backgammon.match import GameResult
from plyboard.backgammon.move import Move, Play
from plyboard.backgammon.position import BackgammonPosition
from plyboard.backgammon.setup import first_position, read_position
from plyboard.backgammon.variants import (
    PRESETS,
    VARIANTS,
    Variant,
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
from plyboard.rules.randomness import Seed

if TYPE_CHECKING:
    from plyboard.backgammon.evaluation import Weights
    from plyboard.backgammon.layout import BackgammonLook
    from plyboard.search import Effort


class BackgammonGame(LibraryGame[BackgammonPosition]):
    """A match to `points`, or money play if those are 0. `status()` is the match's.

    `preset` names a variant with its rules, and `start` is a position, position text, a Position
    ID, `ID:MatchID` or an XGID. A rule that is not given is the preset's, or else the start's, or
    else the default of `Rules`. With `chance="manual"` the caller plays the dice.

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
        variants = [variant, chosen and chosen.variant]
        position = _start(variants, start, asdict(chosen.rules) | rules if chosen else rules)
        super().__init__(
            position,
            variant=variant_option(position.variant),
            preset=chosen and chosen.key,
            start=position.to_text(),
            **asdict(position.rules),
            seed=seed,
            chance=chance,
        )

    @property
    def results(self) -> tuple[GameResult, ...]:
        """The games that have ended, in order."""
        results = (ply.after.last_result for ply in self._timeline.plies)
        return tuple({result.number: result for result in results if result}.values())

    def concede(
        self, player: str | None = None, kind: str | None = None
    ) -> Ply[BackgammonPosition]:
        """Give up this game as a `single`, `gammon` or `backgammon`; by default the worst possible.

        The match goes on if it is not decided. `resign` gives up the match.
        """
        args = () if kind is None else (checks.instance("kind", kind, str),)
        return self.act(Action(CONCEDE, self.turn if player is None else player, args))

    def best_move(
        self,
        level: str = "strong",
        *,
        seconds: float | None = None,
        depth: int | None = None,
        seed: Seed | None = None,
        weights: Weights | None = None,
    ) -> Move | None:
        """The computer's play or cube decision.

        With `weights`, every level judges by them, `strong` too in place of its network.
        `depth=1` judges each play as it stands, and more looks at the opponent's replies.
        """
        from plyboard.backgammon.bot import choose
        from plyboard.search import Effort

        has_choice = self.turn != CHANCE and len(self.legal_moves()) > 1
        if has_choice and (weights is not None or level == "random"):  # Which never doubles.
            return choose(self._timeline.position, Effort(level, seconds, depth, seed), weights)
        return super().best_move(level, seconds=seconds, depth=depth, seed=seed)

    def think(self, moves: Sequence[Move], effort: Effort) -> Move:
        from plyboard.backgammon.bot import choose

        return choose(self._timeline.position, effort, None)

    def svg(self, **look: Unpack[BackgammonLook]) -> str:
        """A picture, with the last play and its dice marked."""
        from plyboard.backgammon.drawing import draw

        recent = reversed(self._timeline.plies[-8:] if self._timeline.position.turns else [])
        last = next((ply for ply in recent if isinstance(ply.move, Play)), None)
        if last:
            look.setdefault("last_move", last.before.coords(last.move))
        return draw(self._timeline.position, look, last.before if last else None)

    def _round_end(self) -> BackgammonPosition | None:
        ply = self.last_ply
        if ply is None or ply.after.phase == "over":
            return None
        before, result = ply.before._match, ply.after.last_result
        if result is None or result is before.last_result:
            return None
        sides = text.read(result.checkers, before.variant).sides
        match = before.scored(result, last_for=result.kind if result.multiplier > 1 else result.how)
        return BackgammonPosition(match, sides, ply.before._seat, "over", (), result.turns)

    def _cue(self) -> Cue | None:
        move = self.last_ply and self.last_ply.move
        if isinstance(move, Play):
            return "hit" if any(step.hit for step in move) else "clack"
        return "cube" if move in ("double", "take", "drop", "beaver") else None


def _start(variants: list[Any], start: object, rules: Mapping[str, Any]) -> BackgammonPosition:
    """The first position. `variants` are those that the options name, or `None`."""
    if isinstance(start, BackgammonPosition):
        variants, start = [*variants, start.variant], start.to_text()
    named = dict.fromkeys(read_variant(each) for each in variants if each is not None)
    variant, *others = named or [VARIANTS["backgammon"]]
    if others:
        both = f"{checks.brief(variant.name)} and {checks.brief(others[0].name)}"
        raise OptionError(f"variant, preset and start must agree, but they are of {both}")
    if start is None:
        return first_position(variant, rules)
    read = partial(read_position, variant=variant, rules=rules)
    return start_position(start, BackgammonPosition, read)
