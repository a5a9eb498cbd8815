"""EPD, against python-chess."""

import io

import chess
import pytest

import plyboard
from examples.tic_tac_toe import TicTacToeGame
from plyboard import OptionError, ParseError, Record
from tests.records.helpers import read
from tests.records.own_formats import Scoresheet

FIELDS = "4k3/8/8/8/8/8/4P3/R3K3 w Q -"
LINE = f'{FIELDS} bm Ra8+ O-O-O; id "A; \\"B\\" \\\\"; ce -35; noop; hmvc 7; fmvn 40;'
TAGS = {"bm": "Ra8+ O-O-O", "id": 'A; "B" \\', "ce": "-35", "noop": "", "hmvc": "7", "fmvn": "40"}


def test_a_line_is_a_record_and_a_start():
    first, second = read(f"# A suite\n{LINE}\n\n{FIELDS}\r\n")
    assert (first.format, first.line, first.tags, second.tags) == ("epd", 2, TAGS, {})
    assert first.game().fen() == chess.Board.from_epd(LINE)[0].fen() == f"{FIELDS} 7 40"
    assert plyboard.new("chess", start=LINE).fen() == f"{FIELDS} 7 40"
    assert first.to_text() == f"{LINE}\n"


@pytest.mark.parametrize(
    ("rest", "tags"),
    [
        ("3 9 ;D1 20 ;D2 400", {"hmvc": "3", "fmvn": "9", "D1": "20", "D2": "400"}),
        ("  bm  e4 ;id“Curly”".replace("id", "id "), {"bm": "e4", "id": "Curly"}),
        ('c0 "a" "b";;', {"c0": '"a" "b"'}),
    ],
)
def test_lines_as_people_write_them(rest, tags):
    (record,) = read(f"{FIELDS} {rest}")
    assert (record.tags, record.warnings) == (tags, ())
    assert read(record.to_text())[0].tags == tags


def test_python_chess_reads_what_we_write():
    game = plyboard.new("chess")
    game.play("Nf3")
    record = Record.from_game(game, "epd")
    record.tags |= {"bm": "d5 Nf6", "id": "7", "c0": 'Say "hi";\nbye', "acd": "12"}
    board, operations = chess.Board.from_epd(record.to_text())
    assert board.fen() == game.fen()
    assert list(map(board.san, operations.pop("bm"))) == ["d5", "Nf6"]
    assert operations == {"hmvc": 1, "id": "7", "c0": 'Say "hi"; bye', "acd": 12}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("8/8/8/8/8/8/8/8 w - - bm e4;", "no king"),
        (f'{FIELDS} id "open;', "is not an operation"),
        (f"{FIELDS} hmvc x;", "counters"),
        ("4k3/8/8 w", "four fields"),
        (f"{FIELDS} c0 {'x' * 10_000};", "limit"),
    ],
)
def test_a_bad_line_spoils_no_other(line, cause):
    bad, good = read(f"{line}\n{LINE}\n", format="epd")
    with pytest.raises(ParseError, match=f"line 1: position 1: .*{cause}"):
        bad.game()
    assert good.tags == TAGS


def test_what_epd_cannot_hold_is_refused():
    with_move, with_tag = read(f"{LINE}\n{LINE}\n")
    with_move.root.add("e4")
    with_tag.tags["two words"] = "x"
    for record in (with_move, with_tag, plyboard.new("chess", variant="chess960")):
        with pytest.raises(OptionError):
            plyboard.write(record, io.StringIO(), format="epd")


def test_a_users_format_keeps_the_name_and_the_suffix(registry, tmp_path):
    theirs = type("Theirs", (Scoresheet,), {"name": "epd", "suffixes": (".epd",)})()
    plyboard.register(TicTacToeGame, formats=[theirs])
    game = TicTacToeGame()
    game.play("1|1")
    plyboard.write(game, path := tmp_path / "game.epd")
    assert next(plyboard.read(path)).game().position == game.position
    with pytest.raises(OptionError, match="choose from pgn, json"):
        Record.from_game(plyboard.new("chess"), "epd")
