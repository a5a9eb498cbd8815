"""The short commands."""

import json


def test_games_and_perft(run):
    assert "chess960" in json.loads(run("games --json")[1])["chess"]["variants"]
    assert run("perft chess 3") == (0, "8902\n", "")
    counts = json.loads(run("perft chess 2 --divide --json -o variant=chess960 -o start=518")[1])
    assert (counts["total"], counts["moves"]["e2e4"]) == (400, 20)
