"""Runs a visitor's code on a puzzle's boards. The page calls `judge` in a web worker."""

import io
import linecache
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import asdict, dataclass, field
from typing import Any

from .catalog import PUZZLES, Case, Puzzle
from .maps import in_words, picture, read_map
from .rules import Answer, WrongAnswerError, read_squares

FILE = "your code"
THEMES = ("light", "dark")
MOST_PRINTED = 10_000  # In characters.


@dataclass
class Report:
    """What the page shows after a run."""

    solved: bool = False
    verdict: str = ""
    printed: str = ""
    traceback: str = ""
    caption: str = ""
    description: str = ""
    pictures: dict[str, str] = field(default_factory=dict)  # An SVG for each theme.


class Printed(io.TextIOBase):
    """Keeps only the beginning of what is printed, so that a loop cannot fill the memory."""

    text = ""

    def write(self, text: str) -> int:
        if len(self.text) <= MOST_PRINTED:
            self.text += text
        return len(text)

    def __str__(self) -> str:
        is_cut = len(self.text) > MOST_PRINTED
        return f"{self.text[:MOST_PRINTED]}\n(The rest is cut.)" if is_cut else self.text


def judge(name: str, code: str) -> dict[str, Any]:
    """The `Report` of the first board on which the code fails, or else of the first board."""
    puzzle, reports = PUZZLES[name], []
    for number, case in enumerate(puzzle.cases, 1):
        report = Trial(name, case, code).run()
        if not report.solved:
            if number > 1:
                where = f"board {number} of {len(puzzle.cases)}"
                report.verdict = f"Right on the first board, but not on {where}. {report.verdict}"
            return asdict(report)
        reports.append(report)
    reports[0].verdict = f"Solved. Your function is right on all {len(puzzle.cases)} boards."
    return asdict(reports[0])


def untried(name: str) -> Report:
    """The board that the page shows before any run."""
    return Trial(name, PUZZLES[name].cases[0], "").report()


class Trial:
    """One run of the code on one board. Each run starts afresh, with no names from the last."""

    def __init__(self, name: str, case: Case, code: str) -> None:
        self.name, self.case, self.code = name, case, code
        self.puzzle: Puzzle = PUZZLES[name]
        self.board = read_map(case.text)
        self.squares: list[str] = []
        self.faults: list[str] = []

    def run(self) -> Report:
        printed, verdict, trace = Printed(), "", ""
        try:
            with redirect_stdout(printed), redirect_stderr(printed):
                self.call_and_check()
        except WrongAnswerError as mistake:
            verdict, self.faults = str(mistake), mistake.squares
        except BaseException as error:  # noqa: BLE001 - The code may raise anything, or exit.
            verdict, trace = explain(error)
        report = self.report()
        report.solved, report.verdict = not verdict, verdict
        report.printed, report.traceback = str(printed), trace
        return report

    def call_and_check(self) -> None:
        given = self.board.clone()
        returned = self.function()(self.board, *self.case.arguments)
        if self.puzzle.returns_squares:
            self.squares = read_squares(returned, given)
        self.puzzle.check(given, *self.case.arguments, Answer(self.squares, self.board))

    def function(self) -> Callable[..., object]:
        # A traceback finds the text of a line in this cache.
        linecache.cache[FILE] = (len(self.code), None, self.code.splitlines(keepends=True), FILE)
        names: dict[str, Any] = {"__name__": "__main__"}
        exec(compile(self.code, FILE, "exec"), names)
        function: object = names.get(self.name)
        if not callable(function):
            raise WrongAnswerError(f"Your code should define a function named {self.name}.")
        return function

    def report(self) -> Report:
        """A report with the call, and with the board and the answer as they stand."""
        arguments = ", ".join(["board", *map(repr, self.case.arguments)])
        caption = f"{self.name}({arguments})"
        route = [str(self.case.arguments[0]), *self.squares] if self.puzzle.is_route else []
        pictures = {
            theme: picture(self.board, theme, chosen=self.squares, faults=self.faults, route=route)
            for theme in THEMES
        }
        return Report(caption=caption, description=in_words(self.board), pictures=pictures)


def explain(error: BaseException) -> tuple[str, str]:
    """A sentence about an exception, and a traceback that has only the visitor's own lines."""
    summary = traceback.TracebackException.from_exception(error)
    summary.stack[:] = [frame for frame in summary.stack if frame.filename == FILE]
    line = summary.stack[-1].lineno if summary.stack else None
    if isinstance(error, SyntaxError) and error.filename == FILE:
        line = error.lineno
    place = f"Line {line} of your code" if line else "Calling your function"
    return f"{place} raised {type(error).__name__}.", "".join(summary.format(chain=False))
