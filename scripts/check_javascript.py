"""Biome and TypeScript, from npm, on the board's JavaScript and on the examples'."""

import os
import shutil
from typing import IO

from check_environment import HOME, ROOT, run

SETTINGS = ROOT / "scripts" / "javascript"
TOOLS = HOME / "javascript"
FOLDERS = ["src", "examples", "scripts/manual_site"]
CHECKS = {
    "biome": ["ci", "--error-on-warnings", "--colors=off", f"--config-path={SETTINGS}", *FOLDERS],
    "tsc": ["--project", str(SETTINGS)],
}


def install_javascript_tools(output: IO[str]) -> bool:
    """Install the checkers, and the Pyodide that the tests use. Returns whether that has worked."""
    npm = shutil.which("npm")
    if not npm:
        return False
    TOOLS.mkdir(parents=True, exist_ok=True)
    shutil.copy(SETTINGS / "package.json", TOOLS)
    quietly = ["--no-audit", "--no-fund", "--no-update-notifier", "--loglevel=error"]
    return run([npm, "install", "--prefix", TOOLS, "--no-package-lock", *quietly], output)


def failed_javascript_checks(output: IO[str]) -> list[str]:
    """The names of what has failed. Without Node.js they are skipped, or under CI they fail."""
    if not shutil.which("npm") or not shutil.which("node"):
        is_required = bool(os.environ.get("CI"))
        verdict = "Cannot run" if is_required else "Skipped"
        print(f"{verdict} Biome and tsc: Node.js with npm is not installed.", file=output)
        return list(CHECKS) if is_required else []
    if not install_javascript_tools(output):
        return ["npm install"]
    programs = TOOLS / "node_modules" / ".bin"
    suffix = ".cmd" if os.name == "nt" else ""
    return [
        name
        for name, arguments in CHECKS.items()
        if not run([programs / f"{name}{suffix}", *arguments], output)
    ]
