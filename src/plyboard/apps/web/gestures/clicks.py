"""What a click or a drag comes to.

A `click` message has the `clicked` and the `prefix` of the page, and one of these:

| Keys | The gesture |
|---|---|
| `coord` | A click on a square. |
| `hand` | A click on a piece in hand, given by its prefix. An opponent's has none. |
| `coord`, and `from` or `hand` | A drag, whole. |
| `lift`, and `from` or `hand` | The start of a drag. It only picks, so that the targets show. |

With `confirm`, a whole move waits for its button. With `preview` it waits too, and a second click
on its last square makes it.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from plyboard.apps.web.gestures import reasons
from plyboard.apps.web.gestures.routes import Clicks, Routes, owner_of
from plyboard.core import checks
from plyboard.core.coords import is_coord
from plyboard.errors import CoordError, IllegalMoveError, OptionError
from plyboard.game import Game, refusals
from plyboard.rules import CHANCE, Action, NextCoords
from plyboard.rules.defaults import MAX_MOVE_TEXT

_MOST_LIT_BEFORE_A_CLICK = 24
_MOST_CLICKS = 400


class Outcome(NamedTuple):
    """The move or action that a click completes, or else `None` and the clicks so far."""

    choice: object
    clicked: Sequence[str] = ()
    prefix: str = ""


class _RefusedGestureError(IllegalMoveError):
    """A refusal that knows which clicks outlast it."""

    def __init__(self, cause: IllegalMoveError, kept: Clicks) -> None:
        super().__init__(str(cause), cause.reason, **cause.squares)
        self.kept = kept


def outcome(game: Game[Any], player: str, message: Mapping[str, Any]) -> Outcome:
    """What the gesture of a message comes to. It plays nothing."""
    coord, origin = _square(game, message, "coord"), _square(game, message, "from")
    hand = None if message.get("hand") is None else _prefix(message["hand"])
    listed, prefix = read_clicks(message)
    clicked = tuple(_on_board(game, each) for each in listed)
    if game.status().is_over:
        raise refusals.game_over(game.status())
    if coord and not (clicked or origin or hand or player == CHANCE):
        for action in game.actions(player):
            if action.args == (coord,):
                return Outcome(action)
    if player != game.turn:
        raise refusals.out_of_turn(player, game.position)

    if hand == "":
        raise IllegalMoveError(f"that piece is not in {player}'s hand", "not-in-hand")
    if hand and not coord:
        return Outcome(None, (), hand if hand != prefix or message.get("lift") else "")
    if hand:
        routes = Routes(game, hand)
        return _outcome_of(routes, _after_drop(routes, str(coord)), message)
    if origin:
        return _after_drag(Routes(game), () if prefix else clicked, origin, coord, message)
    coord = checks.instance("coord", coord, str)
    routes = Routes(game, prefix)
    is_second_tap = message.get("preview") and clicked[-1:] == (coord,)
    if is_second_tap and (move := routes.completed(clicked)) is not None:
        return Outcome(move)
    if prefix and not _picks_from_the_board(routes, coord):
        is_put_down = clicked == (coord,)
        return _outcome_of(routes, () if is_put_down else _after_drop(routes, coord), message)
    routes = Routes(game) if prefix else routes
    return _outcome_of(routes, _after_click(routes, () if prefix else clicked, coord), message)


def read_clicks(message: Mapping[str, Any]) -> tuple[list[str], str]:
    """The `clicked` and the `prefix` of a message."""
    clicked = checks.collection("clicked", message.get("clicked", ()))
    if len(clicked) > _MOST_CLICKS:
        raise OptionError(f"no move has over {_MOST_CLICKS} clicks")
    coords = [checks.instance("a click", coord, str) for coord in clicked]
    return coords, _prefix(message.get("prefix", ""))


def next_coords(game: Game[Any], clicked: list[str], prefix: str) -> NextCoords[Any]:
    """The squares that may be clicked next, and the moves that get a button."""
    return Routes(game, prefix).onward(tuple(clicked))


def squares_to_light(game: Game[Any], clicked: list[str], prefix: str) -> tuple[str, ...]:
    """The squares to mark as clickable.

    Before the first click they are marked only if they are few, and if no move simply goes from one
    square to another. They are then the places to put a piece, or where a chain of captures begins.
    So is the only piece that can move.
    """
    routes = Routes(game, prefix)
    coords = routes.onward(tuple(clicked)).coords
    if clicked or prefix or len(coords) == 1:
        return coords
    are_few = len(coords) <= min(_MOST_LIT_BEFORE_A_CLICK, len(game.board) // 3)
    has_plain_move = any(len(routes.position.coords(move)) == 2 for move in routes.moves)
    return coords if are_few and not has_plain_move else ()


def is_about_a_square(action: Action) -> bool:
    """Whether the way to take an action is to click the square that is its only argument."""
    return len(action.args) == 1 and is_coord(action.args[0])


def kept_after_refusal(message: Mapping[str, Any], error: Exception) -> dict[str, Any]:
    """The `clicked` and the `prefix` that a page is left with once a message has been refused.

    A piece that was refused its square is put down, so that no later click moves it unawares. What
    has been played of a turn stays, also when a typed move or an action is refused.
    """
    if isinstance(error, _RefusedGestureError):
        return {"clicked": list(error.kept), "prefix": ""}
    if isinstance(error, IllegalMoveError) and message.get("type") != "click":
        return {key: message[key] for key in ("clicked", "prefix") if key in message}
    return {}


def _outcome_of(routes: Routes, clicked: Clicks, message: Mapping[str, Any]) -> Outcome:
    move = routes.completed(clicked)
    if move is None or message.get("confirm") or message.get("preview"):
        return Outcome(None, clicked, routes.prefix)
    return Outcome(move)


def _after_click(routes: Routes, clicked: Clicks, coord: str) -> Clicks:
    """The clicks once one more is made."""
    picked = routes.picked(clicked)
    if coord in routes.onward(clicked).coords:
        return (*clicked, coord)
    if picked is None:
        return _pick(routes, clicked, coord)
    earlier = routes.put_down(clicked)
    if coord == picked:
        return earlier
    if routes.leads_anywhere(clicked) and not routes.onward(clicked).coords:
        # The move is whole and waits for a button, so this click is a change of mind.
        return clicked[:-1] if coord == clicked[-1] else _after_click(routes, clicked[:-1], coord)
    if routes.is_under_way(clicked):
        return _move_to(routes, clicked, coord)
    return _move_or_pick_another(routes, clicked, coord)


def _move_or_pick_another(routes: Routes, clicked: Clicks, coord: str) -> Clicks:
    """A click, with a piece picked, on a square that is not marked as one of its targets."""
    earlier = routes.put_down(clicked)
    is_own = owner_of(routes.board(earlier)[coord]) == routes.game.turn
    if is_own and coord in routes.onward(earlier).coords:
        return (*earlier, coord)
    try:
        return _move_to(routes, clicked, coord)
    except IllegalMoveError as error:
        # Where pieces are nobody's, as gems are, a neighbour is taken for a target.
        is_another_piece = is_own or error.reason in reasons.OUT_OF_REACH
        if not (is_another_piece and reasons.may_be_held(routes, earlier, coord)):
            raise
    return _pick(routes, earlier, coord)


def _after_drag(
    routes: Routes, clicked: Clicks, origin: str, target: str | None, message: Mapping[str, Any]
) -> Outcome:
    """A drag, or without a target its start. One that is refused leaves nothing picked."""
    if routes.placements and not routes.moves_pieces:
        return Outcome(None, clicked)  # The press was released elsewhere, which calls it off.
    clicked = _after_lift(routes, clicked, origin)
    if target is None or target == origin:
        return Outcome(None, clicked)
    if target in routes.onward(clicked).coords:
        return _outcome_of(routes, (*clicked, target), message)
    return _outcome_of(routes, _move_to(routes, clicked, target), message)


def _after_lift(routes: Routes, clicked: Clicks, origin: str) -> Clicks:
    """The clicks with a piece picked. Whether it can move is left to the drag's target to tell."""
    earlier = routes.put_down(clicked)
    has_left_its_square = origin == routes.picked(clicked) and origin != clicked[len(earlier)]
    if origin == routes.picked(clicked) and (has_left_its_square or routes.onward(clicked).coords):
        return clicked
    begins_a_way = bool(routes.onward((*earlier, origin)).coords)
    if begins_a_way or (not routes.placements and reasons.may_be_held(routes, earlier, origin)):
        return (*earlier, origin)
    raise _RefusedGestureError(reasons.of_first_click(routes, earlier, origin), earlier)


