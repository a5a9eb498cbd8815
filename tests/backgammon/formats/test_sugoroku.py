"""Sugoroku's text records."""

import io
import pickle

import pytest

import plyboard
from plyboard import OptionError, ParseError, Record
from plyboard.backgammon import VARIANTS, BackgammonGame, Variant
from tests.backgammon.formats.samples import GAME, HEAD, UNFINISHED
from tests.backgammon.helpers import START, manual, random_match


def read(text):
    (record,) = plyboard.read(io.StringIO(text), format="sugoroku")
    return record


def written(game):
    return Record.from_game(game, "sugoroku").to_text()


def test_a_seeded_record_is_written_as_thrown_and_goes_on_with_its_dice():
    game = read(f"{HEAD}seed 1\n{GAME}").game()
    assert (game.status().scores, game.turn, game.position.dice) == ((0, 1), "black", (5, 4))
    rules = "crawford on\njacoby off\nbeaver off\ngammons off\n"
    assert written(game) == f"{HEAD}{rules}seed 1\n{GAME}{UNFINISHED}"
    game.play("24/15")
    game.play("roll")
    assert game.position.dice == (6, 3)


def test_comments_settings_and_line_ends():
    text = f"# Ada's\n{HEAD}points 7 # longer\nclub Kyoto\n\n{GAME}".replace("drops", "drops # shy")
    record = read("\ufeff" + text.replace("\n", "  \r\n"))
    again = read(record.to_text())
    assert again.tags == {"variant": "backgammon", "points": "7", "cube": "on", "club": "Kyoto"}
    assert (again.root.comment, again.main_line()[6].comment) == ("Ada's\nlonger", "shy")
    assert again.game().history == record.game().history
    assert pickle.loads(pickle.dumps(read(text))).main_line()[3].position.turn == "white"


@pytest.mark.parametrize(
    "options",
    [
        *({"variant": name} for name in VARIANTS),
        {"preset": "hypergammon-5"},
        {"preset": "hypergammon-5", "chance": "manual"},
        {"variant": "hypergammon", "points": 0, "cube": True, "beaver": True, "cube_limit": 4},
    ],
    ids=str,
)
def test_a_game_reads_back(options):
    game = random_match(2, 120, **options)
    if not game.status().is_over:
        game.agree_draw()
    again = read(written(game)).game()
    assert (again.results, again.status()) == (game.results, game.status())


@pytest.mark.parametrize("seed", ["42", "two words", "a#b", -7, 2.5, "双六", ""])
def test_every_seed_reads_back_with_the_same_dice(seed):
    game = random_match(2, 12, seed=seed)
    again = read(written(game)).game()
    assert again.options["chance"] == "auto"
    assert again.history[:12] == game.history[:12]


def test_a_roll_that_no_line_shows_leaves_the_seed_out():
    game = BackgammonGame(seed=1, points=3)
    game.play("24/23 13/9")
    game.play("roll")
    game.concede()
    game.play(game.legal_moves()[0])
    assert "seed" not in written(game)
    assert read(written(game)).game().position == game.position


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("sugoroku 1", "sugoroku 2", 1, "first line"),
        ("points 5", "points 5 6", 3, "not a setting"),
        ("variant backgammon", "#", 6, "no variant"),
        ("variant backgammon", "variant fevga", 6, "unknown variant"),
        ("points 5", "points five", 6, "whole number"),
        ("cube on", "cube yes", 6, "on, off"),
        ("cube on", "jacoby on", 6, "jacoby needs"),
        ("black doubles", "game 2", 11, "not finished"),
        ("game 2", "game 3", 14, "game 2 of the match"),
        ("game 2", "open 1 2", 14, "already over"),
        ("black doubles", "black dances", 11, "unknown line"),
        ("white 41: 24/23 13/9", "open 4 6", 8, "already been thrown"),
        ("open 4 1", "#", 8, "opening throw is due"),
        ("black 46", "white 46", 9, "turn of black"),
        ("white 41", "black 41", 8, "turn of white"),
        ("black 46", "black 47", 9, "1 to 6"),
        ("black 46", "black 461", 9, "2 dice"),
        ("black 46", "black 64", 9, "seed gives the dice 46"),
        ("open 4 5", "open 5 4", 15, "seed gives the dice 45"),
        ("white 41", "white 42", 8, "opening throw, 41"),
        ("24/23 13/9", "24/23", 8, "both dice"),
        ("cube on", "cube off", 11, "without the cube"),
        ("black doubles", "black takes", 11, "no double"),
        ("white drops", "white 45: 24/15", 12, "answer the double"),
        ("white drops", "white beavers", 12, "without beavers"),
        ("white drops", "white takes", 13, "not over"),
        ("single 1", "single 2", 13, "black drop single 1"),
    ],
)
def test_the_first_bad_line_is_named(old, new, line, words):
    record = read(f"{HEAD}seed 1\n{GAME}nonsense\n".replace(old, new))
    with pytest.raises(ParseError, match=words) as caught:
        record.game()
    assert caught.value.line == line


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "empty"),
        ("# nothing\n", "empty"),
        (f"{HEAD}points 1\ngame 1\nwhite concedes single\ngame 2\n", "match is already over"),
        (f"{HEAD}game 1\n{'x' * 3000}\n", "limit"),
    ],
)
def test_other_faults(text, words):
    with pytest.raises(ParseError, match=words):
        read(text).game()


