"""The core's puzzles, judged without a browser."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from manual_site import puzzles
from manual_site.errors import BuildError
from manual_site.puzzles.catalog import PUZZLES
from manual_site.puzzles.judge import judge

PAGE = (Path(__file__).parents[2] / "docs" / "core.md").read_text("utf-8")
SOLUTIONS = puzzles.solutions(PAGE)


@pytest.mark.parametrize("name", PUZZLES)
def test_the_page_solves_each_puzzle_and_the_starting_code_does_not(name):
    assert judge(name, SOLUTIONS[name])["solved"]
    report = judge(name, PUZZLES[name].starter)
    assert not report["solved"]
    assert not report["traceback"]
    assert "first board" not in report["verdict"]


@pytest.mark.parametrize("name", PUZZLES)
def test_the_task_the_starting_code_and_the_solution_name_the_same_arguments(name):
    (signature,) = re.findall(rf"Write `({name}\(.*?\))`", PAGE)
    assert f"def {signature}:" in PUZZLES[name].starter
    assert f"def {signature}:" in SOLUTIONS[name]


@pytest.mark.parametrize(
    ("name", "right", "wrong", "verdict"),
    [
        ("advance", "board.is_empty(ahead)", "ahead in board", "because 2|1 holds a tree"),
        (
            "advance",
            "board.is_empty(ahead)",
            "not board[ahead]",
            "Line 7 of your code raised Coord",
        ),
        ("advance", "knight, direction", "knight, 'right'", "should move from 2|3 to 1|2"),
        ("in_sight", "steps=None", "steps=6", "the tower sees it"),
        ("in_sight", "takewhile(", "filter(", "an item or a hole hides it"),
        ("in_sight", "[at for", "[tower] + [at for", "2|2: it holds a tower"),
        ("scout_range", "steps=steps", "steps=4", "Right on the first board, but not on board 2"),
        ("scout_range", "steps=steps", "steps=steps + 1", "5 steps away, and the scout may take 4"),
        ("scout_range", "can_enter))", "can_enter))[1:]", "the scout's own square counts"),
        ("scout_range", '"wall"', '"tree"', "it holds a wall"),
        ("cheapest_route", "return 3", "return 2", "and the cheapest one costs"),
        ("cheapest_route", "return 3", "return 4", "and the cheapest one costs"),
        ("cheapest_route", "return board", "return [start] + board", "Leave the start, 0|0, out"),
        ("cheapest_route", "cost=cost)", "cost=cost)[:-1]", "should end at the gold, on 1|6"),
        ("cheapest_route", "cost=cost)", "cost=cost)[1:]", "is not one step"),
        ("weak_spots", "> caves", "> 1", "splits no cave"),
        ("weak_spots", "> caves", "!= caves", "splits no cave"),
        ("weak_spots", "board.restore(before)", "pass", "leave the board as it found it"),
    ],
)
def test_a_nearly_right_answer_is_told_its_mistake(name, right, wrong, verdict):
    assert right in SOLUTIONS[name]
    report = judge(name, SOLUTIONS[name].replace(right, wrong))
    assert not report["solved"]
    assert verdict in report["verdict"]


def test_any_cheapest_route_is_accepted():
    backwards = SOLUTIONS["cheapest_route"].replace(
        "board.find_path(start, goal, can_enter=lambda *_: True, cost=cost)",
        "[*board.find_path(goal, start, can_enter=lambda *_: True, cost=cost)[-2::-1], goal]",
    )
    assert backwards != SOLUTIONS["cheapest_route"]
    assert judge("cheapest_route", backwards)["solved"]


@pytest.mark.parametrize(
    ("body", "verdict"),
    [
        ("pass", "Is a return statement missing?"),
        ("return '1|1'", "Return a list of coords, not '1|1'."),
        ("return [(1, 1)]", "holds (1, 1), which is not a square"),
        ("return ['9|9']", "holds '9|9', which is not a square"),
        ("while True: yield tower", "more than 1000 squares"),
        ("raise SystemExit", "Line 2 of your code raised SystemExit."),
        ("return in_sight(board, tower)", "Line 2 of your code raised RecursionError."),
        ("return (", "Line 2 of your code raised SyntaxError."),
        ("board['0|0'] = '<script>'; return []", "Your answer lacks"),
        ("import sys; sys.stdout.close(); return []", "Your answer lacks"),
        ("return []\nin_sight = 3", "should define a function named in_sight"),
        ("return []\nin_sight = lambda: []", "Calling your function raised TypeError."),
    ],
)
def test_any_code_gets_a_verdict_and_a_picture(body, verdict):
    report = judge("in_sight", f"def in_sight(board, tower):\n    {body}\n")
    assert verdict in report["verdict"]
    assert ElementTree.fromstring(report["pictures"]["dark"]).tag.endswith("svg")


def test_a_traceback_has_the_visitors_lines_and_no_others():
    report = judge("advance", "def advance(board, direction):\n    board['3,4'] = None\n")
    assert re.findall(r'File "(.*)", line (\d+)', report["traceback"]) == [("your code", "2")]
    assert "board['3,4'] = None" in report["traceback"]
    assert "CoordError" in report["traceback"]


def test_printed_text_is_of_the_board_shown_and_has_a_limit():
    code = SOLUTIONS["advance"] + "    print(direction)\n"
    assert judge("advance", code)["printed"] == "right\n"
    flood = judge("advance", "for _ in range(9999): print('x' * 999)")["printed"]
    assert len(flood) < 11_000
    assert flood.endswith("(The rest is cut.)")


def test_the_site_keeps_the_tasks_and_hides_the_solutions():
    page = puzzles.rewrite("core.md", PAGE, "../")
    assert page.count("**Puzzle.**") == page.count("<textarea") == 5
    assert ">>> def advance" not in page
    assert ">>> board.items()" in page


def test_the_build_fails_if_the_page_loses_a_puzzle():
    with pytest.raises(BuildError, match="must set and solve"):
        puzzles.rewrite("core.md", PAGE.replace("`advance(", "`step("), "../")
