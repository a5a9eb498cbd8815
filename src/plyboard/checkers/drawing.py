"""A state as text and as a picture. Both are the usual diagram, with White at the bottom."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from plyboard.checkers.engine.move import CheckersMove
from plyboard.checkers.engine.squares import Layout
from plyboard.checkers.engine.state import State, item_on, to_board
from plyboard.checkers.notation import fen
from plyboard.checkers.variants import PLAYERS
from plyboard.core import FrozenBoard, Item, checks
from plyboard.core.bits import highest_first
from plyboard.core.text import board_text
from plyboard.drawing import Grid, Look, Markup, checkered, disc, element, label
from plyboard.drawing.picture import seat

_CROWN = "M-16 7L-20-12L-9-3L0-18L9-3L20-12L16 7zM-16 11h32v4h-32z"
_THEMES = {
    "light": {"crown": "#e3ab24", "number": "#3d2c17"},
    "dark": {"crown": "#e3ab24", "number": "#eef3f8"},
}
# A square's number stands in its top left corner, this far from the centre.
_NUMBER_LEFT, _NUMBER_UP = 48, 39
_NUMBER_SIZE = 19


def diagram(state: State) -> str:
    """Men are `w` and `b`, and kings `W` and `B`. A numbered row is labelled with its squares."""
    layout, size = state.layout, state.layout.size
    last = size - 1
    turned = {square: f"{last - row}|{last - col}" for square, (row, col) in layout.places.items()}
    pieces = {turned[square]: item_on(state, square) for square in highest_first(state.occupied)}
    board, used = FrozenBoard(size, size, items=pieces), set(turned.values())
    if layout.variant.numbered:
        per_row = size // 2
        files = [""] * size
        ranks = [f"{first}-{first + per_row - 1}" for first in range(1, len(used), per_row)]
    else:
        files = list(reversed(layout.files))
        ranks = [str(size - row) for row in range(size)]
    return board_text(
        board, _letter, files=files, ranks=ranks, empty=lambda coord: "." if coord in used else " "
    )


def _letter(piece: Item) -> str:
    letter = "w" if piece.owner == "white" else "b"
    return letter.upper() if piece.name == "king" else letter


def draw_after(before: State, move: CheckersMove, after: State, look: Look) -> str:
    """The picture after a move, which is marked, with the pieces that it took shown faintly."""
    coords = before.layout.coords
    taken = {coords[square]: item_on(before, square) for square in move.victims()}
    visited = dict.fromkeys(coords[square] for square in move.route)
    return draw(after, {**look, "last_move": visited}, taken)


def draw(state: State, look: Look, taken: Mapping[str, Item] | None = None) -> str:
    """The board with its pieces and the names of its squares, and some taken pieces faintly."""
    layout, board = state.layout, to_board(state)
    clicked = list(map(layout.coord, checks.collection("clicked", look.get("clicked", ()))))
    look = {**look, "clicked": clicked}
    # White starts on row 0, so White's view is the board after two quarter turns.
    turns = 2 - 2 * seat(look, PLAYERS)
    grid = Grid(board, look, turns=turns, themes=_THEMES, to_coord=layout.coord)
    _draw_squares(grid, layout)
    standing, jumped = after_clicks(board, clicked)
    for coord, piece in [*(taken or {}).items(), *jumped.items()]:
        grid.ground.append(_faint_piece(grid, coord, piece))
    for coord, piece in standing.items():
        grid.place(coord, _piece(grid, piece))
    return grid.svg(f"Checkers position, {state.turn} to play: {fen.write(state)}")


def _draw_squares(grid: Grid, layout: Layout) -> None:
    """The empty board, with letters along its edges or a number on each square."""
    if layout.variant.diagonal:
        grid.squares(checkered)
    else:
        grid.squares(lambda row, col: "light", ruled=True)
    if not layout.variant.numbered:
        grid.label(layout.files, [str(row + 1) for row in range(layout.size)])
    elif grid.labelled:
        ink = grid.colors["number"]
        for square, number in layout.names.items():
            x, y = grid.center(layout.coords[square])
            x, y = x - _NUMBER_LEFT, y - _NUMBER_UP
            grid.overlay.append(label(number, x, y, _NUMBER_SIZE, ink, text_anchor="start"))


def after_clicks(
    board: FrozenBoard[Item], clicked: Sequence[str]
) -> tuple[dict[str, Item], dict[str, Item]]:
    """The pieces that stand, and those that were jumped, while a capture is being clicked."""
    standing, jumped = dict(board.items()), {}
    for start, end in pairwise(clicked):
        if start not in standing or end in standing:
            break
        standing[end] = standing.pop(start)
        for coord in board.between(start, end):
            if coord in standing:
                jumped[coord] = standing.pop(coord)
    return standing, jumped


def _faint_piece(grid: Grid, coord: str, piece: Item) -> Markup:
    small = "translate({:g} {:g}) scale(.6)".format(*grid.center(coord))
    return element("g", _piece(grid, piece), transform=small, opacity=0.35)


def _piece(grid: Grid, piece: Item) -> Markup:
    parts = [disc(grid, str(piece.owner))]
    if piece.name == "king":
        crown = element("path", d=_CROWN, stroke_width=1.5, stroke_linejoin="round")
        edge = grid.colors[f"{piece.owner}_edge"]
        parts.append(grid.shape("checkers-crown", crown, fill=grid.colors["crown"], stroke=edge))
    return element("g", *parts, transform="scale(.94)")
