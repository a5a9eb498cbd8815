"""What a target is, and the games that the targets share."""

import json
import random
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

import plyboard


class Target(NamedTuple):
    """A parser as a function of bytes, and a function that makes valid inputs for it."""

    run: Callable[[bytes], object]
    make_samples: Callable[[], Sequence[str | bytes]]

    def samples(self) -> list[bytes]:
        return [each.encode() if isinstance(each, str) else each for each in self.make_samples()]


def as_json(values: Iterable[object]) -> list[str]:
    return [json.dumps(value) for value in values]


def text(data: bytes) -> str:
    return data.decode(errors="surrogateescape")


@cache
def played(name: str) -> list[plyboard.Game[Any]]:
    """A short random game of each variant that is quick to set up."""
    entry, games = plyboard.games()[name], []
    for options in [{"variant": variant} for variant in entry.variants] or [{}]:
        game, rng = (
            plyboard.new(name, **options, **{"seed": 1} if "seed" in entry.options else {}),
            random.Random(1),
        )
        if len(game.board) < 1000:
            for _ in range(24):
                if moves := game.legal_moves():
                    game.play(rng.choice(moves))
            games.append(game)
    return games


def use(game: plyboard.Game[Any]) -> None:
    """What was accepted must be a game that works, so here not even our errors may escape."""
    try:
        str(game)
        if moves := game.legal_moves():
            assert game.play(moves[0]).text
        assert plyboard.load(game.to_json()).position == game.position
    except plyboard.PlyboardError as error:
        raise AssertionError(f"an accepted game does not work: {error}") from error
