"""The decisions of `scripts/check.py`, with stand-ins for the programs that it runs."""

import os

import check_environment
import check_javascript
import pytest
from check import PYTEST, pytest_command
from check_environment import pip_settings, uv_variables
from check_installs import missing_files

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the stand-ins are shell scripts")


def stand_in(path, status=0):
    """A program that prints its name and arguments, and exits with a status."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f'#!/bin/sh\necho "ran {path.name} $*"\nexit {status}\n')
    path.chmod(0o755)


@pytest.fixture
def check(tmp_path, monkeypatch):
    """Checks the JavaScript where only the given programs exist, each with its exit status."""
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.delenv("CI", raising=False)
    monkeypatch.setattr(check_javascript, "TOOLS", tmp_path)

    def run(**statuses):
        for name, status in statuses.items():
            folder = "bin" if name in ("node", "npm") else "node_modules/.bin"
            stand_in(tmp_path / folder / name, status)
        with (tmp_path / "report").open("w") as report:
            failed = check_javascript.failed_javascript_checks(report)
        return failed, (tmp_path / "report").read_text()

    return run


@pytest.mark.parametrize("programs", [{}, {"node": 0}, {"npm": 0}], ids=str)
def test_without_node_the_checks_are_skipped_but_fail_under_ci(check, programs, monkeypatch):
    reason = "Biome and tsc: Node.js with npm is not installed.\n"
    assert check(**programs) == ([], f"Skipped {reason}")
    monkeypatch.setenv("CI", "true")
    assert check(**programs) == (["biome", "tsc"], f"Cannot run {reason}")


@pytest.mark.parametrize("failing", [[], ["biome"], ["tsc"], ["biome", "tsc"]], ids=str)
def test_both_tools_run_and_each_can_fail(check, failing):
    failed, report = check(node=0, npm=0, biome=int("biome" in failing), tsc=int("tsc" in failing))
    assert failed == failing
    ran = [line.split() for line in report.splitlines() if line.startswith("ran ")]
    assert [words[1] for words in ran] == ["npm", "biome", "tsc"]
    assert "--no-package-lock" in ran[0]


def test_a_failed_install_is_no_reason_to_skip(check):
    assert check(node=0, npm=1, biome=0, tsc=0)[0] == ["npm install"]


def test_uv_takes_packages_from_where_pip_would():
    listing = r""":env:.index-url='https://example.org/simple?a=b'
download.cert='unused.pem'
global.find-links='\n/one\n/two'
global.index-url='https://example.org/overruled'
install.timeout='5'
"""
    assert uv_variables(pip_settings(listing)) == {
        "UV_INDEX_STRATEGY": "unsafe-best-match",
        "UV_INDEX_URL": "https://example.org/simple?a=b",
        "UV_FIND_LINKS": "/one,/two",
    }


@pytest.mark.parametrize(
    ("listing", "failing", "installer"),
    [
        ("", None, "uv"),
        ("", "uv", "python"),
        ("", "uv>=0.10", "python"),
        ("global.no-index='true'", None, "python"),
    ],
)
def test_pip_installs_where_uv_cannot(monkeypatch, tmp_path, listing, failing, installer):
    commands = []

    def run(command, variables=None):
        commands.append(command)
        return failing not in command

    monkeypatch.setattr(check_environment, "BIN", tmp_path)
    monkeypatch.setattr(check_environment, "run", run)
    monkeypatch.setattr("subprocess.check_output", lambda *_, **__: listing)
    assert check_environment.install()
    assert str(commands[-1][0]).endswith(installer)
    assert "--editable" in commands[-1]


def test_an_install_must_hold_the_data_and_what_the_guide_links_to(tmp_path):
    guide = "[a](docs/a.md#top) [b](b.md) [site](https://example.org/c.md) `moves[0](3, 3)`"
    for name in ("llms.txt", "b.md", "py.typed"):
        (tmp_path / name).write_text(guide)
    tracked = ["src/plyboard/py.typed", "src/plyboard/bot/race.json"]
    assert list(missing_files(tmp_path, tracked)) == ["bot/race.json", "llms-full.txt", "docs/a.md"]


def test_coverage_is_measured_only_on_request():
    assert pytest_command(["tests/go"]) == [*PYTEST, "tests/go"]
    assert pytest_command(["tests/go", "--coverage"]) == [
        *PYTEST,
        "-p",
        "branch_coverage",
        "tests/go",
    ]
