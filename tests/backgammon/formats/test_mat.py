"""Jellyfish .mat files, in the dialects of the programs that write them."""

import io
import re

import pytest

import plyboard
from plyboard import OptionError, ParseError, Record
from tests.backgammon.formats.samples import MATCH, outline, read
from tests.backgammon.helpers import MONEY, START, manual, random_match


@pytest.mark.parametrize(
    "text",
    [
        MATCH,
        MATCH.rstrip(),
        ("\ufeff" + MATCH).replace("\n", " \r\n").encode(),
        MATCH.encode("cp1252"),
        MATCH.encode("utf-16"),
        MATCH.replace(" " * 8, "\t"),
        MATCH.replace("Cannot Move", ""),
        MATCH.replace("????", ""),
        MATCH.replace("  3)  Wins 2", " " * 33 + "Losses 2 point\n\n      Wins 2"),
        MATCH.replace("Drops\n      Wins", "Passes\n  4)  Wins"),
        "Our match, from the club night\n" + MATCH,
    ],
    ids=lambda text: str(len(text)),
)
def test_dialects_read_alike(text):
    record = read(text)
    assert record.tags == {
        "Site": "Café de la Régence",
        "Player 1": "Ada Lovelace",
        "Player 2": "Bo Li",
        "Length": "3",
    }
    assert outline(record.game()) == [("white", "drop", 1, 3), ("white", "concede", 2, 1)]
    assert record.game().status().scores == (3, 0)


def test_writing_a_record_loses_nothing():
    record = read(MATCH)
    record.root.comment = '[Event "no tag"]'
    again = read(record.to_text())
    assert (again.tags, again.root.comment) == (record.tags, record.root.comment)
    kept = [[(n.move, n.comment, n.properties) for n in r.main_line()] for r in (record, again)]
    assert kept[0] == kept[1]
    assert "A bold cube." in again.to_text()


def test_a_long_hop_hits_nothing_in_passing():
    rows = " 1) 41: 24/23 13/9               21: 13/11 6/5\n 2) 64: 24/14*\n"
    game = read(f"1 point match\nGame 1\nA : 0   B : 0\n{rows}").game()
    assert game.last_ply.text == "24/18/14*"


def test_points_may_be_cut_to_what_the_match_needs():
    assert read(
        MATCH.replace("3 point match", "4 point match").replace("Wins 2", "Wins 3")
    ).game().status().scores == (5, 0)


def test_a_concession_may_pass_the_usual_maximum():
    game = random_match(4, variant="hypergammon", gammons=True, points=0, plies=0)
    while "off" not in game.position.checkers(game.turn):
        game.play(game.best_move("easy", seed=1))
    game.concede()
    text = re.sub(r"Wins 1 point\n$", "Wins 3 points", Record.from_game(game).to_text())
    loaded = plyboard.load(read(text).game().to_json())
    assert (loaded.results[-1].kind, loaded.results[-1].points) == ("backgammon", 3)
    with pytest.raises(OptionError, match="concedes more"):
        Record.from_game(loaded, "sugoroku")


def test_a_beaver_is_taken_by_rolling():
    rows = " 1) 31: 8/5 6/5   Doubles => 2\n 2)  Beavers => 4   65: 24/13\n  Wins 8 points"
    (result,) = read(f"0 point match\nGame 1\nA : 0   B : 0\n{rows}").game().results
    assert (result.cube, result.kind) == (4, "gammon")


def test_the_jacoby_rule_is_told_from_the_points_where_no_tag_names_it():
    game = random_match(0, variant="hypergammon", jacoby=True, plies=0, **MONEY)
    while all(result.kind == "single" for result in game.results):
        game.play(game.best_move("random", seed=1))
    text = Record.from_game(game).to_text().replace('; [Jacoby "On"]\n', "")
    assert "Jacoby" not in text
    assert read(text).game().results == game.results


@pytest.mark.parametrize("crawford", ["on", "off"])
def test_a_match_may_begin_at_a_score(crawford):
    start = f"{START} phase=opening score=2,4 crawford={crawford}"
    game = manual("31", "8/5 6/5", preset="backgammon-5", start=start)
    assert read(Record.from_game(game).to_text()).game().position == game.position


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("6/3(2)", "6/3", 9, "4 dice"),
        ("14: 24/20 24/23", "44: 24/20(2)", 8, "cannot open"),
        ("14: 24/20 24/23", "14: Cannot Move", 8, "both dice"),
        ("14: 24/20 24/23", "14:", 9, "turn of black"),
        ("  3)  Doubles => 2", "  3)  Doubles => 4", 10, "goes to 2"),
        ("Drops", "Raccoons => 8", 10, "raccoons"),
        ("      Wins 1 point", " " * 34 + "Wins 1 point", 11, "gives black 1 point, but white won"),
        ("Drops\n      Wins 1 point", "Takes\n", 13, "no result"),
        ("      Wins 1 point", "  4) 31: 8/5 6/5", 11, "already over"),
        ("  1) 65", "  1) oops 65", 15, "cannot read the row"),
        ("Ada : 1  ", "Ada  ", 14, "names and the score"),
        ("[Site", '[Variation "Plakoto"]\n; [Site', 1, "not supported"),
        (" 3 point match", "", 1, "point match"),
    ],
)
def test_a_fault_names_its_line(old, new, line, words):
    (record,) = plyboard.read(io.StringIO(MATCH.replace(old, new)), format="mat")
    with pytest.raises(ParseError, match=words) as caught:
        record.game()
    assert caught.value.line == line


def test_a_file_may_hold_many_matches(tmp_path):
    games = [random_match(n, 80, variant="hypergammon", points=2) for n in range(3)]
    assert plyboard.write(games, tmp_path / "club.mat") == 3
    again = [record.game() for record in plyboard.read(tmp_path / "club.mat")]
    assert list(map(outline, again)) == list(map(outline, games))


def test_a_name_stays_a_name():
    record = read(MATCH)
    record.tags["Player 2"] = "; x : 9\n Game 7"
    assert read(record.to_text()).game().status().scores == (3, 0)


def test_entries_can_be_added():
    record = Record.from_game(manual(preset="backgammon-5"))
    record.main_line()[0].add("13: 8/5 6/5").add("Doubles => 2").add("Drops").add("Wins 1 point")
    assert read(record.to_text()).game().status().scores == (1, 0)


def test_what_the_format_cannot_hold_is_refused():
    drawn = manual()
    drawn.agree_draw()
    for game in (drawn, manual(variant="tabula"), manual(start=START)):
        with pytest.raises(OptionError, match=r"\.mat file"):
            Record.from_game(game, "mat")
