"""The site's menu, which is read from the README's tables."""

import json
import re
from collections.abc import Mapping

from manual_site.errors import BuildError

HOME_PAGE = "README.md"
# A row of a table whose first cell is a link to a page.
ROW = re.compile(r"^\| *\[(.+?)\]\((docs/[^)#]+\.md)\) *\|", re.MULTILINE)


def groups(manual: Mapping[str, str]) -> dict[str, dict[str, str]]:
    """The title of each page by its path, under "Games" and each group of the README's "Manual"."""
    sections = split_at("##", manual[HOME_PAGE])
    if missing := {"Games", "Manual"} - sections.keys():
        raise BuildError(f'{HOME_PAGE} has no section "## {min(missing)}".')
    tables = {"Games": sections["Games"], **split_at("###", sections["Manual"])}
    found = {
        group: {path: title for title, path in ROW.findall(text)} for group, text in tables.items()
    }
    listed = {path for titles in found.values() for path in titles}
    if absent := sorted(listed - manual.keys()):
        raise BuildError(f"{HOME_PAGE} lists pages that do not exist: {', '.join(absent)}")
    if unlisted := sorted(manual.keys() - listed - {HOME_PAGE}):
        raise BuildError(f"no table of {HOME_PAGE} lists these pages: {', '.join(unlisted)}")
    # The table of games has the names that programs use, so the menu takes the pages' headings.
    found["Games"] = {
        path: next(iter(split_at("#", manual[path])), path) for path in found["Games"]
    }
    return found


def split_at(marker: str, markdown: str) -> dict[str, str]:
    """The text under each heading of one level, such as `##`."""
    _, *parts = re.split(rf"^{marker} (.+)$", markdown, flags=re.MULTILINE)
    return dict(zip(parts[::2], parts[1::2], strict=True))


def as_toml(manual: Mapping[str, str]) -> str:
    """The menu as Zensical's `nav` setting."""
    entries = [f"Home = {quoted(HOME_PAGE)}"]
    for group, titles in groups(manual).items():
        items = (f"{{ {quoted(title)} = {quoted(path)} }}" for path, title in titles.items())
        entries.append(f"{quoted(group)} = [{', '.join(items)}]")
    return "".join(f"[[project.nav]]\n{entry}\n" for entry in entries)


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
