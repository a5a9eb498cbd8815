"""Position IDs, Match IDs and XGIDs."""

import re
from dataclasses import asdict

import pytest

import plyboard
from plyboard import OptionError
from plyboard.backgammon import BackgammonGame, MatchId
from tests.backgammon.helpers import START, ask_gnubg, at, manual, vectors


@pytest.mark.parametrize("row", vectors("position"), ids=lambda row: row["id"])
def test_position_ids(row):
    position = at(row["id"])
    for player, counts in (("white", row["mover"]), ("black", row["opponent"])):
        checkers = position.checkers(player)
        assert [checkers.get(place, 0) for place in [*range(1, 25), "bar"]] == counts
    assert list(map(position.pip_count, position.players)) == row["pips"]
    assert position.position_id() == row["id"]
    assert at(position.to_text() + " turn=black").position_id() == row["swapped"]


@pytest.mark.parametrize("row", vectors("match"), ids=lambda row: row["match_id"])
def test_match_ids(row):
    fields = MatchId.from_text(row["match_id"])
    state = ("none", "playing", "over", "resigned", "dropped")[row["state"]]
    changed = {"state": state, "dice": tuple(row["dice"]), "score": tuple(row["score"])}
    assert asdict(fields) == {name: (row | changed)[name] for name in asdict(fields)}
    assert str(fields) == row["match_id"]
    if state == "playing" and not row["resigned"]:
        assert at(f"4HPwATDgc/ABMA:{fields}").match_id() == row["match_id"]


@pytest.mark.parametrize("row", vectors("xgid"), ids=lambda row: row["id"])
def test_xgids(row):
    position = at(row["xgid"])
    assert (position.position_id(), position.match_id()) == (row["id"], row["match_id"])
    fields = row["xgid"].split(":")
    fields[4] = "".join(sorted(fields[4], reverse=True))
    assert position.xgid() == ":".join(fields)
    assert BackgammonGame(start=row["xgid"]).position == position


def test_pending_doubles_are_as_gnu_backgammon_has_them(program, tmp_path):
    game = manual("double", start=START, points=0, cube=True, gammons=True, beaver=True)
    offered, beavered = game.position, game.play("beaver").after
    humans = [
        "set player 0 human",
        "set player 1 human",
        "set automatic roll off",
        "set jacoby off",
    ]
    commands = [
        *humans,
        "new session",
        f"set gnubgid 4HPwATDgc/ABMA:{MatchId()}",
        "double",
        "beaver",
    ]
    shown = re.findall(r"Match ID +: (\S+)", ask_gnubg(program("gnubg"), tmp_path, commands))
    assert shown[-2:] == [offered.match_id(), beavered.match_id()]
    assert (at(offered.xgid()), at(beavered.xgid())) == (offered, beavered)


def test_an_older_match_id_has_no_jacoby_rule_in_a_match():
    position = at("4HPwATDgc/ABMA:QYkqASAAIAAA")
    assert (position.turn, position.dice, position.status().scores) == ("white", (5, 2), (4, 2))
    assert (position.cube, position.cube_owner, position.rules.points) == (2, "black", 9)


@pytest.mark.parametrize("variant", ["tabula", "backgammon-race"])
def test_some_positions_have_no_id(variant):
    position = BackgammonGame(variant=variant).position
    for write in (position.position_id, position.xgid):
        with pytest.raises(OptionError, match="position text"):
            write()


def test_a_bare_position_id_may_have_black_on_roll():
    played = manual("31", "8/5 6/5").position
    assert played.position_id() == "sGfwATDgc/ABMA"
    assert at("sGfwATDgc/ABMA", turn="black").key == played.key
    game = BackgammonGame(start="sGfwATDgc/ABMA", turn="black")
    assert plyboard.load(game.to_json()).position.key == game.position.key == played.key
    assert at(START, turn="black").turn == "black"


@pytest.mark.parametrize(
    ("start", "turn", "words"),
    [
        (None, "black", "needs a start"),
        (START, "red", "white, black"),
        (f"{START} turn=white", "black", "has white on roll"),
        (f"{START} phase=opening", "black", "has nobody on roll"),
        ("4HPwATDgc/ABMA:QYkqASAAIAAA", "black", "has white on roll"),
    ],
)
def test_a_turn_that_does_not_fit_is_refused(start, turn, words):
    with pytest.raises(OptionError, match=words):
        BackgammonGame(start=start, turn=turn)
