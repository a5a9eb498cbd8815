#!/usr/bin/env python3
"""Add what is new to the record of what is promised, in tests/released. Nothing is removed."""

import io
import itertools
import json
import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import surface

import plyboard
from plyboard.apps.publish import write_board
from plyboard.apps.publish.in_page.host import PageHost
from plyboard.game.catalog import BUILT_IN

RELEASED = Path(__file__).resolve().parents[1] / "tests" / "released"
NOTATIONS = {"shogi": ("usi", "japanese"), "xiangqi": ("wxf", "chinese", "iccs")}
OWN_VARIANT = {
    "name": "hill-and-checks",
    "files": 6,
    "ranks": 8,
    "start": "rnqkcr/pppppp/6/6/6/6/PPPPPP/RNQKCR w",
    "pieces": {"C": {"name": "camel", "moves": "C"}},
    "double_step_ranks": 2,
    "goal_squares": ["c4", "d5"],
    "checks": 5,
}


def kinds() -> Iterator[tuple[str, dict[str, Any]]]:
    """Every game, variant and notation, a user's variant, and dice both seeded and not."""
    for entry in BUILT_IN:
        for options in [{"variant": variant} for variant in entry.variants] or [{}]:
            yield entry.name, options
        if "seed" in entry.options:
            yield entry.name, {"seed": "release"}
    for rules in ("territory", "chinese", "japanese", "aga", "new-zealand", "tromp-taylor"):
        yield "go", {"size": 5, "rules": rules}
    for variant, notations in NOTATIONS.items():
        for notation in notations:
            yield "fairy_chess", {"variant": variant, "notation": notation}
    yield "fairy_chess", {"variant": OWN_VARIANT}
    yield "backgammon", {"start": "4HPwATDgc/ABMA", "turn": "black", "seed": "release"}


def sample(name: str, options: dict[str, Any]) -> dict[str, Any]:
    """A save that ends in an action, and what must be seen once it is loaded."""
    game, rng = plyboard.new(name, **options), random.Random(0)
    for _ in range(6 if len(game.board) > 1000 else 60):
        if moves := game.legal_moves():
            game.play(rng.choice(moves))
    if not game.status().is_over:
        game.resign()
    return {"kind": [name, options], "save": game.to_dict(), "gives": outcome(game)}


LIVE_KINDS = [
    ["chess", {}, "300+3"],
    ["chess", {"variant": "chess960"}, {"white": "2/60:3/30+5", "black": None}],
    ["checkers", {}, "1/86400"],
    ["go", {"size": 5}, "10+3x5"],
    ["backgammon", {"points": 3, "cube": True}, "120+2d"],
    ["backgammon", {"seed": "release"}, None],
    ["fairy_chess", {"variant": "shogi"}, "20+1x10"],
    ["four_player_chess", {"variant": "ffa"}, "60+1"],
    ["chess_football", {}, "120+10"],
    ["match3", {}, "60+2"],
    ["fairy_chess", {"variant": "crazyhouse"}, "180+2"],
    ["fairy_chess", {"variant": "xiangqi", "notation": "iccs"}, "600+5"],
    ["fairy_chess", {"variant": OWN_VARIANT}, "60+1"],
]


def live_sample(name: str, options: dict[str, Any], clock: Any) -> dict[str, Any]:
    """A log with offers, a takeback and an ending, and what must be seen once it is loaded."""
    live, rng = plyboard.LiveGame(plyboard.new(name, **options), clock=clock), random.Random(0)
    moments = itertools.count(1_800_000_000, 1.25)

    def play(plies: int) -> None:
        for _ in range(plies):
            live.play(live.turn, rng.choice(live.game().legal_moves()), now=next(moments))

    def offer(player: str, kind: Any, *, accept: bool) -> None:
        live.offer(player, kind, now=next(moments))
        while offers := live.view()["offers"]:
            live.answer(offers[0]["awaiting"][0], accept, now=next(moments))

    live.start(now=next(moments))
    play(8)
    offer(live.players[0], "takeback", accept=True)
    play(5)
    if len(live.players) > 1:
        offer(live.turn, "draw", accept=False)
    if len(live.players) > 2:
        live.resign(live.turn, now=next(moments))
        play(6)
    live.tick(now=1_900_000_000)
    if not live.status().is_over:
        offer(live.turn, "abort", accept=True)
    return {"kind": [name, options, clock], "log": live.events, "gives": live_outcome(live)}


