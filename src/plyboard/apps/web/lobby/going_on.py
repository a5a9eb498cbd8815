"""Going on from a place in a game or a record: to play it, or to study it."""

from __future__ import annotations

from typing import Any

from plyboard.apps.web.lobby.options import FOR_REPLAY, Options, without
from plyboard.errors import PlyboardError
from plyboard.game import Game, registry
from plyboard.game.game import timeline_of
from plyboard.game.options import create
from plyboard.records import Record
from plyboard.records.lookup import format_for_notes


def to_play_on(game: Game[Any], *, is_record: bool) -> Game[Any]:
    """The game at a place of a move list, made fit to go on from. It may be changed."""
    timeline = timeline_of(game)
    if timeline.verdict:  # It was resigned or agreed drawn here, which is taken back.
        timeline.take_back_to(timeline.ply_count - 1)
    if is_record and any(name in game.options for name in FOR_REPLAY):
        game = _under_usual_rules(game)
    timeline_of(game).roll()
    return game


def save_to_play_on(save: str) -> str:
    """The save of a record's game with the usual rules, unless those would cost it its moves."""
    game = registry.load(save)
    if not any(name in game.options for name in FOR_REPLAY):
        return save
    twin = _under_usual_rules(game)
    if len(twin.history) < len(game.history):
        return save
    timeline_of(twin).roll()
    return twin.to_json()


def to_study(game: Game[Any]) -> Record:
    """The record of a game, in which moves can be tried at once."""
    is_only_rolled = game.history and not game.can_undo
    if is_only_rolled and "start" in game.options:  # A record may not hold a roll without its move.
        game = _from_its_position(game, game.options)
    return Record.from_game(game, format_for_notes(game))


def _under_usual_rules(game: Game[Any]) -> Game[Any]:
    """A record's game with the draw rules on and automatic dice."""
    options = without(game.options, *FOR_REPLAY)
    twin = create(type(game), options)
    timeline = timeline_of(twin)
    timeline.take_back_to(0)
    try:
        for ply in game.history:
            timeline.replay(ply.action or str(ply.move), twin.act if ply.action else twin.play)
    except PlyboardError:
        # Its players went on past a draw that they could have claimed, so its past is left out.
        return _from_its_position(game, options)
    return twin


def _from_its_position(game: Game[Any], options: Options) -> Game[Any]:
    start = {"start": game.position.to_text()}
    return create(type(game), without(options, "setup", "turn") | start)
