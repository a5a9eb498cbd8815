"""What all of the example games promise."""

import ast
from pathlib import Path

import pytest

import plyboard
from examples.hnefatafl import HnefataflGame
from examples.reversi import ReversiGame
from examples.sokoban import SokobanGame
from examples.tactics import TacticsGame
from plyboard.testing import check_game

GAMES = [ReversiGame, HnefataflGame, SokobanGame, TacticsGame]
EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize("cls", GAMES)
def test_keeps_the_contract(cls):
    check_game(cls, games=1, plies=70 if cls is ReversiGame else 10)


@pytest.mark.parametrize("cls", GAMES)
@pytest.mark.parametrize("level", ["easy", "medium"])
def test_a_seed_repeats_the_computers_move(cls, level):
    game = cls()
    move = game.best_move(level, seed=3)
    assert move in game.legal_moves()
    assert game.best_move(level, seed=3) == move


@pytest.mark.parametrize("cls", GAMES)
def test_draws_in_both_themes_at_one_size(cls):
    game = cls()
    light, dark = game.svg(), game.svg(theme="dark")
    game.play(game.legal_moves()[0])
    assert light != dark
    assert len({svg.split("viewBox")[1].split('"')[1] for svg in (light, dark, game.svg())}) == 1


def test_the_examples_use_only_public_names():
    public = {module.__name__: module.__all__ for module in (plyboard, plyboard.drawing)}
    imported = [
        (node.module, alias.name)
        for path in EXAMPLES.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("plyboard")
        for alias in node.names
    ]
    assert imported
    assert [(module, name) for module, name in imported if name not in public.get(module, ())] == []
