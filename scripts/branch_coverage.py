"""A pytest plugin that reports the branch coverage of the package: pytest -p branch_coverage

It measures with SlipCover, which removes each probe once that has been reached. On Python 3.11,
coverage.py's tracer makes the games' loops six times as slow. Programs that a test starts, such as
servers and an arena's workers, are not measured.
"""

import json
from collections.abc import Mapping
from functools import reduce
from pathlib import Path
from typing import Any

import pytest
import slipcover

ROOT = Path(__file__).resolve().parents[1]
MISSING_LINES = ROOT / "coverage.txt"
FILES_SHOWN = 5
# SlipCover goes through every module to remove probes, so it waits until one has had many hits.
HITS_BEFORE_REMOVAL = 100_000

# This starts at once, because conftest.py imports the package before pytest calls any hook.
measurer = slipcover.Slipcover(branch=True, d_miss_threshold=HITS_BEFORE_REMOVAL)
package = slipcover.FileMatcher(sources=[ROOT / "src" / "plyboard"])
slipcover.ImportManager(measurer, package).__enter__()

from_workers: list[dict[str, Any]] = []


def pytest_sessionfinish(session: pytest.Session) -> None:
    """A worker of pytest-xdist hands what it has measured to the main process."""
    if hasattr(session.config, "workeroutput"):
        session.config.workeroutput["coverage"] = json.dumps(measurer.get_coverage())


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node: Any) -> None:
    if coverage := getattr(node, "workeroutput", {}).get("coverage"):  # None after a crash.
        from_workers.append(json.loads(coverage))


def pytest_terminal_summary(terminalreporter: Any, config: pytest.Config) -> None:
    if hasattr(config, "workeroutput"):
        return
    coverage = reduce(slipcover.merge_coverage, from_workers, measurer.get_coverage())
    with MISSING_LINES.open("w", encoding="utf-8") as file:
        slipcover.print_coverage(coverage, outfile=file, skip_covered=True)
    terminalreporter.section("coverage")
    for line in summary(coverage):
        terminalreporter.write_line(line)


def summary(coverage: Mapping[str, Any]) -> list[str]:
    """The totals, and the files that have the most branches that no test takes."""
    missed = {name: len(file["missing_branches"]) for name, file in coverage["files"].items()}
    worst = sorted(filter(missed.get, missed), key=lambda name: (-missed[name], name))
    return [
        f"Branches: {share(coverage, 'branches')}. Lines: {share(coverage, 'lines')}.",
        *(f"{missed[name]:4} branches missed in {name}" for name in worst[:FILES_SHOWN]),
        f"{MISSING_LINES.name} lists every line and branch that was missed.",
    ]


def share(coverage: Mapping[str, Any], kind: str) -> str:
    covered = coverage["summary"][f"covered_{kind}"]
    total = covered + coverage["summary"][f"missing_{kind}"]
    return f"{covered / total:.1%} of {total:,}" if total else "none"
