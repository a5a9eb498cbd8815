"""What clients send."""

import json
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, model_validator

import plyboard


def real_json(value: Any) -> Any:
    """Python's parser lets NaN and lone surrogates in, which no reply or row could hold."""
    try:
        json.dumps(value, allow_nan=False, ensure_ascii=False).encode()
    except (ValueError, TypeError, RecursionError):
        raise ValueError("send JSON, with no NaN, Infinity or lone surrogate") from None
    return value


BoardMessage = Annotated[dict[str, Any], BeforeValidator(real_json)]


class Body(BaseModel):
    _is_json = model_validator(mode="before")(real_json)


class NewGame(Body):
    game: str
    options: dict[str, Any] = {}
    clock: str | dict[str, str | None] | None = None
    computers: dict[str, plyboard.Level] = {}


class Command(Body):
    revision: int | None = None  # That of the view that the player was looking at.


class Move(Command):
    move: str | list[str] | dict[str, str | None]
    plies: int | None = None  # It may stand in for the revision, until a takeback.


class Action(Command):
    action: str
    args: list[Any] = []


class Offer(Command):
    kind: Literal["draw", "takeback", "abort"]


class Answer(Command):
    accept: bool
