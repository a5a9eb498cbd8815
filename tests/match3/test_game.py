"""Starts, saves and the generator, over whole games."""

import json
import random

import pytest
from hypothesis import given

import plyboard
from plyboard import ParseError
from plyboard.match3 import Match3Game, Match3Position
from plyboard.testing import check_game
from tests.match3.helpers import OPTIONS, play


def test_starts():
    game = Match3Game(seed=5, kinds=["pear", "plum", "fig"], target=5000)
    game.play(game.legal_moves()[0])
    position, options = game.position, {"kinds": ["pear", "plum", "fig"], "target": 5000}
    assert Match3Game(start=position).position == position
    assert Match3Position.from_text(position.to_text(), **options) == position
    assert Match3Position.from_board(game.board, **options).kinds() == game.kinds()
    assert Match3Game(start=game.kinds()).kinds() == game.kinds()
    assert Match3Game(start=[" ".join(row) for row in game.kinds()]).kinds() == game.kinds()


def test_a_long_save_of_a_large_board_is_refused_before_it_is_replayed():
    save = Match3Game(rows=64, cols=64, seed=1).to_dict()
    with pytest.raises(ParseError, match="is 1,000 plies"):
        plyboard.load(save | {"moves": [{"action": "shuffle"}] * 1001})


@given(OPTIONS)
def test_the_same_seed_gives_the_same_game(options):
    assert play(Match3Game(**options), 4) == play(Match3Game(**options), 4)


@given(OPTIONS)
def test_undo_restores_the_gems_still_to_drop(options):
    game = Match3Game(**options)
    first = play(game, 3)
    game.shuffle()
    while game.undo():
        pass
    assert play(game, 3) == first


def test_games_share_no_randomness():
    state, one, other = random.getstate(), Match3Game(), Match3Game()
    twin = plyboard.load(other.to_json())
    assert one.kinds() != other.kinds()
    play(one, 10)
    assert play(other, 10) == play(twin, 10)
    assert random.getstate() == state


def test_a_save_goes_on_with_the_next_gems():
    game = Match3Game(seed="text")
    play(game, 5)
    saved = game.to_json()
    assert play(game, 5) == play(plyboard.load(saved), 5)


def test_clients_never_see_the_generator():
    game = Match3Game(seed=918273645)
    play(game, 2)
    shown = json.dumps(game.view()) + game.svg() + game.svg(animate=True) + str(game)
    positions = (game.position, game.last_ply.before, game.history[0].before)
    for secret in ("918273645", *(position.to_text().split()[-1] for position in positions)):
        assert secret not in shown


@pytest.mark.parametrize("options", [{}, {"rows": 3, "cols": 4, "move_limit": 8, "target": 400}])
def test_contract(options):
    check_game("match3", games=2, plies=20, **options)
