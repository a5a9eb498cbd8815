"""Growing a record's tree from lines that come one after another."""

from collections import defaultdict

from plyboard.core.checks import brief
from plyboard.errors import ParseError
from plyboard.fairy_chess.formats.shogi.endings import UNDECIDED, Endings
from plyboard.records import Node
from plyboard.records.format import MAX_NODES


class TreeBuilder:
    """`last` is the node that the next line follows, or speaks of."""

    def __init__(self, root: Node, endings: Endings) -> None:
        self.last = root
        self._endings = endings
        self._size = 0
        self._comments: defaultdict[Node, list[str]] = defaultdict(list)

    @property
    def has_ended(self) -> bool:
        """Whether the present line has come to its end word."""
        return self.last.move in self._endings

    def add_move(self, text: str, line: int) -> Node:
        """Go on with a move or an end word. Play may be resumed after an adjournment."""
        if self.has_ended:
            self._resume(text, line)
        self._size += 1
        if self._size > MAX_NODES:
            raise ParseError(f"the record is over the limit of {MAX_NODES:,} moves")
        self.last = self.last.append(text, line)
        return self.last

    def add_comment(self, text: str) -> None:
        """Add a line to the comment of the last node."""
        self._comments[self.last].append(text)

    def finish(self) -> None:
        """Give the nodes their comments, which are joined once because they may be long."""
        for node, lines in self._comments.items():
            node.comment = "\n".join([node.comment, *lines] if node.comment else lines)

    def _resume(self, text: str, line: int) -> None:
        """Take the last node, an end word that decides nothing, out of the line."""
        pause = self.last
        if pause.parent is None or self._endings[str(pause.move)] != UNDECIDED:
            raise ParseError(f"{brief(text)} comes after the game has ended with {pause.move}")
        pause.record.warn(f"the game goes on after {pause.move}, which is ignored", line)
        self.last = pause.parent
        pause.remove()
        if pause in self._comments:
            self._comments[self.last] += self._comments.pop(pause)
