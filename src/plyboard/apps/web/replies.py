"""The reply to a board's message: all that the page shows, as JSON data."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from plyboard.apps.shared.players import choice_text, name_of
from plyboard.apps.web import clicks
from plyboard.apps.web.hosted_game import HostedGame
from plyboard.core import checks
from plyboard.game import Game
from plyboard.game.game import timeline_of
from plyboard.game.library import cue
from plyboard.game.saves import action_data
from plyboard.game.view import status_data
from plyboard.rules import CHANCE, Position
from plyboard.rules.position import names_squares

Message = Mapping[str, Any]


def reply_to(
    message: Message, hosted: HostedGame, highlights: tuple[str, ...] = ()
) -> dict[str, Any]:
    """The board at the message's place, with its clicks and its look."""
    line, version = hosted.line, hosted.version()
    has_changed = line.is_live and message.get("version") != version
    if has_changed:  # The page's place and clicks belong to a position that is gone.
        message = {"look": message.get("look", {})}
    place = message.get("at")
    game = line.game_at(place)
    is_present = line.is_present(place)
    round_end = hosted.round_end() if is_present else None
    humans = hosted.humans() if is_present and round_end is None else []
    is_humans_turn = bool(humans) and game.turn not in hosted.computers
    clicked, prefix = clicks.read_clicks(message) if is_humans_turn else ([], "")
    targets = clicks.squares_to_light(game, clicked, prefix) if is_humans_turn else ()
    choices = clicks.next_coords(game, clicked, prefix).moves if is_humans_turn else ()
    actions = game.actions(humans[0]) if humans else ()
    look = _look(message, game, hosted.humans(), may_animate=has_changed)
    pictured = game if round_end is None else round_end
    return {
        "version": version,
        "view": game.view(),
        "svg": pictured.svg(clicked=clicked, targets=targets, highlights=highlights, **look),
        "round_end": None if round_end is None else status_data(round_end.status()),
        "cue": cue(game),
        "clicked": clicked,
        "prefix": prefix,
        "choices": [move_data(game, move) for move in choices],
        "actions": [action_data(each) for each in actions if not clicks.is_about_a_square(each)],
        "can_move": is_humans_turn and not game.status().is_over,
        "can_undo": line.is_live and hosted.game.can_undo,
        "can_redo": line.is_live and hosted.game.can_redo,
        "computers": {seat: name_of(player) for seat, player in hosted.computers.items()},
        "computer_is_due": hosted.is_computer_due(place),
        "rolled": _has_just_rolled(game),
        "squares": _square_names(game.position),
        "keys": dict(game.keys),
        "picture_options": {name: list(each) for name, each in game.picture_options.items()},
        **line.describe(place),
    }


def move_data(game: Game[Any], move: object) -> dict[str, str]:
    """A move or an action in its plain spelling, and in the usual notation."""
    return {"move": str(move), "text": choice_text(game, move)}


def _look(
    message: Message, game: Game[Any], humans: list[str], *, may_animate: bool
) -> dict[str, Any]:
    """The options of the picture. A human who plays against computers sees it from that seat."""
    allowed = ("flipped", "theme", "animate", *game.picture_options)
    look = checks.mapping("look", message.get("look", {}), allowed)
    if len(humans) == 1 and len(game.players) > 1:
        look["view"] = humans[0]
    look["animate"] = may_animate and bool(look.get("animate"))
    return look


def _has_just_rolled(game: Game[Any]) -> bool:
    latest = timeline_of(game).latest
    return latest is not None and latest.player == CHANCE


def _square_names(position: Position[Any]) -> dict[str, str]:
    if not names_squares(position):
        return {}
    return {coord: position.to_square(coord) for coord in position.to_board()}
