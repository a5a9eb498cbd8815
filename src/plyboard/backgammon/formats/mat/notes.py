"""Notes in a `.mat` file's comments, where a clock needs a spelling of its own.

GNU Backgammon takes a line for moves unless it ends with its only closing parenthesis and has no
colon. So a clock is a line such as `(118.5 seconds left)`.
"""

import re
from typing import Any

from plyboard.records.commands import Commands, without_commands
from plyboard.records.notes import PlyNotes, Spelling

_CLOCK = re.compile(r"^\((\d{1,10}(?:\.\d{1,9})?) seconds left\)$\n?", re.ASCII | re.MULTILINE)


class MatNotes(Commands):
    """`[%clk]` is read too."""

    def clock(self, node: Any) -> float | None:
        found = _CLOCK.search(node.comment)
        return float(found[1]) if found else super().clock(node)

    def remark(self, node: Any) -> str:
        return without_commands(_CLOCK.sub("", node.comment)).strip()

    def for_table(self, node: Any) -> PlyNotes:
        return Spelling.for_table(self, node)  # The quick way knows only `[%clk]`.

    def write_clock(self, node: Any, seconds: float | None) -> None:
        super().write_clock(node, None)
        others = _CLOCK.sub("", node.comment)
        line = "" if seconds is None else f"({round(seconds, 3):.15g} seconds left)"
        node.comment = f"{line}\n{others}".strip()

    def write_remark(self, node: Any, remark: str) -> None:
        clock = self.clock(node)
        super().write_remark(node, remark)
        self.write_clock(node, clock)
