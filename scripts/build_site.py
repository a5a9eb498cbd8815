#!/usr/bin/env python3
"""Build the manual as a static site. It needs plyboard and the `site` dependency group."""

import argparse
import sys
from pathlib import Path

try:
    from manual_site.building import build
    from manual_site.errors import BuildError
    from manual_site.npm import install_pyodide

    from plyboard import PlyboardError
except ModuleNotFoundError as missing:
    sys.exit(f"{missing}. Run: pip install --upgrade pip && pip install --editable . --group site")

ROOT = Path(__file__).resolve().parents[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "out",
        nargs="?",
        type=Path,
        default=ROOT / "build" / "site",
        help="the folder to write (default: build/site)",
    )
    parser.add_argument(
        "--pyodide",
        metavar="FOLDER_OR_URL",
        help="a folder of Pyodide to copy, or a URL to load it from (default: install it with npm)",
    )
    arguments = parser.parse_args()
    try:
        pyodide = arguments.pyodide or install_pyodide(ROOT / "build" / "npm")
        build(ROOT, arguments.out, pyodide)
    except (BuildError, PlyboardError, OSError) as error:
        sys.exit(f"The build failed: {error}")
    print(f"The site is in {arguments.out}. To read it, run:")
    print(f"python -m http.server --bind 127.0.0.1 --directory {arguments.out}")


if __name__ == "__main__":
    main()
