import json
from functools import cache

import generate_schema
import jsonschema
import pytest

import plyboard
from plyboard.apps.cli import main
from tests.live.helpers import GAMES, agree, wander


@cache
def validator(name):
    """One that also refuses a key which the schema does not name."""
    definitions = plyboard.LiveGame.schema()["$defs"]
    for definition in definitions.values():
        definition["additionalProperties"] = False
    return jsonschema.Draft202012Validator({"$ref": f"#/$defs/{name}", "$defs": definitions})


def test_the_schema_is_fresh_valid_and_printed(capsys):
    assert main(["schema"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert printed == json.loads(generate_schema.schema_text()), "run scripts/generate_schema.py"
    jsonschema.Draft202012Validator.check_schema(printed)


@pytest.mark.parametrize("name", GAMES)
def test_views_and_events_fit_it(name):
    live = plyboard.LiveGame(GAMES[name](), clock="60+2x5")
    views = [live.view(), live.view(mover := live.turn)]
    live.start(now=0)
    wander(live, 4)
    agree(live, mover, "takeback")
    live.offer(mover, "draw", now=0)
    views.append(live.view(mover, now=0))
    live.tick(now=1000)
    for view in [*views, live.view()]:
        assert json.loads(json.dumps(view, allow_nan=False)) == view
        validator("LiveView").validate(view)
    validator("GameView").validate(live.game().view())
    validator("SetupEvent").validate(live.events[0])
    for event in live.events_after(0):
        validator("LiveEvent").validate(event)
    whole = jsonschema.Draft202012Validator(plyboard.LiveGame.schema())
    assert all(map(whole.is_valid, [views[0], live.game().view(), *live.events]))
    assert not whole.is_valid(views[0] | {"revision": "1"})
