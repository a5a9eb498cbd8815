"""A view holds at run time what its `TypedDict` says."""

from types import UnionType
from typing import Any, Literal, get_args, get_origin, get_type_hints, is_typeddict

import pytest

import plyboard
from plyboard.game.catalog import BUILT_IN
from plyboard.game.view import GameView


def fits(value, kind):
    """Whether JSON data has a type, with no key too many or too few."""
    origin, args = get_origin(kind), get_args(kind)
    if is_typeddict(kind):
        types = get_type_hints(kind)
        is_whole = type(value) is dict and value.keys() == types.keys()
        return is_whole and all(fits(value[key], types[key]) for key in types)
    if origin is list:
        return type(value) is list and all(fits(each, args[0]) for each in value)
    if origin is dict:
        return type(value) is dict and all(fits(each, args[1]) for each in value.values())
    if origin is UnionType:
        return any(fits(value, each) for each in args)
    if origin is Literal:
        return value in args
    return kind is Any or isinstance(value, int | float if kind is float else kind)


@pytest.mark.parametrize("name", [entry.name for entry in BUILT_IN])
def test_a_view_has_its_type_at_the_start_after_a_move_and_after_an_action(name):
    game = plyboard.new(name)
    assert fits(game.view(), GameView)
    game.play(game.legal_moves()[0])
    assert fits(game.view(), GameView)
    game.resign(reason="timeout")
    assert fits(game.view(), GameView)


def test_a_view_with_a_wrong_value_does_not_fit():
    view = plyboard.new("chess").view()
    view["legal_moves"][0]["coords"].append(4)
    assert not fits(view, GameView)