def _after_drop(routes: Routes, coord: str) -> Clicks:
    if coord not in routes.onward(()).coords:
        raise _RefusedGestureError(reasons.of_drop(routes, coord), ())
    return (coord,)


def _pick(routes: Routes, clicked: Clicks, coord: str) -> Clicks:
    """A piece that cannot move is refused and yet picked, so that a target gets its own reason."""
    if coord in routes.onward(clicked).coords:
        return (*clicked, coord)
    error = reasons.of_first_click(routes, clicked, coord)
    is_held = routes.moves_pieces and reasons.may_be_held(routes, clicked, coord)
    is_held = is_held and routes.completed(clicked) is None
    raise _RefusedGestureError(error, (*clicked, coord) if is_held else clicked)


def _move_to(routes: Routes, clicked: Clicks, target: str) -> Clicks:
    try:
        return reasons.route_to(routes, clicked, target)
    except IllegalMoveError as error:
        kept = clicked if routes.is_under_way(clicked) else routes.put_down(clicked)
        raise _RefusedGestureError(error, kept) from None


def _picks_from_the_board(routes: Routes, coord: str) -> bool:
    """Whether a click gives up the piece from the hand for one of the mover's on the board."""
    is_own = owner_of(routes.game.board[coord]) == routes.game.turn
    return is_own and coord not in routes.onward(()).coords


def _square(game: Game[Any], message: Mapping[str, Any], key: str) -> str | None:
    given = message.get(key)
    return None if given is None else _on_board(game, checks.instance(key, given, str))


def _on_board(game: Game[Any], square: str) -> str:
    coord: str = game.position.from_square(square)
    if not game.board.has_coord(coord):
        raise CoordError(f"{checks.brief(square)} is not on the board")
    return coord


def _prefix(given: object) -> str:
    if len(prefix := checks.instance("prefix", given, str)) > MAX_MOVE_TEXT:
        raise OptionError(f"{checks.brief(prefix)} is too long for the start of a move")
    return prefix
