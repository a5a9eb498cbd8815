"""What the moves of a PDN record mean, where the text of one move does not settle it."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import Any

from plyboard.checkers import notation
from plyboard.checkers.move import CheckersMove
from plyboard.checkers.position import SET_UP, CheckersPosition
from plyboard.checkers.squares import layout_of
from plyboard.checkers.variants import MAX_SIZE
from plyboard.errors import IllegalMoveError, PlyboardError
from plyboard.game import Game
from plyboard.records import Node
from plyboard.rules import Action

MAX_LOOKAHEAD = 500
"""The most plies that are looked at to settle one ambiguous capture."""
MAX_READINGS = 16
"""The most ways to read those plies that are followed at once."""

_AMERICAN_TURNED = re.compile(r"[aceg]3-?[b-h]4")


def play(game: Game[Any], node: Node) -> None:
    """Carry out a node: a move, a set-up, or nothing."""
    if node.move is None:
        return
    if node.move.startswith("/"):
        game.act(Action(SET_UP, args=(node.move.partition('"')[2].partition('"')[0],)))
        return
    try:
        game.play(node.move)
    except IllegalMoveError as error:
        if error.reason != "ambiguous" or not (move := _settled(game.position, node)):
            raise
        game.play(move)


def _settled(position: CheckersPosition, node: Node) -> CheckersMove | None:
    """The one reading of a capture that the moves after it leave standing, if there is one."""
    lines = {move: {position._make(move)} for move in _readings(position, node)}
    for _ in range(MAX_LOOKAHEAD):
        if len(lines) < 2 or sum(map(len, lines.values())) > MAX_READINGS or not node.children:
            break
        node = node.children[0]
        lines = {
            first: later
            for first, now in lines.items()
            if (later := {each._make(move) for each in now for move in _readings(each, node)})
        }
    return next(iter(lines)) if len(lines) == 1 else None


def _readings(position: CheckersPosition, node: Node) -> list[CheckersMove]:
    try:
        squares, capture = notation.read(position._side.layout, node.move or "")
    except IllegalMoveError:
        return []
    return [move for move in notation.fitting(position, squares) if move._taken or not capture]


def join_jumps(root: Node) -> None:
    """Make one move of jumps that are written one by one, as in `c1xe3 e3xc5`.

    The opponent cannot move from the square just landed on, so nothing else reads like that.
    """
    for node in root.walk():
        parts, last = [node.move or ""], node
        while len(last.children) == 1 and (rest := _continuation(last, last.children[0])):
            last = last.children[0]
            parts.append(rest)
            node.nags += tuple(nag for nag in last.nags if nag not in node.nags)
            node.comment = f"{node.comment} {last.comment}".strip()
            if len(parts) > MAX_SIZE**2:  # More than any board has pieces.
                break
        if last is not node:
            node.move = "".join(parts)
            node.adopt_children(last)


def _continuation(node: Node, child: Node) -> str:
    _, sign, end = (node.move or "").rpartition("x")
    return (
        child.move[len(end) :] if sign and child.move and child.move.startswith(f"{end}x") else ""
    )


def turn_upright(root: Node) -> None:
    """Renumber an American game that was written with Black, who starts, on ranks 1 to 3."""
    if not (root.children and _AMERICAN_TURNED.fullmatch(root.children[0].move or "")):
        return
    layout = layout_of("american")
    for node in root.walk():
        with suppress(PlyboardError):  # What is no move is refused when it is played.
            squares, capture = notation.read(layout, node.move or "")
            numbers = [str(len(layout.places) + 1 - int(layout.numbers[at])) for at in squares]
            node.move = ("x" if capture else "-").join(numbers)
