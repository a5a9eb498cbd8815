"""The Sugoroku format: playing its entries."""

from __future__ import annotations

from functools import partial
from itertools import takewhile
from typing import Any

from plyboard.backgammon.engine.dice import write_dice
from plyboard.backgammon.engine.sides import PLAYERS
from plyboard.backgammon.formats.closing import give_up, is_marked_unfinished, noted_forfeit
from plyboard.backgammon.formats.nodes import (
    AnyGame,
    Lines,
    game_of,
    has_ended,
    new_node,
    next_node,
    require_in_play,
)
from plyboard.backgammon.formats.pasted import folded
from plyboard.backgammon.formats.sugoroku import reading, writing
from plyboard.backgammon.formats.sugoroku.reading import read_entry
from plyboard.backgammon.formats.sugoroku.writing import as_thrown, result_text
from plyboard.backgammon.formats.transcript import Transcript
from plyboard.backgammon.game import BackgammonGame
from plyboard.backgammon.notation.actions import CONCEDE, THIS_GAME
from plyboard.core.checks import brief
from plyboard.errors import OptionError, ParseError
from plyboard.game import Game
from plyboard.game.game import timeline_of
from plyboard.records import Node, Record
from plyboard.rules import Action
from plyboard.rules.action import AGREE_DRAW

_DRAW_THIS_GAME = Action(AGREE_DRAW, args=(THIS_GAME,))


class Sugoroku(Transcript):
    """With a `seed` the game rolls, and the record must agree."""

    name = "sugoroku"
    splitter = reading.SugorokuSplitter
    comment_mark = "#"

    def record(self, lines: Lines) -> Record:
        parts = reading.parts_of(lines)
        return Record(self, reading.read_settings(parts), partial(reading.fill, lines, parts))

    def new_game(self, record: Record) -> BackgammonGame:
        try:
            return BackgammonGame(**reading.options_of(record))
        except OptionError as error:
            entries = record.root.children
            raise ParseError(str(error), entries[0].line if entries else None) from None

    def carry_out(self, game: AnyGame, node: Node) -> str | None:
        warning = None
        if node.move is not None and node.parent is not None:
            kind, fields = read_entry(node.move)
            if kind == "game":
                _begin(game, node.parent, int(fields["number"]))
            elif kind == "result":
                _check_result(game, node, fields["result"])
            else:
                require_in_play(game, node)
                warning = _play_entry(game, node, node.parent, kind, fields)
        if (forfeit := noted_forfeit(node)) and not node.children and not game.status().is_over:
            give_up(game, forfeit)
        return warning

    def is_move(self, node: Node) -> bool:
        return node.move is not None and folded(node.move).startswith(PLAYERS)

    def append(self, parent: Node, game: AnyGame, entry: str) -> Node:
        kind, _ = read_entry(entry)
        return new_node(parent, entry, opens=kind == "game")

    def from_game(self, game: Game[Any]) -> Record:
        record = Record(self, writing.settings_of(game))
        writing.add_entries(record, game)
        return record

    def lay_out(self, record: Record) -> list[str]:
        return writing.lay_out(record)


def _begin(game: AnyGame, previous: Node, number: int) -> None:
    """Check the heading of a game."""
    if not has_ended(game, previous):
        raise ParseError("the previous game is not finished")
    if game.status().is_over:
        raise ParseError(f"the match is already over: {game.status()}")
    due = game_of(previous) + 1
    if number != due:
        raise ParseError(f"this is game {due} of the match, not game {number}")


def _check_result(game: AnyGame, node: Node, written: str) -> None:
    result = game.position.last_result
    if result is None or not has_ended(game, node):
        raise ParseError("the game is not over, so it has no result")
    if written != result_text(result):
        raise ParseError(f"the result is {result_text(result)!r}, not {brief(written)}")


