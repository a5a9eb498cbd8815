"""SGF: a record's nodes carried out on a game, and a game's plies as nodes."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import islice
from typing import Any, cast

from plyboard.core import checks, parse_coord
from plyboard.game import Game, Ply
from plyboard.game.game import timeline_of
from plyboard.go import actions, notation, scoring
from plyboard.go.formats import sgf_syntax
from plyboard.go.formats.sgf_info import options_of, tags_of
from plyboard.go.formats.sgf_syntax import SETUP, Properties
from plyboard.go.formats.sgf_trees import Cutter
from plyboard.go.game import GoGame
from plyboard.go.layout import Layout, layout
from plyboard.go.move import PASS, RESUME, GoMove
from plyboard.go.position import GoPosition
from plyboard.go.variants import BLACK, RULE_SETS, WHITE
from plyboard.records import Node, Record
from plyboard.records.decoding import Source
from plyboard.records.format import Format, refuse
from plyboard.rules import Action

_TURNS = {"b": BLACK, "1": BLACK, "w": WHITE, "2": WHITE}


class Sgf(Format):
    """A node's `move` is as the file has it, such as `B[pd]`. It is carried out, legal or not."""

    name = "sgf"
    options = ("rules",)

    def read(self, source: Source, options: Mapping[str, Any]) -> Iterator[Record]:
        if options.get("rules") is not None:
            checks.one_of("rules", options["rules"], RULE_SETS)
        for text, line, encoding, fault in Cutter(source).trees():
            fill = partial(refuse, fault) if fault else partial(sgf_syntax.parse, text, line)
            record = Record(self, sgf_syntax.root_tags(text), fill, options)
            record.line, record.encoding = line, encoding
            yield record

    def dump(self, record: Record) -> str:
        return sgf_syntax.dump(record)

    def new_game(self, record: Record) -> GoGame:
        """The root's stones are the start. Without `PL`, whoever moves first has the turn."""
        options, root = options_of(record), record.root
        board = layout(options["size"])
        black, white = _set_up(board, root.properties, 0, 0)
        first = next((str(node.move) for node in record.main_line() if node.move), "")
        turn = _turn(root.properties) or _TURNS.get(first[:1].lower())
        if (
            not white
            and record.tags.get("HA") == str(black.bit_count())
            and black != board.everywhere
        ):
            return GoGame(**options, handicap=board.coords(black), turn=turn)
        setup = dict.fromkeys(board.coords(black), BLACK) | dict.fromkeys(
            board.coords(white), WHITE
        )
        return GoGame(**options, setup=setup, turn=turn)

    def play(self, game: Game[Any], node: Node) -> None:
        go, properties = cast(GoGame, game), node.properties
        board = go.position._layout
        if properties and node.parent:
            before = go.position._stones(BLACK), go.position._stones(WHITE)
            if (after := _set_up(board, properties, *before)) != before:
                go.act(actions.set_up_action(board, *after))
            if (turn := _turn(properties)) and turn != go.turn and not node.move:
                go.set_turn(turn)
        if node.move is not None:
            _carry_out(go, node, *notation.read_sgf_move(board, node.move))
        if ("TB" in properties or "TW" in properties) and go.status().state == "scoring":
            _mark(go, *(_points(board, properties, name) for name in ("TB", "TW")))

    def add(self, parent: Node, game: Game[Any], move: object) -> Node:
        trial = game
        if game.status().state == "scoring":
            (trial := game.copy()).play(RESUME)
        ply = trial.play(move)
        trial.undo()
        return parent.append(_move_text(ply))

    def from_game(self, game: Game[Any]) -> Record:
        go = cast(GoGame, game)
        record, start = Record(self, tags_of(go)), timeline_of(go).start
        node = record.root
        node.properties = _changes(start._rearranged(BLACK, 0, 0), start)
        if start._us | start._them:
            node.properties["PL"] = [start.turn[0].upper()]
        for ply in go.history:
            if text := _move_text(ply):
                node = Node(record, node, text, None)
            elif ply.action and (changes := _changes(ply.before, ply.after)):
                node = Node(record, node, None, None)
                node.properties = changes
        if review := go.position._review:
            black, white, _ = scoring.territories(go.position, review.dead)
            node.properties |= _listed(start._layout, {"TB": black, "TW": white})
        return record


