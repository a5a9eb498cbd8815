"""What a newcomer is likely to try either works, or is refused with what to write instead."""

import io
from dataclasses import dataclass

import pytest

import plyboard
from plyboard.apps.cli import main
from plyboard.testing import check_game

PGN = '[White "A"]\n\n1. e4 e5 2. Nf3 *'


@pytest.fixture
def record():
    return next(plyboard.read(io.StringIO(PGN)))


def test_a_record_takes_the_ply_without_its_keyword(record):
    assert [ply.text for ply in record.game(2).history] == ["e4", "e5"]


@pytest.mark.parametrize(
    ("name", "text", "squares"),
    [
        ("chess", "Nf3", ("g1", "f3")),
        ("checkers", "32-28", ("32", "28")),
        ("xiangqi", "C2=5", ("h3", "e3")),
        ("chess_football", "A2-A5", ("A2", "A5")),
    ],
)
def test_a_move_serves_as_an_arrow(name, text, squares):
    game = plyboard.new(name)
    move = game.play(text).move
    assert game.svg(arrows=[move]) == game.svg(arrows=[squares]) != game.svg()
    assert game.svg(arrows=[(move, "red")]) == game.svg(arrows=[(*squares, "red")])


def test_a_node_takes_a_move_as_an_arrow(record):
    first = record.main_line()[0]
    first.arrows = [first.position.parse_move("e5")]
    assert "[%cal Ge7e5]" in record.to_text()


def test_a_move_with_one_square_is_no_arrow():
    game = plyboard.new("go", size=9)
    with pytest.raises(plyboard.OptionError, match="a move between two"):
        game.svg(arrows=[game.play("E5").move])


def test_what_holds_a_move_is_refused_with_the_way_to_it(record):
    game = plyboard.new("chess")
    holders = [
        game.copy().play("e4"),
        record.main_line()[0],
        game.analyse("easy").candidates[0],
        plyboard.Book(record).moves(game)[0],
    ]
    for holder in holders:
        with pytest.raises(plyboard.IllegalMoveError, match=r"pass its \.move"):
            game.play(holder)
        assert game.is_legal(holder.move)


@pytest.mark.parametrize("given", [PGN, "1. e4 e5", "(;GM[1];B[aa])", "games/today.pgn"])
def test_load_sends_a_record_to_read(given):
    with pytest.raises(plyboard.ParseError, match=r"plyboard\.read"):
        plyboard.load(given)


def test_write_says_what_comes_first(tmp_path):
    game, path = plyboard.new("chess"), tmp_path / "game.pgn"
    with pytest.raises(plyboard.OptionError, match=r"write\(game, path\)"):
        plyboard.write(path, game)
    with pytest.raises(plyboard.OptionError, match=r"pass its record\(\)"):
        plyboard.write(plyboard.LiveGame(game), path)
    assert not path.exists()


def test_an_unknown_column_is_answered_with_ours(record):
    with pytest.warns(UserWarning, match="our own columns are .*text.*position"):
        plyboard.tabulate(record, per="ply", columns=["fen"])


def test_a_file_after_the_flag_of_options_is_sent_to_output(capsys):
    with pytest.raises(SystemExit):
        main(["show", "game.pgn", "-o", "game.png"])
    assert "--output" in capsys.readouterr().err


def test_a_live_action_takes_the_name_of_a_square():
    live = plyboard.LiveGame(plyboard.new("go", size=9, rules="chinese", komi=0.5))
    for move in ["E5", "A1", "pass", "pass"]:
        live.play(live.turn, move, now=0)
    with pytest.raises(plyboard.IllegalMoveError, match=r"the view lists .*toggle-dead"):
        live.act("black", plyboard.Action("toggle-dead", args=("B2",)), now=0)
    live.act("black", plyboard.Action("toggle-dead", args=("A1",)), now=0)
    assert plyboard.LiveGame.from_events(live.events).game().dead_stones == ("8|0",)


@dataclass(frozen=True)
class Columns(plyboard.Position[int]):
    """Its moves count from 0 and are written from 1, so the text "1" means two moves."""

    players = ("first",)
    turn: str = "first"
    is_done: bool = False

    def legal_moves(self):
        return [] if self.is_done else [0, 1]

    def after(self, move):
        return type(self)(is_done=True)

    def status(self):
        return plyboard.Status("draw", reason="done") if self.is_done else plyboard.Status()

    def to_board(self):
        return plyboard.FrozenBoard(1, 2)

    def format_move(self, move):
        return str(move + 1)


class ParsedByInt(Columns):
    def format_move(self, move):
        return str(move)

    def parse_move(self, text):
        return super().parse_move(str(int(text)))


class ColumnsGame(plyboard.Game[Columns]):
    name = "columns"
    first_position = Columns()

    def __init__(self):
        super().__init__(self.first_position)


class ParsedByIntGame(ColumnsGame):
    first_position = ParsedByInt()


@pytest.mark.parametrize(
    ("cls", "advice"),
    [
        (ColumnsGame, "format_move writes 0 as '1', so that must parse back to it, not to 1"),
        (ParsedByIntGame, "must be refused with IllegalMoveError, not ValueError"),
    ],
)
def test_check_game_says_what_a_notation_must_do(cls, advice):
    with pytest.raises(AssertionError, match=advice):
        check_game(cls)


@pytest.mark.parametrize(
    ("written", "texts"),
    [
        ("1. e2e4 e5 2. Ng1-f3 (2. Qh5+) *", [None, "e4", "e5", "Nf3", "Qh5"]),
        ("(;GM[1]SZ[9];B[ee];AB[aa];W[ff];B[])", [None, "E5", None, "F4", "pass"]),
    ],
)
def test_a_node_has_the_text_that_a_ply_has(written, texts):
    (record,) = plyboard.read(io.StringIO(written))
    assert [node.text for node in record.root.walk()] == texts
