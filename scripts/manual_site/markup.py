"""Finding the links and the code blocks in Markdown."""

import posixpath
import re
from collections.abc import Callable
from urllib.parse import unquote, urlsplit

FENCE = re.compile(r"^(?P<ticks>`{3,})(?P<language>\w*)\n(?P<code>.*?)^(?P=ticks)$", re.M | re.S)
# Code is matched too, so that `Board[int](3, 3)` is never taken for a link.
CODE_OR_LINK = re.compile(rf"{FENCE.pattern}|`[^`]+`|\]\((?P<target>[^)\s]+)\)", re.M | re.S)


def link_targets(markdown: str) -> list[str]:
    return [match["target"] for match in CODE_OR_LINK.finditer(markdown) if match["target"]]


def with_targets(markdown: str, replace: Callable[[str], str]) -> str:
    """The same text, with the target of each link passed through `replace`."""
    return CODE_OR_LINK.sub(
        lambda match: f"]({replace(match['target'])})" if match["target"] else match[0], markdown
    )


def resolve(page: str, target: str) -> str | None:
    """The path from the root that a link on a page leads to, or `None` for another site."""
    url = urlsplit(target)
    if url.scheme or url.netloc:
        return None
    if not url.path:
        return page
    return posixpath.normpath(posixpath.join(posixpath.dirname(page), unquote(url.path)))


def relative(page: str, path: str) -> str:
    """The link on a page that leads to a path from the root."""
    return posixpath.relpath(f"/{path}", f"/{posixpath.dirname(page)}")


def fenced(code: str, language: str) -> str:
    """A code block, whose fence is longer than any run of backticks in the code."""
    ticks = "`" * max(3, *(len(run) + 1 for run in re.findall("`*", code)))
    return f"{ticks}{language}\n{code.rstrip()}\n{ticks}"
