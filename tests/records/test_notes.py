"""A node's clock, evaluation, arrows, marks and remark, as commands in its comment."""

import io

import chess.engine
import chess.pgn
import pytest

import plyboard
from plyboard import Arrow, CoordError, Evaluation, Mark, OptionError, Record
from tests.records.helpers import read

E2, E4, D4 = "6|4", "4|4", "4|3"


def node_with(comment):
    return read(f"1. e4 {{{comment}}} *")[0].main_line()[0]


@pytest.mark.parametrize(
    ("comment", "clock"),
    [
        ("[%clk 1:02:03]", 3723),
        ("x[%clk  0:00:59.9 ]y", 59.9),
        ("[%clk 12:30]", 750),
        ("[%clock 0:49:11]", 2951),
        ("[%clock b0:00:03 W0:00:10]", 10),
        ("[%emt 0:00:05]", None),
        ("", None),
    ],
)
def test_clocks(comment, clock):
    node = node_with(comment)
    assert (node.clock, node.record.warnings) == (clock, ())


@pytest.mark.parametrize(
    ("value", "evaluation"),
    [
        ("0.29", (29, None)),
        ("-1.5,22", (-150, None)),
        ("+3", (300, None)),
        ("-16,13", (-16, None)),
        ("#-3", (None, -3)),
    ],
)
def test_evaluations(value, evaluation):
    assert node_with(f"[%eval {value}]").evaluation == evaluation


def test_arrows_marks_and_the_remark():
    node = node_with("Best [%cal Ge2e4, Rd4e2][%csl Yd4] by [%cal Be4d4] test. [%foo 1]")
    assert node.arrows == (Arrow(E2, E4, "green"), Arrow(D4, E2, "red"), Arrow(E4, D4, "blue"))
    assert node.marks == (Mark(D4, "yellow"),)
    assert node.remark == "Best by test."


@pytest.mark.parametrize("command", ["[%clk soon]", "[%eval +-]", "[%cal Ge2e9]", "[%csl Xe4]"])
def test_a_damaged_command_is_a_warning(command):
    node = node_with(command)
    assert (node.clock, node.evaluation, node.arrows, node.marks) == (None, None, (), ())
    assert node.record.warnings == (f"line 1: game 1: {command!r} cannot be read, and was ignored",)


def test_the_other_sides_clock_and_small_scores_are_kept():
    node = node_with("[%clock w0:10:00 B0:09:00]")
    node.clock, node.evaluation = 5, 0.3
    assert node.comment == "[%clock w0:00:05 B0:09:00] [%eval 0.003]"
    node.clock = None
    assert (node.comment, node.clock) == ("[%clock B0:09:00] [%eval 0.003]", None)


def test_numpys_numbers_are_taken():
    import numpy

    node = node_with("")
    node.clock, node.evaluation = numpy.float32(1.5), Evaluation(wins_in=numpy.int64(3))
    assert node.comment == "[%clk 0:00:01.5] [%eval #3]"


def test_python_chess_reads_what_is_set():
    node = node_with("Old words [%clk 0:00:01] [%foo 1] [%clk 0:00:02]")
    node.clock, node.evaluation = 3599.25, Evaluation(wins_in=-2)
    node.arrows, node.marks = [("e2", "e4"), Arrow("g1", "f3", "red")], ["d4", Mark("a1", "blue")]
    node.remark = "New {words}"
    theirs = chess.pgn.read_game(io.StringIO(node.record.to_text())).next()
    assert (theirs.clock(), theirs.eval().white()) == (3599.25, chess.engine.Mate(-2))
    assert {each.pgn() for each in theirs.arrows()} == {"Ge2e4", "Rg1f3", "Gd4", "Ba1"}
    again = read(node.record.to_text())[0].main_line()[0]
    assert (again.remark, again.comment.count("[%clk")) == ("New {words}", 1)
    again.clock = again.evaluation = again.arrows = again.marks = again.remark = None
    assert again.comment == "[%foo 1]"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("clock", each) for each in (-1, "0:03:00", True, float("nan"), float("inf"))),
        *(("evaluation", each) for each in ("1", Evaluation(), Evaluation(1, 1), float("nan"))),
        *(("arrows", each) for each in ("e2e4", ["e2e4"], [("e2", "e9")], [("e2", "e4", "pink")])),
        *(
            ("marks", [each])
            for each in ("z9", (), Mark("e4", shape="cross"), Mark("e4", label="A"))
        ),
        *(("remark", each) for each in (5, "Sneaky [%clk 0:00:01]")),
    ],
)
def test_a_bad_note_changes_nothing(name, value):
    node = node_with(comment := "[%clk 0:01:00] [%cal Ge2e4] [%csl Ge4] Words")
    with pytest.raises((OptionError, CoordError)):
        setattr(node, name, value)
    assert node.comment == comment


@pytest.mark.parametrize(
    ("name", "options", "ends", "command"),
    [
        ("checkers", {}, ("5", "28"), "[%cal G0528]"),
        ("checkers", {"variant": "russian"}, ("c3", "d4"), "[%cal Gc3d4]"),
        ("four_player_chess", {"variant": "ffa"}, ("d1", "a10"), "[%cal Gd1a10]"),
        ("four_player_chess", {}, ("d11", "d1"), "[%cal Gd11d1]"),
    ],
)
def test_other_games_name_their_own_squares(name, options, ends, command):
    game = plyboard.new(name, **options)
    record = Record.from_game(game)
    node = record.root.add(game.legal_moves()[0])
    node.arrows, node.clock = [ends], 60
    again = read(record.to_text(), format=record.format)[0].main_line()[0]
    assert again.comment == f"{command} [%clk 0:01:00]"
    assert again.arrows == (Arrow(*map(game.from_square, ends), "green"),)


@pytest.mark.parametrize("name", plyboard.games())
def test_a_node_of_any_game_draws_its_notes(name):
    game = plyboard.new(name)
    game.play(game.legal_moves()[0])
    node = Record.from_game(game, "json").main_line()[0]
    assert node.svg() == game.svg()
    first, *_, last = (coord for coord in list(game.board)[1:-2] if game.to_square(coord))
    node.arrows, node.marks = [(first, last, "red")], [(last, "blue")]
    assert (node.arrows, node.marks) == ((Arrow(first, last, "red"),), (Mark(last, "blue"),))
    picture = node._repr_svg_()
    assert picture == game.svg(arrows=node.arrows, marks=node.marks)
    assert game.svg() != game.svg(marks=node.marks) != picture
