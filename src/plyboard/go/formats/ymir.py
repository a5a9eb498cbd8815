"""The JSON that ymir-js saves for a game of Go."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from plyboard.core import checks
from plyboard.game import saves
from plyboard.go.game.game import GoGame
from plyboard.go.notation.positions import COLOURS
from plyboard.rules.library import state_of

_OPTIONS = ("size", "rules", "komi", "ko", "turn")


def load(data: Mapping[str, Any]) -> GoGame:
    """The game of `{"size": 9, "moves": [{"type": "play", "coord": "4|4"}, ...], ...}`.

    ymir-js has no acceptance, so a game that ends in two passes loads as still being scored.
    """
    with saves.reading("the ymir-js Go save"):
        checks.mapping("save", data, (*_OPTIONS, "setup", "moves", "dead"))
        setup = checks.mapping("setup", data.get("setup", {}))
        game = GoGame(
            setup={at: COLOURS[checks.one_of("stone", setup[at], ("b", "w"))] for at in setup},
            **{name: data[name] for name in _OPTIONS if name in data},
        )
    saves.replay(data["moves"], partial(_play_entry, game))
    with saves.reading("the dead stones of the ymir-js Go save"):
        dead = game.score(data.get("dead", ())).dead
        if dead:
            _mark_dead(game, dead)
    return game


def _mark_dead(game: GoGame, dead: tuple[str, ...]) -> None:
    """Mark stones dead. A finished game takes no marks, so they go before its resignation."""
    resignation = game.undo() if game.status().is_over else None
    game.mark_dead(dead)
    if resignation:
        game.resign(resignation.player)


def _play_entry(game: GoGame, entry: object) -> None:
    move = checks.mapping("a move", entry)
    kind = checks.one_of("type", move.get("type"), ("play", "pass", "resign"))
    if kind == "resign":
        game.resign()
    elif kind == "pass":
        game.play("pass")
    else:
        game.play(state_of(game.position).layout.point(move.get("coord")))
