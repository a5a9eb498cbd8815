"""Read and write the JSON of Scriptonita's chess-football-engine, for its web clients.

A `state` is that engine's parsed JSON object. `options` are those of `ChessFootballGame`. `at` is
the time for new entries of the history, as Unix time in milliseconds. It defaults to now.
`PIECE_KEYS` has the clients' translation keys for the pieces.
"""

import time
from collections.abc import Mapping
from typing import Any

from plyboard.chess_football.engine.making import act
from plyboard.chess_football.engine.move import ChessFootballMove
from plyboard.chess_football.engine.state import PIECES
from plyboard.chess_football.game.match import ChessFootballGame, first_snapshot
from plyboard.chess_football.game.players import Bot
from plyboard.chess_football.notation.refusals import refusal
from plyboard.chess_football.notation.snapshot import Json, Snapshot, side_of_id, write_square
from plyboard.chess_football.notation.snapshot_reading import MAX_TIME, read_action, read_snapshot
from plyboard.chess_football.position import ChessFootballPosition
from plyboard.core import checks

__all__ = ["PIECE_KEYS", "apply", "dump", "load", "plan", "scorer"]

PIECE_KEYS = {name: (name, f"{name}Short") for name in PIECES.values()}
"""For each piece, the keys under which the clients look up its long and its short name."""

_NANOSECONDS_PER_MILLISECOND = 1_000_000


def load(state: Mapping[str, Any], **options: Any) -> ChessFootballGame:
    """Return a game that continues from a state. A goal that was just scored is counted."""
    return ChessFootballGame(start=checks.mapping("state", state), **options)


def dump(game: ChessFootballGame, *, at: int | None = None) -> Json:
    """Return a game's current state as that engine's JSON object.

    >>> dump(ChessFootballGame())["ball"]
    {'pos': {'x': 4, 'y': 5}, 'holderId': 'white_queen_4_5'}
    """
    now = _time(at)
    snapshot = first_snapshot(**checks.instance("game", game, ChessFootballGame).options)
    for ply in game.history:
        if ply.move:
            snapshot = snapshot.after(ply.move, now).with_goal_counted()
    return snapshot.to_dict()


def apply(
    state: Mapping[str, Any], action: Mapping[str, Any], *, at: int | None = None, **options: Any
) -> Json:
    """Apply an action, which has the keys `type`, `pieceId` and `to`. `state` is not changed.

    The result has the new state under `boardState`. It also has `moveType` for a move, or
    `forcedTurnEnd` and `goalScored` for a pass. A goal is not added to the score until the new
    state is next read.

    An illegal action raises `IllegalMoveError`.
    """
    before = first_snapshot(start=checks.mapping("state", state), **options)
    move = read_action(before, action)
    if error := refusal(before.state, move):
        raise error
    _, event = act(before.state, move)
    result: Json = {"boardState": before.after(move, _time(at)).to_dict()}
    if move.kind == "move":
        result["moveType"] = event
    elif move.kind == "pass":
        result |= {"forcedTurnEnd": event != "pass", "goalScored": event == "goal"}
    return result


def plan(state: Mapping[str, Any], bot: Bot, **options: Any) -> list[Json]:
    """A bot's whole turn, as actions for `apply`."""
    snapshot = first_snapshot(start=checks.mapping("state", state), **options)
    actions = []
    for move in checks.instance("bot", bot, Bot).plan(ChessFootballPosition(snapshot.state)):
        actions.append(_write_action(snapshot, move))
        snapshot = snapshot.after(move, time=0)
    return actions


def scorer(state: Mapping[str, Any]) -> str | None:
    """Return the side that scored if the state's last move was a goal, and otherwise `None`."""
    last = read_snapshot(state, {}).last_move
    return side_of_id(last["playerId"]) if last and last["type"] == "goal" else None


def _write_action(snapshot: Snapshot, move: ChessFootballMove) -> Json:
    if move.kind == "end":
        return {"type": "end_turn"}
    piece_id = snapshot.id_at(move.origin_index)
    return {"type": move.kind, "pieceId": piece_id, "to": write_square(move.target_index)}


def _time(at: int | None) -> int:
    if at is None:
        return time.time_ns() // _NANOSECONDS_PER_MILLISECOND
    return checks.whole_number("at", at, 0, MAX_TIME)
