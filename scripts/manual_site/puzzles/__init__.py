"""The puzzles of `docs/core.md`, solved in its page of the site.

The Markdown has each puzzle's task, and then its solution as a doctest. On the site an editor takes
the place of that doctest, and offers the doctest's imports and functions as the solution.
"""

import doctest
import re
import shutil
from html import escape
from pathlib import Path
from string import Template

from manual_site import output
from manual_site.errors import BuildError
from manual_site.puzzles.catalog import PUZZLES
from manual_site.puzzles.judge import untried
from manual_site.worker_sources import write_sources

HERE = Path(__file__).parent
FOLDER = "puzzles/static"  # It lies as in the repository, so that imports work in both.
PAGE = "core.md"
PUZZLE = re.compile(
    r"(?P<task>^\*\*Puzzle\.\*\* Write `(?P<name>\w+)\(.*?\n\n)"
    r"One solution:\n\n```python\n(?P<session>.*?)^```$",
    re.MULTILINE | re.DOTALL,
)


def rewrite(page_name: str, markdown: str, root: str) -> str:
    """The core's page, with an editor for each puzzle. Any other page stays as it is."""
    if page_name != PAGE:
        return markdown
    answers = solutions(markdown)
    if answers.keys() != PUZZLES.keys():
        raise BuildError(f"docs/{PAGE} must set and solve these puzzles: {', '.join(PUZZLES)}.")
    folder = root + FOLDER
    page = PUZZLE.sub(
        lambda found: found["task"] + puzzle_html(found["name"], answers[found["name"]], folder),
        markdown,
    )
    return (
        f'{page}\n<div><link rel="stylesheet" href="{folder}/puzzles.css">'
        f'<script type="module" src="{folder}/puzzles.js"></script></div>\n'
    )


def solutions(markdown: str) -> dict[str, str]:
    """The code of each solution on the page, without the lines that try it out."""
    found = {}
    for puzzle in PUZZLE.finditer(markdown):
        statements = [
            each.source for each in doctest.DocTestParser().get_examples(puzzle["session"])
        ]
        imports = "".join(each for each in statements if each.startswith(("from ", "import ")))
        functions = [each for each in statements if each.startswith("def ")]
        found[puzzle["name"]] = "\n".join([imports, *functions]).lstrip()
    return found


def puzzle_html(name: str, solution: str, folder: str) -> str:
    board = untried(name)
    return Template((HERE / "page.html").read_text("utf-8")).substitute(
        name=name,
        folder=folder,
        description=escape(board.description),
        caption=escape(board.caption),
        starter=as_one_line(PUZZLES[name].starter),
        solution=as_one_line(solution),
    )


def as_one_line(code: str) -> str:
    """Code as HTML without line breaks, in which Markdown cannot find a heading or a block."""
    return escape(code).replace("\n", "&#10;")


def install(site_folder: Path) -> None:
    folder = site_folder / FOLDER
    shutil.copytree(HERE / "static", folder, dirs_exist_ok=True)
    for name in PUZZLES:
        for theme, picture in untried(name).pictures.items():
            output.write(folder / f"{name}-{theme}.svg", picture)
    files = ("catalog.py", "judge.py", "maps.py", "rules.py")
    write_sources(folder, {f"puzzles/{file}": HERE / file for file in files})
