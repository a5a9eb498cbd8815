"""SGF: a record's nodes carried out on a game, and a game's plies as nodes."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import islice
from typing import Any, ClassVar, cast

from plyboard.core import checks
from plyboard.game import Game, Ply
from plyboard.game.game import timeline_of
from plyboard.go.engine.layout import layout_of
from plyboard.go.engine.move import PASS, RESUME, GoMove
from plyboard.go.engine.state import stones_of
from plyboard.go.formats import (
    sgf_marks,
    sgf_points,
    sgf_syntax,
    sgf_timing,
    sgf_warnings,
    sgf_writer,
)
from plyboard.go.formats.sgf_info import GameInfo, tags_of
from plyboard.go.formats.sgf_notes import SgfNotes
from plyboard.go.formats.sgf_result import read_result
from plyboard.go.formats.sgf_syntax import SETUP, Properties
from plyboard.go.formats.sgf_trees import TreeSplitter
from plyboard.go.game.game import GoGame
from plyboard.go.game.history import stone_or_pass
from plyboard.go.notation.moves import read_sgf_move, sgf_colour, sgf_point
from plyboard.go.notation.stones import write_setup
from plyboard.go.position.actions import FORCE, set_up_action
from plyboard.go.position.position import GoPosition
from plyboard.go.variants import BLACK, OPPONENT, RULE_SETS, WHITE
from plyboard.records import Node, Record
from plyboard.records.annotation import Annotation, with_remarks
from plyboard.records.decoding import Source
from plyboard.records.format import Format, add_variation
from plyboard.records.notes import Spelling
from plyboard.records.record import refuse
from plyboard.records.timing import Timing
from plyboard.rules import Action, Status
from plyboard.rules.library import state_of

_MOVE_ANNOTATIONS = ("BM", "DO", "IT", "TE")
_JUDGED = {"inaccuracy": ("DO", ""), "mistake": ("BM", "1"), "blunder": ("BM", "2")}


class Sgf(Format):
    """A node's `move` is as the file has it, such as `B[pd]`. It is carried out, legal or not."""

    name = "sgf"
    options = ("rules",)
    holds_variations = True
    spelling: ClassVar[Spelling] = SgfNotes()

    def read(self, source: Source, options: Mapping[str, Any]) -> Iterator[Record]:
        if options.get("rules") is not None:
            checks.one_of("rules", options["rules"], RULE_SETS)
        for decoded, line, fault, passed_over in TreeSplitter(source).trees():
            text = decoded.text
            fill = partial(refuse, fault) if fault else partial(sgf_syntax.parse, text, line)
            tags = sgf_syntax.root_tags(text)
            record = Record(self, tags, fill, {**options, sgf_writer.TAGS_AS_READ: dict(tags)})
            record.line = line
            record.note_decoding(decoded)
            if source.encoding is None:
                sgf_warnings.check_charset(record, decoded)
            for other in passed_over:
                message = f"text outside the game is skipped: {checks.brief(other.text)}"
                record.warn(message, other.line)
            yield record

    def dump(self, record: Record) -> str:
        return sgf_writer.dump(record)

    def new_game(self, record: Record) -> GoGame:
        """The root's stones are the start."""
        info = GameInfo(record)
        options = info.options()
        layout = layout_of(options["size"])
        black, white = sgf_points.read_stones(layout, record.root.properties)
        handicap = info.handicap()
        turn = _first_turn(record, handicap, has_only_black_stones=bool(black and not white))
        if not white and handicap == black.bit_count() and black != layout.everywhere:
            return GoGame(**options, handicap=layout.coords(black), turn=turn)
        return GoGame(**options, setup=write_setup(layout, black, white), turn=turn)

    def examine(self, record: Record, game: Game[Any]) -> None:
        sgf_warnings.check_main_line(record, cast(GoGame, game))

    def status(self, record: Record, game: Game[Any]) -> Status:
        result = read_result(GameInfo(record).entry("RE").text)
        stated = result.status() if result else None
        return stated or game.status()

    def play(self, game: Game[Any], node: Node) -> None:
        go, properties = cast(GoGame, game), node.properties
        if properties and node.parent:
            _set_up(go, node)
        if node.move is not None:
            _carry_out(go, node)
        if properties and sgf_marks.has_marks(node) and go.status().state == "scoring":
            sgf_marks.mark(go, node)

    def add(self, parent: Node, game: Game[Any], move: object) -> Node:
        trial = game
        if game.status().state == "scoring":  # SGF has no such phase, so play simply goes on.
            trial = game.copy()
            trial.play(RESUME)
        ply = trial.play(move)
        trial.undo()
        return parent.append(_move_text(ply))

    def annotate(self, node: Node, annotation: Annotation) -> None:
        """Black's lead goes in `V`, and an error is a doubtful move, `DO`, or a bad one, `BM`."""
        properties, evaluation = node.properties, annotation.evaluation
        if evaluation and evaluation.score is not None:
            properties.setdefault("V", [f"{evaluation.score:z.1f}"])
        if annotation.judgement:
            if properties.keys().isdisjoint(_MOVE_ANNOTATIONS):  # The format allows only one.
                name, value = _JUDGED[annotation.judgement]
                properties[name] = [value]
            remark = f"{annotation.values}. {annotation.verdict}"
            node.comment = with_remarks(node.comment, remark, separator="\n")
        add_variation(node, annotation.better_line)

    def add_timing(self, record: Record, timing: Timing) -> None:
        sgf_timing.add_timing(record, timing)

    def from_game(self, game: Game[Any]) -> Record:
        go = cast(GoGame, game)
        record = Record(self, tags_of(go))
        node = record.root
        start = state_of(timeline_of(go).start)
        node.properties = sgf_points.write_start(start)
        turn = start.turn  # Whom a reader expects to move, since SGF has no plies for scoring.
        for ply in go.history:
            if text := _move_text(ply):
                node = node.append(text)
                if ply.player != turn or sgf_warnings.forced_stone(ply):
                    node.properties = {sgf_warnings.MEANT_AS_PLAYED: [""]}
                turn = OPPONENT[str(ply.player)]
            elif changes := _set_up_properties(ply):
                node = node.append(None)
                node.properties = changes
                turn = sgf_points.read_turn(changes) or turn
        node.properties |= sgf_marks.write_marks(state_of(go.position))
        return record


