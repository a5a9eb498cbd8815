"""Assigning to a field of a position, a move, details or a ply is an error."""

import plyboard
from plyboard.backgammon import Play


def chess(text: str) -> None:
    ply = plyboard.new("chess").play(text)
    ply.after.turn = ply.before.turn  # type error: read-only
    ply.after.halfmove_clock = ply.before.halfmove_clock  # type error: read-only
    ply.move.target = ply.move.target  # type error: read-only
    ply.details.captured = ply.details.captured  # type error: read-only


def checkers(text: str) -> None:
    ply = plyboard.new("checkers").play(text)
    ply.after.turn = ply.before.turn  # type error: read-only
    ply.after.variant = ply.before.variant  # type error: read-only
    ply.move.target = ply.move.target  # type error: read-only
    ply.details.captured = ply.details.captured  # type error: read-only


def go(text: str) -> None:
    ply = plyboard.new("go").play(text)
    ply.after.turn = ply.before.turn  # type error: read-only
    ply.after.size = ply.before.size  # type error: read-only
    ply.move.target = ply.move.target  # type error: read-only
    ply.details.captured = ply.details.captured  # type error: read-only


def backgammon(text: str) -> None:
    ply = plyboard.new("backgammon").play(text)
    ply.after.turn = ply.before.turn  # type error: read-only
    ply.after.dice = ply.before.dice  # type error: read-only
    if isinstance(ply.move, Play):
        ply.move[0].die = ply.move[0].die  # type error: read-only
    ply.details.hits = ply.details.hits  # type error: read-only


def fairy_chess(text: str) -> None:
    ply = plyboard.new("fairy_chess").play(text)
    ply.after.turn = ply.before.turn  # type error: read-only
    ply.after.variant = ply.before.variant  # type error: read-only
    ply.move.target = ply.move.target  # type error: read-only
    ply.details.captured = ply.details.captured  # type error: read-only


def four_player_chess(text: str) -> None:
    ply = plyboard.new("four_player_chess").play(text)
    ply.after.turn = ply.before.turn  # type error: read-only
    ply.after.points = ply.before.points  # type error: read-only
    ply.move.target = ply.move.target  # type error: read-only
    ply.details.points = ply.details.points  # type error: read-only


def chess_football(text: str) -> None:
    ply = plyboard.new("chess_football").play(text)
    ply.after.turn = ply.before.turn  # type error: read-only
    ply.after.ball = ply.before.ball  # type error: read-only
    ply.move.target = ply.move.target  # type error: read-only
    ply.details.kind = ply.details.kind  # type error: read-only


def match3(text: str) -> None:
    ply = plyboard.new("match3").play(text)
    ply.after.turn = ply.before.turn  # type error: read-only
    ply.after.score = ply.before.score  # type error: read-only
    ply.move.target = ply.move.target  # type error: read-only
    ply.details.points = ply.details.points  # type error: read-only


def a_ply() -> None:
    game = plyboard.new("chess")
    played, earlier = game.play("e4"), game.history[0]
    played.player = played.player  # type error: read-only
    played.move = played.move  # type error: read-only
    played.action = played.action  # type error: read-only
    played.before = played.before  # type error: read-only
    played.after = played.after  # type error: read-only
    played.details = played.details  # type error: read-only
    earlier.player = played.player  # type error: read-only
    earlier.move = played.move  # type error: read-only
    earlier.action = played.action  # type error: read-only
    earlier.before = played.before  # type error: read-only
    earlier.after = played.after  # type error: read-only
    earlier.details = played.details  # type error: read-only
