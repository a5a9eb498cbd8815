"""Position text, the IDs, and the board."""

import re
from dataclasses import asdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from plyboard import Item, OptionError, ParseError, PlyboardError
from plyboard.backgammon import BackgammonGame, BackgammonPosition, MatchId
from tests.backgammon.helpers import START, ask_gnubg, at, manual, random_match, vectors

XGID = "XGID=-b----E-C---eE---c-e----B-:0:0:1:52:0:0:0:7:10"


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


@pytest.mark.parametrize(
    "options",
    [
        {"preset": "hypergammon-5"},
        {"variant": "tabula"},
        {"variant": "hypergammon", "points": 0, "cube": True, "beaver": True, "crawford": False},
    ],
    ids=str,
)
def test_text_keeps_the_whole_position(options):
    game = random_match(1, 150, **options)
    if not game.status().is_over:
        game.resign()
    for ply in game.history:
        assert at(ply.after.to_text(), variant=ply.after.variant) == ply.after


def test_plain_text_is_sugorokus():
    assert at("4HPwATDgc/ABMA").to_text() == f"{START} bar=0,0 reserve=0,0 off=0,0"
    assert at("\ufeff White=3:1, 2:1\nblack=6:1 ").checkers("white") == {3: 1, 2: 1, "off": 13}
    assert at("white= black=6:1").status().winner == "white"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("white=6:16 black=6:1", "16 checkers"),
        ("white=6:1 black=6:1 off=0,0", "1 checkers"),
        ("white=6:1 black=19:1", "both sides have checkers on White's point 6"),
        ("white=25:1 black=6:1", "1 to 24"),
        ("white=6:1,6:2 black=6:1", "two stacks"),
        ("white=٦:1 black=6:1", "cannot read"),
        ("white=6:1", "no field black"),
        ("white= black=", "both sides have borne off"),
        (f"{START} turn=white turn=black", "twice"),
        (f"{START} colour=red", "not a field"),
        (f"{START} dice=521", "2 dice, not 3"),
        (f"{START} cube=2", "no cube"),
        (f"{START} cube=3 rules=cube", "power of two"),
        (f"{START} score=5,0 points=5", "already won"),
        (f"{START} crawford=on points=5", "Crawford"),
        (f"{START} phase=double-offered", "without the cube"),
        (f"{START} phase=beaver-offered", "beaver needs"),
        (f"{START} phase=over", "ending"),
        ("4HPwATDgc/ABM", "14 Base64"),
        ("//////////////", "too many checkers"),
        ("//8AAAAAAAAAAA", "16 checkers"),
        ("4HPwATDgc/ABMA:////////////", "out of range"),
        ("4HPwATDgc/ABMA:MAygABAAAAAE", "over"),
        (XGID.replace(":52:", ":R:"), "raccoon"),
        (XGID.replace("=-", "=A"), "opponent's bar"),
        (XGID[:-6], "not an XGID"),
        (" " * 2000, "limit"),
    ],
)
def test_bad_text(text, words):
    with pytest.raises(ParseError, match=words):
        at(text)


@given(st.sampled_from([XGID, f"{START} dice=52", "4HPwATDgc/ABMA:QYkqASAAIAAA"]), st.data())
def test_damaged_text_reads_right_or_is_refused(text, data):
    place = data.draw(st.integers(0, len(text) - 1))
    damaged = text[:place] + data.draw(st.text("09aAZ:,=-/ ²", max_size=2)) + text[place + 1 :]
    try:
        position = at(damaged)
    except PlyboardError:
        return
    assert at(position.to_text()) == position


@pytest.mark.parametrize("variant", ["tabula", "backgammon-race"])
def test_some_positions_have_no_id(variant):
    position = BackgammonGame(variant=variant).position
    for write in (position.position_id, position.xgid):
        with pytest.raises(OptionError, match="position text"):
            write()


def test_the_board():
    position = at("white=24:2,12:3 black=2:1 bar=1,0 reserve=2,4 turn=black")
    assert dict(position.to_board().items()) == {
        "0|11": Item("checker", "white", data=2),
        "1|0": Item("checker", "white", data=3),
        "1|12": Item("checker", "white", data=3),
        "1|13": Item("checker", "white", data=7),
        "0|10": Item("checker", "black", data=1),
        "0|12": Item("checker", "black", data=4),
        "0|13": Item("checker", "black", data=10),
    }
    board = position.to_board()
    assert BackgammonPosition.from_board(board, turn="black", reserve=(2, 4)) == position
    with pytest.raises(OptionError, match="opponent's"):
        BackgammonPosition.from_board(board.with_items({"0|12": Item("checker", "white", data=1)}))
