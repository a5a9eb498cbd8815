"""A record's tree of moves, with comments and variations."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from plyboard.core import checks
from plyboard.errors import OptionError, ParseError
from plyboard.game import Game, Ply
from plyboard.game.game import timeline_of
from plyboard.game.ply import chief_ply
from plyboard.records.notes import NodeNotes, Spelling

if TYPE_CHECKING:
    from plyboard.records.record import Record

_NODE_FIELDS = ("move", "comment", "comment_before", "nags", "properties", "line")


class Node(NodeNotes):
    """One node of a record's move tree.

    The first child continues the line, and the other children are variations.

    - `move` is the move's text as the file has it. It is `None` at the root, and in a node that
      only sets up a position or holds a comment.
    - `nags` has the numeric annotation glyphs, such as 1 for `!`.
    - `properties` has the node's other data, in formats such as SGF.
    """

    __slots__ = (*_NODE_FIELDS, "_children", "_parent", "_ply", "record")
    _ply: int
    _unpromised = ("record", "append", "adopt_children", "attach_to", "main_continuation")

    def __init__(
        self, record: Record, parent: Node | None, move: str | None, line: int | None
    ) -> None:
        self.move = move
        self.comment = ""
        self.comment_before = ""
        self.nags: tuple[int, ...] = ()
        self.properties: dict[str, list[str]] = {}
        self.line = line
        self.record = record
        self._parent = parent
        self._children: list[Node] = []
        if parent is not None:
            parent._children.append(self)  # noqa: SLF001 (a call here is paid for every move read)

    @property
    def parent(self) -> Node | None:
        """The node before this one, or `None` at the root."""
        return self._parent

    @property
    def children(self) -> tuple[Node, ...]:
        """The nodes that may follow, with the main one first."""
        return tuple(self._children)

    @property
    def position(self) -> Any:
        """The position after this node. If you walk a tree in order, each node replays one move."""
        return self.record.game_at(self).position

    @property
    def ply(self) -> int:
        """How many moves lead from the root to here, this node's included."""
        # Counts are remembered once they are asked for, so walking a line costs one step a node.
        node: Node = self
        uncounted = []
        while node._parent and not hasattr(node, "_ply"):
            uncounted.append(node)
            node = node._parent
        count: int = getattr(node, "_ply", 0)
        while uncounted:
            node = uncounted.pop()
            count += self.record.handler.is_move(node)
            node._ply = count  # noqa: SLF001 (it is a node too)
        return count

    @property
    def text(self) -> str | None:
        """The move in the game's usual notation, as in a ply, or `None` if the node is no move."""
        handler = self.record.handler
        return handler.text_of(self.record.ply_at(self)) if handler.is_move(self) else None

    def game(self) -> Game[Any]:
        """A new game, played up to and including this node."""
        return self.record.game_at(self).copy()

    def svg(self, **look: Any) -> str:
        """Return an SVG of the position, with the last move and this node's arrows and marks.

        It takes the same options as the game's `svg`.
        """
        if arrows := self.arrows:
            look.setdefault("arrows", arrows)
        if marks := self.marks:
            look.setdefault("marks", marks)
        return self.record.game_at(self).svg(**look)

    def png(self, **look: Any) -> bytes:
        """Return the same picture as `svg`, as a PNG. It needs the `pictures` extra."""
        from plyboard.drawing import svg_to_png

        return svg_to_png(self.svg(**look))

    def add(self, move: object, *, comment: str = "") -> Node:
        """Add a move after this node, and return the child that holds it.

        The new child is a variation if this node already has a child. If a child already has this
        move, that child is returned, with `comment` appended to its comment. An illegal move raises
        `IllegalMoveError`.
        """
        checks.instance("comment", comment, str)
        siblings = self.children
        node = self.record.handler.add(self, self.record.game_at(self), move)
        if same := next((each for each in siblings if _are_one_move(each, node)), None):
            node.remove()
            node = same
        if comment not in ("", node.comment):
            node.comment = f"{node.comment} {comment}" if node.comment else comment
        return node

    def append(self, move: str | None, line: int | None = None) -> Node:
        """Add a last child whose move is not checked, as a format does while it builds a tree."""
        return Node(self.record, self, move, line)

    def adopt_children(self, descendant: Node) -> None:
        """Put a descendant's children in place of this node's, which drops the nodes between."""
        adopted = descendant.children
        self._children = []
        for child in adopted:
            child.attach_to(self)

    def attach_to(self, parent: Node) -> None:
        """Become the last child of another node. The former parent must be out of the tree."""
        self._parent = parent
        parent._children.append(self)

    def main_continuation(self) -> list[Node]:
        """The nodes that follow this one, by way of each first child."""
        node: Node = self
        nodes = []
        while node._children:
            node = node._children[0]
            nodes.append(node)
        return nodes

    def remove(self) -> None:
        """Remove this node and all that follows it from the tree. The root raises `OptionError`."""
        self._siblings().remove(self)

    def promote(self) -> None:
        """Make this node its parent's first child, so that it is no longer a variation there."""
        siblings = self._siblings()
        siblings.remove(self)
        siblings.insert(0, self)

    def walk(self) -> Iterator[Node]:
        """Yield this node and all that follow it, depth first, with main lines first."""
        stack = [self]
        while stack:
            node: Node = stack.pop()
            yield node
            stack += reversed(node._children)

    def __reduce__(self) -> tuple[Any, ...]:
        nodes = list(self.record.root.walk())
        if self not in nodes:
            raise OptionError("a node that was removed cannot be copied")
        return _nth_node, (self.record, nodes.index(self))

    def __repr__(self) -> str:
        return f"Node({self.move!r})"

    def _repr_svg_(self) -> str:
        return self.svg()

    @property
    def _spelling(self) -> Spelling:
        return self.record.handler.spelling

    def _siblings(self) -> list[Node]:
        """The parent's own list of children, which has this node."""
        if self._parent is None or self not in self._parent.children:
            raise OptionError("the node is the root, or was removed")
        parent: Node = self._parent
        return parent._children


