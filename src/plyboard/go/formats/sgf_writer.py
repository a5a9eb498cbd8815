"""A record as SGF text. What a reader could not take back is refused."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from plyboard.core import checks
from plyboard.errors import CoordError, OptionError, ParseError
from plyboard.go.engine.layout import Layout, layout_of
from plyboard.go.formats import sgf_info, sgf_marks, sgf_points
from plyboard.go.formats.sgf_numbers import write_number
from plyboard.go.formats.sgf_result import read_result
from plyboard.go.formats.sgf_syntax import ESCAPED_NAME, MOVES, SETUP, Properties
from plyboard.go.notation.moves import read_sgf_move, sgf_colour
from plyboard.records import Node, Record
from plyboard.records.format import MAX_NESTING, MAX_NODES, MAX_RECORD_SIZE

TAGS_AS_READ = "tags_as_read"
"""The entry of a record's options that holds the file's own tags, which may always go back."""

_TWO_PARTS = ("AP", "FG", "LB")  # The first colon of such a value divides it.
_POINT_LISTS = ("AB", "AW", "AE", *sgf_marks.NAMES)
_MOVE = re.compile(r"[BW]\[[^\\\]]*\]")
_NAME = re.compile("[A-Z][A-Z0-9]*")  # Before FF[4] a name could have digits, and none may be lost.
_STANDARD_NUMBER = re.compile(r"[-+]?[0-9]+(\.[0-9]+)?")
# A bracket that is left open is escaped too, or the value would seem to run on into other nodes.
_TO_ESCAPE = re.compile(r"[\\\]]|\[(?=[^\[\]]*+\Z)")
_LINE_WIDTH = 79


def dump(record: Record) -> str:
    """The text of a record, in lines that break between nodes."""
    lines = [""]
    for word in _words(record):
        if len(lines[-1]) + len(word) > _LINE_WIDTH or (word == "(" and lines[-1]):
            lines.append("")
        lines[-1] += word
    text = "\n".join(filter(None, lines)) + "\n"
    if len(text.encode(errors="replace")) > MAX_RECORD_SIZE:
        raise OptionError(f"the game is over the limit of {MAX_RECORD_SIZE:,} bytes")
    _check_points(record)
    return text


def _words(record: Record) -> Iterator[str]:
    """Parentheses and nodes. A stack stands in for recursion."""
    root, tags = record.root, _tags(record)
    if root.move is not None:
        raise OptionError(f"the root cannot hold the move {checks.brief(root.move)}")
    comment = [tags.pop("C")] if "C" in tags else []
    yield "(;"
    for name, value in tags.items():
        yield _property(name, [value] if name == "GC" else value.split("\n"))
    yield _properties_text(root, ({"C": comment} if comment else {}) | _properties(root))
    depth, node_count = 0, 1
    stack = [")", *_sequel(root)]
    while stack:
        item = stack.pop()
        if isinstance(item, str):
            depth += 1 if item == "(" else -1
            yield item
        else:
            texts = _node_texts(item)
            node_count += len(texts)
            yield from texts
            stack += _sequel(item)
        if depth > MAX_NESTING:
            raise OptionError(f"variations are nested over {MAX_NESTING:,} deep")
        if node_count > MAX_NODES:
            raise OptionError(f"the game is over the limit of {MAX_NODES:,} nodes")


def _tags(record: Record) -> dict[str, str]:
    """The tags to write, in SGF's own spelling."""
    as_read = record.options.get(TAGS_AS_READ, {})
    # These three tags come first. What we write is always FF[4] in UTF-8, whatever was read.
    tags = {"FF": "4", "GM": "1", "CA": "UTF-8"} | record.tags | {"FF": "4", "CA": "UTF-8"}
    for name, value in tags.items():
        if name in MOVES or name in record.root.properties:
            raise OptionError(f"{name} cannot be a tag of this record")
        try:
            tags[name] = _respelled(name, value) if value.strip() else value
        except ParseError as error:
            if value != as_read.get(name):
                raise OptionError(error.message) from None
    return tags


