"""Games that are cut short, run together, or have lost moves."""

import random

import pytest

import plyboard
from tests.records.cuts import silent_cuts
from tests.records.damage import cuts_that_spoil_the_next
from tests.records.helpers import read

CUT_SHORT = "no result or * ends the game, so it may be cut short; it was read as it stands"
PGN = """[Event "Café"]
[Site "Zürich"]
[White "Lékó"]
[Result "1/2-1/2"]

{Start} 1. e4 $1 {[%clk 0:03:00] Best
by test.} e5 (1... c5!? 2. Nf3 (2. c3)) 2. Nf3 1/2-1/2
"""
VORTEX = """[Event "Café"]
[Red "Lékó"]
[Result "0-0-0-1"]
[Variant "4player@v1"]

1. R:e4 {Good} (1. R:d4) B:c7 Y:resign G:l7 2. R:resign B:resign 0-0-0-1
"""
PGN4 = """[Variant "Teams"]
[Red "Lékó"]
[Result "0-1"]

1. f2-f3 {Good} .. b7-c7 .. g13-g12 ( .. e13-e11 ) .. m8-l8
2. R
"""


def seeded(name, seed, **options):
    game, rng = plyboard.new(name, **options), random.Random(seed)
    for _ in range(5):
        game.play(rng.choice(game.legal_moves()))
    while not game.status().is_over:
        game.resign()
    return game.pgn(Event="Åbo") + "\n"


def test_every_cut_of_pgn_is_noticed():
    games = [PGN, "\n1. d4 d5 2. c4 *\n\n", seeded("chess", 1, variant="chess960", start=7)]
    assert silent_cuts(games, format="pgn") == []


def test_every_cut_of_vortex_pgn_is_noticed():
    assert silent_cuts([VORTEX, seeded("four_player_chess", 1)], format="vortex") == []


@pytest.mark.parametrize("variant", ["teams", "ffa"])
def test_every_cut_of_finished_pgn4_is_noticed(variant):
    games = [PGN4, seeded("four_player_chess", 2, variant=variant)]
    assert silent_cuts(games, format="pgn4") == []


def test_unfinished_pgn4_is_complete_after_any_move():
    header = '[Variant "FFA"]\n\n'
    cuts = silent_cuts([header + "1. j2-j3 .. b5-c5 .. e13-e12\n"], format="pgn4")
    assert {cut.removeprefix(header).strip() for cut in cuts} == {
        *("", "1. j2-j3", "1. j2-j3 .. b5-c5")
    }


@pytest.mark.parametrize("joint", ["", "\n", "\n\n"])
@pytest.mark.parametrize(("name", "game"), [("pgn", PGN), ("vortex", VORTEX), ("pgn4", PGN4)])
def test_a_cut_never_joins_two_records(name, game, joint):
    second = game.replace("Lékó", "Ada").replace("Café", "Club")
    assert cuts_that_spoil_the_next(game, second, joint, format=name) == []


def test_headers_in_another_order_are_not_joined():
    first, second = read('[Event "a"]\n[White "b"]\n\n[Date "c"]\n[White "d"]\n\n1. e4 *')
    assert (first.tags, first.warnings) == (
        {"Event": "a", "White": "b"},
        (f"line 1: game 1: {CUT_SHORT}",),
    )
    assert (second.tags, second.line, second.warnings) == ({"Date": "c", "White": "d"}, 4, ())


def test_a_comment_may_quote_a_game():
    (record,) = read('1. e4 {As in\n\n[Event "a"]\n[Site "b"]\n\n1. e4 e5 1-0} c5 *')
    assert (record.game().movetext(), record.warnings) == ("1. e4 c5", ())


def test_numbers_that_start_again_after_a_blank_line_start_a_game():
    records = read("1. e4\n\n1... e5\n\n1. d4 {cut\n\n1. c4 {whole}\n\n1. ... c5\n\n2. g3 *")
    first, _, third = records
    assert (first.game().movetext(), first.warnings) == (
        "1. e4 e5",
        (f"line 3: game 1: {CUT_SHORT}",),
    )
    assert (third.game().movetext(), third.warnings) == ("1. c4 c5 2. g3", ())


BLACK_TO_MOVE = '[FEN "4k3/8/8/8/8/8/4P3/4K3 b - - 0 20"] '


@pytest.mark.parametrize(
    ("text", "jumps"),
    [
        ("1. e4 e5 3. Bc4 Bc5 4. c3 *", ["move 2 is numbered 3"]),
        ("1. e4 e5\n1. d4 d5 *", ["move 2 is numbered 1"]),
        ("1. e4 2. e5 *", ["move 1 is numbered 2"]),
        ("1 e4 e5 3 Bc4 *", ["move 2 is numbered 3"]),
        ("7. e4 e5 8. Bc4 *", ["move 1 is numbered 7"]),
        (BLACK_TO_MOVE + "20... Kd7 21. e4 Kd6 23. Ke2 *", ["move 22 is numbered 23"]),
        ("1. R:e4 B:c7 Y:e11 G:l7 3. R:Nf3 *", ["move 2 is numbered 3"]),
        (
            '[Variant "FFA"] 1. j2-j3 .. b5-c5 .. e13-e12 .. m10-l10 3. h2-h3',
            ["move 2 is numbered 3"],
        ),
        ("1. e4 {a} 1... e5 (1... c5 2. Nf3 d6 3. d4) 2.\nNf3 Nc6 3. *", []),
        ("e4 e5 Nf3 Nc6 3. Bb5 *", []),
        (BLACK_TO_MOVE + "1. ... Kd7 2. e4 Kd6 3. Ke2 *", []),
    ],
)
def test_a_jump_in_the_numbers_is_a_warning(text, jumps):
    (record,) = read(text)
    assert record.game().history
    assert [warning.split(": ")[2].split(",")[0] for warning in record.warnings] == jumps


def test_a_repeated_tag_keeps_its_values_with_a_warning():
    (record,) = read('[Event "a"]\n[White "b"]\n[Event "c"]\n[Black "d"]\n\n1. e4 *')
    assert record.tags == {"Event": "a\nc", "White": "b", "Black": "d"}
    assert record.warnings == (
        "line 1: game 1: the tag 'Event' comes 2 times, and was read as 'a\\nc'",
    )
    assert record.to_text().startswith('[Event "a c"]\n[Site')


@pytest.mark.parametrize("moves", ["1. e4 *", '[Variant "4player"] 1. R:e4 *'])
def test_set_up_with_no_fen_is_the_usual_start(moves):
    (record,), (usual,) = read(f'[SetUp "1"] {moves}'), read(moves)
    (again,) = read(record.to_text())
    assert record.game().position == again.game().position == usual.game().position
    assert ["usual start" in warning for warning in record.warnings] == [True]
    assert again.warnings == ()


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("1. e4 e5 2. Nf3 {good Nc6 3. Bb5 {pin} a6 1-0", 1),
        ("1. e4 e5; 2. Nf3 Nc6; 3. Bb5 a6\n1-0", 1),
        ('[GameType "20"] 1. 32-28 {good 19-23 2. 28x19 {forced} 18-23 *', 1),
        ("1. e4 e5 ; 2. Nf3 is usual\n1-0", 0),
        ("1. e4 {Or 1. d4} e5 {a sad face :-{ here} 1-0", 0),
    ],
)
def test_a_comment_that_may_have_swallowed_moves_is_a_warning(text, count):
    (record,) = read(text)
    assert ["may hold moves" in warning for warning in record.warnings] == [True] * count
