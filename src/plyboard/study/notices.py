"""What a user is told of the games in a table or an opening book, beside the result."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

MAX_DOUBTS_TOLD = 10
"""The most warnings from records that a table or a book issues. The rest are only counted."""

_MOST_ALIKE = 3
_PARTICULARS = re.compile(r".*: |'[^']*'|\d+")  # A doubt's place, and the values that it quotes.


class Notice(NamedTuple):
    """A sentence on one game. That of a game which is left out is always told."""

    text: str
    is_loss: bool = False


class NoticeFilter:
    """Keeps a file with a doubt in every game from drowning out all else."""

    def __init__(self) -> None:
        self._told: list[str] = []  # The wording of each doubt that was told.
        self._untold = 0

    def to_tell(self, notices: Iterable[Notice]) -> Iterator[str]:
        """The sentences of those that are told."""
        for text, is_loss in notices:
            if is_loss or self._has_room_for(text):
                yield text
            else:
                self._untold += 1

    def last_words(self) -> Iterator[str]:
        """The sentence on those that were not told, if there are any."""
        if self._untold:
            yield f"more warnings on the games are not shown: {self._untold:,}"

    def _has_room_for(self, doubt: str) -> bool:
        if len(self._told) == MAX_DOUBTS_TOLD:
            return False
        wording = _PARTICULARS.sub("", doubt)
        if self._told.count(wording) == _MOST_ALIKE:
            return False
        self._told.append(wording)
        return True
