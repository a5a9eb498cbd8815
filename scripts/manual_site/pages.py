"""The manual's pages, and what differs between their Markdown in a clone and on the site."""

import re
from collections.abc import Mapping
from pathlib import Path

from manual_site import markup
from manual_site.navigation import HOME_PAGE

FENCE_OR_ROW = re.compile(rf"{markup.FENCE.pattern}|(?P<row>^\|[^\n]*)", re.M | re.S)


def read_manual(repository: Path) -> dict[str, str]:
    """The text of each page, by its path in the repository."""
    paths = [repository / HOME_PAGE, *sorted((repository / "docs").rglob("*.md"))]
    return {path.relative_to(repository).as_posix(): path.read_text("utf-8") for path in paths}


def for_site(name: str, markdown: str, source_pages: Mapping[str, str]) -> str:
    """A page whose doctests are Python sessions, and whose links to files lead to their pages."""

    def to_source_page(target: str) -> str:
        path = markup.resolve(name, target)
        return markup.relative(name, source_pages[path]) if path in source_pages else target

    markdown = markup.with_targets(with_plain_pipes(markdown), to_source_page)
    return markup.FENCE.sub(as_session, markdown)


def with_plain_pipes(markdown: str) -> str:
    """GitHub needs a backslash before a `|` in code in a table. Python-Markdown would show it."""

    def unescaped(code: re.Match[str]) -> str:
        return code[0].replace(r"\|", "|")

    def mended(found: re.Match[str]) -> str:
        return re.sub("`[^`]+`", unescaped, found["row"]) if found["row"] else found[0]

    return FENCE_OR_ROW.sub(mended, markdown)


def as_session(block: re.Match[str]) -> str:
    if block["language"] != "python" or not block["code"].startswith(">>>"):
        return block[0]
    return markup.fenced(block["code"].replace("<BLANKLINE>", ""), "pycon")
