"""mypy and pyright report the marked errors and no others, in `cases` and in the manual.

A line that must be an error ends with a comment such as `# type error: read-only`, which names one
of `KINDS`. Each checker runs once, on all the modules together.
"""

import re
from pathlib import Path

import pytest

from tests.typing import checking
from tests.typing.checking import ROOT

# For each kind of mistake, the codes that mypy and pyright give it.
KINDS = {
    "argument": {"arg-type", "call-overload", "reportArgumentType", "reportCallIssue"},
    "attribute": {"attr-defined", "reportAttributeAccessIssue"},
    "key": {"typeddict-item", "reportGeneralTypeIssues"},
    "maybe-none": {"union-attr", "reportOptionalMemberAccess"},
    "read-only": {"misc", "reportAttributeAccessIssue"},
}
MARK = re.compile(r"# type error: ([\w-]+)$")
EXAMPLE = re.compile(r"```python\n(.*?)```", re.S)


def code_of(page):
    """A page's examples as one module, in which each line keeps its number."""
    lines = [""] * page.count("\n")
    for example in EXAMPLE.finditer(page):
        first = page.count("\n", 0, example.start(1))
        is_session = example[1].startswith(">>>")
        for number, line in enumerate(example[1].splitlines(), first):
            if not is_session:
                lines[number] = line
            elif line.startswith((">>> ", "... ")):
                lines[number] = line[len(">>> ") :]
    return "\n".join(lines)


def sources():
    """The text of each module to check, by its name."""
    cases = sorted(Path(__file__).with_name("cases").glob("*.py"))
    pages = [ROOT / "README.md", ROOT / "llms.txt", *sorted((ROOT / "docs").rglob("*.md"))]
    found = {f"case_{path.stem}": path.read_text("utf-8") for path in cases}
    for path in pages:
        if EXAMPLE.search(page := path.read_text("utf-8")):
            found[re.sub(r"\W", "_", str(path.relative_to(ROOT)))] = code_of(page)
    return found


SOURCES = sources()


@pytest.fixture(scope="module", params=[checking.mypy, checking.pyright])
def errors(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("checked")
    for name, source in SOURCES.items():
        (folder / f"{name}.py").write_text(source, "utf-8")
    return request.param(folder)


@pytest.mark.parametrize("module", SOURCES)
def test_the_marked_lines_are_errors_and_no_others(errors, module):
    assert not re.search(r"# *(type|pyright|mypy):", SOURCES[module]), "mark it, do not hide it"
    lines = enumerate(SOURCES[module].splitlines(), 1)
    marked = {number: KINDS[mark[1]] for number, line in lines if (mark := MARK.search(line))}
    found = [error for error in errors if error.module == module]

    unexpected = [error for error in found if error.code not in marked.get(error.line, ())]
    assert not unexpected, "\n".join(f"{e.line}: {e.message} [{e.code}]" for e in unexpected)
    missed = marked.keys() - {error.line for error in found}
    assert not missed, f"no error on the lines {sorted(missed)}"


def test_examples_are_taken_from_a_page_without_prose_and_output():
    page = "Text\n```python\n>>> if a:\n...     b\n...\nout\n```\n```python\nc = 1\n```\n"
    assert code_of(page).split("\n") == ["", "", "if a:", "    b", "", "", "", "", "c = 1", ""]
