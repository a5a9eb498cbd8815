"""Why a click is refused: in the game's own words where it has any, and else by its board."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from plyboard.apps.web.gestures.routes import Clicks, Routes, name_of, owner_of
from plyboard.core import manhattan
from plyboard.errors import IllegalMoveError
from plyboard.rules import CHANCE
from plyboard.rules.hooks import HOOKS, plain_move, square_label
from plyboard.rules.refusals import not_legal, reworded

OUT_OF_REACH = ("wrong-movement", "no-capture", "not-adjacent", "backwards", "no-die")
"""The reasons which say only that a piece never goes that way."""

_VAGUE = ("illegal", "unreadable")
_IN_THE_WAY = ("blocked", "occupied")
_CLOSEST_TO_LEGAL = "longer-capture"  # Every other square is refused such a piece as no capture.
_MOST_TARGETS_TRIED = 40


def route_to(routes: Routes, clicked: Clicks, target: str) -> Clicks:
    """The clicks that take the picked piece to a square, as typing that move would, or why not."""
    try:
        whole = routes.clicks_to(clicked, target)
    except IllegalMoveError as error:
        if castling := _typed_onto_own_piece(routes, clicked, target):
            return castling
        raise _made_specific(routes, (*clicked, target), error) from None
    if not routes.leads_anywhere(whole):  # The position allows it, but the game's history does not.
        raise routes.game.why_illegal(whole) or not_legal(whole, routes.game.turn, whole)
    return whole


def of_first_click(routes: Routes, clicked: Clicks, coord: str) -> IllegalMoveError:
    """The refusal of a square on which no move begins. No piece is picked."""
    game, item = routes.game, routes.board(clicked)[coord]
    square = square_label(routes.position, coord)
    if game.turn == CHANCE:
        return IllegalMoveError("the dice are due", "wrong-phase")
    if game.keys and not routes.moves_pieces:
        message = "go one step at a time, to a marked square"
        return IllegalMoveError(message, "one-step", target=coord)
    if not routes.moves_pieces or (routes.placements and owner_of(item) != game.turn):
        error = _refusal(routes, (), coord)
        if error and (routes.placements or error.reason not in (*_VAGUE, "occupied")):
            return error
    if may_be_held(routes, clicked, coord):
        return _of_stuck_piece(routes, clicked, coord)
    if owner := owner_of(item):
        message = f"the {name_of(item)} on {square} belongs to {owner}"
        return IllegalMoveError(message, "not-your-piece", piece=coord)
    return IllegalMoveError(f"there is no piece on {square}", "no-piece", piece=coord)


def of_drop(routes: Routes, coord: str) -> IllegalMoveError:
    """The refusal of a square for the piece that is picked from the hand."""
    position = routes.position
    typed = plain_move(position, routes.prefix + position.to_square(coord))
    try:
        move, _ = HOOKS[type(position)].step(position, typed)
    except IllegalMoveError as error:
        return _made_specific(routes, (coord,), error)
    return routes.game.history_forbids(move) or not_legal(typed, position.turn, (coord,))


def may_be_held(routes: Routes, clicked: Clicks, coord: str) -> bool:
    """Whether a square has a piece of the kind that the mover moves, be it free to move or not."""
    board = routes.board(clicked)
    if board[coord] is None:
        return False
    owners = {owner_of(board[origin]) for origin in routes.onward(clicked).coords}
    return owner_of(board[coord]) in {routes.game.turn, *(owners if routes.moves_pieces else ())}


def _of_stuck_piece(routes: Routes, clicked: Clicks, coord: str) -> IllegalMoveError:
    """Why a piece has no move: by a rule that forbids one of its moves, or else by its blockers."""
    errors = list(_refusals_around(routes, clicked, coord))
    piece = f"the {name_of(routes.board(clicked)[coord])} on {square_label(routes.position, coord)}"
    by_a_rule = [
        each for each in errors if each.reason not in (*OUT_OF_REACH, *_VAGUE, *_IN_THE_WAY)
    ]
    if not by_a_rule:
        blockers = {at for each in errors for at in each.squares.get("blocker", ())}
        message = f"{piece} has no move"
        return IllegalMoveError(message, "no-move", piece=coord, blocker=sorted(blockers))
    error = min(by_a_rule, key=lambda each: each.reason != _CLOSEST_TO_LEGAL)
    # The game's message begins with a move that nobody has asked for, and so does its target.
    cause = str(error).split(": ", 1)[-1]
    squares = {**error.squares, "piece": (coord,), "target": ()}
    return IllegalMoveError(f"{piece} cannot move: {cause}", error.reason, **squares)


def _refusals_around(routes: Routes, clicked: Clicks, origin: str) -> Iterator[IllegalMoveError]:
    """Why a piece cannot go to each of the nearest squares."""
    others = (coord for coord in routes.game.board if coord != origin)
    nearest = sorted(others, key=lambda coord: manhattan(origin, coord))
    for target in nearest[:_MOST_TARGETS_TRIED]:
        try:
            routes.clicks_to((*clicked, origin), target)
        except IllegalMoveError as error:
            yield _own_reason(routes, (origin, target), error)


def _refusal(routes: Routes, clicked: Clicks, target: str) -> IllegalMoveError | None:
    try:
        route_to(routes, clicked, target)
    except IllegalMoveError as error:
        return error
    return None


def _typed_onto_own_piece(routes: Routes, clicked: Clicks, target: str) -> Clicks:
    """The clicks of a move that may also be typed as going onto an own piece, as castling may."""
    position = routes.position
    if len(clicked) == 1 and owner_of(routes.game.board[target]) == position.turn:
        with suppress(IllegalMoveError):
            move = position.parse_move("".join(map(position.to_square, (*clicked, target))))
            if position.coords(move)[:1] == clicked:
                return position.coords(move)
    return ()


def _made_specific(routes: Routes, squares: Clicks, error: IllegalMoveError) -> IllegalMoveError:
    """A refusal with its target marked, and with a better reason if it had none to speak of."""
    error, target = _own_reason(routes, squares, error), squares[-1]
    if error.reason not in _VAGUE:
        return error if error.squares else reworded(error, str(error), target=target)
    board, names = routes.game.board, [square_label(routes.position, each) for each in squares]
    if len(squares) == 1 and board[target] is not None:
        return IllegalMoveError(
            f"{names[0]} is occupied", "occupied", target=target, blocker=target
        )
    if len(squares) == 1:
        return IllegalMoveError(f"{routes.game.turn} cannot play on {names[0]}", target=target)
    message = (
        f"the {name_of(board[squares[0]] or 'piece')} on {names[0]} cannot move to {names[-1]}"
    )
    return IllegalMoveError(message, "wrong-movement", piece=squares[0], target=target)


def _own_reason(routes: Routes, squares: Clicks, error: IllegalMoveError) -> IllegalMoveError:
    """In place of a vague refusal, what a user's `why_illegal` says of a move on those squares."""
    if error.reason not in _VAGUE or (move := _move_over(routes, squares)) is None:
        return error
    return routes.position.why_illegal(move) or error


def _move_over(routes: Routes, squares: Clicks) -> Any:
    """A move like the legal ones but for its squares, if they are coords or tuples of them."""
    fitting = (move for move in routes.moves if len(routes.position.coords(move)) == len(squares))
    model: Any = next(fitting, None)
    if model is None:
        return None
    if hasattr(model, "_replace") and hasattr(model, "target"):
        return model._replace(**dict(zip(("target", "origin"), reversed(squares), strict=False)))
    coords = routes.position.coords(model)
    if type(model) is tuple and model == coords:
        return squares
    return squares[0] if (model,) == coords else None
