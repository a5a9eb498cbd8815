"""The coverage report, on a small package whose branches can be counted by hand."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PLUGIN = Path(__file__).parents[1] / "scripts" / "branch_coverage.py"
SIGN = """def sign(number):
    if number > 0:
        return 1
    if number < 0:
        return -1
    return 0
"""
TEST = "from plyboard import sign\n\ndef test_sign():\n    assert sign({0}) == {0}\n"


def test_the_report_joins_what_two_workers_have_reached(tmp_path, monkeypatch):
    pytest.importorskip("slipcover")
    package = tmp_path / "src" / "plyboard"
    package.mkdir(parents=True)
    (package / "__init__.py").write_text(SIGN)
    (tmp_path / "scripts").mkdir()
    shutil.copy(PLUGIN, tmp_path / "scripts")
    (tmp_path / "pytest.ini").write_text("[pytest]\npythonpath = src scripts\n")
    (tmp_path / "test_positive.py").write_text(TEST.format(1))
    (tmp_path / "test_zero.py").write_text(TEST.format(0))
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")  # Other plugins are slow to import.
    plugins = ["-p", "xdist.plugin", "-p", "branch_coverage"]
    command = [sys.executable, "-m", "pytest", *plugins, "--numprocesses=2", "--dist=loadfile"]
    report = subprocess.check_output(command, cwd=tmp_path, text=True)
    assert "Branches: 75.0% of 4. Lines: 83.3% of 6." in report
    assert (tmp_path / "coverage.txt").read_text().split()[-1] == "5"
