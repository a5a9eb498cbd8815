#!/usr/bin/env python3
"""Add what is new to the record of what is promised, in tests/released. Nothing is removed."""

import json
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import surface

import plyboard
from plyboard.game.catalog import BUILT_IN

RELEASED = Path(__file__).resolve().parents[1] / "tests" / "released"


def kinds() -> Iterator[tuple[str, dict[str, Any]]]:
    """Every game and variant, with dice both seeded and not."""
    for entry in BUILT_IN:
        for options in [{"variant": variant} for variant in entry.variants] or [{}]:
            yield entry.name, options
        if "seed" in entry.options:
            yield entry.name, {"seed": "release"}
    for rules in ("territory", "chinese", "japanese", "aga", "new-zealand", "tromp-taylor"):
        yield "go", {"size": 5, "rules": rules}


def sample(name: str, options: dict[str, Any]) -> dict[str, Any]:
    """A save that ends in an action, and what must be seen once it is loaded."""
    game, rng = plyboard.new(name, **options), random.Random(0)
    for _ in range(6 if len(game.board) > 1000 else 60):
        if moves := game.legal_moves():
            game.play(rng.choice(moves))
    if not game.status().is_over:
        game.resign()
    return {"kind": [name, options], "save": game.to_dict(), "gives": outcome(game)}


def outcome(game: plyboard.Game[Any]) -> dict[str, Any]:
    status = game.status()
    ending = [status.state, list(status.winners), status.reason, list(status.scores)]
    return {"position": game.position.to_text(), "status": ending}


if __name__ == "__main__":
    promised, saves = RELEASED / "surface.txt", RELEASED / "saves.jsonl"
    promised.touch()
    lines = {*promised.read_text("utf-8").splitlines(), *surface.lines()}
    promised.write_text("".join(f"{line}\n" for line in sorted(lines)), "utf-8")
    with saves.open("a+", encoding="utf-8") as file:
        file.seek(0)
        known = [json.loads(line)["kind"] for line in file]
        file.writelines(
            json.dumps(sample(*kind)) + "\n" for kind in kinds() if list(kind) not in known
        )
