"""Finding the files of a user's game: those that its code imports or names, and no others."""

from __future__ import annotations

import ast
import base64
import os
import sys
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

_ALWAYS_THERE = {*sys.stdlib_module_names, "plyboard"}
_FALSE_ON_IMPORT = ("__name__ == '__main__'", "TYPE_CHECKING", "typing.TYPE_CHECKING")

Content = str | dict[str, str]
"""A file's text, or `{"base64": ...}` if it is not UTF-8."""


class Sources(NamedTuple):
    """The paths are relative to the folder that holds the game's file or package."""

    entry: str | None
    files: dict[str, Content]


def sources_of(code: Path) -> Sources:
    """The files that the game of a Python file or package needs in the browser."""
    code = code.resolve()
    root = code.parent
    first = code / "__init__.py" if code.is_dir() else code
    modules, data, waiting = {first}, set[Path](), [first]
    while waiting:
        module = waiting.pop()
        tree = _code_of(module)
        imported = set(_imported_files(tree, module, root)) - modules
        modules |= imported
        waiting += imported
        data.update(_named_files(tree, module.parent))
    files = {file.relative_to(root).as_posix(): _content(file) for file in sorted(modules | data)}
    return Sources(f"./{code.name}", files)


def _code_of(module: Path) -> ast.Module:
    """A module without the blocks that an import never runs."""
    tree = ast.parse(module.read_bytes(), module)
    for statement in tree.body:
        if isinstance(statement, ast.If) and ast.unparse(statement.test) in _FALSE_ON_IMPORT:
            statement.body = []
    return tree


def _imported_files(tree: ast.AST, module: Path, root: Path) -> Iterator[Path]:
    """The modules under `root` that a module imports. Another library gets a warning."""
    for level, name in _imports(tree):
        parts = [part for part in name.split(".") if part]
        folder = module.parents[level - 1] if level else root
        if not folder.is_relative_to(root) or (not level and parts[0] in _ALWAYS_THERE):
            continue
        if not (level or (root / parts[0]).is_dir() or (root / f"{parts[0]}.py").is_file()):
            message = f"{module.name} imports {parts[0]}, which the browser will not have"
            warnings.warn(message, stacklevel=1)
        for part in parts:
            candidates = (folder / part / "__init__.py", folder / f"{part}.py")
            yield from filter(Path.is_file, candidates)
            folder /= part


def _imports(tree: ast.AST) -> Iterator[tuple[int, str]]:
    """The number of leading dots and the dotted name of all that may be an imported module."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((0, alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ((node.level, f"{node.module or ''}.{alias.name}") for alias in node.names)


def _named_files(tree: ast.AST, folder: Path) -> Iterator[Path]:
    """The data files whose paths from a module's folder the module spells out."""
    for path in filter(None, map(_spelled_path, ast.walk(tree))):
        is_hidden_or_outside = path.anchor or any(part.startswith(".") for part in path.parts)
        # `os.path.isfile` is false for a text that can be no path, where `Path.is_file` may raise.
        if not is_hidden_or_outside and os.path.isfile(folder / path):  # noqa: PTH113
            yield folder / path


def _spelled_path(node: ast.AST) -> Path | None:
    """The path of a string, or of the strings at the end of `folder / "levels" / "one.txt"`."""
    match node:
        case ast.Constant(value=str(text)):
            return Path(text)
        case ast.BinOp(left=left, op=ast.Div(), right=ast.Constant(value=str(text))):
            return (_spelled_path(left) or Path()) / text
    return None


def _content(file: Path) -> Content:
    data = file.read_bytes()
    try:
        return data.decode()
    except UnicodeDecodeError:
        return {"base64": base64.b64encode(data).decode()}
