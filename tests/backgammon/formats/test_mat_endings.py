"""The ways in which the online sites end a game of a .mat file."""

import pytest

from plyboard import ParseError, Record
from tests.backgammon.formats.samples import MATCH, outline, read, written
from tests.backgammon.helpers import manual, random_match

ROW = "  2) 61: 13/7 8/7                "
TAKEN = "  2)  Doubles => 2                Takes\n  3) 61: 13/7 8/7                "
WON = "\n\n      Wins {} point and the match"


def match(length, ending, score=0):
    names = f" Ada : {score}                         Bo : 0"
    first_row = "  1) 31: 8/5 6/5                 42: 8/4 6/4"
    return f"{length} point match\n\n Game 1\n{names}\n{first_row}\n{ending}\n"


ENDINGS = {
    "a loss at the line's start": (match(1, " Losses 1 point" + WON.format(1)), "white", 1, None),
    "that loss alone": (match(1, " Losses 1 point"), "white", 1, None),
    "the left player's loss": (match(1, "  2)  Losses 1 point"), "black", 1, None),
    "capped at the length": (
        match(3, f"{TAKEN} Losses 3 point" + WON.format(3), score=1), "white", 4, None,
    ),
    "a row's number twice": (
        match(1, f"{ROW}2)  Losses 1 point{' ' * 23}Wins 1 point and the match"), "black", 1, None,
    ),
    "a match forfeited": (
        match(5, f"{ROW} Losses 5 point" + WON.format(5)), "white", 3, "white 5 points and the",
    ),
    "a match forfeited for one point": (
        match(5, " Losses 1 point" + WON.format(1)), "white", 1, "counts as forfeited",
    ),
    "a forfeit in Backgammon Studio": (
        match(7, f"  2) 21: ????{' ' * 21}Wins 4016 point"), "black", 3, "black 4016 points",
    ),
    "that forfeit in a short match": (
        match(3, f"  2) 21: ????{' ' * 21}Wins 4016 point"), "black", 3, "black 4016 points",
    ),
    "a loss in the winner's column": (
        match(1, "  2)  Losses 1 point" + WON.format(1)), "white", 1, "does not fit",
    ),
    "a loss of other points": (
        match(1, f"{ROW} Losses 2 point" + WON.format(1)), "white", 1, "does not fit",
    ),
    "a loss after the win": (match(1, "  2)  Wins 1 point    Losses 1 point"), "white", 1, None),
}  # fmt: skip


@pytest.mark.parametrize(("text", "winner", "points", "words"), ENDINGS.values(), ids=ENDINGS)
def test_an_ending_gives_the_match_to_the_player_that_it_names(text, winner, points, words):
    record = read(text)
    game = record.game()
    assert (game.status().winner, outline(game)[0][:3]) == (winner, (winner, "concede", points))
    assert [words in warning for warning in record.warnings] == ([True] if words else [])
    names = ["mat"] if "Ada : 1" in text else ["mat", "sugoroku"]  # The latter starts at 0-0.
    rewritten, fresh = read(record.to_text()), [read(written(game, name)) for name in names]
    assert len(rewritten.warnings) == len(record.warnings)
    assert not any(each.warnings for each in fresh)
    for each in (rewritten, *fresh):
        assert (each.game().status(), each.game().results) == (game.status(), game.results)


@pytest.mark.parametrize("tail", ["", " and the match"])
def test_a_gammon_written_as_one_point_keeps_its_winner(tail):
    games = (random_match(n, variant="hypergammon", gammons=True) for n in range(50))
    game = next(each for each in games if outline(each)[0][1:3] == ("bear-off", 2))
    text = written(game, "mat").replace("1 point match", "16 point match")
    record = read(text.replace("Wins 2 points", f"Wins 1 point{tail}"))
    again = record.game()
    assert outline(again) == outline(game)
    assert again.status().winner == (game.status().winner if tail else None)
    assert "won 2 points (gammon)" in record.warnings[0]
    for copy in (record.to_text(), written(again, "mat"), written(again, "sugoroku")):
        assert (read(copy).game().status(), outline(read(copy).game())) == (
            again.status(),
            outline(game),
        )


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("Wins 1 point", "Wins 2 points", 11, "gives white 2 points, but white won 1 point"),
        ("Wins 1 point", "Wins 9 points and the match", 11, "gives white 9 points"),
        ("Ada : 1", "Ada : 2", 13, "the score is 1-0 by the play, not 2-0"),
        ("Game 2", "Game 3", 13, "game 3 stands where game 2 is due"),
        ("Game 2", "Game 1", 13, "game 1 stands where game 2 is due"),
        ("  3)  Doubles", "  5)  Doubles", 10, "row 5 stands where row 3 is due"),
        ("; A bold cube.", "; Set Pos=--BBbBD--B---Ab---ccBbb-a-/0", 16, "position is set up"),
    ],
)
def test_what_disagrees_with_the_play_is_a_warning(old, new, line, words):
    record = read(MATCH.replace(old, new))
    assert record.game().status().scores == (3, 0)
    (warning,) = record.warnings
    assert warning.startswith(f"line {line}: match 1: ")
    assert words in warning


def test_an_added_entry_must_agree_with_the_play():
    record = Record.from_game(manual("31", "8/5 6/5", "double", "take", preset="backgammon-9"))
    with pytest.raises(ParseError, match="gives white 3 points, but white won 4"):
        record.main_line()[-1].add("Losses 3 points")


@pytest.mark.parametrize("name", ["mat", "sugoroku"])
@pytest.mark.parametrize("points", [0, 1, 9])
@pytest.mark.parametrize("reason", ["resignation", "timeout"])
def test_a_match_that_is_given_up_reads_back_so(name, points, reason):
    game = manual("31", "8/5 6/5", points=points, cube=True, gammons=True)
    game.resign("black", reason=reason)
    record = read(written(game, name))
    assert (record.game().history, record.warnings) == (game.history, ())
    assert record.main_line()[-1].comment == f"The match was given up: white won ({reason})"


def test_the_note_of_a_resignation_may_stand_above_the_games():
    note = "; The match was given up: white won (resignation).\n"
    record = read(note + match(9, "      Wins 3 points"))
    assert (str(record.game().status()), record.warnings) == ("white won (resignation)", ())
