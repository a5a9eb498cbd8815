"""Moves in the notation of a record's `GameType`, to the usual diagram and back.

A tree always holds its moves as the usual diagram names them, so that they can be played as they
stand. Only reading and writing know of a board that is turned or mirrored.
"""

from __future__ import annotations

import re
from contextlib import suppress
from typing import Any

from plyboard.checkers.formats import pdn_moves
from plyboard.checkers.formats.game_type import GameType, american_in_letters
from plyboard.checkers.formats.pdn_tags import MISLEADING_TAG, tag, usual_type
from plyboard.checkers.formats.pdn_variant import trial
from plyboard.checkers.notation import fen as fens
from plyboard.checkers.notation.moves import SQUARE, read_squares
from plyboard.core.checks import brief
from plyboard.errors import ParseError, PlyboardError
from plyboard.game import Ply
from plyboard.records import Node, Record
from plyboard.rules.library import state_of

_FROM_THIRD_RANK = re.compile(r"[aceg]3-?[b-h]4")


def settle(record: Record, root: Node, declared: GameType) -> None:
    """Bring the moves of a tree that was just read to the usual diagram."""
    usual = usual_type(record, declared.variant)
    if not _reads_alike(declared, usual):
        _follow_unless_misleading(record, root, declared, usual)
    elif _is_american_in_letters(record, root, declared):
        record.warn("the squares were read with Black, who starts, on the first ranks")
        _rename(root, american_in_letters(usual.layout.size))


def _reads_alike(declared: GameType, usual: GameType) -> bool:
    """Whether two types differ at most in writing numbers or letters."""
    with suppress(ParseError):
        is_same_game = (declared.layout, declared.starter) == (usual.layout, usual.starter)
        return is_same_game and not declared.naming().is_turned
    return False


def _is_american_in_letters(record: Record, root: Node, declared: GameType) -> bool:
    """Whether a game opens from the third rank, where the usual diagram has the second player."""
    if declared.variant != "american" or tag(record, "FEN"):
        return False
    return bool(_FROM_THIRD_RANK.fullmatch(pdn_moves.first_move(root)))


def _follow_unless_misleading(
    record: Record, root: Node, declared: GameType, usual: GameType
) -> None:
    """Read the moves as the tag says, or else in the usual way if they plainly fit that better.

    Some servers write a corner that their moves do not count from, as in `20,W,10,10,N1,0`.
    """
    as_written = {node: node.move for node in root.walk()}
    as_usual, unreadable = trial(record, root, usual), None
    try:
        _rename(root, declared)
    except ParseError as error:
        unreadable = error
    if as_usual.fits or as_usual.played > 0:
        as_declared = None if unreadable else trial(record, root, declared)
        if as_declared is None or as_usual.played > as_declared.played:
            for node, move in as_written.items():
                node.move = move
            text = record.options[MISLEADING_TAG] = tag(record, "GameType")
            record.warn(
                f"the game cannot be read as the GameType {brief(text)} describes it, "
                f"so the usual board, starter and notation of {usual.variant} were used"
            )
            return
    if unreadable:
        raise unreadable


def _rename(root: Node, game_type: GameType) -> None:
    """Put the usual names in place of a type's own, in every move and set-up."""
    if not game_type.naming().is_turned:
        return
    for node in root.walk():
        if node.move is not None:
            try:
                node.move = _in_usual_names(node.move, game_type)
            except PlyboardError as error:
                raise ParseError(str(error), node.line) from error


def _in_usual_names(move: str, game_type: GameType) -> str:
    layout, naming = game_type.layout, game_type.naming()
    if move.startswith("/"):
        fen = pdn_moves.fen_of(move)
        turn, colon, pieces = fens.write(fens.parse(fen, layout, naming)).partition(":")
        return pdn_moves.set_up_text(("?" if fens.lacks_turn(fen) else turn) + colon + pieces)
    squares, is_capture = read_squares(naming, move)
    return ("x" if is_capture else "-").join(layout.names[square] for square in squares)


def written(ply: Ply[Any], game_type: GameType) -> str:
    """A move, or the set-up that stands among the moves, in a type's notation."""
    layout, naming = game_type.layout, game_type.naming()
    if ply.action:
        return pdn_moves.set_up_text(fens.write(state_of(ply.after), naming))
    if naming.numbered == layout.numbered and not naming.is_turned:
        return ply.text
    return SQUARE.sub(lambda name: naming.names[layout.find(name[0])], ply.text)
