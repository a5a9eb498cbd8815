"""A recorded game: its tags and warnings, and the games that its tree of moves gives."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, ClassVar, Protocol, Self

from plyboard.core import checks
from plyboard.errors import ParseError, PlyboardError
from plyboard.game import Game, Ply
from plyboard.game.game import timeline_of
from plyboard.records.annotation import Annotation
from plyboard.records.charset import Decoded
from plyboard.records.cursor import Cursor
from plyboard.records.doubts import Doubt, with_doubt
from plyboard.records.lookup import record_in
from plyboard.records.node import Node, check_fields, flatten, unflatten
from plyboard.records.notes import Spelling
from plyboard.rules import Status


class Handler(Protocol):
    """What a record asks of its format. `Format` supplies it, and explains each member."""

    name: str
    noun: ClassVar[str]
    holds_many: bool
    holds_comments: ClassVar[bool]
    holds_variations: ClassVar[bool]
    separator: ClassVar[str]
    spelling: ClassVar[Spelling]

    def dialect_of(self, record: Record) -> Handler: ...
    def notation_of(self, record: Record) -> str | None: ...
    def pin_guesses(self, record: Record) -> None: ...
    def converted(self, record: Record, name: str) -> Record: ...
    def kept_in(self, name: str) -> str: ...
    def is_move(self, node: Node) -> bool: ...
    def text_of(self, ply: Ply[Any]) -> str: ...
    def status(self, record: Record, game: Game[Any]) -> Status: ...
    def dump(self, record: Record) -> str: ...
    def add(self, parent: Node, game: Game[Any], move: object) -> Node: ...
    def annotate(self, node: Node, annotation: Annotation) -> None: ...
    def replay(self, record: Record, nodes: Sequence[Node]) -> Game[Any]: ...
    def advance(self, game: Game[Any], nodes: Iterable[Node]) -> None: ...
    def examine(self, record: Record, game: Game[Any]) -> None: ...


class Record:
    """One game of a game file, with its tags, moves, variations and comments.

    Get a record from `plyboard.read` or `Record.from_game`.

    - `tags` maps the names of tags to strings.
    - `number` is the game's number in its file, from 1.
    - `line` is the line of the file on which the game starts.
    - `encoding` is the encoding that the game was decoded with.

    The moves are parsed on first use. So an error in them raises `ParseError` from `root` or
    `game()`, and does not affect the file's other records.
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
        self._handler = handler
        self._tags_of_handler: dict[str, str] | None = None  # Those by which it was chosen.
        self.options = dict(options or {})  # For the game, from whoever read the file.
        self._fill = fill  # Builds the tree under a root. It must be picklable.
        self._root: Node | None = None
        self._cursor: Cursor[Node] | None = None
        self._doubts: tuple[Doubt, ...] = ()
        self._is_examined = False

    @classmethod
    def from_game(cls, game: Game[Any], format: str | None = None) -> Record:  # noqa: A002
        """Return a record of a game. `format` defaults to the game's usual format."""
        record: Record = record_in(checks.instance("game", game, Game), format)
        record._is_examined = True  # Nothing was read, so nothing can be in doubt.
        return record

    @property
    def format(self) -> str:
        """The name of the format, such as `pgn`."""
        return self._handler.name

    @property
    def handler(self) -> Handler:
        """Its format, in the dialect that its tags call for. They may be edited at any time."""
        if self._tags_of_handler != self.tags:
            self._handler = self._handler.dialect_of(self)
            self._tags_of_handler = dict(self.tags)
        return self._handler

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
        """What the reader guessed, skipped or found damaged. Each warning names its place.

        Some problems show only in play, so this replays the main line, unless `game()` already has.
        It does not raise for a bad game. Only `root` and `game()` do that.
        """
        return tuple(map(str, self.doubts()))

    def main_line(self) -> list[Node]:
        """The nodes of the main line, without the root."""
        return self.root.main_continuation()

    def game(self, ply: int | None = None) -> Game[Any]:
        """Replay the main line, or only its first `ply` moves, and return it as a new game.

        The game's draw rules are off. An unreadable or illegal move raises `ParseError`.
        """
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
        """Return the ending that the record states, such as a resignation.

        If the record states none, return the status after its moves.
        """
        return self.handler.status(self, self.game())

    def to_text(self) -> str:
        """Return the record as text in its own format."""
        for name, value in checks.mapping("tags", self.tags).items():
            checks.instance("a tag name", name, str)
            checks.instance(f"the tag {name}", value, str)
        for node in self.root.walk():
            check_fields(node)
        return self.handler.dump(self)

    def copy(self) -> Self:
        """Return an independent copy."""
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
                    message = f"{checks.brief(text)} cannot be read, and was ignored"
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
        noun = self._handler.noun
        if self.member is not None:
            return f"{noun} {self.number}, in {checks.brief(self.member)}: {message}"
        return f"{noun} {self.number}: {message}" if self._handler.holds_many else message

    def __copy__(self) -> Self:
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        flat_tree = flatten(self._root) if self._root else []
        return vars(self) | {"_root": flat_tree, "_cursor": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.tags = dict(self.tags)
        self._root = unflatten(state["_root"], self)

    def _repr_svg_(self) -> str:
        return self.game().svg()

    def __repr__(self) -> str:
        return f"<Record {self.number} ({self.format}): {checks.brief(self.tags)}>"


def refuse(error: ParseError, record: Record, root: Node) -> None:
    """Raise it. `partial(refuse, error)` is the `fill` of a record that could not be read."""
    raise error.with_traceback(None)
