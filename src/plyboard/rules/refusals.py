"""The refusals that the positions of all games share."""

from collections.abc import Sequence
from typing import TypeVar

from plyboard.core.checks import brief, listed
from plyboard.errors import IllegalMoveError

M = TypeVar("M")


def reworded(error: IllegalMoveError, message: str, **squares: str) -> IllegalMoveError:
    """The same refusal in other words, and with any further squares."""
    return IllegalMoveError(message, error.reason, **(error.squares | squares))


def not_legal(move: object, player: str, coords: Sequence[str] = ()) -> IllegalMoveError:
    """The refusal of a move where no better reason is known. It may go over some `coords`."""
    message = f"{brief(move)} is not a legal move for {player}"
    return IllegalMoveError(message, "illegal", **_ends(coords))


def not_a_move(given: object, kind: type) -> IllegalMoveError:
    """The refusal of a value, mostly text, where a position needs one of its own moves."""
    message = f"{brief(given)} is not a {kind.__name__}; parse_move reads text"
    return IllegalMoveError(message, "unreadable")


def only_move(fitting: Sequence[M], given: str, coords: Sequence[str] = ()) -> M:
    """The one move that fits some text, or some `coords`. If several do, the refusal lists them."""
    if len(fitting) > 1:
        message = f"{given} is ambiguous: it fits {listed(fitting)}"
        raise IllegalMoveError(message, "ambiguous", **_ends(coords))
    return fitting[0]


def _ends(coords: Sequence[str]) -> dict[str, Sequence[str]]:
    """The roles of a move's first and last squares. One square alone is a target."""
    return {"piece": coords[:1] if len(coords) > 1 else (), "target": coords[-1:]}
