"""What the moves of a PDN record mean, where the text of one move does not settle it."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import Any

from plyboard.checkers.engine.generation import moves_over
from plyboard.checkers.engine.making import make
from plyboard.checkers.engine.move import CheckersMove
from plyboard.checkers.engine.squares import layout_of
from plyboard.checkers.engine.state import State
from plyboard.checkers.notation.moves import read_squares
from plyboard.checkers.position import SET_UP
from plyboard.checkers.variants import MAX_SIZE
from plyboard.errors import IllegalMoveError, PlyboardError
from plyboard.game import Game
from plyboard.records import Node
from plyboard.rules import Action
from plyboard.rules.library import state_of

MAX_LOOKAHEAD = 500
"""The most plies that are looked at to settle one ambiguous capture."""
MAX_READINGS = 16
"""The most ways to read those plies that are followed at once."""

_MOST_JUMPS = MAX_SIZE**2  # No board has room for so many pieces.
_FROM_THIRD_RANK = re.compile(r"[aceg]3-?[b-h]4")


def play(game: Game[Any], node: Node) -> None:
    """Carry out a node: a move, a set-up, or nothing."""
    if node.move is None:
        return
    if node.move.startswith("/"):
        _, _, after_quote = node.move.partition('"')
        fen, _, _ = after_quote.partition('"')
        game.act(Action(SET_UP, args=(fen,)))
        return
    try:
        game.play(node.move)
    except IllegalMoveError as error:
        move = _settled(state_of(game.position), node) if error.reason == "ambiguous" else None
        if move is None:
            raise
        game.play(move)


def _settled(state: State, node: Node) -> CheckersMove | None:
    """The one reading of a capture that the moves after it leave standing, if there is one."""
    # For each reading, the states that the moves so far can have led to.
    reached = {move: {make(state, move)} for move in _readings(state, node)}
    for _ in range(MAX_LOOKAHEAD):
        if len(reached) < 2 or sum(map(len, reached.values())) > MAX_READINGS or not node.children:
            break
        node = node.children[0]
        reached = {move: _states_after(states, node) for move, states in reached.items()}
        reached = {move: states for move, states in reached.items() if states}
    return next(iter(reached)) if len(reached) == 1 else None


def _states_after(states: set[State], node: Node) -> set[State]:
    """Where a node's move can lead from any of some states."""
    return {make(state, move) for state in states for move in _readings(state, node)}


def _readings(state: State, node: Node) -> list[CheckersMove]:
    """The legal moves that a node's text may stand for."""
    try:
        squares, is_capture = read_squares(state.layout, node.move or "")
    except IllegalMoveError:
        return []
    return [move for move in moves_over(state, squares) if move.taken or not is_capture]


def first_move(root: Node) -> str:
    """The text of a record's first move, or nothing if it has none."""
    return (root.children[0].move or "") if root.children else ""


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
            if len(parts) > _MOST_JUMPS:
                break
        if last is not node:
            node.move = "".join(parts)
            node.adopt_children(last)


def _continuation(node: Node, child: Node) -> str:
    """What a child adds to a node's capture, such as `xc5`; or nothing, if it is another move."""
    _, sign, landing = (node.move or "").rpartition("x")
    if sign and child.move and child.move.startswith(f"{landing}x"):
        return child.move.removeprefix(landing)
    return ""


def turn_upright(root: Node) -> None:
    """Renumber an American game that was written with Black, who starts, on ranks 1 to 3."""
    if not _FROM_THIRD_RANK.fullmatch(first_move(root)):
        return
    layout = layout_of("american")
    turned = dict(zip(layout.numbers, reversed(layout.numbers.values()), strict=True))
    for node in root.walk():
        with suppress(PlyboardError):  # What is no move is refused when it is played.
            squares, is_capture = read_squares(layout, node.move or "")
            node.move = ("x" if is_capture else "-").join(turned[square] for square in squares)
