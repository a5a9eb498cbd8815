"""The HTML of a published folder: a page for one board, and a page that lists several."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from pathlib import Path
from string import Template
from typing import NamedTuple
from urllib.parse import quote

from plyboard.apps.web.host import BoardHost

_TEMPLATE = Path(__file__).with_name("page.html")

Pictures = Mapping[str, str]
"""An SVG for each theme."""


class Title(NamedTuple):
    """A page's title, as plain text and as HTML."""

    text: str
    markup: str


def write_board_page(
    path: Path, title: Title, board_file: str, pictures: Pictures, *, has_list: bool = False
) -> None:
    """The picture stands in for the board until the element has loaded."""
    back = '<a href="./" data-word="allGames">All games</a>' if has_list else ""
    body = (
        f"<header><h1>{title.markup}</h1>{back}</header>\n"
        f'<ply-board src="{quote(board_file)}" autofocus>{_picture(pictures)}</ply-board>'
    )
    _write(path, title.text, body)


def write_list_page(path: Path, games: Mapping[str, Pictures]) -> None:
    """A game's page is `NAME.html`."""
    links = "\n".join(
        f'<a href="{quote(name)}.html">{_picture(pictures)}{title_of_terms([name]).markup}</a>'
        for name, pictures in games.items()
    )
    header = '<header><h1 data-word="allGames">All games</h1></header>'
    _write(path, "All games", f"{header}\n<nav>{links}</nav>")


def title_of_terms(terms: Sequence[str]) -> Title:
    """The names of a game and its variant, which the page's script translates."""
    words = {term: re.sub("[-_]", " ", term).capitalize() for term in terms}
    spans = (f'<span data-term="{escape(term)}">{escape(words[term])}</span>' for term in words)
    return Title(" · ".join(words.values()), " · ".join(spans))


def title_of_players(names: Iterable[str]) -> Title:
    """The players of a record."""
    text = " – ".join(names)
    return Title(text, escape(text))


def _picture(pictures: Pictures) -> str:
    dark = f'<source media="(prefers-color-scheme: dark)" srcset="{_as_url(pictures["dark"])}">'
    return f'<picture>{dark}<img alt="" src="{_as_url(pictures["light"])}"></picture>'


def _write(path: Path, title: str, body: str) -> None:
    icon = _as_url((BoardHost.assets / "icon.svg").read_text("utf-8"))
    page = Template(_TEMPLATE.read_text("utf-8"))
    path.write_text(page.substitute(title=escape(title), icon=icon, body=body), "utf-8")


def _as_url(svg: str) -> str:
    return "data:image/svg+xml," + quote(svg, safe="/:=")
