#!/usr/bin/env python3
"""Run every check, in a virtual environment of its own: python3 scripts/check.py [PYTEST ARG...]"""

import os
import subprocess
import sys
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

ROOT = Path(__file__).resolve().parents[1]
HOME = ROOT / ".venv-check-{}.{}".format(*sys.version_info)
BIN = HOME / ("Scripts" if os.name == "nt" else "bin")
PIP = ["python", "-m", "pip", "install", "--quiet"]
LINTERS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
# Files are handed out in order, so the short doctests come last and no core waits for a long file.
PYTEST = ["pytest", "--quiet", "--numprocesses=auto", "--dist=loadfile", "--no-loadscope-reorder"]


def run(command: list[str], output: IO[str] = sys.stdout) -> bool:
    print("$", *command, file=output, flush=True)
    env = os.environ | {
        "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}",
        "PYTHONDONTWRITEBYTECODE": "",
    }
    line = [str(BIN / command[0]), *command[1:]]
    return subprocess.run(line, cwd=ROOT, env=env, stdout=output, stderr=output).returncode == 0


def install() -> bool:
    if not BIN.exists():
        venv.create(HOME, with_pip=True)
    extras = ".[cluster,data,examples,mcp,notebook,rl]"
    # pip learned dependency groups in 25.1.
    return run([*PIP, "pip>=25.1"]) and run(
        [*PIP, "--no-compile", "--editable", extras, "--group", "dev"]
    )


def failed_linters(output: IO[str]) -> list[str]:
    return [" ".join(command[:2]) for command in LINTERS if not run(command, output)]


def main() -> int:
    if not install():
        return 1
    # The linters run beside the tests, and their report is shown afterwards.
    with TemporaryFile("w+", encoding="utf-8") as report, ThreadPoolExecutor() as threads:
        linting = threads.submit(failed_linters, report)
        failed = [] if run([*PYTEST, *sys.argv[1:]]) else ["pytest"]
        failed += linting.result()
        report.seek(0)
        print(report.read(), end="")
    if failed:
        print("Failed:", ", ".join(failed), file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
