"""A game as plain JSON data for a client.

`Game.view` imports this module on first use, since making the `TypedDict`s would slow
`import plyboard` down.
"""

from collections.abc import Sequence
from typing import Any, ClassVar, Protocol, TypedDict, cast

from plyboard.core import FrozenBoard, Item
from plyboard.core.json_text import to_plain
from plyboard.game.ply import Ply
from plyboard.game.saves import action_data
from plyboard.rules import Action, Position, Status
from plyboard.rules.hooks import HOOKS, legal_move_writer
from plyboard.rules.status import State


class StatusView(TypedDict):
    """A `Status`."""

    state: State
    winners: list[str]
    reason: str | None
    scores: list[float]
    is_over: bool
    winner: str | None


class BoardView(TypedDict):
    """The shape of a board."""

    rows: int
    cols: int
    holes: list[str]


class ItemView(TypedDict):
    """What stands on a square. `data` is the game's own."""

    name: str
    owner: str | None
    data: Any


class MoveView(TypedDict):
    """A legal move: its plain spelling, its usual notation and the squares to click."""

    move: str
    text: str
    coords: list[str]


class ActionView(TypedDict):
    """An `Action`, in the form that `Game.act` takes back."""

    action: str
    player: str | None
    args: list[str | int | float | bool]


class PlyView(TypedDict):
    """A `Ply`. One of `move` and `action` is `None`, and `details` is the game's own."""

    player: str | None
    move: str | None
    text: str
    coords: list[str]
    action: ActionView | None
    details: Any


class GameView(TypedDict):
    """The type of the plain dict that `Game.view` returns. Its nested dicts are typed too."""

    game: str
    players: list[str]
    turn: str
    plies: int
    status: StatusView
    board: BoardView
    items: dict[str, ItemView]
    legal_moves: list[MoveView]
    actions: dict[str, list[ActionView]]
    last_ply: PlyView | None
    state: dict[str, Any]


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


def game_view(game: Viewed, ply_count: int) -> GameView:
    """What `Game.view` returns."""
    position, board, last = game.position, game.board, game.last_ply
    return {
        "game": game.name,
        "players": list(game.players),
        "turn": game.turn,
        "plies": ply_count,
        "status": status_data(game.status()),
        "board": {"rows": board.rows, "cols": board.cols, "holes": sorted(board.holes)},
        "items": _items(board),
        "legal_moves": _moves(position, game.legal_moves()),
        "actions": {who: list(map(action_view, game.actions(who))) for who in game.players},
        "last_ply": _ply(last) if last else None,
        "state": to_plain(position.state()),
    }


def status_data(status: Status) -> StatusView:
    """A status as a view holds it."""
    data: StatusView = to_plain(status)
    data["winner"] = status.winner
    return data


def _items(board: FrozenBoard[Any]) -> dict[str, ItemView]:
    return {
        coord: {"name": item.name, "owner": item.owner, "data": to_plain(item.data)}
        if isinstance(item, Item)
        else {"name": str(item), "owner": None, "data": None}
        for coord, item in board.items()
    }


def _moves(position: Position[Any], moves: Sequence[Any]) -> list[MoveView]:
    write, respell = legal_move_writer(position), HOOKS[type(position)].plain_move
    return [
        {
            "move": respell(position, str(move)) if respell else str(move),
            "text": write(move),
            "coords": list(position.coords(move)),
        }
        for move in moves
    ]


def action_view(action: Action) -> ActionView:
    """An action as a view holds it."""
    return cast(ActionView, action_data(action))


def _ply(ply: Ply[Any]) -> PlyView:
    made = None if ply.action else _moves(ply.before, [ply.move])[0]
    return {
        "player": ply.player,
        "move": made["move"] if made else None,
        "text": made["text"] if made else ply.text,
        "coords": made["coords"] if made else [],
        "action": action_view(ply.action) if ply.action else None,
        "details": to_plain(ply.details),
    }
