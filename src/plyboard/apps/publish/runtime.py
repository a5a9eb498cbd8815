"""The folder that all boards of a site share: the scripts, the library and Pyodide."""

from __future__ import annotations

import json
import re
import shutil
import zipfile
from pathlib import Path
from urllib.parse import urlsplit

from plyboard.apps.web.host import BoardHost
from plyboard.errors import OptionError

_OLDEST_PYODIDE = (0, 25)
_PACKAGE = Path(__file__).parents[2]
_SCRIPTS = Path(__file__).with_name("static")
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")
_PYODIDE_LOADERS = ("pyodide.asm.mjs", "pyodide.asm.js")  # Releases before 314 have the second.
_LIBRARY_SUFFIXES = (".py", ".json", ".toml", ".txt")
_NOT_FOR_THE_BROWSER = ("llms.txt", "llms-full.txt", "docs")


def write_runtime(folder: Path, pyodide: str | Path) -> None:
    """Write the shared files into a folder. `pyodide` is a folder to copy, or the URL of one."""
    is_url = re.match("https?://", str(pyodide), re.IGNORECASE) is not None
    address = _checked_url(str(pyodide)) if is_url else "pyodide/"
    copied = [] if is_url else _pyodide_files(Path(pyodide))
    folder.mkdir(parents=True, exist_ok=True)
    for file in copied:
        (folder / address).mkdir(exist_ok=True)
        shutil.copyfile(file, folder / address / file.name)
    for script in (*BoardHost.assets.glob("*.js"), *_SCRIPTS.glob("*.js")):
        if not script.name.startswith("widget"):
            shutil.copyfile(script, folder / script.name)
    (folder / "runtime.json").write_text(json.dumps({"pyodide": address}), "utf-8")
    _write_library(folder / "plyboard.zip")


def _write_library(path: Path) -> None:
    """The archive has no dates, so that publishing again changes it only if the library has."""
    with zipfile.ZipFile(path, "w") as archive:
        for file in sorted(_PACKAGE.rglob("*")):
            inside = file.relative_to(_PACKAGE)
            if file.suffix in _LIBRARY_SUFFIXES and inside.parts[0] not in _NOT_FOR_THE_BROWSER:
                entry = zipfile.ZipInfo(f"plyboard/{inside.as_posix()}")
                archive.writestr(entry, file.read_bytes(), zipfile.ZIP_DEFLATED)


def _checked_url(url: str) -> str:
    """The URL of Pyodide's folder, which may be given as that of its script. It is not fetched."""
    try:
        parts = urlsplit(url)
    except ValueError as error:
        raise OptionError(f"{url} is not a URL: {error}") from None
    if not parts.hostname or parts.query or parts.fragment:
        raise OptionError(f"{url} is not the URL of a folder")
    if release := re.search(r"/pyodide(?:/v|@)(\d+\.\d+)", parts.path):
        _check_release(release[1], url)
    return re.sub(r"/pyodide\.m?js$", "", url).rstrip("/") + "/"


def _pyodide_files(folder: Path) -> list[Path]:
    """The few files of a Pyodide distribution that start Python. Its packages are not needed."""
    advice = "`npm install pyodide` puts one in node_modules/pyodide"
    if not folder.is_dir():
        raise OptionError(f"{folder} is neither a folder of Pyodide nor an http(s) URL; {advice}")
    if release := _release_of(folder):
        _check_release(release, folder)
    loader = next((each for each in _PYODIDE_LOADERS if (folder / each).is_file()), None)
    files = [folder / name for name in (*_PYODIDE_FILES, loader or _PYODIDE_LOADERS[0])]
    for file in files:
        if not file.is_file():
            raise OptionError(f"{folder} is not a Pyodide, as it has no {file.name}; {advice}")
    return files


def _release_of(folder: Path) -> str | None:
    """The version that a distribution's `package.json` states, if it has that file."""
    try:
        package = json.loads((folder / "package.json").read_bytes())
        return str(package["version"]) if package["name"] == "pyodide" else None
    except (OSError, ValueError, LookupError, TypeError):
        return None


def _check_release(release: str, source: object) -> None:
    if tuple(map(int, re.findall(r"\d+", release))) < _OLDEST_PYODIDE:
        oldest = ".".join(map(str, _OLDEST_PYODIDE))
        raise OptionError(f"{source} is Pyodide {release}, and plyboard needs {oldest} or later")
