"""Warnings on an SGF record that is at odds with its bytes, with itself or with the rules."""

from __future__ import annotations

import re

from plyboard.core.checks import brief
from plyboard.game import Ply
from plyboard.game.game import timeline_of
from plyboard.go.engine.layout import Layout
from plyboard.go.engine.move import GoMove
from plyboard.go.engine.state import occupied_points, stones_of
from plyboard.go.formats import sgf_marks
from plyboard.go.formats.sgf_info import GameInfo
from plyboard.go.formats.sgf_points import player_of, read_points, read_turn
from plyboard.go.formats.sgf_result import read_result
from plyboard.go.formats.sgf_syntax import SETUP
from plyboard.go.game.game import GoGame
from plyboard.go.game.history import stone_or_pass
from plyboard.go.position.position import GoPosition
from plyboard.go.variants import BLACK, OPPONENT, WHITE
from plyboard.records import Node, Record
from plyboard.records.charset import Decoded
from plyboard.rules.library import state_of

MEANT_AS_PLAYED = "KO"
"""SGF's property for a move that is to be carried out even if it is illegal."""

_OF_ROOTS = ("GM", "FF", "SZ")
_OF_ONE_VALUE = ("PB", "PW", "BR", "WR", "BT", "WT", "DT", "EV", "GN", "PC", "RO")


def check_charset(record: Record, decoded: Decoded) -> None:
    """Warn if the bytes overruled `CA`. A guess at the encoding has its own warning."""
    if decoded.encoding != "utf-8" or decoded.is_guess or decoded.text.isascii():
        return
    label = record.tags.get("CA", "").strip()
    if label and not re.fullmatch("(?i)utf[-_ ]?8", label):
        record.warn(f"CA is {brief(label)}, but the text is UTF-8, and is read as that")


def check_main_line(record: Record, game: GoGame) -> None:
    """Warn of what shows once the main line has been played as this game."""
    nodes, info = [record.root, *record.main_line()], GameInfo(record)
    layout = state_of(game.position).layout
    annotated = [node for node in nodes if node.properties]
    for node in annotated:
        _check_set_up(node, layout)
    _check_second_root(record)
    _check_repeated_tags(record)
    handicap = info.handicap()
    _check_handicap(record, game, handicap)
    _check_turns(nodes, handicap)
    _check_forced_stones(nodes, game)
    _check_result(record, info, game, is_marked=any(map(sgf_marks.has_marks, annotated)))


def forced_stone(ply: Ply[GoPosition]) -> GoMove | None:
    """The stone of a ply, if it was placed against the rules."""
    move = stone_or_pass(ply) if ply.action else None
    return move if move and move.bit else None


def _check_set_up(node: Node, layout: Layout) -> None:
    properties, warn = node.properties, node.record.warn
    if any(map(str.strip, properties.get("PL", ()))) and not read_turn(properties):
        value = brief(" ".join(properties["PL"]))
        warn(f"PL is {value}, which names no player, and is ignored", node.line)
    if "AB" in properties and "AW" in properties:
        shared = read_points(layout, properties, "AB") & read_points(layout, properties, "AW")
        if shared:
            point = layout.moves_onto(shared)[0]
            warn(f"{point} is in both AB and AW, and gets a white stone", node.line)


def _check_second_root(record: Record) -> None:
    """A game that was cut off takes the next one for a variation, if that has a `)` to spare."""
    for node in record.root.walk():
        if node.properties and node.parent and (names := node.properties.keys() & _OF_ROOTS):
            message = f"{min(names)} stands below the root, so two games may have been read as one"
            record.warn(message, node.line)


def _check_repeated_tags(record: Record) -> None:
    for name in _OF_ONE_VALUE:
        if len(values := record.tags.get(name, "").split("\n")) > 1:
            record.warn(f"{name} has the values {brief(values)}; all are kept")


def _check_handicap(record: Record, game: GoGame, handicap: int) -> None:
    """The stones may be set up in any node, or played one by one, before White's first stone."""
    if handicap < 2:
        return
    timeline = timeline_of(game)
    most = stones_of(state_of(timeline.start), BLACK).bit_count()
    for ply in timeline.plies:
        move = stone_or_pass(ply)
        if move and move.bit and ply.player == WHITE:
            break
        most = max(most, stones_of(state_of(ply.after), BLACK).bit_count())
    if most < handicap:
        record.warn(f"the handicap is {handicap}, but Black starts with {most}; no stone is added")


def _check_turns(nodes: list[Node], handicap: int) -> None:
    """Warn of a move out of turn, which is the usual sign of one that was lost."""
    turn = None  # Either player may begin, and may go on after a set-up.
    handicap_moves_left = handicap
    for node in nodes:
        properties = node.properties
        if properties and not properties.keys().isdisjoint(SETUP):
            turn = None if node.move else read_turn(properties)
        if not (node.move and (player := player_of(node.move))):
            continue
        is_excused = MEANT_AS_PLAYED in properties or (player == BLACK and handicap_moves_left > 0)
        if turn and player != turn and not is_excused:
            message = f"{node.move} is played although it is the turn of {turn}"
            node.record.warn(message, node.line)
        turn = OPPONENT[player]
        handicap_moves_left = handicap_moves_left - 1 if player == BLACK else 0


def _check_forced_stones(nodes: list[Node], game: GoGame) -> None:
    plies = timeline_of(game).plies
    if not any(ply.action for ply in plies):
        return
    nodes_with_moves = (node for node in nodes if node.move is not None)
    for node, ply in zip(nodes_with_moves, filter(stone_or_pass, plies), strict=True):
        if (stone := forced_stone(ply)) and MEANT_AS_PLAYED not in node.properties:
            message = f"{node.move} at {stone} {_offence(ply, stone)}, and is carried out"
            node.record.warn(message, node.line)


def _offence(ply: Ply[GoPosition], stone: GoMove) -> str:
    """Which rule a forced stone breaks."""
    if stone.bit & occupied_points(state_of(ply.before)):
        return "lands on a stone"
    if not stone.bit & occupied_points(state_of(ply.after)):
        return "is suicide"
    return "breaks the ko rule"


def _check_result(record: Record, info: GameInfo, game: GoGame, *, is_marked: bool) -> None:
    """Margins differ by the way of counting, so only the winner is held against the count."""
    entry = info.entry("RE")
    if not entry.text:
        return
    if not (result := read_result(entry.text)):
        record.warn(f"{entry}, which cannot be read as a result; it is kept as text", entry.line)
        return
    status = game.status()
    has_count = status.is_over or (status.state == "scoring" and is_marked)
    if result.is_by_count and has_count and (score := game.score()).winner != result.winner:
        record.warn(f"{entry}, but the board counts as {score}; both are kept", entry.line)