def _first_turn(record: Record, handicap: int, *, has_only_black_stones: bool) -> str:
    """Whom `PL` names, or else who makes the first move, or else White after a handicap.

    Black stones alone count as a handicap, since some servers write no `HA`.
    """
    first_move = next((str(node.move) for node in record.main_line() if node.move), "")
    stated = sgf_points.read_turn(record.root.properties) or sgf_points.player_of(first_move)
    return stated or (WHITE if handicap > 1 or has_only_black_stones else BLACK)


def _set_up(game: GoGame, node: Node) -> None:
    """Apply the set-up properties of a node below the root. Its move, if any, overrules `PL`."""
    state = state_of(game.position)
    before = stones_of(state, BLACK), stones_of(state, WHITE)
    after = sgf_points.read_stones(state.layout, node.properties, *before)
    if after != before:
        game.act(set_up_action(state.layout, *after))
    turn = sgf_points.read_turn(node.properties)
    if turn and turn != game.turn and not node.move:
        game.set_turn(turn)


def _carry_out(game: GoGame, node: Node) -> None:
    """Play a node's move by the rules if it can be, and else by force."""
    state = state_of(game.position)
    player, move = read_sgf_move(state.layout, node.move)
    if move is PASS:
        ends_game = state.passes and not state.rules.rule_set.marks_dead
        if state.scoring or (ends_game and _goes_on(node)):
            _force(game, player, move)
            return
    elif state.scoring:
        game.play(RESUME)
    if player != game.turn:
        game.set_turn(player)
    if game.is_legal(move):
        game.play(move)
    else:
        _force(game, player, move)


def _force(game: GoGame, player: str, move: GoMove) -> None:
    game.act(Action(FORCE, player, (move.text,)))


def _goes_on(node: Node) -> bool:
    """Whether a move or a set-up follows a node, in any variation."""
    later = islice(node.walk(), 1, None)
    return any(each.move or not each.properties.keys().isdisjoint(SETUP) for each in later)


def _move_text(ply: Ply[GoPosition]) -> str | None:
    """A ply as SGF's move, if it is a stone or a pass."""
    move = stone_or_pass(ply)
    return f"{sgf_colour(str(ply.player))}[{sgf_point(move)}]" if move else None


def _set_up_properties(ply: Ply[GoPosition]) -> Properties:
    """What an action changed of the stones and the turn. A move has no such properties."""
    if not ply.action:
        return {}
    return sgf_points.write_changes(state_of(ply.before), state_of(ply.after))


SGF = Sgf()
