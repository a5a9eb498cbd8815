"""Reading whether a group can be chased in atari until it is captured."""

from __future__ import annotations

from plyboard.core.bits import lowest_first
from plyboard.go.bot.board import PlayoutBoard

_MOST_STEPS = 60


class Ladder:
    """One reading of the chase of a group. If it takes too many steps, the group escapes."""

    def __init__(self, stone: int) -> None:
        self._stone = stone
        self._steps_left = _MOST_STEPS

    def catches_from(self, board: PlayoutBoard, at: int) -> bool:
        """Whether the mover's atari on a point catches the group, which has two liberties."""
        if at == board.ko or not board.liberties_after(at):
            return False
        board = board.copy()
        board.play(at)
        return self.is_caught(board)

    def is_caught(self, board: PlayoutBoard) -> bool:
        """Whether the group, which is the mover's and in atari, runs in vain."""
        self._steps_left -= 1
        head = board.heads[self._stone]
        if self._steps_left < 0 or board.rescues(head):
            return False
        way_out = board.liberties[head].bit_length() - 1
        gained = board.liberties_after(way_out)
        if gained != 2:
            return gained < 2
        board = board.copy()
        board.play(way_out)
        liberties = board.liberties[board.heads[self._stone]]
        if liberties.bit_count() != 2:
            return False
        return any(self.catches_from(board, at) for at in lowest_first(liberties))
