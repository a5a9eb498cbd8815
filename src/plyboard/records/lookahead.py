"""A stream of lines that can show its next few before they are read."""

from collections import deque
from collections.abc import Iterable, Iterator

from plyboard.records.prose import QUOTE_MARKS
from plyboard.records.typography import plain

_REACH = 20_000  # About so many characters are shown, which keeps memory flat.


class Lookahead:
    """The lines of a PGN, PDN or PGN4 file."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._unread = iter(lines)
        self._shown: deque[str] = deque()

    def __iter__(self) -> Iterator[str]:
        shown = self._shown
        for line in self._unread:
            yield line
            while shown:
                yield shown.popleft()

    def shown(self) -> list[str]:
        """The lines that were taken from the file to be shown, and are yet to be read."""
        return list(self._shown)

    def ahead(self) -> Iterator[str]:
        """The next few lines, in plain signs and without the marks of quoted mail."""
        size = 0
        for line in self._shown_then_unread():
            marks = QUOTE_MARKS.match(line, 0, _REACH)
            yield plain(line[marks.end() if marks else 0 : _REACH])
            if (size := size + len(line) + 1) > _REACH:
                return

    def _shown_then_unread(self) -> Iterator[str]:
        yield from self._shown
        for line in self._unread:
            self._shown.append(line)
            yield line
