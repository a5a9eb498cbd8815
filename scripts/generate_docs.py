#!/usr/bin/env python3
"""Write the docs that come from the source: api.md and limits.md."""

import ast
import importlib
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path

import api_page
import surface

ROOT = Path(__file__).resolve().parents[1]

LIMITS_INTRODUCTION = """\
# Limits

plyboard limits the size of its input, which bounds the time and memory that the input can cost.
Input over a limit raises a `PlyboardError`, unless the limit's row says otherwise.

The last column names the constant that holds each limit, inside the package `plyboard`.
`scripts/generate_docs.py` writes this page from those constants."""

# The sections of limits.md. A limit goes under the longest of these packages that holds it.
PACKAGES_BY_SECTION = {
    "Every game": ("core", "rules", "game", "search"),
    "Game files, tables and books": ("records", "study"),
    "Pictures": ("drawing",),
    "Live games": ("live",),
    "The browser": ("apps.web", "apps.publish"),
    "Matches, workers and MCP": ("apps",),
    "Chess": ("chess",),
    "Checkers": ("checkers",),
    "Go": ("go",),
    "Backgammon": ("backgammon",),
    "Fairy chess": ("fairy_chess",),
    "Four-player chess": ("four_player_chess",),
    "Chess-football": ("chess_football",),
    "Match-3": ("match3",),
}


def limits() -> Iterator[str]:
    rows: dict[str, list[str]] = {section: [] for section in PACKAGES_BY_SECTION}
    for path in sorted(surface.PACKAGE.rglob("*.py")):
        module = ".".join(path.relative_to(surface.PACKAGE).with_suffix("").parts)
        for name, meaning in limits_in(path):
            value = getattr(importlib.import_module(f"plyboard.{module}"), name)
            rows[section_of(module)].append(f"| {meaning} | {value:,} | `{module}.{name}` |")
    yield LIMITS_INTRODUCTION
    for section, own_rows in rows.items():
        yield f"## {section}"
        yield "\n".join(["| Limit | Value | Constant |", "|---|--:|---|", *own_rows])


def limits_in(path: Path) -> Iterator[tuple[str, str]]:
    """The name of each `MAX_` constant in a module, with its docstring on one line."""
    for node, following in pairwise([*ast.parse(path.read_text("utf-8")).body, None]):
        if isinstance(node, ast.Assign | ast.AnnAssign) and (
            name := re.match(r"MAX_\w+", ast.unparse(node))
        ):
            if not isinstance(following, ast.Expr):
                raise SystemExit(f"{path}: {name[0]} needs a docstring")
            yield name[0], " ".join(ast.literal_eval(following.value).split())


def section_of(module: str) -> str:
    sections = {
        package: section
        for section, packages in PACKAGES_BY_SECTION.items()
        for package in packages
        if module.startswith(f"{package}.")
    }
    if not sections:
        raise SystemExit(f"{module} has a limit, so it needs a place in PACKAGES_BY_SECTION")
    return sections[max(sections, key=len)]


def page(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"


def generated() -> dict[str, str]:
    """The text of each generated file, by its path in the repository."""
    return {"docs/api.md": page(api_page.blocks()), "docs/limits.md": page(limits())}


if __name__ == "__main__":
    for name, text in generated().items():
        (ROOT / name).write_text(text, "utf-8")
