"""Taikyoku shogi, read from `taikyoku.json`, which credits its sources.

Its hook movers, range captures and lions are beyond Betza notation, so it supplies its own legs.
"""

import json
from functools import cache
from importlib.resources import files
from types import MappingProxyType
from typing import Any

from plyboard.errors import OptionError
from plyboard.fairy_chess.betza import MAX_SIDE, Leg, Way
from plyboard.fairy_chess.definition import Piece, Variant

_LONG_WAYS: dict[str, Way] = {"hook": "hook", "hop3": "vault", "range_capture": "sweep"}


class _Taikyoku(Variant):
    def __post_init__(self) -> None:
        """It is past the limits on a user's definition, and the tests vouch for it."""

    def to_dict(self) -> dict[str, Any]:
        raise OptionError("Taikyoku shogi has no Betza notation, so it goes by its name alone")

    def _legs(self, letter: str) -> tuple[Leg, ...]:
        kind, steps = _kinds()[letter], _data()["directions"]
        legs = [Leg(*steps[name], reach) for name, reach in kind.get("slide", {}).items()]  # type: ignore[call-arg]
        legs += [Leg(right, forward) for right, forward in kind.get("leap", ())]
        for right, forward, more in kind.get("leap_slide", ()):
            first = max(abs(right), abs(forward))
            legs.append(Leg(right // first, forward // first, first + more, first=first))
        over = _ranked_below(kind.get("rank", 0))
        for key, way in _LONG_WAYS.items():
            for right, forward in map(steps.get, kind.get(key, ())):
                legs.append(Leg(right, forward, MAX_SIDE, way, over=over))
        if kind.get("lion") or kind.get("igui"):
            legs.append(Leg(0, 0, way="lion" if kind.get("lion") else "igui"))
        return tuple(legs)


def load() -> Variant:
    """The variant."""
    data = _data()
    own = [row.split() for row in data["start_rows"]]
    rows = [
        *(_rank("w", row[::-1]) for row in own),
        *[str(data["width"])] * (data["height"] - 2 * len(own)),
        *(_rank("b", row) for row in own[::-1]),
    ]
    pieces = {
        letter: Piece(kind["name"].lower(), "", royal="royal" in kind, symbol=kind["kanji"])
        for letter, kind in _kinds().items()
    }
    return _Taikyoku(
        name="taikyoku",
        files=data["width"],
        ranks=data["height"],
        start="/".join(rows) + " b - - 0 1",
        pieces=MappingProxyType(pieces),
        players=("black", "white"),
        promotion=(),
        promotion_ranks=data["promotion_ranks"],
        double_step=False,
        goal="capture",
        stalemate="loss",
        repetition=0,
        half_moves=0,
        rules=("optional-promotion",),
        look="shogi",
    )


@cache
def _data() -> Any:
    return json.loads(files(__package__).joinpath("taikyoku.json").read_bytes())


@cache
def _kinds() -> dict[str, Any]:
    """The kinds at the start, and as `+X` what each becomes, so that none promotes twice."""
    pieces = _data()["pieces"]
    first = {letter: kind for letter, kind in pieces.items() if kind["count"]}
    promoted = {f"+{k}": pieces[to] for k, kind in first.items() if (to := kind["promotes_to"])}
    return first | promoted


@cache
def _ranked_below(rank: int) -> frozenset[str]:
    return frozenset(letter for letter, kind in _kinds().items() if kind.get("rank", 0) < rank)


def _rank(colour: str, letters: list[str]) -> str:
    return ",".join("1" if letter == "." else colour + letter for letter in letters)
