#!/usr/bin/env python3
"""Check that a wheel and a git URL each install and run outside the checkout.

The wheel is built from an sdist of the working tree. The git URL installs the latest commit.
"""

import os
import re
import shutil
import subprocess
import sys
import venv
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
SOURCE = "src/plyboard/"
BESIDE_THE_SOURCE = ("llms.txt", "llms-full.txt")
COMMANDS = (
    ["games"],
    ["perft", "chess", "2"],
    ["analyse", "backgammon", "--level", "medium"],  # This loads the networks.
    ["docs", "chess"],
    ["schema"],
)
LOCAL_LINK = re.compile(r"\]\(([\w./-]+\.\w+)(?:#[^)]*)?\)")


def run(*command: str | Path, folder: Path) -> str:
    """The output of a command that cannot import anything from the checkout."""
    print("$", Path(command[0]).name, *command[1:], flush=True)
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    env["PYTHONUTF8"] = "1"
    return subprocess.check_output(command, cwd=folder, env=env, encoding="utf-8")


def new_environment(home: Path, *, with_pip: bool = False) -> Path:
    """Make a virtual environment, and return its Python."""
    venv.create(home, with_pip=with_pip)
    return home / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def missing_files(package: Path, tracked: list[str]) -> Iterator[str]:
    """What an installed package lacks of the repository's files and of the links in llms.txt."""
    guide = package / "llms.txt"
    linked = LOCAL_LINK.findall(guide.read_text("utf-8")) if guide.exists() else []
    wanted = [*(name.removeprefix(SOURCE) for name in tracked), *BESIDE_THE_SOURCE, *linked]
    return (name for name in dict.fromkeys(wanted) if not (package / name).is_file())


def check_install(requirement: str | Path, folder: Path, tools: Path) -> None:
    """Install with the pip of the Python `tools` into a new environment, and use the package."""
    python = new_environment(folder / "env")
    run(tools, "-m", "pip", "--python", python, "install", "--quiet", requirement, folder=folder)
    found = run(python, "-c", "import plyboard; print(plyboard.__path__[0])", folder=folder)
    tracked = run("git", "ls-files", SOURCE, folder=ROOT).splitlines()
    if missing := list(missing_files(Path(found.strip()), tracked)):
        sys.exit(f"{requirement} lacks: {', '.join(missing)}")
    run(python, shutil.copy(ROOT / "examples" / "tour.py", folder), folder=folder)
    for arguments in COMMANDS:
        run(python.with_stem("plyboard"), *arguments, folder=folder)


def main() -> None:
    with TemporaryDirectory() as name:
        scratch = Path(name)
        tools = new_environment(scratch / "tools", with_pip=True)
        run(tools, "-m", "pip", "install", "--quiet", "build", folder=scratch)
        run(tools, "-m", "build", "--outdir", scratch, ROOT, folder=scratch)
        (wheel,) = scratch.glob("*.whl")
        check_install(wheel, scratch / "wheel", tools)
        check_install(f"git+{ROOT.as_uri()}", scratch / "git", tools)
    print("The wheel and the git URL both install and run.")


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(f"{error.output}Failed: {error}")
