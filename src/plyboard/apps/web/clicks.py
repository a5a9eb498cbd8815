"""What a click on a square means, worked out from the contract alone."""

from __future__ import annotations

from typing import Any

from plyboard.game import Game
from plyboard.rules import Action, Position
from plyboard.rules.hooks import HOOKS
from plyboard.rules.position import is_coord

_MOST_LIT_UNASKED = 24


def after_click(game: Game[Any], clicked: list[str], coord: str, prefix: str) -> list[str]:
    """The clicks once one more is made. A click that could only be a bad move raises why."""
    if coord in offered(game, clicked, prefix):
        return [*clicked, coord]
    if len(clicked) % 2:  # A piece is in the hand: put it back, or take another.
        if coord == clicked[-1]:
            return clicked[:-1]
        if coord in offered(game, clicked[:-1], prefix):
            return [*clicked[:-1], coord]
    attempt = (*clicked, coord)
    fits_a_move = any(len(game.position.coords(m)) == len(attempt) for m in game.legal_moves())
    if len(attempt) <= 2 and fits_a_move and not prefix and (error := game.why_illegal(attempt)):
        raise error
    return clicked


def offered(game: Game[Any], clicked: list[str], prefix: str) -> tuple[str, ...]:
    """The squares that may be clicked next."""
    return narrowed(game, clicked, prefix)[0]


def narrowed(
    game: Game[Any], clicked: list[str], prefix: str
) -> tuple[tuple[str, ...], tuple[Any, ...]]:
    """`next_coords`, among the moves whose plain spelling starts with a prefix such as `P@`."""
    moves = game.legal_moves()
    if prefix:
        moves = [move for move in moves if str(move).startswith(prefix)]
    position: Position[Any] = game.position
    return HOOKS[type(position)].next_coords(position, tuple(clicked), moves)


def lit(game: Game[Any], clicked: list[str], prefix: str) -> tuple[str, ...]:
    """The squares to light. Before any click, only a few places to put, or to begin a chain."""
    coords = offered(game, clicked, prefix)
    if clicked or prefix:
        return coords
    few = len(coords) <= min(_MOST_LIT_UNASKED, len(game.board) // 3)
    return (
        coords if few and all(len(game.position.coords(m)) != 2 for m in game.legal_moves()) else ()
    )


def is_about_a_square(action: Action) -> bool:
    """Whether the way to take an action is to click the square that is its only argument."""
    return len(action.args) == 1 and is_coord(action.args[0])
