"""The `.mat` format: playing its headings and cells."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import Any, ClassVar

from plyboard.backgammon.engine.sides import PLAYERS
from plyboard.backgammon.engine.state import OFFER_PHASES
from plyboard.backgammon.formats.mat import reading, results, writing
from plyboard.backgammon.formats.mat.grammar import (
    CELLS,
    HEADING,
    Result,
    last_play_tag,
    read_result,
)
from plyboard.backgammon.formats.mat.notes import MatNotes
from plyboard.backgammon.formats.mat.options import options_of, tag_of
from plyboard.backgammon.formats.mat.splitting import MatSplitter
from plyboard.backgammon.formats.nodes import (
    AnyGame,
    Lines,
    game_of,
    has_ended,
    last_node,
    match_of,
    require_in_play,
)
from plyboard.backgammon.formats.transcript import Transcript
from plyboard.backgammon.game import BackgammonGame
from plyboard.backgammon.notation.parsing import find_play, read_hops
from plyboard.backgammon.position import BackgammonPosition
from plyboard.core.checks import brief, one_of
from plyboard.errors import ParseError, PlyboardError
from plyboard.game import Game
from plyboard.records import Node, Record
from plyboard.records.notes import Spelling
from plyboard.rules.library import state_of

_CUBE_SYNONYMS = {"passes": "drop", "accepts": "take", "rejects": "drop"}


class Mat(Transcript):
    """The cube and gammons count unless a tag says otherwise, and the dice are the record's."""

    name = "mat"
    spelling: ClassVar[Spelling] = MatNotes()
    splitter = MatSplitter
    comment_mark = ";"

    def record(self, lines: Lines) -> Record:
        header, games = reading.header_and_games(lines)
        tags, others, warnings = reading.read_header(header, games)
        record = Record(self, tags, partial(reading.fill, others, games))
        for number, warning in warnings:
            record.warn(warning, number)
        return record

    def new_game(self, record: Record) -> BackgammonGame:
        options = options_of(record)
        may_have_jacoby = not options["points"] and options["cube"] and options["gammons"]
        if may_have_jacoby and tag_of(record, "Jacoby") is None:
            # GNU Backgammon writes no tag for the rule, so only the points can tell.
            nodes, with_jacoby = record.main_line(), options | {"jacoby": True}
            sound = self._count_sound(options, nodes)
            if sound < len(nodes) and self._count_sound(with_jacoby, nodes) > sound:
                options = with_jacoby
        return BackgammonGame(**options)

    def carry_out(self, game: AnyGame, node: Node) -> str | None:
        if node.move is None or node.parent is None:
            return None
        if "score" in node.properties:
            return _begin(game, node, node.parent)
        if not (cell := CELLS.fullmatch(node.move)):
            raise ParseError(f"cannot read {brief(node.move)}")
        player = one_of("player", node.properties.get("player", [None])[0], PLAYERS)
        if cell["ends"] and (result := read_result(node)):
            return _end(game, node, PLAYERS.index(player), result)
        require_in_play(game, node)
        if cell["dice"]:
            _turn(game, player, cell["dice"], cell["play"].strip())
        else:
            _cube(game, player, cell["cube"].lower(), cell["value"])
        return None

    def is_move(self, node: Node) -> bool:
        return node.move is not None and "score" not in node.properties and not read_result(node)

    def examine(self, record: Record, game: Game[Any]) -> None:
        super().examine(record, game)
        last = last_node(record)
        if game_of(last) and has_ended(game, last) and not read_result(last):
            record.warn("the last game has no 'Wins', so it may have been cut short", last.line)

    def append(self, parent: Node, game: AnyGame, entry: str) -> Node:
        if HEADING.fullmatch(entry):
            return writing.heading(parent, match_of(game.position).score, entry)
        return writing.cell(parent, _player_of(game.position, entry), entry)

    def from_game(self, game: Game[Any]) -> Record:
        record = Record(self, writing.tags_of(game))
        writing.add_entries(record, game)
        return record

    def lay_out(self, record: Record) -> list[str]:
        return writing.lay_out(record)

    def _count_sound(self, options: dict[str, Any], nodes: list[Node]) -> int:
        """How many nodes can be played under some options with no warning."""
        count = 0
        with suppress(PlyboardError):
            game = BackgammonGame(**options)
            for node in nodes:
                count += self.carry_out(game, node) is None
        return count


def _player_of(position: BackgammonPosition, entry: str) -> str:
    """In whose column an entry belongs that a user adds after a position."""
    if position.phase == "over":
        return position.status().winner or position.turn
    if position.phase != "opening":
        return position.turn
    last, first_die, second_die = position.last_result, entry[:1], entry[1:2]
    if last and last.winner and not first_die.isdigit():  # It is the result of the last game.
        return last.winner
    return "black" if first_die < second_die else "white"  # The first opening die is White's.


def _begin(game: AnyGame, node: Node, previous: Node) -> str | None:
    """Check the heading of a game, and return a warning if its score is not that of the play."""
    if not has_ended(game, previous):
        raise ParseError("the previous game has no result")
    written = "-".join(node.properties["score"])
    score = "-".join(map(str, match_of(game.position).score))
    if written != score:
        return f"the score is {score} by the play, not {written}; the points of the play count"
    return None


def _turn(game: AnyGame, player: str, dice: str, text: str) -> None:
    """Carry out a cell with a roll and its play."""
    if game.position.phase == "opening":
        if dice[0] == dice[1]:
            raise ParseError(f"a game cannot open with the double {dice}")
        game.play("".join(sorted(dice, reverse=player == "white")))
    else:
        if game.position.phase == "beaver-offered":  # To roll on is to take it.
            game.play("take", player=player)
        game.play("roll", player=player)
        game.play(dice)
    if text.startswith("?") or (not text and game.position.must_dice()):
        return  # The player rolled, and then resigned.
    # Programs that join hops split them where they hit, so a long hop hits nothing in passing.
    game.play(find_play(state_of(game.position), read_hops(text), fewest_hits=True))


def _cube(game: AnyGame, player: str, word: str, written: str | None) -> None:
    """Carry out a cube action, and check the value that is `written` with an offer."""
    if word.startswith("raccoon"):
        raise ParseError("raccoons are not played")
    game.play(_CUBE_SYNONYMS.get(word, word), player=player)
    position = game.position
    if written and position.phase in OFFER_PHASES and int(written) != 2 * position.cube:
        raise ParseError(f"the cube goes to {2 * position.cube}, not {written}")


def _end(game: AnyGame, node: Node, seat: int, result: Result) -> str | None:
    """Carry out a result that stands in a seat's column, and return any warning."""
    if not result.is_win and (win := results.winning_cell_beside(node)):
        return results.compare_loss(node, win)
    winner = seat if result.is_win else 1 - seat
    last = CELLS.fullmatch(node.record.tags.get(last_play_tag(node), ""))
    if last and last["dice"] and not has_ended(game, node):
        _turn(game, PLAYERS[winner], last["dice"], last["play"])
    return results.end_game(game, node, winner, result)


MAT = Mat()
