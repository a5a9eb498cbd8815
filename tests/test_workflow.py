"""The GitHub workflows, checked by actionlint."""

import shutil
import subprocess
from pathlib import Path

import pytest

WORKFLOWS = sorted(Path(__file__).parents[1].glob(".github/workflows/*.yml"))


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
@pytest.mark.skipif(not WORKFLOWS, reason="an sdist has no workflows")
def test_actionlint_finds_nothing():
    linted = subprocess.run(["actionlint", *WORKFLOWS], capture_output=True, text=True)
    assert linted.returncode == 0, linted.stdout + linted.stderr
