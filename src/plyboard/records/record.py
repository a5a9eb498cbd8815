"""A recorded game: its tags, and a tree of moves with comments and variations."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, Protocol, Self, Unpack

from plyboard.core import checks
from plyboard.errors import OptionError, ParseError, PlyboardError
from plyboard.game import Game, Ply
from plyboard.game.game import timeline_of
from plyboard.game.ply import chief_ply
from plyboard.records.annotation import Annotation
from plyboard.records.charset import Decoded
from plyboard.records.cursor import Cursor
from plyboard.records.doubts import Doubt, with_doubt
from plyboard.records.lookup import record_in
from plyboard.records.notes import NodeNotes, Spelling
from plyboard.rules import Status

if TYPE_CHECKING:
    from plyboard.drawing import Look

_NODE_FIELDS = ("move", "comment", "comment_before", "nags", "properties", "line")


class Handler(Protocol):
    """What a record asks of its format. `Format` supplies it, and explains each member."""

    name: str
    noun: ClassVar[str]
    holds_many: bool
    holds_comments: ClassVar[bool]
    separator: ClassVar[str]
    spelling: ClassVar[Spelling]

    def is_move(self, node: Node) -> bool: ...
    def text_of(self, ply: Ply[Any]) -> str: ...
    def status(self, record: Record, game: Game[Any]) -> Status: ...
    def dump(self, record: Record) -> str: ...
    def add(self, parent: Node, game: Game[Any], move: object) -> Node: ...
    def annotate(self, node: Node, annotation: Annotation) -> None: ...
    def replay(self, record: Record, nodes: Sequence[Node]) -> Game[Any]: ...
    def advance(self, game: Game[Any], nodes: Iterable[Node]) -> None: ...
    def examine(self, record: Record, game: Game[Any]) -> None: ...


class Node(NodeNotes):
    """One place in a record's tree. The first child goes on with the line; the rest are variations.

    `move` is the text as the file has it, or `None` at the root and where a node only sets up or
    remarks. `nags` are annotation numbers, and `properties` holds what else the format says of
    the node, as SGF does.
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
        """The position after this node. Walking a tree in order costs one move a node."""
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

    def game(self) -> Game[Any]:
        """A new game, played up to and including this node."""
        return self.record.game_at(self).copy()

    def svg(self, **look: Unpack[Look]) -> str:
        """A picture of the position, with the last move and this node's arrows and marks."""
        if arrows := self.arrows:
            look.setdefault("arrows", arrows)
        if marks := self.marks:
            look.setdefault("marks", marks)
        return self.record.game_at(self).svg(**look)

    def add(self, move: object, *, comment: str = "") -> Node:
        """The child for a legal move. A new one is a variation, if another follows already.

        A child that has this move is returned as it is, but for the `comment` after its own.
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
        """Cut this node, and all that follows it, from the tree."""
        self._siblings().remove(self)

    def promote(self) -> None:
        """Make this node the main one among its parent's children."""
        siblings = self._siblings()
        siblings.remove(self)
        siblings.insert(0, self)

    def walk(self) -> Iterator[Node]:
        """This node and all that follow, each before its children, main lines first."""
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


