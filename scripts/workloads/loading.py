"""Loading saves, in which every move is replayed and checked."""

import random
from collections.abc import Callable, Sequence
from itertools import count, islice
from typing import Any

import plyboard
from plyboard.fairy_chess import Variant
from workloads import Run, workload

GAMES = 10


def random_games(
    new_game: Callable[[int], plyboard.Game[Any]], plies: int
) -> list[plyboard.Game[Any]]:
    """`GAMES` different games of random moves, each of which has lasted at least so many plies.

    `new_game` takes a seed, for a game with dice.
    """

    def played(seed: int) -> plyboard.Game[Any]:
        game, rng = new_game(seed), random.Random(seed)
        while len(game.history) < plies and (moves := game.legal_moves()):
            game.play(rng.choice(moves))
        return game

    long_enough = (game for game in map(played, count()) if len(game.history) >= plies)
    return list(islice(long_enough, GAMES))


def loading(games: Sequence[plyboard.Game[Any]]) -> Run:
    """The run that loads the save of each game. Its unit of work is a ply."""
    saves = [game.to_json() for game in games]
    return lambda _: sum(len(plyboard.load(save).history) for save in saves)


@workload("load-four-player", None)
def four_player() -> Run:
    return loading(random_games(lambda _: plyboard.new("four_player_chess", variant="ffa"), 200))


@workload("load-variant", "a built-in variant")
def own_variant() -> tuple[Run, Run]:
    """The same games of Capablanca chess, saved with the whole definition and with just a name."""

    def saved_under(variant: Variant) -> Run:
        return loading(random_games(lambda _: plyboard.new("fairy_chess", variant=variant), 60))

    built_in = Variant.named("capablanca")
    return saved_under(built_in.replace(name="my capablanca")), saved_under(built_in)
