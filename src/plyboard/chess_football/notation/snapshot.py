"""The JSON state of chess-football-engine: a `State`, with the ids and history that it lacks."""

from __future__ import annotations

import copy
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from plyboard.chess_football.engine.making import act, count_goal, displaced_square, end_turn
from plyboard.chess_football.engine.move import ChessFootballMove
from plyboard.chess_football.engine.pitch import BIT, NAMES, PLAYERS, WIDTH
from plyboard.chess_football.engine.state import KINGS, State, line_up
from plyboard.core.bits import lowest_first

MAX_HISTORY = 60
"""The most history entries that a JSON state keeps. Older entries are dropped."""

Json = dict[str, Any]


@dataclass(frozen=True)
class Snapshot:
    """A state, the square of each piece by its id, and the entries since the kick-off."""

    state: State
    squares: Mapping[str, int]
    history: tuple[Json, ...] = ()
    last_move: Json | None = None

    @classmethod
    def of(cls, state: State) -> Snapshot:
        """With no history, and each piece named after its square, those of the line-up first."""
        order = [*line_up(state.rules.setup), *NAMES]
        occupied = sorted(lowest_first(state.us | state.them), key=order.index)
        return cls(state, {_new_id(state, at): at for at in occupied})

    def id_at(self, square: int) -> str:
        """The id of the piece on a square."""
        return next(piece_id for piece_id, at in self.squares.items() if at == square)

    @property
    def is_ball_in_net(self) -> bool:
        """Whether the ball is loose under the king of the side to play, as after a goal."""
        state = self.state
        return not state.is_held and state.cells[state.ball] == KINGS[state.turn]

    @property
    def has_uncounted_goal(self) -> bool:
        """Whether the ball has just gone in, which the other engine leaves to its caller."""
        last = self.last_move
        return last is not None and last["type"] == "goal" and self.is_ball_in_net

    def with_goal_counted(self) -> Snapshot:
        """With a goal counted and the kick-off made, if one is due."""
        if not self.has_uncounted_goal:
            return self
        state = count_goal(self.state)
        return replace(self, state=state, last_move=None) if state.is_over else Snapshot.of(state)

    def after(self, move: ChessFootballMove, time: int) -> Snapshot:
        """After a legal move, with a goal left uncounted."""
        origin, target = move.origin_index, move.target_index
        state, event = act(self.state, move)
        squares = dict(self.squares)
        if move.kind == "move":
            squares[self.id_at(origin)] = target
        if (displaced := displaced_square(self.state, state)) is not None:
            squares[self.id_at(target)] = displaced
        after = replace(self, state=state, squares=squares)
        if move.kind == "move":
            after = after.with_entry(event, time, actor=target, origin=origin, target=target)
        elif move.kind == "pass":
            after = after.with_entry(event, time, actor=origin, origin=origin, target=state.ball)
        if state.points_left:
            return after
        next_turn, penalty = end_turn(state)
        if penalty == "offside":
            ball = state.ball
            after = after.with_entry(penalty, time, actor=ball, origin=ball, target=next_turn.ball)
        return replace(after, state=next_turn)

    def with_entry(
        self, event: str, time: int, *, actor: int, origin: int, target: int
    ) -> Snapshot:
        """With an event as the last move and in the history. `actor` is where its piece now is."""
        common = {
            "type": event,
            "from": write_square(origin),
            "to": write_square(target),
            "at": time,
        }
        entry = common | {
            "pieceType": self.state.name_on(actor),
            "pieceSide": self.state.turn,
            "turnNumber": self.state.turn_number,
        }
        history = (*self.history, entry)[-MAX_HISTORY:]
        return replace(self, history=history, last_move=common | {"playerId": self.id_at(actor)})

    def to_dict(self) -> Json:
        """The state as the other engine has it."""
        state, blocked = self.state, self.state.keeper_blocked
        pieces = [
            {
                "id": piece_id,
                "type": state.name_on(at),
                "side": state.side_on(at),
                "pos": write_square(at),
                "hasMovedThisTurn": bool(BIT[at] & state.moved),
            }
            for piece_id, at in self.squares.items()
        ]
        holder = self.id_at(state.ball) if state.is_held else None
        data = {
            "pieces": pieces,
            "ball": {"pos": write_square(state.ball), "holderId": holder},
            "score": dict(zip(PLAYERS, state.score, strict=True)),
            "actionPoints": state.points_left,
            "maxActionPoints": state.rules.action_points,
            "turn": state.turn,
            "turnNumber": state.turn_number,
            "lastMove": self.last_move,
            "moveHistory": list(self.history),
            "kingMustRelease": state.must_release,
            "keeperBlockedId": self.id_at(state.king(blocked)) if blocked else None,
        }
        return copy.deepcopy({key: value for key, value in data.items() if value is not None})


def write_square(at: int) -> Json:
    """A square as `{"x", "y"}`."""
    y, x = divmod(at, WIDTH)
    return {"x": x, "y": y}


def side_of_id(piece_id: str) -> str:
    """The side that a piece's id begins with."""
    side, _, _ = piece_id.partition("_")
    return side


def _new_id(state: State, at: int) -> str:
    y, x = divmod(at, WIDTH)
    return f"{state.side_on(at)}_{state.name_on(at)}_{x}_{y}"
