"""The part of a file's text that is being read, by lines or by whole games."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from plyboard.errors import ParseError


class TextWindow:
    """`text[at:]` is what comes next, and it starts the line with the number `line`.

    A reader may take text by itself, and then moves `at` and `line` on.
    """

    def __init__(self, chunks: Iterator[str]) -> None:
        self._chunks = chunks
        self.text, self.at, self.line = "", 0, 1
        self.has_all = False
        """Whether `text` reaches to the end of the file, where it then has a line break."""

    def extend(self) -> None:
        """Read more of the file, and forget what has been taken."""
        rest, chunk = self.text[self.at :], next(self._chunks, None)
        if chunk is None:
            self.has_all = True
            chunk = "\n" if rest and not rest.endswith("\n") else ""
        self.text, self.at = rest + chunk, 0

    def lines(self, longest: int) -> Iterator[str]:
        """The lines without their ends. One over `longest` characters is refused."""
        while True:
            start = self.at
            end = self.text.find("\n", start)
            if (end if end >= 0 else len(self.text)) - start > longest:
                raise ParseError(f"the line is over the limit of {longest:,} characters", self.line)
            if end >= 0:
                self.at, self.line = end + 1, self.line + 1
                yield self.text[start:end]
            elif self.has_all:
                return
            else:
                self.extend()

    def put_back(self, lines: Sequence[str]) -> None:
        """Undo the taking of the latest lines."""
        taken = "\n".join([*lines, ""])
        self.line -= len(lines)
        if len(taken) <= self.at:
            self.at -= len(taken)
        else:
            self.text, self.at = taken + self.text[self.at :], 0
