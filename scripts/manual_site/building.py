"""The steps of the build, in order."""

import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from manual_site import arcade, boards, links, navigation, output, pages, puzzles, sources
from manual_site.errors import BuildError
from plyboard import BoardHost
from plyboard.apps.publish import write_runtime
from plyboard.apps.publish.output import draft_of
from plyboard.apps.shared.manual import whole_manual

HERE = Path(__file__).parent
# Each of these modules has `rewrite(page_name, markdown, root)` and `install(site_folder)`.
PLAYABLE_PARTS = (boards, arcade, puzzles)


def build(repository: Path, out: Path, pyodide: str | Path) -> None:
    """Write the site to `out`, and check its links. Only files of an earlier build are replaced."""
    with draft_of(out) as site:
        write_runtime(site / "plyboard", pyodide)
        write_manual(repository, site)
        for part in PLAYABLE_PARTS:
            part.install(site)
        broken = links.broken_links(site)
    if broken:
        raise BuildError("\n".join(["these links are broken.", *broken]))


def write_manual(repository: Path, site: Path) -> None:
    """Write the manual's pages, and the pages of the files that they link to."""
    manual = pages.read_manual(repository)
    menu = navigation.as_toml(manual)
    guide = {"llms.txt": (repository / "llms.txt").read_text("utf-8")}
    linked = sources.linked_from(manual | guide, repository)
    source_pages = sources.page_names(linked, repository)
    texts = {name: with_games(name, text) for name, text in manual.items()}
    texts |= {name: sources.page(path, name, repository) for path, name in source_pages.items()}
    render({name: pages.for_site(name, texts[name], source_pages) for name in texts}, menu, site)
    copy_originals(repository, [*manual, *guide, *linked], site)


def with_games(name: str, markdown: str) -> str:
    """A page, with what can be played on it. `name` is its path in the repository."""
    page_name, root = name.removeprefix("docs/"), "../" * name.count("/") or "./"
    for part in PLAYABLE_PARTS:
        markdown = part.rewrite(page_name, markdown, root)
    return markdown


def render(texts: Mapping[str, str], menu: str, site: Path) -> None:
    """Have Zensical turn Markdown into HTML. It empties its output folder, so it gets its own."""
    with TemporaryDirectory() as temporary:
        project = Path(temporary)
        settings = (HERE / "zensical.toml").read_text("utf-8")
        output.write(project / "zensical.toml", f"{settings}\n{menu}")
        for name, text in texts.items():
            output.write(project / "pages" / name, text)
        shutil.copytree(HERE / "assets", project / "pages" / "assets")
        shutil.copy(BoardHost.assets / "icon.svg", project / "pages" / "assets")
        command = [sys.executable, "-m", "zensical", "build", "--strict"]
        result = subprocess.run(command, cwd=project, capture_output=True, encoding="utf-8")
        if result.returncode:
            raise BuildError(f"Zensical failed.\n{result.stdout}{result.stderr}")
        # These two would need the site's own address, which the build does not know.
        unwanted = shutil.ignore_patterns("404.html", "sitemap.xml*")
        shutil.copytree(project / "site", site, ignore=unwanted, dirs_exist_ok=True)


def copy_originals(repository: Path, names: list[str], site: Path) -> None:
    """Publish the Markdown, the pictures and the linked files, for agents and for downloads."""
    shutil.copytree(repository / "docs" / "images", site / "docs" / "images")
    for name in names:
        if (repository / name).is_file():
            copy = site / sources.download_path(name)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(repository / name, copy)
    output.write(site / "llms-full.txt", whole_manual())
