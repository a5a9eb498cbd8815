"""Finding where the numbers of a main line do not fit its moves, as when some are lost."""

import sys
from collections.abc import Iterator

Numbers = list[tuple[int, str, int]]
"""For each number: how many moves came before it, its digits, and its line."""


def jumps(
    numbers: Numbers, moves_a_number: int | None, is_set_up: bool
) -> Iterator[tuple[int, str]]:
    """The line of each jump, with its warning. The numbers after one are judged from there.

    A game that is set up may start at any number, and with any player.
    """
    if moves_a_number is None:
        return _jumps_in_rounds(numbers, is_set_up)
    return _jumps_in_turns(numbers, moves_a_number, is_set_up)


def _jumps_in_rounds(numbers: Numbers, is_set_up: bool) -> Iterator[tuple[int, str]]:
    """Where a round has any number of moves, each round's number is one more than the last."""
    due = int(numbers[0][1]) if numbers and is_set_up else 1
    for _, digits, line in numbers:
        if int(digits) != due:
            yield line, _warning(int(digits), due)
        due = int(digits) + 1


def _jumps_in_turns(numbers: Numbers, size: int, is_set_up: bool) -> Iterator[tuple[int, str]]:
    """Each number covers `size` moves, so it says roughly how many came before the file's first.

    `fewest` and `most` are the bounds on that count which the numbers so far leave.
    """
    fewest, most = (-sys.maxsize, sys.maxsize) if is_set_up else (0, 0)
    for moves_before, digits, line in numbers:
        low = (int(digits) - 1) * size - moves_before
        if low == fewest:  # This tells nothing new, as nearly always.
            continue
        high = low + size - 1
        if low <= most and high >= fewest:
            fewest, most = max(fewest, low), min(most, high)
        else:
            yield line, _warning(int(digits), (fewest + moves_before) // size + 1)
            fewest, most = low, high


def _warning(number: int, due: int) -> str:
    return f"move {due} is numbered {number}, so some may be lost; the moves were read as they come"
