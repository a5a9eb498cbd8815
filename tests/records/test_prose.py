"""Games as people paste them, and telling a file's format from its text."""

import pytest

from plyboard import ParseError
from tests.records.damage import RETYPED, SURROUNDINGS, contents
from tests.records.helpers import read

GAMES = {
    "pgn": '[White "Ada"]\n[FEN "4k3/8/8/8/8/8/8/4K2R w K - 0 1"]\n\n'
    "1. 0-0 {Safe.} Kd7\n2. Kg2 1-0\n",
    "pgn with no tags": "1. e4 e5\n2. Nf3 1/2-1/2\n",
    "pgn4": '[Variant "FFA"]\n[Red "Ada"]\n\n1. j2-j3 .. b5-c5 .. e13-e12 .. m10-l10\n2. h2-h3\n',
    "vortex": '[Red "Ada"]\n[Variant "4player@v1"]\n\n1. R:e4{e2-e4,b} B:c7{b7-c7,n} *\n',
}


@pytest.mark.parametrize("copies", [1, 2])
@pytest.mark.parametrize("surrounding", SURROUNDINGS)
@pytest.mark.parametrize("game", GAMES)
def test_text_around_games_is_passed_over_with_a_warning(game, surrounding, copies):
    clean = read("\n".join([GAMES[game]] * copies))
    pasted = read("\n".join([SURROUNDINGS[surrounding](GAMES[game])] * copies))
    assert contents(pasted) == contents(clean)
    assert not any(record.warnings for record in clean)
    warnings = [warning for record in pasted for warning in record.warnings]
    assert len(warnings) >= copies
    assert all("skipped" in warning for warning in warnings)


@pytest.mark.parametrize("change", RETYPED)
@pytest.mark.parametrize("game", GAMES)
def test_typographic_signs_give_the_same_game(game, change):
    (clean,), (typed,) = read(GAMES[game]), read(RETYPED[change](GAMES[game]))
    assert (typed.format, typed.game().position) == (clean.format, clean.game().position)
    assert typed.to_text() == clean.to_text()
    assert typed.warnings == ()


def test_typographic_signs_in_the_code_page_of_windows():
    text = "[White\xa0“Ada”]\n1.\xa0e2–e4\xa0e5 ½–½"
    (record,) = read(text.encode("cp1252"))
    assert record.tags == {"White": "Ada", "Result": "1/2-1/2"}
    assert (record.game().movetext(), record.warnings) == ("1. e4 e5", ())


def test_a_cyrillic_letter_is_not_taken_for_a_no_break_space():
    (record,) = read('[White "Иванов Пётр"] 1. а3-b4 b6-а5 *'.encode("cp866"), format="pdn")
    assert record.game().movetext() == "1. a3-b4 b6-a5"


def test_typographic_signs_stay_in_names_and_comments():
    (record,) = read("[Event “The “Immortal” – 1851”]\n1. e4 {“Best” – Fischer} *")
    assert record.tags == {"Event": "The “Immortal” – 1851"}
    assert record.main_line()[0].comment == "“Best” – Fischer"


def test_a_warning_names_the_text_and_the_game_that_it_touches():
    first, second = read("Club night\nRound 1\n\n1. e4 1-0 White won\n\nRound 2\n> 1. d4 *\n")
    assert first.warnings == (
        "line 1: game 1: the text from 'Club night' to line 2 is not a game, and was skipped",
        "line 4: game 1: 'White won' is not part of a game, and was skipped",
    )
    assert second.warnings == (
        "line 6: game 2: 'Round 2' is not part of a game, and was skipped",
        "line 7: game 2: the > of quoted mail was skipped on each line",
    )


@pytest.mark.parametrize(
    "text", ["Here is my game: 1. e4 e5 *", "Moves: 1. e4 e5", "Ada - Bo 1. e4\ne5 *", "`1. e4 e5`"]
)
def test_a_game_may_start_in_the_middle_of_a_line(text):
    assert [record.game().movetext() for record in read(text)] == ["1. e4 e5"]


@pytest.mark.parametrize("before", ["", "A title\n\n", "1. d4 *\n\n", '[Event "a"]\n\n'])
@pytest.mark.parametrize(
    ("moves", "mistake"),
    [
        ("1. e9 e5 *", "e9"),
        ("1. Nff e5", "Nff"),
        ("1. hello *", "hello"),
        ("1. hello\n2. Nf3 Nf6 *", "hello"),
        ("Sf3 Sf6 *", "Sf3"),
        ("E4 E5\n2. Nf3 *", "E4"),
        ("e44\ne5 *", "e44"),
        ("1. e4 e5\n\nNxf", "Nxf"),
        ("1. e4 e5\ncastles\n1-0", "castles"),
        ("1. e4 e5\n\nknight takes\n\n2... Nc6 *", "knight"),
        ("1. e4 e5\nWhite resigns 0-1", "White"),
    ],
)
def test_a_mistyped_move_is_never_taken_for_a_title(before, moves, mistake):
    bad, after = read(f'{before}{moves}\n\n[Event "b"]\n\n1. c4 *')[-2:]
    with pytest.raises(ParseError, match=f"'{mistake}' is not a"):
        bad.game()
    assert (after.game().movetext(), after.warnings) == ("1. c4", ())


@pytest.mark.parametrize(
    "text",
    [
        "<html><h1>Not found</h1></html>",
        "[server]\nhost = a1\n",
        "name,cell\nAda,b2\n",
        "commit e4b1c3\nThe cell b2 is empty.\n",
        "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1\nWhat now?",
    ],
)
def test_a_file_of_another_kind_is_no_bad_game(text):
    with pytest.raises(ParseError, match="cannot tell the file's format"):
        read(text)
    with pytest.raises(ParseError, match="line 1: the file holds no game, only text such as"):
        read(text, format="pgn")


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("e4", "pgn"),
        ("g1f3 c7c5", "pgn"),
        ("1. e2-e4 .. e7-e5 *", "pgn"),
        ('[White "Ada"]\n[GameNr "7"]\n1. e4 *', "pgn"),
        ('1. e4 {(see[1]) 1. 32-28, 1. R:e4 and [Variant "FFA"]} *', "pgn"),
        ('[Event "1. R:e4 or (;GM[1])"]\n1. e4 *', "pgn"),
        ("1. j2-j3", "pgn4"),
        ("1. h2-h3 {A fianchetto.} .. b7-c7", "pgn4"),
        ("1. Ne1-f3 .. Na5-c6", "pgn4"),
        ("1. 32–28 *", "pdn"),
    ],
)
def test_the_format_is_told_from_the_text(text, name):
    (record,) = read(text)
    assert record.format == name
    assert record.game().history
