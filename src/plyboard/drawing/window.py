"""The part of a board that a picture shows."""

from typing import NamedTuple


class Window(NamedTuple):
    """A rectangle of a board, as its rows and its columns."""

    rows: range
    cols: range

    def holds(self, row: int, col: int) -> bool:
        """Whether a square lies inside."""
        return row in self.rows and col in self.cols
