import random
import re
from pathlib import Path
from typing import get_args, get_type_hints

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
    rows = re.findall(r"(?m)^\|([a-z]\w+)\|(.*)\|(.*)\|$", GUIDE)
    assert [name for name, *_ in rows] == [entry.name for entry in BUILT_IN]
    for name, *cells in rows:
        game = plyboard.new(name)
        owners = game.play(game.legal_moves()[0]).details, game.position
        for owner, cell, of_chess in zip(owners, cells, rows[0][1:], strict=True):
            asked = re.findall(r"(?:^| )`(\w+)", cell.replace("As chess", of_chess))
            assert [each for each in asked if not hasattr(owner, each)] == []


def test_the_guide_lists_every_state():
    (line,) = re.findall(r"(?m)^`status.state` is .*", GUIDE)
    states = get_args(get_type_hints(plyboard.Status)["state"])
    assert sorted(re.findall(r"`(\w+)`", line)) == sorted(states)


@pytest.mark.parametrize("name", [entry.name for entry in BUILT_IN])
def test_the_guide_lists_the_kinds_of_move_that_turn_up(name):
    _, _, rest = GUIDE.partition("The values of `details.kind`:\n\n")
    listed = re.findall(r"`([\w-]+)`", rest.partition("\n\n")[0])
    game, rng = plyboard.new(name), random.Random(0)
    while not game.status().is_over and len(game.history) < 60:
        game.play(rng.choice(game.legal_moves()))
    assert {getattr(ply.details, "kind", None) for ply in game.history} <= {*listed, None}


def test_text_is_never_among_the_legal_moves_of_chess_as_the_guide_warns():
    game = plyboard.new("chess")
    assert game.is_legal("e2e4")
    assert "e2e4" not in game.legal_moves()


def test_the_command_prints_the_guide(capsys):
    assert main(["docs"]) == 0
    assert capsys.readouterr().out == GUIDE


def test_the_command_prints_each_page_that_the_guide_links_to(capsys):
    links = re.findall(r"\]\((docs/[^)]+)\)", GUIDE)
    assert len(links) > 10
    for link in links:
        assert main(["docs", link]) == 0
        assert capsys.readouterr().out == (ROOT / link.partition("#")[0]).read_text("utf-8")


def test_a_page_is_found_by_the_name_of_its_game(capsys):
    assert main(["docs", "fairy_chess"]) == 0
    assert capsys.readouterr().out.startswith("# Fairy chess")


@pytest.mark.parametrize("name", ["chss", "../README"])
def test_the_command_refuses_what_is_no_page(name, capsys):
    assert main(["docs", name]) != 0
    assert "chess" in capsys.readouterr().err


def test_the_whole_manual_has_every_page_once(capsys):
    assert main(["docs", "--full"]) == 0
    whole = capsys.readouterr().out
    assert [page.name for page in PAGES[1:] if whole.count(page.read_text("utf-8")) != 1] == []