def _respelled(name: str, value: str) -> str:
    """A tag's value as other programs read it. One whose meaning is a guess stays as it is."""
    if name == "GM":
        if not sgf_info.is_go(value):
            raise ParseError(f"GM is {checks.brief(value)}, which is another game than Go")
        return "1"
    if name == "SZ":
        return str(sgf_info.read_size(value))
    if name == "HA":
        if not (handicap := sgf_info.read_handicap(value)):
            raise ParseError(f"HA is {checks.brief(value)}, which is no number of stones")
        return write_number(handicap.value) if handicap.is_alone else value
    if name == "KM":
        if not (komi := sgf_info.read_komi(value)):
            raise ParseError(f"KM is {checks.brief(value)}, which cannot be read as komi")
        is_kept = komi.is_guess or _STANDARD_NUMBER.fullmatch(value)
        return value if is_kept else write_number(komi.points)
    if name == "RE" and "\n" not in value and (result := read_result(value)):
        return result.spelling
    return value


def _sequel(node: Node) -> Sequence[Node | str]:
    """What is written after a node, last first: its one child, or each child in parentheses."""
    children = node.children
    if len(children) == 1:
        return children
    return [item for child in reversed(children) for item in (")", child, "(")]


def _properties(node: Node) -> Properties:
    """A checked copy of a node's properties, with `PL` in SGF's own spelling."""
    if not node.properties:
        return {}
    properties = {}
    for name, values in checks.mapping("properties", node.properties).items():
        if name in MOVES:
            raise OptionError(f"{name} cannot be a property; a move is a node's `move`")
        listed = checks.collection(f"the values of {name}", values)
        properties[name] = [checks.instance(f"a value of {name}", each, str) for each in listed]
    if turn := sgf_points.read_turn(properties):
        properties["PL"] = [sgf_colour(turn)]
    return properties


def _node_texts(node: Node) -> list[str]:
    """A set-up and a move in one node are written as separate nodes, as the format demands."""
    properties = _properties(node)
    if node.move is None:
        return [";" + _properties_text(node, properties)]
    if not (isinstance(node.move, str) and _MOVE.fullmatch(node.move)):
        raise OptionError(f"{checks.brief(node.move)} is not a move; SGF writes one like B[pd]")
    if sgf_points.read_turn(properties) not in (None, sgf_points.player_of(node.move)):
        del properties["PL"]  # It names who moves next, which the move itself says.
    setup = "".join(_property(name, properties[name]) for name in SETUP if name in properties)
    rest = {name: values for name, values in properties.items() if name not in SETUP}
    move_node = f";{node.move}{_properties_text(node, rest)}"
    return [f";{setup}", move_node] if setup else [move_node]


def _properties_text(node: Node, properties: Mapping[str, list[str]]) -> str:
    """Some properties of a node, and then all of its comments as one `C`."""
    remarks = [*properties.get("C", ()), node.comment_before, node.comment]
    comment = "\n".join(filter(None, (checks.instance("a comment", each, str) for each in remarks)))
    written = "".join(_property(name, values) for name, values in properties.items() if name != "C")
    return written + (_property("C", [comment]) if comment else "")


def _property(name: str, values: list[str]) -> str:
    if not (isinstance(name, str) and _NAME.fullmatch(name)):
        raise OptionError(
            f"{checks.brief(name)} cannot name an SGF property; use capitals, as in PB"
        )
    return name + "".join(f"[{_value(name, value)}]" for value in values or [""])


def _value(name: str, value: str) -> str:
    """A value with its escapes. In one of two parts, only the colon between them has none."""
    if name not in _TWO_PARTS:
        return _escaped(value)
    if name == "AP" and (found := ESCAPED_NAME.match(value)):
        first = _escaped(re.sub(r"(?s)\\(.)", r"\1", found[0])).replace(":", "\\:")
        rest = value[found.end() :]
        colon, second = (":", rest[1:]) if rest.startswith(":") else ("", rest)
    else:
        first, colon, second = value.partition(":")
        first = _escaped(first)
    return first + colon + _escaped(second).replace(":", "\\:")


def _escaped(text: str) -> str:
    return _TO_ESCAPE.sub(r"\\\g<0>", text)


def _check_points(record: Record) -> None:
    """Refuse a move or a stone that is off the board. A board that we lack has nothing to check."""
    layout: Layout | None = None
    with suppress(ParseError):
        if sgf_info.is_go(record.tags.get("GM", "")):
            layout = layout_of(sgf_info.size_of(record))
    if layout is None:
        return
    for node in record.root.walk():
        try:
            if node.move is not None:
                read_sgf_move(layout, node.move)
            for name in node.properties:
                if name in _POINT_LISTS:
                    sgf_points.read_points(layout, node.properties, name)
        except CoordError as error:
            raise record.located(error, node.line) from error
