import re
from pathlib import Path

import generate_docs
import pytest

import plyboard
from plyboard.apps.cli import main
from plyboard.game.catalog import BUILT_IN

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
GUIDE = (ROOT / "llms.txt").read_text("utf-8")


def snippets(text):
    return re.findall(r"```python\n(.*?)```", text, re.S)


def test_generated_docs_are_fresh():
    for name, text in generate_docs.generated().items():
        assert (ROOT / name).read_text("utf-8") == text, "run scripts/generate_docs.py"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_snippet_of_a_page_is_a_doctest(page):
    assert all(snippet.startswith(">>>") for snippet in snippets(page.read_text("utf-8")))


@pytest.mark.parametrize("page", [*PAGES, ROOT / "llms.txt"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text("utf-8"), flags=re.S)
    for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", prose):
        assert (page.parent / target).exists()


def test_the_guide_is_short_complete_and_runs(monkeypatch, registry):
    assert len(GUIDE.split()) < 2000
    assert all(f'"{name}"' in GUIDE for name in plyboard.games())
    monkeypatch.chdir(ROOT)
    exec("\n".join(snippets(GUIDE)), {"__name__": __name__})


def test_what_the_guide_says_to_ask_exists():
    rows = re.findall(r"(?m)^\| ([a-z]\w+) \|(.*)\|(.*)\|$", GUIDE)
    assert [name for name, *_ in rows] == [entry.name for entry in BUILT_IN]
    for name, *cells in rows:
        game = plyboard.new(name)
        owners = game.play(game.legal_moves()[0]).details, game.position
        for owner, cell, of_chess in zip(owners, cells, rows[0][1:], strict=True):
            asked = re.findall(r"[ ;]`(\w+)", cell.replace("Those of chess", of_chess))
            assert [each for each in asked if not hasattr(owner, each)] == []


def test_the_command_prints_the_guide(capsys):
    assert main(["docs"]) == 0
    assert capsys.readouterr().out == GUIDE
