"""Files that are wrapped in other text, damaged, cut short, against the rules, or hostile."""

import gzip
import io
import random

import pytest

import plyboard
from plyboard import ParseError
from plyboard.go import GoGame
from plyboard.go.formats.sgf_marks import MAX_SEKI_EYES
from tests.go.formats.helpers import outline, read, read_all
from tests.go.helpers import SEKI, scoring
from tests.records.cuts import silent_cuts

CLEAN = "(;GM[1]SZ[9]KM[6.5]PB[Ada];B[ee](;W[cc])(;W[gg]))"


@pytest.mark.parametrize(
    ("text", "passed_over"),
    [
        ("Round 1 (final)\n{}", [(1, "Round 1 (final)")]),
        ("\nFrom: Bo\nSubject: [go] game\n\n{}\n\n-- \nBo", [(2, "From: Bo"), (7, "--")]),
        ("```sgf\n{}\n```\n", [(1, "```sgf"), (3, "```")]),
        ("[sgf]{}[/sgf]", [(1, "[sgf]"), (1, "[/sgf]")]),
        ("{})", [(1, ")")]),
        ("{}" + "\n" * 100_000 + "Bye", [(100_001, "Bye")]),
        ("\ufeff\xa0\r\n{}\r\n\ufeff\x1a\0", []),
    ],
    ids=range(7),
)
def test_text_around_a_game_is_passed_over_with_a_warning(text, passed_over):
    (record,) = plyboard.read(io.StringIO(text.format(CLEAN)))
    assert (record.tags, outline(record)) == (read(CLEAN).tags, outline(read(CLEAN)))
    assert record.warnings == tuple(
        f"line {line}: game 1: text outside the game is skipped: '{start}'"
        for line, start in passed_over
    )


def test_text_between_games_is_a_warning_of_the_later_one():
    first, second, third = read_all(f"{CLEAN}\nGame 2\n{CLEAN}\n{CLEAN}")
    assert (first.warnings, third.warnings) == ((), ())
    assert second.warnings == ("line 2: game 2: text outside the game is skipped: 'Game 2'",)


@pytest.mark.parametrize("space", ["\xa0", "\u3000", "\u200b"])
def test_the_spaces_of_pasted_text_are_white_space(space):
    record = read(space.join(["(", ";", "SZ[9]", "KM", "[6.5]", ";", "B[ee]", ")"]))
    assert (record.tags, record.warnings) == ({"SZ": "9", "KM": "6.5"}, ())
    assert record.game().last_ply.text == "E5"


def test_a_whole_game_before_damaged_compression_is_read():
    padding = " " * 200_000
    records = plyboard.read(io.BytesIO(gzip.compress((CLEAN + padding).encode())[:-20]))
    assert next(records).tags["PB"] == "Ada"
    with pytest.raises(ParseError, match="damaged"):
        next(records)


@pytest.mark.parametrize(
    ("nodes", "warning"),
    [
        (";B[aa]\n;W[aa]", "W[aa] at A3 lands on a stone, and is carried out"),
        ("AB[ab][ba]\n;W[aa]", "W[aa] at A3 is suicide"),
        ("AB[ab][ba]AW[bb][ca];W[aa]\n;B[ba]", "B[ba] at B3 breaks the ko rule"),
        (";B[aa]\n;B[bb]", "B[bb] is played although it is the turn of white"),
        ("PL[B]\n;W[aa]", "W[aa] is played although it is the turn of black"),
        ("HA[2];B[aa];B[cc]\n;B[bb]", "B[bb] is played although"),
        ("\n;AB[aa:bb]AW[bb]", "B2 is in both AB and AW, and gets a white stone"),
        ("\n;B[aa]W[bb]", "a node holds both ['B[aa]', 'W[bb]']"),
        (";B[aa](;W[bb])\n;W[cc]", "a node follows a variation with no ("),
        ("\n;B[aa]C[good;W[bb]", "'W[bb]' is read as part of the value of C"),
        ("\n;PB[Ada KM[0]", "'KM[0]' is read as part of the value of PB"),
    ],
)
def test_what_is_carried_out_against_the_rules_or_the_grammar_is_a_warning(nodes, warning):
    (sentence,) = read(f"(;SZ[3]{nodes})").warnings
    assert sentence.startswith(f"line 2: game 1: {warning}")


