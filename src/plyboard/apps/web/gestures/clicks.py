"""What a click on a square means, worked out from the contract alone.

`clicked` holds the squares clicked so far in the move that is being made. A `prefix`, such as `P@`
for a pawn from the hand, keeps only the moves whose plain spelling starts with it.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from plyboard.core import checks
from plyboard.game import Game, refusals
from plyboard.rules import CHANCE, Action, NextCoords, Position
from plyboard.rules.hooks import HOOKS
from plyboard.rules.position import is_coord

_MOST_LIT_BEFORE_A_CLICK = 24


class Outcome(NamedTuple):
    """The move or action that a click completes, or else `None` and the clicks so far."""

    choice: object
    clicked: Sequence[str] = ()
    prefix: str = ""


def outcome(game: Game[Any], player: str, message: Mapping[str, Any]) -> Outcome:
    """What the click of a message comes to. It plays nothing."""
    coord = checks.instance("coord", message.get("coord"), str)
    clicked, prefix = read_clicks(message)
    if not clicked and player != CHANCE:
        for action in game.actions(player):
            if action.args == (coord,):
                return Outcome(action)
    if player != game.turn:
        raise refusals.out_of_turn(player, game.position)
    clicked = after_click(game, clicked, coord, prefix)
    onward = next_coords(game, clicked, prefix)
    is_complete = bool(clicked) and len(onward.moves) == 1 and not onward.coords
    if is_complete and not message.get("confirm"):
        return Outcome(onward.moves[0])
    return Outcome(None, clicked, prefix)


def read_clicks(message: Mapping[str, Any]) -> tuple[list[str], str]:
    """The `clicked` and the `prefix` of a message."""
    clicked = checks.collection("clicked", message.get("clicked", ()))
    prefix = checks.instance("prefix", message.get("prefix", ""), str)
    return [checks.instance("a click", coord, str) for coord in clicked], prefix


def next_coords(game: Game[Any], clicked: list[str], prefix: str) -> NextCoords[Any]:
    """`Game.next_coords`, among the moves that have the prefix."""
    moves = game.legal_moves()
    if prefix:
        moves = [move for move in moves if str(move).startswith(prefix)]
    position: Position[Any] = game.position
    hooks = HOOKS[type(position)]
    return hooks.next_coords(position, tuple(clicked), moves)


def after_click(game: Game[Any], clicked: list[str], coord: str, prefix: str) -> list[str]:
    """The clicks once one more is made. A click that could only be a bad move raises its error."""
    if coord in next_coords(game, clicked, prefix).coords:
        return [*clicked, coord]
    is_piece_picked_up = len(clicked) % 2 == 1
    if is_piece_picked_up:  # The click may put it back, or pick up another.
        earlier = clicked[:-1]
        if coord == clicked[-1]:
            return earlier
        if coord in next_coords(game, earlier, prefix).coords:
            return [*earlier, coord]
    attempt = (*clicked, coord)
    looks_like_a_move = len(attempt) <= 2 and not prefix and _has_move_of(game, len(attempt))
    if looks_like_a_move and (error := game.why_illegal(attempt)):
        raise error
    return clicked


def squares_to_light(game: Game[Any], clicked: list[str], prefix: str) -> tuple[str, ...]:
    """The squares to mark as clickable.

    Before the first click they are marked only if they are few, and if no move simply goes from one
    square to another. They are then the places to put a piece, or where a chain of captures begins.
    """
    coords = next_coords(game, clicked, prefix).coords
    if clicked or prefix:
        return coords
    are_few = len(coords) <= min(_MOST_LIT_BEFORE_A_CLICK, len(game.board) // 3)
    return coords if are_few and not _has_move_of(game, squares=2) else ()


def is_about_a_square(action: Action) -> bool:
    """Whether the way to take an action is to click the square that is its only argument."""
    return len(action.args) == 1 and is_coord(action.args[0])


def _has_move_of(game: Game[Any], squares: int) -> bool:
    """Whether some legal move goes over just so many squares."""
    return any(len(game.position.coords(move)) == squares for move in game.legal_moves())


def kept_after_refusal(message: Mapping[str, Any], error: Exception) -> dict[str, Any]:
    """The `clicked` and the `prefix` that a page is left with once a message has been refused."""
    return {}
