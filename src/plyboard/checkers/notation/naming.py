"""Other names for the squares of a board, as a PDN record may declare them."""

from __future__ import annotations

from plyboard.checkers.engine.squares import Layout
from plyboard.core.checks import brief
from plyboard.errors import CoordError


class Renaming:
    """A board's squares under other names than the variant's. It answers as a `Layout` does."""

    def __init__(self, layout: Layout, names: dict[int, str]) -> None:
        self._layout = layout
        self.names = names
        self.numbered = all(name.isdigit() for name in names.values())
        squares = {name: square for square, name in names.items()}
        self.is_turned = not squares.items() <= layout.spellings.items()
        """Whether the names are counted from another corner than in the usual diagram."""
        # On the usual diagram, files mix letters and numbers. On another, only one kind is defined.
        self.spellings = squares if self.is_turned else layout.spellings

    def find(self, spelling: str) -> int:
        """The square of a name."""
        if not self.is_turned:
            return self._layout.find(spelling)
        square = self.spellings.get(spelling.lower().lstrip("0"))
        if square is None:
            raise CoordError(f"{brief(spelling)} is not a square in the notation of the GameType")
        return square


Naming = Layout | Renaming
"""What gives each square its name, and finds the square of a name."""
