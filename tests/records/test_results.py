"""The result in a tag, after the moves and on the board."""

import pytest

import plyboard
from plyboard import OptionError
from tests.records.helpers import read

MATE = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#"
STALEMATE = '[FEN "k7/8/1K6/8/8/8/8/2Q5 w - - 0 1"] 1. Qc7'
TEAMS = '[Variant "Teams"] 1. R'
VORTEX = '[Variant "4player"] 1. R:resign B:resign Y:resign'
SPELLINGS = {
    "1-0": ["1–0", "1—0", "1 - 0", "1:0", "1-O", "+:-"],
    "0-1": ["0–1", "0−1", "0\xa0-\xa01", "0:1", "-:+"],
    "1/2-1/2": ["½-½", "½–½", "½:½", "½", "1/2", "1/2–1/2", "1/2 - 1/2", "0.5-0.5", "0,5:0,5"],
}


@pytest.mark.parametrize(
    ("result", "spelling"), [(result, each) for result in SPELLINGS for each in SPELLINGS[result]]
)
def test_every_spelling_becomes_the_standard_one(result, spelling):
    for text in (f"1. e4 {spelling}", f'[Result "{spelling}"] 1. e4 {spelling}'):
        (record,) = read(text)
        assert (record.tags, record.warnings) == ({"Result": result}, ())
        assert record.to_text().endswith(f'[Result "{result}"]\n\n1. e4 {result}\n')
    assert plyboard.new("chess").pgn(Result=spelling).endswith(f'"{result}"]\n\n{result}\n')


@pytest.mark.parametrize(
    ("tag", "moves", "marker", "kept"),
    [
        ("0-1", "1. e4", "1-0", "0-1"),
        ("0-1", MATE, "1-0", "1-0"),
        ("1-0", MATE, "0-1", "1-0"),
        ("1-0", STALEMATE, "1/2-1/2", "1/2-1/2"),
        ("*", "1. e4", "1-0", "1-0"),
        ("1-0", "1. e4", "*", "1-0"),
        ("won", "1. e4", "1-0", "1-0"),
        ("1-0", TEAMS, "0-1", "0-1"),
        ("1-0-0-0", VORTEX, "0-0-0-1", "0-0-0-1"),
    ],
)
def test_between_tag_and_marker_the_board_decides_and_else_the_tag(tag, moves, marker, kept):
    (record,) = read(f'[Result "{tag}"] {moves} {marker}')
    assert record.tags["Result"] == kept
    assert record.warnings == (
        f"line 1: game 1: the tag Result is '{tag}', but the moves end with {marker};"
        f" '{kept}' was kept",
    )
    (again,) = read(record.to_text())
    assert (again.tags["Result"], again.warnings) == (kept, ())


@pytest.mark.parametrize(
    ("moves", "given", "on_board"),
    [
        (MATE, "0-1", "1-0 (checkmate)"),
        (STALEMATE, "1-0", "1/2-1/2 (stalemate)"),
        (TEAMS, "1-0", "0-1 (resignation)"),
        (VORTEX, "1-0-0-0", "0-0-0-1"),
    ],
)
def test_a_result_that_the_board_belies_is_kept_with_a_warning(moves, given, on_board):
    (record,) = read(f"{moves} {given}")
    (warning,) = record.warnings
    assert f"the moves end in {on_board}" in warning
    assert warning.endswith(f"given as '{given}', which was kept")
    assert record.tags["Result"] == given


@pytest.mark.parametrize("text", [f"{MATE} *", '[Result ""] 1. e4 1-0', '[result "1-0"] 1. e4 1-0'])
def test_an_unknown_result_contradicts_nothing(text):
    assert read(text)[0].warnings == ()


@pytest.mark.parametrize(("odd", "marker"), [("adjourned", "*"), ("0-0", "0-0")])
def test_what_a_file_has_in_place_of_a_result_is_not_lost(odd, marker):
    (record,) = read(f'[Result "{odd}"] 1. e4 {marker}')
    assert record.tags["Result"] == odd
    assert ["is no result" in warning for warning in record.warnings] == [True]
    assert record.to_text().endswith(f'[Result "*"]\n[OriginalResult "{odd}"]\n\n1. e4 *\n')


@pytest.mark.parametrize(
    ("name", "variant"),
    [("chess", "standard"), ("four_player_chess", "4player@v1"), ("four_player_chess", "teams")],
)
@pytest.mark.parametrize("tag", ["Result", "result"])
def test_what_is_no_result_is_not_written_as_one(name, variant, tag):
    with pytest.raises(OptionError, match="Result is 'foo', and not a result"):
        plyboard.new(name, variant=variant).pgn(**{tag: "foo"})
