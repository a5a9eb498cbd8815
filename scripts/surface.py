"""The public surface of plyboard, found by looking at it. The docs and the promises use this."""

import argparse
import ast
import dataclasses
import importlib
import inspect
import re
import textwrap
from collections.abc import Iterator
from enum import Enum
from pathlib import Path
from types import ModuleType
from typing import Any

import plyboard
from plyboard.apps.cli.arguments import build_parser
from plyboard.apps.mcp.tools import Tools
from plyboard.game.catalog import BUILT_IN
from plyboard.study.tables.columns import ALLOWED

PACKAGE = Path(plyboard.__file__).parent
MODULES = (
    "plyboard",
    *(f"plyboard.{entry.name}" for entry in BUILT_IN),
    "plyboard.chess_football.upstream",
    "plyboard.drawing",
    "plyboard.testing",
)
# These are made by the library, so their constructors are private.
NOT_CONSTRUCTED = re.compile(
    r"\w+(Position|Move|Details)|Bot|Ply|Node|Record|GameEntry|Effort|Match(Game|Result)"
    r"|Analysis|Candidate|Review|ReviewedPly|BookMove"
)


def modules() -> list[ModuleType]:
    return [importlib.import_module(name) for name in MODULES]


def is_ours(cls: type) -> bool:
    return cls.__module__.startswith("plyboard")


def is_public(cls: type) -> bool:
    return any(
        getattr(module, cls.__name__, None) is cls and cls.__name__ in module.__all__
        for module in modules()
    )


def members(cls: type) -> dict[str, Any]:
    """A class's public methods, properties and attributes, but for those of a public base."""
    owners = [cls]
    for base in cls.__mro__[1:]:
        if is_ours(base) and not any(
            is_public(b) and issubclass(b, base) for b in cls.__mro__[1:] if is_ours(b)
        ):
            owners.append(base)
    found: dict[str, Any] = {}
    for owner in owners:
        for name in [*inspect.get_annotations(owner), *_assigned(owner)]:
            found.setdefault(name, None)
        for name, value in vars(owner).items():
            is_code = isinstance(
                value, property | classmethod | staticmethod
            ) or inspect.isfunction(value)
            if found.get(name) is None:
                found[name] = getattr(cls, name) if is_code else None
    # A class lists in `_unpromised` the members that only serve other parts of the library.
    hidden = getattr(cls, "_unpromised", ())
    return {name: each for name, each in found.items() if name[0] != "_" and name not in hidden}


def _assigned(cls: type) -> list[str]:
    """The attributes that `__init__` sets."""
    init = vars(cls).get("__init__")
    if not inspect.isfunction(init) or dataclasses.is_dataclass(cls):
        return []
    tree = ast.parse(textwrap.dedent(inspect.getsource(init)))
    return [
        n.attr
        for n in ast.walk(tree)
        if isinstance(n, ast.Attribute) and isinstance(n.ctx, ast.Store)
    ]


def signature(value: Any) -> inspect.Signature | None:
    """How a function or class is called, without `self`; `None` if users do not call it."""
    if isinstance(value, type):
        if NOT_CONSTRUCTED.fullmatch(value.__name__) or issubclass(value, Enum | dict | str):
            return None
        value = value.__new__ if issubclass(value, tuple) else value.__init__
    if not (inspect.isfunction(value) or inspect.ismethod(value)):
        return None
    found = inspect.signature(value)
    return found.replace(
        parameters=[p for p in found.parameters.values() if p.name not in ("self", "_cls")]
    )


def _parameters(name: str, value: Any) -> Iterator[str]:
    """A line for each parameter, so that adding an optional one changes no other line."""
    yield name
    found = signature(value)
    for place, p in enumerate(found.parameters.values() if found else ()):
        where = {p.KEYWORD_ONLY: "keyword", p.VAR_KEYWORD: "**", p.VAR_POSITIONAL: "*"}.get(
            p.kind, place
        )
        called = (
            "" if p.kind in (p.POSITIONAL_ONLY, p.VAR_KEYWORD, p.VAR_POSITIONAL) else f" {p.name}"
        )
        default = "" if p.default is p.empty else f"={show(p.default)}"
        yield f"{name}({where}{called}{default})"


def show(default: object) -> str:
    """A default as source would spell it, or `...` if it is no plain value."""
    is_plain = default is None or isinstance(default, str | int | float | tuple)
    return repr(default) if is_plain and len(repr(default)) < 40 else "..."


def lines() -> list[str]:
    """One line for each thing that a program can rely on."""
    found = []
    for module in modules():
        for name in module.__all__:
            found += _parameters(
                full := f"{module.__name__}.{name}", value := getattr(module, name)
            )
            for member, each in members(value).items() if isinstance(value, type) else ():
                found += _parameters(f"{full}.{member}", each)
    for entry in BUILT_IN:
        found += [f"variant {entry.name} {variant}" for variant in entry.variants]
        found += [f"format {entry.name} {name}" for name in entry.formats]
    found += [f"column {per} {name}" for per, names in ALLOWED.items() for name in names]
    found += _analysis_details()
    return sorted({*found, *_commands(), *_routes(), *_mcp_tools(), *_element()})


def _analysis_details() -> Iterator[str]:
    """The fields of `Analysis.details`, whose classes have no public name."""
    for game in (plyboard.new("go", size=5), plyboard.new("backgammon", seed=1)):
        for field in dataclasses.fields(game.analyse("easy", seed=1).details):
            yield f"analysis {game.name} {field.name}"


def _commands() -> Iterator[str]:
    """Each command's flags and positional arguments."""
    (commands,) = (each for each in _arguments(build_parser()) if isinstance(each.choices, dict))
    for name, parser in commands.choices.items():
        for argument in _arguments(parser):
            for flag in argument.option_strings or [argument.dest]:
                yield f"command {name} {flag}"


def _arguments(parser: argparse.ArgumentParser) -> list[argparse.Action]:
    return parser._actions  # noqa: SLF001 (argparse has no public way to list them)


def _routes() -> list[str]:
    source = (PACKAGE / "apps/web/server.py").read_text("utf-8")
    return [f"route POST {route}" for route in re.findall(r'"(/api/[\w-]+)"', source)]


def _mcp_tools() -> list[str]:
    return [f"mcp {name}" for name in vars(Tools) if not name.startswith("_")]


def _element() -> Iterator[str]:
    """What a page can use of `<ply-board>`."""
    static = PACKAGE / "apps/web/static"
    element = (static / "board.js").read_text("utf-8")
    modules = "".join(path.read_text("utf-8") for path in sorted(static.glob("*.js")))
    published = (PACKAGE / "apps/publish/static/published.js").read_text("utf-8")
    yield "element module published.js"
    searches = [
        ("member", element, r"(?m)^  (?:get |async )?(?!constructor|\w+Callback)(\w+)(?:\(| = )"),
        ("attribute", modules, r'(?:this|board)\.(?:get|has)Attribute\("(\w+)"'),
        ("attribute", published, r'board\.getAttribute\("(\w+)"'),
        ("event", modules, r'(?:#emit\(|events\.push\(\[)"([\w-]+)"'),
    ]
    for kind, source, pattern in searches:
        yield from (f"element {kind} {name}" for name in re.findall(pattern, source))
