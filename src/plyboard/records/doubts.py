"""What a reader guessed, skipped or found damaged, as a record keeps it."""

from typing import NamedTuple

MAX_WARNINGS = 100
"""The most warnings that one record lists. If there are more, a final warning says so."""


class Doubt(NamedTuple):
    """One of a record's warnings, with its line kept apart."""

    line: int | None
    message: str

    def __str__(self) -> str:
        return self.message if self.line is None else f"line {self.line}: {self.message}"


def with_doubt(doubts: tuple[Doubt, ...], new: Doubt) -> tuple[Doubt, ...]:
    """The doubts with one more, unless it is among them or they are past their limit."""
    if new in doubts or len(doubts) > MAX_WARNINGS:
        return doubts
    if len(doubts) == MAX_WARNINGS:
        new = Doubt(new.line, f"there are more warnings than these {MAX_WARNINGS}")
    return (*doubts, new)
