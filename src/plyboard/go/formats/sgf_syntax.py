"""SGF's nodes and properties, read from text. It knows nothing of the rules."""

from __future__ import annotations

import re

from plyboard.core import checks
from plyboard.errors import ParseError
from plyboard.records import Node, Record
from plyboard.records.format import MAX_NESTING, MAX_NODES

MOVES = ("B", "W")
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
_SPACE = r"[\s\ufeff\u200b]*+"
_VALUE = r"\[((?:[^\\\]]++|\\.)*+)\]"
_VALUES = re.compile(_VALUE, re.DOTALL)
# After any space comes punctuation, a property, a character that fits neither, or the end.
_TOKEN = re.compile(
    rf"{_SPACE}(?:(?P<mark>[;()])"
    rf"|(?P<name>[A-Za-z][A-Za-z0-9]*+)(?P<values>(?:{_SPACE}{_VALUE})++)"
    r"|(?P<stray>.)|\Z)",
    re.DOTALL,
)
_ESCAPE = re.compile(r"\\(?:\n|(.))", re.DOTALL)  # An escaped line break stands for nothing.
# The name in a value of AP, if a backslash stands before its first colon.
ESCAPED_NAME = re.compile(r"(?=[^:]*\\:)(?:[^\\:]|\\.)*+", re.DOTALL)
# A value that lacks its closing bracket takes that of the next property, and so ends like this.
_SWALLOWED_PROPERTY = re.compile(r"(?<![A-Za-z])[A-Z]{1,2}\[[^\[\]]*+\Z")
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
    follows_variation = False
    for token in _TOKEN.finditer(text, pos=1):
        mark, name = token["mark"], token["name"]
        if name and properties is not None:
            _add(properties, token, node)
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
            if follows_variation:
                record.warn("a node follows a variation with no (, and is read as another", line)
            if name:
                _add(properties, token, node)
        follows_variation = mark == ")"


def _add(properties: Properties, token: re.Match[str], node: Node | None = None) -> None:
    """Add a property's values. If they are those of a node, warn of one that was left open."""
    name = token["name"]
    if not name.isupper():  # Old files spell names out, as in `AddBlack`.
        name = re.sub("[a-z]", "", name) if re.search("[A-Z]", name) else name.upper()
    escaped = _VALUES.findall(token["values"])
    values = [_ESCAPE.sub(r"\1", each) if "\\" in each else each for each in escaped]
    if name == "AP":
        values = [_application(each) for each in escaped]
    if node and token["values"].count("[") > len(escaped):
        _warn_if_left_open(node, name, escaped)
    if name in _ONE_LINE:
        values = [each.replace("\n", " ") for each in values]
    properties.setdefault(name, []).extend(values)


def _application(escaped: str) -> str:
    """A value of `AP`. A name with a colon keeps its escapes, or the version would take its end."""
    name = found[0] if (found := ESCAPED_NAME.match(escaped)) else ""
    return name.replace("\\\n", "") + _ESCAPE.sub(r"\1", escaped[len(name) :])


def _warn_if_left_open(node: Node, name: str, escaped: list[str]) -> None:
    for value in escaped:
        if found := _SWALLOWED_PROPERTY.search(value):
            swallowed = checks.brief(found[0] + "]")
            message = f"{swallowed} is read as part of the value of {name}, which may lack its ]"
            node.record.warn(message, node.line)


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
    colours = [name for name in properties if name in MOVES]
    moves = [
        f"{colour}[{value.strip()}]"
        for colour in colours
        for value in dict.fromkeys(properties.pop(colour))
    ]
    if len(moves) > len(colours):
        raise ParseError(f"a node holds the moves {checks.brief(moves)}; a ; is missing", node.line)
    if len(moves) > 1:
        message = f"a node holds both {checks.brief(moves)}, which are played in that order"
        node.record.warn(message, node.line)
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
