"""What we write is export format, which pgn-extract, python-chess and our own reader take whole."""

import io
import random
import re
import subprocess

import pytest

import plyboard
from plyboard import OptionError, Record
from plyboard.records import tagged_writer
from tests.records.helpers import outline, read

COMMENTS = [
    "a } b",
    'x {nested} [Event "y"] 1-0 ; (',
    "% " * 90,
    '[Event "y"] { ' * 20,
    "[%clk 0:03:00] " * 20,
    "[%eval 0.17][%depth 12]" * 15,
    "> quoted ```\n\n1. e4 [/pgn]",
    "Lékó – “林海峰”",
]
STARTS = [
    {},
    {"variant": "chess960", "start": 100},
    {"variant": "chess960", "start": 518},
    {"variant": "chess960", "start": "1r3kr1/pppppppp/8/8/8/8/PPPPPPPP/1R3KR1 w GBgb - 0 1"},
    {"start": "r3k2r/1P6/8/8/3pP3/8/6p1/R3K2R b KQkq e3 0 30"},
]
UNTIDY = [
    '[fen "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"] [white "Ada"] 1. e4 Kd7 *',
    '[FEN "4k3/8/8/8/8/8/4P3/4K3 w - -"] [SetUp "0"] 1. e4 Kd7 *',
    '[Variant "960"] [FEN "4k3/8/8/8/8/8/8/1R2K3 w B - 0 1"] 1. O-O-O *',
    '[FEN ""] [Variant ""] 1. e4 e5 *',
    '[SetUp "1"] [Variant "standard@v1"] 1. e4 e5 *',
    '[White-Elo "2000"] [Réf "1"] [A "1"] [A "2"] 1. e4 e5 *',
    '[White "a\x00\tb\x1b"] $3 1. e4 {c\x00\x04\x1a d} e5 ; e } f\n2. Nf3 ½-½',
    *(
        f'[variant "{name}"] [FEN "1r2k1r1/pppppppp/8/8/8/8/PPPPPPPP/1R2K1R1 w KQkq - 0 1"]'
        " 1. O-O O-O-O *"
        for name in ("FRC", "chess 960", "fischerandom")
    ),
]


def annotated(seed, **options):
    rng, record = random.Random(seed), Record.from_game(plyboard.new("chess", **options))
    nodes = [record.root]
    for _ in range(70):
        parent = nodes[-1] if rng.random() < 0.8 else rng.choice(nodes)
        if moves := parent.position.legal_moves():
            nodes.append(parent.add(rng.choice(moves), comment=rng.choice([*COMMENTS, "", ""])))
            nodes[-1].nags = rng.choice([(), (), (1,), (2, 14)])
    return record


@pytest.fixture(scope="module")
def records():
    seeded = [annotated(seed, **options) for seed, options in enumerate(STARTS * 2)]
    return seeded + [read(text)[0] for text in UNTIDY]


def written(records):
    plyboard.write(records, file := io.StringIO())
    return file.getvalue()


def shape(record):
    """Each node's position and annotations. Other programs drop a `{` or move white space."""
    return [
        (node.position, node.nags, re.sub(r"[\s{]", "", node.comment), len(node.children))
        for node in record.root.walk()
    ]


def test_the_text_is_export_format(records):
    for record in records:
        header, movetext = record.to_text().split("\n\n")
        tags = [
            re.fullmatch(r'\[([A-Z]\w*) "[^\0-\x1f]*"\]', tag, re.ASCII)
            for tag in header.split("\n")
        ]
        names = [tag[1] for tag in tags]
        assert names[:7] == ["Event", "Site", "Date", "Round", "White", "Black", "Result"]
        assert len(set(names)) == len(names)
        assert all(re.fullmatch(r"(?!%)[^\0-\x1f]{1,79}", line) for line in movetext.splitlines())


def test_we_read_it_back_with_no_warning(records):
    again = read(written(records))
    assert [each.warnings for each in again] == [()] * len(records)
    assert written(again) == written(records)
    for ours, back in zip(records[: len(STARTS)], again, strict=False):
        comments = [" ".join(node.comment.split()) for node in ours.root.walk()]
        assert [node.comment for node in back.root.walk()] == comments


