"""A state as a diagram of text."""

from plyboard.chess_football.engine.pitch import COLS, COORDS, FILES, NAMES, RANKS, ROWS
from plyboard.chess_football.engine.state import State
from plyboard.core import FrozenBoard, checks
from plyboard.core.bits import lowest_first
from plyboard.core.text import board_text


def diagram(state: State) -> str:
    """The pitch in letters, with `*` for the ball, over the score and how far the turn has got."""
    marks = {COORDS[at]: state.cells[at] for at in lowest_first(state.us | state.them)}
    ball = COORDS[state.ball]
    marks[ball] = "*" + marks.get(ball, "")
    white, black = state.score
    lines = [
        board_text(FrozenBoard(ROWS, COLS, items=marks), str, files=FILES, ranks=RANKS),
        f"white {white}:{black} black, action points: {state.points_left}",
    ]
    if state.moved:
        lines.append(f"moved: {checks.listed(NAMES[at] for at in lowest_first(state.moved))}")
    if state.must_release:
        lines.append(f"{state.must_release}'s king must release the ball")
    if state.keeper_blocked:
        lines.append(f"{state.keeper_blocked}'s king may not be passed to")
    return "\n".join(lines)
