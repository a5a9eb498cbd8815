"""The manual that ships with the package: `llms.txt`, and the pages that it links to."""

import re
from pathlib import Path

# A wheel has the manual inside the package, laid out as in the repository, so that links work.
# An editable install reads it from the checkout.
_PACKAGE = Path(__file__).parents[2]
HOME = _PACKAGE if (_PACKAGE / "llms.txt").exists() else _PACKAGE.parents[1]


def guide() -> str:
    """The text of `llms.txt`."""
    return (HOME / "llms.txt").read_text("utf-8")


def page_names() -> list[str]:
    """The name of every page, such as `chess` or `examples/reversi`, in the README's order."""
    linked = re.findall(r"\(docs/([\w/-]+)\.md\)", (HOME / "README.md").read_text("utf-8"))
    return list(dict.fromkeys(linked))


def page(name: str) -> str | None:
    """The text of the page with that name, or `None` if there is none."""
    return _read_page(name) if name in page_names() else None


def whole_manual() -> str:
    """The text of `llms-full.txt`: every page, after a comment that has its path."""
    return "\n".join(f"<!-- docs/{name}.md -->\n{_read_page(name)}" for name in page_names())


def _read_page(name: str) -> str:
    return (HOME / "docs" / f"{name}.md").read_text("utf-8")