def _are_one_move(one: Node, other: Node) -> bool:
    """Whether two children of a node make the same move, however each spells it."""
    if one.move == other.move:
        return True
    with suppress(ParseError):  # The file may have a bad move in a variation.
        if (ply := _chief_ply_at(one)) and (other_ply := _chief_ply_at(other)):
            has_same_choice = (ply.move, ply.action) == (other_ply.move, other_ply.action)
            return has_same_choice and bool(ply.before == other_ply.before)
    return False


def _chief_ply_at(node: Node) -> Ply[Any] | None:
    earlier = timeline_of(node.record.game_at(node.parent or node)).ply_count
    return chief_ply(timeline_of(node.record.game_at(node)).plies[earlier:])


def check_fields(node: Node) -> None:
    """Refuse what a user has assigned to a node, if it is of the wrong type."""
    if node.move is not None:
        checks.instance("a node's move", node.move, str)
    checks.instance("a comment", node.comment, str)
    checks.instance("a comment", node.comment_before, str)
    checks.collection("a node's nags", node.nags)
    checks.mapping("a node's properties", node.properties)


# Each node's fields, after the place in the list of its parent. The root comes first.
FlatTree = list[tuple[int | None, list[Any]]]


def flatten(root: Node) -> FlatTree:
    """A tree as a list, since pickle would recurse down a long game."""
    places = {node: place for place, node in enumerate(root.walk())}
    return [
        (places[node.parent] if node.parent else None, [getattr(node, f) for f in _NODE_FIELDS])
        for node in places
    ]


def unflatten(flat_tree: FlatTree, record: Record) -> Node | None:
    """The root of a new tree that shares nothing mutable with the list, if that has any node."""
    nodes: list[Node] = []
    for parent_place, values in flat_tree:
        parent = None if parent_place is None else nodes[parent_place]
        node = Node(record, parent, None, None)
        for name, value in zip(_NODE_FIELDS, values, strict=True):
            setattr(node, name, value)
        node.properties = {name: list(texts) for name, texts in node.properties.items()}
        nodes.append(node)
    return nodes[0] if nodes else None


def _nth_node(record: Record, place: int) -> Node:
    return list(record.root.walk())[place]
