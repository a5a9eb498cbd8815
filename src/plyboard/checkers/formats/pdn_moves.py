"""What the moves of a PDN record mean, where the text of one move does not settle it."""

from __future__ import annotations

import re
from typing import Any

from plyboard.checkers.engine.generation import moves_over
from plyboard.checkers.engine.making import make, with_turn
from plyboard.checkers.engine.move import CheckersMove
from plyboard.checkers.engine.state import State, item_on
from plyboard.checkers.notation import fen as fens
from plyboard.checkers.notation.moves import read_squares
from plyboard.checkers.position import SET_UP
from plyboard.checkers.variants import MAX_SIZE
from plyboard.core.checks import brief
from plyboard.errors import IllegalMoveError
from plyboard.game import Game
from plyboard.records import Node, Record
from plyboard.rules import Action
from plyboard.rules.library import state_of

MAX_LOOKAHEAD = 500
"""The most later plies that the PDN reader examines to resolve an ambiguous capture."""
MAX_READINGS = 16
"""The most interpretations of an ambiguous capture and its later plies that are tried at once."""

_MOST_JUMPS = MAX_SIZE**2  # No board has room for so many pieces.
_LONE_DASH = re.compile(r"(?<![^\s.])-++(?!\S)")
# A comment or a move with spaces in it, as in `1 - 7`, may hold a dash that stands for no move.
_UNKNOWN_MOVE = re.compile(
    r"\{[^}]*+|;.*|^%.*|\w(?: {0,2}- {0,2}[a-lA-L]?[0-9½]++(?!\.))++"
    rf"|(?P<dash>{_LONE_DASH.pattern})",
    re.MULTILINE,
)


def play(game: Game[Any], node: Node) -> list[str]:
    """Carry out a node: a move, a set-up, or nothing. Return what had to be guessed for that."""
    if node.move is None:
        return []
    if node.move.startswith("/"):
        return _set_up(game, node, fen_of(node.move))
    try:
        game.play(node.move)
    except IllegalMoveError as error:
        move = _settled(state_of(game.position), node) if error.reason == "ambiguous" else None
        if move is None:
            raise
        text = game.play(move).text
        return [f"{brief(node.move)} is ambiguous, and was read as {text} to fit the later moves"]
    return []


def set_up_text(fen: str) -> str:
    """A FEN as it stands among the moves."""
    return f'/FEN "{fen}"/'


def fen_of(set_up: str) -> str:
    """The FEN in a text such as `/FEN "W:W33:B1"/`."""
    _, _, after_quote = set_up.partition('"')
    fen, _, _ = after_quote.partition('"')
    return fen


def _set_up(game: Game[Any], node: Node, fen: str) -> list[str]:
    complete = fen
    if fens.lacks_turn(fen):
        state = fens.parse(fen, state_of(game.position).layout)
        complete = fens.write(with_turn_for(state, node))
    game.act(Action(SET_UP, args=(complete,)))
    return fens.doubts(fen, game.position.turn)


def with_turn_for(state: State, node: Node) -> State:
    """The state with the turn given to the owner of the piece that moves after a node, if any."""
    try:
        (origin, *_), _ = read_squares(state.layout, first_move(node))
    except IllegalMoveError:
        return state
    if not state.occupied >> origin & 1:
        return state
    return with_turn(state, str(item_on(state, origin).owner))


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


def first_move(node: Node) -> str:
    """The text of the first move after a node, or nothing if there is none."""
    return (node.children[0].move or "") if node.children else ""


def warn_of_unknown_moves(record: Record, movetext: str, line: int) -> None:
    """Warn of the first dash that stands in place of a move, as in `41. - -`."""
    if not _LONE_DASH.search(movetext):
        return
    dash = next((each for each in _UNKNOWN_MOVE.finditer(movetext) if each["dash"]), None)
    if dash:
        line += movetext.count("\n", 0, dash.start())
        record.warn("dashes stand for moves that are not known, and were skipped", line)


def join_jumps(root: Node) -> None:
    """Make one move of jumps that are written one by one, as in `c1xe3 e3xc5`.

    The opponent cannot move from the square just landed on, so nothing else reads like that.
    """
    joined = []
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
            joined.append(node)
    if joined:
        example = brief(joined[0].move)
        message = f"jumps that are written one by one were joined, the first into {example}"
        root.record.warn(message, joined[0].line)


def _continuation(node: Node, child: Node) -> str:
    """What a child adds to a node's capture, such as `xc5`; or nothing, if it is another move."""
    _, sign, landing = (node.move or "").rpartition("x")
    if sign and child.move and child.move.startswith(f"{landing}x"):
        return child.move.removeprefix(landing)
    return ""
