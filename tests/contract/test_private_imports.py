"""No module imports another's private names. Ruff checks this only between packages."""

import ast
from pathlib import Path

import plyboard


def private_imports(source):
    nodes = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.ImportFrom))
    names = (alias.name for node in nodes for alias in node.names)
    return [name for name in names if name.startswith("_") and not name.endswith("__")]


def test_a_private_import_is_found_inside_a_function_too():
    assert private_imports("def f():\n    from a import _b, __version__, c as _c") == ["_b"]


def test_the_source_has_none():
    paths = Path(plyboard.__file__).parent.rglob("*.py")
    found = {path: private_imports(path.read_text("utf-8")) for path in paths}
    assert found
    assert not {path: names for path, names in found.items() if names}
