"""Checking every link of the built site. Links to other sites are not followed."""

from functools import cache
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

from manual_site import markup


class Page(HTMLParser):
    """The links and the anchors of an HTML file."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.targets: list[str] = []
        self.anchors: set[str] = set()
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            if value and name in ("href", "src"):
                self.targets.append(value)
            elif value and name == "id":
                self.anchors.add(value)


def broken_links(site: Path) -> list[str]:
    """A line for each link, picture or anchor that leads nowhere, in the HTML and in `llms.txt`."""
    files = {path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()}
    read = cache(lambda name: Page(site / name))

    def fault(page: str, target: str) -> str | None:
        if (path := markup.resolve(page, target)) is None:
            return None
        if (index := "index.html" if path == "." else f"{path}/index.html") in files:
            path = index
        if path not in files:
            return "there is no such file"
        anchor, html = unquote(urlsplit(target).fragment), html_of(path)
        if anchor and html.endswith(".html") and anchor not in read(html).anchors:
            return "there is no such anchor"
        return None

    targets = {name: read(name).targets for name in sorted(files) if name.endswith(".html")}
    targets["llms.txt"] = markup.link_targets((site / "llms.txt").read_text("utf-8"))
    return [
        f"{page}: {target}: {reason}"
        for page in targets
        for target in dict.fromkeys(targets[page])
        if (reason := fault(page, target))
    ]


def html_of(path: str) -> str:
    """The page that is built from a Markdown file. Any other path is returned as it is."""
    if path == "README.md":
        return "index.html"
    return f"{path.removesuffix('.md')}.html" if path.endswith(".md") else path
