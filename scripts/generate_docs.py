#!/usr/bin/env python3
"""Write the docs that come from the source: api.md and limits.md."""

import ast
import importlib
import inspect
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

import surface

ROOT = Path(__file__).resolve().parents[1]
NOTE = "`scripts/generate_docs.py` writes this page from the source."


def prose(value: Any) -> str:
    """A docstring on one line, without its examples. A dataclass's made-up one counts as none."""
    text = (inspect.getdoc(value) or "").partition(">>>")[0]
    return "" if text.startswith(f"{getattr(value, '__name__', '')}(") else " ".join(text.split())


def annotation(value: Any) -> str:
    text = value if isinstance(value, str) else inspect.formatannotation(value)
    return re.sub(r"ForwardRef\('(.*?)'\)", r"\1", re.sub(r"\b(?:[a-z_]\w*\.)+|[~+]", "", text))


def call(name: str, value: Any) -> str:
    if (found := surface.signature(value)) is None:
        is_typed = isinstance(value, property) and "return" in value.fget.__annotations__
        return f"{name}: {annotation(value.fget.__annotations__['return'])}" if is_typed else name

    class Text(str):
        __repr__ = str.__str__

    def plain(p: inspect.Parameter) -> inspect.Parameter:
        return p.replace(
            annotation=p.empty if p.annotation is p.empty else Text(annotation(p.annotation)),
            default=p.empty if p.default is p.empty else Text(surface.show(p.default)),
        )

    result = found.empty if isinstance(value, type) else Text(annotation(found.return_annotation))
    parameters = list(map(plain, found.parameters.values()))
    return f"{name}{inspect.Signature(parameters, return_annotation=result)}"


def api() -> Iterator[str]:
    yield (
        "# API reference\n\nEvery public name. `BaseBoard` stands for a `Board` or a "
        "`FrozenBoard`, and `MovePly` for a `Ply` that is a move. Other types without an entry "
        f"are only handed out. {NOTE}"
    )
    described: dict[Any, str] = {}
    for module in surface.modules():
        yield f"## {module.__name__}\n\n{prose(module)}"
        values = {name: getattr(module, name) for name in module.__all__}
        if constants := [name for name, value in values.items() if name.isupper()]:
            yield f"Constants: {quoted(constants)}."
        for name, value in values.items():
            if get_origin(value) is Literal:
                yield f"### {name}\n\nFor annotations: one of {quoted(get_args(value))}."
            elif callable(value):
                yield f"### {name}\n\n`{call(name, value)}`\n\n{prose(value)}".rstrip()
            if isinstance(value, type):
                yield from class_members(value, described)


def class_members(cls: type, described: dict[Any, str]) -> Iterator[str]:
    """What a class adds to its public base. `described` tells where each was listed before."""
    bases = [base for base in cls.__mro__[1:] if surface.is_ours(base) and surface.is_public(base)]
    inherited = {name: each for base in bases for name, each in surface.members(base).items()}
    own = {
        name: each
        for name, each in surface.members(cls).items()
        if name not in inherited or adds_to(each, inherited[name])
    }
    if bases:
        yield f"It has all that `{bases[0].__name__}` has."
    explained = {name: text for name, text in attribute_docs(cls) if name in own}
    if attributes := [name for name in own if own[name] is None and name not in explained]:
        yield f"Attributes: {quoted(attributes)}."
    code = {name: getattr(each, "__func__", each) for name, each in own.items() if each}
    if shared := [name for name in code if code[name] in described]:
        yield f"As in `{described[code[shared[0]]]}`: {quoted(shared)}."
    rows = [f"- `{name}` {text}" for name, text in explained.items()]
    rows += [
        f"- `{call(name, own[name])}` {prose(own[name])}" for name in code if name not in shared
    ]
    described |= dict.fromkeys(code.values(), cls.__name__)
    if rows:
        yield "\n".join(map(str.rstrip, rows))


def attribute_docs(cls: type) -> Iterator[tuple[str, str]]:
    """The attributes of a class that have a docstring after them, each with its text."""
    for node, following in pairwise(ast.parse(inspect.getsource(cls)).body[0].body):
        if isinstance(node, ast.AnnAssign) and isinstance(following, ast.Expr):
            yield node.target.id, " ".join(ast.literal_eval(following.value).split())


def adds_to(member: Any, inherited: Any) -> bool:
    """Whether an override takes arguments that the base's method does not."""
    ours, theirs = surface.signature(member), surface.signature(inherited)
    return bool(ours and theirs and set(ours.parameters) - set(theirs.parameters))


def quoted(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def limits() -> Iterator[str]:
    yield (
        "# Limits\n\nInput past one of these limits is refused with one of our errors, unless the "
        f"table says otherwise. Each is a constant in the module named. {NOTE}"
    )
    rows = ["| Module | Constant | Value | Meaning |", "|---|---|--:|---|"]
    for path in sorted(surface.PACKAGE.rglob("*.py")):
        module = ".".join(path.relative_to(surface.PACKAGE).with_suffix("").parts)
        for node, following in pairwise([*ast.parse(path.read_text("utf-8")).body, None]):
            if isinstance(node, ast.Assign | ast.AnnAssign) and (
                name := re.match(r"MAX_\w+", ast.unparse(node))
            ):
                value = getattr(importlib.import_module(f"plyboard.{module}"), name[0])
                if not isinstance(following, ast.Expr):
                    raise SystemExit(f"{path}: {name[0]} needs a docstring")
                meaning = " ".join(ast.literal_eval(following.value).split())
                rows.append(f"| `{module}` | `{name[0]}` | {value:,} | {meaning} |")
    yield "\n".join(rows)


def generated() -> dict[str, str]:
    """The text of each generated file, by its path in the repository."""
    return {
        "docs/api.md": "\n\n".join(api()) + "\n",
        "docs/limits.md": "\n\n".join(limits()) + "\n",
    }


if __name__ == "__main__":
    for name, text in generated().items():
        (ROOT / name).write_text(text, "utf-8")