class Record:
    """A game as a file holds it. Get one from `plyboard.read`, or from `Record.from_game`.

    `tags` maps names to text. `number` counts the file's games from 1, `line` is where this one
    starts, and `encoding` is what it was decoded as. The moves are parsed when first asked for,
    so a fault in them raises `ParseError` from `root` or `game()`, and spoils no other record.
    """

    _unpromised = (
        *("handler", "options", "game_at", "ply_at", "located", "member", "known_fault"),
        *("warn", "doubts", "doubts_so_far", "note_decoding", "note_played", "is_encoding_guessed"),
    )

    member: str | None = None  # The file of an archive that it is from.

    def __init__(
        self,
        handler: Handler,
        tags: dict[str, str],
        fill: Callable[[Record, Node], None] | None = None,
        /,
        options: Mapping[str, Any] | None = None,
    ) -> None:
        self.tags = tags
        self.number = 1
        self.line: int | None = None
        self.encoding: str | None = None
        self.is_encoding_guessed = False
        self.handler = handler
        self.options = dict(options or {})  # For the game, from whoever read the file.
        self._fill = fill  # Builds the tree under a root. It must be picklable.
        self._root: Node | None = None
        self._cursor: Cursor[Node] | None = None
        self._doubts: tuple[Doubt, ...] = ()
        self._is_examined = False

    @classmethod
    def from_game(cls, game: Game[Any], format: str | None = None) -> Record:  # noqa: A002
        """The record of a game, in a named format, or else in its first format that can hold it."""
        record: Record = record_in(checks.instance("game", game, Game), format)
        record._is_examined = True  # Nothing was read, so nothing can be in doubt.
        return record

    @property
    def format(self) -> str:
        """The name of the format, such as `pgn`."""
        return self.handler.name

    @property
    def root(self) -> Node:
        """The node of the starting position."""
        if self._root is None:
            root = Node(self, None, None, self.line)
            if self._fill is not None:
                try:
                    self._fill(self, root)
                except PlyboardError as error:
                    raise self.located(error, self.line) from error.__cause__
            self._root, self._fill = root, None
        return self._root

    @property
    def warnings(self) -> tuple[str, ...]:
        """What the reader guessed, passed over or found damaged, each as a sentence with its place.

        Some of that shows only in play, so this replays the main line unless `game()` has.
        A bad game still raises only from `root` and `game()`.
        """
        return tuple(map(str, self.doubts()))

    def main_line(self) -> list[Node]:
        """The nodes of the main line, without the root."""
        return self.root.main_continuation()

    def game(self, *, ply: int | None = None) -> Game[Any]:
        """A new game with the draw rules off, and the main line or its first `ply` moves played."""
        nodes = [self.root, *self.main_line()]
        if ply is not None:
            moves = [place for place, node in enumerate(nodes) if self.handler.is_move(node)]
            count = checks.whole_number("ply", checks.own_number(ply), 0, len(moves))
            if count < len(moves):
                # It is played up to the next move, so that any set-up before that one is in place.
                return self.handler.replay(self, nodes[: moves[count]])
        game = self.handler.replay(self, nodes)
        self.note_played(game)
        return game

    def status(self) -> Status:
        """The ending that the record states, resignations included, or else that of its moves."""
        return self.handler.status(self, self.game())

    def to_text(self) -> str:
        """The record in its format."""
        for name, value in checks.mapping("tags", self.tags).items():
            checks.instance("a tag name", name, str)
            checks.instance(f"the tag {name}", value, str)
        for node in self.root.walk():
            _check_fields(node)
        return self.handler.dump(self)

    def copy(self) -> Self:
        """An independent record."""
        twin = object.__new__(type(self))
        twin.__setstate__(self.__getstate__())
        return twin

    def located(self, error: PlyboardError, line: int | None) -> ParseError:
        """An error as a reader should see it: with the game's number, and a line."""
        if isinstance(error, ParseError):
            return ParseError(self._named(error.message), error.line or line, error.column)
        return ParseError(self._named(str(error)), line)

    def warn(self, message: str, line: int | None = None) -> None:
        """Add a warning, by default on the record's first line. Saying it again adds nothing.

        A format calls this while it reads, builds the tree, or plays the main line. Once that line
        has been played to its end the warnings are final, so that no later edit adds to them.
        """
        if not self._is_examined:
            self._doubts = with_doubt(self._doubts, Doubt(line, message))

    def doubts(self) -> list[Doubt]:
        """All of the warnings, in the order of their lines."""
        if not self._is_examined:
            with suppress(ParseError):
                self.game()
        doubts = self._doubts
        with suppress(ParseError):
            for node in self.root.walk():
                for text in self.handler.spelling.unreadable(node):
                    message = f"{checks.brief(text)} cannot be read, and was passed over"
                    doubts = with_doubt(doubts, Doubt(node.line, message))
        return self._placed(doubts)

    def doubts_so_far(self) -> list[Doubt]:
        """The warnings that are known without parsing or playing any more."""
        return self._placed(self._doubts)

    @property
    def known_fault(self) -> ParseError | None:
        """The error of a record that was found to be bad as it was read, and so may lack tags."""
        fill = self._fill
        if isinstance(fill, partial) and fill.func is refuse:
            return self.located(fill.args[0], self.line)
        return None

    def note_played(self, game: Game[Any]) -> None:
        """Take note of the game that the whole main line gave, which settles the warnings."""
        if not self._is_examined:
            self.handler.examine(self, game)
            self._is_examined = True

    def note_decoding(self, decoded: Decoded) -> None:
        """Take note of the encoding that the record's text was read in, and warn of a guess."""
        self.encoding, self.is_encoding_guessed = decoded.encoding, decoded.is_guess
        if decoded.is_guess:
            self.warn(decoded.guess_warning())

    def game_at(self, node: Node) -> Game[Any]:
        """The record's one scratch game, moved to a node. The caller must leave it as it is."""
        if self._cursor is None or self._cursor.tags != self.tags:
            start = self.handler.replay(self, [self.root])
            self._cursor = Cursor(self.root, self.tags, start, self.handler.advance)
        # The record gives the cursor up while it moves, so that one left halfway is never reused.
        cursor, self._cursor = self._cursor, None
        cursor.go_to(node)
        self._cursor = cursor
        return cursor.game

    def ply_at(self, node: Node) -> Ply[Any]:
        """The last ply that a node with a move brought about."""
        return timeline_of(self.game_at(node)).plies[-1]

    def _placed(self, doubts: Iterable[Doubt]) -> list[Doubt]:
        placed = (Doubt(line or self.line, self._named(message)) for line, message in doubts)
        return sorted(placed, key=lambda doubt: doubt.line or 0)

    def _named(self, message: str) -> str:
        """A message that says which of a file's records it is about."""
        if self.member is not None:
            return f"{self.handler.noun} {self.number}, in {checks.brief(self.member)}: {message}"
        if not self.handler.holds_many:
            return message
        return f"{self.handler.noun} {self.number}: {message}"

    def __copy__(self) -> Self:
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        flat_tree = _flatten(self._root) if self._root else []
        return vars(self) | {"_root": flat_tree, "_cursor": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.tags = dict(self.tags)
        self._root = _unflatten(state["_root"], self)

    def _repr_svg_(self) -> str:
        return self.game().svg()

    def __repr__(self) -> str:
        return f"<Record {self.number} ({self.format}): {checks.brief(self.tags)}>"


def refuse(error: ParseError, record: Record, root: Node) -> None:
    """Raise it. `partial(refuse, error)` is the `fill` of a record that could not be read."""
    raise error.with_traceback(None)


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


def _check_fields(node: Node) -> None:
    """Refuse what a user has assigned to a node, if it is of the wrong type."""
    if node.move is not None:
        checks.instance("a node's move", node.move, str)
    checks.instance("a comment", node.comment, str)
    checks.instance("a comment", node.comment_before, str)
    checks.collection("a node's nags", node.nags)
    checks.mapping("a node's properties", node.properties)


# Each node's fields, after the place in the list of its parent. The root comes first.
_FlatTree = list[tuple[int | None, list[Any]]]


def _flatten(root: Node) -> _FlatTree:
    """A tree as a list, since pickle would recurse down a long game."""
    places = {node: place for place, node in enumerate(root.walk())}
    return [
        (places[node.parent] if node.parent else None, [getattr(node, f) for f in _NODE_FIELDS])
        for node in places
    ]


def _unflatten(flat_tree: _FlatTree, record: Record) -> Node | None:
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
