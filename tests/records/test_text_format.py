"""A user's file format, through `register`, `read` and `write`."""

import bz2
import gzip
import io
import lzma
import pickle
import tracemalloc
from dataclasses import dataclass

import pytest

import plyboard
from examples.tic_tac_toe import TicTacToeGame
from plyboard import OptionError, ParseError, Record
from tests.records.helpers import read
from tests.records.own_formats import PigLog, Scoresheet, Transcript, TranscriptLines
from tests.toys import NimGame, PigGame

FIRST = "X: Zoë Müller\nO: René\nMoves: 1|1 0|0\n\n"
SECOND = "Moves: 2|2\n\n"
CONTENT = [({"X": "Zoë Müller", "O": "René"}, ["1|1", "0|0"]), ({}, ["2|2"])]


@pytest.fixture(autouse=True)
def _formats(registry):
    plyboard.register(TicTacToeGame, formats=[Scoresheet(), Transcript(), TranscriptLines()])


def played(*moves):
    game = TicTacToeGame()
    for move in moves:
        game.play(move)
    return game


def content(records):
    return [(each.tags, [ply.text for ply in each.game().history]) for each in records]


def variant(base, **members):
    return type("Variant", (base,), members)()


def test_the_first_format_is_the_usual_one():
    assert plyboard.games()["tic_tac_toe"].formats == ("scoresheet", "transcript", "lines")
    assert Record.from_game(played("2|2")).to_text() == SECOND
    assert Record.from_game(played("2|2"), "transcript").to_text() == "2|2\n"
    with pytest.raises(OptionError, match="choose from pgn, epd, json"):
        Record.from_game(plyboard.new("chess"), "scoresheet")


def test_read_then_written_is_the_same_file():
    records, file = read(FIRST + SECOND, format="scoresheet"), io.StringIO()
    assert content(records) == CONTENT
    assert [(each.number, each.line) for each in records] == [(1, 1), (2, 5)]
    assert plyboard.write(records, file) == 2
    assert file.getvalue() == FIRST + SECOND


@pytest.mark.parametrize("name", ["a.ttt", "a.TTT.gz", "a.sheet.xz"])
def test_the_suffix_tells_the_format(tmp_path, name):
    plyboard.write(read(FIRST + SECOND, format="scoresheet"), tmp_path / name)
    assert content(plyboard.read(tmp_path / name)) == CONTENT


