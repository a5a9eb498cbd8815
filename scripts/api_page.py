"""The API reference, made from the public names' signatures and docstrings."""

import ast
import inspect
import re
import textwrap
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from types import ModuleType
from typing import Any, Literal, get_args, get_origin

import surface

import plyboard

TEXT_WIDTH = 100
SIGNATURE_WIDTH = 80

INTRODUCTION = """\
# API reference

This page lists every public name. `scripts/generate_docs.py` writes it from the docstrings. If you
are new to plyboard, read [Playing any game](games.md) first."""

TERMS = """\
## Terms and types

A *coord* is the string `"row|col"`, counted from 0 at the top left. A *ply* is one entry of a
game's history: a move, a roll of the dice or an action. A *seat* is a player's name, such as
`"white"`.

Signatures use some types that have no entry on this page. The table explains the common ones. Each
of the others is explained with the argument that takes it, or is only returned by the library.

| Type | Meaning |
|---|---|
| `BaseBoard` | A `Board` or a `FrozenBoard` |
| `MovePly` | A `Ply` that is a move |
| `M`, `P_co`, `T` | The game's own type of move, of position and of item |
| `Seed` | A number or a string |
| `Player` | A level, an engine such as `"uci:stockfish"`, or a function from a game to a move |
| `GameSource` | A game's name or class |
| `File` | A path or an open file |
| `Sources` | A path, an open file, a record, a game, or an iterable of those |
| `Place` | A game, a node or a position |"""

# The table of contents. Every name of the module `plyboard` is in one of its rows.
NAMES_BY_JOB = {
    "Play a game": "new games load Game Ply Status Action NextCoords GameView GameEntry",
    "Handle errors": "PlyboardError IllegalMoveError ParseError CoordError OptionError EngineError",
    "Read and write game files": "read write Record Node Evaluation Arrow Mark",
    "Run engines and matches": "Engine match MatchResult MatchGame Level",
    "Analyse and review": "Analysis Candidate review Review ReviewedPly",
    "Make tables and opening books": "tabulate export position_key Book BookMove",
    "Show a playable board": "widget BoardHost LiveHost",
    "Host games on a server": "LiveGame LiveView LiveEvent",
    "Train an agent": "env",
    "Define your own game": (
        "Position register TextFormat RandomSource Effort Exhausted perft perft_divide"
    ),
    "Work with a grid": (
        "Board FrozenBoard Item Movement Direction to_coord parse_coord step_coord manhattan"
    ),
}

# The class under which each member is described, by the class that declares it and its entry.
Described = dict[tuple[type, str, str], type]


def blocks() -> Iterator[str]:
    """The page, as the blocks of Markdown that blank lines separate."""
    yield from (INTRODUCTION, *contents(), TERMS)
    described: Described = {}
    for module in surface.modules():
        yield from (f"## {module.__name__}", prose(module))
        values = {name: getattr(module, name) for name in module.__all__}
        if constants := [name for name in values if name.isupper()]:
            yield filled(f"Constants: {quoted(constants)}.")
        for name, value in values.items():
            if get_origin(value) is Literal:
                yield f"### {title(module, name)}"
                yield f"A type for annotations: one of {quoted(get_args(value))}."
            elif callable(value):
                yield from (f"### {title(module, name)}", signature(name, value), prose(value))
            if isinstance(value, type):
                yield from class_members(value, described)


def contents() -> Iterator[str]:
    listed = " ".join(NAMES_BY_JOB.values()).split()
    public = [name for name in plyboard.__all__ if not name.isupper()]
    if differing := set(listed) ^ set(public):
        raise SystemExit(f"NAMES_BY_JOB and plyboard.__all__ differ in {sorted(differing)}")
    rows = ["| To | See |", "|---|---|"]
    for job, names in NAMES_BY_JOB.items():
        links = (link(name, title(plyboard, name)) for name in names.split())
        rows.append(f"| {job} | {', '.join(links)} |")
    yield "\n".join(rows)
    others = [module.__name__ for module in surface.modules() if module is not plyboard]
    links = (link(name.removeprefix("plyboard."), name) for name in others)
    yield filled(f"Each game and toolkit has its own module: {', '.join(links)}.")


def title(module: ModuleType, name: str) -> str:
    """A heading that no other entry has, even in lower case, so that links to it are stable."""
    prefix = "" if module is plyboard else module.__name__.removeprefix("plyboard.") + "."
    kind = "class " if isinstance(getattr(module, name), type) else ""
    return f"{kind}`{prefix}{name}`"


def link(name: str, heading: str) -> str:
    """A link to a heading of this page, by the anchor that GitHub and the site make for it."""
    anchor = re.sub(r"[^\w ]", "", heading).lower().replace(" ", "-")
    return f"[`{name}`](#{anchor})"


def class_link(cls: type) -> str:
    name = cls.__name__
    home = next(each for each in surface.modules() if getattr(each, name, None) is cls)
    return link(name, title(home, name))


