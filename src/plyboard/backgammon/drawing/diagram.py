"""A state as plain text, laid out as White sees it."""

from collections.abc import Iterable, Iterator

from plyboard.backgammon.engine.dice import write_dice
from plyboard.backgammon.engine.match import Match
from plyboard.backgammon.engine.sides import HOME, NAMED_SLOTS, PLAYERS, WHITE, named_counts, pips
from plyboard.backgammon.engine.squares import BOTTOM_ROW, POINT_COLS, TOP_ROW, board_of, coords_of
from plyboard.backgammon.engine.state import OFFER_PHASES, State
from plyboard.core import Item

_LETTERS = {"white": "O", "black": "X"}
_HEIGHT = 5
_CELL_WIDTH = 3


def diagram(state: State) -> str:
    """The board with White's point numbers, then a line for each side and one for the match."""
    board, whites_coords = board_of(state.variant, state.sides), coords_of(state.variant, WHITE)

    def half(row: int) -> list[str]:
        """The lines of one row of points, from their numbers to the middle of the board."""
        coords = [f"{row}|{col}" for col in POINT_COLS]
        stacks = [board.get_item(coord) for coord in coords]
        numbers = _line((str(whites_coords.index(coord)) for coord in coords), " ")
        levels = [_line((_cell(stack, level) for stack in stacks), "|") for level in range(_HEIGHT)]
        return [numbers, *levels]

    lines = [
        *half(TOP_ROW),
        _line(("" for _ in POINT_COLS), "|"),
        *reversed(half(BOTTOM_ROW)),
        *(_summary(state, seat) for seat in range(len(PLAYERS))),
        ", ".join([stakes(state.match), *_cube_and_dice(state)]),
    ]
    return "\n".join(line.rstrip() for line in lines)


def stakes(match: Match) -> str:
    """What is being played for."""
    points = match.rules.points
    words = {0: "money play", 1: "single game"}.get(points, f"match to {points}")
    return f"{words}, Crawford" if match.is_crawford else words


def _cell(stack: Item[int] | None, level: int) -> str:
    """What a point shows at one level. A stack that is too tall ends in its count."""
    if stack is None or stack.data <= level:
        return "" if level else "."
    if level == _HEIGHT - 1 and stack.data > _HEIGHT:
        return str(stack.data)
    return _LETTERS[str(stack.owner)]


def _line(cells: Iterable[str], wall: str) -> str:
    padded = [cell.rjust(_CELL_WIDTH) for cell in cells]
    left, right = "".join(padded[:HOME]), "".join(padded[HOME:])
    return f"{wall}{left} {wall}{right} {wall}"


def _summary(state: State, seat: int) -> str:
    player, side = PLAYERS[seat], state.sides[seat]
    facts = [f"score {state.match.score[seat]}", f"pips {pips(side)}"]
    facts += [
        f"{name} {count}" for name, count in named_counts(side).items() if name in NAMED_SLOTS
    ]
    return f"{_LETTERS[player]} {player}: {', '.join(facts)}"


def _cube_and_dice(state: State) -> Iterator[str]:
    match = state.match
    if match.rules.cube:
        yield f"cube {match.cube} ({match.owner_name or 'centre'})"
    if state.phase in OFFER_PHASES:
        yield state.phase.replace("-", " ")
    if state.dice:
        yield f"dice {write_dice(state.dice)}"
