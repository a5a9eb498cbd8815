"""The rules against independent programs."""

import json
import random
from pathlib import Path

import pytest
from sgfmill.boards import Board as PeerBoard
from sgfmill.common import move_from_vertex

from plyboard.go import GoGame
from tests.go.helpers import played, rows

GAMES = [json.loads(x) for x in Path(__file__).with_name("games.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("row", GAMES)
def test_games_of_independent_programs(row):
    def replay(ko):
        moves = " ".join(row["moves"])
        return played(moves, size=row["size"], komi=0, ko=ko, handicap=row["handicap"])

    game = replay("simple")
    assert (rows(game), game.turn, game.captures) == (row["board"], row["turn"], row["captures"])
    assert {"black": game.score().black, "white": game.score().white} == row["area"]
    refused = {point: reason for reason, points in row["illegal"].items() for point in points}
    assert {point: game.why_illegal(point).reason for point in refused} == refused
    assert len(game.legal_moves()) == "".join(row["board"]).count(".") - len(refused) + 1
    for ko, banned in row["superko"].items():
        lost = set(game.legal_moves()) - set(replay(ko).legal_moves())
        assert sorted(map(str, lost)) == banned


@pytest.mark.parametrize("size", [2, 6, 25])
def test_random_games_agree_with_sgfmill(size):
    game, peer, rng = GoGame(size=size, rules="new-zealand"), PeerBoard(size), random.Random(size)
    while len(game.history) < 900 and (stones := game.legal_moves()[:-1]):
        ply = game.play(rng.choice(stones))
        peer.play(*move_from_vertex(ply.text, size), ply.player[0])
    theirs = ["".join(peer.get(r, c) or "." for c in range(size)) for r in reversed(range(size))]
    assert rows(game) == theirs
    assert game.score().margin + 7 == peer.area_score()
