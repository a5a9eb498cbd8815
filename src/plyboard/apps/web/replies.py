"""What every host shares: reading a message, the parts of a reply, and the refusals."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from plyboard.apps.web.crashes import report
from plyboard.apps.web.gestures import clicks
from plyboard.apps.web.gestures.describing import describe_gestures
from plyboard.apps.web.study.overlay import overlay, shows_a_line
from plyboard.apps.web.wording import labels
from plyboard.core import checks
from plyboard.core.json_text import to_plain
from plyboard.errors import IllegalMoveError, PlyboardError
from plyboard.game import Game
from plyboard.game.game import timeline_of
from plyboard.game.library import cue
from plyboard.game.saves import read_action
from plyboard.game.view import status_data
from plyboard.rules import CHANCE, Action, Position

Message = Mapping[str, Any]

_OUTLASTS_A_CHANGE = ("look", "language")


def brought_up_to(version: int, message: Message, ply_count: int) -> tuple[Message, bool]:
    """The message, and whether the game has changed since, which voids its clicks.

    Someone who is looking at an earlier position stays there, if the game still has it.
    """
    if message.get("version") == version:
        return message, False
    kept = {key: message[key] for key in _OUTLASTS_A_CHANGE if key in message}
    place = message.get("at")
    if type(place) is int and 0 <= place < ply_count:
        return {**kept, "at": place}, False
    return kept, True


def choice_in(kind: str, message: Message, game: Game[Any], player: str) -> clicks.Outcome:
    """The move or action that a `click`, `play` or `act` asks for. It plays nothing."""
    if kind == "act":
        return clicks.Outcome(read_action(message.get("action")))
    if shows_a_line(message, game):
        raise IllegalMoveError("this is a suggested line; leave it to move", "in-a-line")
    if kind == "play":
        return clicks.Outcome(labels.read_typed(game, message.get("move")))
    return clicks.outcome(game, player, message)


def board(
    message: Message,
    game: Game[Any],
    *,
    can_move: bool,
    seen_from: str | None,
    may_animate: bool,
    round_end: Position[Any] | None = None,
    highlights: tuple[str, ...] = (),
    drawn: Mapping[str, Any] | None = None,
) -> dict[str, Any]:
    """The view, its picture with the message's clicks and look, and what can be done on it.

    `drawn` has more options for the picture, such as the arrows of a record.
    """
    shown = overlay(message, game, drawn or {})
    in_line = shown.game is not game
    game, can_move = shown.game, can_move and not in_line
    clicked, prefix = clicks.read_clicks(message) if can_move else ([], "")
    targets = clicks.squares_to_light(game, clicked, prefix) if can_move else ()
    choices = clicks.next_coords(game, clicked, prefix).moves if can_move else ()
    # Moves without squares, such as ending the turn, keep their buttons while a piece is picked.
    aside = clicks.next_coords(game, [], "").moves if clicked or prefix else ()
    allowed = ("flipped", "theme", "animate", *game.picture_options)
    look = {**checks.mapping("look", message.get("look", {}), allowed), **shown.look}
    wants_motion = bool(look.get("animate"))
    look["animate"] = may_animate and wants_motion
    if seen_from is not None and len(game.players) > 1:
        look["view"] = seen_from
    pictured = game if round_end is None else round_end
    return {
        **latest(game, round_end),
        "status": status_data(game.status()),
        "svg": pictured.svg(clicked=clicked, targets=targets, highlights=highlights, **look),
        "clicked": clicked,
        "prefix": prefix,
        "targets": list(targets),
        "choices": labels.choice_labels(game, choices),
        "choices_aside": labels.choice_labels(game, aside),
        "can_move": can_move,
        "in_line": in_line,
        "keys": dict(game.keys),
        "picture_options": {name: list(each) for name, each in game.picture_options.items()},
        **describe_gestures(
            game, clicked, prefix, look, can_move=can_move, wants_motion=wants_motion
        ),
        **labels.describe_words(game, message.get("language")),
    }


def latest(game: Game[Any], round_end: Position[Any] | None) -> dict[str, Any]:
    """The view of a game, with what its latest ply has brought about."""
    ply = timeline_of(game).latest
    return {
        "view": game.view(),
        "round_end": None if round_end is None else status_data(round_end.status()),
        "cue": cue(game),
        "rolled": ply is not None and ply.player == CHANCE,
    }


def actions(game: Game[Any], allowed: Sequence[Action]) -> dict[str, Any]:
    """The actions that get buttons, and whether there are any that a click on a square takes."""
    for_buttons = [each for each in allowed if not clicks.is_about_a_square(each)]
    return {
        "actions": labels.action_labels(game, for_buttons),
        "can_mark": len(for_buttons) < len(allowed),
    }


def refusal(
    error: Exception, message: Message, reply_to: Callable[[Message], dict[str, Any]]
) -> dict[str, Any]:
    """The board as the page had it, with the reason why a message failed.

    If the game is too broken to be shown, the reply has nothing but that reason.
    """
    given = message if isinstance(message, Mapping) else {}
    reason = {"error": {**_error_data(error), "is_typed": given.get("type") == "play"}}
    # The study, the place or the look may be the very thing that is wrong, so each is given up.
    where = ("version", "at", *_OUTLASTS_A_CHANGE)
    for keys in ((*where, "study"), where, _OUTLASTS_A_CHANGE, ()):
        with suppress(Exception):
            kept = {key: given[key] for key in keys if key in given}
            return reply_to(kept | clicks.kept_after_refusal(given, error)) | reason
    return reason


def moved_on() -> IllegalMoveError:
    """The refusal of a change from a page that has missed the latest ply."""
    return IllegalMoveError("the game has moved on meanwhile", "stale")


def in_the_past() -> IllegalMoveError:
    """The refusal of a move at an earlier place of the move list."""
    return IllegalMoveError("this is an earlier position; go to the last one", "stale")


def computers_turn(player: str) -> IllegalMoveError:
    """The refusal of a human's move for a computer."""
    return IllegalMoveError(f"it is the computer's turn, as {player}", "out-of-turn")


def not_open(action: Action) -> IllegalMoveError:
    """The refusal of an action that is not among those of a human."""
    return IllegalMoveError(f"{checks.brief(action)} is not open to you", "unknown-action")


def not_here(kind: str) -> IllegalMoveError:
    """The refusal of a message that only another kind of host takes."""
    return IllegalMoveError(f"this board has no {kind}", "unavailable")


def _error_data(error: Exception) -> dict[str, Any]:
    if not isinstance(error, PlyboardError):
        return {"message": report(error), "reason": "crash", "squares": {}}
    reason, squares = getattr(error, "reason", "bad-request"), getattr(error, "squares", {})
    return {"message": str(error), "reason": reason, "squares": to_plain(squares)}
