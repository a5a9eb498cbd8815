"""The end of a game: who has lost how much, and what that does to the match."""

from plyboard.backgammon.engine.match import KINDS, GameResult
from plyboard.backgammon.engine.sides import (
    BAR,
    HOME,
    OFF,
    PLAYERS,
    Side,
    facing,
    rearmost,
    waiting,
    write_checkers,
)
from plyboard.backgammon.engine.state import State, in_phase, opening_state
from plyboard.backgammon.variants import Variant


def finish(
    state: State,
    winner: int | None,
    how: str,
    kind: str = "single",
    end_reason: str | None = None,
) -> State:
    """The end of the match if this game decides it, or else the opening of the next game.

    With an `end_reason` the match ends whatever the score.
    """
    match = state.match
    multiplier = match.multiplier(kind)
    result = GameResult(
        number=match.games + 1,
        winner=None if winner is None else PLAYERS[winner],
        how=how,
        kind=kind,
        multiplier=multiplier,
        cube=match.cube,
        points=0 if winner is None else multiplier * match.cube,
        turns=state.turns,
        checkers=write_checkers(state.sides),
    )
    match = match.scored(result, end_reason)
    return in_phase(state, "over", match=match) if match.ending else opening_state(match)


def winner_by_bearing_off(variant: Variant, seat: int) -> int:
    """Who has won when a side has borne off its last checker."""
    return seat if variant.goal == "first-off" else 1 - seat


def kind_of_loss(variant: Variant, loser: Side) -> str:
    """What a side has lost when the opponent's last checker is off."""
    if loser[OFF] or variant.goal == "last-off":
        return "single"
    is_in_winners_home = any(facing(variant, loser)[: HOME + 1])
    return "backgammon" if waiting(loser) or is_in_winners_home else "gammon"


def concessions(state: State, seat: int) -> tuple[str, ...]:
    """The kinds that a side may concede, the largest last."""
    worst = _worst_loss(state.variant, state.sides[seat], state.sides[1 - seat])
    return KINDS[: KINDS.index(worst) + 1]


def _worst_loss(variant: Variant, loser: Side, winner: Side) -> str:
    if loser[OFF] or variant.goal == "last-off":
        return "single"
    # Only the checkers on the points count here, so the winner's on the bar make no contact.
    losers_rear, winners_rear = rearmost(loser[:BAR]), rearmost(winner[:BAR])
    is_engaged = variant.direction == "same" or losers_rear > variant.opposite(winners_rear)
    return "backgammon" if is_engaged or waiting(loser) else "gammon"