def _play_entry(
    game: AnyGame, node: Node, previous: Node, kind: str, fields: dict[str, str]
) -> str | None:
    """Play an entry of a game that is in progress, and return any warning."""
    if kind == "open":
        _open(game, previous, fields["white_die"] + fields["black_die"])
    elif kind == "concede":
        _concede(game, node, fields["player"], fields["kind"])
    elif kind == "draw":
        game.act(_DRAW_THIS_GAME if _match_goes_on(node) else Action(AGREE_DRAW))
    elif _is_throw_due(previous):
        raise ParseError("the opening throw is due")
    elif kind == "cube":
        game.play(fields["word"], player=fields["player"])
    else:
        _turn(game, fields["player"], fields["dice"], fields["play"])
        if game.status().reason == "turn-limit" and _match_goes_on(node):
            # The rules end the match at the limit, so only an agreement can draw just this game.
            game.undo()
            game.act(_DRAW_THIS_GAME)
            return "the match goes on after the turn limit; this play was read as an agreed draw"
    return None


def _end_of_game(node: Node) -> Node:
    """The `result` line after an entry that ends a game, or the entry itself if there is none."""
    following = next_node(node)
    return following if following and folded(str(following.move)).startswith("result") else node


def _match_goes_on(node: Node) -> bool:
    """Whether a record shows that the match did not end with the entry that ends a game."""
    end = _end_of_game(node)
    return bool(end.children or is_marked_unfinished(node.record) or noted_forfeit(end))


def _concede(game: AnyGame, node: Node, player: str, kind: str) -> None:
    """Give up the game, and the match too if the record ends with a note of that."""
    end = _end_of_game(node)
    forfeit = None if end.children else noted_forfeit(end)
    if forfeit and PLAYERS[forfeit.loser] == player:
        give_up(game, forfeit, kind)
    else:
        game.act(Action(CONCEDE, player, (kind,)))


def _is_throw_due(previous: Node) -> bool:
    """Whether an opening throw must follow a node: after a game's heading, and after a tie."""
    kind, fields = read_entry(str(previous.move))
    return kind == "game" or (kind == "open" and fields["white_die"] == fields["black_die"])


def _count_throws(node: Node) -> int:
    """How many opening throws stand in a row, up to and including a node."""
    count = 0
    while node.parent:
        kind, _ = read_entry(str(node.move))
        if kind != "open":
            break
        count, node = count + 1, node.parent
    return count


def _open(game: AnyGame, previous: Node, dice: str) -> None:
    if not _is_throw_due(previous):
        raise ParseError("the opening has already been thrown")
    _check_faces(dice, len(PLAYERS))
    timeline = timeline_of(game)
    if timeline.rolls_by_hand:
        game.play(dice)
        return
    # A seeded game has made all of this game's throws by itself, and they are its latest plies.
    latest = takewhile(timeline.is_automatic, reversed(timeline.plies))
    throws = [str(ply.move) for ply in latest][::-1]
    _check_seed(dice, throws[_count_throws(previous)])


def _turn(game: AnyGame, player: str, dice: str, play: str) -> None:
    position, timeline = game.position, timeline_of(game)
    _check_faces(dice, position.variant.dice)
    if position.phase == "playing":
        opening = write_dice(position.dice)
        if sorted(dice) != sorted(opening):
            raise ParseError(f"the first turn plays the opening throw, {opening}, not {dice}")
    else:
        game.play("roll", player=player)
        if timeline.rolls_by_hand:
            game.play(dice)
        else:
            _check_seed(dice, as_thrown(timeline.random_states[-1], len(dice)))
    game.play(play, player=player)


def _check_faces(dice: str, count: int) -> None:
    if not set(dice) <= set("123456"):
        raise ParseError(f"dice show 1 to 6, not {brief(dice)}")
    if len(dice) != count:
        raise ParseError(f"a roll has {count} dice, not {len(dice)}")


def _check_seed(written: str, drawn: str) -> None:
    if written != drawn:
        raise ParseError(f"the seed gives the dice {drawn}, not {written}")


SUGOROKU = Sugoroku()
