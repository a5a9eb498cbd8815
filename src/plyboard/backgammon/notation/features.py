"""What a learner sees of a state beside its board."""

from typing import Any

from plyboard.backgammon.engine.sides import RESERVE, pips
from plyboard.backgammon.engine.state import PHASES, State, on_roll


def features(state: State) -> dict[str, Any]:
    """The cube, the score, the dice and the phase as numbers, under keys that never change."""
    match, (white, black) = state.match, state.sides
    roller, owner = on_roll(state), match.owner_name
    return {
        "cube": match.cube,
        "score": _by_player(*match.score),
        "is_crawford": match.is_crawford,
        "pips": _by_player(pips(white), pips(black)),
        "reserve": _by_player(white[RESERVE], black[RESERVE]),
        "phase": {phase: phase == state.phase for phase in PHASES},
        "dice": state.dice or (0,) * match.variant.dice,
        "on_roll": _by_player(roller == "white", roller == "black"),
        "cube_owner": _by_player(owner == "white", owner == "black"),
    }


def _by_player(white: int, black: int) -> dict[str, int]:
    return {"white": white, "black": black}
