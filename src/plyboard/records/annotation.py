"""What a review has to say of one move, for a format to write in its own way."""

from __future__ import annotations

from typing import Literal, NamedTuple, get_args

from plyboard.records.notes import Evaluation

Judgement = Literal["inaccuracy", "mistake", "blunder"]
JUDGEMENTS: tuple[Judgement, ...] = get_args(Judgement)
"""From the mildest to the worst."""
GLYPHS = {"inaccuracy": "?!", "mistake": "?", "blunder": "??"}
NAGS = {"inaccuracy": 6, "mistake": 2, "blunder": 4}
MOVE_NAGS = frozenset(range(1, 7))
"""The annotation numbers that judge a move, of which it should have only one."""


class Annotation(NamedTuple):
    """`values` has the move's own in words, for a format that has no place for `evaluation`."""

    move: str
    evaluation: Evaluation | None
    values: str
    judgement: Judgement | None
    verdict: str
    """A sentence or two on an error, and else nothing."""
    better_line: tuple[str, ...]


def with_remarks(comment: str, *remarks: str, separator: str = " ") -> str:
    """A comment with some remarks after it, but for those that it has already."""
    new = [remark for remark in remarks if remark not in comment]
    return separator.join(filter(None, [comment, *new]))
