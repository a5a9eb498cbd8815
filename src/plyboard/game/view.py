"""A game as plain JSON data for a client."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, ClassVar, Protocol

from plyboard.core import FrozenBoard, Item
from plyboard.core.json_text import to_plain
from plyboard.game.ply import Ply
from plyboard.game.saves import action_data
from plyboard.rules import Action, Position, Status


class Viewed(Protocol):
    """What a view reads of a `Game`, whose subclasses may override any of it."""

    name: ClassVar[str]

    @property
    def position(self) -> Position[Any]: ...
    @property
    def board(self) -> FrozenBoard[Any]: ...
    @property
    def players(self) -> tuple[str, ...]: ...
    @property
    def turn(self) -> str: ...
    @property
    def last_ply(self) -> Ply[Any] | None: ...
    def status(self) -> Status: ...
    def legal_moves(self) -> Sequence[Any]: ...
    def actions(self, player: str) -> Sequence[Action]: ...


def game_view(game: Viewed, ply_count: int) -> dict[str, Any]:
    """What `Game.view` returns."""
    position, board, last = game.position, game.board, game.last_ply
    return {
        "game": game.name,
        "players": list(game.players),
        "turn": game.turn,
        "plies": ply_count,
        "status": status_data(game.status()),
        "board": {"rows": board.rows, "cols": board.cols, "holes": sorted(board.holes)},
        "items": {coord: _item(item) for coord, item in board.items()},
        "legal_moves": [_move(position, move) for move in game.legal_moves()],
        "actions": {who: list(map(action_data, game.actions(who))) for who in game.players},
        "last_ply": last and _ply(last),
        "state": to_plain(position.state()),
    }


def status_data(status: Status) -> dict[str, Any]:
    """A status as a view holds it."""
    return {**to_plain(status), "winner": status.winner}


def _item(item: object) -> dict[str, Any]:
    if not isinstance(item, Item):
        return {"name": str(item), "owner": None, "data": None}
    return {"name": item.name, "owner": item.owner, "data": to_plain(item.data)}


def _move(position: Position[Any], move: object) -> dict[str, Any]:
    text, coords = position.format_move(move), list(position.coords(move))
    return {"move": str(move), "text": text, "coords": coords}


def _ply(ply: Ply[Any]) -> dict[str, Any]:
    made = (
        {"move": None, "text": ply.text, "coords": []}
        if ply.action
        else _move(ply.before, ply.move)
    )
    action = ply.action and action_data(ply.action)
    return {"player": ply.player, **made, "action": action, "details": to_plain(ply.details)}
