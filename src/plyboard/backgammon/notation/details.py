"""What a move does, in words that a program can branch on."""

from dataclasses import dataclass

from plyboard.backgammon.engine.dice import OPENINGS
from plyboard.backgammon.engine.match import GameResult
from plyboard.backgammon.engine.move import Move, Step
from plyboard.backgammon.engine.sides import OFF
from plyboard.backgammon.engine.squares import coords_of
from plyboard.backgammon.engine.state import State

_KIND_BY_PHASE = {"playing": "play", "opening": "opening", "rolling": "dice"}


@dataclass(frozen=True)
class BackgammonDetails:
    """The `details` of a backgammon move.

    - `kind` is `play`, `opening`, `dice`, or the move's own word, such as `double`.
    - `hits` has the coords where checkers were hit.
    - `cube` is the value of the cube after the move.
    - `result` is a `GameResult` if the move ended a game, and otherwise `None`.
    """

    kind: str
    player: str
    dice: tuple[int, ...]
    steps: tuple[Step, ...]
    hits: tuple[str, ...]
    borne_off: int
    cube: int
    result: GameResult | None


def details(state: State, move: Move, after: State) -> BackgammonDetails:
    """What a legal move that leads to `after` does."""
    coords = coords_of(state.variant, state.seat)
    steps = () if isinstance(move, str) else tuple(move)
    result = after.match.result_since(state.match)
    return BackgammonDetails(
        kind=_KIND_BY_PHASE.get(state.phase) or str(move),
        player=state.turn,
        dice=OPENINGS[str(move)] if state.phase == "opening" else state.dice or after.dice,
        steps=steps,
        hits=tuple(coords[step.end] for step in steps if step.hit),
        borne_off=sum(step.end == OFF for step in steps),
        cube=result.cube if result else after.match.cube,
        result=result,
    )
