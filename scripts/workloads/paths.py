"""Paths on 256x256 grids with four neighbours, from coords to coords, with the grid prebuilt."""

import random
from collections.abc import Callable, Sized
from typing import Any

from plyboard import Board, parse_coord
from workloads import Run, workload

SIDE = 256


def maze() -> Board[str]:
    """A perfect maze, carved depth first."""
    rng, board = random.Random(1), Board[str](SIDE, SIDE)
    board.load_matrix([["#"] * SIDE] * SIDE)
    trail = [(1, 1)]
    del board["1|1"]
    while trail:
        row, col = trail[-1]
        beyond = [(row + 2, col), (row - 2, col), (row, col + 2), (row, col - 2)]
        if not (solid := [(r, c) for r, c in beyond if board[f"{r}|{c}"]]):
            trail.pop()
            continue
        trail.append(cell := rng.choice(solid))
        del board[f"{cell[0]}|{cell[1]}"], board[f"{(row + cell[0]) // 2}|{(col + cell[1]) // 2}"]
    return board


def scattered() -> Board[str]:
    """Walls on a quarter of the squares."""
    rng = random.Random(2)
    return Board(SIDE, SIDE, items={at: "#" for at in Board(SIDE, SIDE) if rng.random() < 0.25})


def between_pairs(board: Board[str], *finders: Callable[[str, str], Sized | None]) -> Any:
    """A run for each finder, over the same twenty connected pairs."""
    rng, region = random.Random(3), max(board.regions(lambda item, _: not item), key=len)
    pairs = [rng.sample(region, 2) for _ in range(20)]
    return tuple(lambda _, find=find: len([find(a, b) for a, b in pairs]) for find in finders)


def edges(board: Board[str]) -> list[tuple[str, str]]:
    return [(a, b) for a in board if not board[a] for b in board.neighbors(a) if not board[b]]


@workload("paths-maze", "networkx", 3)
def maze_paths() -> tuple[Run, Run]:
    import networkx as nx

    graph = nx.Graph(edges(board := maze()))
    return between_pairs(board, board.find_path, lambda a, b: nx.shortest_path(graph, a, b))


@workload("paths-scattered", "pathfinding A*", 8)
def scattered_paths() -> tuple[Run, Run]:
    from pathfinding.core.grid import Grid
    from pathfinding.finder.a_star import AStarFinder

    board = scattered()
    grid = Grid(matrix=[[int(not item) for item in row] for row in board.matrix()])

    def theirs(*ends: str) -> list[str]:
        start, goal = (grid.node(*parse_coord(end)[::-1]) for end in ends)
        return [f"{node.y}|{node.x}" for node in AStarFinder().find_path(start, goal, grid)[0]]

    return between_pairs(board, board.find_path, theirs)


@workload("paths-weighted", "networkx", 2)
def weighted_paths() -> tuple[Run, Run]:
    import networkx as nx

    board, rng, graph = scattered(), random.Random(4), nx.DiGraph()
    price = {coord: rng.randint(1, 9) for coord in board}
    graph.add_weighted_edges_from((a, b, price[b]) for a, b in edges(board))
    return between_pairs(
        board,
        lambda a, b: board.find_path(a, b, cost=lambda coord, _: price[coord]),
        lambda a, b: nx.bidirectional_dijkstra(graph, a, b)[1],
    )