def test_pgn_extract_reads_it_whole(records, program):
    text = written(records)
    run = subprocess.run(
        [program("pgn-extract"), "-s", "--quiet", "-w9999"],
        input=text,
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    assert run.stderr == ""
    for ours, theirs in zip(read(text), read(run.stdout), strict=True):
        assert shape(theirs) == shape(ours)
        assert theirs.tags == ours.tags


def test_python_chess_reads_it_whole(records):
    pgn = pytest.importorskip("chess.pgn")
    file = io.StringIO(written(records))
    for record, ours in zip(records, read(file.getvalue()), strict=True):
        theirs = pgn.read_game(file)
        assert (theirs.errors, dict(theirs.headers)) == ([], ours.tags)
        assert theirs.end().board().board_fen() == record.game().fen().split()[0]
        assert shape(read(str(theirs))[0]) == shape(ours)
    assert pgn.read_game(file) is None


def test_what_is_tidied_stays_visible():
    tags, text = (read(UNTIDY[place])[0].to_text() for place in (5, 6))
    assert '[White_Elo "2000"]\n[Ref "1"]\n[A "1 2"]' in tags
    assert '[White "a␀ b␛"]' in text
    assert text.endswith("{$3} 1. e4 {c␀␄␚ d} 1... e5 {e ❵ f} 2. Nf3 1/2-1/2\n")


def test_commands_with_no_spaces_and_deep_variations_fit_a_line():
    record = Record.from_game(plyboard.new("chess"))
    node = record.root.add("e4", comment="[%book]" * 40).add("e5")
    for move in ["Nf3", "Nf6", "Ng1", "Ng8"] * 25:
        node.add("a3" if move in ("Nf3", "Ng1") else "a6")
        node = node.add(move)
    assert max(map(len, record.to_text().splitlines())) < 80


@pytest.mark.parametrize(
    ("tags", "cause"),
    [
        ({"two words": "a"}, "cannot be the name of a tag"),
        ({"Белые": "a"}, "cannot be the name of a tag"),
        ({"White": "a", "white": "b"}, "both be written as 'White'"),
        ({f"T{number}": "" for number in range(10_000)}, "limit of 10,000 tags"),
        ({"Event": "x" * 4_000_000}, "limit of 4,000,000 characters"),
    ],
    ids=["space", "Cyrillic", "clash", "tags", "size"],
)
def test_what_could_not_be_read_back_is_refused(tags, cause):
    record = Record.from_game(plyboard.new("chess"))
    record.tags |= tags
    with pytest.raises(OptionError, match=cause):
        record.to_text()


@pytest.mark.parametrize(
    ("limit", "size"), [("MAX_NODES", 5), ("MAX_NESTING", 2), ("MAX_LINES", 10)]
)
def test_the_other_limits_of_reading_hold_for_writing(monkeypatch, limit, size):
    (record,) = read("1. e4 (1. d4 d5 (1... f5)) e5 *")
    monkeypatch.setattr(tagged_writer, limit, size)
    assert outline(read(record.to_text())[0]) == outline(record)
    monkeypatch.setattr(tagged_writer, limit, size - 1)
    with pytest.raises(OptionError, match=f"limit of {size - 1} "):
        record.to_text()


def test_a_file_from_the_first_release_is_read_whole():
    (record,) = read(
        '[Event "one"]\n[Event "two"]\n[Site "?"]\n[Result "foo"]\n[White-Elo "1"]\n'
        '[code "“a”"]\n\n'
        '$3 ; a } b\n1. e4 {c [Event "d"]\n> e { f} 1... e5 ; g }\n*\n'
    )
    assert record.tags == {
        "Event": "one\ntwo",
        "Site": "?",
        "Result": "foo",
        "White-Elo": "1",
        "code": "“a”",
    }
    assert outline(record) == [
        (None, "a } b", "", (3,), 1),
        ("e4", 'c [Event "d"] > e { f', "", (), 1),
        ("e5", "g }", "", (), 0),
    ]
