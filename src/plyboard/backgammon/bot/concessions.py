"""Whether the computer is content with what its opponent concedes."""

from plyboard.backgammon.bot.outcomes import POINTS, is_trained_for, outcomes_after_play
from plyboard.backgammon.engine.state import State, roller_first

_TOLERANCE = 0.05  # Points for each unit of the cube, since the networks never rule a gammon out.


def declines_single(state: State, conceder: int) -> bool:
    """Whether the other side expects more than a single game from playing on.

    Only the networks judge gammons, so there is no objection in a variant that they do not know.
    """
    match, winner = state.match, 1 - conceder
    gains_nothing = match.multiplier("gammon") == 1
    wins_match = 0 < match.to_go(winner) <= match.cube
    may_drop = state.phase == "double-offered" and conceder != state.seat
    if gains_nothing or wins_match or may_drop or not is_trained_for(state.variant):
        return False
    roller, other = roller_first(state)
    outcomes = outcomes_after_play(state.variant, other, roller)
    others_points = sum(points * chance for points, chance in zip(POINTS, outcomes, strict=True))
    return (-others_points if winner == state.seat else others_points) > 1 + _TOLERANCE
