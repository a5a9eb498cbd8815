"""`png` takes the keywords of the `svg` beside it."""

from typing import assert_type

import plyboard


def own_keywords() -> None:
    go, backgammon = plyboard.new("go"), plyboard.new("backgammon")
    fairy = plyboard.new("fairy_chess")
    assert_type(go.png(numbers=True, size=400), bytes)
    assert_type(go.position.png(territory=True), bytes)
    assert_type(backgammon.png(board="green"), bytes)
    assert_type(backgammon.position.png(board="green"), bytes)
    assert_type(fairy.png(pieces="letters", flipped=True), bytes)
    assert_type(fairy.position.png(pieces="letters"), bytes)
    assert_type(plyboard.new("chess").position.png(flipped=True), bytes)
