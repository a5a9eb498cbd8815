"""Rows of text as a table, for a terminal or for a notebook. The first row has the headings."""

from collections.abc import Sequence
from html import escape

from plyboard.core.text import printable

Rows = Sequence[Sequence[str]]


def text_table(rows: Rows) -> str:
    """The rows with their columns aligned."""
    columns = [[printable(cell) for cell in column] for column in _used_columns(rows)]
    padded = [[cell.ljust(max(map(len, column))) for cell in column] for column in columns]
    return "\n".join("  ".join(row).rstrip() for row in zip(*padded, strict=True))


def html_table(rows: Rows, caption: str = "") -> str:
    """The rows as an HTML element."""
    written = [
        "".join(_cell("td" if number else "th", text) for text in row)
        for number, row in enumerate(zip(*_used_columns(rows), strict=True))
    ]
    body = "".join(f"<tr>{row}</tr>" for row in written)
    heading = _cell("caption", caption) if caption else ""
    return f"<table>{heading}{body}</table>"


def _used_columns(rows: Rows) -> list[tuple[str, ...]]:
    """The columns that have anything below their heading."""
    return [column for column in zip(*rows, strict=True) if any(column[1:])]


def _cell(tag: str, text: str) -> str:
    return f'<{tag} style="text-align:left">{escape(text)}</{tag}>'
