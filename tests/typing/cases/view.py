"""A view is a `TypedDict` at every depth."""

import json
from typing import Any, assert_type

from plyboard import Game, GameView


def right_keys(game: Game[Any]) -> None:
    view = game.view()
    assert_type(view, GameView)
    assert_type(view["plies"], int)
    assert_type(view["status"]["winner"], str | None)
    assert_type(view["board"]["holes"], list[str])
    assert_type(view["items"]["0|0"]["owner"], str | None)
    assert_type(view["legal_moves"][0]["coords"], list[str])
    if last := view["last_ply"]:
        assert_type(last["move"], str | None)
    game.act(view["actions"]["white"][0])
    json.dumps(view)


def wrong_keys(game: Game[Any]) -> None:
    view = game.view()
    print(view["moves"])  # type error: key
    print(view["status"]["over"])  # type error: key
    print(view["board"]["columns"])  # type error: key
    print(view["items"]["0|0"]["color"])  # type error: key
    print(view["legal_moves"][0]["san"])  # type error: key
    print(view["actions"]["white"][0]["name"])  # type error: key
    if last := view["last_ply"]:
        print(last["san"])  # type error: key
