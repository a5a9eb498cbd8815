"""How a record ends. Neither format has a mark for that, so a last comment tells what play cannot.

Without one, a match that is not decided has probably been cut short. GNU Backgammon complains
of a comment within a game, unless it ends with its only closing parenthesis. So each note does.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from plyboard.backgammon.engine.sides import PLAYERS
from plyboard.backgammon.formats.nodes import AnyGame, game_of, has_ended
from plyboard.backgammon.notation.actions import NO_GAME, resignation
from plyboard.backgammon.position import BackgammonPosition
from plyboard.game import Ply
from plyboard.records import Node, Record
from plyboard.rules.action import RESIGN
from plyboard.rules.library import state_of

UNFINISHED = "(The match is unfinished.)"
"""The last comment of a match in progress. It is no node's, since entries may be added."""

_GIVEN_UP = re.compile(
    r"^The match was given up: (?P<winner>white|black) won \((?P<reason>[a-z0-9-]+)\)\.?$",
    re.MULTILINE,
)


class Forfeit(NamedTuple):
    """The seat that gave a match up, and why."""

    loser: int
    reason: str


def forfeit_note(ply: Ply[BackgammonPosition]) -> str:
    """The comment for a ply that gives the match up, and nothing for any other."""
    is_resignation = ply.action is not None and ply.action.name == RESIGN
    return f"The match was given up: {ply.after.status()}" if is_resignation else ""


def noted_forfeit(node: Node) -> Forfeit | None:
    """What a node's comment says, if it has such a note."""
    note = _GIVEN_UP.search(node.comment)
    return Forfeit(1 - PLAYERS.index(note["winner"]), note["reason"]) if note else None


def give_up(game: AnyGame, forfeit: Forfeit, kind: str = NO_GAME) -> None:
    """End the match, with the game in play lost as a `kind`, or else between two games."""
    game.act(resignation(state_of(game.position), forfeit.loser, forfeit.reason, kind))


def take_unfinished_note(last: Node) -> None:
    """Move the note, if there is one, from the comment of a record's last node to the record."""
    lines = last.comment.split("\n")
    if UNFINISHED in lines:
        lines.remove(UNFINISHED)
        last.comment = "\n".join(lines).strip()
        mark_unfinished(last.record)


def mark_unfinished(record: Record) -> None:
    """Note that a record is meant to end before its match does."""
    record.options["unfinished"] = True


def is_marked_unfinished(record: Record) -> bool:
    """Whether a record is meant to end before its match does."""
    return "unfinished" in record.options


def what_is_missing(game: AnyGame, last: Node) -> str | None:
    """Where a record stops, in words, unless that is a proper end. `game` has played all of it."""
    status, result = game.status(), game.position.last_result
    if status.is_over:
        return None
    if result is None and not game_of(last):
        return "before its first game"
    if result is None or not has_ended(game, last):
        return f"in the middle of game {game_of(last)}"
    points = game.position.rules.points
    if not points and result.winner:  # Money play may stop after any game that was won.
        return None
    score = "-".join(map(str, status.scores))
    return f"at {score} in a match to {points}" if points else f"at {score}"
