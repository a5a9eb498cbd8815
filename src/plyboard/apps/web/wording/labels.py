"""Moves, actions and squares as players know them. The hosts call these functions."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from plyboard.apps.web.wording import names
from plyboard.apps.web.wording.alternatives import alternative_labels
from plyboard.apps.web.wording.announcing import unseen_plies
from plyboard.apps.web.wording.guides import guide, is_japanese
from plyboard.apps.web.wording.names import seat_names
from plyboard.apps.web.wording.plies import Label, action_label, move_label
from plyboard.apps.web.wording.typed import read_typed
from plyboard.game import Game, Ply
from plyboard.game.saves import action_data
from plyboard.rules import CHANCE, Action, Position
from plyboard.rules.hooks import plain_move

__all__ = [
    "action_labels",
    "choice_labels",
    "describe_words",
    "ply_label",
    "read_typed",
    "seat_names",
]


def choice_labels(game: Game[Any], choices: Sequence[object]) -> list[Label]:
    """For each move or action, a `Label` of `wording-types.js`, and as `move` what plays it.

    Moves that start and end on the same squares are told by what differs between them.
    """
    position: Position[Any] = game.position
    labels = {index: _label(position, choice) for index, choice in enumerate(choices)}
    for indices in _with_the_same_ends(position, choices):
        told_apart = alternative_labels(position, [choices[index] for index in indices])
        labels.update(zip(indices, told_apart, strict=True))
    return [
        {"move": plain_move(position, str(choice)), **labels[index]}
        for index, choice in enumerate(choices)
    ]


def action_labels(game: Game[Any], actions: Sequence[Action]) -> list[dict[str, Any]]:
    """Each action as `Game.act` takes it, with its `label`."""
    return [{**action_data(each), "label": action_label(game.position, each)} for each in actions]


def ply_label(ply: Ply[Any], text: str) -> Label:
    """The `Label` of a ply in a move list. `text` is the ply's, which the caller has already."""
    if ply.action:
        return action_label(ply.before, ply.action)
    if ply.player == CHANCE and text.isdecimal():
        # An opening roll is spelled by whose die is which, but read like any other roll.
        dice = "".join(map(str, ply.after.state().get("dice") or ()))
        text = dice if sorted(dice) == sorted(text) else text
    return move_label(ply.before, ply.move, text)


def describe_words(game: Game[Any], language: object) -> dict[str, Any]:
    """The keys of `WordingState` in `wording-types.js`."""
    last = game.last_ply
    return {
        "squares": names.square_names(game.position),
        "seat_names": seat_names(game),
        "family": names.family_of(game),
        "game_words": {"ja": names.japanese_terms(game)} if is_japanese(language) else {},
        "pieces_in_hand": names.pieces_in_hand(game),
        "last_played": _played(last) if last else None,
        "unseen": list(map(_played, unseen_plies(game))),
        "guide": guide(game, language),
    }


def _played(ply: Ply[Any]) -> dict[str, Any]:
    return {"player": ply.player, "label": ply_label(ply, ply.text)}


def _label(position: Position[Any], choice: object) -> Label:
    if isinstance(choice, Action):
        return action_label(position, choice)
    return move_label(position, choice, position.format_move(choice))


def _with_the_same_ends(position: Position[Any], choices: Sequence[object]) -> list[list[int]]:
    """The indices of the moves that share their first and last squares, group by group."""
    groups = defaultdict(list)
    for index, choice in enumerate(choices):
        if not isinstance(choice, Action) and (coords := position.coords(choice)):
            groups[coords[0], coords[-1]].append(index)
    return [indices for indices in groups.values() if len(indices) > 1]
