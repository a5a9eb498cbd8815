"""How the library works with any `Position`, using nothing but its public members.

These functions serve every user's game. The library's own games replace some of them, through
`PositionHooks`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from plyboard.core.checks import brief
from plyboard.core.stable_hash import stable_hash
from plyboard.errors import CoordError, IllegalMoveError, PlyboardError
from plyboard.rules.position import M, NextCoords, Position
from plyboard.rules.refusals import not_legal, only_move

Node = TypeVar("Node")

MAX_MOVE_TEXT = 1000
"""The most characters that the text of one move may have."""


def step(position: Position[M], given: object) -> tuple[M, Position[M]]:
    """The legal move that `Game.play` was given, in whichever form, and the next position."""
    if position.status().is_over:
        raise IllegalMoveError("the game is over", "game-over")
    move = resolve(position, given, partial(move_at, position))
    if not isinstance(after := position.after(move), Position):
        raise PlyboardError(f"after() must return the next position, not {brief(after)}")
    return move, after


def resolve(position: Position[M], given: Any, at: Callable[[Sequence[str], object], M]) -> M:
    """The position's own move for a move, its text, its squares or a web board's mapping.

    `at` finds the move for some squares and a promotion, as `move_at` does.
    """
    moves = position.legal_moves()
    if given in moves:
        return moves[moves.index(given)]
    if isinstance(given, str):
        if len(given) > MAX_MOVE_TEXT:
            raise IllegalMoveError(f"{brief(given)} is too long for a move", "unreadable")
        return position.parse_move(given)
    if isinstance(given, Mapping) and "to" in given:
        squares = [given["from"], given["to"]] if "from" in given else [given["to"]]
        return at(squares, given.get("promotion"))
    if type(given) in (tuple, list) and given and all(type(each) is str for each in given):
        return at(given, None)
    if moves and type(given) is type(moves[0]):
        raise position.why_illegal(given) or not_legal(given, position.turn)
    if hasattr(given, "move"):  # Such as a ply, a node, a candidate or a book's move.
        kind = type(given).__name__
        raise IllegalMoveError(f"a {kind} is not a move; pass its .move", "unreadable")
    message = f"{brief(given)} is not a move of this game; pass text or one of legal_moves()"
    raise IllegalMoveError(message, "unreadable")


def move_at(position: Position[M], squares: Sequence[str], promotion: object) -> M:
    """The move that goes over these squares, or from the first of two to the second."""
    clicked = clicked_coords(position, squares)
    completed = next_coords(position, clicked, position.legal_moves()).moves
    if not (fitting := completed or moves_between(position, clicked)):
        raise no_move_at(position, clicked)
    return only_move(with_promotion(fitting, promotion), " to ".join(squares), clicked)


def clicked_coords(position: Position[Any], squares: Iterable[str]) -> tuple[str, ...]:
    """The coords of a move's squares. One that does not exist makes the move unreadable."""
    try:
        return tuple(map(position.from_square, squares))
    except CoordError as error:
        raise IllegalMoveError(str(error), "unreadable") from None


def moves_between(position: Position[M], ends: tuple[str, ...]) -> list[M]:
    """The legal moves with this first and last square, whatever squares they stop on between."""

    def ends_of(move: M) -> tuple[str, ...]:
        coords = position.coords(move)
        return (coords[0], coords[-1]) if len(coords) > 1 else coords

    return [move for move in position.legal_moves() if ends_of(move) == ends]


def with_promotion(moves: Sequence[M], promotion: object) -> Sequence[M]:
    """Of moves that share their squares, those that a web board's `promotion` means.

    Web boards send one with every move, so it is ignored where there is no choice.
    """
    if not promotion:
        return moves
    return [move for move in moves if getattr(move, "promotion", None) == promotion] or moves


def no_move_at(position: Position[Any], coords: tuple[str, ...]) -> IllegalMoveError:
    """The refusal of squares that no legal move goes over."""
    return not_legal(" to ".join(map(position.to_square, coords)), position.turn, coords)


def next_coords(
    position: Position[M], clicked: tuple[str, ...], moves: Sequence[M]
) -> NextCoords[M]:
    """Where some clicks can lead, if each of the moves is made by clicking its `coords`."""
    return follow_routes(clicked, ((position.coords(move), move) for move in moves))


def follow_routes(
    clicked: tuple[str, ...], routes: Iterable[tuple[tuple[str, ...], M]]
) -> NextCoords[M]:
    """Where some clicks can lead. Each route is a series of clicks, with the move that it makes."""
    done = len(clicked)
    # These dicts are sets that keep their order.
    following: dict[str, None] = {}
    completed: dict[M, None] = {}
    for route, move in routes:
        if route[:done] == clicked:
            if len(route) > done:
                following[route[done]] = None
            else:
                completed[move] = None
    return NextCoords(tuple(following), tuple(completed))


def picked_at(position: Position[Any], clicked: tuple[str, ...]) -> int | None:
    """The first click picks a piece, which stays on its square until the move is made."""
    return 0 if clicked else None


def clicks_to(
    position: Position[M],
    clicked: tuple[str, ...],
    target: str,
    step: Callable[[Any, object], tuple[M, object]] = step,
) -> tuple[str, ...]:
    """All the clicks of the move that begins with these and ends on a target."""
    routes = map(position.coords, position.legal_moves())
    fitting = {each for each in routes if each[: len(clicked)] == clicked and target in each[-1:]}
    if len(fitting) == 1:
        return fitting.pop()
    move, _ = step(position, (*clicked, target))
    return position.coords(move)


def origins(position: Position[M], move: M) -> tuple[str, ...]:
    """The squares whose pieces a move moves."""
    return position.coords(move)[:1]


def played_text(position: Position[M], move: M, after: Position[M]) -> str:
    """The usual notation of a move that was played and led to `after`."""
    return position.format_move(move)


def stable_hash_of(position: Position[Any]) -> int:
    """A hash of a position's `key`, the same in every process."""
    return stable_hash((type(position).__qualname__, position.key))


def features(position: Position[Any]) -> Mapping[str, Any]:
    """What a learner sees beside the board."""
    return position.state()


def rare_items(position: Position[Any]) -> Iterable[object]:
    """Items that may come onto the board, though a few random games might not show them."""
    return ()


def perft(position: Position[Any], depth: int) -> int:
    """The number of sequences of `depth` legal moves, where `depth` is at least 1."""
    return count_sequences(
        position, depth, lambda each: each.legal_moves(), lambda each, move: each.after(move)
    )


def count_sequences(
    node: Node,
    depth: int,
    generate: Callable[[Node], Sequence[M]],
    make: Callable[[Node, M], Node],
) -> int:
    """Perft from a position or an engine's state, given the functions that list and make moves."""
    moves = generate(node)
    if depth == 1:
        return len(moves)
    if depth == 2:  # Nearly all of the work is here, so it is spared a call for each move.
        return sum([len(generate(make(node, move))) for move in moves])
    return sum([count_sequences(make(node, move), depth - 1, generate, make) for move in moves])