def _carry_out(game: GoGame, node: Node, player: str, move: GoMove) -> None:
    """Play a move by the rules if it can be, and else by force."""
    position = game.position
    if move is PASS:
        would_end = position._passes and not position._rules.base.marks_dead
        is_plain = not position._review and not (would_end and _goes_on(node))
    else:
        if position._review:
            game.play(RESUME)
        is_plain = True
    if is_plain and player != game.turn:
        game.set_turn(player)
    if is_plain and game.is_legal(move):
        game.play(move)
    else:
        game.act(Action(actions.FORCE, player, (str(move),)))


def _goes_on(node: Node) -> bool:
    later = islice(node.walk(), 1, None)
    return any(each.move or not each.properties.keys().isdisjoint(SETUP) for each in later)


def _mark(game: GoGame, black_land: int, white_land: int) -> None:
    """Stones in the other side's territory are dead, and eyes left out of it are in seki."""
    position, board = game.position, game.position._layout
    dead = black_land & position._stones(WHITE) | white_land & position._stones(BLACK)
    if dead or position._dead():
        game.mark_dead(board.coords(dead))
    if position._rules.base.marks_seki and black_land and white_land:
        black, white, _ = scoring.territories(game.position, game.position._dead())
        for eye in board.regions(black | white):
            if not eye & (black_land | white_land | position._us | position._them):
                game.toggle_seki(board.coords(eye)[0])


def _turn(properties: Properties) -> str | None:
    return _TURNS.get("".join(properties.get("PL", ())).strip()[:1].lower())


def _set_up(board: Layout, properties: Properties, black: int, white: int) -> tuple[int, int]:
    empty, add_black, add_white = (_points(board, properties, name) for name in SETUP[:3])
    return (black & ~empty | add_black) & ~add_white, white & ~empty & ~add_black | add_white


def _points(board: Layout, properties: Properties, name: str) -> int:
    """The points of a list, in which `aa:bc` is a rectangle."""
    points = 0
    for value in filter(None, map(str.strip, properties.get(name, ()))):
        corners = (notation.read_sgf_point(board, each.strip()) for each in value.split(":", 1))
        rows, cols = zip(*(parse_coord(str(corner.target)) for corner in corners), strict=True)
        span = (2 << max(cols)) - (1 << min(cols))
        points |= sum(span << row * board.width for row in range(min(rows), max(rows) + 1))
    return points


def _move_text(ply: Ply[GoPosition]) -> str | None:
    """A ply as SGF's move, if it is a stone or a pass."""
    move = ply.move
    if ply.action and ply.action.name == actions.FORCE:
        move = actions.forced_move(ply.before, ply.action)
    if move and (move.target or move is PASS):
        return f"{str(ply.player)[0].upper()}[{notation.sgf_point(ply.before._layout, move)}]"
    return None


def _changes(before: GoPosition, after: GoPosition) -> Properties:
    """The set-up properties that lead from one position to another."""
    sets = {
        "AB": after._stones(BLACK) & ~before._stones(BLACK),
        "AW": after._stones(WHITE) & ~before._stones(WHITE),
        "AE": (before._us | before._them) & ~(after._us | after._them),
    }
    turn = {"PL": [after.turn[0].upper()]} if after.turn != before.turn else {}
    return _listed(after._layout, sets) | turn


def _listed(board: Layout, sets: Mapping[str, int]) -> Properties:
    return {
        name: [notation.sgf_point(board, move) for move in board.listed(points)]
        for name, points in sets.items()
        if points
    }


SGF = Sgf()
