"""Whatever the PDN reader guesses or repairs is a warning, and is settled when it is written."""

import pytest

from tests.checkers.helpers import only, played

TEN = '[GameType "20"]\n'
AMBIGUOUS = f'{TEN}[FEN "W:WK36:B6,14,19,22,42"]\n'
OPENED = played("32-28").fen()
OPENED_8X8 = played("c3-d4", variant="russian").fen()


@pytest.mark.parametrize(
    ("text", "variant", "warning", "fen"),
    [
        (
            "1. 32-28",
            None,
            "line 1: game 1: no tag names the variant, so the game was read as international",
            OPENED,
        ),
        ("1. c3-d4", None, "read as russian, though it is also legal as brazilian", OPENED_8X8),
        ('[GameType "?"]\n1. 32-28', None, "no tag names the variant", OPENED),
        ('[Event "No moves"]', None, "read as international", played().fen()),
        (
            '[GameType "26"]\n1. c3-d4',
            "russian",
            "'26' was ignored in favour of variant=",
            OPENED_8X8,
        ),
        ('[gametype "21"]\n1. c3-d4', "russian", "'21' was ignored", OPENED_8X8),
        ('[GameType "23"]\n1. c3-d4', "russian", "'23' was ignored", OPENED_8X8),
        ('[Variant "Turkish"]\n1. c3-d4', "russian", "'Turkish' was ignored", OPENED_8X8),
        (f'{TEN}[Variant "Russian"]\n1. 32-28', None, "'Russian' was ignored", OPENED),
        (f'{TEN}[gametype "21"]\n1. 32-28', None, "several GameType tags", OPENED),
        ('[GameType "20,W,12"]\n1. 32-28', None, "only its number was used", OPENED),
        ('[GameType "20,W,10,10,N1,0"]\n1. 32-28', None, "cannot be read as the GameType", OPENED),
        (
            '[GameType "20,W,8,8,N2,0"]\n[BoardSize "10"]\n1. 32-28',
            None,
            "ignored in favour of BoardSize 10",
            OPENED,
        ),
        (f'{TEN}[SetUp "1"]\n1. 32-28', None, "the usual start was used", OPENED),
        (f'{TEN}[SetUp "0"]\n[FEN "W:W32:B1"]', None, "the FEN was used", "W:W32:B1"),
        (f'{TEN}[FEN "?:W32:B1"]', None, "who moves, so the turn went to white", "W:W32:B1"),
        (f'{TEN}[FEN "?:W32:B1"]\n1... 1-6', None, "the turn went to black", "W:W32:B6"),
        (f'{TEN}\n/FEN "?:W32:B1"/ 1-6', None, "line 3: game 1: the FEN '?:W32:B1'", "W:W32:B6"),
        (f'{TEN}[FEN "W:W32,,34:B1"]', None, "two commas", "W:W32,34:B1"),
        (f'{TEN}[FEN "W:W32-K33:B1"]', None, "read as men", "W:W32,33:B1"),
        (f"{TEN}1. 32-28\n-", None, "line 3: game 1: dashes stand for moves", OPENED),
        (
            f"{AMBIGUOUS}1. 36x47 6-11 2. 47-41 14-20",
            None,
            "line 3: game 1: '36x47' is ambiguous, and was read as 36x13x24x47",
            "W:WK41:B11,20",
        ),
        (
            f"{AMBIGUOUS}1. 36x9x20x47\n(1. 36x47 6-11 2. 47-41 14-20)",
            None,
            "line 4: game 1: '36x47' is ambiguous",
            "B:WK47:B6,19",
        ),
        (f'{TEN}[FEN "W:W32:B28,19,1"]\n1. 32x23 23x14', None, "into '32x23x14'", "B:W14:B1"),
        (
            '[GameType "21"]\n1. c3-d4',
            None,
            "Black, who starts, on the first ranks",
            played("11-15", variant="american").fen(),
        ),
    ],
)
def test_one_warning_that_is_gone_once_the_record_is_written(text, variant, warning, fen):
    record = only(f"{text} *", variant=variant)
    (found,) = record.warnings
    assert warning in found
    assert record.game().fen() == fen
    again = only(record.to_text())
    assert (again.game().to_dict(), again.warnings) == (record.game().to_dict(), ())


@pytest.mark.parametrize(
    ("text", "variant"),
    [
        ("1. c3-d4", "brazilian"),
        ('[GameType "26,W,8,8,N2,0"]\n1. 22-18', "brazilian"),
        ('[Variant "Brazilian"]\n1. c3-d4', None),
        ('[GameType "25"]\n[Variant "From Position"]\n[FEN "W:W22:B1:H0:F1"]\n1. c3-d4', None),
        ('[GameType "25"]\n[Variant "Standard"]\n1. c3-d4', None),
        (f'{TEN}[SetUp "1"]\n[FEN "W:WK31-K33,K40-41,:B1."]\n1. 31 - 26 {{a - b}} 1- 6', None),
        (f'{TEN}[SetUp "1"]\n/FEN "W:W32:B1"/ 1. 32-28', None),
        (f"{AMBIGUOUS}1. 36x20x47", None),
    ],
)
def test_a_sound_game_has_no_warning(text, variant):
    record = only(f"{text} *", variant=variant)
    assert record.game().history
    assert record.warnings == ()


def test_a_variant_tag_of_another_game_is_kept_and_warned_of():
    record = only(f'{TEN}[Variant "Antidraughts"]\n1. 32-28 *')
    assert "'Antidraughts' was ignored" in record.warnings[0]
    assert only(record.to_text()).tags["Variant"] == "Antidraughts"


def test_a_game_that_cannot_be_played_keeps_its_tag():
    assert '[GameType "22"]' in only('[GameType "22"]\n*').to_text()
