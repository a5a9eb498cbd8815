"""Nothing that a library game hands out can be changed, so no caller can corrupt another game."""

import copy
import dataclasses
import pickle
import random
from collections.abc import MutableMapping, MutableSequence, MutableSet

import pytest

import plyboard
from plyboard.game.catalog import BUILT_IN


@pytest.fixture(params=[entry.name for entry in BUILT_IN])
def game(request):
    """A game some way in, so that it has captures, hits and cascades to describe."""
    seeded = {"seed": 1} if "seed" in plyboard.games()[request.param].options else {}
    game, choose = plyboard.new(request.param, **seeded), random.Random(1).choice
    while len(game.history) < 40 and game.legal_moves():
        game.play(choose(game.legal_moves()))
    return game


def handed_out(game):
    yield game.position
    yield game.position.status()
    yield from game.legal_moves()[:5]
    for ply in game.history:
        yield from (ply, ply.move, ply.details, ply.before)


def test_every_assignment_is_refused(game):
    for value in filter(None, handed_out(game)):
        for name in [*(name for name in dir(value) if not name.endswith("__")), "novel"]:
            with pytest.raises(AttributeError):
                setattr(value, name, None)
            with pytest.raises(AttributeError):
                delattr(value, name)


def mutable_parts(value):
    """The lists, dicts, sets and open dataclasses that a value holds, at any depth."""
    if isinstance(value, MutableSequence | MutableMapping | MutableSet):
        yield value
    elif isinstance(value, tuple | frozenset):
        for each in value:
            yield from mutable_parts(each)
    elif dataclasses.is_dataclass(value):
        if not value.__dataclass_params__.frozen:
            yield value
        for field in dataclasses.fields(value):
            if not field.name.startswith("_"):
                yield from mutable_parts(getattr(value, field.name))


def test_no_attribute_shares_something_mutable(game):
    for value in filter(None, handed_out(game)):
        for name in (name for name in dir(value) if not name.startswith("_")):
            first, second = getattr(value, name), getattr(value, name)
            shared = set(map(id, mutable_parts(first))) & set(map(id, mutable_parts(second)))
            assert not shared, f"{type(value).__name__}.{name}"


def test_the_list_of_moves_is_not_the_positions_own(game):
    moves = game.position.legal_moves()
    assert not isinstance(moves, MutableSequence) or moves is not game.position.legal_moves()


def test_equal_positions_hash_alike_through_pickle_and_copy(game):
    position = game.position
    position.legal_moves()  # A memo must make no difference.
    replayed = plyboard.load(game.to_json()).position
    for twin in (pickle.loads(pickle.dumps(position)), copy.deepcopy(position), replayed):
        assert (twin, hash(twin), twin.key) == (position, hash(position), position.key)
        assert list(twin.legal_moves()) == list(position.legal_moves())
    assert position != game.history[0].before
