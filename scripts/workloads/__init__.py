"""The workloads of `bench.py`, in one module for each part of the library."""

import time
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

Run = Callable[[int], float]
"""Takes the round's number, which serves as a seed, and returns the units of work it did."""
Prepare = Callable[[], tuple[Run, Run] | Run]
"""Sets up outside the timing, imports the peer, and returns our run and the peer's.

A workload that has no peer returns our run alone.
"""


class Workload(NamedTuple):
    prepare: Prepare
    peer: str | None
    target: float | None
    clock: Callable[[], float]


WORKLOADS: dict[str, Workload] = {}
REPORTS: dict[str, Callable[[], Iterator[str]]] = {}
"""Measurements that are no race against a peer. Each gives its own lines."""


def workload(
    name: str,
    peer: str | None,
    target: float | None = None,
    clock: Callable[[], float] = time.process_time,
) -> Callable[[Prepare], Prepare]:
    """Register a workload with the least ratio that it should reach."""

    def register(prepare: Prepare) -> Prepare:
        WORKLOADS[name] = Workload(prepare, peer, target, clock)
        return prepare

    return register


def peer_perft(board: Any, depth: int) -> int:
    """Perft on a board with `legal_moves`, `push` and `pop`, as all of the peers have."""
    moves = list(board.legal_moves)
    if depth == 1:
        return len(moves)
    total = 0
    for move in moves:
        board.push(move)
        total += peer_perft(board, depth - 1)
        board.pop()
    return total
