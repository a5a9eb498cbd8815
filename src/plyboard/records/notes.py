"""What a node says beside its move: a clock, an evaluation, arrows, marks and a remark.

A node keeps none of these. They are read from, and written to, its comment or its properties, in
the spelling of its format.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from plyboard.core import checks
from plyboard.core.markings import Arrow, Mark, MoveAsArrow, as_arrow, as_mark
from plyboard.errors import OptionError

_LARGEST = 999_999  # Of a score, of the moves to a win, and of the hours on a clock.
_SECONDS_AN_HOUR = 3600


class Evaluation(NamedTuple):
    """A record's evaluation of a position, from the first player's side. One field is set."""

    score: float | None = None
    """The first player's lead in centipawns. In SGF it is in points."""
    wins_in: int | None = None
    """The number of moves to a forced win. It is negative if the other player wins."""


class PlyNotes(NamedTuple):
    """The notes of a move that a table has columns for."""

    clock: float | None
    evaluation: float | None
    wins_in: int | None
    remark: str


class Spelling(ABC):
    """How a format holds the notes of a node. What is written has been checked, and has coords.

    A write either refuses with `OptionError` and changes nothing, or replaces all that was there.
    """

    @abstractmethod
    def clock(self, node: Any) -> float | None: ...
    @abstractmethod
    def evaluation(self, node: Any) -> Evaluation | None: ...
    @abstractmethod
    def arrows(self, node: Any) -> Iterable[Arrow]: ...
    @abstractmethod
    def marks(self, node: Any) -> Iterable[Mark]: ...
    @abstractmethod
    def remark(self, node: Any) -> str: ...

    def for_table(self, node: Any) -> PlyNotes:
        """The notes that a table has, which a format may have a quicker way to read together."""
        score, wins_in = self.evaluation(node) or (None, None)
        return PlyNotes(self.clock(node), score, wins_in, self.remark(node))

    @abstractmethod
    def write_clock(self, node: Any, seconds: float | None) -> None: ...
    @abstractmethod
    def write_evaluation(self, node: Any, evaluation: Evaluation | None) -> None: ...
    @abstractmethod
    def write_arrows(self, node: Any, arrows: Sequence[Arrow]) -> None: ...
    @abstractmethod
    def write_marks(self, node: Any, marks: Sequence[Mark]) -> None: ...
    @abstractmethod
    def write_remark(self, node: Any, remark: str) -> None: ...

    @abstractmethod
    def unreadable(self, node: Any) -> Iterable[str]:
        """The text of each note that is damaged, and that reading therefore passes over."""


class NodeNotes(ABC):
    """The part of `Node` that reads its notes, and checks those that a user assigns."""

    __slots__ = ()

    @property
    @abstractmethod
    def position(self) -> Any: ...

    @property
    @abstractmethod
    def _spelling(self) -> Spelling: ...

    @property
    def clock(self) -> float | None:
        """The seconds that the player has left after this move, or `None`.

        You can assign to this property, and to `evaluation`, `arrows`, `marks` and `remark`.
        """
        return self._spelling.clock(self)

    @clock.setter
    def clock(self, seconds: float | None) -> None:
        if seconds is not None:
            seconds = checks.number(
                "clock", checks.own_number(seconds), 0, _LARGEST * _SECONDS_AN_HOUR
            )
        self._spelling.write_clock(self, seconds)

    @property
    def evaluation(self) -> Evaluation | None:
        """The evaluation after this move, from the first player's side, or `None`.

        If you assign a number, it becomes the `score`.
        """
        return self._spelling.evaluation(self)

    @evaluation.setter
    def evaluation(self, given: Evaluation | float | None) -> None:
        self._spelling.write_evaluation(self, None if given is None else _as_evaluation(given))

    @property
    def arrows(self) -> tuple[Arrow, ...]:
        """The arrows, between coords. You can also assign moves, or pairs of square names."""
        return tuple(self._spelling.arrows(self))

    @arrows.setter
    def arrows(self, given: Iterable[Arrow | Sequence[str] | MoveAsArrow] | None) -> None:
        listed = checks.collection("arrows", () if given is None else given)
        arrows = [
            Arrow(self.position.from_square(origin), self.position.from_square(target), color)
            for origin, target, color in map(as_arrow, listed)
        ]
        self._spelling.write_arrows(self, arrows)

    @property
    def marks(self) -> tuple[Mark, ...]:
        """The node's marks and labels, on coords. You can also assign plain squares."""
        return tuple(self._spelling.marks(self))

    @marks.setter
    def marks(self, given: Iterable[Mark | Sequence[str]] | None) -> None:
        listed = checks.collection("marks", () if given is None else given)
        marks = [
            mark._replace(square=self.position.from_square(mark.square))
            for mark in map(as_mark, listed)
        ]
        self._spelling.write_marks(self, marks)

    @property
    def remark(self) -> str:
        """What a person wrote in the comment, without commands such as `[%clk 0:03:00]`."""
        return self._spelling.remark(self)

    @remark.setter
    def remark(self, text: str | None) -> None:
        remark = "" if text is None else checks.instance("remark", text, str)
        self._spelling.write_remark(self, remark)


def _as_evaluation(given: Evaluation | float) -> Evaluation:
    fields = given if isinstance(given, Evaluation) else (given, None)
    score, wins_in = map(checks.own_number, fields)
    if (score is None) == (wins_in is None):
        raise OptionError(f"an evaluation has a score or wins_in, unlike {checks.brief(given)}")
    if score is None:
        checks.whole_number("wins_in", wins_in, -_LARGEST, _LARGEST)
    else:
        checks.number("an evaluation's score", score, -_LARGEST, _LARGEST)
    return Evaluation(score, wins_in)
