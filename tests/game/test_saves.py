"""Saves as people edit, damage and re-encode them."""

import itertools
import json

import pytest

import plyboard
from plyboard import ParseError
from plyboard.game import saves
from tests.toys import PigGame


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"moves": ["5"]}, "move 1 of the save, '5': the seed gives another roll"),
        ({"moves": ["4", "roll"]}, "ends where a roll is due"),
        ({"moves": ["4", "fold"]}, "move 2 of the save, 'fold'"),
        ({"moves": [{"action": "resign", "player": "ann"}]}, "a roll is due"),
        ({"moves": ["4", 7]}, "move 2"),
        ({"moves": ["4", {"action": "resign", "player": "ann", "args": [[]]}]}, "move 2"),
        ({"moves": "4"}, "must be a list"),
        ({"moves": ["4"] * 200_001}, "limit"),
        ({"plyboard": 2}, "format 2"),
        ({"plyboard": True}, "not the number"),
        ({"game": "nim"}, "of 'nim', not pig"),
        ({"options": {"gaol": 1}}, "unknown option 'gaol'; choose from goal, seed, chance"),
        ({"options": []}, "mapping"),
        ({"extra": 1}, "'extra'"),
    ],
)
def test_edited_saves_are_refused(change, complaint):
    with pytest.raises(ParseError, match=complaint):
        PigGame.from_dict(PigGame(seed=1).to_dict() | change)


def test_loading_stops_when_its_time_is_up(monkeypatch):
    game = plyboard.new("chess")
    moves = [str(game.play(move).move) for move in ("e4", "e5", "Nf3")]
    monkeypatch.setattr(saves, "perf_counter", itertools.count().__next__)
    for save in (game.to_json(), {"start": game.options["start"], "moves": moves, "drawRules": {}}):
        with pytest.raises(ParseError, match=r"move 3 .* time"):
            plyboard.load(save, seconds=2)
        assert plyboard.load(save, seconds=3).history == game.history
    with pytest.raises(ParseError, match="time"):
        plyboard.load(game.to_json(), seconds=0)
    assert type(game).from_json(game.to_json()).history == game.history


def test_truncated_and_strange_saves_are_refused():
    save = plyboard.new("chess").to_json()
    strange = ["[" * 100_000, "9" * 5000, "null", b"\xff\xfe\x00", 7, save[:-1] + ', "moves": []}']
    for text in [save[:cut] for cut in range(len(save))] + strange:
        with pytest.raises(ParseError):
            plyboard.load(text)
    with pytest.raises(ParseError, match="unknown game 'os'"):
        plyboard.load(save.replace('"chess"', '"os"'))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_saves_load_as_editors_leave_them(encoding):
    game = PigGame(seed="é")
    text = "\r\n" + json.dumps(game.to_dict(), indent=1, ensure_ascii=False).replace("\n", "\r\n")
    assert PigGame.from_json(text.encode(encoding)).to_dict() == game.to_dict()
