"""A node's notes as SGF's properties: `BL` and `WL`, `V`, `AR`, the marks, `LB` and `C`."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from plyboard.core import parse_coord
from plyboard.core.markings import Arrow, Mark
from plyboard.errors import CoordError, OptionError
from plyboard.go.engine.layout import Layout
from plyboard.go.formats.sgf_numbers import write_number
from plyboard.go.formats.sgf_points import read_points
from plyboard.go.notation.moves import sgf_point
from plyboard.go.position.position import GoPosition
from plyboard.records import Node
from plyboard.records.notes import Evaluation, Spelling
from plyboard.rules.library import state_of

_SHAPES = {"CR": "circle", "SQ": "square", "TR": "triangle", "MA": "cross", "SL": "selected"}
_MARKS = (*_SHAPES, "LB")
_REAL = re.compile(r"[-+]?\d{1,12}(?:[.,]\d{0,20})?", re.ASCII)


class SgfNotes(Spelling):
    """SGF has no colours, and no spelling for a forced win."""

    def clock(self, node: Node) -> float | None:
        return _real(node.properties.get(_clock_name(node), ()))

    def evaluation(self, node: Node) -> Evaluation | None:
        score = _real(_estimates(node))
        return None if score is None else Evaluation(score)

    def arrows(self, node: Node) -> Iterator[Arrow]:
        values = node.properties.get("AR", ())
        return filter(None, (_arrow(_layout(node), value) for value in values))

    def marks(self, node: Node) -> Iterator[Mark]:
        for name in _MARKS:
            for value in node.properties.get(name, ()):
                yield from _marks(_layout(node), name, value)

    def remark(self, node: Node) -> str:
        return node.comment

    def write_clock(self, node: Node, seconds: float | None) -> None:
        if seconds is not None and not node.move:
            raise OptionError("in SGF only a node with a move has a mover's clock")
        _put(node, _clock_name(node), [] if seconds is None else [write_number(round(seconds, 3))])

    def write_evaluation(self, node: Node, evaluation: Evaluation | None) -> None:
        if evaluation and evaluation.score is None:
            raise OptionError("SGF holds an evaluation's score, and no wins_in")
        text = "" if evaluation is None else write_number(evaluation.score or 0)
        if node.parent:
            _put(node, "V", [text] if text else [])
        elif text:
            node.record.tags["V"] = text
        else:
            node.record.tags.pop("V", None)

    def write_arrows(self, node: Node, arrows: Sequence[Arrow]) -> None:
        _refuse_colors(arrows)
        if any(arrow.origin == arrow.target for arrow in arrows):
            raise OptionError("in SGF an arrow joins two different points")
        ends = [(_point(node, arrow.origin), _point(node, arrow.target)) for arrow in arrows]
        _put(node, "AR", list(map(":".join, ends)))

    def write_marks(self, node: Node, marks: Sequence[Mark]) -> None:
        _refuse_colors(marks)
        shaped = [mark.square for mark in set(marks) if not mark.label]
        if len(set(shaped)) < len(shaped):
            raise OptionError("in SGF a point has at most one shape")
        for name, shape in _SHAPES.items():
            _put(node, name, [_point(node, mark.square) for mark in marks if mark.shape == shape])
        labels = [mark for mark in marks if mark.label]
        _put(node, "LB", [f"{_point(node, mark.square)}:{mark.label}" for mark in labels])

    def write_remark(self, node: Node, remark: str) -> None:
        node.comment = remark

    def unreadable(self, node: Node) -> Iterator[str]:
        for name, values in node.properties.items():
            for value in filter(str.strip, values):
                if not _is_readable(node, name, value):
                    yield f"{name}[{value}]"


def _is_readable(node: Node, name: str, value: str) -> bool:
    if name in ("BL", "WL", "V"):
        return _real([value]) is not None
    if name == "AR":
        return _arrow(_layout(node), value) is not None
    is_empty_label = name == "LB" and value.endswith(":")
    return name not in _MARKS or is_empty_label or bool(_marks(_layout(node), name, value))


def _clock_name(node: Node) -> str:
    """`BL` after a move of Black's, and `WL` after one of White's."""
    return f"{node.move[0]}L" if node.move else ""


def _estimates(node: Node) -> Sequence[str]:
    """The values of `V`, which in the root is one of the record's tags."""
    if node.parent is None and "V" in node.record.tags:
        return [node.record.tags["V"]]
    return node.properties.get("V", ())


def _real(values: Sequence[str]) -> float | None:
    found = _REAL.fullmatch(values[0].strip()) if values else None
    return float(found[0].replace(",", ".")) if found else None


def _put(node: Node, name: str, values: list[str]) -> None:
    if values:
        node.properties[name] = list(dict.fromkeys(values))
    else:
        node.properties.pop(name, None)


def _refuse_colors(drawn: Sequence[Arrow] | Sequence[Mark]) -> None:
    if any(each.color for each in drawn):
        raise OptionError("SGF holds no colours for arrows and marks")


def _layout(node: Node) -> Layout:
    position: GoPosition = node.position
    return state_of(position).layout


def _point(node: Node, coord: str) -> str:
    return sgf_point(_layout(node).point(coord))


def _coords(layout: Layout, points: str) -> list[str]:
    """The coords of a point or a rectangle, or none if that is not on the board."""
    try:
        return sorted(layout.coords(read_points(layout, {"": [points]}, "")), key=parse_coord)
    except CoordError:
        return []


def _arrow(layout: Layout, value: str) -> Arrow | None:
    ends = [coord for point in value.split(":") for coord in _coords(layout, point)]
    return Arrow(*ends) if len(ends) == 2 else None


def _marks(layout: Layout, name: str, value: str) -> list[Mark]:
    if name in _SHAPES:
        return [Mark(coord, shape=_SHAPES[name]) for coord in _coords(layout, value)]
    point, _, text = value.partition(":")
    return [Mark(coord, shape="label", label=text) for coord in _coords(layout, point) if text]
