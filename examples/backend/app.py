"""A small site for every registered game, on FastAPI and SQLite. This file has its routes."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Annotated, Any

from anyio import to_thread
from fastapi import Depends, FastAPI, HTTPException, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from fastapi.staticfiles import StaticFiles

import plyboard
from examples.backend import background, bodies, games, store
from plyboard import IllegalMoveError, LiveGame, OptionError

PAGES = Path(__file__).with_name("pages")
CONFLICTS = ("stale", "out-of-turn", "game-over", "not-started", "offer-open", "no-offer")


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    watching = asyncio.create_task(background.watch())
    yield
    watching.cancel()


store.set_up()
app = FastAPI(title="plyboard backend", lifespan=lifespan)
app.mount("/assets", StaticFiles(directory=plyboard.BoardHost.assets))
app.mount("/pages", StaticFiles(directory=PAGES))


@app.exception_handler(plyboard.PlyboardError)
async def refuse(request: Request, error: plyboard.PlyboardError) -> JSONResponse:
    """A refusal of the library's already says why."""
    if not isinstance(error, IllegalMoveError):
        return JSONResponse({"detail": str(error), "reason": "bad-request"}, 422)
    body = {"detail": str(error), "reason": error.reason, "squares": error.squares}
    return JSONResponse(body, 409 if error.reason in CONFLICTS else 422)


@app.exception_handler(RequestValidationError)
async def refuse_body(request: Request, error: RequestValidationError) -> JSONResponse:
    """FastAPI's own reply quotes the input, and fails if that is no JSON."""
    faults = [{key: each[key] for key in ("type", "loc", "msg")} for each in error.errors()]
    return JSONResponse({"detail": faults, "reason": "bad-request"}, 422)


# These run before a route does, and replay nothing.


async def known_game(game_id: str) -> str:
    if not store.exists(game_id):
        raise HTTPException(404, "there is no such game")
    return game_id


GameId = Annotated[str, Depends(known_game)]
Token = HTTPAuthorizationCredentials


async def player(game: GameId, token: Annotated[Token, Depends(HTTPBearer())]) -> str:
    if (seat := store.seat_of(game, token.credentials)) is None:
        raise HTTPException(403, "the token is not that of a seat in this game")
    return seat


async def player_or_spectator(
    game: GameId, token: Annotated[Token | None, Depends(HTTPBearer(auto_error=False))]
) -> str | None:
    return None if token is None else await player(game, token)


Seat = Annotated[str, Depends(player)]
AnySeat = Annotated[str | None, Depends(player_or_spectator)]
# This stands for `plyboard.LiveView`, since pydantic refuses a `typing.TypedDict` on Python 3.11.
View = Mapping[str, Any]


async def view_after(game: str, change: Callable[[LiveGame], object]) -> View:
    def task(live: LiveGame) -> View:
        change(live)
        return live.view()

    return await games.use(game, task)


@app.get("/", include_in_schema=False)
@app.get("/play/{game_id}", include_in_schema=False)
async def page() -> FileResponse:
    return FileResponse(PAGES / "index.html")


@app.get("/games")
def catalog() -> dict[str, Any]:
    """The games on offer, each with its seats and some sets of options by name."""
    return {
        name: {
            "players": plyboard.new(name).players,
            "setups": entry.cls.presets or {each: {"variant": each} for each in entry.variants},
        }
        for name, entry in plyboard.games().items()
    }


@app.post("/games", status_code=201)
def create(body: bodies.NewGame) -> dict[str, Any]:
    if body.options.keys() & {"seed", "chance"}:
        raise OptionError("the server rolls the dice, so seed and chance cannot be set")
    live = LiveGame(plyboard.new(body.game, **body.options), clock=body.clock)
    if not body.computers.keys() < set(live.players):
        seats, wanted = ", ".join(live.players), ", ".join(body.computers)
        raise OptionError(f"computers may take all but one of {seats}, and not {wanted}")
    game = secrets.token_urlsafe(9)
    store.seat_computers(game, body.computers)
    store.add_events(game, live.events, alarm=None)
    return {"id": game, "view": live.view()}


