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


def play(log, games=2):
    return plyboard.match("chess", "random", "random", games=games, max_plies=2, workers=1, log=log)


@pytest.mark.parametrize("ending", ["\n", ""])
@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"score": "0.5"}, "score must be a number from 0 to 1, not '0.5'"),
        ({"score": 0.7}, "score must be one of 1, 0.5, 0"),
        ({"score": True}, "score must be a number"),
        ({"number": [1]}, "number must be a whole number"),
        ({"number": "1"}, "number must be a whole number"),
        ({"seat": None}, "seat must be text"),
        ({"reason": 1}, "reason must be text"),
        ({"save": "{}"}, "save must be a mapping"),
        ({"fault": 1}, "fault must be text"),
        ({"par": float("nan")}, "par must be a number"),
        ({"elo": 1}, "unknown game key 'elo'"),
    ],
)
def test_a_wrong_field_is_named_and_the_log_is_kept(tmp_path, change, cause, ending):
    play(log := tmp_path / "log.jsonl")
    *lines, last = log.read_text().splitlines()
    log.write_text(text := "\n".join([*lines, json.dumps(json.loads(last) | change)]) + ending)
    with pytest.raises(ParseError, match=f"line 3: .*log.jsonl is not a match log: {cause}"):
        play(log)
    assert log.read_text() == text


def test_a_log_that_is_cut_at_any_byte_is_made_whole(tmp_path):
    expected = play(log := tmp_path / "log.jsonl", games=1)
    whole = log.read_bytes()
    for length in range(len(whole)):
        log.write_bytes(whole[:length])
        assert (play(log, games=1), log.read_bytes()) == (expected, whole)


def test_a_log_that_an_editor_has_saved_resumes(tmp_path):
    play(log := tmp_path / "log.jsonl")
    log.write_text(log.read_text() + "\n", encoding="utf-8-sig", newline="\r\n")
    assert play(log, games=3) == play(log, games=3) == play(None, games=3)
    assert len(log.read_text().split('"score"')) == 1 + 3
