"""The virtual environment that `check.py` makes for itself, and running commands in it."""

import ast
import os
import subprocess
import sys
import venv
from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import IO

ROOT = Path(__file__).resolve().parents[1]
HOME = ROOT / ".venv-check-{}.{}".format(*sys.version_info)
BIN = HOME / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
PROJECT = ["--editable", ".[cluster,data,examples,mcp,notebook,pictures,rl]", "--group", "dev"]

# uv reads none of pip's settings. For each, this has uv's variable and what separates its values.
UV_VARIABLES = {
    "index-url": ("UV_INDEX_URL", " "),
    "extra-index-url": ("UV_EXTRA_INDEX_URL", " "),
    "find-links": ("UV_FIND_LINKS", ","),
    "trusted-host": ("UV_INSECURE_HOST", " "),
    "constraint": ("UV_CONSTRAINT", " "),
    "cert": ("SSL_CERT_FILE", " "),
    "client-cert": ("SSL_CLIENT_CERT", " "),
    "proxy": ("ALL_PROXY", " "),
}
PIP_SECTIONS = ("global", "install", ":env:")  # A later one overrules an earlier one.


def run(
    command: Sequence[str | Path],
    output: IO[str] = sys.stdout,
    variables: Mapping[str, str] | None = None,
) -> bool:
    """Show a command and run it. A bare name is one of the environment's programs."""
    program, *arguments = command
    print("$", Path(program).name, *arguments, file=output, flush=True)
    env = os.environ | {
        "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}",
        "PYTHONDONTWRITEBYTECODE": "",
        **(variables or {}),
    }
    line = [BIN / program, *arguments]
    return subprocess.run(line, cwd=ROOT, env=env, stdout=output, stderr=output).returncode == 0


def install() -> bool:
    """Install with uv, which is several times as quick as pip, and with pip where that fails."""
    has_pip = find_spec("pip") is not None  # To borrow this one saves the time of installing it.
    if not BIN.exists():
        venv.create(HOME, with_pip=not has_pip)
    pip = [sys.executable if has_pip else PYTHON, "-m", "pip"]
    pip_install = [*pip, "--python", PYTHON, "install", "--quiet", "--no-compile"]
    settings = pip_settings(subprocess.check_output([*pip, "config", "list"], text=True))
    uv_install = ["uv", "pip", "install", "--quiet", "--python", PYTHON, *PROJECT]
    may_use_uv = "no-index" not in settings and run([*pip_install, "--only-binary=uv", "uv>=0.10"])
    if may_use_uv and run(uv_install, variables=uv_variables(settings)):
        return True
    # pip learned dependency groups in 25.1.
    return run([*pip_install, "pip>=25.1"]) and run(
        [PYTHON, "-m", "pip", "install", "--quiet", "--no-compile", *PROJECT]
    )


def pip_settings(listing: str) -> dict[str, str]:
    """The settings of `pip install`, from the output of `pip config list`."""
    listed = dict(line.split("=", 1) for line in listing.splitlines())
    return {
        key.removeprefix(f"{section}."): ast.literal_eval(value)
        for section in PIP_SECTIONS
        for key, value in listed.items()
        if key.startswith(f"{section}.")
    }


def uv_variables(settings: Mapping[str, str]) -> dict[str, str]:
    """The environment in which uv takes its packages from where pip would."""
    variables = {"UV_INDEX_STRATEGY": "unsafe-best-match"}  # The newest of any index, as for pip.
    for setting, (variable, separator) in UV_VARIABLES.items():
        if setting in settings:
            variables[variable] = separator.join(settings[setting].split())
    return variables
