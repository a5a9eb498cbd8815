"""A position as plain text, laid out as White sees it."""

from __future__ import annotations

from plyboard.backgammon.move import write_dice
from plyboard.backgammon.position import BackgammonPosition
from plyboard.backgammon.sides import PLAYERS

_LETTERS = {"white": "O", "black": "X"}
_HEIGHT = 5


def diagram(position: BackgammonPosition) -> str:
    """The board with White's point numbers, then a line for each side and one for the match."""
    board = position.to_board()

    def cell(row: int, col: int, level: int) -> str:
        stack = board.get_item(f"{row}|{col}")
        if stack is None or stack.data <= level:
            return "" if level else "."
        is_tall = level == _HEIGHT - 1 and stack.data > _HEIGHT
        return str(stack.data) if is_tall else _LETTERS[str(stack.owner)]

    top, bottom = (
        [_line([cell(row, col, level) for col in range(12)], "|") for level in range(_HEIGHT)]
        for row in (0, 1)
    )
    lines = [
        _line([str(point) for point in range(13, 25)], " "),
        *top,
        _line([""] * 12, "|"),
        *bottom[::-1],
        _line([str(point) for point in range(12, 0, -1)], " "),
        *(_summary(position, player) for player in PLAYERS),
        ", ".join([terms(position), *_cube_and_dice(position)]),
    ]
    return "\n".join(line.rstrip() for line in lines)


def terms(position: BackgammonPosition) -> str:
    """What is being played for."""
    points = position.rules.points
    words = {0: "money play", 1: "single game"}.get(points, f"match to {points}")
    return f"{words}, Crawford" if position.is_crawford else words


def _line(cells: list[str], wall: str) -> str:
    left, right = ("".join(cell.rjust(3) for cell in half) for half in (cells[:6], cells[6:]))
    return f"{wall}{left} {wall}{right} {wall}"


def _summary(position: BackgammonPosition, player: str) -> str:
    aside = [f"{at} {n}" for at, n in position.checkers(player).items() if isinstance(at, str)]
    score = position._match.score[PLAYERS.index(player)]
    facts = [f"score {score}", f"pips {position.pip_count(player)}", *aside]
    return f"{_LETTERS[player]} {player}: {', '.join(facts)}"


def _cube_and_dice(position: BackgammonPosition) -> list[str]:
    facts = (
        position.rules.cube and f"cube {position.cube} ({position.cube_owner or 'centre'})",
        position.phase.endswith("offered") and position.phase.replace("-", " "),
        position.dice and f"dice {write_dice(position.dice)}",
    )
    return [fact for fact in facts if isinstance(fact, str)]