def test_a_bad_record_hides_no_other():
    bad, good = plyboard.read(io.StringIO(f"{HEAD}game 2\n{HEAD}{GAME}"))
    assert good.game().status().scores == (0, 1)
    with pytest.raises(ParseError, match="line 5"):
        bad.game()


def test_entries_can_be_added():
    record = read(HEAD)
    with pytest.raises(ParseError, match="no game has begun"):
        record.root.add("open 1 2")
    record.root.add("game 1").add("open 1 3").add("black 13: 8/5 6/5", comment="best")
    assert record.to_text() == f"{HEAD}game 1\nopen 1 3\nblack 13: 8/5 6/5\n# best\n{UNFINISHED}"
    record.main_line()[1].add("black 13: 24/20")
    with pytest.raises(OptionError, match="variations"):
        record.to_text()


@pytest.mark.parametrize("options", [{"start": START}, {"variant": Variant("mine")}], ids=str)
def test_what_a_record_cannot_hold_is_refused(options):
    with pytest.raises(OptionError, match="JSON"):
        written(manual(**options))


@pytest.mark.parametrize("result", ["", "result none draw single 0\n"])
def test_a_match_may_go_on_after_a_drawn_game(result):
    second = "game 2\nopen 3 1\nblack concedes single\ngame 3\ndraw\n"
    record = read(f"{HEAD}game 1\nopen 4 1\ndraw\n{result}{second}")
    for game in (record.game(), read(written(record.game())).game()):
        assert [each.winner for each in game.results] == [None, "white", None]
        assert game.status() == plyboard.Status("draw", (), "agreement", (1, 0))
    assert record.warnings == ()


@pytest.mark.parametrize("options", [{"seed": 1}, {"chance": "manual"}], ids=str)
@pytest.mark.parametrize("points", [0, 3])
def test_a_drawn_game_may_be_the_latest(options, points):
    game = BackgammonGame(points=points, **options)
    game.draw_game()
    record = read(written(game))
    assert (record.game().history, record.warnings) == (game.history, ())
    assert not record.game().status().is_over


def test_a_match_may_go_on_after_the_turn_limit(monkeypatch):
    brief = Variant("anti-backgammon", goal="last-off", draw_after=1)
    for module in ("variants", "formats.sugoroku.reading"):
        monkeypatch.setattr(f"plyboard.backgammon.{module}.VARIANTS", {brief.name: brief})
    head = "sugoroku 1\nvariant anti-backgammon\npoints 3\n"
    first = GAME[: GAME.index("white 62")] + "result none draw single 0\n"
    assert read(head + first).game().status().reason == "turn-limit"
    record = read(f"{head}{first}game 2\nwhite concedes single\n{UNFINISHED}")
    assert [each.winner for each in record.game().results] == [None, "black"]
    assert "turn limit" in record.warnings[0]
