"""Settings for the tests and for the doctests of the source and the docs."""

import os
import shutil
from importlib.util import find_spec
from pathlib import Path

import pytest
from check_javascript import TOOLS
from hypothesis import HealthCheck, settings

import plyboard
from tests.requirements import require
from tests.seeded import seed_the_system

# A server process imports this. Here it would open a database and register a game.
collect_ignore = ["tests/examples/backend/gated_app.py"]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def program():
    """Finds a system program, which the test then requires."""

    def find(name):
        if name == "chromium" and (shell := shutil.which("chromium-headless-shell")):
            return shell  # It builds no window for each page, which saves two fifths of the time.
        path = shutil.which(name) or shutil.which(name, path="/usr/games")
        require(path, name)
        return path

    return find


@pytest.fixture(scope="session")
def pyodide():
    """The folder of the Pyodide that `scripts/check.py` installs, or `PLYBOARD_TEST_PYODIDE`."""
    folder = Path(os.environ.get("PLYBOARD_TEST_PYODIDE") or TOOLS / "node_modules" / "pyodide")
    require(folder.is_dir(), "pyodide")
    return folder.resolve()


@pytest.fixture(scope="module")
def browser(program):
    require(find_spec("playwright"), "playwright")
    from tests.browser import chromium  # Most tests need no playwright.

    with chromium(program("chromium")) as each:
        yield each


@pytest.fixture(autouse=True)
def _luck_repeats(request, monkeypatch):
    seed_the_system(request.node.nodeid, monkeypatch.setattr)


@pytest.fixture
def registry(monkeypatch):
    """Forgets the games and formats that a test registers."""
    monkeypatch.setattr("plyboard.game.registry._entries", plyboard.games())


@pytest.fixture(autouse=True)
def _docs_leave_no_file_or_game_behind(request, tmp_path_factory, monkeypatch):
    if request.node.path.suffix == ".md":
        request.getfixturevalue("registry")
        monkeypatch.chdir(tmp_path_factory.mktemp("docs"))
