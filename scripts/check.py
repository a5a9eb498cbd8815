#!/usr/bin/env python3
"""Run every check, in a virtual environment of its own.

python3 scripts/check.py [--coverage] [PYTEST ARG...]
"""

import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from tempfile import TemporaryFile
from typing import IO

from check_environment import install, run
from check_javascript import failed_javascript_checks, install_javascript_tools

LINTERS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
# Files are handed out in order, so the short doctests come last and no core waits for a long file.
PYTEST = ["pytest", "--quiet", "--numprocesses=auto", "--dist=loadfile", "--no-loadscope-reorder"]


def pytest_command(arguments: Sequence[str]) -> list[str]:
    """Measuring coverage slows the tests by up to a third, so it is done only on request."""
    plugin = ["-p", "branch_coverage"] if "--coverage" in arguments else []
    return [*PYTEST, *plugin, *(each for each in arguments if each != "--coverage")]


def failed_linters(output: IO[str]) -> list[str]:
    failed = [" ".join(command[:2]) for command in LINTERS if not run(command, output)]
    return failed + failed_javascript_checks(output)


def main() -> int:
    if not install():
        return 1
    install_javascript_tools(sys.stdout)  # The tests need Pyodide. The linters report a failure.
    # The linters run beside the tests, and their report is shown afterwards.
    with TemporaryFile("w+", encoding="utf-8") as report, ThreadPoolExecutor() as threads:
        linting = threads.submit(failed_linters, report)
        failed = [] if run(pytest_command(sys.argv[1:])) else ["pytest"]
        failed += linting.result()
        report.seek(0)
        print(report.read(), end="")
    if failed:
        print("Failed:", ", ".join(failed), file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