@pytest.mark.parametrize("ends", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("pack", [bytes, gzip.compress, bz2.compress, lzma.compress])
def test_files_as_people_save_them(pack, encoding, ends):
    text = f"\n{FIRST} \n\n{SECOND.strip()}\x1a".replace("\n", ends)
    assert content(read(pack(text.encode(encoding)), format="scoresheet")) == CONTENT


def test_joined_files_keep_their_own_encodings():
    data = b"".join(FIRST.encode(name) for name in ("utf-8-sig", "cp1252", "utf-8-sig"))
    assert content(read(data, format="scoresheet")) == CONTENT[:1] * 3


@pytest.mark.parametrize(
    ("bad", "complaint"),
    [
        ("Moves: 0|0 0|0", r"line 5: game 2: .*0\|0"),
        ("X: Ada\nO Bob\nMoves:", "line 6: game 2: a tag needs a colon"),
        ("X: Ada", "line 5: game 2: not valid scoresheet: IndexError"),
    ],
)
def test_a_bad_game_hides_no_other(bad, complaint):
    first, second, third = read(f"{FIRST}{bad}\n\n{SECOND}", format="scoresheet")
    assert content([first, third]) == CONTENT
    for record in (second, pickle.loads(pickle.dumps(second))):
        with pytest.raises(ParseError, match=complaint):
            record.game()


def test_the_authors_exception_is_the_cause_of_a_bad_game():
    with pytest.raises(ParseError) as caught:
        read("X: Ada", format="scoresheet")[0].game()
    assert isinstance(caught.value.__cause__, IndexError)


def test_one_game_a_line():
    file = io.StringIO()
    plyboard.write([played("0|0", "0|1"), played("1|1")], file, format="lines")
    assert file.getvalue() == "0|0 0|1\n1|1\n"
    assert content(read(file.getvalue(), format="lines")) == [({}, ["0|0", "0|1"]), ({}, ["1|1"])]
    assert read("\n\n", format="lines") == []


def test_one_game_a_file():
    assert content(read("0|0\n\n1|1", format="transcript")) == [({}, ["0|0", "1|1"])]
    assert content(read("", format="transcript")) == [({}, [])]
    with pytest.raises(OptionError, match="holds one game"):
        plyboard.write([played(), played()], io.StringIO(), format="transcript")


def test_rolls_are_kept():
    plyboard.register(PigGame, formats=[PigLog()])
    game = PigGame()
    for move in ["roll", "hold", "roll"]:
        game.play(move)
    (record,) = read(Record.from_game(game).to_text(), format="pig-log")
    assert record.game().history == game.history


def test_a_record_can_be_edited_and_pickled():
    (record,) = read(FIRST, format="scoresheet")
    twin = pickle.loads(pickle.dumps(record))
    first, second = twin.main_line()
    second.remove()
    first.add("2|2")
    del twin.tags["O"]
    assert twin.to_text() == "X: Zoë Müller\nMoves: 1|1 2|2\n\n"
    assert record.to_text() == FIRST


@pytest.mark.parametrize(
    ("edit", "complaint"),
    [
        (lambda node: setattr(node, "comment", "Good."), "no comments"),
        (lambda node: setattr(node, "comment_before", "Now:"), "no comments"),
        (lambda node: setattr(node, "nags", (1,)), "annotations"),
        (lambda node: node.properties.update(TR=["aa"]), "annotations"),
        (lambda node: node.add("2|2"), "variations"),
        (lambda node: node.record.tags.update(X="Ada\nO: Eve"), "the tag 'X' is lost or changed"),
        (lambda node: node.record.tags.update(X="Ada\rEve"), "needs a colon"),
        (lambda node: node.record.tags.update(X="Ada\nMoves:\n\nX: Eve"), "exactly one game"),
    ],
)
def test_what_would_be_lost_is_refused_and_the_old_file_stays(tmp_path, edit, complaint):
    (path := tmp_path / "a.ttt").write_text("old")
    (record,) = read(FIRST, format="scoresheet")
    edit(record.main_line()[0])
    with pytest.raises(OptionError, match=complaint):
        plyboard.write([played(), record], path)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


def test_a_game_that_would_vanish_or_run_into_the_next_is_refused():
    with pytest.raises(OptionError, match="exactly one game"):
        Record.from_game(played(), "lines").to_text()
    no_blank_line = variant(Scoresheet, dump=lambda *_: "Moves:")
    plyboard.register(TicTacToeGame, formats=[no_blank_line])
    with pytest.raises(OptionError, match="exactly one game"):
        Record.from_game(played()).to_text()


@pytest.mark.parametrize("parsed", [None, TicTacToeGame(), (TicTacToeGame(), {"Round": 1})])
def test_a_wrong_result_of_parse_or_dump_is_named(parsed):
    careless = variant(Transcript, parse=lambda *_: parsed, dump=lambda *_: None)
    plyboard.register(TicTacToeGame, formats=[careless])
    with pytest.raises(OptionError, match="parse must return a game, and its tags"):
        read("0|0", format="transcript")
    with pytest.raises(OptionError, match="dump returns must be text"):
        Record.from_game(played()).to_text()


@pytest.mark.parametrize("line", ["x" * 4_000_001, "X: " + "x" * 97 + "\n"], ids=["long", "many"])
@pytest.mark.parametrize("name", ["scoresheet", "transcript"])
def test_a_huge_record_is_refused(name, line):
    with pytest.raises(ParseError, match="limit of 4,000,000"):
        read(line * (4_000_000 // len(line) + 1), format=name)


def test_memory_does_not_grow_with_the_file():
    def peak(copies):
        file = io.BytesIO(f"X: {'x' * 2000}\n{SECOND}".encode() * copies)
        tracemalloc.start()
        assert sum(1 for _ in plyboard.read(file, format="scoresheet")) == copies
        size = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return size

    assert peak(1500) < 1.5 * peak(150)


@pytest.mark.parametrize(
    ("formats", "complaint"),
    [
        ([variant(Transcript, name="pgn")], "'pgn' is taken"),
        ([variant(Transcript, name="json")], "'json' is taken"),
        ([Scoresheet()], "'scoresheet' is taken"),
        ([PigLog(), PigLog()], "'pig-log' is taken"),
        ([PigLog(), variant(PigLog, name="other")], "taken by the format pig-log"),
        ([variant(PigLog, suffixes=[".PGN"])], "taken by the format pgn"),
        ([variant(PigLog, suffixes=[".sheet"])], "taken by the format scoresheet"),
        ([variant(PigLog, suffixes=[".gz"])], "taken by compressed files"),
        ([variant(PigLog, suffixes=".pig")], "must be a list"),
        ([variant(PigLog, suffixes=["pig"])], "a dot and one word"),
        ([variant(PigLog, name=None)], "needs a name"),
        ([PigLog], "instances of TextFormat"),
        (PigLog(), "must be a list"),
    ],
)
def test_a_refused_format_changes_nothing(formats, complaint):
    before = plyboard.games()
    with pytest.raises(OptionError, match=complaint):
        plyboard.register(NimGame, formats=formats)
    assert plyboard.games() == before


def test_the_librarys_games_take_no_formats():
    with pytest.raises(OptionError, match="comes with plyboard"):
        plyboard.register(plyboard.games()["chess"].cls, formats=[PigLog()])
    assert plyboard.games()["chess"].formats == ("pgn", "epd")


def test_a_notebooks_cells_may_run_again():
    def run_cell_of_game():
        @plyboard.register
        class Again(TicTacToeGame):
            name = "once-again"

        return Again

    for text in ("0|0", "1|1"):
        newest = variant(Transcript, name="again", dump=lambda *_, text=text: text)
        plyboard.register(run_cell_of_game(), formats=[newest])
    cls = run_cell_of_game()
    assert Record.from_game(cls()).to_text() == "1|1\n"
    plyboard.register(cls, formats=[])
    assert Record.from_game(cls()).format == "json"


def test_an_entry_is_hashable_even_if_its_format_is_not():
    @dataclass
    class Adjustable(Transcript):
        width: int = 80

    plyboard.register(TicTacToeGame, formats=[Adjustable()])
    assert plyboard.games()["tic_tac_toe"] in set(plyboard.games().values())
