"""Who is put out and when the game is over, under each of the three sets of rules."""

from dataclasses import replace

from plyboard.fairy_chess.engine.elimination import eliminate_kingless
from plyboard.fairy_chess.engine.endings import lost_by
from plyboard.fairy_chess.engine.move import FairyChessMove
from plyboard.fairy_chess.engine.referee import Referee
from plyboard.fairy_chess.engine.state import has_royal
from plyboard.four_player_chess.engine import ffa
from plyboard.four_player_chess.engine.kings import has_move, moved
from plyboard.four_player_chess.engine.state import State, living
from plyboard.four_player_chess.variants import FFA, PLAYERS, TEAMS, VORTEX
from plyboard.rules import Status


class _Vortex(Referee[State]):
    """The fairy engine's own rules, which have nothing to settle after most moves."""

    def after(self, state: State, move: FairyChessMove) -> State:
        after = moved(state, move)
        return after if has_move(after, after.seat) else self.settled(after)

    def ending(self, state: State) -> Status | None:
        return None if len(living(state)) > 1 else super().ending(state)


class _Teams(Referee[State]):
    """The first player who is mated or loses their king loses for the team."""

    def after(self, state: State, move: FairyChessMove) -> State:
        return moved(state, move)

    def settled(self, state: State) -> State:
        return eliminate_kingless(state)

    def ending(self, state: State) -> Status | None:
        if len(living(state)) == len(PLAYERS):
            return None
        for seat in state.tables.seats:
            if not has_royal(state, seat):
                return lost_by(state, seat, "king-captured")
        return None


class _FreeForAll(Referee[State]):
    """The game goes on until one player is left, and then the most points win."""

    def after(self, state: State, move: FairyChessMove) -> State:
        return ffa.after_move(state, move)

    def settled(self, state: State) -> State:
        return ffa.eliminate_stuck(eliminate_kingless(state))

    def is_alive(self, state: State, seat: int) -> bool:
        return has_royal(state, seat) and not state.ledger.has_quit(seat)

    def ending(self, state: State) -> Status | None:
        if len(living(state)) > 1:
            return None
        return ffa.ending_by_points(state.ledger.points, "points")

    def status(self, state: State) -> Status:
        return replace(super().status(state), scores=state.ledger.points)


_REFEREES = {VORTEX: _Vortex(), FFA: _FreeForAll(), TEAMS: _Teams()}


def referee_of(state: State) -> Referee[State]:
    """The referee of a state's variant."""
    return _REFEREES[state.tables.variant.name]
