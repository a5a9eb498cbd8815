#!/usr/bin/env python3
"""Run every check, in a virtual environment of its own: python3 scripts/check.py [PYTEST ARG...]"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
HOME = ROOT / ".venv-check-{}.{}".format(*sys.version_info)
BIN = HOME / ("Scripts" if os.name == "nt" else "bin")
PIP = ["python", "-m", "pip", "install", "--quiet"]


def run(*command: str) -> bool:
    print("$", *command, flush=True)
    env = os.environ | {
        "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}",
        "PYTHONDONTWRITEBYTECODE": "",
    }
    return subprocess.run([BIN / command[0], *command[1:]], cwd=ROOT, env=env).returncode == 0


def main() -> int:
    if not BIN.exists():
        venv.create(HOME, with_pip=True)
    extras = ".[cluster,data,examples,mcp,notebook,rl]"
    # pip learned dependency groups in 25.1.
    if not (
        run(*PIP, "pip>=25.1") and run(*PIP, "--no-compile", "--editable", extras, "--group", "dev")
    ):
        return 1
    checks = [
        ["ruff", "check"],
        ["ruff", "format", "--check"],
        ["mypy"],
        ["lint-imports"],
        ["pytest", "--quiet", "--numprocesses=auto", "--dist=loadfile", *sys.argv[1:]],
    ]
    failed = [" ".join(command[:2]) for command in checks if not run(*command)]
    if failed:
        print("Failed:", ", ".join(failed), file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
