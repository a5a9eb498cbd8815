#!/usr/bin/env python3
"""Check that a wheel, built from the sdist, and a git URL install and run outside the checkout."""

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


def new_repository(home: Path) -> Path:
    """Make a repository whose one commit has the files that git tracks here.

    The checkout itself may be a shallow clone. When pip installs from the file URL of one, git 2.39
    starts one fetch inside another without end.
    """
    for name in tracked_files("."):
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, home / name)
    author = ["-c", "user.name=plyboard", "-c", "user.email="]
    run("git", "init", "--quiet", folder=home)
    run("git", "add", "--force", ".", folder=home)
    run("git", *author, "commit", "--quiet", "--no-gpg-sign", "--message=Copy", folder=home)
    return home


def tracked_files(prefix: str) -> list[str]:
    return run("git", "ls-files", "-z", prefix, folder=ROOT).split("\0")[:-1]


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
    if missing := list(missing_files(Path(found.strip()), tracked_files(SOURCE))):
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
        repository = new_repository(scratch / "repository")
        check_install(f"git+{repository.as_uri()}", scratch / "git", tools)
    print("The wheel and the git URL both install and run.")


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(f"{error.output}Failed: {error}")
