"""The JSON of Scriptonita's chess-football-engine, so that its web clients can use this engine.

A state is a parsed JSON object. `options` are those of `ChessFootballGame`, and `at` is the Unix
time in milliseconds for new entries of the history, by default now.
"""

import time
from collections.abc import Mapping
from typing import Any

from plyboard.chess_football import engine
from plyboard.chess_football.engine import END, PIECES, Play
from plyboard.chess_football.game import ChessFootballGame
from plyboard.chess_football.move import play_of
from plyboard.chess_football.refusals import refusal
from plyboard.chess_football.snapshot import (
    MAX_TIME,
    Json,
    Snapshot,
    read,
    read_square,
    write_square,
)
from plyboard.chess_football.styles import Bot
from plyboard.core import checks
from plyboard.errors import IllegalMoveError, PlyboardError

__all__ = ["PIECE_KEYS", "apply", "dump", "load", "plan", "scorer"]

PIECE_KEYS = {name: (name, f"{name}Short") for name in PIECES.values()}
"""For each piece, the keys under which the clients look up its long and its short name."""


def load(state: Mapping[str, Any], **options: Any) -> ChessFootballGame:
    """A game that goes on from a state. A goal that has just been scored is counted."""
    return ChessFootballGame(start=checks.mapping("state", state), **options)


def dump(game: ChessFootballGame, *, at: int | None = None) -> Json:
    """The state of a game.

    >>> dump(ChessFootballGame())["ball"]
    {'pos': {'x': 4, 'y': 5}, 'holderId': 'white_queen_4_5'}
    """
    now, snapshot = _time(at), checks.instance("game", game, ChessFootballGame)._first
    for ply in game.history:
        if ply.move:
            snapshot = snapshot.after(play_of(ply.move), now).counted()
    return snapshot.to_dict()


def apply(
    state: Mapping[str, Any], action: Mapping[str, Any], *, at: int | None = None, **options: Any
) -> Json:
    """The result of `{"type", "pieceId", "to"}`, or an `IllegalMoveError`. The state is unchanged.

    The result has `boardState`, with `moveType` for a move, and `forcedTurnEnd` and `goalScored`
    for a pass. A goal is left uncounted in it until the state is next read.
    """
    before = load(state, **options)._first
    play = _read_action(before, action)
    if error := refusal(before.state, play):
        raise error
    _, event = engine.touch(before.state, play)
    result: Json = {"boardState": before.after(play, _time(at)).to_dict()}
    if play[0] == "move":
        result["moveType"] = event
    elif play[0] == "pass":
        result |= {"forcedTurnEnd": event != "pass", "goalScored": event == "goal"}
    return result


def plan(state: Mapping[str, Any], bot: Bot, **options: Any) -> list[Json]:
    """A bot's whole turn, as actions for `apply`."""
    game = load(state, **options)
    snapshot = game._first
    actions: list[Json] = []
    for move in checks.instance("bot", bot, Bot).plan(game.position):
        verb, origin, target = play = play_of(move)
        if play == END:
            actions.append({"type": "end_turn"})
        else:
            actions.append(
                {"type": verb, "pieceId": snapshot.id_at(origin), "to": write_square(target)}
            )
        snapshot = snapshot.after(play, 0)
    return actions


def scorer(state: Mapping[str, Any]) -> str | None:
    """The side whose goal is the state's last move, if any."""
    last = read(state, {}).last
    return last["playerId"].partition("_")[0] if last and last["type"] == "goal" else None


def _read_action(snapshot: Snapshot, given: object) -> Play:
    try:
        action = checks.mapping("an action", given)
        verb = checks.one_of("action type", action.get("type"), ("move", "pass", "end_turn"))
        if verb == "end_turn":
            return END
        if verb == "pass" and action.get("pieceId") is None:
            origin = snapshot.state.ball
        else:
            origin = snapshot.squares[
                checks.one_of("pieceId", action.get("pieceId"), snapshot.squares)
            ]
        return verb, origin, read_square("to", action.get("to"))
    except PlyboardError as error:
        raise IllegalMoveError(str(error), "unreadable") from None


def _time(at: int | None) -> int:
    return time.time_ns() // 10**6 if at is None else checks.whole_number("at", at, 0, MAX_TIME)
