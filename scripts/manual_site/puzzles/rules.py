"""What makes an answer right. The rules use none of the searches that the puzzles teach.

Each check takes the board as it was given, the other arguments, and the visitor's `Answer`. It
raises `WrongAnswerError` for the first mistake that it finds.
"""

import reprlib
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from plyboard import DIRECTIONS, LINEAR_DIRECTIONS, Board, Item, manhattan, step_coord

DIGGING_COST = 3
MOST_SQUARES = 1000  # An answer may be a generator that never ends.


class Answer(NamedTuple):
    """The squares that the visitor's function returned, and the board as the function left it."""

    squares: list[str]
    board: Board[Item]


class WrongAnswerError(Exception):
    def __init__(self, message: str, squares: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.squares = list(squares)


def read_squares(returned: object, board: Board[Item]) -> list[str]:
    """The coords in a list, a set, a generator or the keys of a dict."""
    if isinstance(returned, str) or not isinstance(returned, Iterable):
        hint = " Is a return statement missing?" if returned is None else ""
        raise WrongAnswerError(f"Return a list of coords, not {reprlib.repr(returned)}.{hint}")
    squares = list(islice(returned, MOST_SQUARES + 1))
    if len(squares) > MOST_SQUARES:
        raise WrongAnswerError(f"Your answer has more than {MOST_SQUARES} squares.")
    coords = list(board)
    for square in squares:
        if square not in coords:
            raise WrongAnswerError(
                f"Your answer holds {reprlib.repr(square)}, which is not a square of this board. "
                "A coord is text such as '1|2'."
            )
    return squares


def check_advance(board: Board[Item], direction: str, answer: Answer) -> None:
    ((origin, knight),) = ((at, item) for at, item in board.items() if item.name == "knight")
    ahead = step_coord(origin, direction)
    expected = board.clone()
    if board.is_empty(ahead):
        expected[origin], expected[ahead] = None, knight
        rule = f"The knight should move from {origin} to {ahead}, and nothing else should change."
    else:
        obstacle = f"holds a {name_at(board, ahead)}" if ahead in board else "is not on the board"
        rule = f"Nothing should change, because {ahead} {obstacle}."
    if changed := differences(expected, answer.board):
        raise WrongAnswerError(rule, changed)


def check_in_sight(board: Board[Item], tower: str, answer: Answer) -> None:
    seen = []
    for direction in DIRECTIONS:
        square = step_coord(tower, direction)
        while board.is_empty(square):
            seen.append(square)
            square = step_coord(square, direction)

    def why_not(square: str) -> str:
        if name := name_at(board, square):
            return f"it holds a {name}, and only empty squares count"
        if board.direction(tower, square):
            return "an item or a hole hides it from the tower"
        return "it is not in line with the tower"

    compare(answer.squares, seen, lambda square: "the tower sees it", why_not)


def check_scout_range(board: Board[Item], start: str, steps: int, answer: Answer) -> None:
    away = cheapest(board, start, lambda at: None if name_at(board, at) == "wall" else 1)

    def why(square: str) -> str:
        if square == start:
            return "the scout's own square counts"
        if square in away:
            unit = "step" if away[square] == 1 else "steps"
            return f"it is {away[square]} {unit} away, and the scout may take {steps}"
        return "it holds a wall" if name_at(board, square) == "wall" else "no route leads to it"

    compare(answer.squares, [at for at in away if away[at] <= steps], why, why)


def check_cheapest_route(board: Board[Item], start: str, goal: str, answer: Answer) -> None:
    def price(square: str) -> int:
        return DIGGING_COST if name_at(board, square) == "wall" else 1

    route = answer.squares
    if route[:1] == [start]:
        raise WrongAnswerError(f"Leave the start, {start}, out of the route.", [start])
    for here, there in pairwise([start, *route]):
        if manhattan(here, there) != 1:
            words = f"{here} to {there} is not one step up, down, left or right."
            raise WrongAnswerError(words, [here, there])
    if route[-1:] != [goal]:
        raise WrongAnswerError(f"The route should end at the gold, on {goal}.", [goal])
    cost, least = sum(map(price, route)), cheapest(board, start, price)[goal]
    if cost > least:
        raise WrongAnswerError(f"Your route costs {cost}, and the cheapest one costs {least}.")


def check_weak_spots(board: Board[Item], answer: Answer) -> None:
    def is_weak(square: str) -> bool:
        """Whether a wall here would part two of the square's empty neighbours."""
        around = [at for at in adjacent(board, square) if board.is_empty(at)]
        if not board.is_empty(square) or not around:
            return False
        open_squares = {at for at in board if board.is_empty(at)} - {square}
        joined = cheapest(board, around[0], lambda at: 1 if at in open_squares else None)
        return not all(at in joined for at in around)

    def why_not(square: str) -> str:
        return "a wall there splits no cave" if board.is_empty(square) else "it is a wall already"

    if changed := differences(board, answer.board):
        raise WrongAnswerError("Your function should leave the board as it found it.", changed)
    weak = list(filter(is_weak, board))
    compare(answer.squares, weak, lambda square: "a wall there splits a cave", why_not)


def compare(
    given: Collection[str],
    expected: Collection[str],
    why: Callable[[str], str],
    why_not: Callable[[str], str],
) -> None:
    """Refuse an answer with other squares than the expected ones, and explain the first."""
    if extra := [square for square in given if square not in expected]:
        raise WrongAnswerError(
            f"Your answer should not hold {extra[0]}: {why_not(extra[0])}.", extra
        )
    if missing := [square for square in expected if square not in given]:
        raise WrongAnswerError(f"Your answer lacks {missing[0]}: {why(missing[0])}.", missing)


def cheapest(board: Board[Item], start: str, price: Callable[[str], int | None]) -> dict[str, int]:
    """The least cost of reaching each square. A square with no price cannot be entered."""
    costs, queue = {start: 0}, [start]
    while queue:
        here = queue.pop(0)
        for there in adjacent(board, here):
            step = price(there)
            if step is not None and (there not in costs or costs[here] + step < costs[there]):
                costs[there] = costs[here] + step
                queue.append(there)
    return costs


def adjacent(board: Board[Item], square: str) -> Iterator[str]:
    return (at for way in LINEAR_DIRECTIONS if (at := step_coord(square, way)) in board)


def name_at(board: Board[Item], square: str) -> str | None:
    item = board[square]
    return item.name if item else None


def differences(one: Board[Item], other: Board[Item]) -> list[str]:
    return [square for square in one if one[square] != other[square]]
