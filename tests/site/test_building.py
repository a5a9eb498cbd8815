"""The build of the site, on a manual of three pages."""

import pytest
import zensical  # noqa: F401 (the build runs it in another process)
from manual_site import building
from manual_site.errors import BuildError
from manual_site.links import Page

from plyboard import OptionError

PYODIDE = "http://127.0.0.1/pyodide/"  # A URL is only written down.
FILES = {
    "README.md": """# Home

## Games

| Name |
|---|
| [`nim`](docs/nim.md) |

## Manual

### Scripts

| Page |
|---|
| [Playing](docs/playing.md) |
""",
    "llms.txt": "[Nim](docs/nim.md#take-1-or-2-sticks) [All](llms-full.txt) [Run](examples/run.py)",
    "docs/nim.md": "# The game of Nim\n\n![Sticks](images/nim.svg)\n\n## Take 1 or 2 `sticks`\n",
    "docs/playing.md": """# Playing

[Rules](nim.md#take-1-or-2-sticks), [a folder](../examples/app), [a script](../.ci/run),
[a notebook](../examples/study.ipynb) and `Board[int](../examples/app)`.

| Coord |
|---|
| `4\\|5` |

```python
>>> Board[int](../examples/app)
```
""",
    "docs/images/nim.svg": "<svg/>",
    "examples/run.py": "",
    "examples/app/main.py": 'FENCE = """\n```\n<b>"""\n',
    "examples/app/index.html": '<script src="/served/by/the/example.js"></script>',
    "examples/app/__pycache__/main.pyc": "",
    "examples/study.ipynb": """{"cells": [{"cell_type": "markdown", "source": ["# A study"]},
        {"cell_type": "code", "source": ["import this"]}]}""",
    ".ci/run": "echo checking",
}


@pytest.fixture
def build(tmp_path, monkeypatch):
    """Builds the manual with some text added to its files, and returns the site's folder."""
    monkeypatch.setattr(building, "PLAYABLE_PARTS", ())

    def run(additions):
        for name in FILES | additions:
            path = tmp_path / "repository" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(FILES.get(name, "") + additions.get(name, ""), "utf-8")
        building.build(tmp_path / "repository", tmp_path / "site", PYODIDE)
        return tmp_path / "site"

    return run


def test_a_sound_manual_is_published_with_the_files_that_it_links_to(build, tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "CNAME").write_text("mine")
    site = build({})

    def text(name):
        return (site / name).read_text("utf-8")

    assert text("CNAME") == "mine"
    for name in ("llms.txt", "docs/nim.md", "examples/app/main.py", ".ci/run"):
        assert text(name) == FILES[name]
    assert "The game of Nim" in text("index.html")  # The menu has a game's heading.
    shown = {"../examples/app/index.html", "../ci/run.html", "../examples/study.ipynb.html"}
    assert shown <= set(Page(site / "docs/playing.html").targets)
    assert "index.md" not in text("docs/playing.html")  # What looks like a link in code is code.
    assert "<td><code>4|5</code></td>" in text("docs/playing.html")
    assert "main.py.html" in Page(site / "examples/app/index.html").targets
    assert "main.pyc" not in text("examples/app/index.html")
    assert "&lt;b&gt;" in text("examples/app/main.py.html")
    assert "a-study" in Page(site / "examples/study.ipynb.html").anchors


def test_every_broken_link_fails_the_build(build):
    additions = {
        "README.md": "\n[a](docs/nim.md#from-home)",
        "docs/playing.md": "\n[a](lost.md) ![b](images/lost.svg) [c](nim.md#lost) [d](#nowhere)"
        " [e](../examples/lost.py) [f](../../outside.txt) [g](/llms.txt)",
        "llms.txt": " [a](docs/gone.md) ![b](docs/images/gone.svg) [c](docs/nim.md#gone)",
    }
    with pytest.raises(BuildError) as failure:
        build(additions)
    assert set(str(failure.value).splitlines()[1:]) == {
        "index.html: docs/nim.html#from-home: there is no such anchor",
        "docs/playing.html: lost.html: there is no such file",
        "docs/playing.html: images/lost.svg: there is no such file",
        "docs/playing.html: nim.html#lost: there is no such anchor",
        "docs/playing.html: #nowhere: there is no such anchor",
        "docs/playing.html: ../examples/lost.py: there is no such file",
        "docs/playing.html: ../../outside.txt: there is no such file",
        "docs/playing.html: /llms.txt: there is no such file",
        "llms.txt: docs/gone.md: there is no such file",
        "llms.txt: docs/images/gone.svg: there is no such file",
        "llms.txt: docs/nim.md#gone: there is no such anchor",
    }


@pytest.mark.parametrize(
    ("additions", "complaint"),
    [
        ({"docs/stray.md": "# Stray"}, "lists these pages: docs/stray.md"),
        ({"README.md": "| [Lost](docs/lost.md) |\n"}, "do not exist: docs/lost.md"),
    ],
)
def test_the_readme_must_list_exactly_the_pages(build, additions, complaint):
    with pytest.raises(BuildError, match=complaint):
        build(additions)


def test_a_file_that_no_build_wrote_is_not_replaced(build, tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "index.html").write_text("mine")
    with pytest.raises(OptionError, match=r"index\.html"):
        build({})
    assert [each.read_text() for each in (tmp_path / "site").iterdir()] == ["mine"]
