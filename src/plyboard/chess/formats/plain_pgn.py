"""A fast way to play the moves of a plain PGN game, with no nodes, plies or positions.

Every move is checked. A game that could earn an error or a warning is left
to the general reader, which then words it.
"""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import accumulate, cycle, islice
from operator import attrgetter
from typing import Any

from plyboard.chess.engine.generation import has_move
from plyboard.chess.engine.making import make
from plyboard.chess.engine.move import ChessMove
from plyboard.chess.engine.state import PLAYERS, State, stable_key
from plyboard.chess.formats.endings import RESULTS, why_drawn
from plyboard.chess.game import ChessGame
from plyboard.chess.notation import fen
from plyboard.chess.notation.replaying import replay
from plyboard.chess.notation.san import san
from plyboard.chess.position import ChessPosition
from plyboard.core.tables import Table
from plyboard.errors import IllegalMoveError
from plyboard.records.commands import notes_by_text_alone
from plyboard.records.endings import stated_ending
from plyboard.records.notes import PlyNotes
from plyboard.records.played import Choice, Opening, Played
from plyboard.records.results import UNKNOWN
from plyboard.rules import Status
from plyboard.rules.library import state_of
from plyboard.rules.status import PLAYING

_START = state_of(ChessGame().position)
# A move with its number and its comments. Any other character matches with no move.
_PLY = re.compile(
    r"(?:(\d++)\.(?:\.\.)?+ ?+\n?+)?+([a-hKQRBNO][a-hx1-8O=QRBN-]++[+#]?+)[!?]{0,2}+[ \n]++"
    r"(?:\$\d{1,3}+[ \n]++)*+((?:\{[^{}]*+\}[ \n]*+)*+)|.",
    re.DOTALL,
)
_MOVE_NUMBERS = tuple(map(str, range(1, 1000)))
_SPECIAL_TAGS = frozenset(("fen", "setup", "variant", "result", "termination"))
_EXPECTED_TAGS = frozenset(("Variant", "Result", "Termination"))


def _are_ordinary(names: tuple[str, ...]) -> bool:
    """Whether no tag sets the board up, and those that bear on the game have their usual case."""
    return all(name in _EXPECTED_TAGS or name.lower() not in _SPECIAL_TAGS for name in names)


def _notes_in(comments: str) -> PlyNotes | None:
    words = comments.replace("{", " ").replace("}", " ").split()
    return notes_by_text_alone(" ".join(words))


_ARE_ORDINARY = Table(_are_ordinary, limit=256)
_NOTES = Table(_notes_in, limit=1 << 15)  # Most comments of a database are a clock alone.


def play(tags: Mapping[str, str], movetext: str) -> PlayedMoves | None:
    """A plain game from the usual start, unless there is anything to say about it."""
    if not _ARE_ORDINARY[tuple(tags)] or tags.get("Variant", "Standard") != "Standard":
        return None
    if not (plies := _PLY.findall(movetext)):
        return None
    numbers, texts, comments = zip(*plies, strict=True)
    notes: list[Any] = list(map(_NOTES.__getitem__, comments))
    if not (all(texts) and all(notes) and _run_in_order(numbers)):
        return None
    try:
        moves, last = replay(_START, texts)
    except IllegalMoveError:
        return None
    on_board = PLAYING if has_move(last) else ChessPosition(last).status()
    if on_board.is_over and tags["Result"] not in (RESULTS[on_board.winner], UNKNOWN):
        return None
    return PlayedMoves(tags, moves, last, notes, on_board)


def _run_in_order(numbers: Sequence[str]) -> bool:
    """Whether each of White's moves has its number, and each of Black's that one or none."""
    whites, blacks = numbers[::2], numbers[1::2]
    if whites != _MOVE_NUMBERS[: len(whites)]:
        return False
    if blacks == whites[: len(blacks)]:
        return True
    return all(black in ("", white) for white, black in zip(whites, blacks, strict=False))


class PlayedMoves(Played):
    """The moves of a game, which are known to be legal."""

    def __init__(
        self,
        tags: Mapping[str, str],
        moves: list[ChessMove],
        last: State,
        notes: list[PlyNotes],
        on_board: Status,
    ) -> None:
        self._tags, self._moves, self._last = tags, moves, last
        self._notes, self._on_board = notes, on_board

    @cached_property
    def _states(self) -> list[State]:
        """From before the first move to after the last."""
        return list(accumulate(self._moves, make, initial=_START))

    def __len__(self) -> int:
        return len(self._moves)

    def status(self) -> Status:
        result, termination = self._tags["Result"], self._tags.get("Termination", "")
        if self._on_board.is_over or result == UNKNOWN:
            return self._on_board
        return stated_ending(result, termination, PLAYERS, self._guess_reason)

    def _guess_reason(self, is_won: bool) -> str:
        return "resignation" if is_won else why_drawn(self._states)

    def end(self) -> ChessPosition:
        return ChessPosition(self._last)

    def players(self) -> list[str]:
        return list(islice(cycle(PLAYERS), len(self._moves)))

    def moves(self) -> list[str]:
        return list(map(attrgetter("uci"), self._moves))

    def texts(self) -> list[str]:
        return list(map(san, self._states, self._moves, self._states[1:]))

    def notes(self) -> list[PlyNotes]:
        return self._notes

    def positions(self) -> list[str]:
        return list(map(fen.write, self._states[1:]))

    def keys(self) -> list[int]:
        return list(map(stable_key, self._states[1:]))

    def openings(self, plies: int) -> list[Opening]:
        moves = self._moves[:plies]
        first = zip(accumulate(moves, make, initial=_START), moves, strict=False)
        choices = [Choice(stable_key(state), state.turn, move.uci) for state, move in first]
        return [Opening(choices, self.status())]
