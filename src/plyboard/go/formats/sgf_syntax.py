"""SGF's nodes and properties, from text and to text. It knows nothing of the rules."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence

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
# These describe a node and not the whole game, so even in the root they are no tags.
_OF_NODES = frozenset(
    (*SETUP, "AR", "B", "C", "CR", "DD", "LB", "LN", "MA", "SL", "SQ", "TB", "TR", "TW", "VW", "W")
)
_TWO_PARTS = ("AP", "FG", "LB")  # The first colon of such a value divides it.
_MOVES = ("B", "W")
_VALUE = r"\[((?:[^\\\]]++|\\.)*+)\]"
_VALUES = re.compile(_VALUE, re.DOTALL)
# After any space comes punctuation, a property, a character that fits neither, or the end.
_TOKEN = re.compile(
    r"[\s\ufeff]*+(?:(?P<mark>[;()])"
    rf"|(?P<name>[A-Za-z][A-Za-z0-9]*+)(?P<values>(?:\s*+{_VALUE})++)"
    r"|(?P<stray>.)|\Z)",
    re.DOTALL,
)
_ESCAPE = re.compile(r"\\(?:\n|(.))", re.DOTALL)  # An escaped line break stands for nothing.
_WRITABLE_MOVE = re.compile(r"[BW]\[[^\\\]]*\]")
_LINE_WIDTH = 79
_QUOTED_LENGTH = 20  # How much of an unreadable text its error shows.


def root_tags(text: str) -> dict[str, str]:
    """The tags of a tree, or as many as come before a fault."""
    properties: Properties = {}
    for number, token in enumerate(_TOKEN.finditer(text, pos=1)):
        is_root_semicolon = number == 0 and token["mark"] == ";"
        if token["name"]:
            _add(properties, token)
        elif not is_root_semicolon:
            break
    return {
        name: "\n".join(dict.fromkeys(values))
        for name, values in properties.items()
        if _is_tag(name, values)
    }


def parse(text: str, line: int, record: Record, root: Node) -> None:
    """Build the tree of a closed text under a root."""
    node, node_count = root, 0
    lines_counted_to = 0
    forks: list[Node] = []  # The node before each variation that is open.
    properties: Properties | None = None  # Those of the node that is being read.
    for token in _TOKEN.finditer(text, pos=1):
        mark, name = token["mark"], token["name"]
        if name and properties is not None:
            _add(properties, token)
            continue
        start = token.start(token.lastindex or 0)
        line += text.count("\n", lines_counted_to, start)
        lines_counted_to = start
        if token["stray"]:
            unreadable = text[start : start + _QUOTED_LENGTH]
            raise ParseError(f"cannot read {checks.brief(unreadable)}", line)
        if properties is not None:
            node, properties = _finish(node, properties), None
        if mark == "(":
            if len(forks) >= MAX_NESTING:
                raise ParseError(f"variations are nested over {MAX_NESTING:,} deep", line)
            forks.append(node)
        elif mark == ")":
            node = forks.pop() if forks else root
        elif mark == ";" or name:  # A property that lacks its semicolon begins a node too.
            node = node.append(None, line) if node_count or forks else root
            properties = {}
            node_count += 1
            if node_count > MAX_NODES:
                raise ParseError(f"the game is over the limit of {MAX_NODES:,} nodes", line)
            if name:
                _add(properties, token)


def dump(record: Record) -> str:
    """The text of a record, in lines that break between nodes."""
    lines = [""]
    for word in _words(record):
        if len(lines[-1]) + len(word) > _LINE_WIDTH or (word == "(" and lines[-1]):
            lines.append("")
        lines[-1] += word
    return "\n".join(filter(None, lines)) + "\n"


def _add(properties: Properties, token: re.Match[str]) -> None:
    name = token["name"]
    if not name.isupper():  # Old files spell names out, as in `AddBlack`.
        name = re.sub("[a-z]", "", name) if re.search("[A-Z]", name) else name.upper()
    escaped = _VALUES.findall(token["values"])
    values = [_ESCAPE.sub(r"\1", each) if "\\" in each else each for each in escaped]
    if name in _ONE_LINE:
        values = [each.replace("\n", " ") for each in values]
    properties.setdefault(name, []).extend(values)


def _is_tag(name: str, values: list[str]) -> bool:
    """Whether a property of the root becomes a tag.

    A tag joins its values with line breaks. So an unknown property is no tag if it has several
    values or several lines, which could not be told apart again.
    """
    if name in _OF_NODES:
        return False
    return name in _ONE_LINE or name == "GC" or (len(values) == 1 and "\n" not in values[0])


def _finish(node: Node, properties: Properties) -> Node:
    """Fill a node, and return the last one: a root's move, or a second move, gets its own."""
    node.comment = "\n".join(properties.pop("C", ()))
    colours = [name for name in properties if name in _MOVES]
    moves = [
        f"{colour}[{value.strip()}]"
        for colour in colours
        for value in dict.fromkeys(properties.pop(colour))
    ]
    if len(moves) > len(colours):
        raise ParseError(f"a node holds the moves {checks.brief(moves)}; a ; is missing", node.line)
    if node.parent is None:
        node.properties = {
            name: values for name, values in properties.items() if not _is_tag(name, values)
        }
    else:
        node.properties = properties
        node.move = moves.pop(0) if moves else None
    for move in moves:
        node = node.append(move, node.line)
    return node


def _words(record: Record) -> Iterator[str]:
    """Parentheses and nodes. A stack stands in for recursion."""
    root = record.root
    # These three tags come first. What we write is always FF[4] in UTF-8, whatever was read.
    tags = {"FF": "4", "GM": "1", "CA": "UTF-8"} | record.tags | {"FF": "4", "CA": "UTF-8"}
    if misplaced := [name for name in tags if name in _MOVES or name in root.properties]:
        raise OptionError(f"{misplaced[0]} cannot be a tag of this record")
    yield "(;"
    for name, value in tags.items():
        yield _property(name, [value] if name in ("GC", "C") else value.split("\n"))
    yield _properties_text(root, root.properties)
    stack = [")", *_sequel(root)]
    while stack:
        item = stack.pop()
        if isinstance(item, str):
            yield item
        else:
            yield _node_text(item)
            stack += _sequel(item)


def _sequel(node: Node) -> Sequence[Node | str]:
    """What is written after a node, last first: its one child, or each child in parentheses."""
    children = node.children
    if len(children) == 1:
        return children
    return [item for child in reversed(children) for item in (")", child, "(")]


def _node_text(node: Node) -> str:
    """A node with both set-up stones and a move is written as two, as the format demands."""
    properties = node.properties
    if node.move is None:
        return ";" + _properties_text(node, properties)
    if not (isinstance(node.move, str) and _WRITABLE_MOVE.fullmatch(node.move)):
        raise OptionError(f"{checks.brief(node.move)} is not a move; SGF writes one like B[pd]")
    setup = "".join(_property(name, properties[name]) for name in SETUP if name in properties)
    rest = {name: values for name, values in properties.items() if name not in SETUP}
    move_node = f";{node.move}{_properties_text(node, rest)}"
    return f";{setup}{move_node}" if setup else move_node


def _properties_text(node: Node, properties: Mapping[str, list[str]]) -> str:
    """Some properties of a node, and then its comments."""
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
