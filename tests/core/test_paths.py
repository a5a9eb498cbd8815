import random
from itertools import pairwise

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from plyboard import Board, OptionError, parse_coord, to_coord


@settings(max_examples=150)
@given(st.integers(0, 10**6), st.booleans(), st.booleans(), st.booleans())
def test_routes_are_as_short_as_networkx_finds(seed, diagonal, priced, custom):
    rng = random.Random(seed)
    board = Board(rng.randint(1, 30), rng.randint(1, 30))
    density = rng.choice([0, 0.2, 0.35])
    board.load_matrix(
        [["#" if rng.random() < density else None for _ in r] for r in board.matrix()]
    )
    graph, unit = nx.DiGraph(), rng.choice([1, 0.25])
    graph.add_nodes_from(board)
    for a in board:
        for b in board.neighbors(a, diagonal):
            if board.is_empty(b) and not (custom and rng.random() < 0.2):
                graph.add_edge(a, b, weight=rng.randint(1, 9) * unit if priced else 1)
    budget = rng.choice([None, rng.randint(0, 40)])
    options = {"diagonal": diagonal, "steps": budget}
    if priced:
        options["cost"] = lambda coord, came_from: graph[came_from][coord]["weight"]
    if custom:
        options["can_enter"] = lambda coord, came_from: graph.has_edge(came_from, coord)
    start = rng.choice(list(board))
    expected = nx.single_source_dijkstra_path_length(graph, start, cutoff=budget)
    assert board.reachable(start, **options) == expected
    for goal in rng.choices(list(board), k=5):
        path = board.find_path(start, goal, **options)
        if goal in expected:
            assert [start, *path][-1] == goal
            assert sum(graph[a][b]["weight"] for a, b in pairwise([start, *path])) == expected[goal]
        else:
            assert path is None


def test_routes_with_many_detours_on_a_large_board():
    rng, graph = random.Random(1), nx.grid_2d_graph(90, 70)
    walls = rng.sample(sorted(graph), 1600)
    graph.remove_nodes_from(walls)
    board = Board(90, 70, items={to_coord(*wall): "#" for wall in walls})
    region = sorted(max(nx.connected_components(graph), key=len))
    for start, goal in (rng.sample(region, 2) for _ in range(60)):
        route = [start, *map(parse_coord, board.find_path(to_coord(*start), to_coord(*goal)))]
        assert (route[-1], len(route) - 1) == (goal, nx.shortest_path_length(graph, start, goal))
        assert nx.is_path(graph, route)


def test_several_starts():
    assert Board(1, 5).reachable(["0|0", "0|4"], steps=1) == {
        "0|0": 0,
        "0|4": 0,
        "0|1": 1,
        "0|3": 1,
    }


def test_a_search_sees_later_changes():
    board = Board(1, 3)
    assert board.find_path("0|0", "0|2") == ["0|1", "0|2"]
    board["0|1"] = "#"
    assert board.find_path("0|0", "0|2") is None
    board.clear()
    assert board.find_path("0|0", "0|2") == ["0|1", "0|2"]


@pytest.mark.parametrize("price", [0, -1, None, float("nan")])
def test_a_price_must_be_positive(price):
    with pytest.raises(OptionError, match="above 0"):
        Board(2, 2).find_path("0|0", "1|1", cost=lambda *_: price)
    with pytest.raises(OptionError, match="above 0"):
        Board(2, 2).reachable("0|0", cost=lambda *_: price)


def test_regions():
    board = Board.from_rows([".#.", "#.."], lambda char, _: char == "#" or None)
    assert board.regions(lambda item, _: not item) == [["0|0"], ["0|2", "1|1", "1|2"]]
    assert board.regions(lambda item, _: item, diagonal=True) == [["0|1", "1|0"]]
