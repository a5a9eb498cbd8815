"""SGF's nodes and properties, from text and to text. It knows nothing of the rules."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from plyboard.core import checks
from plyboard.errors import OptionError, ParseError
from plyboard.records import Node, Record
from plyboard.records.format import MAX_NESTING, MAX_NODES

SETUP = ("AE", "AB", "AW", "PL")

Properties = dict[str, list[str]]

# Line breaks in these mean nothing. In comments, and in what we do not know, they are kept.
_ONE_LINE = frozenset((
    "AN", "AP", "BR", "BT", "CA", "CP", "DT", "EV", "FF", "GM", "GN", "HA", "KM", "LB", "N", "ON",
    "OT", "PB", "PC", "PW", "RE", "RO", "RU", "SO", "ST", "SZ", "TM", "US", "WR", "WT",
))  # fmt: skip
# What the root says of the board and not of the game, and so is no tag.
_OF_NODES = frozenset(
    (*SETUP, "AR", "B", "C", "CR", "DD", "LB", "LN", "MA", "SL", "SQ", "TB", "TR", "TW", "VW", "W")
)
_TWO_PARTS = ("AP", "FG", "LB")
_VALUE = r"\[((?:[^\\\]]++|\\.)*+)\]"
_VALUES = re.compile(_VALUE, re.DOTALL)
_TOKEN = re.compile(
    rf"[\s\ufeff]*+(?:([;()])|([A-Za-z][A-Za-z0-9]*+)((?:\s*+{_VALUE})++)|(.)|\Z)", re.DOTALL
)
_ESCAPE = re.compile(r"\\(?:\n|(.))", re.DOTALL)
_WIDTH = 79


def root_tags(text: str) -> dict[str, str]:
    """The tags of a tree, or as many as come before a fault."""
    properties: Properties = {}
    for number, token in enumerate(_TOKEN.finditer(text, 1)):
        if token[2]:
            _add(properties, token)
        elif number or token[1] != ";":
            break
    return {
        name: "\n".join(dict.fromkeys(values))
        for name, values in properties.items()
        if _is_tag(name, values)
    }


def parse(text: str, line: int, record: Record, root: Node) -> None:
    """Build the tree of a closed text under a root."""
    node, count, counted = root, 0, 0
    forks: list[Node] = []
    properties: Properties | None = None  # Those of the node that is being read.
    for token in _TOKEN.finditer(text, 1):
        mark, start = token[1], token.start(token.lastindex or 0)
        if token[2] and properties is not None:
            _add(properties, token)
            continue
        line, counted = line + text.count("\n", counted, start), start
        if token[5]:
            raise ParseError(f"cannot read {checks.brief(text[start : start + 20])}", line)
        if properties is not None:
            node, properties = _finish(record, node, properties), None
        if mark == "(":
            if len(forks) >= MAX_NESTING:
                raise ParseError(f"variations are nested over {MAX_NESTING:,} deep", line)
            forks.append(node)
        elif mark == ")":
            node = forks.pop() if forks else root
        elif mark or token[2]:  # A semicolon, or a property that lacks one.
            node = Node(record, node, None, line) if count or forks else root
            properties = {}
            if (count := count + 1) > MAX_NODES:
                raise ParseError(f"the game is over the limit of {MAX_NODES:,} nodes", line)
            if not mark:
                _add(properties, token)


def dump(record: Record) -> str:
    """The text of a record, in lines that break between nodes."""
    lines = [""]
    for word in _words(record):
        if len(lines[-1]) + len(word) > _WIDTH or (word == "(" and lines[-1]):
            lines.append("")
        lines[-1] += word
    return "\n".join(filter(None, lines)) + "\n"


def _add(properties: Properties, token: re.Match[str]) -> None:
    name = token[2]
    if not name.isupper():  # Old files spell names out, as in `AddBlack`.
        name = re.sub("[a-z]", "", name) if re.search("[A-Z]", name) else name.upper()
    values = [
        _ESCAPE.sub(r"\1", each) if "\\" in each else each for each in _VALUES.findall(token[3])
    ]
    if name in _ONE_LINE:
        values = [each.replace("\n", " ") for each in values]
    properties.setdefault(name, []).extend(values)


def _is_tag(name: str, values: list[str]) -> bool:
    """A tag's values are joined by line breaks, so one whose own would be lost stays a property."""
    if name in _OF_NODES:
        return False
    return name in _ONE_LINE or name == "GC" or (len(values) == 1 and "\n" not in values[0])


