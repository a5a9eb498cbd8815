"""The steps of the build, in order."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import plyboard
from manual_site import arcade, links, navigation, output, pages, puzzles, sources
from manual_site.errors import BuildError
from plyboard.apps.shared.manual import whole_manual

HERE = Path(__file__).parent
# Each of these modules has `rewrite(page_name, markdown, root)` and `install(site_folder)`.
PLAYABLE_PARTS = (arcade, puzzles)


def build(repository: Path, out: Path, pyodide: str | None) -> None:
    """Build the site in a temporary folder, copy it to `out`, and check its links."""
    with TemporaryDirectory() as temporary:
        project = Path(temporary)
        site = project / "site"
        manual = pages.read_manual(repository)
        menu = navigation.as_toml(manual)
        linked = sources.linked_from(manual, repository)
        source_pages = sources.page_names(linked, repository)
        texts = {name: with_games(name, text) for name, text in manual.items()}
        texts |= {name: sources.page(path, name, repository) for path, name in source_pages.items()}
        for name, text in texts.items():
            output.write(project / "pages" / name, pages.for_site(name, text, source_pages))
        run_zensical(project, menu)
        copy_originals(repository, [*manual, *linked], site)
        install_games(repository, site, pyodide)
        output.deliver(site, out)
        if broken := links.broken_links(site):
            raise BuildError("\n".join(["these links are broken.", *broken]))


def with_games(name: str, markdown: str) -> str:
    """A page, with what can be played on it. `name` is its path in the repository."""
    page_name, root = name.removeprefix("docs/"), "../" * name.count("/") or "./"
    for part in PLAYABLE_PARTS:
        markdown = part.rewrite(page_name, markdown, root)
    return markdown


def install_games(repository: Path, site: Path, pyodide: str | None) -> None:
    for part in PLAYABLE_PARTS:
        part.install(site)


def run_zensical(project: Path, menu: str) -> None:
    """Turn the Markdown in the folder `pages` of a project into HTML in its folder `site`."""
    settings = (HERE / "zensical.toml").read_text("utf-8")
    output.write(project / "zensical.toml", f"{settings}\n{menu}")
    shutil.copytree(HERE / "assets", project / "pages" / "assets")
    shutil.copy(plyboard.BoardHost.assets / "icon.svg", project / "pages" / "assets")
    command = [sys.executable, "-m", "zensical", "build", "--strict"]
    result = subprocess.run(command, cwd=project, capture_output=True, encoding="utf-8")
    if result.returncode:
        raise BuildError(f"Zensical failed.\n{result.stdout}{result.stderr}")
    # Both of these need the site's own address, which the build does not know.
    for name in ("404.html", "sitemap.xml", "sitemap.xml.gz"):
        (project / "site" / name).unlink(missing_ok=True)


def copy_originals(repository: Path, names: list[str], site: Path) -> None:
    """Publish the Markdown, the pictures and the linked files, for agents and for downloads."""
    shutil.copytree(repository / "docs" / "images", site / "docs" / "images")
    for name in [*names, "llms.txt"]:
        if (repository / name).is_file():
            copy = site / sources.download_path(name)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(repository / name, copy)
    output.write(site / "llms-full.txt", whole_manual())