def class_members(cls: type, described: Described) -> Iterator[str]:
    """What a class adds to its public base. A member that classes share is described once."""
    bases = [base for base in cls.__mro__[1:] if surface.is_ours(base) and surface.is_public(base)]
    inherited = {name: each for base in bases for name, each in surface.members(base).items()}
    own = {
        name: each
        for name, each in surface.members(cls).items()
        if name not in inherited or adds_to(each, inherited[name])
    }
    if bases:
        yield f"Subclass of {class_link(bases[0])}."
    yield from attributes(cls, [name for name, each in own.items() if each is None])

    names_by_class = defaultdict(list)
    for name, member in own.items():
        if member is not None:
            declarer = next(base for base in reversed(cls.__mro__) if name in vars(base))
            key = (declarer, signature(name, member) or name, prose(member))
            names_by_class[described.setdefault(key, cls)].append(name)
    described_here = names_by_class.pop(cls, [])
    for other, names in names_by_class.items():
        yield filled(f"Described under {class_link(other)}: {quoted(names)}.")
    for name in described_here:
        yield from (f"#### `{cls.__name__}.{name}`", signature(name, own[name]), prose(own[name]))


def adds_to(member: Any, inherited: Any) -> bool:
    """Whether an override takes arguments that the base's method does not."""
    ours, theirs = surface.signature(member), surface.signature(inherited)
    return bool(ours and theirs and set(ours.parameters) - set(theirs.parameters))


def attributes(cls: type, names: list[str]) -> Iterator[str]:
    """The names of the attributes that have no docstring, then a list of those that have one."""
    docs = dict(attribute_docs(cls))
    if bare := [name for name in names if name not in docs]:
        yield filled(f"Attributes: {quoted(bare)}.")
    items = (f"- `{name}`: {text}" for name, text in docs.items() if name in names)
    yield "\n".join(filled(item, indent="  ") for item in items)


def attribute_docs(cls: type) -> Iterator[tuple[str, str]]:
    """The attributes of a class that have a docstring after them, each with its text."""
    for node, following in pairwise(ast.parse(inspect.getsource(cls)).body[0].body):
        if isinstance(node, ast.AnnAssign) and isinstance(following, ast.Expr):
            yield node.target.id, " ".join(ast.literal_eval(following.value).split())


def prose(value: Any) -> str:
    """A docstring without its examples. The one that a dataclass makes up counts as none."""
    text = (inspect.getdoc(value) or "").partition(">>>")[0]
    return "" if text.startswith(f"{getattr(value, '__name__', '')}(") else text.strip()


def signature(name: str, value: Any) -> str:
    """A call's signature or a property's type, as code. Empty if there is neither."""
    if found := surface.signature(value):
        code = call(name, found, is_class=isinstance(value, type))
    elif isinstance(value, property) and "return" in value.fget.__annotations__:
        code = f"{name}: {annotation(value.fget.__annotations__['return'])}"
    else:
        return ""
    if "\n" not in code:  # Hundreds of code blocks would make the site's page slow to load.
        return f"`{code}`"
    # The manual keeps the label `python` for examples that run.
    return f"```py\n{code}\n```"


class Verbatim(str):
    """Text that `inspect` writes without quotes."""

    __repr__ = str.__str__


def call(name: str, found: inspect.Signature, *, is_class: bool) -> str:
    """A signature on one line, or with a line for each parameter if it is long."""
    parameters = list(map(readable, found.parameters.values()))
    result = "" if is_class else f" -> {annotation(found.return_annotation)}"
    inside = str(inspect.Signature(parameters))[1:-1]
    if len(one_line := f"{name}({inside}){result}") <= SIGNATURE_WIDTH:
        return one_line
    # A comma inside a type or a default separates no parameters, so each is matched whole.
    whole = [re.escape(str(parameter)) for parameter in parameters]
    parts = re.findall(rf"({'|'.join([*whole, '/', '[*]'])})(?:, |$)", inside)
    return "\n".join([f"{name}(", *(f"    {part}," for part in parts), f"){result}"])


def readable(parameter: inspect.Parameter) -> inspect.Parameter:
    if parameter.annotation is not parameter.empty:
        parameter = parameter.replace(annotation=Verbatim(annotation(parameter.annotation)))
    if parameter.default is not parameter.empty:
        parameter = parameter.replace(default=Verbatim(surface.show(parameter.default)))
    return parameter


def annotation(value: Any) -> str:
    text = value if isinstance(value, str) else inspect.formatannotation(value)
    return re.sub(r"ForwardRef\('(.*?)'\)", r"\1", re.sub(r"\b(?:[a-z_]\w*\.)+|[~+]", "", text))


def quoted(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def filled(text: str, indent: str = "") -> str:
    return textwrap.fill(
        text, TEXT_WIDTH, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
    )
