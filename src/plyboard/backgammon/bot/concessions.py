"""Whether the computer is content with what its opponent concedes."""

from plyboard.backgammon.bot.network import Network, is_trained_for
from plyboard.backgammon.engine.state import State, roller_first

_TOLERANCE = 0.05  # Points for each unit of the cube, since the network never rules a gammon out.


def declines_single(state: State, conceder: int) -> bool:
    """Whether the other side expects more than a single game from playing on.

    Only the network judges gammons, so there is no objection in a variant that it has not learned.
    """
    match, winner = state.match, 1 - conceder
    gains_nothing = match.multiplier("gammon") == 1
    wins_match = 0 < match.to_go(winner) <= match.cube
    may_drop = state.phase == "double-offered" and conceder != state.seat
    if gains_nothing or wins_match or may_drop or not is_trained_for(state.variant, state.sides):
        return False
    score = Network(state.variant, counts_gammons=True).score_on_roll(*roller_first(state))
    equity_on_roll = 2 * score - 1
    equity = equity_on_roll if winner == state.seat else -equity_on_roll
    return equity > 1 + _TOLERANCE