@pytest.mark.parametrize(
    "nodes",
    [
        ";B[aa];W[aa]KO[]",
        ";W[aa];B[bb]",
        "HA[2];B[aa];B[cc];W[bb]",
        "HA[2];AB[aa][cc];W[bb]",
        ";B[aa];AW[cc];B[bb]",
        ";B[aa];PL[B];B[bb]",
        ";B[aa]PL[W];W[bb]PL[W]",
        ";B[];W[];B[];W[];B[aa]",
        r";B[aa]C[Bo [3k\]: try W[bb\] or [x]",
        ";B[aa](;W[bb])(;W[aa])",
    ],
)
def test_sound_play_has_no_warning_wherever_the_tree_was_visited(nodes):
    record = read(f"(;SZ[3]{nodes})")
    assert all(node.position for node in record.root.walk())
    assert record.warnings == read(record.to_text()).warnings == ()


@pytest.mark.parametrize(
    ("label", "name", "warns"),
    [
        ("GB2312", "古力", True),
        ("ISO-8859-1", "Müller", True),
        ("utf8", "古力", False),
        ("GB2312", "Gu Li", False),
    ],
)
def test_a_ca_that_the_bytes_contradict(label, name, warns):
    text = f"(;CA[{label}]PB[{name}])"
    warning = f"line 1: game 1: CA is '{label}', but the text is UTF-8, and is read as that"
    assert (read(text).tags["PB"], read(text).warnings) == (name, (warning,) if warns else ())
    assert read(text, encoding="utf-8").warnings == ()


def test_no_cut_of_a_file_is_silent():
    seeded, rng = GoGame(size=5, handicap=["B2", "D4"]), random.Random(1)
    for _ in range(12):
        seeded.play(rng.choice(seeded.legal_moves()))
    games = [
        "(;FF[4]SZ[9]PB[古力]PW[Müller]RE[B+R]\n;B[aa]C[a \\] :-) (b)](;W[bb];B[cc])(;W[]))\n",
        "\n( PB[Bo];B[dd](;W[pp](;B[dp])))\n",
        seeded.sgf(),
        scoring().sgf(),
    ]
    assert silent_cuts(games, format="sgf") == []


@pytest.mark.parametrize("following", [CLEAN, CLEAN + ")", "(;PB[Bo];B[bb])"])
def test_a_cut_never_joins_two_games_in_silence(following):
    whole = "(;SZ[9]PB[Ada];B[aa]C[a \\] b](;W[bb])(;W[cc]))"
    for end in range(1, len(whole)):
        first = read_all(f"{whole[:end]}\n{following}")[0]
        if not first.warnings:
            with pytest.raises(ParseError):
                first.game()


def test_each_game_that_is_cut_in_a_value_is_found_without_a_scan_of_the_rest():
    records = read_all("(;GM[1]C[" * 2000)
    assert [record.tags for record in records] == [{"GM": "1"}] * 2000


def board_with_eyes(count):
    letters = "bdfhjlnprtvx"
    eyes = [f"[{col}{row}]" for col in letters for row in letters]
    return "(;SZ[25]RU[Japanese]AB[aa:yy];AE" + "".join(eyes[:count])


@pytest.mark.parametrize(
    "counts",
    [
        ";B[];W[]TB[yy]TW[bb];PL[W]" * 4000,
        ";B[];W[]" + "(;TB[yy]TW[bb])" * 4000,
        ";B[];W[]" + ";XDEAD[]XSEKI[aa:yy];XDEAD[]" * 4000,
    ],
    ids=["in a line", "in variations", "in our own properties"],
)
def test_many_counts_with_many_eyes_in_seki_are_refused(counts):
    with pytest.raises(ParseError, match=f"eyes in seki, .* limit of {MAX_SEKI_EYES}"):
        read(board_with_eyes(144) + counts + ")").game()


@pytest.mark.parametrize(("eyes", "counts"), [(144, 1), (MAX_SEKI_EYES + 2, 3)])
def test_counts_within_the_limit_are_carried_out(eyes, counts):
    record = read(board_with_eyes(eyes) + ";PL[W];PL[B];B[];W[]TB[bb]TW[bd]" * counts + ")")
    assert record.game().score().territory["black"] == ("1|1", "3|1")


def test_a_later_count_replaces_an_earlier_one():
    game = scoring(SEKI, rules="japanese")
    as_it_stands = game.score()
    without_seki = game.sgf().rpartition(";W[]")[2]
    game.toggle_seki("A9")
    record = read(game.sgf().rstrip(")\n") + ";" + without_seki)
    assert [node.position.score() for node in record.main_line()[-2:]] == [
        game.score(),
        as_it_stands,
    ]
