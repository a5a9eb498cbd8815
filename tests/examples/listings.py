"""The code that a page of the manual lists, and that of an example, in a form that compares."""

import ast
import doctest
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def first_listing(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S)[1]


def statements(source):
    """The top-level statements of some code, without their layout and comments."""
    return [ast.unparse(statement) for statement in ast.parse(source).body]


def listed_statements(page):
    """The statements of a page's first doctest."""
    examples = doctest.DocTestParser().get_examples(first_listing(page, "python"))
    return statements("".join(example.source for example in examples))
