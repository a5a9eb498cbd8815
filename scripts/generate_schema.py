#!/usr/bin/env python3
"""Write the JSON Schema of live views and events, from their `TypedDict`s."""

import json
from pathlib import Path

import msgspec

from plyboard.game.view import GameView
from plyboard.live.data import LiveEvent, LiveView, SetupEvent

PATH = Path(__file__).resolve().parents[1] / "src" / "plyboard" / "live" / "schema.json"


def schema_text() -> str:
    references, definitions = msgspec.json.schema_components(
        [GameView, LiveView, LiveEvent, SetupEvent], ref_template="#/$defs/{name}"
    )
    # Without this, a generator may take a dict of anything for an object with no keys.
    for definition in definitions.values():
        for field in definition["properties"].values():
            if field == {"type": "object"}:
                field["additionalProperties"] = True
    # Objects may have more keys, so a faulty live view must be kept from passing as a game's view.
    game_view, *live_kinds = references
    plain_view = {"allOf": [game_view], "not": {"required": ["revision"]}}
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Plyboard",
        "description": "A view or an event. A later release may add keys to any object.",
        "anyOf": [plain_view, *live_kinds],
        "$defs": definitions,
    }
    return json.dumps(schema, indent=2) + "\n"


if __name__ == "__main__":
    PATH.write_text(schema_text(), "utf-8")
