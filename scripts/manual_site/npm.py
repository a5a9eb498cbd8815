"""Getting Pyodide from npm."""

import json
import shutil
import subprocess
from pathlib import Path

from manual_site.errors import BuildError

SCRIPTS = Path(__file__).parents[1]


def install_pyodide(folder: Path) -> Path:
    """Install the release that the tests use under a folder, and return where its files are."""
    if not (npm := shutil.which("npm")):
        raise BuildError("npm is not installed. Install Node.js, or pass --pyodide.")
    package = json.loads((SCRIPTS / "javascript" / "package.json").read_text("utf-8"))
    wanted = f"pyodide@{package['devDependencies']['pyodide']}"
    quietly = ["--no-audit", "--no-fund", "--no-update-notifier", "--loglevel=error"]
    command = [npm, "install", "--prefix", str(folder), "--ignore-scripts", *quietly, wanted]
    if subprocess.run(command).returncode:
        raise BuildError(f"npm could not install {wanted}. Pass --pyodide to use a copy.")
    return folder / "node_modules" / "pyodide"
