"""The plain JSON data of live games. `scripts/generate_schema.py` makes the schema from these."""

from typing import Any, Literal, TypedDict

from plyboard.game.view import ActionView, GameView, StatusView

LOG_FORMAT = 1

OfferKind = Literal["draw", "takeback", "abort"]
EventType = Literal[
    "start", "move", "action", "flag", "offer", "accept", "decline", "draw", "takeback", "abort"
]


class ClockView(TypedDict):
    """A clock, in seconds. It runs through `delay`, then `remaining`, then each of `periods`."""

    control: str
    is_running: bool
    delay: float
    remaining: float
    periods: int
    period: float


class OfferView(TypedDict):
    """An open offer of `player`, and those who have yet to accept it."""

    kind: OfferKind
    player: str
    awaiting: list[str]


class ListedPly(TypedDict):
    """A move, roll or action of the move list. `clock` is the seconds that its player had left."""

    player: str | None
    move: str | None
    action: ActionView | None
    text: str
    clock: float | None


class LiveView(GameView):
    """The type of the plain dict that `LiveGame.view` returns.

    `seat` is the player whose view it is. `may_offer` lists the offers that this player can make.
    """

    seat: str | None
    revision: int
    is_started: bool
    moves: list[ListedPly]
    clocks: dict[str, ClockView]
    offers: list[OfferView]
    may_offer: list[OfferKind]


class LiveEvent(TypedDict):
    """One change to a live game, as a plain dict.

    `moves` has the plies that the change added. `clocks`, `offers` and `status` are the same as in
    a view just after the change.
    """

    format: int
    revision: int
    type: EventType
    time: float
    player: str | None
    moves: list[ListedPly]
    plies: int
    clocks: dict[str, ClockView]
    offers: list[OfferView]
    status: StatusView


class SetupEvent(TypedDict):
    """The first entry of a log. Its save may hold a seed, so it is for the server alone."""

    format: int
    revision: int
    type: Literal["setup"]
    save: dict[str, Any]
    clock: dict[str, str | None]
