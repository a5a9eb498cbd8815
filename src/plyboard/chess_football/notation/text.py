"""A state as one line of text, and from a board of items."""

import re
from collections.abc import Sequence
from typing import Any

from plyboard.chess_football.engine.pitch import (
    COLS,
    INDEX,
    NAMES,
    PLAYERS,
    ROWS,
    WIDTH,
    index_of,
    set_of,
)
from plyboard.chess_football.engine.state import EMPTY, PIECES, State, arrange
from plyboard.chess_football.notation.validity import checked, letter_of
from plyboard.chess_football.variants import Rules
from plyboard.core import Item, checks, run_length
from plyboard.core.base_board import BaseBoard
from plyboard.core.bits import lowest_first
from plyboard.errors import OptionError
from plyboard.game.saves import reading

MAX_TEXT = 1000
"""The most characters of a position's text."""

_NEEDED_FIELDS = 3
_ALL_FIELDS = 9
_NONE = "-"
_LOOSE = "*"  # It follows the ball's square if a king stands there and does not hold it.
_BYTE_ORDER_MARK = "\ufeff"
_SIDES = {"w": "white", "b": "black"}
_FLAGS = {**_SIDES, _NONE: None}
_FLAG_LETTERS = {side: letter for letter, side in _FLAGS.items()}
_CELLS = {EMPTY, *PIECES, *map(str.upper, PIECES)}


def write(state: State) -> str:
    """The pieces, turn, ball, points, moved pieces, two flags, score and turn number."""
    ranks = [state.cells[y * WIDTH : y * WIDTH + COLS] for y in reversed(range(ROWS))]
    is_under_a_piece = not state.is_held and state.cells[state.ball] != EMPTY
    white, black = state.score
    fields = (
        "/".join(map(_write_rank, ranks)),
        _FLAG_LETTERS[state.turn],
        NAMES[state.ball] + (_LOOSE if is_under_a_piece else ""),
        str(state.points_left),
        ",".join(NAMES[at] for at in lowest_first(state.moved)) or _NONE,
        _FLAG_LETTERS[state.must_release],
        _FLAG_LETTERS[state.keeper_blocked],
        f"{white}:{black}",
        str(state.turn_number),
    )
    return " ".join(fields)


def parse(text: str, rules: Rules) -> State:
    """The state that `write` gave. The fields after the ball may be left out."""
    checks.instance("a position's text", text, str)
    with reading("the position"):
        if len(text) > MAX_TEXT:
            raise OptionError(f"it is over the limit of {MAX_TEXT:,} characters")
        given = text.lstrip(_BYTE_ORDER_MARK).split()
        if not _NEEDED_FIELDS <= len(given) <= _ALL_FIELDS:
            needed = f"{_NEEDED_FIELDS} to {_ALL_FIELDS}: pieces, turn, ball..."
            raise OptionError(f"it has {len(given)} fields, and needs {needed}")
        defaults = [str(rules.action_points), _NONE, _NONE, _NONE, "0:0", "1"]
        return checked(_of_fields(given + defaults[len(given) - _NEEDED_FIELDS :], rules))


def of_board(board: BaseBoard[Any], ball: str | None, turn: str, rules: Rules) -> State:
    """The start of a turn on a board of items. By default the mover's queen has the ball."""
    checks.instance("board", board, BaseBoard)
    if (board.rows, board.cols) != (ROWS, COLS) or board.holes:
        raise OptionError(f"the pitch has {ROWS} rows, {COLS} columns and no holes")
    pieces = {}
    for coord, item in board.items():
        piece = checks.instance(f"the piece on {coord}", item, Item)
        pieces[INDEX[coord]] = letter_of(piece.name, piece.owner)
    checks.one_of("turn", turn, PLAYERS)
    if ball is not None:
        return checked(arrange(pieces, turn, index_of(ball), rules))
    queens = [at for at, letter in pieces.items() if letter == letter_of("queen", turn)]
    if not queens:
        raise OptionError(f"{turn} has no queen to hold the ball; give its square as ball")
    return checked(arrange(pieces, turn, queens[0], rules))


def _of_fields(fields: Sequence[str], rules: Rules) -> State:
    board, turn, ball, points, moved, release, blocked, score, number = fields
    side = _SIDES[checks.one_of("turn", turn, _SIDES)]
    state = arrange(_read_pieces(board), side, index_of(ball.removesuffix(_LOOSE)), rules)
    if ball.endswith(_LOOSE):
        state.is_held = False
    state.points_left = _count("action points", points)
    if moved != _NONE:
        state.moved = set_of(map(index_of, moved.split(",")))
    state.must_release = _FLAGS[checks.one_of("release flag", release, _FLAGS)]
    state.keeper_blocked = _FLAGS[checks.one_of("block flag", blocked, _FLAGS)]
    white, _, black = score.partition(":")
    state.score = _count("score", white), _count("score", black)
    state.turn_number = _count("turn number", number)
    return state


def _read_pieces(board: str) -> dict[int, str]:
    """The letters of the pieces, by square."""
    ranks = board.split("/")
    if len(ranks) != ROWS:
        raise OptionError(f"it has {len(ranks)} ranks, and needs {ROWS}")
    pieces: dict[int, str] = {}
    for y, rank in enumerate(reversed(ranks)):
        cells = _read_rank(rank)
        if len(cells) != COLS or not set(cells) <= _CELLS:
            shown = checks.brief(cells)
            raise OptionError(f"rank {y + 1}, {shown}, is not {COLS} squares of KQRBN")
        pieces |= {y * WIDTH + x: letter for x, letter in enumerate(cells) if letter != EMPTY}
    return pieces


def _read_rank(rank: str) -> str:
    """A rank's cells. No gap needs two digits, so each digit is read as a count of its own."""
    symbols = [symbol for character in rank for symbol in run_length.read_rank(character)]
    return "".join(EMPTY if symbol == run_length.EMPTY else symbol for symbol in symbols)


def _write_rank(cells: str) -> str:
    return run_length.write_rank([run_length.EMPTY if cell == EMPTY else cell for cell in cells])


def _count(name: str, text: str) -> int:
    if not re.fullmatch("[0-9]{1,10}", text):
        raise OptionError(f"the {name} cannot be {checks.brief(text)}")
    return int(text)
