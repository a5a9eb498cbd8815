"""Move generation, against other programs' figures and against the rules written out slowly."""

import json
import random
from pathlib import Path

import pytest

import plyboard
from plyboard import PlyboardError, parse_coord
from plyboard.checkers import CheckersGame, to_square
from tests.checkers.helpers import VARIANTS, SlowRules, played, position, scattered
from tests.moves import refusal, texts

LINES = list(map(json.loads, Path(__file__).with_name("moves.jsonl").read_text().splitlines()))


@pytest.mark.parametrize("variant", [name for name in VARIANTS if name != "canadian"])
def test_moves_and_routes_are_those_of_other_programs(variant):
    def name(coord):
        square = to_square(coord, variant=variant)
        return int(square) if square.isdigit() else square

    lines = [line for line in LINES if line["variant"] == variant]
    assert lines
    for line in lines:
        start = position(line["fen"], variant)
        moves = [
            [name(m.origin), name(m.target), sorted(map(name, m.captured))]
            for m in start.legal_moves()
        ]
        assert sorted(moves) == line["moves"], line["fen"]
        assert len(start.legal_routes()) == line["routes"], line["fen"]


@pytest.mark.parametrize(
    ("variant", "start", "depth", "count"),
    [
        ("international", None, 6, 167_140),
        ("turkish", None, 5, 85_090),
        ("american", None, 7, 179_740),
        ("russian", None, 7, 190_146),
        ("brazilian", None, 7, 187_302),
        ("canadian", None, 6, 584_100),
        ("international", "W:WK31-50:BK1-20", 6, 37_589),
        ("international", "W:W6,7,8,9,10:B41,42,43,44,45", 5, 86_351),
        (
            "international",
            "W:B12,13,14,16,18,19,21,23,24,26:W25,27,28,30,32,33,34,35,37,38",
            9,
            22_369,
        ),
    ],
)
def test_published_perft(variant, start, depth, count):
    assert plyboard.perft(played("", start, variant).position, depth) == count


@pytest.mark.parametrize("size", [6, 8, 10, 12])
@pytest.mark.parametrize("variant", VARIANTS)
def test_every_route_and_its_result_follow_the_rules(variant, size):
    for seed in range(60):
        start = scattered(variant, size, seed)
        found = []
        for move in start.legal_routes():
            after = start.after(move)
            left = start.to_board().with_items(dict.fromkeys((move.origin, *move.captured)))
            assert after.to_board() == left.with_items({move.target: after.piece_at(move.target)})
            squares, taken = (
                list(map(parse_coord, each)) for each in (start.coords(move), move.captured)
            )
            found.append((squares, taken, after.piece_at(move.target).name == "king"))
        assert sorted(found) == sorted(SlowRules(start).routes()), start
        assert set(start.legal_routes()) == set(start.legal_moves())


@pytest.mark.parametrize("seed", range(3))
def test_every_turn_of_a_canadian_game_follows_the_rules(seed):
    game, rng = played(variant="canadian"), random.Random(seed)
    while not game.status().is_over:
        now = game.position
        found = [list(map(parse_coord, now.coords(move))) for move in now.legal_routes()]
        assert sorted(found) == sorted(squares for squares, _, _ in SlowRules(now).routes()), now
        game.play(rng.choice(game.legal_moves()))
    assert len(game.history) > 60


def test_a_king_must_land_where_it_can_go_on():
    game = played("", "W:WKa1:Bc3,f4,h8", "russian")
    assert texts(game.legal_moves()) == ["a1xe5xg3", "a1xe5xh2"]
    for stop in ("d4", "e5", "f6", "g7"):
        assert refusal(game, f"a1x{stop}").reason == "unfinished-capture"


@pytest.mark.parametrize(
    ("variant", "start", "move", "end"),
    [
        ("international", "W:W12:B8,9", "12x3x14", "B:W14:B"),
        ("international", "W:W12:B8,20", "12x3", "B:WK3:B20"),
        ("brazilian", "W:Wb6:Bc7,f6", "b6xd8", "B:WKd8:Bf6"),
        ("russian", "W:Wb6:Bc7,f6", "b6xd8xh4", "B:WKh4:B"),
        ("american", "W:W10:B7,8", "10x3", "B:WK3:B8"),
        ("turkish", "W:Wa6:Ba7,b8,h5", "a6xa8xc8", "B:WKc8:Bh5"),
        ("turkish", "W:WKb1:Bb3,c3,c5,d4", "b1xb5xd5xd3xb3", "B:WKb3:B"),
    ],
)
def test_crowning_and_removal(variant, start, move, end):
    assert played(move, start, variant).fen() == end


def test_a_turkish_king_does_not_turn_back():
    assert texts(position("W:WKd4:Bd2,d7", "turkish").legal_moves()) == ["d4xd1", "d4xd8"]


def test_two_routes_are_one_move_and_each_is_recorded_as_given():
    game = played("", "W:WK2:B7,8,17,18,45")
    (listed,) = game.legal_moves()
    for route in ("2x13x22x11x2", "2x11x22x13x2"):
        ply = game.play(route)
        assert (ply.move, str(ply.move), game.fen()) == (listed, route, "B:WK2:B45")
        assert str(plyboard.load(game.to_json()).last_ply.move) == route
        game.undo()


def test_a_king_with_a_host_of_routes_has_few_moves():
    game = played("", "W:WKb6:Ba4,b5,b7,c2,c4,c6,d1,d3,d5,e4,e8,f5,g2,g6,h4,h7", "turkish")
    assert 0 < len(game.legal_moves()) < 200
    with pytest.raises(PlyboardError, match="limit of 200,000 jumps"):
        game.position.legal_routes()


def test_a_position_past_the_limit_is_refused():
    crowd = [
        f"{file}{rank}" for n, file in enumerate("abcdefgh") for rank in range(1 + n % 2, 9, 2)
    ]
    with pytest.raises(PlyboardError, match="over the limit"):
        CheckersGame(variant="turkish", start=f"W:WKb3:B{','.join(crowd)}")