@app.get("/games/{game_id}/seats")
async def seats(game: GameId) -> dict[str, str | None]:
    players = await games.use(game, lambda live: live.players)
    return dict.fromkeys(players) | store.occupants(game)


@app.post("/games/{game_id}/seats/{name}", status_code=201)
async def join(game: GameId, name: str) -> dict[str, str]:
    token = secrets.token_urlsafe(24)
    if name not in (players := await seats(game)):
        raise HTTPException(404, f"the seats are {', '.join(players)}")
    if not await to_thread.run_sync(store.take_seat, game, name, token):
        raise HTTPException(409, "the seat is taken")
    await seats(game)  # Any use of a game starts it once every seat is taken.
    return {"token": token}


@app.get("/games/{game_id}")
async def view(game: GameId, seat: str | None = None) -> View:
    return await games.use(game, lambda live: live.view(seat))


@app.get("/games/{game_id}/events")
async def events(game: GameId, after: Annotated[int, Query(ge=0, lt=2**31)] = 0) -> Response:
    """Those after a revision, as soon as there are any. So event 0, with any seed, is never one."""
    stored = await games.next_events(game, after)
    return Response(f"[{','.join(stored)}]", media_type="application/json")


def check_plies(live: LiveGame, plies: int | None) -> None:
    """The number of plies tells one position from another, but only until a takeback."""
    if plies != len(live.game().history):
        raise IllegalMoveError("the game has moved on since that view", "stale")
    if any(event["type"] == "takeback" for event in live.events_after(0)):
        raise IllegalMoveError("after a takeback, send the view's revision with a move", "stale")


@app.post("/games/{game_id}/moves")
async def move(game: GameId, body: bodies.Move, seat: Seat) -> View:
    arrived = time.time()  # A wait for the server is not charged to the player.
    if body.revision is None and body.plies is None:
        raise OptionError("a move needs the revision of the view that it was made on")

    def play(live: LiveGame) -> None:
        if body.revision is None:
            check_plies(live, body.plies)
        if not live.is_started and live.view()["clocks"]:
            raise IllegalMoveError("a game with clocks waits for all of its players", "not-started")
        live.play(seat, body.move, now=arrived, revision=body.revision)

    return await view_after(game, play)


@app.post("/games/{game_id}/actions")
async def act(game: GameId, body: bodies.Action, seat: Seat) -> View:
    """Take one of the view's `actions`, such as marking a dead stone in Go."""
    action = plyboard.Action(body.action, seat, tuple(body.args))
    return await view_after(game, lambda live: live.act(seat, action, revision=body.revision))


@app.post("/games/{game_id}/resign")
async def resign(game: GameId, seat: Seat) -> View:
    return await view_after(game, lambda live: live.resign(seat))


@app.post("/games/{game_id}/offers")
async def offer(game: GameId, body: bodies.Offer, seat: Seat) -> View:
    return await view_after(game, lambda live: live.offer(seat, body.kind, revision=body.revision))


@app.post("/games/{game_id}/answers")
async def answer(game: GameId, body: bodies.Answer, seat: Seat) -> View:
    return await view_after(
        game, lambda live: live.answer(seat, body.accept, revision=body.revision)
    )


@app.post("/games/{game_id}/board")
async def board(game: GameId, message: bodies.BoardMessage, seat: AnySeat) -> dict[str, Any]:
    """Carries the messages of a `<ply-board>`."""
    now = time.time()
    return await games.use(
        game, lambda live: plyboard.LiveHost(live, seat).handle(message, now=now)
    )


@app.get("/games/{game_id}/record")
async def record(game: GameId) -> Response:
    def download(live: LiveGame) -> Response:
        if not live.status().is_over:  # Until then, a seed in it would tell what is to come.
            raise HTTPException(409, "the record is given once the game is over")
        record = live.record()
        headers = {"Content-Disposition": f'attachment; filename="{game}.{record.format}"'}
        return Response(record.to_text(), headers=headers, media_type="text/plain")

    return await games.use(game, download)
