"""All the plays of a roll, beside gym-backgammon in Python and gnubg-nn in C; and loading."""

import importlib.util
import random
import runpy
from functools import cache
from pathlib import Path
from typing import Any

from plyboard.backgammon import BackgammonGame, BackgammonPosition
from workloads import Run, workload
from workloads.loading import GAMES, loading

ROLLS = 3000
SAVED_PLIES = 400


@cache
def rolls() -> list[tuple[BackgammonPosition, str]]:
    """Positions of random games in which dice are due, each with its roll."""
    found: list[tuple[BackgammonPosition, str]] = []
    while len(found) < ROLLS:
        game, choose = BackgammonGame(seed=len(found)), random.Random(len(found)).choice
        while not game.status().is_over:
            game.play(choose(game.legal_moves()))
        found += [(ply.before, ply.move) for ply in game.history if ply.before.phase == "rolling"]
    return found[:ROLLS]


def ours() -> Run:
    cases = rolls()

    def run(_: int) -> int:
        for position, roll in cases:
            position.after(roll).legal_moves()
        return ROLLS

    return run


def gym_class() -> Any:
    """The peer's rules, loaded without its package, which needs a display."""
    if (spec := importlib.util.find_spec("gym_backgammon")) is None:
        raise ModuleNotFoundError(name="gym_backgammon")
    return runpy.run_path(str(Path(spec.origin).parent / "envs" / "backgammon.py"))["Backgammon"]


def gym_case(cls: Any, position: BackgammonPosition, roll: str) -> tuple[Any, int, tuple[int, ...]]:
    """The peer's game, player and roll. Its White is 0, and moves down by negative dice."""
    game = cls()
    game.board = [(0, None)] * 24
    for seat, player in enumerate(position.players):
        checkers = position.checkers(player)
        game.bar[seat], game.off[seat] = checkers.pop("bar", 0), checkers.pop("off", 0)
        for point, count in checkers.items():
            game.board[24 - point if seat else point - 1] = (count, seat)
    game.players_positions = game.get_players_positions()
    seat = position.players.index(position.on_roll)
    return game, seat, tuple(int(die) if seat else -int(die) for die in roll)


@workload("backgammon-plays", "gym-backgammon", 2)
def beside_gym() -> tuple[Run, Run]:
    cls = gym_class()
    cases = [gym_case(cls, position, roll) for position, roll in rolls()]

    def theirs(_: int) -> int:
        for game, seat, dice in cases:
            game.get_valid_plays(seat, dice)
        return ROLLS

    return ours(), theirs


@workload("backgammon-plays-c", "gnubg-nn (C)")
def beside_gnubg() -> tuple[Run, Run]:
    import gnubg_nn

    board = gnubg_nn.board_from_position_id
    cases = [(board(position.position_id()), *map(int, roll)) for position, roll in rolls()]

    def theirs(_: int) -> int:
        for case in cases:
            gnubg_nn.moves(*case)
        return ROLLS

    return ours(), theirs


def random_match(seed: int) -> BackgammonGame:
    """The start of a 7-point match with the cube, in which plays are random and nobody doubles."""
    game, choose = BackgammonGame(preset="backgammon-7", seed=seed), random.Random(seed).choice
    while len(game.history) < SAVED_PLIES and (moves := game.legal_moves()):
        game.play("roll" if "roll" in moves else choose(moves))
    return game


@workload("load-backgammon", None)
def load() -> Run:
    return loading([random_match(seed) for seed in range(GAMES)])
