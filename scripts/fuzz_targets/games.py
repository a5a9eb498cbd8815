"""Positions, moves, variants and saves."""

import random
from functools import cache, partial
from typing import Any

import plyboard
from fuzz_targets.target import Target, as_json, played, text, use
from plyboard.game.catalog import BUILT_IN


def start(name: str, data: bytes) -> None:
    variant, _, position = text(data).partition("\n")
    use(plyboard.new(name, start=position, **{"variant": variant} if variant else {}))


def starts(name: str) -> list[str]:
    return [
        f"{game.options.get('variant', '')}\n{game.position.to_text()}" for game in played(name)
    ]


def move(name: str, data: bytes) -> None:
    if data:
        played(name)[data[0] % len(played(name))].copy().play(text(data[1:]))


def moves(name: str) -> list[str]:
    return [
        chr(number) + spelling
        for number, game in enumerate(played(name))
        for each in game.legal_moves()[:8]
        for spelling in (str(each), game.position.format_move(each))
    ]


NOTATIONS = {"shogi": ("usi", "japanese"), "xiangqi": ("wxf", "chinese", "iccs")}


def in_notation(variant: str, notation: str, data: bytes) -> None:
    """The data is a position, and a move on the next line."""
    position, _, spelling = text(data).partition("\n")
    game = plyboard.new("fairy_chess", variant=variant, start=position, notation=notation)
    game.play(spelling)
    use(game)


def texts_in(variant: str, notation: str) -> list[str]:
    game, rng = plyboard.new("fairy_chess", variant=variant, notation=notation), random.Random(1)
    texts = []
    for _ in range(40):
        if moves := game.legal_moves():
            texts.append(f"{game.fen()}\n{game.play(rng.choice(moves)).text}")
    return texts[::5]


def betza(data: bytes) -> None:
    use(plyboard.new("fairy_chess", variant=own_variant(text(data))))


def own_variant(moves: str) -> dict[str, Any]:
    pieces = {"C": {"name": "camel", "moves": moves}}
    return {
        "name": "own",
        "files": 5,
        "ranks": 5,
        "start": "2k1c/ppp2/5/2PPP/C1K2 w",
        "pieces": pieces,
    }


FOREIGN_SAVES = [
    {"start": "k7/8/8/8/8/8/8/KR6 w - - 0 1", "moves": ["b1b2"], "drawRules": {"halfMoves": 100}},
    {
        "variant": "international",
        "start": {"position": {"4|5": "w", "5|4": "b", "9|0": "B"}, "turn": "white"},
        "moves": [{"from": "4|5", "path": ["6|3"], "captured": ["5|4"]}],
        "drawRules": {"kingMoves": 50},
    },
    {
        "size": 9,
        "rules": "area",
        "komi": 7.5,
        "ko": "simple",
        "setup": {"2|6": "b"},
        "turn": "white",
        "moves": [{"type": "play", "coord": "4|4"}, {"type": "pass"}, {"type": "pass"}],
        "dead": ["4|4"],
    },
]


@cache
def saves() -> list[str]:
    own = [game.to_json() for entry in BUILT_IN for game in played(entry.name)]
    defined = plyboard.new("fairy_chess", variant=own_variant("C")).to_json()
    return [*own, defined, *as_json(FOREIGN_SAVES)]


TARGETS = {
    "save": Target(lambda data: use(plyboard.load(data)), saves),
    "board": Target(plyboard.Board.from_json, lambda: [played("chess")[0].board.to_json()]),
    "betza": Target(betza, lambda: ["N", "fmWfceF", "mRcpR", "ffNnAR4", "ifmnDvsW2"]),
    "backgammon-ids": Target(
        lambda data: use(plyboard.new("backgammon", start=text(data))),
        lambda: [
            "4HPwATDgc/ABMA:QYkqASAAIAAA",
            "XGID=-b----E-C---eE---c-e----B-:0:0:1:52:0:0:0:7:10",
        ],
    ),
}
for _entry in BUILT_IN:
    _name = _entry.name
    TARGETS[f"{_name}-start"] = Target(partial(start, _name), partial(starts, _name))
    TARGETS[f"{_name}-move"] = Target(partial(move, _name), partial(moves, _name))
for _variant, _notations in NOTATIONS.items():
    for _notation in _notations:
        TARGETS[_notation] = Target(
            partial(in_notation, _variant, _notation), partial(texts_in, _variant, _notation)
        )
