"""A backend for every registered game, on FastAPI and SQLite.

It keeps no game in memory. Each request loads the save, makes one change and stores the save
again, inside one transaction. Clients get only `view()`, never the save, which may hold a seed.
"""

import hashlib
import os
import secrets
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from typing import Annotated, Any

from fastapi import Depends, FastAPI, HTTPException, Request
from fastapi.responses import JSONResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel

import plyboard

DATABASE = os.environ.get("PLYBOARD_DATABASE", "games.sqlite")
SCHEMA = """
PRAGMA journal_mode = WAL;
CREATE TABLE IF NOT EXISTS games (id TEXT PRIMARY KEY, save TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS seats (game TEXT, player TEXT, token TEXT, PRIMARY KEY (game, player));
"""

with closing(sqlite3.connect(DATABASE)) as setup:
    setup.executescript(SCHEMA)

app = FastAPI(title="plyboard backend")
Token = Annotated[HTTPAuthorizationCredentials, Depends(HTTPBearer())]
# This stands for `plyboard.GameView`, since pydantic refuses a `typing.TypedDict` on Python 3.11.
View = Mapping[str, Any]


class NewGame(BaseModel):
    game: str
    options: dict[str, Any] = {}


class Move(BaseModel):
    move: str | list[str] | dict[str, str | None]
    plies: int  # The `plies` of the view that the player was looking at.


@app.exception_handler(plyboard.PlyboardError)
def refuse(request: Request, error: plyboard.PlyboardError) -> JSONResponse:
    """Every refusal of the library is the client's fault, and already says why."""
    reason = error.reason if isinstance(error, plyboard.IllegalMoveError) else "bad-request"
    status = 409 if reason in ("stale", "out-of-turn", "game-over") else 422
    return JSONResponse({"detail": str(error), "reason": reason}, status)


@contextmanager
def transaction() -> Iterator[sqlite3.Connection]:
    """Taking the write lock first is what leaves one winner when two clients race."""
    with closing(sqlite3.connect(DATABASE, timeout=30)) as database, database:
        database.execute("BEGIN IMMEDIATE")
        yield database


def load(database: sqlite3.Connection, game_id: str) -> plyboard.Game[Any]:
    row = database.execute("SELECT save FROM games WHERE id = ?", [game_id]).fetchone()
    if row is None:
        raise HTTPException(404, "there is no such game")
    return plyboard.load(row[0])


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


@contextmanager
def at_seat(game_id: str, token: Token) -> Iterator[tuple[plyboard.Game[Any], str]]:
    """The game and the token's player. The game is stored again unless something is raised."""
    with transaction() as database:
        game = load(database, game_id)
        query = "SELECT player FROM seats WHERE game = ? AND token = ?"
        row = database.execute(query, [game_id, digest(token.credentials)]).fetchone()
        if row is None:
            raise HTTPException(403, "the token is not that of a seat in this game")
        yield game, row[0]
        database.execute("UPDATE games SET save = ? WHERE id = ?", [game.to_json(), game_id])


@app.post("/games", status_code=201)
def create(request: NewGame) -> dict[str, Any]:
    if request.options.keys() & {"seed", "chance"}:
        raise plyboard.OptionError("the server rolls the dice, so seed and chance cannot be set")
    game, game_id = plyboard.new(request.game, **request.options), secrets.token_urlsafe(9)
    with transaction() as database:
        database.execute("INSERT INTO games VALUES (?, ?)", [game_id, game.to_json()])
    return {"id": game_id, "view": game.view()}


@app.post("/games/{game_id}/seats/{player}", status_code=201)
def join(game_id: str, player: str) -> dict[str, str]:
    token = secrets.token_urlsafe(24)
    with transaction() as database:
        if player not in (players := load(database, game_id).players):
            raise HTTPException(404, f"the seats are {', '.join(players)}")
        try:
            database.execute("INSERT INTO seats VALUES (?, ?, ?)", [game_id, player, digest(token)])
        except sqlite3.IntegrityError:
            raise HTTPException(409, "the seat is taken") from None
    return {"token": token}


@app.get("/games/{game_id}")
def view(game_id: str) -> View:
    with closing(sqlite3.connect(DATABASE)) as database:
        return load(database, game_id).view()


@app.post("/games/{game_id}/moves")
def move(game_id: str, request: Move, token: Token) -> View:
    with at_seat(game_id, token) as (game, player):
        if request.plies != len(game.history):
            raise plyboard.IllegalMoveError("the game has moved on since that view", "stale")
        game.play(request.move, player=player)
    return game.view()


@app.post("/games/{game_id}/actions")
def act(game_id: str, action: dict[str, Any], token: Token) -> View:
    """Take one of the view's `actions`, such as marking a dead stone in Go."""
    with at_seat(game_id, token) as (game, player):
        wanted = plyboard.Action(action.get("action", ""), player, action.get("args", ()))
        if wanted not in game.actions(player):
            raise plyboard.IllegalMoveError(f"{player} may not take that action", "unknown-action")
        game.act(wanted)
    return game.view()


@app.post("/games/{game_id}/resign")
def resign(game_id: str, token: Token) -> View:
    with at_seat(game_id, token) as (game, player):
        game.resign(player)
    return game.view()
