"""The game's information as people write it, and the warning where it is guessed or unreadable."""

import pytest

from tests.go.formats.helpers import read

WIDE = str.maketrans({chr(code): chr(code + 0xFEE0) for code in range(0x21, 0x7F)})


def option_and_warnings(info, name):
    record = read(f"(;GM[1]{info})")
    return record.game().options[name], record.warnings


@pytest.mark.parametrize(
    ("text", "komi"),
    [
        *((text, 6.5) for text in ("6½", "6 ½", "6 1/2", "6-1/2", "6,5", "+6.50", " 6.5\xa0")),
        *(
            (text, 6.5)
            for text in ("6.5".translate(WIDE), "6目半", "六目半", "6집반", "6.5 points")
        ),
        *((f"{minus}3", -3) for minus in ("-", "- ", "\N{MINUS SIGN}", "\N{EN DASH}")),
        *((text, 0.5) for text in ("½", ".5", "1/2")),
        *((text, 7.5) for text in ("3¾子", "3又3/4子", "3.75子", "")),
        ("-2½", -2.5),
        ("7.", 7),
    ],
)
def test_komi_as_people_write_it(text, komi):
    assert option_and_warnings(f"KM[{text}]", "komi") == (komi, ())


@pytest.mark.parametrize(
    ("info", "name", "value"),
    [
        *(
            (f"SZ[{text}]", "size", 9)
            for text in ("9".translate(WIDE), "9x9", "9:09", "9.0", "9路")
        ),
        ("SZ[]", "size", 19),
        *((f"HA[{text}]AB[dd][pp]", "komi", 0.5) for text in ("2".translate(WIDE), "2.0", "2子")),
        *((f"RU[{text}]", "rules", "japanese") for text in ("JP", "Japanese rules", "Korean")),
        ("RU[New Zealand]", "rules", "new-zealand"),
        ("RU[中国规则]", "rules", "chinese"),
        *((f"PL[{text}]", "turn", "white") for text in ("w", "White", "2", "W".translate(WIDE))),
        ("KM[]HA[]RU[]PL[]RE[]CA[]HD[0]", "komi", 7.5),
        ("KM[5.5]KM[5.5]KO[7]", "komi", 5.5),
    ],
)
def test_other_spellings_need_no_warning(info, name, value):
    assert option_and_warnings(info, name) == (value, ())


@pytest.mark.parametrize(
    ("info", "name", "value", "warning"),
    [
        ("KM[six]", "komi", 7.5, "KM is 'six', which cannot be read as komi"),
        ("KM[5000]", "komi", 7.5, "cannot be read as komi"),
        ("KM[12345678901]", "komi", 7.5, "cannot be read as komi"),
        ("KM[5 (reverse)]", "komi", 5, "taken for a komi of 5"),
        ("KM[650]", "komi", 6.5, "KM is '650', which is taken for a komi of 6.5"),
        ("KM[2.75]", "komi", 5.5, "taken for a komi of 5.5"),
        ("KM[50]AP[foxwq]", "komi", 0.5, "taken for a komi of 0.5"),
        ("KO[黒6目半]", "komi", 6.5, "KO is '黒6目半', which is taken for a komi of 6.5"),
        ("KM[5.5]KM[0]", "komi", 5.5, "KM has the values ['5.5', '0']; the first counts"),
        ("HA[two]", "komi", 7.5, "HA is 'two', which is no number of stones"),
        ("HA[-2]", "komi", 7.5, "no number of stones"),
        ("HA[2.5]", "komi", 7.5, "no number of stones"),
        ("HD[2]AB[dd][pp]", "komi", 0.5, "HD is '2', which is taken for a handicap of 2"),
        ("HA[3]AB[dd][pp];W[aa]", "komi", 0.5, "the handicap is 3, but Black starts with 2"),
        ("RU[Tibetan]", "rules", "area", "RU is 'Tibetan', which is none of our rule sets"),
        ("RU[GOE]", "rules", "new-zealand", "played by new-zealand rules"),
        ("RU[Old Chinese]", "rules", "chinese", "played by chinese rules"),
        ("PL[whoever]", "turn", "black", "PL is 'whoever', which names no player"),
        ("PL[W]PL[B]", "turn", "black", "names no player"),
        (";SZ[9];B[aa]", "size", 9, "SZ stands below the root"),
        ("PLYBOARD[komi=x ko=positional]", "ko", "positional", "'komi=x' in PLYBOARD"),
    ],
)
def test_what_is_guessed_or_unreadable_is_a_warning(info, name, value, warning):
    found, (sentence,) = option_and_warnings(info, name)
    assert found == value
    assert warning in sentence


def test_a_warning_has_the_line_of_its_node():
    (warning,) = read("(;SZ[9]\n;B[aa]\n;KM[six])").warnings
    assert warning.startswith("line 3: game 1: KM is 'six'")


def test_rules_that_the_caller_names_are_no_guess():
    assert read("(;RU[Tibetan])", rules="chinese").warnings == ()


@pytest.mark.parametrize(
    ("text", "standard"),
    [
        *((text, text) for text in ("B+Resign", "W+58.50", "B+", "Draw", "Void", "? (lost)")),
        ("b+r", "B+R"),
        ("White + Time", "W+T"),
        ("W+2,5", "W+2.5"),
        ("B+½ (after a recount)", "B+0.5 (after a recount)"),
        ("W+R".translate(WIDE), "W+R"),
        ("Jigo", "0"),
    ],
)
def test_a_result_is_read_as_it_stands_and_written_in_the_standard_spelling(text, standard):
    record = read(f"(;RE[{text}])")
    assert (record.tags["RE"], record.warnings) == (text, ())
    assert f"RE[{standard}]" in record.to_text()


@pytest.mark.parametrize("text", ["1-0", "B+lots", "W+-3", "黑中盘胜"])
def test_an_unreadable_result_is_kept_with_a_warning(text):
    record = read(f"(;RE[{text}])")
    assert f"RE is '{text}', which cannot be read" in record.warnings[0]
    assert f"RE[{text}]" in record.to_text()


@pytest.mark.parametrize(
    ("result", "ending", "is_at_odds"),
    [
        ("W+3", "TB[aa]", True),
        ("0", "TB[aa]", True),
        ("W+3", "RU[Tromp-Taylor]", True),
        ("B+8", "TB[aa]", False),
        ("W+T", "TB[aa]", False),
        ("W+3", "", False),  # Nothing says which stones are dead.
    ],
)
def test_a_result_is_held_against_the_count(result, ending, is_at_odds):
    record = read(f"(;SZ[3]KM[0]RE[{result}];B[bb];W[];B[]{ending})")
    warning = f"line 1: game 1: RE is '{result}', but the board counts as B+9; both are kept"
    assert record.warnings == ((warning,) if is_at_odds else ())


def test_a_name_that_is_given_twice_is_a_warning():
    record = read("(;SZ[9]PB[A]PB[B];B[ee])")
    assert record.warnings == ("line 1: game 1: PB has the values ['A', 'B']; all are kept",)
