"""SGF: a record's nodes carried out on a game, and a game's plies as nodes."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import islice
from typing import Any, cast

from plyboard.core import checks
from plyboard.game import Game, Ply
from plyboard.game.game import timeline_of
from plyboard.go.engine.layout import layout_of
from plyboard.go.engine.move import PASS, RESUME, GoMove
from plyboard.go.engine.scoring import territories
from plyboard.go.engine.state import dead_stones, occupied_points, stones_of
from plyboard.go.formats import sgf_points, sgf_syntax
from plyboard.go.formats.sgf_info import options_of, tags_of
from plyboard.go.formats.sgf_syntax import SETUP, Properties
from plyboard.go.formats.sgf_trees import TreeSplitter
from plyboard.go.game.game import GoGame
from plyboard.go.game.history import stone_or_pass
from plyboard.go.notation.moves import read_sgf_move, sgf_colour, sgf_point
from plyboard.go.notation.stones import write_setup
from plyboard.go.position.actions import FORCE, set_up_action
from plyboard.go.position.position import GoPosition
from plyboard.go.variants import BLACK, RULE_SETS, WHITE
from plyboard.records import Node, Record
from plyboard.records.decoding import Source
from plyboard.records.format import Format, refuse
from plyboard.rules import Action
from plyboard.rules.library import state_of


class Sgf(Format):
    """A node's `move` is as the file has it, such as `B[pd]`. It is carried out, legal or not."""

    name = "sgf"
    options = ("rules",)

    def read(self, source: Source, options: Mapping[str, Any]) -> Iterator[Record]:
        if options.get("rules") is not None:
            checks.one_of("rules", options["rules"], RULE_SETS)
        for decoded, line, fault in TreeSplitter(source).trees():
            text = decoded.text
            fill = partial(refuse, fault) if fault else partial(sgf_syntax.parse, text, line)
            record = Record(self, sgf_syntax.root_tags(text), fill, options)
            record.line = line
            record.note_decoding(decoded)
            yield record

    def dump(self, record: Record) -> str:
        return sgf_syntax.dump(record)

    def new_game(self, record: Record) -> GoGame:
        """The root's stones are the start. Without `PL`, whoever moves first has the turn."""
        options, properties = options_of(record), record.root.properties
        layout = layout_of(options["size"])
        black, white = sgf_points.read_stones(layout, properties)
        first_move = next((str(node.move) for node in record.main_line() if node.move), "")
        turn = sgf_points.read_turn(properties) or sgf_points.player_of(first_move)
        is_handicap = not white and record.tags.get("HA") == str(black.bit_count())
        if is_handicap and black != layout.everywhere:
            return GoGame(**options, handicap=layout.coords(black), turn=turn)
        return GoGame(**options, setup=write_setup(layout, black, white), turn=turn)

    def play(self, game: Game[Any], node: Node) -> None:
        go, properties = cast(GoGame, game), node.properties
        if properties and node.parent:
            _set_up(go, node)
        if node.move is not None:
            _carry_out(go, node)
        if ("TB" in properties or "TW" in properties) and go.status().state == "scoring":
            _mark(go, properties)

    def add(self, parent: Node, game: Game[Any], move: object) -> Node:
        trial = game
        if game.status().state == "scoring":  # SGF has no such phase, so play simply goes on.
            trial = game.copy()
            trial.play(RESUME)
        ply = trial.play(move)
        trial.undo()
        return parent.append(_move_text(ply))

    def from_game(self, game: Game[Any]) -> Record:
        go = cast(GoGame, game)
        record = Record(self, tags_of(go))
        node = record.root
        node.properties = sgf_points.write_start(state_of(timeline_of(go).start))
        for ply in go.history:
            if text := _move_text(ply):
                node = node.append(text)
            elif changes := _set_up_properties(ply):
                node = node.append(None)
                node.properties = changes
        end = state_of(go.position)
        if end.scoring:
            territory = territories(end, end.scoring.dead)
            marks = {"TB": territory.black, "TW": territory.white}
            node.properties |= sgf_points.write_points(end.layout, marks)
        return record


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


def _mark(game: GoGame, properties: Properties) -> None:
    """Stones in the other side's territory are dead, and eyes left out of it are in seki."""
    state = state_of(game.position)
    layout = state.layout
    for_black = sgf_points.read_points(layout, properties, "TB")
    for_white = sgf_points.read_points(layout, properties, "TW")
    dead = (for_black & stones_of(state, WHITE)) | (for_white & stones_of(state, BLACK))
    if dead or dead_stones(state):
        game.mark_dead(layout.coords(dead))
    if state.rules.rule_set.marks_seki and for_black and for_white:
        marked = state_of(game.position)
        territory = territories(marked, dead_stones(marked))
        for eye in layout.regions(territory.black | territory.white):
            if not eye & (for_black | for_white | occupied_points(state)):
                game.toggle_seki(layout.coords(eye)[0])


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
