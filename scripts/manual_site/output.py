"""Writing the site to its folder, without harm to other files there."""

import shutil
from pathlib import Path

from manual_site.errors import BuildError

MANIFEST = ".site-files"
"""The file that lists what the last build wrote."""


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")


def deliver(site: Path, out: Path) -> None:
    """Copy a built site to `out`. Only files of an earlier build are replaced or deleted."""
    manifest = out / MANIFEST
    listed = manifest.read_text("utf-8").splitlines() if manifest.exists() else []
    present, built = files_in(out), files_in(site)
    ours = present.intersection(listed)
    if others := sorted((built & present) - ours):
        raise BuildError(f"it would replace {out / others[0]}, which no build wrote.")
    for name in ours - built:
        (out / name).unlink()
    # The list is written first, so that a build that is interrupted can be run again.
    write(manifest, "".join(f"{name}\n" for name in sorted(built)))
    shutil.copytree(site, out, dirs_exist_ok=True)


def files_in(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
