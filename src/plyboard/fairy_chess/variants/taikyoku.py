"""Taikyoku shogi, read from `taikyoku.json`, which credits its sources.

Its hook movers, range captures and lions are beyond Betza notation, so it supplies its own legs.
"""

import json
from functools import cache
from importlib.resources import files
from types import MappingProxyType
from typing import Any

from plyboard.core.run_length import EMPTY, write_rank
from plyboard.fairy_chess.variants.betza import MAX_SIDE, Leg, Way
from plyboard.fairy_chess.variants.built_in import TAIKYOKU
from plyboard.fairy_chess.variants.pieces import Piece

# The data's key for each way of moving that has no limit to its reach.
_LONG_WAYS: dict[str, Way] = {"hook": "hook", "hop3": "vault", "range_capture": "sweep"}


def fields() -> dict[str, Any]:
    """The fields of its definition, with nothing left to fill in."""
    data = _data()
    pieces = {
        letter: Piece(kind["name"].lower(), "", royal="royal" in kind, symbol=kind["kanji"])
        for letter, kind in _kinds().items()
    }
    return {
        "name": TAIKYOKU,
        "files": data["width"],
        "ranks": data["height"],
        "start": f"{_start_board()} b - - 0 1",
        "pieces": MappingProxyType(pieces),
        "players": ("black", "white"),
        "promotion": (),
        "promotion_ranks": data["promotion_ranks"],
        "double_step": False,
        "goal": "capture",
        "stalemate": "loss",
        "repetition": 0,
        "half_moves": 0,
        "rules": ("optional-promotion",),
        "look": "shogi",
    }


def legs(letter: str) -> tuple[Leg, ...]:
    """The directions in which a kind of piece moves."""
    kind, steps = _kinds()[letter], _data()["directions"]
    found = []
    for direction, reach in kind.get("slide", {}).items():
        right, forward = steps[direction]
        found.append(Leg(right, forward, reach))
    found += [Leg(right, forward) for right, forward in kind.get("leap", ())]
    for right, forward, slide in kind.get("leap_slide", ()):
        leap = max(abs(right), abs(forward))
        found.append(Leg(right // leap, forward // leap, reach=leap + slide, first=leap))
    over = _ranked_below(kind.get("rank", 0))
    for key, way in _LONG_WAYS.items():
        for direction in kind.get(key, ()):
            right, forward = steps[direction]
            found.append(Leg(right, forward, MAX_SIDE, way, over=over))
    if kind.get("lion"):
        found.append(Leg(0, 0, way="lion"))
    elif kind.get("igui"):
        found.append(Leg(0, 0, way="igui"))
    return tuple(found)


@cache
def _data() -> Any:
    path = files("plyboard.fairy_chess.variants") / "taikyoku.json"
    return json.loads(path.read_bytes())


@cache
def _kinds() -> dict[str, Any]:
    """The kinds at the start, and as `+X` what each becomes, so that none promotes twice."""
    pieces = _data()["pieces"]
    at_start = {letter: kind for letter, kind in pieces.items() if kind["count"]}
    promoted = {
        f"+{letter}": pieces[kind["promotes_to"]]
        for letter, kind in at_start.items()
        if kind["promotes_to"]
    }
    return at_start | promoted


@cache
def _ranked_below(rank: int) -> frozenset[str]:
    return frozenset(letter for letter, kind in _kinds().items() if kind.get("rank", 0) < rank)


def _start_board() -> str:
    """The data has one army from its back rank forwards. The other is the same, turned about."""
    data = _data()
    army = [row.split() for row in data["start_rows"]]
    white = [_symbols("w", row[::-1]) for row in army]
    between = [[EMPTY] * data["width"]] * (data["height"] - 2 * len(army))
    black = [_symbols("b", row) for row in reversed(army)]
    return "/".join(write_rank(rank, ",") for rank in (*white, *between, *black))


def _symbols(colour: str, letters: list[str]) -> list[str]:
    return [EMPTY if letter == "." else colour + letter for letter in letters]
