"""PDN that is pasted, retyped, cut short or at odds with itself."""

import random

import pytest

from plyboard import OptionError
from tests.checkers.helpers import played
from tests.records.cuts import silent_cuts
from tests.records.damage import RETYPED, SURROUNDINGS, contents, cuts_that_spoil_the_next
from tests.records.helpers import read

GAME = """[Event "Café"]
[Result "2-0"]
[GameType "20"]
[FEN "W:W31-50:B1-20"]

1. 32-28 {Usual} 17-22 (1... 18-23 $1) 2. 28x17 11x22 2-0
"""
WIN = '[GameType "20"] [FEN "W:W32:B28"] 1. 32x23'


@pytest.mark.parametrize("surrounding", SURROUNDINGS)
def test_text_around_games_is_passed_over_with_a_warning(surrounding):
    pasted = read("\n".join([SURROUNDINGS[surrounding](GAME)] * 2))
    assert contents(pasted) == contents(read(GAME * 2))
    assert "skipped" in pasted[1].warnings[-1]


@pytest.mark.parametrize("change", RETYPED)
def test_typographic_signs_give_the_same_game(change):
    (typed,), (clean,) = read(RETYPED[change](GAME)), read(GAME)
    assert (typed.to_text(), typed.warnings) == (clean.to_text(), ())


@pytest.mark.parametrize("variant", ["international", "american", "russian"])
def test_every_cut_is_noticed(variant):
    game, rng = played(variant=variant), random.Random(1)
    for _ in range(12):
        game.play(rng.choice(game.legal_moves()))
    game.resign()
    assert silent_cuts([GAME, game.pdn(White="Пётр")], format="pdn") == []


@pytest.mark.parametrize("joint", ["", "\n", "\n\n"])
def test_a_cut_never_joins_two_records(joint):
    assert cuts_that_spoil_the_next(GAME, GAME.replace("Café", "Club"), joint, format="pdn") == []


@pytest.mark.parametrize(
    ("text", "result", "warning"),
    [
        ('[GameType "20"] 1. 32-28 2–0', "2-0", None),
        ('[GameType "21"] 1. 11-15 ½-½', "1/2-1/2", None),
        (f'[Result "2-0"] {WIN} 1-0', "2-0", None),
        (f'[Result "2-0"] {WIN} *', "2-0", None),
        ('[Result "4-6"] [GameType "20"] 1. 32-28 4-6', "4-6", None),
        (f'[Result "0-2"] {WIN} 2-0', "2-0", "but the moves end with 2-0; '2-0' was kept"),
        (f"{WIN} 1-1", "1-1", "the moves end in 2-0"),
        ('[GameType "20"] 1. 32-28 17-22 3. 28x17 2-0', "2-0", "move 2 is numbered 3"),
        ('[GameType "20"] [SetUp "1"] 1. 32-28 2-0', "2-0", "the usual start was used"),
        ('[GameType "20"] [SetUp "1"] /FEN "W:W33:B1"/ 33-29 2-0', "2-0", None),
    ],
)
def test_results_numbers_and_set_ups(text, result, warning):
    (record,) = read(text)
    assert record.tags["Result"] == result
    assert [warning in each for each in record.warnings] == ([True] if warning else [])


def test_what_is_written_is_pdn_3():
    (record,) = read('[gametype "20"] [SetUp "1"] [white-elo "1"] 1. 32-28 ; a } b\n*')
    text = record.to_text()
    assert text.endswith('[GameType "20"]\n[White_elo "1"]\n\n1. 32-28 {a ❵ b} *\n')
    (again,) = read(text)
    assert (again.main_line()[0].comment, again.warnings) == ("a } b", ())
    with pytest.raises(OptionError, match="not a result"):
        played().pdn(Result="foo")
