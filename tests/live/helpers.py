"""What the tests of live games share."""

import random

import pytest

import plyboard
from examples.tic_tac_toe import TicTacToeGame
from plyboard.game.catalog import BUILT_IN
from tests.toys import NimGame, PigGame

GAMES = {
    **{entry.name: lambda name=entry.name: plyboard.new(name) for entry in BUILT_IN},
    "go": lambda: plyboard.new("go", size=3, rules="japanese"),
    "ffa": lambda: plyboard.new("four_player_chess", variant="ffa"),
    "teams": lambda: plyboard.new("four_player_chess", variant="teams"),
    "match": lambda: plyboard.new("backgammon", points=5, cube=True, gammons=True),
    "seeded": lambda: plyboard.new("backgammon", seed="a secret"),
    "shogi": lambda: plyboard.new("fairy_chess", variant="minishogi"),
    "nim": NimGame,
    "pig": PigGame,
    "tic_tac_toe": TicTacToeGame,
}


def register_toys():
    for game in (NimGame, PigGame, TicTacToeGame):
        plyboard.register(game)


def started(name, clock=None, **options):
    live = plyboard.LiveGame(plyboard.new(name, **options), clock=clock)
    live.start(now=0)
    return live


def play(live, *moves, now=0):
    for move in moves:
        live.play(live.turn, move, now=now)


def play_any(live, now=0):
    """The first legal move."""
    return live.play(live.turn, live.game().legal_moves()[0], now=now)


def wander(live, plies, seed=1):
    """Random moves, a second and a quarter apart."""
    rng = random.Random(seed)
    for number in range(1, plies + 1):
        if moves := live.game().legal_moves():
            live.play(live.turn, rng.choice(moves), now=1.25 * number)


def agree(live, player, kind, now=0):
    events = live.offer(player, kind, now=now)
    while offers := live.view(now=now)["offers"]:
        events += live.answer(offers[0]["awaiting"][0], accept=True, now=now)
    return events


def types(events):
    return [event["type"] for event in events]


def refusal(live, command, *arguments, now=0, **keywords):
    """The reason why a command is refused, which must change nothing."""
    before = live.to_json(), live.view(now=now)
    with pytest.raises(plyboard.IllegalMoveError) as caught:
        getattr(live, command)(*arguments, now=now, **keywords)
    assert (live.to_json(), live.view(now=now)) == before
    return caught.value.reason