def _finish(record: Record, node: Node, properties: Properties) -> Node:
    """Fill a node, and return the last one: a root's move, or a second move, gets its own."""
    node.comment = "\n".join(properties.pop("C", ()))
    names = [name for name in properties if name in ("B", "W")]
    moves = [
        f"{name}[{value.strip()}]"
        for name in names
        for value in dict.fromkeys(properties.pop(name))
    ]
    if len(moves) > len(names):
        raise ParseError(f"a node holds the moves {checks.brief(moves)}; a ; is missing", node.line)
    if node.parent is None:
        node.properties = {k: values for k, values in properties.items() if not _is_tag(k, values)}
    else:
        node.properties, node.move = properties, moves.pop(0) if moves else None
    for move in moves:
        node = Node(record, node, move, node.line)
    return node


def _words(record: Record) -> Iterator[str]:
    """Parentheses and nodes. A stack stands in for recursion."""
    root = record.root
    tags = {"FF": "4", "GM": "1", "CA": ""} | record.tags | {"FF": "4", "CA": "UTF-8"}
    if misplaced := [name for name in tags if name in ("B", "W") or name in root.properties]:
        raise OptionError(f"{misplaced[0]} cannot be a tag of this record")
    yield "(;"
    for name, value in tags.items():
        yield _property(name, [value] if name in ("GC", "C") else value.split("\n"))
    yield _written(root, root.properties)
    stack: list[Node | str] = [")"]
    node: Node | str = root
    while True:
        if isinstance(node, Node):
            children = node.children
            stack += (
                children
                if len(children) == 1
                else [x for child in reversed(children) for x in (")", child, "(")]
            )
        if not stack:
            return
        node = stack.pop()
        yield node if isinstance(node, str) else _node(node)


def _node(node: Node) -> str:
    """A node with both set-up stones and a move is written as two, as the format demands."""
    if node.move is None:
        return ";" + _written(node, node.properties)
    if not (isinstance(node.move, str) and re.fullmatch(r"[BW]\[[^\\\]]*\]", node.move)):
        raise OptionError(f"{checks.brief(node.move)} is not a move; SGF writes one like B[pd]")
    setup = "".join(_property(k, node.properties[k]) for k in SETUP if k in node.properties)
    rest = {name: values for name, values in node.properties.items() if name not in SETUP}
    return f"{setup and ';'}{setup};{node.move}{_written(node, rest)}"


def _written(node: Node, properties: Mapping[str, list[str]]) -> str:
    remarks = (
        checks.instance("a comment", text, str) for text in (node.comment_before, node.comment)
    )
    comment = "\n".join(filter(None, remarks))
    written = "".join(_property(name, values) for name, values in properties.items())
    return written + (_property("C", [comment]) if comment else "")


def _property(name: str, values: list[str]) -> str:
    if not (isinstance(name, str) and re.fullmatch("[A-Z][A-Z0-9]*", name)):
        raise OptionError(
            f"{checks.brief(name)} cannot name an SGF property; use capitals, as in PB"
        )
    texts = []
    for value in checks.collection(f"the values of {name}", values) or [""]:
        text = re.sub(r"[\\\]]", r"\\\g<0>", checks.instance(f"a value of {name}", value, str))
        if name in _TWO_PARTS:
            first, colon, second = text.partition(":")
            text = first + colon + second.replace(":", "\\:")
        texts.append(f"[{text}]")
    return name + "".join(texts)
