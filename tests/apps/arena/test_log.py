"""Resuming a match from its log."""

import json

import pytest

import plyboard
from plyboard import OptionError, ParseError
from tests.toys import PigGame


def test_an_interrupted_match_resumes(tmp_path):
    def stop(standing):
        if len(standing.games) == 3:
            raise KeyboardInterrupt

    terms, log = {"games": 6, "workers": 1}, tmp_path / "log.jsonl"
    with pytest.raises(KeyboardInterrupt):
        plyboard.match(PigGame, "easy", "random", log=log, progress=stop, **terms)
    log.write_bytes(log.read_bytes()[:-30])
    seen = []
    resumed = plyboard.match(PigGame, "easy", "random", log=log, progress=seen.append, **terms)
    assert (resumed, len(seen)) == (plyboard.match(PigGame, "easy", "random", **terms), 4)
    assert len(list(map(json.loads, log.read_text().splitlines()))) == 7
    with pytest.raises(OptionError, match="another match"):
        plyboard.match(PigGame, "medium", "random", log=log, **terms)
    log.write_text("my notes")
    with pytest.raises(ParseError, match="not a match log"):
        plyboard.match(PigGame, "easy", "random", log=log, **terms)
    assert log.read_text() == "my notes"