def live_outcome(live: plyboard.LiveGame) -> dict[str, Any]:
    clocks = [live.remaining(player) for player in live.players]
    return outcome(live.game()) | {"state": live.status().state, "clocks": clocks}


# Each has what is published, and the messages of a visitor. A message that is a number plays the
# legal move with that index.
BOARD_KINDS = [
    [
        {"game": "backgammon", "options": {"points": 3}},
        [0, 0, 1, 0, {"type": "undo"}, {"type": "undo"}],
    ],
    [
        {"pgn": "1. e4 e5 (1... e6) 2. Nf3 1-0"},
        [
            {"type": "play", "move": "Nc6", "at": 3},
            {"type": "play", "move": "c5", "at": 1},
            {"type": "edit", "edit": "promote", "at": 7},
            {"type": "edit", "edit": "remove", "at": 6},
        ],
    ],
]


def published(what: dict[str, Any]) -> dict[str, Any]:
    """The contents of the file that `plyboard publish` writes for a board."""
    if "pgn" in what:
        shown = next(plyboard.read(io.StringIO(what["pgn"])))
    else:
        shown = plyboard.new(what["game"], **what["options"])
    with TemporaryDirectory() as folder:
        return write_board(Path(folder, "board.json"), shown, options=what.get("options"))


def board_sample(what: dict[str, Any], messages: list[Any]) -> dict[str, Any]:
    """What a visitor's browser stores, under which id, and what must be seen after a reload."""
    board = published(what)
    host, reply = PageHost(board["setup"]), board["first"]
    for message in messages:
        if isinstance(message, int):
            message = {"type": "play", "move": reply["view"]["legal_moves"][message]["move"]}
        reply = host.handle({**message, "version": reply["version"]})
        assert "error" not in reply, reply["error"]
    stored = {"id": board["id"], "snapshot": host.snapshot()}
    return {"kind": [what, messages], **stored, "gives": board_outcome(host, what)}


def board_outcome(host: PageHost, what: dict[str, Any]) -> Any:
    """A record's moves with their variations, or a game before and after a redo."""
    if "pgn" in what:
        return " ".join(host.export("pgn", None).partition("\n\n")[2].split())
    before = outcome(host.game_at())
    host.handle({"type": "redo", **host.version_notice()})
    return [before, outcome(host.game_at())]


def add_samples(path: Path, wanted: Iterable[Sequence[Any]], make: Callable[..., Any]) -> None:
    with path.open("a+", encoding="utf-8") as file:
        file.seek(0)
        known = [json.loads(line)["kind"] for line in file]
        file.writelines(
            json.dumps(make(*kind)) + "\n" for kind in wanted if list(kind) not in known
        )


def outcome(game: plyboard.Game[Any]) -> dict[str, Any]:
    status = game.status()
    ending = [status.state, list(status.winners), status.reason, list(status.scores)]
    return {"position": game.position.to_text(), "status": ending}


if __name__ == "__main__":
    promised = RELEASED / "surface.txt"
    promised.touch()
    lines = {*promised.read_text("utf-8").splitlines(), *surface.lines()}
    promised.write_text("".join(f"{line}\n" for line in sorted(lines)), "utf-8")
    add_samples(RELEASED / "saves.jsonl", kinds(), sample)
    add_samples(RELEASED / "logs.jsonl", LIVE_KINDS, live_sample)
    add_samples(RELEASED / "boards.jsonl", BOARD_KINDS, board_sample)
