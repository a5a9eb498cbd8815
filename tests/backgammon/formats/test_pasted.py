"""Records as they come out of mail, web pages and word processors."""

import re

import pytest

from tests.backgammon.formats.samples import GAME, HEAD, MATCH, UNFINISHED, outline, read, written
from tests.backgammon.helpers import MONEY, random_match

NACKGAMMON = random_match(1, 30, variant="nackgammon", jacoby=True, cube_limit=8, **MONEY)
SUGOROKU = HEAD + GAME + UNFINISHED


def quoted(opening, closing):
    return lambda text: re.sub(r'"(.*)"', rf"{opening}\1{closing}", text)


FORMS = {
    "curly quotes": quoted("“", "”"),
    "German quotes": quoted("„", "“"),
    "single quotes": quoted("'", "'"),
    "guillemets": quoted("«", "»"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "narrow spaces": lambda text: text.replace(" ", "\u202f"),
    "curly in cp1252": lambda text: quoted("“", "”")(text).encode("cp1252"),
    "zero-width spaces": lambda text: text.replace("\n", "\u200b\n\u200b"),
    "loose tags": lambda text: text.replace("; [", ";[ ").replace('"]', '" ]'),
    "no semicolons": lambda text: text.replace("; [", "["),
    "other words": lambda text: text.replace('"On"', '"Yes"').replace("NackG", "Nack-g"),
    "other names": lambda text: text.replace("CubeLimit", "Cube Limit").replace(
        "cube on", "cube: on"
    ),
    "full-width digits": lambda text: text.replace("0 point m", "０ point m").replace(
        "s 0", "s ０"
    ),
    "an indent": lambda text: text.replace("\n", "\n" + " " * 12),
}


@pytest.mark.parametrize("name", ["mat", "sugoroku"])
@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_a_pasted_header_gives_the_rules_as_written(name, form):
    record = read(form(written(NACKGAMMON, name)), format=name)
    position = record.game().position
    assert (position.variant.name, position.rules) == ("nackgammon", NACKGAMMON.position.rules)
    assert outline(record.game()) == outline(NACKGAMMON)
    assert [each for each in record.warnings if "encoding" not in each] == []


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (
            '; [Variation "Gammon?"]',
            "'Gammon?' in the tag Variation; it was taken to be backgammon",
        ),
        ('; [Crawford "Maybe"]', "'Maybe' in the tag Crawford; it was taken to be on"),
        ('; [CubeLimit "1000"]', "'1000' in the tag CubeLimit; it was taken to be 1024"),
        ("; [Variation NackGammon]", "cannot be read as a tag"),
        ('; [Variation "NackGammon', "cannot be read as a tag"),
        ('; [Player 1 "Eve"]', "'Player 1' is given twice"),
    ],
)
def test_a_header_that_cannot_be_read_is_a_warning(line, words):
    record = read(MATCH.replace("\n", f"\n{line}\n", 1))
    (warning,) = record.warnings
    assert words in warning
    assert record.game().position == read(MATCH).game().position


@pytest.mark.parametrize(
    ("line", "words"), [("gammon on", "meant as 'gammons'"), ("points 5", "given twice")]
)
def test_a_setting_without_effect_is_a_warning(line, words):
    (warning,) = read(HEAD + f"club Kyoto\n{line}\n" + GAME + UNFINISHED).warnings
    assert warning.startswith("line 6")
    assert words in warning


@pytest.mark.parametrize("clean", [MATCH, SUGOROKU], ids=["mat", "sugoroku"])
@pytest.mark.parametrize(
    ("above", "below"),
    [
        ("Game of the week\n\n", ""),
        ("Game 3\n", ""),
        ("Sugoroku record\n", ""),
        ("```text\n", "```\n"),
        ("From: Ada <ada@example.org>\nDate: 1 May 21:35\nSubject: Wins\n\n", "\n-- \nAda\n"),
        ("", "Wins like this are rare.\n1) Was it a take?\n"),
    ],
)
def test_text_around_a_match_is_passed_over_with_a_warning(clean, above, below):
    record, expected = read(above + clean + below), read(clean)
    assert (record.tags, record.game().history) == (expected.tags, expected.game().history)
    assert ["skipped" in each for each in record.warnings] == [True] * (bool(above) + bool(below))
    assert read(record.to_text()).warnings == expected.warnings == ()


def test_a_title_is_not_taken_for_the_length():
    record = read("7 point match, shortened\n" + MATCH)
    assert (record.tags["Length"], len(record.warnings)) == ("3", 1)


def test_the_left_column_is_player_1():
    tags = '; [Player 1 "Bo Li"]\n; [Player 1 Elo "1500"]\n; [Player 2 "Ada"]\n'
    record = read(tags + MATCH[MATCH.index(" 3 point") :])
    assert record.tags == {
        "Player 1": "Ada",
        "Player 2": "Bo Li",
        "Player 2 Elo": "1500",
        "Length": "3",
    }
    assert "swapped" in record.warnings[0]


def test_a_result_without_its_column_is_a_warning():
    record = read("1 point match\nGame 1\nA : 0 B : 0\n1) 31: 8/5 6/5 42: 8/4 6/4\nWins 1 point\n")
    assert "columns are lost" in record.warnings[0]


@pytest.mark.parametrize(
    "text", ['; [Event "x"]', "[Event “x”]", "[", "7 point match", "a sugoroku 1"]
)
def test_names_and_comments_that_look_like_a_header_stay_text(text):
    for record in (read(MATCH), read(SUGOROKU)):
        if record.format == "mat":
            record.tags["Player 1"] = text
        record.root.comment = record.main_line()[-1].comment = text
        again = read(record.to_text(), format=record.format)
        assert (again.tags, again.root.comment, again.warnings) == (record.tags, text, ())
        assert again.main_line()[-1].comment == text
