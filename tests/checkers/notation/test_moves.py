"""The text of moves, and clicks."""

import pytest

from plyboard.checkers import CheckersGame, CheckersPosition
from tests.checkers.helpers import VARIANTS, played, scattered
from tests.moves import refusal


@pytest.mark.parametrize("size", [8, 12])
@pytest.mark.parametrize("variant", VARIANTS)
def test_every_spelling_and_every_series_of_clicks_gives_the_move(variant, size):
    for seed in range(25):
        start = scattered(variant, size, seed)
        assert CheckersPosition.from_text(start.to_text(), variant=variant, size=size) == start
        game, routes = CheckersGame(start=start, draw_rules=False), start.legal_routes()
        for move in routes[:12]:
            assert start.parse_move(start.format_move(move)) == move
            assert start.parse_move(str(move)).path == move.path
            clicks = start.coords(move)
            for depth in range(len(clicks)):
                onward = {
                    c[depth] for c in map(start.coords, routes) if c[:depth] == clicks[:depth]
                }
                assert set(game.next_coords(clicks[:depth]).coords) == onward
            assert [each.path for each in game.next_coords(clicks).moves] == [move.path]


@pytest.mark.parametrize(
    "move",
    [
        "32x14",
        "32x23x14",
        "32 x 14!",
        "32:14",
        "32-14",
        "032×14",
        "d4xh8",
        (32, 14),
        ("3|6", "5|4", "7|2"),
        {"from": "3|6", "to": "7|2"},
        {"from": 32, "path": [23, 14]},
    ],
    ids=str,
)
def test_ways_to_give_a_capture(move):
    game = played("", "W:W32:B28,19,1")
    assert (game.play(move).text, game.fen()) == ("32x14", "B:W14:B1")


def test_russian_spellings():
    assert (
        played("c3d4 B6-C5 d4хb6 а7:с5", variant="russian").movetext()
        == "1. c3-d4 b6-c5 2. d4:b6 a7:c5"
    )


def test_two_captures_with_the_same_ends():
    game = played("", "W:WK36:B14,19,22,42")
    error = refusal(game, "36x47")
    assert error.reason == "ambiguous"
    assert "36x13x24x47" in str(error)
    assert "36x9x20x47" in str(error)
    for route, end in (("36x13x24x47", "B:WK47:B14"), ("36x9x20x47", "B:WK47:B19")):
        game.play(route)
        assert (game.fen(), game.movetext()) == (end, f"1. {route}")
        game.undo()
    assert str(game.play("36x20x47").move) == "36x9x20x47"


def test_a_full_route_is_written_with_the_landing_just_behind_the_victim():
    game = played("47x33x24x13x36", "W:WK47:B14,19,29,31,42")
    assert (str(game.last_ply.move), game.last_ply.text) == ("47x33x24x13x36", "47x38x24x13x36")
