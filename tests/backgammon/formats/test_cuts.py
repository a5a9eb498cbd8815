"""Records that are cut short, and unfinished ones that are not."""

import pytest

from plyboard import ParseError
from tests.backgammon.formats.samples import GAME, HEAD, MATCH, UNFINISHED, read, written
from tests.backgammon.helpers import MONEY, random_match
from tests.records.cuts import silent_cuts
from tests.records.helpers import outline as tree
from tests.records.helpers import read as read_all

NAMES = ["mat", "sugoroku"]
DECIDED = f"{HEAD}# 双六\n{GAME}white concedes single\n".replace("points 5", "points 2")
SAMPLES = {"mat": MATCH, "sugoroku": DECIDED}
FIRST = {
    "mat": "1 point match\nGame 1\nA : 0   B : 0\n  1) 31: 8/5 6/5   Wins 1 point\n",
    "sugoroku": "sugoroku 1\nvariant tabula\ngame 1\nblack concedes single\n",
}


def short_games():
    resigned = random_match(3, 6, preset="backgammon-9")
    resigned.resign("white")
    return [
        random_match(1, 8, preset="nackgammon-3"),
        resigned,
        random_match(2, 0, chance="manual"),
    ]


@pytest.mark.parametrize("name", NAMES)
def test_no_cut_of_a_sample_loses_a_move_in_silence(name):
    for start in silent_cuts([FIRST[name], SAMPLES[name]], format=name):
        assert name == "mat"
        assert start.rstrip().endswith(("Wins 2 point", "and the match"))


@pytest.mark.parametrize("name", NAMES)
def test_no_cut_of_what_is_written_goes_unnoticed(name):
    assert not any(silent_cuts([written(game, name)], format=name) for game in short_games())


@pytest.mark.parametrize("name", NAMES)
def test_money_play_may_end_after_any_game(name):
    game = random_match(1, 4, **MONEY)
    game.concede(kind="single")
    game.play(game.legal_moves()[0])
    silent = silent_cuts([written(game, name)], format=name)
    assert silent
    for start in silent:
        assert read(start, format=name).game().results == game.results


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (MATCH[: MATCH.index(" Game 1")], "ends before its first game"),
        (MATCH[: MATCH.index("  3)")], "ends in the middle of game 1"),
        (MATCH[: MATCH.index(" Game 2")], "ends at 1-0 in a match to 3"),
        (MATCH[: MATCH.index("      Wins")].replace("3 point", "0 point"), "has no 'Wins'"),
        (HEAD, "ends before its first game"),
        (HEAD + GAME, "ends in the middle of game 2"),
        (HEAD + GAME[: GAME.index("game 2")], "ends at 0-1 in a match to 5"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_warning_says_where_a_record_stops(text, words):
    (warning,) = read(text).warnings
    assert words in warning


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("joint", ["", "\n"])
def test_a_cut_never_joins_two_records(name, joint):
    whole = SAMPLES[name].replace("# 双六\n", "").replace("; A bold cube.\n", "")
    expected = read(whole)
    cut = whole.replace("backgammon", "nackgammon").replace("\n\n", '\n; [Cube "Off"]\n', 1)
    for length in range(cut.index("\n"), len(cut)):
        if not joint and cut[:length].rstrip(" ").endswith(";"):
            continue  # What follows on this line is a comment.
        first, second = read_all(cut[:length] + joint + whole, format=name)
        assert (second.tags, tree(second)) == (expected.tags, tree(expected))
        assert first.line == 1


def test_games_that_start_again_are_another_match():
    first, second = read_all(MATCH + MATCH[MATCH.index(" Game 1") :])
    assert (first.game().status().scores, first.warnings) == ((3, 0), ())
    with pytest.raises(ParseError, match="no line such as"):
        second.game()


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("chance", ["auto", "manual"])
def test_an_unfinished_match_reads_back_with_no_warning(name, chance):
    game = random_match(5, 12, preset="hypergammon-5", chance=chance)
    game.concede("white", "single")
    game.play(game.legal_moves()[1])
    while game.undo():
        text = written(game, name)
        record = read(text)
        assert (record.warnings, record.to_text()) == ((), text)


def test_the_note_of_an_unfinished_match_stays_at_its_end():
    record = read(HEAD + GAME + UNFINISHED)
    record.main_line()[-1].add("black 45: 24/15")
    assert record.to_text() == f"{HEAD}{GAME}black 45: 24/15\n{UNFINISHED}"
