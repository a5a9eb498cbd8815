"""Moves, actions and squares as players know them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from plyboard.apps.shared.players import choice_text
from plyboard.game import Game, Ply
from plyboard.game.saves import action_data
from plyboard.rules import Action, Position
from plyboard.rules.hooks import plain_move
from plyboard.rules.position import names_squares


def choice_labels(game: Game[Any], choices: Sequence[object]) -> list[dict[str, Any]]:
    """For each move or action, a `Label` of `wording-types.js`, and as `move` what plays it."""
    position = game.position
    return [
        {"move": plain_move(position, str(each)), "text": choice_text(game, each)}
        for each in choices
    ]


def action_labels(game: Game[Any], actions: Sequence[Action]) -> list[dict[str, Any]]:
    """Each action as `Game.act` takes it, with its `label`."""
    return [{**action_data(each), "label": {"text": choice_text(game, each)}} for each in actions]


def ply_label(ply: Ply[Any], text: str) -> dict[str, Any]:
    """The `Label` of a ply in a move list. `text` is the ply's, which the caller has already."""
    return {"text": text}


def read_typed(game: Game[Any], typed: object) -> object:
    """What `play` takes for a move as a person has typed it."""
    return "" if typed is None else typed


def seat_names(game: Game[Any]) -> dict[str, str]:
    """The seats that the players of a game know by other names than ours."""
    return {}


def describe_words(game: Game[Any], language: object) -> dict[str, Any]:
    """The keys of `WordingState` in `wording-types.js`."""
    return {"squares": _square_names(game.position), "seat_names": seat_names(game)}


def _square_names(position: Position[Any]) -> dict[str, str]:
    if not names_squares(position):
        return {}
    return {coord: position.to_square(coord) for coord in position.to_board()}
